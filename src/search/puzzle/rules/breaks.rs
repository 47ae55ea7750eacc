//! The walker may enter solid cells a few times. It remembers how often it has.

use super::*;
use crate::maze::{Cost, Direction, Maze, PLAIN};
use crate::translation::tr;

struct Breaks {
    allowed: u32,
    used: MemoryField,
    order: [Direction; 10],
}

pub(super) fn build(maze: &Maze, setup: &mut Setup) -> Result<Option<Box<dyn Rule>>, Unsupported> {
    let allowed = u32::from(maze.puzzle_rules().breaks);
    if allowed == 0 {
        return Ok(None);
    }
    Ok(Some(Box::new(Breaks { allowed, used: setup.counter(allowed), order: setup.order })))
}

impl Rule for Breaks {
    fn successors(&self, maze: &Maze, from: PuzzleState, moves: &mut Vec<Move>) {
        moves.clear();
        let here = maze.size().cell(from.cell);
        for direction in self.order {
            let Some(cell) = maze.step_through_solids(here, direction) else { continue };
            let mut to = PuzzleState { cell: maze.size().index(cell), ..from };
            if !maze.is_open(cell) {
                if self.used.get(from.memory) == self.allowed {
                    continue;
                }
                to.memory += self.used.place(1);
            }
            let cost = Cost::of_move(maze.cost(cell).unwrap_or(PLAIN), direction);
            moves.push(Move { way: Way::Step(direction), to, cost });
        }
    }

    fn words(&self, memory: u32) -> Option<MemoryWords> {
        let used = self.used.get(memory);
        Some(MemoryWords { short: format!("#{used}"), long: tr!("Walls broken: {used}", used) })
    }
}
