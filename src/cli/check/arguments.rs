//! The arguments of `mazescope check`.

use std::ffi::OsString;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::ArgGroup;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::cli::input::{FILE_DETAILS, ReadingOptions, hide, seconds, show_puzzles};
use crate::cli::regions::regions_of;
use crate::code::decode;
use crate::format::Letters;
use crate::judge::printed::CellOrder;
use crate::judge::{
    Assignment, CheckSetup, Checker, ExpectedAlgorithm, InputFormat, InputSymbols, LengthUnit,
    MazeKind, Overrides, Promise,
};
use crate::maze::{Aim, Moves, PuzzleRules, Rules, Size};
use crate::search::{Heuristic, Question, RegionOptions, RegionsOf};
use crate::translation::tr;

const GIVEN: &str = "What the program is given";
const PRINTED: &str = "What it prints (detected unless given)";

#[derive(clap::Args)]
#[command(mut_args(hide(FILE_DETAILS)), mut_args(show_puzzles))]
#[command(group = ArgGroup::new("code").args(["program", "run", "each"]).required(true))]
#[expect(clippy::struct_excessive_bools, reason = "they are the flags of a command")]
pub(in crate::cli) struct Arguments {
    /// Mazes, or folders of them, read with the same options as in `solve` [default: seeded mazes, of which a failing one is shrunk]
    #[arg(value_name = "MAZE|FOLDER")]
    pub(super) mazes: Vec<PathBuf>,
    /// The program with its arguments, or a .py, .js, .java, .c, .cpp or .rs file. {file} stands for a file that holds the input.
    #[arg(last = true, value_name = "PROGRAM")]
    pub(super) program: Vec<OsString>,
    /// What the program should be [default: any]
    #[arg(long, short, value_name = "NAME", ignore_case = true)]
    algorithm: Option<ExpectedAlgorithm>,
    /// What it should find: a path, or the number of paths or of regions
    #[arg(
        long,
        default_value = "shortest",
        ignore_case = true,
        conflicts_with = "run",
        hide_possible_values = true,
        value_name = "shortest|paths|regions"
    )]
    find: Question,
    /// With --find regions, the cells that regions are made of [default: floor]
    #[arg(long, value_name = "floor|walls|equal", value_parser = regions_of)]
    of: Option<RegionsOf>,
    /// With --find regions, which cells touch [default: as --moves]
    #[arg(long, value_name = "4|8")]
    neighbours: Option<Moves>,
    /// A right program for any problem on a grid. Both must print the same.
    #[arg(long, value_name = "RIGHT", conflicts_with_all = ["find", "run", "mazes"])]
    pub(super) against: Option<PathBuf>,
    /// A*'s heuristic, to judge its order exactly
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = heuristics())]
    heuristic: Option<Heuristic>,
    /// Judge a saved run: printed steps, a list of cells, our CSV or a Posthoc trace; - for standard input
    #[arg(long, value_name = "FILE", requires = "mazes")]
    pub(super) run: Option<PathBuf>,
    /// Check each of a class's source files. They run with your permissions.
    #[arg(long, value_name = "FILE", num_args = 1..)]
    pub(super) each: Vec<PathBuf>,
    /// How many seeded mazes
    #[arg(long, value_name = "N", default_value_t = Checker::DEFAULT_RUNS as u32, value_parser = clap::value_parser!(u32).range(1..))]
    pub(super) runs: u32,
    /// The same seed gives the same mazes
    #[arg(long, value_name = "N", default_value_t = Checker::DEFAULT_SEED)]
    pub(super) seed: u64,
    /// How long one run may take
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    timeout: Duration,
    /// Save the failing maze; with --each, the table as CSV
    #[arg(long, short, value_name = "FILE")]
    pub(super) output: Option<PathBuf>,
    /// With --each, write a page of feedback for each file into this folder
    #[arg(long, value_name = "FOLDER", conflicts_with_all = ["program", "run"])]
    pub(super) feedback: Option<PathBuf>,
    /// Then play the run in the window
    #[arg(long, conflicts_with_all = ["each", "against", "find"])]
    pub(super) window: bool,
    /// Print JSON
    #[arg(long)]
    pub(super) json: bool,
    /// With --each, print CSV
    #[arg(long, conflicts_with_all = ["json", "program", "run"])]
    pub(super) csv: bool,

    /// The example input of its problem. Other mazes are then written in the same way.
    #[arg(long, value_name = "FILE", conflicts_with_all = ["input", "run"], help_heading = GIVEN)]
    pub(super) sample: Option<PathBuf>,
    /// plain, cses, atcoder or matrix; or a template, or a file of one, with {h} {w} {grid} {sr} {sc} {gr} {gc} ({sr1} and so on count from 1) [default: detected]
    #[arg(long, value_name = "FORMAT", value_parser = input_format, help_heading = GIVEN)]
    input: Option<InputFormat>,
    /// The symbols of a wall and a floor, and perhaps the start and the goal, such as '#.SG'
    #[arg(long, allow_hyphen_values = true, help_heading = GIVEN)]
    symbols: Option<InputSymbols>,
    /// Write terrain as digits from 2 to 9 [default: for dijkstra and astar, if the program reads them]
    #[arg(long, help_heading = GIVEN)]
    costs: bool,
    /// Never write terrain
    #[arg(long, conflicts_with = "costs", help_heading = GIVEN)]
    no_costs: bool,
    /// What the program may assume of every maze
    #[arg(long, value_name = "A,B,…", value_delimiter = ',', ignore_case = true, help_heading = GIVEN)]
    promise: Vec<Promise>,
    /// The size of every seeded maze
    #[arg(long, value_name = "WxH", help_heading = GIVEN)]
    pub(super) size: Option<Size>,
    /// Pass the input as a file of this name, in a new folder where the program then runs
    #[arg(long, value_name = "NAME", value_parser = InputFormat::file_name, help_heading = GIVEN)]
    input_file: Option<String>,

    /// The order of a cell's two numbers
    #[arg(long, value_name = "ORDER", ignore_case = true, help_heading = PRINTED)]
    cells: Option<CellOrder>,
    /// What rows and columns count from
    #[arg(long, value_name = "0|1", value_parser = clap::value_parser!(i32).range(0..=1), help_heading = PRINTED)]
    base: Option<i32>,
    /// What a length counts
    #[arg(long, value_name = "WHAT", ignore_case = true, help_heading = PRINTED)]
    count: Option<LengthUnit>,
    /// What it prints when there is no path, if not -1, NO, None or No path
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help_heading = PRINTED)]
    no_path: Option<String>,

    #[command(flatten)]
    pub(super) reading: ReadingOptions,
}

fn heuristics() -> impl TypedValueParser<Value = Heuristic> {
    let formulas = Heuristic::ALL
        .into_iter()
        .filter(|&one| !matches!(one, Heuristic::Inconsistent | Heuristic::Landmarks));
    PossibleValuesParser::new(formulas.map(Heuristic::name))
        .try_map(|name| name.parse::<Heuristic>())
}

fn input_format(text: &str) -> Result<InputFormat, String> {
    match text.parse() {
        Err(_) if Path::new(text).is_file() => {
            let bytes = std::fs::read(text).map_err(|error| error.to_string())?;
            encoding_rs::UTF_8.decode(&bytes).0.parse()
        }
        parsed => parsed,
    }
}

/// One byte past its limit is read, so that the judge refuses it.
fn read_sample(path: &Path) -> Result<String, String> {
    let mut bytes = Vec::new();
    let file =
        std::fs::File::open(path).and_then(|file| file.take((1 << 16) + 1).read_to_end(&mut bytes));
    file.map_err(|error| tr!("{file}: {error}", file = path.display(), error))?;
    Ok(decode(&bytes).0)
}

impl Arguments {
    pub(super) fn setup(&self) -> Result<CheckSetup, String> {
        if self.heuristic.is_some() && self.algorithm != Some(ExpectedAlgorithm::Astar) {
            return Err(tr("--heuristic is only for --algorithm astar").to_owned());
        }
        let mut input = self.input.clone().unwrap_or_default();
        if let Some(symbols) = self.symbols.clone() {
            input.set_symbols(symbols);
        }
        input.promises.extend(&self.promise);
        input.has_costs = self.costs;
        input.file.clone_from(&self.input_file);
        let mut setup = CheckSetup {
            expected: self.algorithm.unwrap_or(ExpectedAlgorithm::Any),
            is_algorithm_stated: self.algorithm.is_some(),
            heuristic: self.heuristic,
            assignment: self.assignment()?,
            counts_moves: false,
            rules_out_costs: self.no_costs,
            input,
            detects_input: self.input.is_none(),
            sample: self.sample.as_deref().map(read_sample).transpose()?,
            symbols: self.symbols.clone(),
            overrides: Overrides { cell_order: self.cells, base: self.base, count: self.count },
            no_path: self.no_path.clone(),
            timeout: self.timeout,
        };
        if self.mazes.is_empty() {
            self.shape_seeded_mazes(&mut setup)?;
        }
        Ok(setup)
    }

    fn assignment(&self) -> Result<Assignment, &'static str> {
        let (rules, letters) = self.reading.puzzle();
        let default_letters =
            if rules.aim == Aim::EveryKey { Letters::Keys } else { Letters::None };
        let letters = letters.unwrap_or(default_letters);
        let is_puzzle = rules != PuzzleRules::default() || letters != Letters::None;
        if self.find != Question::Regions && (self.of.is_some() || self.neighbours.is_some()) {
            return Err(tr("--of and --neighbours are only for --find regions"));
        }
        if is_puzzle
            && (self.find != Question::ShortestPath || self.against.is_some() || self.run.is_some())
        {
            return Err(tr("the rules of a puzzle cannot be used with --find, --against or --run"));
        }
        Ok(match self.find {
            _ if self.against.is_some() => Assignment::SameOutput,
            Question::ShortestPath if is_puzzle => Assignment::Puzzle(rules, letters),
            Question::ShortestPath => Assignment::Path,
            Question::EveryPath => Assignment::PathCount,
            Question::Regions => {
                let neighbours = self.neighbours.or(self.reading.moves()).unwrap_or_default();
                Assignment::RegionCount(
                    RegionOptions::new(self.of.unwrap_or_default()).neighbours(neighbours),
                )
            }
        })
    }

    pub(super) fn rules(&self) -> Rules {
        Rules::new(
            self.reading.moves().unwrap_or_default(),
            self.reading.corner_cutting.unwrap_or_default(),
        )
    }

    fn shape_seeded_mazes(&self, setup: &mut CheckSetup) -> Result<(), &'static str> {
        let reading = &self.reading;
        if reading.needs_a_file_besides_a_puzzle() {
            return Err(tr(
                "seeded mazes are not read from a file; of the reading options, they take only --start, --goal, --moves, --corner-cutting and the rules of puzzles",
            ));
        }
        if reading.goal.len() > 1 {
            return Err(tr("a program's input has one goal"));
        }
        if reading.sets_start_or_goal() && self.promise.contains(&Promise::Corners) {
            return Err(tr(
                "--promise corners fixes the start and the goal, so they cannot be given too",
            ));
        }
        setup.input.shape.size = self.size;
        setup.input.shape.endpoints = [reading.start, reading.goal.first().copied()];
        MazeKind::of(setup, self.rules()).map(drop)
    }
}
