//! One file for each algorithm. A `_unit_cost` file is a fast path that takes the same steps.

pub(super) mod astar;
pub(super) mod astar_reopening;
mod astar_unit_cost;
pub(super) mod bfs;
mod bfs_open_ground;
pub(super) mod bidirectional;
pub(super) mod dead_ends;
pub(super) mod dfs;
pub(super) mod dfs_stack;
pub(super) mod dijkstra;
pub(super) mod flood;
mod flood_unit_cost;
pub(super) mod greedy;
pub(super) mod idastar;
pub(super) mod iddfs;
pub(super) mod jps;
pub(super) mod theta;
pub(super) mod tremaux;
pub(super) mod turns;
pub(super) mod wall_follower;

#[cfg(test)]
mod tests {
    use super::astar::AStar;
    use super::dijkstra::Dijkstra;
    use super::flood::FloodFill;
    use crate::maze::testing::{random_maze, seeded};
    use crate::search::parts::HeapQueue;
    use crate::search::stepper::Stepper;
    use crate::search::{Algorithm, Solver, Step};

    #[test]
    fn each_fast_path_takes_the_steps_of_its_plain_loop() {
        for seed in 0..600 {
            let maze = &random_maze(&mut seeded(seed));
            let solvers =
                [Algorithm::DIJKSTRA, Algorithm::FLOOD, Algorithm::ASTAR].map(Solver::new);
            let plain: [&mut dyn Stepper; 3] = [
                &mut Dijkstra::new(&solvers[0]),
                &mut FloodFill::new(&solvers[1]),
                &mut AStar::new(&solvers[2], maze, HeapQueue::new(solvers[2].ties())),
            ];
            for (solver, plain) in solvers.iter().zip(plain) {
                plain.begin(maze);
                let mut fast = solver.search(maze).unwrap();
                let steps = fast.steps(maze).map(|Step { raw, .. }| raw);
                assert!(steps.eq(std::iter::from_fn(|| plain.step(maze))), "{solver:?} {seed}");
            }
        }
    }
}
