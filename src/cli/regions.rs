//! `mazescope regions`: the connected regions, with their sizes.

use std::io::{self, Write};

use serde::Serialize;

use super::input::{InputOptions, hide};
use super::report::{Streamed, fits_a_screen, printable};
use super::{Failure, Status};
use crate::format::{Loaded, Purpose};
use crate::maze::{Cell, MazeError, Moves, choose};
use crate::search::{FillMethod, RegionOptions, Regions, RegionsOf};
use crate::translation::number;

/// The text lists the sizes of up to this many regions.
const MAX_LISTED: usize = 50;
const MAX_SYMBOLS: usize = 8;

#[derive(clap::Args)]
#[command(mut_args = hide(&["start", "goal", "start_mark", "goal_mark"]))]
pub(super) struct Arguments {
    /// The cells that regions are made of [default: floor in JSON, and else both floor and walls]
    #[arg(long, value_name = "floor|walls|equal", value_parser = regions_of)]
    of: Option<RegionsOf>,
    /// Which cells touch, with no corner rule [default: the maze's legal moves for floor, and else 4]
    #[arg(long, value_name = "4|8")]
    neighbours: Option<Moves>,
    /// Only the region of this cell
    #[arg(long, value_name = "CELL", allow_hyphen_values = true)]
    at: Option<Cell>,
    /// How to fill a region. All give the same regions.
    #[arg(long, short, value_name = "NAME", default_value = "queue", ignore_case = true)]
    algorithm: FillMethod,
    #[command(flatten)]
    input: InputOptions,
}

#[derive(Serialize)]
struct Fields<'a, L> {
    of: &'static str,
    count: usize,
    sizes: &'a [u32],
    perimeters: Vec<u32>,
    enclosed: usize,
    peak_frontier: usize,
    labels: L,
}

pub(super) fn regions_of(text: &str) -> Result<RegionsOf, MazeError> {
    choose(text, &RegionsOf::ALL, RegionsOf::name)
}

pub(super) fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<Status, Failure> {
    let Arguments { of, neighbours, algorithm, input, .. } = arguments;
    let purpose = if *of == Some(RegionsOf::Equal) { Purpose::Colours } else { Purpose::Regions };
    let loaded = input.load_for(purpose)?;
    let (maze, at) = (loaded.maze(), arguments.at.map(|cell| input.notation().ordered(cell)));
    input.check_memory(maze, Regions::BYTES_PER_CELL)?;
    let kinds = match (*of, at) {
        (Some(of), _) => vec![of],
        (None, Some(cell)) if maze.size().contains(cell) && !maze.is_open(cell) => {
            vec![RegionsOf::Walls]
        }
        (None, None) if !input.json => vec![RegionsOf::Floor, RegionsOf::Walls],
        (None, _) => vec![RegionsOf::Floor],
    };
    for &of in &kinds {
        let options = RegionOptions { of, neighbours: *neighbours, at };
        let regions = Regions::find_by(*algorithm, maze, options)
            .map_err(|error| input.with_file_name(error))?;
        let width = maze.size().width() as usize;
        let fields = Fields {
            of: of.name(),
            count: regions.count(),
            sizes: regions.sizes(),
            perimeters: if input.json { regions.perimeters() } else { Vec::new() },
            enclosed: regions.enclosed(),
            peak_frontier: regions.peak_frontier(),
            labels: Streamed(|| {
                regions.floors().map(|floor| Streamed(move || floor.chunks(width)))
            }),
        };
        input.print_result(&loaded, out, fields, |out| {
            if of != kinds[0] {
                writeln!(out)?;
            }
            print(&regions, of, &loaded, out)
        })?;
    }
    Ok(Status::Done)
}

fn print(regions: &Regions, of: RegionsOf, loaded: &Loaded, out: &mut dyn Write) -> io::Result<()> {
    let [walls, open] = &loaded.symbols;
    let (title, symbols) = match of {
        RegionsOf::Floor => ("Regions of floor", open),
        RegionsOf::Walls => ("Regions of walls", walls),
        RegionsOf::Equal => ("Regions of equal cells", open),
    };
    let quoted: Vec<String> =
        symbols.iter().take(MAX_SYMBOLS).map(|name| format!("{name:?}")).collect();
    let named = if quoted.is_empty() { String::new() } else { format!(" ({})", quoted.join(", ")) };
    writeln!(out, "{title}{}: {}.", printable(&named), number(regions.count()))?;
    if regions.count() == 0 {
        return Ok(());
    }
    let mut sizes: Vec<String> =
        regions.sizes().iter().take(MAX_LISTED).map(u32::to_string).collect();
    if regions.count() > MAX_LISTED {
        sizes.push(format!("and {} more", number(regions.count() - MAX_LISTED)));
    }
    let largest = number(regions.sizes().iter().max().unwrap_or(&0));
    writeln!(out, "Sizes: {}. The largest has {largest}.", sizes.join(", "))?;
    writeln!(out, "Regions that touch no edge: {}.", number(regions.enclosed()))?;
    let (size, digits) = (loaded.maze().size(), regions.count().to_string().len());
    if !fits_a_screen(size, digits as u32 + 1) {
        return Ok(());
    }
    for floor in regions.floors() {
        writeln!(out)?;
        for row in floor.chunks(size.width() as usize) {
            let field = |&label: &u32| {
                let text = if label == 0 { ".".to_owned() } else { label.to_string() };
                format!("{text:>digits$}")
            };
            writeln!(out, "{}", row.iter().map(field).collect::<Vec<_>>().join(" "))?;
        }
    }
    Ok(())
}
