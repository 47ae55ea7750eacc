//! `mazescope flood`: the distance field, after repairs.

use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::input::InputOptions;
use super::report::{Number, Streamed, fits_a_screen, progress_bar};
use super::{Failure, Status};
use crate::export::FlowFormat;
use crate::field::Field;
use crate::format::write_atomically;
use crate::maze::{Cell, Maze, Notation};
use crate::scene::words::{brief, length};
use crate::translation::number;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A cell to turn solid, or to open if it is solid; repeat for several, which are repaired in turn
    #[arg(long, value_name = "CELL", allow_hyphen_values = true)]
    toggle: Vec<Cell>,
    /// Write the flow field, with each cell's distance and direction, as .csv, .json or .png
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write even over the file that the maze is read from
    #[arg(long, requires = "output")]
    force: bool,
    #[command(flatten)]
    input: InputOptions,
}

#[derive(Serialize)]
struct Fields<'a, D> {
    repairs: &'a [Repaired],
    distances: D,
}

#[derive(Serialize)]
struct Repaired {
    cell: [u32; 3],
    cost: Option<Number>,
    changed: usize,
    touched: usize,
}

pub(super) fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<Status, Failure> {
    let format_of = |path: &PathBuf| {
        FlowFormat::of_path(path)
            .ok_or_else(|| format!("{}: the name must end in .csv, .json or .png", path.display()))
    };
    let format = arguments.output.as_ref().map(format_of).transpose()?;
    let mut loaded = arguments.input.load()?;
    // A repair that floods from scratch keeps the old distances meanwhile.
    let fields = if arguments.toggle.is_empty() { 1 } else { 2 };
    arguments.input.check_memory(&loaded.maze, fields * Field::BYTES_PER_CELL)?;
    let mut field = Field::new(&loaded.maze);
    let mut repairs = Vec::new();
    let notation = arguments.input.notation();
    for cell in arguments.toggle.iter().map(|&cell| notation.ordered(cell)) {
        let change = loaded
            .maze
            .toggle(cell)
            .map_err(|error| arguments.input.edit_error(&error, &loaded.maze))?;
        let summary = field.repair(&loaded.maze, &change).finish();
        let cost = field.distance(loaded.maze.start()).map(Number);
        let (changed, touched) = (summary.changed(), summary.touched());
        repairs.push(Repaired { cell: cell.into(), cost, changed, touched });
    }
    if let Some((path, format)) = arguments.output.as_ref().zip(format) {
        if !arguments.force {
            arguments.input.refuse_to_overwrite(&loaded, path)?;
        }
        write_atomically(path, |out| format.write(&loaded.maze, &field, out, &progress_bar(1)))?;
    }
    let (size, field) = (loaded.maze.size(), &field);
    let row = move |y, z| {
        Streamed(move || {
            (0..size.width()).map(move |x| field.distance(Cell { x, y, z }).map(Number))
        })
    };
    let floor = move |z| Streamed(move || (0..size.height()).map(move |y| row(y, z)));
    let distances = Streamed(|| (0..size.floors()).map(floor));
    let fields = Fields { repairs: &repairs, distances };
    let text = |out: &mut dyn Write| describe(out, &loaded.maze, field, &repairs, notation);
    arguments.input.print_result(&loaded, out, fields, text)?;
    Ok(Status::Done)
}

fn describe(
    out: &mut dyn Write,
    maze: &Maze,
    field: &Field,
    repairs: &[Repaired],
    notation: Notation,
) -> io::Result<()> {
    for repair in repairs {
        let cell = notation.ordered(repair.cell.into());
        let [changed, steps] = [repair.changed, repair.touched].map(number);
        writeln!(out, "Toggled {cell}. Distances changed: {changed}. Steps: {steps}.")?;
    }
    write!(out, "Cells that reach a goal: {}. ", number(field.reachable()))?;
    match field.distance(maze.start()) {
        Some(cost) => writeln!(out, "From the start: {}.", length(maze, cost))?,
        None => writeln!(out, "The start cannot reach a goal.")?,
    }
    if !fits_a_screen(maze.size(), 4) {
        return Ok(());
    }
    let unreached = |cell| if maze.is_open(cell) { "." } else { "#" };
    let entry = |cell| field.distance(cell).map_or_else(|| unreached(cell).to_owned(), brief);
    let entries: Vec<String> = maze.size().cells().map(entry).collect();
    let wide = entries.iter().map(String::len).max().unwrap_or(1) + 1;
    for (at, row) in entries.chunks(maze.size().width() as usize).enumerate() {
        if at % maze.size().height() as usize == 0 {
            writeln!(out)?;
        }
        for entry in row {
            write!(out, "{entry:>wide$}")?;
        }
        writeln!(out)?;
    }
    Ok(())
}
