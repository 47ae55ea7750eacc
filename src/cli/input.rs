//! The arguments of every command that reads a maze.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use same_file::Handle;
use serde::Serialize;

use super::report::{Summary, print_note, write_json};
use super::{advice, allocator};
use crate::format::{
    Format, Letters, Loaded, Purpose, ReadError, ReadOptions, holds_only_its_maze, load,
    read_stream,
};
use crate::judge::Assignment;
use crate::judge::printed::CellOrder;
use crate::maze::{
    Aim, Cell, CornerCutting, Maze, MazeError, MemoryShortage, Movement, Moves, Notation,
    PuzzleRules,
};
use crate::platform::regular_file;
use crate::search::RegionsOf;
use crate::translation::{Locale, Message, msg, tr};

const SYMBOLS: &str = "What the symbols stand for";
const PUZZLE: &str = "Puzzles";
const PICTURE: &str = "Reading a picture";

pub(super) const ONLY_FOR_SEARCHES: Message = msg(
    "it is a puzzle, and this knows only walls and costs: no keys, doors, portals, knights, ice, broken walls or visits to every goal; use solve or compare",
);

/// Groups of options for [`hide`].
pub(super) const START_AND_GOAL: &[&str] = &["start", "goal", "start_mark", "goal_mark", "cells"];
pub(super) const MOVEMENT: &[&str] = &["moves", "corner_cutting", "cost"];
pub(super) const FILE_DETAILS: &[&str] = &[
    "maze",
    "layer",
    "wall",
    "floor",
    "cost",
    "start_mark",
    "goal_mark",
    "threshold",
    "invert",
    "no_invert",
    "cell_size",
];

/// Leaves options out of the help of a command that has little use for them. It still accepts them.
pub(super) fn hide(options: &[&str]) -> impl Fn(clap::Arg) -> clap::Arg {
    |option| if options.contains(&option.get_id().as_str()) { option.hide(true) } else { option }
}

/// Adds the options of puzzles to the help of a command that takes puzzles.
pub(super) fn show_puzzles(option: clap::Arg) -> clap::Arg {
    match option.get_id().as_str() {
        "breaks" | "visit" | "letters" => option.hide(false),
        "moves" => option
            .value_name("4|8|knight|slide")
            .help("4; 8 with the diagonals; a knight's jumps; or slides, as on ice"),
        _ => option,
    }
}

#[derive(clap::Args)]
pub(super) struct InputOptions {
    /// The maze, in any known format; - for standard input
    pub file: PathBuf,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    /// The order of a cell's numbers in flags and text; JSON always has the column first [default: col,row, or row,col in Chinese]
    #[arg(long, value_name = "ORDER", ignore_case = true)]
    cells: Option<CellOrder>,
    #[command(flatten)]
    pub options: ReadingOptions,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Reading the maze (each replaces what the file says)")]
pub(super) struct ReadingOptions {
    /// Which maze or level of a file that holds several, from 1
    #[arg(long, value_name = "N")]
    maze: Option<NonZeroUsize>,
    /// In a game level, the layer that holds the walls
    #[arg(long, value_name = "NAME")]
    layer: Option<String>,
    /// The start: column,row or column,row,floor, from 0, unless --cells says otherwise
    #[arg(long, value_name = "CELL", allow_hyphen_values = true)]
    pub start: Option<Cell>,
    /// A goal; repeat for several
    #[arg(long, value_name = "CELL", allow_hyphen_values = true)]
    pub goal: Vec<Cell>,
    /// 4, or 8 with the diagonals
    #[arg(long, value_name = "4|8", value_parser = way_to_move)]
    moves: Option<(Movement, Moves)>,
    /// How many times the path may enter a wall, at cost 1
    #[arg(long, value_name = "K", hide = true, help_heading = PUZZLE)]
    breaks: Option<u8>,
    /// What the path must visit: any goal, all goals, or the keys
    #[arg(long, value_name = "any|all|keys", hide = true, help_heading = PUZZLE)]
    visit: Option<Aim>,
    /// What a grid's letters stand for [default: keys, if that is plain]
    #[arg(long, value_name = "WHAT", ignore_case = true, hide = true, help_heading = PUZZLE)]
    letters: Option<Letters>,
    /// When a diagonal may pass a corner
    #[arg(long, value_name = "never|one-side|always")]
    pub corner_cutting: Option<CornerCutting>,
    /// A symbol, tile, range (54-83) or colour ('#ffffff') that stands for a wall; repeat for several
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true, help_heading = SYMBOLS)]
    wall: Vec<String>,
    /// A symbol that stands for floor
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true, help_heading = SYMBOLS)]
    floor: Vec<String>,
    /// A symbol that stands for terrain of some cost, such as ~=5
    #[arg(long, value_name = "SYMBOL=COST", allow_hyphen_values = true, value_parser = symbol_and_cost, help_heading = SYMBOLS)]
    cost: Vec<(String, u8)>,
    /// A symbol that marks the start
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true, help_heading = SYMBOLS)]
    start_mark: Vec<String>,
    /// A symbol that marks a goal
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true, help_heading = SYMBOLS)]
    goal_mark: Vec<String>,
    /// The shade below which a pixel is a wall [default: found from the picture]
    #[arg(long, value_name = "0-255", help_heading = PICTURE)]
    threshold: Option<u8>,
    /// Take light as wall and dark as floor
    #[arg(long, help_heading = PICTURE)]
    invert: bool,
    /// Take dark as wall even if only light walls make a maze
    #[arg(long, conflicts_with = "invert", help_heading = PICTURE)]
    no_invert: bool,
    /// The pixels from one cell to the next [default: found from the picture]
    #[arg(long, value_name = "PIXELS", value_parser = pixels, help_heading = PICTURE)]
    cell_size: Option<f64>,
}

fn way_to_move(text: &str) -> Result<(Movement, Moves), &'static str> {
    match (text.parse(), text.parse()) {
        (Ok(movement), _) => Ok((movement, Moves::Four)),
        (_, Ok(moves)) => Ok((Movement::Walk, moves)),
        _ => Err("expected 4, 8, knight or slide"),
    }
}

fn symbol_and_cost(text: &str) -> Result<(String, u8), &'static str> {
    let pair = text.rsplit_once('=').and_then(|(symbol, cost)| {
        Some((symbol.to_owned(), cost.parse().ok().filter(|&cost| cost > 0)?))
    });
    pair.ok_or("expected a symbol, = and a cost from 1 to 255")
}

fn pixels(text: &str) -> Result<f64, &'static str> {
    let pixels = text.parse().ok().filter(|pixels| (1.0..1e6).contains(pixels));
    pixels.ok_or("expected a number of pixels from 1, such as 16 or 11.63")
}

pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, from 0.001 to 86400")
}

/// Whether a path stands for standard input or standard output.
pub(super) fn is_piped(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// For a command that knows only walls and costs.
fn read(path: &Path, options: &ReadOptions) -> Result<Loaded, ReadError> {
    let loaded = read_maze_or_puzzle(path, options)?;
    if loaded.maze().is_puzzle() {
        return Err(ReadError::new(ONLY_FOR_SEARCHES).in_file(path.display()));
    }
    Ok(loaded)
}

fn read_maze_or_puzzle(path: &Path, options: &ReadOptions) -> Result<Loaded, ReadError> {
    allocator::set_file_name(path);
    let result = if is_piped(path) {
        read_stream(io::stdin().lock(), options)
            .map_err(|error| error.in_file(tr("standard input")))
    } else {
        load(path, options)
    };
    advice::with_flags(result, options.notation)
}

impl ReadingOptions {
    /// `path` may be `-`.
    pub fn read(&self, path: &Path) -> Result<Loaded, ReadError> {
        read(path, &self.to_read_options(Notation::ColumnRow))
    }

    /// As a program with this assignment is given it.
    pub fn read_for(&self, assignment: Assignment, path: &Path) -> Result<Loaded, ReadError> {
        let mut options = self.to_read_options(Notation::ColumnRow);
        if let Assignment::RegionCount(regions) = assignment {
            options.purpose =
                if regions.of == RegionsOf::Equal { Purpose::Colours } else { Purpose::Regions };
        }
        match assignment {
            Assignment::Puzzle(..) => read_maze_or_puzzle(path, &options),
            _ => read(path, &options),
        }
    }

    /// With the start and the goal that a micromouse expects.
    pub fn read_for_a_mouse(&self, path: &Path) -> Result<Loaded, ReadError> {
        let mut options = self.to_read_options(Notation::ColumnRow);
        options.purpose = Purpose::Mouse;
        read(path, &options)
    }

    pub fn moves(&self) -> Option<Moves> {
        Some(self.moves?.1)
    }

    pub fn sets_start_or_goal(&self) -> bool {
        self.start.is_some() || !self.goal.is_empty()
    }

    /// Whether any is given that only a file can use. The rules of a puzzle are not among those.
    pub fn needs_a_file_besides_a_puzzle(&self) -> bool {
        let mut others = self.file_options();
        (others.movement, others.breaks, others.aim, others.letters) = (None, None, None, None);
        others != ReadOptions::new()
    }

    /// All but the start, the goals and the rules for a walker.
    fn file_options(&self) -> ReadOptions {
        let mut others = self.to_read_options(Notation::ColumnRow);
        (others.start, others.goals) = (None, Vec::new());
        (others.moves, others.corner_cutting) = (None, None);
        others.movement.take_if(|movement| *movement == Movement::Walk);
        others
    }

    /// The rules of a puzzle, and what its letters stand for if that is given.
    pub fn puzzle(&self) -> (PuzzleRules, Option<Letters>) {
        let movement = self.moves.map(|(movement, _)| movement).unwrap_or_default();
        let (breaks, aim) = (self.breaks.unwrap_or(0), self.visit.unwrap_or_default());
        (PuzzleRules { movement, breaks, aim }, self.letters)
    }

    fn to_read_options(&self, notation: Notation) -> ReadOptions {
        let mut options = ReadOptions::new().with_notation(notation).cell_size(self.cell_size);
        if self.invert || self.no_invert {
            options = options.invert(self.invert);
        }
        options.threshold = self.threshold;
        options.layer.clone_from(&self.layer);
        for (symbol, cost) in &self.cost {
            options = options.cost(symbol, *cost);
        }
        options = self.wall.iter().map(String::as_str).fold(options, ReadOptions::wall);
        options = self.floor.iter().map(String::as_str).fold(options, ReadOptions::floor);
        options = self.start_mark.iter().map(String::as_str).fold(options, ReadOptions::start_mark);
        options = self.goal_mark.iter().map(String::as_str).fold(options, ReadOptions::goal_mark);
        options.start = self.start.map(|start| notation.ordered(start));
        options.goals = self.goal.iter().map(|&goal| notation.ordered(goal)).collect();
        (options.movement, options.moves) = self.moves.unzip();
        (options.breaks, options.aim, options.letters) = (self.breaks, self.visit, self.letters);
        options.corner_cutting = self.corner_cutting;
        if let Some(number) = self.maze {
            options = options.maze(number.get());
        }
        options
    }
}

impl InputOptions {
    pub fn read(&self) -> Result<Loaded, ReadError> {
        self.read_file(&self.file)
    }

    pub fn read_file(&self, path: &Path) -> Result<Loaded, ReadError> {
        read(path, &self.options.to_read_options(self.notation()))
    }

    pub fn notation(&self) -> Notation {
        let by_language = Locale::current().writes_rows_first();
        if self.cells.map_or(by_language, |order| order == CellOrder::RowFirst) {
            Notation::RowColumn
        } else {
            Notation::ColumnRow
        }
    }

    /// Why an edit was refused, with the file's name in front.
    pub fn edit_error(&self, error: &MazeError, maze: &Maze) -> String {
        self.with_file_name(self.notation().explain(error, maze.size()))
    }

    /// Reads the maze. Unless they will be in the JSON, the guesses go to standard error.
    pub fn load(&self) -> Result<Loaded, ReadError> {
        let loaded = self.read()?;
        self.print_assumptions(&loaded);
        Ok(loaded)
    }

    /// As [`InputOptions::load`], for a command that takes puzzles too. For regions, the maze may be all wall.
    pub fn load_for(&self, purpose: Purpose) -> Result<Loaded, ReadError> {
        let mut options = self.options.to_read_options(self.notation());
        options.purpose = purpose;
        options.may_be_all_wall = matches!(purpose, Purpose::Regions | Purpose::Colours);
        let loaded = read_maze_or_puzzle(&self.file, &options)?;
        self.print_assumptions(&loaded);
        Ok(loaded)
    }

    pub fn print_assumptions(&self, loaded: &Loaded) {
        if !self.json {
            for assumption in loaded.assumptions() {
                print_note(assumption);
            }
        }
    }

    /// Fails if writing to `output` would destroy a file that the maze was read from.
    pub fn refuse_to_overwrite(&self, loaded: &Loaded, output: &Path) -> Result<(), String> {
        let Some(written) = regular_file(output) else { return Ok(()) };
        let own =
            if is_piped(&self.file) { Handle::stdin().ok() } else { regular_file(&self.file) };
        let referenced = loaded.referenced_files.iter().filter_map(|path| regular_file(path));
        if own.into_iter().chain(referenced).any(|file| file == written) {
            return Err(tr!(
                "{file}: the output would replace the maze; give it another name, or use --force",
                file = output.display()
            ));
        }
        Ok(())
    }

    /// As [`InputOptions::refuse_to_overwrite`] for an output that is a maze, which may replace a file with no more in it.
    pub fn refuse_to_lose_content(
        &self,
        loaded: &Loaded,
        output: &Path,
        format: Format,
    ) -> Result<(), String> {
        let options = self.options.to_read_options(self.notation());
        let loses_note = format != Format::Json
            && loaded.view.as_ref().is_some_and(|view| !view.note.is_empty());
        let is_kept_whole = !loses_note && loaded.left_out.is_empty();
        if self.refuse_to_overwrite(loaded, output).is_ok()
            || (is_kept_whole && holds_only_its_maze(output, loaded, &options))
        {
            return Ok(());
        }
        Err(tr!(
            "{file}: it holds more than the maze, which the output would destroy; give the output another name, or use --force",
            file = output.display()
        ))
    }

    /// Fails unless there is memory for work that takes `bytes_per_cell`.
    pub fn check_memory(&self, maze: &Maze, bytes_per_cell: usize) -> Result<(), String> {
        MemoryShortage::check(maze.size(), bytes_per_cell)
            .map_err(|shortage| self.with_file_name(shortage))
    }

    /// An error with the file's name in front.
    pub fn with_file_name(&self, error: impl std::fmt::Display) -> String {
        tr!("{file}: {cause}", file = self.file.display(), cause = error)
    }

    /// Prints `fields` with the maze's own if JSON was asked for, and otherwise calls `text`.
    pub fn print_result(
        &self,
        loaded: &Loaded,
        out: &mut dyn Write,
        fields: impl Serialize,
        text: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        if self.json {
            write_json(out, &Summary::new(loaded.maze(), loaded.assumptions(), fields))
        } else {
            text(out)
        }
    }
}
