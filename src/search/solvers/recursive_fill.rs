//! Recursive flood fill. Its calls are kept in a `Vec`, so no region can overflow the real call stack.

use super::*;
use crate::maze::{Index, Maze};
use crate::search::fill::{self, EventSink};

#[derive(Default)]
pub(in crate::search) struct RecursiveFill {
    /// The cells whose calls of `fill` have not returned.
    calls: Vec<Index>,
    /// The seed, until `fill` has been called for it.
    seed: Option<Index>,
}

impl RecursiveFill {
    #[inline]
    fn call(&mut self, cell: Index, painter: &mut Painter, events: &mut impl EventSink) {
        // label cell
        painter.fill(cell);
        let (caller, depth) = (self.calls.last().copied(), self.calls.len() as u32 + 1);
        self.calls.push(cell);
        events.push_cell(cell, caller, depth);
        events.visit_cell(cell, depth, StepKind::Forward);
    }
}

impl Fill for RecursiveFill {
    fn begin(&mut self, seed: Index, _: &mut Painter, _: &mut impl EventSink) {
        self.seed = Some(seed);
    }

    /// Runs until the next call of `fill`.
    #[inline]
    fn step(&mut self, graph: &Maze, painter: &mut Painter, events: &mut impl EventSink) -> bool {
        if let Some(seed) = self.seed.take() {
            self.call(seed, painter, events);
            return true;
        }
        while let Some(&cell) = self.calls.last() {
            // for each unlabelled neighbour: fill(neighbour)
            let mut links = painter.links(graph, cell);
            while let Some(direction) = painter.order.first(links) {
                links = links.without(direction);
                let neighbour = graph.step(cell, direction);
                if !painter.is_filled(neighbour) {
                    self.call(neighbour, painter, events);
                    return true;
                }
            }
            // return
            self.calls.pop();
            events.pop_cell(cell);
        }
        false
    }

    fn waiting(&self) -> usize {
        self.calls.len()
    }
}

pub(in crate::search) static SPEC: Spec = Spec {
    name: "recursive",
    title: msg("Recursive fill"),
    about: msg(
        "Calls itself for each neighbour, as depth-first search does. A large region needs very many calls at once.",
    ),
    family: Family::Filling,
    sources: Sources::Start,
    measure: Measure::Moves,
    frontier_order: FrontierOrder::Path,
    shortest: false,
    reports_events: true,
    pseudocode: Pseudocode {
        code: &[
            (Trigger::Scan, msg("for each cell with no label")),
            (Trigger::Result, msg("  count + 1; fill(it), where")),
            (Trigger::Never, msg("  fill(cell):")),
            (Trigger::Expand, msg("    label cell")),
            (Trigger::Expand, msg("    for each unlabelled neighbour")),
            (Trigger::Expand, msg("      fill(neighbour)")),
            (Trigger::Backtrack, msg("    return")),
            (Trigger::Failed, msg("every region has been found")),
        ],
        time: msg("O(n)"),
        memory: msg("O(n) calls"),
        shortest: msg("It looks for no path"),
    },
    sentences: Sentences {
        expand: |step| match step.backtracked {
            0 => msg("Called fill for {cell}, at depth {g}."),
            _ => msg("Returned from {backtracked}, then called fill for {cell}, at depth {g}."),
        },
        rule: |_| {
            Some(msg(
                "The newest call that has an unlabelled neighbour calls fill for its first: {cell}.",
            ))
        },
        ..fill::SENTENCES
    },
    build: |settings, maze| RegionScan::<RecursiveFill>::build(&SPEC, settings, maze),
};
