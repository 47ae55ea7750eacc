//! The random mazes and solvers that the tests share.

mod further;
mod recordings;
mod solvers;

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

use super::*;
use crate::maze::testing::*;
use crate::maze::{Cell, Cost, Direction, Maze, Size};

pub(super) fn random_solver(rng: &mut Pcg64, algorithm: Algorithm) -> Solver {
    let mut order = Direction::ALL;
    if rng.random_bool(0.5) {
        order.shuffle(rng);
    }
    let mut solver = Solver::new(algorithm).with_order(&order);
    if rng.random_bool(0.5) {
        solver = solver.with_heuristic(Heuristic::ALL[rng.random_range(0..Heuristic::ALL.len())]);
        solver = solver
            .with_weight(Weight::new([1.0, 1.0, 0.7, 1.2, 10.0][rng.random_range(0..5)]).unwrap());
        solver = solver.with_ties(Ties::ALL[rng.random_range(0..3)]);
    }
    solver
}

/// One floor of solid and plain cells, which every solver accepts.
pub(super) fn even_maze(rng: &mut Pcg64, longest: u32) -> Maze {
    let size = Size::new(rng.random_range(1..longest), rng.random_range(1..longest), 1).unwrap();
    let mut maze = Maze::new(size);
    maze.set_rules(random_rules(rng));
    let solid = [0.0, 0.02, 0.1, 0.25, 0.4][rng.random_range(0..5)];
    for cell in size.cells() {
        maze.set_solid(cell, rng.random_bool(solid)).ok();
    }
    move_ends(rng, &mut maze);
    maze
}

fn move_ends(rng: &mut Pcg64, maze: &mut Maze) {
    let open: Vec<Cell> = maze.size().cells().filter(|&cell| maze.is_open(cell)).collect();
    let goals = [1, 1, 1, 3, 100][rng.random_range(0..5)].min(open.len().div_ceil(8));
    maze.set_start(open[rng.random_range(0..open.len())]).unwrap();
    maze.set_goals((0..goals).map(|_| open[rng.random_range(0..open.len())])).unwrap();
}

/// Calls `check` with every algorithm on `count` random mazes, leaving out those that decline.
pub(super) fn for_random_runs(count: u64, mut check: impl FnMut(&Maze, Solver)) {
    for seed in 0..count {
        let rng = &mut seeded(seed);
        let maze = if seed % 4 == 0 { even_maze(rng, 14) } else { random_maze(rng) };
        for &algorithm in Algorithm::all() {
            let solver = random_solver(rng, algorithm);
            if solver.search(&maze).is_ok() {
                check(&maze, solver);
            }
        }
    }
}

pub(super) fn ordered_moves(maze: &Maze, solver: Solver, cell: Cell) -> Vec<(Cell, Cost)> {
    let mut moves = reference_moves(maze, cell);
    let rank = |to| solver.order().iter().position(|&d| Some(d) == Direction::between(cell, to));
    moves.sort_by_key(|&(to, _)| rank(to));
    moves
}
