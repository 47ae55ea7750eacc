//! Flood fill with a queue: breadth-first search that labels each cell as it joins the queue.

use std::collections::VecDeque;

use super::*;
use crate::maze::{Index, Maze};
use crate::search::fill::{self, EventSink};

#[derive(Default)]
pub(in crate::search) struct QueueFill {
    /// Each cell with its distance from the seed.
    queue: VecDeque<(Index, u32)>,
}

impl Fill for QueueFill {
    fn begin(&mut self, seed: Index, painter: &mut Painter, events: &mut impl EventSink) {
        // label it, queue ← [it]
        painter.fill(seed);
        self.queue.push_back((seed, 0));
        events.push_cell(seed, None, 0);
    }

    #[inline]
    fn step(&mut self, graph: &Maze, painter: &mut Painter, events: &mut impl EventSink) -> bool {
        // cell ← pop the front
        let Some((cell, distance)) = self.queue.pop_front() else { return false };
        events.visit_cell(cell, distance, StepKind::Forward);
        // for each unlabelled neighbour
        let mut links = painter.links(graph, cell);
        while let Some(direction) = painter.order.first(links) {
            links = links.without(direction);
            let neighbour = graph.step(cell, direction);
            if !painter.is_filled(neighbour) {
                // label it, push it
                painter.fill(neighbour);
                self.queue.push_back((neighbour, distance + 1));
                events.push_cell(neighbour, Some(cell), distance + 1);
            }
        }
        true
    }

    fn waiting(&self) -> usize {
        self.queue.len()
    }
}

pub(in crate::search) static SPEC: Spec = Spec {
    name: "queue",
    title: msg("Queue fill"),
    about: msg("Spreads evenly from the first cell of each region, as breadth-first search does."),
    family: Family::Filling,
    sources: Sources::Start,
    measure: Measure::Moves,
    frontier_order: FrontierOrder::Queue,
    shortest: false,
    reports_events: true,
    pseudocode: Pseudocode {
        code: &[
            (Trigger::Scan, msg("for each cell with no label")),
            (Trigger::Result, msg("  count + 1; label it, push it")),
            (Trigger::Never, msg("  while queue is not empty")),
            (Trigger::Expand, msg("    cell ← pop the front")),
            (Trigger::Expand, msg("    for each unlabelled neighbour")),
            (Trigger::Generate, msg("      label it, push it")),
            (Trigger::Failed, msg("every region has been found")),
        ],
        time: msg("O(n)"),
        memory: msg("O(n)"),
        shortest: msg("It looks for no path"),
    },
    sentences: Sentences {
        expand: |_| msg("Took {cell} from the front of the queue."),
        generated: msg_in("queue", "Added {generated}."),
        ..fill::SENTENCES
    },
    build: |settings, maze| RegionScan::<QueueFill>::build(&SPEC, settings, maze),
};
