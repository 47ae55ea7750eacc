//! Every path, by backtracking that frees each cell as it is popped and goes on after a goal.

use super::backtrack::{self, AfterPop, Backtracker};
use super::*;
use crate::maze::Maze;

struct EveryPath(Backtracker);

impl EventSolver for EveryPath {
    fn new(settings: &Settings, maze: &Maze, _: &mut Vec<Event>) -> Self {
        Self(Backtracker::new(settings, maze, AfterPop::IsFreed))
    }

    fn step(&mut self, maze: &Maze, events: &mut Vec<Event>) -> Option<Ending> {
        if let Some(change) = self.0.change_stack(maze) {
            self.0.report(change, events);
        }
        self.0.is_over().then_some(Ending::Finished)
    }
}

pub(in crate::search) static SPEC: Spec = Spec {
    name: "all-paths",
    title: msg_in("algorithm", "Backtracking"),
    about: msg("Backtracking that frees a cell when it is popped, and goes on after each path."),
    family: Family::Enumerating,
    sources: Sources::Start,
    measure: Measure::Moves,
    frontier_order: FrontierOrder::Backtracking,
    shortest: false,
    reports_events: true,
    pseudocode: Pseudocode {
        code: &[
            (Trigger::FirstStep, msg("mark the start, push it")),
            (Trigger::Never, msg("while stack is not empty")),
            (Trigger::Result, msg("  if the top is a goal: count it")),
            (Trigger::Push, msg("  else if a direction is open")),
            (Trigger::Push, msg("    mark that cell, push it")),
            (Trigger::Backtrack, msg("  else pop, and unmark the cell")),
            (Trigger::Failed, msg("every path has been found")),
        ],
        time: msg("Exponential in n"),
        memory: msg("O(n)"),
        shortest: msg("It finds those too"),
    },
    sentences: Sentences {
        expand: |step| match (step.kind, step.is_goal) {
            (StepKind::Pop, true) => msg("Popped the goal, {cell}, to look for another path."),
            (StepKind::Pop, false) => msg("Popped {cell}, and freed it for other paths."),
            (_, true) => {
                msg("Pushed the goal, {cell}. The stack holds path {results}, of length {g}.")
            }
            (_, false) => msg("Pushed {cell}, and marked it."),
        },
        failed: msg("The stack is empty. Paths found: {results}."),
        ..backtrack::SENTENCES
    },
    build: |settings, _| Ok(EventStepper::<EveryPath>::boxed(&SPEC, settings)),
};
