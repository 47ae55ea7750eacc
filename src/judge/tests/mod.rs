//! The judge against a solver with a switch for every right variant and every bug.

mod answers;
mod bugs;
mod mazes;
mod right;
mod saved;
mod student;

use std::time::Duration;

use student::{Search, Student};

use super::*;
use crate::judge::printed::PrintedRun;
use crate::maze::{CornerCutting, Maze, Moves, Rules};
use crate::platform::Unwatched;
use crate::process::{Exit, ProgramResult};

fn rules(student: Student) -> Rules {
    Rules::new(if student.has_diagonals { Moves::Eight } else { Moves::Four }, CornerCutting::Never)
}

fn setup(student: Student) -> CheckSetup {
    let mut setup = CheckSetup::new(match student.search {
        Search::Bfs => ExpectedAlgorithm::Bfs,
        Search::Dfs | Search::RecursiveDfs => ExpectedAlgorithm::Dfs,
        Search::Dijkstra => ExpectedAlgorithm::Dijkstra,
        Search::AStar => ExpectedAlgorithm::Astar,
    });
    setup.input.has_costs = student.has_costs;
    setup
}

/// A checker of a program that is a function from its input to its output and exit.
fn checker_of_program(
    setup: CheckSetup,
    program: impl Fn(&str) -> (String, Exit) + Send + Sync + 'static,
) -> Checker {
    let run = move |request: &check::Request, _: &dyn crate::platform::Progress| {
        let (stdout, exit) = program(request.input);
        Ok(ProgramResult { exit, stdout, stderr: String::new(), time: Duration::ZERO })
    };
    Checker::with_runner(setup, std::sync::Arc::new(run))
}

fn checker(student: Student, setup: CheckSetup) -> Checker {
    checker_of_program(setup, move |input| student.run(input))
}

fn judge_output(
    maze: &Maze,
    expected: ExpectedAlgorithm,
    output: &str,
) -> Result<Report, CheckError> {
    Report::of_saved_run(maze.clone(), PrintedRun::of_output(output), &CheckSetup::new(expected))
}

fn saved(maze: &str, expected: ExpectedAlgorithm, text: &str) -> Report {
    let run = PrintedRun::of_saved(text, None).unwrap();
    Report::of_saved_run(maze.parse().unwrap(), run, &CheckSetup::new(expected)).unwrap()
}

fn check(student: Student, setup: CheckSetup, seed: u64, runs: usize) -> Report {
    let kind = MazeKind::new(&setup.input, rules(student), None).unwrap();
    checker(student, setup).check_seeded(&kind, seed, runs, &Unwatched).unwrap()
}

fn seeded_maze(student: Student, seed: u64) -> Maze {
    let kind = MazeKind::new(&setup(student).input, rules(student), None).unwrap();
    kind.maze(&kind.generate(seed, seed as usize))
}

/// How many rounds a property test runs.
fn rounds(default: u64) -> u64 {
    std::env::var("MAZESCOPE_ROUNDS").map_or(default, |rounds| rounds.parse().unwrap())
}
