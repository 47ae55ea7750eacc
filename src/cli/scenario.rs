//! `mazescope scenario`: every problem of a Moving AI scenario, against its published length.

use std::io::Write;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;

use serde::Serialize;

use super::input::{FILE_DETAILS, InputOptions, START_AND_GOAL, hide};
use super::report::{Number, print_note, progress_bar};
use super::solvers::{Choice, Choices, SolverOptions, warn};
use super::{Failure, Status};
use crate::format::Problem;
use crate::maze::{Cost, Maze};
use crate::process::{CORES, in_parallel};
use crate::scene::words::duration;
use crate::search::{Solver, Unsupported};
use crate::translation::{count, number};

/// How many wrong problems the text names.
const MAX_LISTED: usize = 10;

#[derive(clap::Args)]
#[command(mut_args(hide(START_AND_GOAL)), mut_args(hide(FILE_DETAILS)))]
#[command(mut_arg("file", |file| file.help("The scenario, with its map beside it").long_help(None)))]
pub(super) struct Arguments {
    /// The solver
    #[arg(long, short, value_name = "NAME", default_value = "astar", value_parser = Choices::OF_PATHS)]
    algorithm: Choice,
    /// How many problems to solve at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    threads: Option<u8>,
    #[command(flatten)]
    settings: SolverOptions,
    #[command(flatten)]
    input: InputOptions,
}

#[derive(Serialize)]
struct Fields {
    algorithm: &'static str,
    matched: usize,
    skipped: usize,
    wrong: usize,
    expanded: usize,
    seconds: f64,
    mismatches: Vec<Mismatch>,
}

#[derive(Serialize)]
struct Mismatch {
    line: usize,
    published: f64,
    cost: Option<Number>,
}

struct Solved<'a> {
    problem: &'a Problem,
    cost: Option<Cost>,
    expanded: usize,
}

pub(super) fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<Status, Failure> {
    let Arguments { input, threads, .. } = arguments;
    let mut loaded = input.read()?;
    // The assumptions are about the start and the goal, which every problem replaces.
    loaded.assumptions.clear();
    let (maze, solver) = (loaded.maze(), arguments.settings.only(&arguments.algorithm)?);
    if loaded.problems.is_empty() {
        let cause = "it is a maze, not a scenario; a .scen file begins with \"version 1\"";
        return Err(input.with_file_name(cause).into());
    }
    warn(&[solver], maze);
    let threads = threads.map_or_else(|| *CORES, usize::from);
    // Each thread has a maze of its own.
    input.check_memory(maze, threads * (solver.search_bytes(maze) + 3))?;
    let began = Instant::now();
    let answers = solve_all(solver, maze, &loaded.problems, threads)
        .map_err(|declined| input.with_file_name(declined))?;
    let mut mismatches = Vec::new();
    for Solved { problem, cost, .. } in &answers {
        if !problem.agrees_with(*cost) {
            let (line, published) = (problem.line, problem.length);
            mismatches.push(Mismatch { line, published, cost: cost.map(Number) });
        }
    }
    let fields = Fields {
        algorithm: solver.algorithm().name(),
        matched: answers.len() - mismatches.len(),
        skipped: loaded.problems.len() - answers.len(),
        wrong: mismatches.len(),
        expanded: answers.iter().map(|answer| answer.expanded).sum(),
        seconds: began.elapsed().as_secs_f64(),
        mismatches,
    };
    if let Some(first) = loaded.problems.iter().find(|problem| !problem.fits(maze)) {
        let skipped = count!(
            fields.skipped,
            "Skipped {n} problem with the start or the goal on a wall, on line {line}.",
            "Skipped {n} problems with the start or the goal on a wall, from line {line}.",
            line = first.line,
        );
        print_note(format_args!("{skipped} Check that the map is the right one."));
    }
    if answers.is_empty() {
        return Err(input.with_file_name("no problem fits the map, so nothing was checked").into());
    }
    input.print_result(&loaded, out, &fields, |out| {
        for Mismatch { line, published, cost } in fields.mismatches.iter().take(MAX_LISTED) {
            let ours = cost.as_ref().map_or("no path".to_owned(), |cost| format!("{:.4}", cost.0));
            writeln!(out, "Line {line}: published {published}, found {ours}.")?;
        }
        let [matched, skipped, wrong] = [fields.matched, fields.skipped, fields.wrong].map(number);
        writeln!(out, "{}: {matched} matched, {skipped} skipped, {wrong} wrong.", solver.title())?;
        writeln!(
            out,
            "Cells expanded: {}. Time: {}.",
            number(fields.expanded),
            duration(fields.seconds)
        )
    })?;
    Ok(Status::found(fields.wrong == 0))
}

/// The answers to the problems that fit the maze, in the file's order.
fn solve_all<'a>(
    solver: Solver,
    maze: &Maze,
    problems: &'a [Problem],
    threads: usize,
) -> Result<Vec<Solved<'a>>, Unsupported> {
    let (next, bar) = (AtomicUsize::new(0), progress_bar(problems.len()));
    let work = || {
        let (mut maze, mut answers) = (maze.clone(), Vec::new());
        let mut search = solver.search(&maze)?;
        search.expect_restarts(problems.len() / threads);
        while let Some(problem) = problems.get(next.fetch_add(1, Ordering::Relaxed)) {
            if problem.set_endpoints(&mut maze).is_ok() {
                search.restart(&maze)?;
                let outcome = search.finish(&maze);
                let (cost, expanded) = (outcome.cost(), outcome.expanded());
                answers.push(Solved { problem, cost, expanded });
            }
            bar.inc(1);
        }
        Ok(answers)
    };
    let shares: Result<Vec<Vec<Solved>>, Unsupported> =
        in_parallel(threads.min(problems.len()), work).into_iter().collect();
    let mut answers: Vec<Solved> = shares?.into_iter().flatten().collect();
    answers.sort_by_key(|answer| answer.problem.line);
    Ok(answers)
}
