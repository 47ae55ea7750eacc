//! The pieces of output that several commands share. Scripts rely on the JSON field names.

use std::fmt::Display;
use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressFinish};
use serde::{Serialize, Serializer};
use serde_json::json;

use crate::format::symbol_of;
use crate::maze::{Cell, Cost, Maze, Size};
use crate::platform::Progress;
use crate::process::StartError;
use crate::search::{Outcome, Solver};
use crate::translation::tr;

/// The widest maze, and the most rows, that are printed as text.
const MAX_DRAWN_SIZE: [u32; 2] = [120, 60];
pub(super) const TAIL_LINES: usize = 12;
const MAX_LINE_LENGTH: usize = 300;

/// Prints to standard error. A failure is ignored, since there is nowhere to report it.
pub(super) fn print_note(sentence: impl Display) {
    writeln!(io::stderr(), "{sentence}").ok();
}

/// A bar on standard error, if that is a terminal. It goes away when dropped.
pub(super) fn progress_bar(length: usize) -> ProgressBar {
    ProgressBar::new(length as u64).with_finish(ProgressFinish::AndClear)
}

/// In place of a bar, for work whose length is not known.
pub(super) fn spinner() -> ProgressBar {
    ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear)
}

impl Progress for ProgressBar {
    fn report(&self, done: usize, total: usize) {
        self.set_length(total as u64);
        self.set_position(done as u64);
    }
}

pub(super) fn write_json(out: &mut dyn Write, summary: &Summary<impl Serialize>) -> io::Result<()> {
    serde_json::to_writer(&mut *out, summary)?;
    writeln!(out)
}

/// One object with a maze's fields and a command's own.
#[derive(Serialize)]
pub(super) struct Summary<'a, T> {
    width: u32,
    height: u32,
    floors: u32,
    start: [u32; 3],
    goals: Vec<[u32; 3]>,
    assumptions: &'a [String],
    #[serde(flatten)]
    fields: T,
}

impl<'a, T> Summary<'a, T> {
    pub fn new(maze: &Maze, assumptions: &'a [String], fields: T) -> Self {
        Self {
            width: maze.size().width(),
            height: maze.size().height(),
            floors: maze.size().floors(),
            start: maze.start().into(),
            goals: maze.goals_that_count().iter().map(|&goal| goal.into()).collect(),
            assumptions,
            fields,
        }
    }
}

/// A cost as a JSON number, with no fraction if it is whole.
pub(super) struct Number(pub Cost);

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.is_whole() {
            serializer.serialize_u64(self.0.whole())
        } else {
            serializer.serialize_f64(self.0.to_f64())
        }
    }
}

/// With no fraction if it is whole.
pub(super) fn json_number(value: f64) -> serde_json::Value {
    if value.fract() == 0.0 { json!(value as i64) } else { json!(value) }
}

/// A JSON array that is written as it is worked out, since it may have millions of items.
pub(super) struct Streamed<F>(pub F);

impl<F: Fn() -> I, I: IntoIterator<Item: Serialize>> Serialize for Streamed<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

/// The fields of one search.
pub(super) fn result(solver: Solver, outcome: &Outcome) -> impl Serialize {
    #[derive(Serialize)]
    struct Fields<P> {
        algorithm: &'static str,
        /// With the settings that set it apart.
        title: String,
        found: bool,
        gave_up: bool,
        moves: Option<usize>,
        cost: Option<Number>,
        expanded: usize,
        peak_frontier: usize,
        path: P,
        #[serde(skip_serializing_if = "Option::is_none")]
        turns: Option<serde_json::Value>,
        #[serde(skip_serializing_if = "Option::is_none")]
        waypoints: Option<Vec<[u32; 3]>>,
    }
    Fields {
        algorithm: solver.algorithm().name(),
        title: solver.title(),
        found: outcome.found(),
        gave_up: outcome.gave_up(),
        moves: outcome.moves(),
        cost: outcome.cost().map(Number),
        expanded: outcome.expanded(),
        peak_frontier: outcome.peak_frontier(),
        path: Streamed(|| outcome.path().map(<[u32; 3]>::from)),
        turns: solver.counts_turns().then(|| json!(outcome.turns().map(json_number))),
        waypoints: solver.is_any_angle().then(|| outcome.waypoints().map(Into::into).collect()),
    }
}

/// Whether a maze is worth printing, at so many `columns` a cell.
pub(super) fn fits_a_screen(size: Size, columns: u32) -> bool {
    size.width() * columns <= MAX_DRAWN_SIZE[0]
        && size.height() * size.floors() <= MAX_DRAWN_SIZE[1]
}

/// Prints a small maze with `path` drawn in as stars, and nothing for a large one.
pub(super) fn draw(
    out: &mut dyn Write,
    maze: &Maze,
    path: impl Iterator<Item = Cell>,
) -> io::Result<()> {
    let size = maze.size();
    if !fits_a_screen(size, 1) {
        return Ok(());
    }
    let mut symbols: Vec<char> = size.cells().map(|cell| symbol_of(maze, cell).into()).collect();
    for cell in path.filter(|&cell| cell != maze.start() && !maze.is_goal(cell)) {
        symbols[size.index(cell) as usize] = '*';
    }
    for (cell, item) in maze.items() {
        symbols[size.index(cell) as usize] = item.letter();
    }
    for (z, floor) in (0..).zip(symbols.chunks(size.area() as usize)) {
        writeln!(out)?;
        if size.floors() > 1 {
            writeln!(out, "{}", tr!("Floor {z}", z))?;
        }
        if maze.has_thin_walls() {
            let symbol = |cell| match symbols[size.index(cell) as usize] {
                '.' => ' ',
                symbol => symbol,
            };
            crate::format::write_line_art(maze, z, '+', symbol, out)?;
        } else {
            for row in floor.chunks(size.width() as usize) {
                writeln!(out, "{}", String::from_iter(row))?;
            }
        }
    }
    Ok(())
}

/// The last few lines, each cut short.
pub(super) fn tail(text: &str) -> String {
    let last = text.trim_end().lines().rev().take(TAIL_LINES);
    let mut lines: Vec<String> =
        last.map(|line| line.chars().take(MAX_LINE_LENGTH).collect()).collect();
    lines.reverse();
    lines.join("\n")
}

pub(super) fn indented(text: &str) -> String {
    format!("    {}", printable(text).trim_end().replace('\n', "\n    "))
}

/// `text` without the control characters that a terminal would act on.
pub(super) fn printable(text: &str) -> String {
    text.replace(|one: char| one.is_control() && one != '\n' && one != '\t', "")
}

/// Why a program did not start, with what its compiler said.
pub(super) fn start_failure(error: &StartError) -> String {
    let StartError::DoesNotCompile(_, errors) = error else { return printable(&error.to_string()) };
    let lines: Vec<&str> = errors.lines().take(60).collect();
    printable(&tr!("{error}:\n{lines}", error, lines = lines.join("\n")))
}
