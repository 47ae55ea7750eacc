//! Trémaux's method: depth-first search on foot, with a mark on each passage that is walked.
//!
//! No passage is walked more than twice, and those marked once lead from the start to the walker.
//! É. Lucas, "Récréations mathématiques" (1882), who credits it to C. P. Trémaux.

use rustc_hash::FxHashMap;

use super::*;
use crate::maze::{Direction, Index, Maze};

struct Tremaux {
    /// The cells along the passages that are marked once.
    path: WalkedPath,
    marks: FxHashMap<Passage, u8>,
    order: NeighbourOrder,
    /// `None` before the first step.
    cell: Option<Index>,
    /// The way back, if it has just come by a new passage to a cell where it has been before.
    turn_back: Option<Direction>,
}

/// The two cells that it joins, the lower index first.
type Passage = [Index; 2];

fn passage(maze: &Maze, cell: Index, direction: Direction) -> Passage {
    let neighbour = maze.step(cell, direction);
    [cell.min(neighbour), cell.max(neighbour)]
}

impl EventSolver for Tremaux {
    fn new(settings: &Settings, maze: &Maze, events: &mut Vec<Event>) -> Self {
        let (path, order) = (WalkedPath::new(maze, events), NeighbourOrder::new(settings));
        Self { path, marks: FxHashMap::default(), order, cell: None, turn_back: None }
    }

    fn step(&mut self, maze: &Maze, events: &mut Vec<Event>) -> Option<Ending> {
        let Some(cell) = self.cell else {
            self.cell = Some(maze.start_index());
            return self.path.stand_on(maze, maze.start_index(), None, events);
        };
        let marks_on =
            |direction| self.marks.get(&passage(maze, cell, direction)).copied().unwrap_or(0);
        let first_with = |marks| {
            self.order.sorted(maze.exits(cell)).find(|&direction| marks_on(direction) == marks)
        };
        let Some(direction) = self.turn_back.take().or(first_with(0)).or(first_with(1)) else {
            return Some(Ending::NoPath);
        };
        let (next, marks) = (maze.step(cell, direction), marks_on(direction) + 1);
        self.marks.insert(passage(maze, cell, direction), marks);
        // A new passage can only meet a known cell on the path: all others have no unmarked passage.
        if marks == 1 && self.path.contains(next) {
            self.turn_back = Some(direction.opposite());
        } else {
            self.path.end_at(next, events);
        }
        self.cell = Some(next);
        self.path.stand_on(maze, next, Some(direction), events)
    }
}

pub(in crate::search) static SPEC: Spec = Spec {
    name: "tremaux",
    title: msg("Trémaux"),
    about: msg(
        "Walks and marks each passage, never more than twice. It solves any maze, but not by the shortest path.",
    ),
    family: Family::Walking,
    sources: Sources::Start,
    measure: Measure::Moves,
    frontier_order: FrontierOrder::Path,
    shortest: false,
    reports_events: true,
    pseudocode: Pseudocode {
        code: &[
            (Trigger::Setup, msg("stand at the start")),
            (Trigger::Never, msg("repeat, marking each passage used")),
            (Trigger::TurnBack, msg("  if a new passage led to an old")),
            (Trigger::TurnBack, msg("    cell: go back along it")),
            (Trigger::FirstMark, msg("  else take an unmarked passage")),
            (Trigger::Backtrack, msg("  else take the one marked once")),
            (Trigger::Found, msg("  if this is a goal: stop")),
            (Trigger::Failed, msg("until all are marked twice")),
        ],
        time: msg("O(n)"),
        memory: msg("O(n) marks"),
        shortest: msg_in("finds the shortest path", "No"),
    },
    sentences: Sentences {
        begin: msg("It will start at {start}, with no passage marked."),
        expand: |step| match (step.passage_marks, step.times_expanded, step.backtracked) {
            (0, ..) => msg("It stands at the start, {cell}."),
            (1, 1, _) => msg("Took an unmarked passage to {cell}, and marked it."),
            (1, ..) => msg(
                "Took an unmarked passage to {cell}, where it has been before, so it must turn back.",
            ),
            (.., 0) => msg("Turned back to {cell}, and marked that passage a second time."),
            _ => msg(
                "No passage was unmarked, so it went back to {cell} and marked that one a second time.",
            ),
        },
        found: msg("It is a goal, and the passages marked once are a path."),
        failed: msg("Every passage is marked twice, so there is no path."),
        rule: |_| Some(msg("By its marks and the neighbour order, it goes to {cell}.")),
        ..Sentences::UNINFORMED
    },
    build: |settings, _| Ok(EventStepper::<Tremaux>::boxed(&SPEC, settings)),
};
