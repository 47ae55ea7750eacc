//! The algorithms that can solve a puzzle, with their pseudocode for states.

use super::best_first::{AStar, Dijkstra, Greedy};
use super::bfs::Bfs;
use super::dfs::Dfs;
use super::stepper::PuzzleStepper;
use crate::search::spec::Spec;
use crate::search::teaching::{Pseudocode, Sentences};
use crate::search::{Settings, Trigger, Unsupported, solvers};
use crate::translation::{Message, msg};

const FOUND: Message = msg("That solves the puzzle, so the search stops.");
const FAILED: Message = msg("Nothing is left to expand, so it finds no path.");

/// The version for puzzles of the algorithm with this name, if it has one.
pub(in crate::search) fn spec_of(name: &str) -> Option<&'static Spec> {
    [&BFS, &DFS, &DIJKSTRA, &ASTAR, &GREEDY].into_iter().find(|spec| spec.name == name)
}

/// Why an algorithm with these settings cannot solve a puzzle, if it cannot.
pub(in crate::search) fn why_unsupported(name: &str, settings: &Settings) -> Option<Unsupported> {
    if spec_of(name).is_none() {
        return Some(Unsupported::new(msg(
            "This solver knows only walls and costs. A puzzle needs BFS, DFS, Dijkstra, A* or greedy search.",
        )));
    }
    (settings.reopens || settings.early_goal_test || settings.uses_landmarks()).then(|| {
        Unsupported::new(msg(
            "A puzzle is searched with no reopening, early goal test or landmarks.",
        ))
    })
}

static BFS: Spec = Spec {
    reports_events: true,
    pseudocode: Pseudocode {
        code: &[
            (Trigger::Setup, msg("queue ← [the first state]")),
            (Trigger::Never, msg("while queue is not empty")),
            (Trigger::Expand, msg("  state ← pop the front")),
            (Trigger::Found, msg("  if state solves it: stop")),
            (Trigger::Neighbours, msg("  for each unmarked successor")),
            (Trigger::Generate, msg("    mark it, push it at the back")),
            (Trigger::Failed, msg("no path was found")),
        ],
        time: msg("O(s), for s states"),
        memory: msg("O(s)"),
        ..solvers::bfs::SPEC.pseudocode
    },
    sentences: Sentences { found: FOUND, failed: FAILED, ..solvers::bfs::SPEC.sentences },
    build: PuzzleStepper::<Bfs>::build,
    ..solvers::bfs::SPEC
};

static DFS: Spec = Spec {
    reports_events: true,
    pseudocode: Pseudocode {
        code: &[
            (Trigger::Setup, msg("visit(the first state), where")),
            (Trigger::Never, msg("visit(state):")),
            (Trigger::Expand, msg("  mark it as visited")),
            (Trigger::Found, msg("  if state solves it: stop")),
            (Trigger::Neighbours, msg("  for each unvisited successor")),
            (Trigger::Neighbours, msg("    visit(successor)")),
            (Trigger::Backtrack, msg("  backtrack to the state before")),
            (Trigger::Failed, msg("no path was found")),
        ],
        time: msg("O(s), for s states"),
        memory: msg("O(s)"),
        ..solvers::dfs::SPEC.pseudocode
    },
    sentences: Sentences {
        found: FOUND,
        failed: msg("No state on the stack has an unvisited successor, so it finds no path."),
        ..solvers::dfs::SPEC.sentences
    },
    build: PuzzleStepper::<Dfs>::build,
    ..solvers::dfs::SPEC
};

static DIJKSTRA: Spec = Spec {
    reports_events: true,
    pseudocode: Pseudocode {
        code: &[
            (Trigger::Setup, msg("frontier ← the first state")),
            (Trigger::Never, msg("while frontier is not empty")),
            (Trigger::Expand, msg("  state ← pop the lowest g")),
            (Trigger::Found, msg("  if state solves it: stop")),
            (Trigger::Neighbours, msg("  for each successor not expanded")),
            (Trigger::Generate, msg("    if cheaper via state: relax it")),
            (Trigger::Failed, msg("no path was found")),
        ],
        time: msg("O(s log s), for s states"),
        memory: msg("O(s)"),
        ..solvers::dijkstra::SPEC.pseudocode
    },
    sentences: Sentences { found: FOUND, failed: FAILED, ..solvers::dijkstra::SPEC.sentences },
    build: PuzzleStepper::<Dijkstra>::build,
    ..solvers::dijkstra::SPEC
};

static ASTAR: Spec = Spec {
    reports_events: true,
    pseudocode: Pseudocode {
        code: &[
            (Trigger::Setup, msg("frontier ← the first state")),
            (Trigger::Never, msg("while frontier is not empty")),
            (Trigger::Expand, msg("  state ← pop the lowest f = g + h")),
            (Trigger::Found, msg("  if state solves it: stop")),
            (Trigger::Neighbours, msg("  for each successor not expanded")),
            (Trigger::Generate, msg("    if cheaper via state: relax it")),
            (Trigger::Failed, msg("no path was found")),
        ],
        time: msg("O(s log s), for s states"),
        memory: msg("O(s)"),
        ..solvers::astar::SPEC.pseudocode
    },
    sentences: Sentences { found: FOUND, failed: FAILED, ..solvers::astar::SPEC.sentences },
    build: PuzzleStepper::<AStar>::build,
    ..solvers::astar::SPEC
};

static GREEDY: Spec = Spec {
    reports_events: true,
    pseudocode: Pseudocode {
        code: &[
            (Trigger::Setup, msg("frontier ← the first state")),
            (Trigger::Never, msg("while frontier is not empty")),
            (Trigger::Expand, msg("  state ← pop the lowest h")),
            (Trigger::Found, msg("  if state solves it: stop")),
            (Trigger::Neighbours, msg("  for each successor not expanded")),
            (Trigger::Generate, msg("    if cheaper via state: relax it")),
            (Trigger::Failed, msg("no path was found")),
        ],
        time: msg("O(s log s), for s states"),
        memory: msg("O(s)"),
        ..solvers::greedy::SPEC.pseudocode
    },
    sentences: Sentences { found: FOUND, failed: FAILED, ..solvers::greedy::SPEC.sentences },
    build: PuzzleStepper::<Greedy>::build,
    ..solvers::greedy::SPEC
};
