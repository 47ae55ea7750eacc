//! Scanline fill: it labels a whole run of a row at a time, and stacks one seed for each run beside it.
//!
//! A. R. Smith, "Tint fill" (1979).

use super::*;
use crate::maze::{Direction, Index, Maze};
use crate::search::fill::{self, EventSink};

/// The directions to each neighbouring row, from left to right.
const ROWS_BESIDE: [&[Direction]; 4] = [
    &[Direction::UpLeft, Direction::Up, Direction::UpRight],
    &[Direction::DownLeft, Direction::Down, Direction::DownRight],
    &[Direction::Below],
    &[Direction::Above],
];

#[derive(Default)]
pub(in crate::search) struct ScanlineFill {
    seeds: Vec<Index>,
    /// The next cell of the run that is being labelled.
    next_in_run: Option<Index>,
    /// For each neighbouring row, its last cell that this run has looked at.
    last_seen: [Option<Index>; 4],
}

impl ScanlineFill {
    /// Pops a seed that has no label yet, and returns the left end of its run.
    fn begin_run(
        &mut self,
        graph: &Maze,
        painter: &Painter,
        events: &mut impl EventSink,
    ) -> Option<Index> {
        let mut cell = self.seeds.pop()?;
        while painter.is_filled(cell) {
            cell = self.seeds.pop()?;
        }
        events.pop_cell(cell);
        while painter.links(graph, cell).has(Direction::Left) {
            cell = graph.step(cell, Direction::Left);
        }
        self.last_seen = [None; 4];
        Some(cell)
    }

    /// Pushes each unlabelled neighbour in another row that begins a run there.
    fn push_seeds(
        &mut self,
        graph: &Maze,
        cell: Index,
        painter: &Painter,
        events: &mut impl EventSink,
    ) {
        let links = painter.links(graph, cell);
        for (directions, last_seen) in ROWS_BESIDE.into_iter().zip(&mut self.last_seen) {
            for &direction in directions {
                if !links.has(direction) {
                    continue;
                }
                let neighbour = graph.step(cell, direction);
                if Some(neighbour) <= *last_seen || painter.is_filled(neighbour) {
                    continue;
                }
                let continues_a_run = *last_seen == neighbour.checked_sub(1)
                    && painter.links(graph, neighbour).has(Direction::Left);
                if !continues_a_run {
                    self.seeds.push(neighbour);
                    events.push_cell(neighbour, Some(cell), 0);
                }
                *last_seen = Some(neighbour);
            }
        }
    }
}

impl Fill for ScanlineFill {
    fn begin(&mut self, seed: Index, _: &mut Painter, events: &mut impl EventSink) {
        self.seeds.push(seed);
        events.push_cell(seed, None, 0);
    }

    #[inline]
    fn step(&mut self, graph: &Maze, painter: &mut Painter, events: &mut impl EventSink) -> bool {
        let cell = if let Some(cell) = self.next_in_run {
            events.push_cell(cell, Some(graph.step(cell, Direction::Left)), 0);
            cell
        } else {
            // pop a seed; go to its left end
            let Some(cell) = self.begin_run(graph, painter, events) else { return false };
            cell
        };
        // label each cell to the right
        painter.fill(cell);
        events.visit_cell(cell, 0, StepKind::Forward);
        // push each run above and below
        self.push_seeds(graph, cell, painter, events);
        let goes_on = painter.links(graph, cell).has(Direction::Right);
        self.next_in_run = goes_on.then(|| graph.step(cell, Direction::Right));
        true
    }

    fn waiting(&self) -> usize {
        self.seeds.len()
    }
}

pub(in crate::search) static SPEC: Spec = Spec {
    name: "scanline",
    title: msg("Scanline fill"),
    about: msg(
        "Labels a whole run of a row at a time, as paint programs do. Its stack stays small.",
    ),
    family: Family::Filling,
    sources: Sources::Start,
    measure: Measure::Moves,
    frontier_order: FrontierOrder::Stack,
    shortest: false,
    reports_events: true,
    pseudocode: Pseudocode {
        code: &[
            (Trigger::Scan, msg("for each cell with no label")),
            (Trigger::Result, msg("  count + 1; push it")),
            (Trigger::Never, msg("  while stack is not empty")),
            (Trigger::Backtrack, msg("    pop, and go to its left end")),
            (Trigger::Expand, msg("    label each cell to the right")),
            (Trigger::Generate, msg("      push runs above and below")),
            (Trigger::Failed, msg("every region has been found")),
        ],
        time: msg("O(n)"),
        memory: msg("O(n), mostly far less"),
        shortest: msg("It looks for no path"),
    },
    sentences: Sentences {
        expand: |step| match step.backtracked {
            0 => msg("Labelled {cell}, the next cell of the run."),
            _ => msg("Popped a seed, and labelled the left end of its run, {cell}."),
        },
        rule: |step| {
            Some(match step.backtracked {
                0 => msg("The run goes on to the right: {cell}."),
                _ => msg(
                    "The run is over, so it goes to the left end of the newest seed's run: {cell}.",
                ),
            })
        },
        ..fill::SENTENCES
    },
    build: |settings, maze| RegionScan::<ScanlineFill>::build(&SPEC, settings, maze),
};
