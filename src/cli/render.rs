//! `mazescope render`: the panes as a picture.

use std::io::Write;
use std::path::PathBuf;

use serde::Serialize;

use super::input::Input;
use super::solvers::{Settings, algorithms};
use super::{Failure, Status};
use crate::export::{Figure, Framing, write_png};
use crate::format::{View, write_atomically};
use crate::mode::{Compare, Workspace, pane_of};
use crate::scene::{Camera, ColourBy, Look, Stage, Theme};
use crate::search::Algorithm;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The picture to write, as .png
    #[arg(long, short, value_name = "OUT")]
    output: PathBuf,
    /// A solver for each pane, up to six [default: bfs,dfs,flood]
    #[arg(long, short, value_name = "A,B,…", value_delimiter = ',', ignore_case = true, value_parser = algorithms())]
    algorithm: Vec<Algorithm>,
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
    let algorithms = if algorithm.is_empty() { &Compare::USUAL[..] } else { algorithm };
    let panes =
        algorithms.iter().map(|&algorithm| pane_of(arguments.settings.solver(algorithm))).collect();
    let workspace = Workspace::settled(
        loaded.maze().clone(),
        &View { panes, step: arguments.step, ..View::default() },
    );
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
