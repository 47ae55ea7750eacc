//! Finds which events of a trace are the steps of a search, and which of their numbers are the cell.
//!
//! A stream is chosen by how much it looks like a search: it begins at the start or the goal, and each
//! cell is beside an earlier one. Whether the search is right plays no part here.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashSet;

use super::trace::{Event, EventKind, Trace};
use super::{Trust, WatchedSteps};
use crate::judge::{Position, SearchFrom};
use crate::maze::{Maze, SOLID};

/// Only this many events of a stream are examined in each run.
const MAX_EXAMINED: usize = 400;
/// The shares of the runs in which a search must have events, and of those in which it must begin rightly.
const MIN_PRESENCE: f64 = 0.4;
const MIN_BEGINNING: f64 = 0.7;
/// The share of its cells that must be beside an earlier one.
const MIN_CONNECTED: f64 = 0.6;
/// A stream with less than this share of the cells of the fullest is only a part of the search.
const MIN_COVERAGE: f64 = 0.2;

/// The events of one kind in one container.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::judge) struct Stream {
    pub kind: EventKind,
    pub container: String,
    /// These lines only fill the container before the search.
    skipped_lines: BTreeSet<usize>,
    pub(super) reading: CellReading,
    pub from: SearchFrom,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum CellReading {
    /// The positions of the row and the column among the numbers, and what they count from.
    Pair { row: usize, column: usize, base: i32 },
    /// The position of one number that is the row times the width, plus the column.
    Flat(usize),
}

/// How much a stream looks like a search, summed over the runs.
#[derive(Clone, Copy, Default)]
struct Likeness {
    runs: f64,
    /// The runs that begin at the source, and those that begin there or beside it.
    at_source: f64,
    near_source: f64,
    cells: f64,
    connected: f64,
    /// Connected, and not in a wall or outside.
    open: f64,
    /// The runs in which some cell is not beside the one just before it.
    branching: f64,
}

type Run<'a> = (&'a Maze, &'a Trace);

/// The streams that may be the search, the most likely first.
pub(in crate::judge) fn streams(runs: &[Run]) -> Vec<Stream> {
    let mut found: Vec<(Stream, Likeness)> = Vec::new();
    for ((kind, container), lines) in lines_by_container(runs) {
        let sweeps = |min_events| {
            let is_sweep = |line: &&usize| is_sweep(runs, kind, container, **line, min_events);
            lines.iter().filter(is_sweep).copied().collect::<BTreeSet<usize>>()
        };
        // A line with one event may mark the start, or may open the goal before the search.
        let mut choices = vec![sweeps(2), sweeps(1)];
        choices.dedup();
        let mut best: Option<(Stream, Likeness)> = None;
        for skipped_lines in choices {
            let (container, reading) = (container.to_owned(), CellReading::Flat(0));
            let stream =
                Stream { kind, container, skipped_lines, reading, from: SearchFrom::Start };
            for (stream, likeness) in stream.readings(runs) {
                if best.as_ref().is_none_or(|(_, best)| likeness.score() > best.score()) {
                    best = Some((stream, likeness));
                }
            }
        }
        found.extend(
            best.filter(|(_, likeness)| likeness.connected >= MIN_CONNECTED * likeness.cells),
        );
    }
    let most = found.iter().map(|(_, likeness)| likeness.connected).fold(0.0, f64::max);
    // A stream that never branches, beside a fuller one, is the path that the search found.
    found.retain(|(_, one)| {
        one.connected >= MIN_COVERAGE * most && (one.branching > 0.0 || one.connected >= most)
    });
    found.sort_by(|(a, of_a), (b, of_b)| {
        a.kind.cmp(&b.kind).then(of_b.score().total_cmp(&of_a.score()))
    });
    found.into_iter().map(|(stream, _)| stream).collect()
}

fn lines_by_container<'a>(runs: &[Run<'a>]) -> BTreeMap<(EventKind, &'a str), BTreeSet<usize>> {
    let mut lines = BTreeMap::<_, BTreeSet<usize>>::new();
    for site in runs.iter().flat_map(|(_, trace)| &trace.sites) {
        lines.entry((site.kind, site.container.as_str())).or_default().insert(site.line);
    }
    lines
}

/// Whether a line goes through its cells row by row or column by column in every run, as the loops do that
/// fill a grid. It must have `min_events` in some run.
fn is_sweep(
    runs: &[Run],
    kind: EventKind,
    container: &str,
    line: usize,
    min_events: usize,
) -> bool {
    let (mut max_events, mut by_rows, mut by_columns) = (0, true, true);
    for (_, trace) in runs {
        let is_here = |event: &&Event| {
            let site = trace.site_of(event);
            (site.kind, site.container.as_str(), site.line) == (kind, container, line)
        };
        let cells: Vec<&[i32]> =
            trace.events.iter().filter(is_here).map(|event| &*event.numbers).collect();
        max_events = max_events.max(cells.len());
        by_rows &= cells.is_sorted();
        by_columns &= cells.is_sorted_by_key(|numbers| (numbers.get(1), numbers.first()));
    }
    kind != EventKind::Take && max_events >= min_events && (by_rows || by_columns)
}

impl Stream {
    /// Its events in a trace, each with its position there.
    fn events<'a>(
        &self,
        trace: &'a Trace,
        kind: EventKind,
    ) -> impl Iterator<Item = (usize, &'a Event)> {
        let is_own = trace.sites.iter().map(|site| {
            site.kind == kind
                && site.container == self.container
                && !self.skipped_lines.contains(&site.line)
        });
        let is_own: Vec<bool> = is_own.collect();
        trace.events.iter().enumerate().filter(move |(_, event)| is_own[event.site])
    }

    /// Each way to read its cells with which most runs begin at the start, or most at the goal.
    fn readings(&self, runs: &[Run]) -> Vec<(Self, Likeness)> {
        let numbers_of = |(_, trace): &Run| -> Vec<Vec<i32>> {
            let events = self.events(trace, self.kind).take(MAX_EXAMINED);
            events.map(|(_, event)| event.numbers.clone()).collect()
        };
        let numbers: Vec<Vec<Vec<i32>>> = runs.iter().map(numbers_of).collect();
        let count = numbers.iter().flatten().map(Vec::len).max().unwrap_or(0);
        let mut found = Vec::new();
        for reading in CellReading::all(count) {
            for from in [SearchFrom::Start, SearchFrom::Goal] {
                let likeness_of = |examined: usize| {
                    let mut likeness = Likeness::default();
                    for ((maze, _), events) in runs.iter().zip(&numbers) {
                        let cell = |numbers: &Vec<i32>| reading.cell(numbers, maze.size().width());
                        likeness.add(maze, from, events.iter().take(examined).filter_map(cell));
                    }
                    likeness
                };
                let first = likeness_of(1);
                if first.runs >= MIN_PRESENCE * runs.len() as f64
                    && first.near_source >= MIN_BEGINNING * first.runs
                {
                    found.push((Self { reading, from, ..self.clone() }, likeness_of(MAX_EXAMINED)));
                }
            }
        }
        found
    }

    /// The cells of one run, and where they came from.
    pub(in crate::judge) fn steps(
        &self,
        (maze, trace): Run,
        trust: Trust,
    ) -> (Vec<Position>, WatchedSteps) {
        let cell_of = |event: &Event| self.reading.cell(&event.numbers, maze.size().width());
        let (mut cells, mut events) = (Vec::new(), Vec::new());
        for (at, event) in self.events(trace, self.kind) {
            // A program may look at the front of its queue once for each field.
            if let Some(cell) = cell_of(event).filter(|cell| cells.last() != Some(cell)) {
                cells.push(cell);
                events.push(at);
            }
        }
        let adds = |site: &super::trace::Site| {
            site.kind == EventKind::Add && site.container == self.container
        };
        let mut added = None;
        if self.kind == EventKind::Take && trace.sites.iter().any(adds) {
            let added = added.insert(vec![Vec::new(); cells.len()]);
            for (at, event) in self.events(trace, EventKind::Add) {
                if let Some(step) = events.partition_point(|&taken| taken < at).checked_sub(1) {
                    added[step].extend(cell_of(event));
                }
            }
        }
        (cells, WatchedSteps { events, added, stream: self.clone(), trust })
    }
}

impl CellReading {
    /// For entries of `count` numbers, the most common first.
    fn all(count: usize) -> Vec<Self> {
        let mut all = Vec::new();
        for base in [0, 1] {
            all.extend((1..count).map(|at| Self::Pair { row: at - 1, column: at, base }));
            all.extend((1..count).map(|at| Self::Pair { row: at, column: at - 1, base }));
        }
        all.extend((0..count.min(3)).map(Self::Flat));
        all
    }

    fn cell(self, numbers: &[i32], width: u32) -> Option<Position> {
        Some(match self {
            Self::Pair { row, column, base } => Position {
                x: numbers.get(column)?.saturating_sub(base),
                y: numbers.get(row)?.saturating_sub(base),
            },
            Self::Flat(at) => {
                let (number, width) = (*numbers.get(at)?, width as i32);
                Position { x: number.rem_euclid(width), y: number.div_euclid(width) }
            }
        })
    }

    /// Two numbers are a cell in the stream's own order. More are read as its entries are.
    pub(super) fn cell_of_variable(self, numbers: &[i32], width: u32) -> Option<Position> {
        match (self, numbers) {
            (Self::Pair { row, column, base }, [_, _]) => {
                let (row, column) = (usize::from(row > column), usize::from(column > row));
                Self::Pair { row, column, base }.cell(numbers, width)
            }
            (Self::Flat(_), &[y, x]) => Some(Position { x, y }),
            _ => self.cell(numbers, width),
        }
    }
}

impl Likeness {
    fn add(&mut self, maze: &Maze, from: SearchFrom, cells: impl Iterator<Item = Position>) {
        let source =
            Position::of(if from == SearchFrom::Start { maze.start() } else { maze.goals()[0] });
        let is_beside = |a: Position, b: Position| a.x.abs_diff(b.x) <= 1 && a.y.abs_diff(b.y) <= 1;
        let (mut seen, mut previous, mut branches) = (FxHashSet::default(), source, false);
        for cell in cells {
            if seen.is_empty() {
                self.runs += 1.0;
                self.at_source += f64::from(cell == source);
                self.near_source += f64::from(is_beside(cell, source));
            }
            branches |= !is_beside(cell, previous) || (cell != previous && seen.contains(&cell));
            previous = cell;
            if !seen.insert(cell) {
                continue;
            }
            self.cells += 1.0;
            let around = [[0, 1], [1, 0], [1, 1], [1, -1]]
                .into_iter()
                .flat_map(|[x, y]| [[x, y, 0], [-x, -y, 0]]);
            if is_beside(cell, source)
                || around.into_iter().any(|by| seen.contains(&cell.moved(by)))
            {
                self.connected += 1.0;
                self.open +=
                    f64::from(cell.index(maze.size()).is_some_and(|at| maze.ground(at) != SOLID));
            }
        }
        self.branching += f64::from(branches);
    }

    fn score(self) -> f64 {
        self.open + 0.5 * self.connected + 3.0 * self.at_source + self.near_source
    }
}
