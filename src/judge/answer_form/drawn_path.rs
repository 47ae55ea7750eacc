//! Reads a path that a program only draws into its maze, with a symbol such as `*` or `2`.
//!
//! The symbol is the one whose cells, from maze to maze, can all be walked once each from the start to the
//! goal. The floor's symbol and that of the visited cells seldom can.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};

use unicode_width::UnicodeWidthChar;

use super::grids::{row_of, shows_walls};
use crate::judge::answer::{Answer, Claim};
use crate::judge::printed::PrintedList;
use crate::judge::trial::Trial;
use crate::maze::{Direction, Index, Maze};

/// The search for an order of the cells gives up after this many moves.
const MAX_MOVES: usize = 20_000;
/// Only the last drawings of a run are read.
const MAX_DRAWINGS: usize = 200;
const MIN_RUNS: usize = 4;
/// The share of the runs in which the symbol's cells must be a path.
const MIN_SHARE: f64 = 0.8;

/// The symbol of each cell, row by row.
type Drawing<'a> = Vec<&'a str>;

/// The symbol of the path, from runs on mazes that have one.
pub(super) fn learn(trials: &[&Trial]) -> Option<String> {
    let runs: Vec<(&Maze, Vec<Drawing>)> =
        trials.iter().map(|trial| (&trial.maze, drawings(trial))).collect();
    let symbols: BTreeSet<&str> =
        runs.iter().filter_map(|(_, drawings)| drawings.last()).flatten().copied().collect();
    let is_of_the_path = |symbol: &&str| {
        let has_path = |(maze, drawings): &&(&Maze, Vec<Drawing>)| {
            drawings.last().is_some_and(|last| path_in(last, symbol, maze).is_some())
        };
        let count = runs.iter().filter(has_path).count();
        count >= MIN_RUNS && count as f64 >= MIN_SHARE * runs.len() as f64
    };
    symbols.into_iter().find(is_of_the_path).map(str::to_owned)
}

/// Marks that are no path are not called wrong, since the drawing may have been misread.
pub(super) fn read(trial: &Trial, symbol: &str) -> Answer {
    let (drawings, maze) = (drawings(trial), &trial.maze);
    let paths = drawings.iter().filter_map(|drawing| path_in(drawing, symbol, maze));
    let lists: Vec<PrintedList> =
        paths.filter(|moves| !moves.is_empty()).map(PrintedList::Moves).collect();
    let claim = match drawings.last() {
        _ if !lists.is_empty() || maze.is_goal(maze.start()) => Claim::Path,
        Some(last) if marked_cells(last, symbol, maze).is_empty() => Claim::LeftOut,
        _ => Claim::Unreadable,
    };
    Answer { claim, lists, ..Answer::default() }
}

fn drawings(trial: &Trial) -> Vec<Drawing<'_>> {
    let (lines, size) = (&trial.printed.lines, trial.maze.size());
    let (width, height) = (size.width() as usize, size.height() as usize);
    let (mut drawings, mut end) = (Vec::new(), lines.len());
    while end >= height && drawings.len() < MAX_DRAWINGS {
        let row = |line| row_of(line, width).or_else(|| row_in_columns(line, width));
        let rows: Vec<Vec<&str>> =
            lines[end - height..end].iter().map(String::as_str).map_while(row).collect();
        if rows.len() == height && shows_walls(&rows, &trial.maze) {
            drawings.push(rows.concat());
            end -= height;
        } else {
            end -= 1;
        }
    }
    drawings.reverse();
    drawings
}

/// The symbols of a row whose floor may be blank. Each takes the same number of a terminal's columns.
fn row_in_columns(line: &str, width: usize) -> Option<Vec<&str>> {
    let rules: [fn(char) -> usize; 2] = [|_| 1, |one| one.width_cjk().unwrap_or(1)];
    rules.into_iter().find_map(|columns_of| {
        let per_cell = line.chars().map(columns_of).sum::<usize>().div_ceil(width);
        let mut columns = 0;
        let ends_a_cell = |one: char| {
            columns += columns_of(one);
            columns.is_multiple_of(per_cell)
        };
        let symbols: Vec<&str> = line.split_inclusive(ends_a_cell).map(str::trim).collect();
        (symbols.len() == width && per_cell <= 3).then_some(symbols)
    })
}

/// Without the start and the goal, which may or may not be marked.
fn marked_cells(drawing: &Drawing, symbol: &str, maze: &Maze) -> HashSet<Index> {
    let mut marked = HashSet::new();
    for (cell, own) in maze.size().cells().zip(drawing) {
        if *own == symbol && cell != maze.start() && !maze.is_goal(cell) {
            marked.insert(maze.size().index(cell));
        }
    }
    marked
}

/// Legal moves from the start to the goal that enter each marked cell once.
fn path_in(drawing: &Drawing, symbol: &str, maze: &Maze) -> Option<Vec<Direction>> {
    let mut unvisited = marked_cells(drawing, symbol, maze);
    // Warnsdorff's rule: the neighbour with the fewest ways on comes last, and so is tried first.
    let exits = |cell, unvisited: &HashSet<Index>| {
        let ways_on = |cell| {
            maze.exits(cell)
                .into_iter()
                .filter(|&way| unvisited.contains(&maze.step(cell, way)))
                .count()
        };
        let mut exits: Vec<Direction> = maze.exits(cell).into_iter().collect();
        exits.sort_by_key(|&way| Reverse(ways_on(maze.step(cell, way))));
        exits
    };
    // Each cell of the path so far, with the moves from it that have not been tried.
    let mut stack = vec![(maze.start_index(), exits(maze.start_index(), &unvisited))];
    let mut moves = Vec::new();
    for _ in 0..MAX_MOVES {
        let (cell, untried) = stack.last_mut()?;
        let Some(direction) = untried.pop() else {
            unvisited.insert(stack.pop()?.0);
            moves.pop();
            continue;
        };
        let next = maze.step(*cell, direction);
        if unvisited.is_empty() && maze.is_goal(maze.size().cell(next)) {
            moves.push(direction);
            return Some(moves);
        }
        if unvisited.remove(&next) {
            stack.push((next, exits(next, &unvisited)));
            moves.push(direction);
        }
    }
    None
}
