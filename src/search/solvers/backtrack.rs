//! Backtracking with a stack, as textbooks of data structures solve a maze.
//!
//! Each line of the pseudocode that the window shows is a comment beside its code.

use super::*;
use crate::maze::{Cost, Directions, Index, Maze};

pub(in crate::search) struct Backtracker {
    /// The path from the start to the current cell.
    stack: Vec<Entry>,
    marked: Vec<bool>,
    order: NeighbourOrder,
    after_pop: AfterPop,
    has_begun: bool,
}

struct Entry {
    cell: Index,
    /// The directions that are still to be tried from this cell.
    untried: Directions,
}

/// What becomes of a cell that is taken off the stack.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::search) enum AfterPop {
    /// It is a dead end, and is never entered again. That is enough to find one path.
    StaysMarked,
    /// Another path may still go through it.
    IsFreed,
}

#[derive(Clone, Copy)]
pub(in crate::search) enum StackChange {
    Push(Index),
    Pop(Index),
}

impl Backtracker {
    pub fn new(settings: &Settings, maze: &Maze, after_pop: AfterPop) -> Self {
        let (marked, order) =
            (vec![false; maze.size().cell_count()], NeighbourOrder::new(settings));
        Self { stack: Vec::new(), marked, order, after_pop, has_begun: false }
    }

    /// Makes one push or one pop. `None` once the stack is empty again.
    #[inline]
    pub fn change_stack(&mut self, maze: &Maze) -> Option<StackChange> {
        // mark the start, push it
        if !self.has_begun {
            self.has_begun = true;
            return Some(self.push(maze, maze.start_index()));
        }
        // while stack is not empty
        let top = self.stack.last_mut()?;
        // if a direction of the top is open
        while let Some(direction) = self.order.first(top.untried) {
            top.untried = top.untried.without(direction);
            let neighbour = maze.step(top.cell, direction);
            if !self.marked[neighbour as usize] {
                // mark that cell, push it
                return Some(self.push(maze, neighbour));
            }
        }
        // else pop
        let cell = self.stack.pop()?.cell;
        self.marked[cell as usize] = self.after_pop == AfterPop::StaysMarked;
        Some(StackChange::Pop(cell))
    }

    #[inline]
    fn push(&mut self, maze: &Maze, cell: Index) -> StackChange {
        self.marked[cell as usize] = true;
        // A path ends at the first goal that it reaches.
        let untried = if maze.goal_at(cell) { Directions::NONE } else { maze.exits(cell) };
        self.stack.push(Entry { cell, untried });
        StackChange::Push(cell)
    }

    pub fn path(&self) -> impl Iterator<Item = Index> + '_ {
        self.stack.iter().map(|entry| entry.cell)
    }

    pub fn is_over(&self) -> bool {
        self.has_begun && self.stack.is_empty()
    }

    /// Tells the window and the commands what a step did.
    pub(super) fn report(&self, change: StackChange, events: &mut Vec<Event>) {
        let height = self.stack.len();
        match change {
            StackChange::Push(cell) => {
                let (state, g) = (State::at(cell), Cost::from(height as u32 - 1));
                let parent = height.checked_sub(2).map(|below| self.stack[below].cell);
                events.push(Event::Generate { state, parent, g });
                events.push(Event::Expand { state, g, kind: StepKind::Forward });
            }
            StackChange::Pop(cell) => {
                let (state, g) = (State::at(cell), Cost::from(height as u32));
                events.push(Event::Discard { state });
                events.push(Event::Expand { state, g, kind: StepKind::Pop });
            }
        }
    }
}

impl EventSolver for Backtracker {
    fn new(settings: &Settings, maze: &Maze, _: &mut Vec<Event>) -> Self {
        Self::new(settings, maze, AfterPop::StaysMarked)
    }

    fn step(&mut self, maze: &Maze, events: &mut Vec<Event>) -> Option<Ending> {
        let Some(change) = self.change_stack(maze) else { return Some(Ending::NoPath) };
        self.report(change, events);
        // if the top is a goal: stop
        if let StackChange::Push(cell) = change
            && maze.goal_at(cell)
        {
            return Some(Ending::Path(self.path().collect()));
        }
        // there is no path
        self.is_over().then_some(Ending::NoPath)
    }
}

pub(super) const SENTENCES: Sentences = Sentences {
    begin: msg("The stack is empty. The start, {start}, will be pushed first."),
    expand: |step| match step.kind {
        StepKind::Pop => msg("Popped {cell}: no direction is left, so it is a dead end."),
        _ => msg("Pushed {cell}, and marked it."),
    },
    found: msg("It is a goal, so the stack holds a path."),
    failed: msg("The stack is empty, so there is no path."),
    rule: |step| {
        Some(match step.kind {
            StepKind::Pop => {
                msg("The top of the stack, {cell}, has no direction left, so it is popped.")
            }
            _ => msg("The next open direction from the top of the stack leads to {cell}."),
        })
    },
    ..Sentences::UNINFORMED
};

pub(in crate::search) static SPEC: Spec = Spec {
    name: "backtrack",
    title: msg_in("algorithm", "Backtracking"),
    about: msg(
        "The textbook's search with a stack: each step is one push or one pop. Its path can be far from shortest.",
    ),
    family: Family::Uninformed,
    sources: Sources::Start,
    measure: Measure::Moves,
    frontier_order: FrontierOrder::Backtracking,
    shortest: false,
    reports_events: true,
    pseudocode: Pseudocode {
        code: &[
            (Trigger::FirstStep, msg("mark the start, push it")),
            (Trigger::Never, msg("while stack is not empty")),
            (Trigger::Found, msg("  if the top is a goal: stop")),
            (Trigger::Push, msg("  if a direction from it is open")),
            (Trigger::Push, msg("    mark that cell, push it")),
            (Trigger::Backtrack, msg("  else pop: it is a dead end")),
            (Trigger::Failed, msg("there is no path")),
        ],
        time: msg("O(n)"),
        memory: msg("O(n)"),
        shortest: msg_in("finds the shortest path", "No"),
    },
    sentences: SENTENCES,
    build: |settings, _| Ok(EventStepper::<Backtracker>::boxed(&SPEC, settings)),
};
