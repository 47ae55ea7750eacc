//! Recorded solvers against the peer, and breadth-first search against the bare loop.

use std::hint::black_box;

use mazescope::{Algorithm, CornerCutting, Maze, Moves, Rules, Solver};

use crate::peer::{Grid, RIVALS};
use crate::timing::time_in_turn;
use crate::workloads;

pub fn report(sides: &[u32]) {
    let mut limits = Vec::new();
    println!("\n| Maze | Solver | Expanded | Recording, ms | Peer, ms | Faster by |");
    println!("|---|---|--:|--:|--:|--:|");
    for &side in sides {
        for (name, mut maze) in workloads::all(side) {
            let (label, grid) = (format!("{side}² {name}"), Grid::new(&maze));
            for (algorithm, rival) in RIVALS {
                against_the_peer(&label, &maze, algorithm, || rival(&grid));
            }
            limits.push(against_the_limit(&label, &maze, &grid));
            maze.set_rules(Rules::new(Moves::Eight, CornerCutting::Never));
            let rival = || grid.octile_astar(grid.start, grid.goal).map(|(moves, _)| moves);
            against_the_peer(&format!("{label}, 8 moves"), &maze, Algorithm::ASTAR, rival);
        }
    }
    println!("\n| Maze | Bare loop, ms | BFS iterating | BFS recording |\n|---|--:|--:|--:|");
    println!("{}", limits.join("\n"));
}

fn against_the_peer(
    label: &str,
    maze: &Maze,
    algorithm: Algorithm,
    rival: impl Fn() -> Option<usize>,
) {
    let solver = Solver::new(algorithm);
    let recording = solver.record(maze).expect("the solver suits the maze");
    let outcome = recording.outcome();
    if algorithm == Algorithm::DFS_STACK {
        // The peer marks a cell when it pops it, and so takes another route.
        assert_eq!(outcome.found(), rival().is_some());
    } else {
        assert_eq!(outcome.moves(), rival(), "{algorithm} on {label}");
    }
    let expanded = outcome.expanded();
    drop(recording);
    let [ours, theirs] = time_in_turn([&mut || drop(black_box(solver.record(maze))), &mut || {
        black_box(rival());
    }]);
    println!(
        "| {label} | `{algorithm}` | {expanded} | {:.2} | {:.2} | {:.1}× |",
        ours * 1e3,
        theirs * 1e3,
        theirs / ours,
    );
}

fn against_the_limit(label: &str, maze: &Maze, grid: &Grid) -> String {
    let solver = Solver::new(Algorithm::BFS);
    let search = || solver.search(maze).expect("BFS suits every maze");
    assert_eq!(search().finish(maze).moves(), grid.bare_loop());
    let [bare, iterating, recording] = time_in_turn([
        &mut || {
            black_box(grid.bare_loop());
        },
        &mut || {
            black_box(search().steps(maze).last());
        },
        &mut || drop(black_box(solver.record(maze))),
    ]);
    format!("| {label} | {:.2} | {:.2}× | {:.2}× |", bare * 1e3, iterating / bare, recording / bare)
}
