//! What a program is meant to work out.

use std::borrow::Cow;

use super::answer::{Answer, Claim};
use super::{Cause, Convention};
use crate::format::Letters;
use crate::maze::{Aim, Cost, Maze, PuzzleRules};
use crate::search::{Algorithm, AllPaths, RegionOptions, Regions, Solver};
use crate::translation::tr;

/// The paths of a maze are counted for up to this many pushes and pops.
const MAX_COUNTING_STEPS: u64 = 1_000_000;

/// Only for [`Assignment::Path`] are steps judged.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Assignment {
    /// A path from the start to the goal, or its length.
    #[default]
    Path,
    /// The length of a shortest path under further rules, with keys or portals in the maze.
    Puzzle(PuzzleRules, Letters),
    RegionCount(RegionOptions),
    PathCount,
    /// Whatever another program prints.
    SameOutput,
}

impl Assignment {
    /// Whether its answer is a number of things, and not a length.
    pub(crate) fn is_a_count(self) -> bool {
        matches!(self, Self::RegionCount(_) | Self::PathCount)
    }

    /// Whether a program may be given only a start.
    pub(super) fn needs_no_goal(self) -> bool {
        self == Self::SameOutput
            || matches!(self, Self::Puzzle(rules, _) if rules.aim == Aim::EveryKey)
    }

    /// The right answer to a puzzle or a count. `None` if there is no path.
    pub(super) fn right_number(self, maze: &Maze) -> Option<Cost> {
        match self {
            Self::Path | Self::SameOutput => None,
            Self::Puzzle(rules, _) => {
                let mut maze = Cow::Borrowed(maze);
                if maze.puzzle_rules() != rules {
                    maze.to_mut().set_puzzle_rules(rules);
                }
                let algorithm =
                    if maze.has_terrain() { Algorithm::DIJKSTRA } else { Algorithm::BFS };
                Solver::new(algorithm).search(&maze).ok()?.finish(&maze).cost()
            }
            Self::RegionCount(options) => {
                Some(Cost::from(Regions::find(maze, options).ok()?.sizes().len() as u32))
            }
            Self::PathCount => count_paths(maze).filter(|&count| count > 0).map(Cost::from),
        }
    }

    /// Fails for a maze whose right answer takes too long to work out.
    pub(super) fn check_coverage(self, maze: &Maze) -> Result<(), &'static str> {
        if self == Self::PathCount && count_paths(maze).is_none() {
            return Err(tr("the maze has too many paths for the judge to count"));
        }
        Ok(())
    }

    /// Judges the answer to a puzzle or a count.
    pub(super) fn judge(
        self,
        maze: &Maze,
        answer: &Answer,
        convention: Convention,
    ) -> Result<(), Cause> {
        let right = self.right_number(maze);
        if self.is_a_count() {
            let listed =
                answer.lists.iter().map(|list| list.paths(maze).len()).sum::<usize>() as f64;
            let printed = answer.length.map_or(listed, |number| number.value);
            let right = right.map_or(0.0, Cost::to_f64);
            let is_unread = matches!(answer.claim, Claim::Nothing | Claim::Unreadable);
            let is_right = (printed - right).abs() < 1e-6;
            return if is_right || is_unread {
                Ok(())
            } else {
                Err(Cause::WrongCount { printed, right })
            };
        }
        match (right, answer.claim, answer.length) {
            (None, Claim::Path, _) if answer.placeholder(maze).is_none() => Err(Cause::FalsePath),
            (Some(least), Claim::NoPath | Claim::LeftOut, _) => Err(Cause::MissedPath { least }),
            (Some(least), _, Some(printed)) => {
                let right = least.to_f64() + convention.count.extra();
                let wrong_length = Cause::WrongLength { printed: printed.value, right };
                if printed.agrees_with(right) { Ok(()) } else { Err(wrong_length) }
            }
            _ => Ok(()),
        }
    }
}

fn count_paths(maze: &Maze) -> Option<u32> {
    let mut paths = AllPaths::new(maze).max_steps(MAX_COUNTING_STEPS);
    let count = paths.count_the_rest();
    (!paths.gave_up()).then_some(count as u32)
}
