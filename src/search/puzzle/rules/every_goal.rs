//! The walker must enter each goal. It remembers the set of goals that it has.

use super::*;
use crate::maze::{Aim, Index, Maze};
use crate::translation::tr;

struct EveryGoal {
    goals: Vec<Index>,
    reached: MemoryField,
}

pub(super) fn build(maze: &Maze, setup: &mut Setup) -> Result<Option<Box<dyn Rule>>, Unsupported> {
    if maze.puzzle_rules().aim != Aim::EveryGoal {
        return Ok(None);
    }
    let goals: Vec<Index> = maze.goal_indices().collect();
    Ok(Some(Box::new(EveryGoal { reached: setup.set_of(goals.len()), goals })))
}

impl EveryGoal {
    /// The bit of the goal on a cell, or 0 if there is none.
    fn bit_of(&self, cell: Index) -> u32 {
        let position = self.goals.iter().position(|&goal| goal == cell);
        position.map_or(0, |position| self.reached.place(1 << position))
    }
}

impl Rule for EveryGoal {
    fn acts_only_on_items_and_goals(&self) -> bool {
        true
    }

    fn successors(&self, maze: &Maze, _: PuzzleState, moves: &mut Vec<Move>) {
        for step in moves {
            if maze.goal_at(step.to.cell) {
                step.to.memory |= self.bit_of(step.to.cell);
            }
        }
    }

    fn first_memory(&self, maze: &Maze) -> u32 {
        self.bit_of(maze.start_index())
    }

    fn needed_bits(&self) -> Option<u32> {
        Some(self.reached.mask)
    }

    /// The goals are numbered from 1.
    fn words(&self, memory: u32) -> Option<MemoryWords> {
        let reached = (0..self.goals.len()).filter(|at| self.reached.get(memory) >> at & 1 == 1);
        let numbers = reached.map(|at| (at + 1).to_string()).collect::<Vec<_>>().join(",");
        let long = if numbers.is_empty() {
            tr("No goals yet").to_owned()
        } else {
            tr!("Goals: {numbers}", numbers)
        };
        Some(MemoryWords { short: format!("{{{numbers}}}"), long })
    }
}
