use std::collections::{HashMap, HashSet};

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

use super::*;
use crate::maze::testing::*;
use crate::maze::{Cell, Cost, Direction, Maze, Size};

fn random_solver(rng: &mut Pcg64, algorithm: Algorithm) -> Solver {
    let mut order = Direction::ALL;
    if rng.random_bool(0.5) {
        order.shuffle(rng);
    }
    Solver::new(algorithm).with_order(&order)
}

/// Calls `check` with every algorithm on `count` random mazes, leaving out those that decline.
fn for_random_runs(count: u64, mut check: impl FnMut(&Maze, Solver)) {
    for seed in 0..count {
        let rng = &mut seeded(seed);
        let maze = random_maze(rng);
        for &algorithm in Algorithm::all() {
            let solver = random_solver(rng, algorithm);
            if solver.search(&maze).is_ok() {
                check(&maze, solver);
            }
        }
    }
}

fn ordered_moves(maze: &Maze, solver: Solver, cell: Cell) -> Vec<(Cell, Cost)> {
    let mut moves = moves_by_the_book(maze, cell);
    let rank = |to| solver.order().iter().position(|&d| Some(d) == Direction::between(cell, to));
    moves.sort_by_key(|&(to, _)| rank(to));
    moves
}

#[test]
fn every_solver_finds_a_legal_path_exactly_when_there_is_one() {
    for_random_runs(1500, |maze, solver| {
        let outcome = solver.solve(maze).unwrap();
        assert_eq!(
            outcome.found(),
            cheapest_by_the_peer(maze, maze.start()).is_some(),
            "{solver:?}"
        );
        let path: Vec<Cell> = outcome.path().collect();
        if outcome.found() {
            assert_eq!(path[0], maze.start());
            assert!(maze.is_goal(path[path.len() - 1]));
            assert_eq!(outcome.cost(), Some(cost_of_legal_path(maze, &path)), "{solver:?}");
        }
    });
}

#[test]
fn breadth_first_finds_the_fewest_moves() {
    for seed in 0..500 {
        let maze = random_maze(&mut seeded(seed));
        let next = |&cell: &Cell| moves_by_the_book(&maze, cell).into_iter().map(|(to, _)| to);
        let peer = pathfinding::prelude::bfs(&maze.start(), next, |&cell| maze.is_goal(cell));
        let ours = Solver::new(Algorithm::BFS).solve(&maze).unwrap();
        assert_eq!(ours.moves(), peer.map(|path| path.len() - 1));
    }
}

#[test]
fn depth_first_visits_in_the_order_of_the_recursive_version() {
    fn visit(maze: &Maze, solver: Solver, cell: Cell, visited: &mut Vec<Cell>) -> bool {
        visited.push(cell);
        maze.is_goal(cell)
            || ordered_moves(maze, solver, cell)
                .into_iter()
                .any(|(next, _)| !visited.contains(&next) && visit(maze, solver, next, visited))
    }
    for seed in 0..300 {
        let rng = &mut seeded(seed);
        let (maze, solver) = (random_maze(rng), random_solver(rng, Algorithm::DFS));
        let mut expected = Vec::new();
        visit(&maze, solver, maze.start(), &mut expected);
        assert!(solver.search(&maze).unwrap().steps(&maze).map(Step::cell).eq(expected));
    }
}

#[test]
fn a_flood_walks_to_the_first_neighbour_on_a_cheapest_path() {
    for seed in 0..200 {
        let rng = &mut seeded(seed);
        let (maze, solver) = (random_maze(rng), random_solver(rng, Algorithm::FLOOD));
        let outcome = solver.solve(&maze).unwrap();
        assert_eq!(outcome.cost(), cheapest_by_the_peer(&maze, maze.start()));
        let path: Vec<Cell> = outcome.path().collect();
        for leg in path.windows(2) {
            let here = cheapest_by_the_peer(&maze, leg[0]);
            let first = ordered_moves(&maze, solver, leg[0]).into_iter().find(|&(next, cost)| {
                cheapest_by_the_peer(&maze, next).map(|rest| rest + cost) == here
            });
            assert_eq!(first.unwrap().0, leg[1]);
        }
    }
}

#[test]
fn a_recording_shows_every_step_as_the_live_search_had_it() {
    for_random_runs(250, |maze, solver| {
        let recording = solver.record(maze).unwrap();
        let mut search = solver.search(maze).unwrap();
        let mut expanded: HashMap<Cell, (usize, Cost)> = HashMap::new();
        let mut peak = 0;
        for number in 0.. {
            let frontier: HashSet<_> = search.walker.frontier().into_iter().collect();
            peak = peak.max(frontier.len());
            assert_eq!(recording.frontier_size(number), frontier.len(), "{solver:?} {number}");
            let listed = recording.frontier(recording.expansions(number), usize::MAX / 2).unwrap();
            assert_eq!(listed.into_iter().collect::<HashSet<_>>(), frontier);
            for cell in maze.size().cells() {
                let state = recording.cell(maze, cell, number);
                let waiting = frontier.contains(&maze.size().index(cell));
                assert_eq!(state.is_some_and(CellState::in_frontier), waiting);
                let visit = state.and_then(|state| Some((state.expanded_at()?, state.distance())));
                assert_eq!(visit, expanded.get(&cell).copied());
            }
            let Some(step) = search.step(maze) else {
                assert_eq!(recording.last_step(), number);
                break;
            };
            assert_eq!(recording.current(number + 1), Some(step.cell()));
            assert_eq!(step.frontier(), search.walker.frontier().len());
            if step.kind() != StepKind::Walk {
                assert!(expanded.insert(step.cell(), (number + 1, step.distance())).is_none());
            }
        }
        assert_eq!(recording.outcome(), &search.finish(maze));
        assert_eq!(recording.outcome().peak_frontier(), peak);
        assert_eq!(recording.outcome().expanded(), expanded.len());
    });
}

#[test]
fn a_recorded_distance_is_the_parents_plus_the_way_between() {
    for_random_runs(250, |maze, solver| {
        let recording = solver.record(maze).unwrap();
        for step in (0..=recording.last_step()).step_by(3) {
            for cell in maze.size().cells() {
                let Some(state) = recording.cell(maze, cell, step) else { continue };
                let Some(parent) = state.parent() else {
                    assert_eq!(state.distance(), Cost::ZERO);
                    continue;
                };
                let before = recording.cell(maze, parent, step).unwrap();
                let direction = Direction::between(parent, cell).unwrap();
                let onward = |&at: &Cell| maze.size().beside(at, direction).filter(|_| at != cell);
                let mut way: Vec<Cell> = std::iter::successors(Some(parent), onward).collect();
                if recording.kind(before.expanded_at().unwrap()) == Some(StepKind::Backward) {
                    way.reverse();
                }
                let cost = cost_of_legal_path(maze, &way);
                let leg =
                    if solver.algorithm().0.measure == Measure::Moves { Cost::ONE } else { cost };
                assert_eq!(state.distance(), before.distance() + leg, "{solver:?}");
            }
        }
    });
}

fn serpentine(side: u32) -> Maze {
    let mut maze = Maze::new(Size::new(side, side, 1).unwrap());
    let rows = (1..side).step_by(2).map(|y| {
        let first = y * side + u32::from(y % 4 == 3);
        first..first + side - 1
    });
    maze.paint(rows, |tile| tile.with_ground(0));
    maze
}

#[test]
fn no_solver_overflows_the_stack_on_a_long_serpentine() {
    let maze = serpentine(1001);
    for &algorithm in Algorithm::all() {
        let recording = Solver::new(algorithm).record(&maze).unwrap();
        assert_eq!(recording.outcome().moves(), Some(501 * 1001 + 499), "{algorithm}");
    }
}

#[test]
fn depth_first_remembers_backing_out_of_a_very_long_dead_end() {
    let mut maze = Maze::new(Size::new(70_002, 1, 1).unwrap());
    maze.set_start(Cell::new(70_000, 0)).unwrap();
    let recording = Solver::new(Algorithm::DFS).record(&maze).unwrap();
    let on_path = |step| recording.cell(&maze, Cell::new(69_999, 0), step).unwrap().in_frontier();
    assert_eq!([on_path(2), on_path(70_001), on_path(70_002)], [true, true, false]);
}

#[test]
fn a_plain_recording_takes_fourteen_bytes_a_cell_at_most_beside_its_path() {
    let maze = Maze::new(Size::new(200, 200, 1).unwrap());
    for algorithm in [Algorithm::BFS, Algorithm::DFS, Algorithm::DFS_STACK, Algorithm::FLOOD] {
        let recording = Solver::new(algorithm).record(&maze).unwrap();
        recording.frontier(0, 1);
        let path = 4 * recording.outcome().path().len();
        assert!(recording.bytes() - path <= 14 * 200 * 200, "{algorithm}: {}", recording.bytes());
    }
}

#[test]
#[should_panic(expected = "the maze has changed")]
fn a_search_refuses_to_go_on_in_an_edited_maze() {
    let mut maze = Maze::new(Size::new(3, 1, 1).unwrap());
    let mut search = Solver::new(Algorithm::BFS).search(&maze).unwrap();
    maze.set_solid(Cell::new(1, 0), true).unwrap();
    search.step(&maze);
}
