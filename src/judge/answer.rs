//! Judges the answer that a run ends with: a path, a length, or that there is no path.

use super::convention::LengthUnit;
use super::graph::{Graph, SearchFrom};
use super::{Cause, Convention, Position};
use crate::format::PrintedAnswer;
use crate::maze::{Cost, Index};

pub(super) fn judge(
    graph: &Graph,
    convention: Convention,
    answer: &PrintedAnswer,
    is_shortest: bool,
) -> Result<(), Cause> {
    // Whichever way it searched, a path costs what it does from the start.
    let from =
        if convention.from == SearchFrom::Start { SearchFrom::Start } else { SearchFrom::Goal };
    let Some(least) = graph.least_cost(from) else {
        // Many programs follow "no path" with a figure or two.
        let claims_path = !answer.says_no_path && !answer.is_blank();
        return if claims_path { Err(Cause::FalsePath) } else { Ok(()) };
    };
    if answer.says_no_path {
        return Err(Cause::MissedPath { least });
    }
    let extra = f64::from(convention.count == LengthUnit::Cells);
    let start = graph.position(graph.maze.start_index());
    if let Some(path) = convention.path(answer, start) {
        let (cost, cells) = follow_path(graph, from, &path, answer)?;
        if is_shortest && cost > least {
            return Err(Cause::NotShortest { length: cost.to_f64(), least });
        }
        return check_length(answer, &[cost.to_f64() + extra, (cells.len() - 1) as f64 + extra]);
    }
    let Some(printed) = answer.lengths.last().map(|length| length.value - extra) else {
        // A path of one move, printed without its ends, is empty.
        let is_one_move = graph.sources(from).iter().any(|&source| {
            graph.is_target(source, from)
                || graph.moves(source, from).any(|(cell, _)| graph.is_target(cell, from))
        });
        let is_missing = convention.describes_paths && !answer.says_found && !is_one_move;
        return if is_missing { Err(Cause::MissedPath { least }) } else { Ok(()) };
    };
    match check_length(answer, &[least.to_f64() + extra]) {
        Err(_)
            if !is_shortest
                && answer.lengths.iter().any(|length| length.value - extra > least.to_f64()) =>
        {
            Ok(())
        }
        Err(_) if printed > least.to_f64() => Err(Cause::NotShortest { length: printed, least }),
        result => result,
    }
}

/// Whether one of the answer's numbers, if it has any, is one of `right`.
fn check_length(answer: &PrintedAnswer, right: &[f64]) -> Result<(), Cause> {
    let is_right =
        answer.lengths.iter().any(|length| right.iter().any(|&right| length.agrees_with(right)));
    match answer.lengths.last() {
        Some(last) if !is_right => Err(Cause::WrongLength { printed: last.value, right: right[0] }),
        _ => Ok(()),
    }
}

/// The cost of a printed path, and its cells from the start to the goal. A list of cells may run
/// either way, and lack its ends.
pub(super) fn follow_path(
    graph: &Graph,
    from: SearchFrom,
    path: &[Position],
    answer: &PrintedAnswer,
) -> Result<(Cost, Vec<Index>), Cause> {
    let forward = walk(graph, from, path.iter().copied(), answer.lists_cells());
    if !answer.lists_cells() {
        return forward.map_err(|(_, cause)| cause);
    }
    match (forward, walk(graph, from, path.iter().rev().copied(), answer.lists_cells())) {
        (Ok(one), Ok(other)) => Ok(one.min(other)),
        (Ok(right), _) | (_, Ok(right)) => Ok(right),
        (Err(one), Err(other)) => Err(if other.0 > one.0 { other.1 } else { one.1 }),
    }
}

/// Walks from the start through `path`. An error comes with the number of cells before it.
fn walk(
    graph: &Graph,
    from: SearchFrom,
    path: impl Iterator<Item = Position>,
    may_lack_goal: bool,
) -> Result<(Cost, Vec<Index>), (usize, Cause)> {
    let move_cost = |here, next| {
        let (tail, head) = if from == SearchFrom::Start { (here, next) } else { (next, here) };
        graph.moves(tail, from).find(|(cell, _)| *cell == head).map(|(_, cost)| cost)
    };
    let mut here = graph.maze.start_index();
    let (mut total, mut cells) = (Cost::ZERO, vec![here]);
    for position in path {
        let next = graph.index(position);
        if next == Some(here) {
            continue;
        }
        let Some((next, cost)) = next.and_then(|next| Some((next, move_cost(here, next)?))) else {
            return Err((cells.len(), Cause::BrokenPath([graph.position(here), position])));
        };
        (here, total) = (next, total + cost);
        cells.push(next);
    }
    if graph.maze.goal_at(here) {
        return Ok((total, cells));
    }
    match graph.maze.goal_indices().filter_map(|goal| Some((move_cost(here, goal)?, goal))).min() {
        Some((cost, goal)) if may_lack_goal => {
            cells.push(goal);
            Ok((total + cost, cells))
        }
        _ => Err((cells.len(), Cause::UnfinishedPath(graph.position(here)))),
    }
}
