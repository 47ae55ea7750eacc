//! The commands. Each turns its arguments into calls, and the results into text or JSON.

mod advice;
mod all_paths;
mod allocator;
mod bench;
mod check;
mod compare;
mod convert;
mod explore;
mod flood;
mod folders;
mod generate;
mod input;
mod label;
mod language;
mod mouse;
mod paths;
mod regions;
mod render;
mod report;
mod route;
mod scenario;
mod solve;
mod solvers;
mod table;
mod worksheets;

use std::error::Error;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

pub use allocator::Allocator;
use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;
use language::Translated;

use crate::format::is_link;
use crate::maze::Maze;
use crate::mode::UserSolver;
use crate::translation::Locale;

const EXAMPLES: &str = "\
Examples:
  mazescope                                  open the window
  mazescope maze.txt                         open a file in the window
  mazescope solve maze.txt --algorithm flood
  mazescope compare arena.map --start 3,4 --goal 40,41 --json
  mazescope render maze.txt --step 50 -o slide.png
  mazescope check --algorithm bfs -- bfs.py  judge your own solver

Exit codes: 0 done, 1 no path, a wrong length, a failed check or a missed goal, 2 bad input or usage.";

/// Draw or load a maze, and step pathfinding algorithms through it side by side
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
struct Cli {
    /// A maze, or a link to one, to open in the window
    file: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Parser)]
#[command(name = "mazescope")]
struct CommandOnly {
    #[command(subcommand)]
    command: Command,
}

/// The examples at the end of a command's help.
macro_rules! examples {
    ($($line:literal),*) => { concat!("Examples:" $(, "\n  mazescope ", $line)*) };
}

// Deferred, the flags of a command are built only if it is run. Building all of them takes 2 ms.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Run one search, and print its result
    #[command(after_help = examples![
        "solve maze.txt",
        "solve maze.txt --algorithm astar --moves 8 --start 0,0 --goal 4,2 --json",
        "solve maze.txt --trace steps.csv"
    ])]
    Solve(solve::Arguments),
    /// Run several searches, and print a table
    #[command(after_help = examples![
        "compare maze.txt",
        "compare maze.txt --algorithm astar,astar:weight=2,dfs:order=right+down"
    ])]
    Compare(compare::Arguments),
    /// Print the distance to the goal from every cell, and repair it as walls are toggled
    #[command(after_help = examples!["flood maze.txt", "flood maze.txt --toggle 2,1 --json", "flood maze.txt -o flow.csv"])]
    Flood(flood::Arguments),
    /// Count the shortest paths or all paths, and find the cells that would block every path
    #[command(after_help = examples!["paths maze.txt", "paths maze.txt --list 5", "paths maze.txt --blocking", "paths maze.txt --all --list 3"])]
    Paths(paths::Arguments),
    /// Count the connected regions, such as the islands of a matrix, and give their sizes
    #[command(after_help = examples![
        "regions maze.txt",
        "regions maze.txt --of walls --neighbours 8 --json",
        "regions maze.txt --of equal --at 0,0 --algorithm scanline"
    ])]
    Regions(regions::Arguments),
    /// Run a robot that finds the walls as it meets them
    #[command(after_help = examples!["explore maze.txt", "explore maze.txt --planner dstar-lite --json", "explore mazes"])]
    Explore(explore::Arguments),
    /// Run your own micromouse, written for the mms simulator, on many mazes
    ///
    /// It starts at the bottom left facing north. The goal is the centre, as in mms.
    #[command(after_help = examples![
        "mouse maze.txt -- python3 Main.py",
        "mouse mazes --move-limit 2000 --timeout 10 --csv -- ./mouse"
    ])]
    Mouse(Translated<mouse::Arguments>),
    /// Find the fastest run of a micromouse that accelerates, beside the shortest path
    #[command(after_help = examples![
        "route maze.txt",
        "route maze.txt --acceleration 10 --top-speed 4 --turn-speed 0.8 --diagonals --json"
    ])]
    Route(route::Arguments),
    /// Judge your own solver: find its first wrong step, and the smallest maze that breaks it
    ///
    /// A program in Python, C, C++ or Java needs no change. It may have its maze written in it, be a
    /// function, or read its input as a sample shows. In another language, its steps are judged if it
    /// prints @, the row and the column wherever it takes a cell from its frontier.
    #[command(after_help = examples![
        "check --algorithm bfs -- homework.py",
        "check --algorithm dfs --sample example.in -- maze.c",
        "check --algorithm astar --costs --seed 7 -o smallest.txt -- java -jar solver.jar",
        "check maze.txt --algorithm dfs --run steps.txt",
        "check --algorithm bfs --each class -o marks.csv --feedback pages"
    ])]
    Check(Box<Translated<check::Arguments>>),
    /// Run a Moving AI scenario against its published lengths
    #[command(after_help = examples![
        "scenario arena.map.scen",
        "scenario arena.map.scen --algorithm jps --threads 1"
    ])]
    Scenario(scenario::Arguments),
    /// Measure solvers over many random pairs of a start and a goal
    #[command(after_help = examples![
        "bench maze.txt --pairs 200",
        "bench maze.txt --pairs 1000 --seed 7 --algorithm astar,astar:weight=2 --json"
    ])]
    Bench(bench::Arguments),
    /// Make a new maze
    #[command(after_help = examples![
        "generate --size 41x21 -o -",
        "generate --size 16x16 --algorithm prim --thin-walls --loops 20 --seed 7 -o new.maze.json"
    ])]
    Generate(generate::Arguments),
    /// Save a maze in another format
    #[command(after_help = examples![
        "convert maze.txt -o maze.maze.json",
        "convert maze.txt --format python -o -"
    ])]
    Convert(convert::Arguments),
    /// Draw searches, the field or the robot as a picture or an animation
    #[command(after_help = examples![
        "render maze.txt --algorithm bfs,dfs --step 7 --theme light -o step.svg",
        "render maze.txt --slide --algorithm astar --step 4 --label f --parts title,pseudocode -o slide.png",
        "render maze.txt --toggle 2,1 --seconds 2 -o repair.gif",
        "render maze.txt --algorithm bfs --worksheet -o homework.png"
    ])]
    Render(Translated<render::Arguments>),
    /// Make a numbered class set of worksheets in which no two answers are alike, with its key
    #[command(after_help = examples![
        "worksheets --count 30 --size 8x6 --algorithm bfs -o class.html",
        "worksheets --count 12 --size 7x7 --algorithm astar --ties oldest --label order --seed 5 -o quiz.html"
    ])]
    Worksheets(Translated<worksheets::Arguments>),
    /// Print a script that completes these commands in a shell
    #[command(after_help = examples![
        "completions bash > ~/.local/share/bash-completion/completions/mazescope",
        "completions fish > ~/.config/fish/completions/mazescope.fish"
    ])]
    Completions {
        /// The shell
        shell: Shell,
    },
}

/// The result of a command that had no error.
#[derive(Clone, Copy)]
enum Status {
    Done = 0,
    /// There is no path, it is not the published one, a check failed, or a mouse missed the goal.
    Failed = 1,
}

impl Status {
    fn found(found: bool) -> Self {
        if found { Self::Done } else { Self::Failed }
    }
}

pub(crate) type Failure = Box<dyn Error>;

/// What the window opens with.
pub(crate) enum Launch {
    /// `None` for what was open last time.
    File(Option<PathBuf>),
    /// The text of a link.
    Link(String),
    /// A user's code in a pane, paused at a step or else at the end.
    Run { maze: Box<Maze>, code: Box<UserSolver>, step: Option<usize> },
}

impl Launch {
    fn of(file: Option<PathBuf>) -> Self {
        match file.as_deref().and_then(Path::to_str) {
            Some(text) if is_link(text) => Self::Link(text.to_owned()),
            _ => Self::File(file),
        }
    }
}

/// With no language, the window takes the system's.
type OpenWindow = fn(Launch, Option<Locale>) -> Result<(), Failure>;

/// Runs the command on the command line, or calls `window` if there is none.
pub(crate) fn run(window: OpenWindow) -> ExitCode {
    let cli = parse();
    let result = match cli.command {
        Some(command) => execute(command, window),
        None => window(Launch::of(cli.file), None).map(|()| Status::Done),
    };
    match result {
        Ok(status) => ExitCode::from(status as u8),
        // A closed pipe, as with `| head`, means that the reader has all it wants.
        Err(error) if is_closed_pipe(&*error) => ExitCode::SUCCESS,
        Err(error) => {
            report::print_note(format_args!("mazescope: {error}"));
            ExitCode::from(2)
        }
    }
}

fn is_closed_pipe(error: &(dyn Error + 'static)) -> bool {
    match error.downcast_ref::<io::Error>() {
        Some(error) => error.kind() == io::ErrorKind::BrokenPipe,
        None => error.source().is_some_and(is_closed_pipe),
    }
}

/// A first word that is neither a command nor a file is probably a mistyped command, so it goes
/// to a parser with no `file` argument, which suggests the nearest command.
fn parse() -> Cli {
    let words: Vec<_> = std::env::args_os().skip(1).collect();
    if let [first, _, ..] = words.as_slice()
        && !Path::new(first).exists()
        && !first.as_encoded_bytes().starts_with(b"-")
    {
        return Cli { file: None, command: Some(CommandOnly::parse().command) };
    }
    Cli::parse()
}

fn execute(command: Command, window: OpenWindow) -> Result<Status, Failure> {
    let out = &mut BufWriter::new(io::stdout().lock());
    let status = match command {
        Command::Solve(arguments) => solve::run(&arguments, out),
        Command::Compare(arguments) => compare::run(&arguments, out),
        Command::Flood(arguments) => flood::run(&arguments, out),
        Command::Paths(arguments) => paths::run(&arguments, out),
        Command::Regions(arguments) => regions::run(&arguments, out),
        Command::Scenario(arguments) => scenario::run(&arguments, out),
        Command::Bench(arguments) => bench::run(&arguments, out),
        Command::Explore(arguments) => explore::run(&arguments, out),
        Command::Mouse(arguments) => mouse::run(arguments.begin(), out),
        Command::Route(arguments) => route::run(&arguments, out),
        Command::Check(arguments) => {
            check::run(arguments.begin(), out, |launch| window(launch, arguments.language()))
        }
        Command::Generate(arguments) => generate::run(&arguments, out),
        Command::Convert(arguments) => convert::run(&arguments, out),
        Command::Render(arguments) => render::run(arguments.begin(), out),
        Command::Worksheets(arguments) => worksheets::run(arguments.begin(), out),
        Command::Completions { shell } => completions(shell, out),
    }?;
    out.flush()?;
    Ok(status)
}

fn completions(shell: Shell, out: &mut dyn Write) -> Result<Status, Failure> {
    // The generator panics on a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "mazescope", &mut script);
    out.write_all(&script)?;
    Ok(Status::Done)
}
