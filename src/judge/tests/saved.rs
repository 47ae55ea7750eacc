//! Each verdict on a run written by hand, and our own solvers' runs on every kind of maze.

use std::fmt::Write;

use super::*;
use crate::format::PrintedRun;
use crate::maze::testing::{random_maze, seeded};
use crate::maze::{Cell, Direction, Maze};
use crate::search::{Algorithm, Solver};

/// `run` lists steps as row and column with semicolons between, and then an answer after a bar.
fn judge(maze: Maze, expected: ExpectedAlgorithm, run: &str) -> Option<Fault> {
    let (steps, answer) = run.split_once('|').unwrap_or((run, ""));
    let text = format!("@ {}\n{answer}", steps.replace(';', "\n@"));
    let mut setup = CheckSetup::new(expected);
    setup.overrides = Overrides {
        cell_order: Some(crate::format::CellOrder::RowFirst),
        base: Some(0),
        count: Some(LengthUnit::Moves),
    };
    Report::of_saved_run(maze, PrintedRun::of_output(&text, None), &setup).unwrap().fault
}

#[test]
fn each_verdict_names_its_step() {
    use ExpectedAlgorithm::{Any, Astar, Bfs, Dfs, Dijkstra};
    let (open, walled) = ("S...\n....\n...G", "S#G\n.#.");
    for (maze, expected, run, verdict, step) in [
        (walled, Bfs, "0 0; 0 1; 1 0; 0 2", "wall", Some(2)),
        (walled, Dfs, "0 0; -1 0; -1 1; -1 2", "outside", Some(2)),
        (open, Bfs, "0 0; 0 1; 2 2", "jump", Some(3)),
        (open, Bfs, "0 0; 0 1; 0 2", "order", Some(3)),
        (open, Dfs, "0 0; 0 1; 1 0", "order", Some(3)),
        ("S9.\n...\n..G", Astar, "0 0; 0 1", "order", Some(2)),
        (open, Bfs, "0 0 0; 0 1 1; 1 0 2", "distance", Some(3)),
        (open, Bfs, "0 0; 0 1; 1 0", "gave-up", Some(3)),
        ("S9G\n...", Dijkstra, "0 0; 0 1", "order", Some(2)),
        ("S.G", Bfs, "0 0; 0 1; 0 2|-1", "missed-path", None),
        (walled, Bfs, "0 0; 1 0|2", "false-path", None),
        (open, Any, "|(0, 0) (0, 1) (2, 3)", "broken-path", None),
        (open, Any, "|RRRD", "broken-path", None),
        (open, Any, "|RRRDLDR", "not-shortest", None),
        (open, Any, "|7", "not-shortest", None),
        (open, Any, "|4\nRRRDD", "wrong-length", None),
    ] {
        let fault = judge(maze.parse().unwrap(), expected, run).expect(run);
        assert_eq!((fault.cause.verdict(), fault.step), (verdict, step), "{run}");
    }
}

#[test]
fn the_cells_that_would_have_been_right_are_listed() {
    let fault =
        judge("...\n.S.\n..G".parse().unwrap(), ExpectedAlgorithm::Bfs, "1 1; 0 1; 0 0").unwrap();
    assert_eq!(fault.position, Some(Position { x: 0, y: 0 }));
    assert_eq!(fault.right_cells, [Cell::new(0, 1), Cell::new(2, 1), Cell::new(1, 2)]);
}

#[test]
fn a_probe_is_harmless_but_a_thin_wall_is_not_crossed() {
    let probing = "0 0; -1 0; 0 1; 1 0; 1 1; 2 0; 0 0|No path";
    assert_eq!(judge("S#G\n.#.".parse().unwrap(), ExpectedAlgorithm::Dfs, probing), None);
    let mut maze: Maze = "S.\n.G".parse().unwrap();
    maze.set_thin_wall(Cell::new(0, 0), Direction::Right, true).unwrap();
    assert_eq!(judge(maze, ExpectedAlgorithm::Bfs, "0 0; 0 1").unwrap().cause, Cause::ThinWall);
}

#[test]
fn stopping_at_a_goal_that_is_not_the_nearest_is_early() {
    let mut maze: Maze = "...S.".parse().unwrap();
    maze.set_goals([Cell::new(1, 0), Cell::new(4, 0)]).unwrap();
    assert_eq!(
        judge(maze, ExpectedAlgorithm::Bfs, "0 3; 0 2; 0 1").unwrap().cause.verdict(),
        "early-stop"
    );
}

#[test]
fn our_own_solvers_pass_with_thin_walls_terrain_and_several_goals() {
    for seed in 0..rounds(600) {
        let maze = random_maze(&mut seeded(seed));
        for (algorithm, expected) in [
            (Algorithm::BFS, ExpectedAlgorithm::Bfs),
            (Algorithm::DFS, ExpectedAlgorithm::Dfs),
            (Algorithm::DFS_STACK, ExpectedAlgorithm::Dfs),
            (Algorithm::DIJKSTRA, ExpectedAlgorithm::Dijkstra),
            (Algorithm::FLOOD, ExpectedAlgorithm::Dijkstra),
            (Algorithm::ASTAR, ExpectedAlgorithm::Astar),
        ] {
            let (mut search, mut text) =
                (Solver::new(algorithm).search(&maze).unwrap(), String::new());
            for step in search.steps(&maze) {
                writeln!(text, "@ {} {} {:.4}", step.cell().y, step.cell().x, step.distance())
                    .unwrap();
            }
            for cell in search.finish(&maze).path() {
                writeln!(text, "{} {}", cell.y, cell.x).unwrap();
            }
            match Report::of_saved_run(
                maze.clone(),
                PrintedRun::of_output(&text, None),
                &CheckSetup::new(expected),
            ) {
                Ok(report) => assert_eq!(report.fault, None, "seed {seed}, {algorithm}"),
                Err(error) => {
                    assert!(maze.size().floors() > 1 && error.to_string().contains("floors"))
                }
            }
        }
    }
}
