//! `mazescope render`: the panes as a picture.

use std::io::Write;
use std::path::PathBuf;

use serde::Serialize;

use super::input::Input;
use super::solvers::{Choice, Choices, Settings, warn};
use super::{Failure, Status};
use crate::export::{Figure, Framing, write_png};
use crate::format::{FloodView, View, write_atomically};
use crate::maze::Cell;
use crate::mode::{Colouring, Compare, Mode, Workspace, pane_of};
use crate::scene::{Camera, ColourBy, Look, Stage, Theme};
use crate::search::Solver;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The picture to write, as .png
    #[arg(long, short, value_name = "OUT")]
    output: PathBuf,
    /// What to draw [default: searches; with --toggle, field]
    #[arg(long, value_name = "WHAT")]
    show: Option<Subject>,
    /// A cell to toggle, so that the field's repair is drawn; repeat for several
    #[arg(long, value_name = "CELL", allow_hyphen_values = true)]
    toggle: Vec<Cell>,
    /// Draw a full flood beside the field
    #[arg(long)]
    beside: bool,
    /// A solver for each pane, up to six [default: bfs,dfs,flood]
    #[arg(long, short, value_name = "A,B,…", value_delimiter = ',', value_parser = Choices)]
    algorithm: Vec<Choice>,
    /// The step to show [default: the last]
    #[arg(long, value_name = "N")]
    step: Option<usize>,
    /// The picture's width in pixels
    #[arg(long, value_name = "PIXELS", default_value_t = Figure::USUAL_WIDTH, value_parser = widths())]
    width: u32,
    /// The colours
    #[arg(long, default_value = "dark")]
    theme: Theme,
    /// What the colour of a visited cell says
    #[arg(long, alias = "color-by", value_name = "WHAT", default_value = "distance")]
    colour_by: ColourBy,
    #[command(flatten)]
    settings: Settings,
    #[command(flatten)]
    input: Input,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Subject {
    /// The solvers side by side
    Searches,
    /// The distance to the goal from every cell
    Field,
    /// The share of the shortest paths through each cell
    Paths,
    /// The connected regions
    Regions,
}

impl Arguments {
    fn view(&self, solvers: &[Solver]) -> View {
        let usual =
            if self.toggle.is_empty() && !self.beside { Subject::Searches } else { Subject::Field };
        let (mode, colouring) = match self.show.unwrap_or(usual) {
            Subject::Searches => (Mode::Compare, Colouring::Distance),
            Subject::Field => (Mode::Flood, Colouring::Distance),
            Subject::Paths => (Mode::Flood, Colouring::Paths),
            Subject::Regions => (Mode::Flood, Colouring::Region),
        };
        let toggled = self.toggle.iter().map(|&cell| cell.into()).collect();
        View {
            mode: mode.name().to_owned(),
            panes: solvers.iter().copied().map(pane_of).collect(),
            flood: FloodView {
                colouring: colouring.name().to_owned(),
                beside: self.beside,
                toggled,
                ..FloodView::default()
            },
            step: self.step,
            ..View::default()
        }
    }
}

fn widths() -> clap::builder::RangedI64ValueParser<u32> {
    clap::value_parser!(u32)
        .range(i64::from(*Figure::WIDTHS.start())..=i64::from(*Figure::WIDTHS.end()))
}

#[derive(Serialize)]
struct Fields {
    step: usize,
    last_step: usize,
    pixels: [u16; 2],
}

pub(super) fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<Status, Failure> {
    let Arguments { output, algorithm, theme, colour_by, .. } = arguments;
    if !output.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png")) {
        return Err(format!("{}: a picture's name must end in .png", output.display()).into());
    }
    if algorithm.len() > Compare::MOST_PANES {
        return Err(format!("{} solvers are past the limit of six panes", algorithm.len()).into());
    }
    let loaded = arguments.input.load()?;
    let mut maze = loaded.maze().clone();
    for &cell in &arguments.toggle {
        maze.toggle(cell).map_err(|error| arguments.input.blame(error))?;
    }
    let solvers = arguments.settings.solvers(algorithm, &Compare::USUAL)?;
    warn(&solvers, &maze);
    let workspace = Workspace::settled(maze, &arguments.view(&solvers));
    let (step, last_step) = (workspace.timeline().step(), workspace.timeline().last());
    let stage =
        Stage::of(&workspace, Look { theme: *theme, colour_by: *colour_by, ..Look::default() });
    let mut figure =
        Figure::new(stage, last_step, Camera::default(), Framing::Whole, arguments.width)?;
    write_atomically(output, |file| write_png(&mut figure, step, file))?;
    arguments.input.answer(
        &loaded,
        out,
        Fields { step, last_step, pixels: figure.pixels() },
        |_| Ok(()),
    )?;
    Ok(Status::Done)
}
