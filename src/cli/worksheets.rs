//! `mazescope worksheets`: a printable class set, with its key.

use std::io::Write;
use std::path::PathBuf;

use serde_json::json;

use super::generate::generators;
use super::label::LabelChoice;
use super::report::{Summary, print_note, progress_bar, write_json};
use super::solvers::{Choice, Choices, SolverOptions, show_region_settings};
use super::{Failure, Status};
use crate::export::ClassSet;
use crate::format::write_atomically;
use crate::generate::{Generator, Recipe};
use crate::maze::{CornerCutting, Moves, Rules, Size};
use crate::scene::Look;
use crate::search::Question;
use crate::translation::tr;

#[derive(clap::Args)]
#[expect(clippy::struct_excessive_bools, reason = "they are the flags of a command")]
#[command(mut_args = show_region_settings)]
pub(super) struct Arguments {
    /// How many sheets
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=ClassSet::MAX_SHEETS as i64))]
    count: u32,
    /// The size of each maze, up to 32x32
    #[arg(long, value_name = "WxH")]
    size: Size,
    /// The search that the students run by hand
    #[arg(long, short, value_name = "NAME", value_parser = Choices::OF_ANY_QUESTION)]
    algorithm: Choice,
    /// The question that they answer [default: that of the algorithm]
    #[arg(long, value_name = "WHAT")]
    find: Option<Question>,
    /// Give each sheet a blank table for the queue or the stack, which the key fills in
    #[arg(long)]
    trace_table: bool,
    /// The HTML file to write. Print it from a browser.
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,
    /// The same seed and settings always give the same set [default: a new one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Your own question, at the top of every sheet
    #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true)]
    question: String,
    /// What the students write in the cells [default: distance, and h for greedy]
    #[arg(long, value_name = "WHAT", ignore_case = true)]
    label: Option<LabelChoice>,
    /// The generator of the mazes
    #[arg(long, value_name = "NAME", default_value = ClassSet::DEFAULT_GENERATOR.name(), ignore_case = true, value_parser = generators())]
    generator: Generator,
    /// Put thin walls between the cells, in place of solid cells
    #[arg(long)]
    thin_walls: bool,
    /// Add patches of random terrain
    #[arg(long)]
    terrain: bool,
    /// 4, or 8 with the diagonals
    #[arg(long, value_name = "4|8", default_value = "4")]
    moves: Moves,
    /// Write cells as row, column
    #[arg(long)]
    rows_first: bool,
    /// Write cells as x, y even in a language that writes the row first
    #[arg(long, conflicts_with = "rows_first")]
    columns_first: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    settings: SolverOptions,
}

pub(super) fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<Status, Failure> {
    let &Arguments { size, seed, label, generator, thin_walls, terrain, moves, rows_first, .. } =
        arguments;
    let recipe = Recipe::new(generator, size).with_thin_walls(thin_walls).with_terrain(terrain);
    let set = ClassSet {
        count: arguments.count as usize,
        recipe: seed.map_or_else(|| recipe.reseeded(), |seed| recipe.with_seed(seed)),
        rules: Rules::new(moves, CornerCutting::default()),
        solver: arguments
            .settings
            .answering(arguments.find, std::slice::from_ref(&arguments.algorithm))?[0],
        has_trace_table: arguments.trace_table,
        look: LabelChoice::apply(
            label,
            Look { rows_first, columns_first: arguments.columns_first, ..Look::default() },
        ),
    };
    let sheets = set.sheets()?;
    write_atomically(&arguments.output, |file| {
        set.write(&sheets, &arguments.question, file, &progress_bar(1))
    })?;
    if arguments.json {
        let mut listed = Vec::new();
        for sheet in &sheets {
            let path: Vec<[u32; 3]> = sheet.recording.outcome().path().map(Into::into).collect();
            listed
                .push(json!({"seed": sheet.seed, "path": path, "difficulty": sheet.difficulty()}));
        }
        let fields = json!({"seed": set.recipe.seed, "sheets": listed});
        write_json(out, &Summary::new(&sheets[0].maze, &[], fields))?;
    } else if seed.is_none() {
        print_note(tr!("The seed is {seed}.", seed = set.recipe.seed));
    }
    Ok(Status::Done)
}
