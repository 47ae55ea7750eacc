//! Chooses one of a file's candidates.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::candidate::Candidate;
use super::facts::Evidence;
use crate::format::{Attempt, Correction, Decision, ReadError};
use crate::translation::{Message, msg, tr};

/// What the rules know about one maze.
struct Standing {
    index: usize,
    is_live: bool,
    is_variable: bool,
    /// Whether a later assignment in the same block replaces it.
    is_replaced: bool,
    cell_count: usize,
}

/// The reason, and a score.
type Rule = (Message, fn(&Standing) -> usize);

/// Each rule keeps the mazes with the highest score. Of those that are left, the first opens.
const RULES: &[Rule] = &[
    (msg("the others are in comments"), |maze| usize::from(maze.is_live)),
    (msg("it is the one in a variable"), |maze| usize::from(maze.is_variable)),
    (msg("it is the last that its variable is given"), |maze| usize::from(!maze.is_replaced)),
    (msg("it is the largest that the program keeps"), |maze| {
        if maze.is_variable { maze.cell_count } else { 0 }
    }),
];

/// The candidates that look like mazes; or else the largest of the others.
pub(in crate::format) fn likely(mut candidates: Vec<Candidate>) -> Vec<Candidate> {
    if candidates.iter().any(|candidate| candidate.doubt.is_none()) {
        candidates.retain(|candidate| candidate.doubt.is_none());
    } else {
        candidates.sort_by_key(|candidate| Reverse(candidate.cell_count));
        candidates.truncate(1);
    }
    candidates
}

/// `mazes` must not be empty. `is_code` says whether their names are the variables of a program.
pub(in crate::format) fn choose(
    mut mazes: Vec<Candidate>,
    is_code: bool,
    attempt: &mut Attempt,
) -> Result<Candidate, ReadError> {
    attempt.detection.mazes = mazes.iter().map(describe).collect();
    let (count, (default, reason)) = (mazes.len(), default_maze(&mazes, is_code));
    let mut maze = mazes.swap_remove(attempt.choose_maze(default)?);
    if count > 1 && attempt.options.maze.is_none() {
        let (number, place) = (default + 1, &attempt.detection.mazes[default]);
        let other = usize::from(default == 0);
        let choice = tr!(
            "The file holds {count} mazes, and maze {number} ({place}) was opened",
            count,
            number,
            place
        );
        let decision = Decision::new(choice).because(reason);
        maze.decisions.insert(
            0,
            decision.or(tr!("Maze {number}", number = other + 1), Correction::Maze(other)),
        );
    }
    Ok(maze)
}

fn default_maze(mazes: &[Candidate], is_code: bool) -> (usize, &'static str) {
    let mut last_of_name = HashMap::new();
    for (index, maze) in mazes.iter().enumerate() {
        last_of_name.insert((&maze.name, maze.block, maze.evidence), index);
    }
    let mut left = Vec::new();
    for (index, maze) in mazes.iter().enumerate() {
        let is_variable = is_code && maze.is_literal && maze.name.is_some();
        let is_replaced =
            is_variable && last_of_name[&(&maze.name, maze.block, maze.evidence)] != index;
        let is_live = maze.evidence == Evidence::Live;
        let cell_count = maze.cell_count;
        left.push(Standing { index, is_live, is_variable, is_replaced, cell_count });
    }
    for (reason, score) in RULES {
        let best = left.iter().map(score).max();
        left.retain(|maze| Some(score(maze)) == best);
        if let [Standing { index, .. }] = left[..] {
            return (index, reason.text());
        }
    }
    let is_all = left.len() == mazes.len();
    (left[0].index, if is_all { tr("it is the first") } else { tr("it is the first of its kind") })
}

/// Such as "easy, lines 1 to 5".
fn describe(candidate: &Candidate) -> String {
    let (first, last) = (candidate.lines.start(), candidate.lines.end());
    let lines = if first == last {
        tr!("line {line}", line = first)
    } else {
        tr!("lines {first} to {last}", first, last)
    };
    match &candidate.name {
        Some(name) if name.len() <= 32 => tr!("{name}, {lines}", name, lines),
        _ => lines,
    }
}
