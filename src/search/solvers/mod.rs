//! One file for each algorithm. A `_fast` file is a fast path that takes the same steps.

#![allow(clippy::wildcard_imports, reason = "every solver needs the imports below")]

pub(super) mod all_paths;
pub(super) mod astar;
mod astar_fast;
pub(super) mod astar_reopening;
pub(super) mod backtrack;
pub(super) mod bfs;
mod bfs_fast;
pub(super) mod bidirectional;
pub(super) mod dead_ends;
pub(super) mod dfs;
mod dfs_fast;
pub(super) mod dfs_stack;
pub(super) mod dijkstra;
pub(super) mod flood;
mod flood_fast;
mod flood_with_costs;
pub(super) mod greedy;
pub(super) mod idastar;
pub(super) mod iddfs;
pub(super) mod jps;
mod jps_fast;
pub(super) mod queue_fill;
pub(super) mod recursive_fill;
pub(super) mod scanline_fill;
pub(super) mod theta;
pub(super) mod tremaux;
pub(super) mod turns;
pub(super) mod wall_follower;

use super::Unsupported;
use super::event::{Event, State};
use super::event_solver::{EventSolver, EventStepper};
use super::fill::{Fill, Painter, RegionScan};
use super::heuristic::{Heuristic, Ties, Weight};
use super::outcome::Ending;
use super::parts::{
    BoundedPath, DialQueue, Estimator, HeapQueue, JumpDistances, JumpTable, MonotoneBucketQueue,
    NeighbourOrder, OpenList, OpenStates, Priority, PriorityQueue, Pruning, SortedQueue,
    SparseVisitMap, VisitMap, WalkedPath,
};
use super::setting::Settings;
use super::spec::{Family, FrontierOrder, Measure, Sources, Spec};
use super::step::{RawStep, StepKind};
use super::stepper::{Stepper, is_small};
use super::teaching::{Pseudocode, Sentences, Trigger};
use crate::translation::{msg, msg_in};

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::maze::testing::{random_cell, random_maze, random_rules, seeded};
    use crate::maze::{Maze, Size};
    use crate::search::Algorithm;
    use crate::search::tests::random_solver;

    fn assert_same_steps(maze: &Maze, plain: &mut dyn Stepper, fast: &mut dyn Stepper) {
        let [plain, fast] = [plain as &mut dyn Stepper, fast].map(|stepper| {
            stepper.begin(maze);
            let steps: Vec<_> = std::iter::from_fn(|| stepper.step(maze)).collect();
            (steps, stepper.ending(maze))
        });
        assert!(plain == fast, "{maze:?}");
    }

    #[test]
    fn each_fast_path_takes_the_steps_of_its_plain_loop() {
        for seed in 0..600 {
            let rng = &mut seeded(seed);
            let mut maze = random_maze(rng);
            if seed % 10 == 0 {
                // Open ground has a fast path of its own.
                maze = Maze::new(Size::new(90, 70, 1).unwrap());
                for _ in 0..seed / 2 {
                    maze.toggle(random_cell(rng, maze.size())).ok();
                    maze.set_start(random_cell(rng, maze.size())).ok();
                }
            }
            let (maze, settings) =
                (&maze, &random_solver(rng, Algorithm::BFS).settings_in_effect());
            assert_same_steps(
                maze,
                &mut bfs::Bfs::new(settings),
                &mut *bfs_fast::build(settings, maze),
            );
            assert_same_steps(
                maze,
                &mut dfs::Dfs::new(settings),
                &mut dfs_fast::FastDfs::new(settings),
            );

            let unit = &maze.with_unit_moves();
            let flood = &mut flood::FloodFill::new(settings);
            assert_same_steps(unit, flood, &mut flood_fast::FastFloodFill::new(settings));
            assert_same_steps(
                unit,
                flood,
                &mut flood_with_costs::FloodFillWithCosts::new(settings),
            );

            let settings = &Settings::DEFAULT;
            assert_same_steps(
                unit,
                &mut dijkstra::Dijkstra::new(settings),
                &mut *bfs::build(settings, unit),
            );
            let astar = &mut astar::AStar::<_>::new(settings, maze, HeapQueue::new(settings.ties));
            assert_same_steps(maze, astar, &mut *astar::build(settings, maze));
        }
    }

    #[test]
    fn jumps_that_are_kept_between_searches_give_the_steps_of_the_plain_loop() {
        for seed in 0..300 {
            let rng = &mut seeded(seed);
            // A few mazes have room for a jump that the plain loop cuts short.
            let widest = if seed % 20 == 0 { 700 } else { 40 };
            let size = Size::new(rng.random_range(1..widest), rng.random_range(1..30), 1).unwrap();
            let mut maze = Maze::new(size);
            maze.set_rules(random_rules(rng));
            for _ in 0..rng.random_range(0..=size.cell_count().min(1200) / 2) >> (seed % 4) {
                maze.toggle(random_cell(rng, size)).ok();
            }
            let settings = &random_solver(rng, Algorithm::JPS).settings_in_effect();
            let plain = &mut jps::JumpPointSearch::new(settings, &maze);
            let fast = &mut jps_fast::RepeatedJumpPointSearch::new(settings, &maze);
            if seed % 3 > 0 {
                fast.expect_searches(30);
            }
            for round in 0..30 {
                maze.set_endpoints([random_cell(rng, size), random_cell(rng, size)]).ok();
                if round % 7 == 6 {
                    maze.set_goals([maze.goals()[0], random_cell(rng, size)]).ok();
                }
                assert_same_steps(&maze, plain, fast);
            }
        }
    }
}
