//! Makes a failing maze as small and as plain as it can while it still fails.

use std::collections::HashSet;
use std::ops::Range;

use super::Promise;
use super::mazes::{MazeInterior, MazeKind};
use crate::maze::{PLAIN, SOLID};
use crate::platform::Progress;
use crate::process::first_match;

pub(super) const MAX_RUNS: usize = 300;
/// A larger maze has only its halves and quarters cleared, and not its single cells.
const MAX_SINGLE_CELLS: usize = 400;

/// Takes the first simpler maze that `fails`, again and again. Returns the last such failure.
/// `fails` is also told how many runs there have been.
pub(super) fn shrink<T: Send>(
    mut interior: MazeInterior,
    kind: &MazeKind,
    fails: impl Fn(&MazeInterior, usize, &dyn Progress) -> Option<T> + Sync,
) -> Option<T> {
    let (mut smallest, mut tried) = (None, HashSet::new());
    while tried.len() < MAX_RUNS {
        let mut candidates = simpler(&interior, kind);
        let mut listed = HashSet::from([interior.clone()]);
        candidates.retain(|candidate| {
            // A start that is the goal is a case of its own, which a maze neither enters nor leaves.
            let is_same_case = (candidate.endpoints[0] == candidate.endpoints[1])
                == (interior.endpoints[0] == interior.endpoints[1]);
            is_same_case
                && !tried.contains(candidate)
                && listed.insert(candidate.clone())
                && kind.allows(candidate, &interior)
        });
        candidates.truncate(MAX_RUNS - tried.len());
        let test =
            |at: usize, progress: &dyn Progress| fails(&candidates[at], tried.len() + at, progress);
        let Some((at, failure)) = first_match(0..candidates.len(), test) else { break };
        (interior, smallest) = (candidates[at].clone(), Some(failure));
        tried.extend(candidates.drain(..=at));
    }
    smallest
}

/// The largest changes come first. Each drops cells, clears some, or brings the start and the goal closer.
fn simpler(interior: &MazeInterior, kind: &MazeKind) -> Vec<MazeInterior> {
    let (sides, mut candidates) = (interior.sides(), Vec::new());
    let [row_spans, column_spans] = sides.map(spans);
    if kind.size.is_none() {
        let mut cuts: Vec<[Range<usize>; 2]> = Vec::new();
        if kind.has(Promise::Square) {
            for rows in row_spans.iter().cloned() {
                cuts.push([rows.clone(), sides[1] - rows.end..sides[1] - rows.start]);
                cuts.push([rows.clone(), rows]);
            }
        } else {
            cuts.extend(row_spans.iter().map(|rows| [rows.clone(), 0..0]));
            cuts.extend(column_spans.iter().map(|columns| [0..0, columns.clone()]));
        }
        cuts.sort_by_key(|[rows, columns]| (sides[0] - rows.len()) * (sides[1] - columns.len()));
        candidates.extend(cuts.into_iter().map(|cut| without(interior, &cut)));
    }
    let (all_rows, all_columns) = (0..sides[0], 0..sides[1]);
    let is_wall: fn(u8) -> bool = |ground| ground == SOLID;
    let is_costly: fn(u8) -> bool = |ground| ground > PLAIN;
    for is_cleared in [is_wall, is_costly] {
        candidates.push(cleared(interior, [&all_rows, &all_columns], is_cleared));
        for rows in row_spans.iter().take(6) {
            candidates.push(cleared(interior, [rows, &all_columns], is_cleared));
        }
    }
    if !kind.has(Promise::Corners) {
        for [end, axis] in [[0, 0], [0, 1], [1, 0], [1, 1]] {
            candidates.push(closer(interior, end, axis));
        }
    }
    if sides[0] * sides[1] <= MAX_SINGLE_CELLS {
        for row in all_rows {
            for column in all_columns.clone() {
                let cell = [&(row..row + 1), &(column..column + 1)];
                candidates.push(cleared(interior, cell, |_| true));
            }
        }
    }
    candidates
}

/// The halves of a side, then its quarters and so on, down to single rows or columns.
fn spans(side: usize) -> Vec<Range<usize>> {
    let (mut spans, mut length) = (Vec::new(), side / 2);
    while length > 0 {
        spans.extend((0..side).step_by(length).map(|first| first..side.min(first + length)));
        length /= 2;
    }
    spans
}

/// Drops some rows and some columns. A start or goal among them moves to the nearest that is left.
fn without(interior: &MazeInterior, cut: &[Range<usize>; 2]) -> MazeInterior {
    let mut smaller = interior.clone();
    smaller.rows.drain(cut[0].clone());
    for row in &mut smaller.rows {
        row.drain(cut[1].clone());
    }
    let sides = smaller.sides();
    for end in &mut smaller.endpoints {
        for (axis, span) in cut.iter().enumerate() {
            let dropped_before = end[axis].clamp(span.start, span.end) - span.start;
            end[axis] = (end[axis] - dropped_before).min(sides[axis] - 1);
        }
    }
    smaller.open_endpoints();
    smaller
}

fn cleared(
    interior: &MazeInterior,
    [rows, columns]: [&Range<usize>; 2],
    is_cleared: fn(u8) -> bool,
) -> MazeInterior {
    let mut plainer = interior.clone();
    for row in &mut plainer.rows[rows.clone()] {
        for ground in &mut row[columns.clone()] {
            if is_cleared(*ground) {
                *ground = PLAIN;
            }
        }
    }
    plainer
}

/// Moves the start or the goal half of the way towards the other, along one axis.
fn closer(interior: &MazeInterior, end: usize, axis: usize) -> MazeInterior {
    let mut moved = interior.clone();
    let (own, other) = (moved.endpoints[end][axis], moved.endpoints[1 - end][axis]);
    let by = own.abs_diff(other).div_ceil(2);
    moved.endpoints[end][axis] = if own < other { own + by } else { own - by };
    moved.open_endpoints();
    moved
}
