//! A fast path of `bfs.rs` for open ground, with four moves in the default order on one floor.
//!
//! It tests the four neighbours one by one. The processor learns those branches on open ground, and so
//! need not wait for a neighbour's mark before it goes on. Among walls it guesses wrong, and is slower.

use std::collections::VecDeque;

use crate::generate::noise;
use crate::maze::Direction::{Down, Left, Right, Up};
use crate::maze::{Cost, Direction, Directions, Index, Maze, Moves};
use crate::search::Solver;
use crate::search::outcome::Ending;
use crate::search::parts::VisitMap;
use crate::search::step::RawStep;
use crate::search::stepper::Stepper;

#[derive(Default)]
pub(super) struct OpenGroundBfs {
    queue: VecDeque<(Index, u32)>,
    visited: VisitMap,
    goal: Option<Index>,
}

impl OpenGroundBfs {
    pub fn suits(solver: &Solver, maze: &Maze) -> bool {
        maze.rules().moves() == Moves::Four
            && maze.size().floors() == 1
            && solver.order == Direction::ALL
            && !solver.early_goal_test
            && is_mostly_open(maze)
    }

    #[inline(always)]
    fn generate(
        &mut self,
        maze: &Maze,
        (cell, moves): (Index, u32),
        exits: Directions,
        direction: Direction,
    ) -> Directions {
        let neighbour = maze.step(cell, direction);
        if !exits.has(direction) || self.visited.is_discovered(neighbour) {
            return Directions::NONE;
        }
        self.visited.discover(neighbour, Some(direction));
        self.queue.push_back((neighbour, moves + 1));
        direction.into()
    }
}

impl Stepper for OpenGroundBfs {
    fn begin(&mut self, maze: &Maze) {
        self.goal = None;
        self.visited.reset(maze);
        self.visited.discover(maze.start_index(), None);
        self.queue.clear();
        self.queue.push_back((maze.start_index(), 0));
    }

    #[inline(always)]
    fn step(&mut self, maze: &Maze) -> Option<RawStep> {
        if self.goal.is_some() {
            return None;
        }
        let entry @ (cell, moves) = self.queue.pop_front()?;
        let mut exits = maze.exits(cell);
        if maze.goal_at(cell) {
            (self.goal, exits) = (Some(cell), Directions::NONE);
        }
        let generated = self.generate(maze, entry, exits, Up)
            | self.generate(maze, entry, exits, Down)
            | self.generate(maze, entry, exits, Left)
            | self.generate(maze, entry, exits, Right);
        Some(RawStep::forward(cell, Cost::from(moves), generated, self.queue.len() as u32))
    }

    fn ending(&self, maze: &Maze) -> Ending {
        Ending::of_path(self.visited.path_to(maze, self.goal))
    }

    #[cfg(test)]
    fn frontier(&self) -> Vec<Index> {
        self.queue.iter().map(|&(cell, _)| cell).collect()
    }
}

/// Whether all but a few of a fixed sample of the cells have all four moves.
fn is_mostly_open(maze: &Maze) -> bool {
    const SAMPLES: u64 = 64;
    let cell = |number| (noise(0, number) % maze.size().cell_count() as u64) as Index;
    (0..SAMPLES).filter(|&number| maze.exits(cell(number)) != Directions::SIDES).count() <= 12
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::Size;
    use crate::maze::testing::{random_cell, seeded};
    use crate::search::Algorithm;
    use crate::search::solvers::bfs::Bfs;

    #[test]
    fn it_takes_the_same_steps_as_the_plain_loop() {
        let solver = Solver::new(Algorithm::BFS);
        for seed in 0..50 {
            let (rng, mut maze) = (&mut seeded(seed), Maze::new(Size::new(90, 70, 1).unwrap()));
            assert!(OpenGroundBfs::suits(&solver, &maze));
            for _ in 0..50 * seed {
                maze.toggle(random_cell(rng, maze.size())).ok();
                maze.set_start(random_cell(rng, maze.size())).ok();
            }
            let steppers: [Box<dyn Stepper>; 2] =
                [Box::new(OpenGroundBfs::default()), Box::new(Bfs::new(&solver))];
            let [fast, plain] = steppers.map(|mut stepper| {
                stepper.begin(&maze);
                let steps: Vec<RawStep> = std::iter::from_fn(|| stepper.step(&maze)).collect();
                (steps, stepper.ending(&maze))
            });
            assert!(fast == plain, "seed {seed}");
        }
    }
}
