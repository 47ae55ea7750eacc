//! `mazescope render`: the panes as a picture.

use std::io::Write;
use std::path::PathBuf;

use serde::Serialize;

use super::input::InputOptions;
use super::label::LabelChoice;
use super::report::{progress, remark};
use super::solvers::{Choice, Choices, SolverOptions, warn};
use super::{Failure, Status};
use crate::document::{Document, Origin};
use crate::export::{Animation, ExportFormat, ExportOptions, Figure, SlideParts};
use crate::field::PlannerKind;
use crate::format::{ExploreView, FloodView, Loaded, View, name_of};
use crate::maze::Cell;
use crate::mode::{Colouring, Compare, ExportText, Mode, TimelineAction, Workspace, pane_of};
use crate::scene::{Camera, CellNumber, ColourBy, Look, Theme};
use crate::search::Solver;

#[derive(clap::Args)]
#[expect(clippy::struct_excessive_bools, reason = "they are the flags of a command")]
pub(super) struct Arguments {
    /// The file to write: .png, .svg or .gif; or .csv for the steps of the first solver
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
    /// With --show robot, a planner for each pane
    #[arg(long, value_name = "A,B", value_delimiter = ',', ignore_case = true)]
    planner: Vec<PlannerKind>,
    /// A solver for each pane, up to six [default: bfs,dfs,flood]
    #[arg(long, short, value_name = "A,B,…", value_delimiter = ',', value_parser = Choices)]
    algorithm: Vec<Choice>,
    /// The step to show, or to end an animation with [default: the last]
    #[arg(long, value_name = "N")]
    step: Option<usize>,
    /// The picture's width in pixels [default: 1920, and 1080 for a GIF]
    #[arg(long, value_name = "PIXELS", value_parser = widths())]
    width: Option<u32>,
    /// How long an animation runs, at up to 20 frames a second
    #[arg(long, value_name = "N", default_value_t = Animation::USUAL_SECONDS, value_parser = seconds)]
    seconds: f64,
    /// Write an animation as numbered PNG files
    #[arg(long)]
    frames: bool,
    /// Write a blank worksheet, and the whole search as OUT-answer
    #[arg(long, conflicts_with_all = ["frames", "theme", "colour_by"])]
    worksheet: bool,
    /// The teacher's question at the top of a worksheet
    #[arg(long, value_name = "TEXT", requires = "worksheet")]
    question: Option<String>,
    /// Draw a 16:9 slide with large text, of the file's own panes, step and note
    #[arg(long, conflicts_with = "worksheet")]
    slide: bool,
    /// The slide's title [default: the file's name]
    #[arg(long, value_name = "TEXT", requires = "slide")]
    title: Option<String>,
    /// The optional parts of the slide [default: title,note,priorities]
    #[arg(long, value_name = "A,B,…", value_delimiter = ',', requires = "slide")]
    parts: Vec<SlidePart>,
    /// In a .csv, write cells as row, column
    #[arg(long)]
    rows_first: bool,
    /// Write even over the file that the maze is read from
    #[arg(long)]
    force: bool,
    /// The colours
    #[arg(long, default_value = "dark")]
    theme: Theme,
    /// What the colour of a visited cell says
    #[arg(long, alias = "color-by", value_name = "WHAT", default_value = "distance")]
    colour_by: ColourBy,
    /// What the numbers in cells say [default: distance, and h for greedy]
    #[arg(long, value_name = "WHAT", ignore_case = true)]
    label: Option<LabelChoice>,
    #[command(flatten)]
    settings: SolverOptions,
    #[command(flatten)]
    input: InputOptions,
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
    /// The exploring robot
    Robot,
    /// The making of a maze that `generate` saved as .maze.json
    Carving,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum SlidePart {
    Title,
    Note,
    Pseudocode,
    Priorities,
    None,
}

impl Arguments {
    fn slide_parts(&self) -> SlideParts {
        let [title, note, pseudocode, priorities] =
            [SlidePart::Title, SlidePart::Note, SlidePart::Pseudocode, SlidePart::Priorities]
                .map(|part| self.parts.contains(&part));
        if self.parts.is_empty() {
            SlideParts::USUAL
        } else {
            SlideParts { title, note, pseudocode, priorities }
        }
    }

    fn look(&self) -> Look {
        let &Self { theme, colour_by, rows_first, label, .. } = self;
        LabelChoice::apply(label, Look { theme, colour_by, rows_first, ..Look::default() })
    }

    fn view(&self, solvers: &[Solver]) -> View {
        let usual =
            if self.toggle.is_empty() && !self.beside { Subject::Searches } else { Subject::Field };
        let (mode, colouring) = match self.show.unwrap_or(usual) {
            Subject::Searches => (Mode::Compare, Colouring::Distance),
            Subject::Field => (Mode::Flood, Colouring::Distance),
            Subject::Paths => (Mode::Flood, Colouring::Paths),
            Subject::Regions => (Mode::Flood, Colouring::Region),
            Subject::Robot => (Mode::Explore, Colouring::Distance),
            Subject::Carving => (Mode::Carve, Colouring::Distance),
        };
        let colouring = colouring.name().to_owned();
        let kinds = [PlannerKind::Repair, PlannerKind::DstarLite]
            .into_iter()
            .filter(|kind| self.planner.contains(kind));
        let planners = kinds.map(|kind| kind.name().to_owned()).collect();
        View {
            explore: ExploreView { planners, ..ExploreView::default() },
            mode: mode.name().to_owned(),
            panes: solvers.iter().copied().map(pane_of).collect(),
            flood: FloodView { colouring, beside: self.beside, ..FloodView::default() },
            step: self.step,
            ..View::default()
        }
    }
}

fn widths() -> clap::builder::RangedI64ValueParser<u32> {
    clap::value_parser!(u32)
        .range(i64::from(*Figure::WIDTHS.start())..=i64::from(*Figure::WIDTHS.end()))
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| Animation::SECONDS.contains(seconds));
    seconds.ok_or("expected from 0.5 to 600 seconds")
}

#[derive(Serialize)]
struct Fields {
    step: usize,
    last_step: usize,
    pixels: Option<[u16; 2]>,
    files: Vec<String>,
    warnings: Vec<String>,
}

impl Arguments {
    /// `None` for the table of steps.
    fn format(&self) -> Result<Option<ExportFormat>, String> {
        let table =
            self.output.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("csv"));
        let fault = match (ExportFormat::of_path(&self.output), self.frames) {
            (Some(ExportFormat::Png), true) => return Ok(Some(ExportFormat::Frames)),
            (_, true) => "numbered frames need a name that ends in .png",
            (None | Some(ExportFormat::Gif), _) if self.worksheet => {
                "a worksheet's name must end in .png or .svg"
            }
            (None, _) if self.slide => "a slide's name must end in .png, .svg or .gif",
            (None, _) if !table => "the name must end in .png, .svg, .gif or .csv",
            (format, _) => return Ok(format),
        };
        Err(format!("{}: {fault}", self.output.display()))
    }

    fn workspace(&self, loaded: &Loaded) -> Result<Workspace, Failure> {
        let solvers = self.settings.solvers(&self.algorithm, &Compare::USUAL)?;
        warn(&solvers, loaded.maze());
        let recipe = loaded.view.as_ref().and_then(|view| view.recipe.clone());
        let mut view = View { recipe, ..self.view(&solvers) };
        if let Some(own) = loaded.view.clone().filter(|_| self.slide) {
            let keeps_panes = self.algorithm.is_empty() && self.settings.is_empty();
            let keeps_mode =
                keeps_panes && self.show.is_none() && self.toggle.is_empty() && !self.beside;
            view = if keeps_mode {
                View { step: self.step.or(own.step), ..own }
            } else {
                View { note: own.note, ..view }
            };
        }
        let origin = Origin::named(&name_of(&self.input.file));
        let step = view.step.unwrap_or(usize::MAX);
        let mut workspace = Workspace::of(Document::open(loaded.maze().clone(), view, origin));
        workspace.export_text = ExportText {
            title: self.title.clone().unwrap_or_default(),
            question: self.question.clone().unwrap_or_default(),
        };
        if workspace.mode() == Mode::Flood && !self.toggle.is_empty() {
            // A repair begins from the field of the maze before the toggles.
            workspace.settle();
        }
        for &cell in &self.toggle {
            let toggled = workspace.document.draw(|maze| maze.toggle(cell));
            toggled.map_err(|error| self.input.with_path(error))?;
        }
        workspace.document.end_stroke();
        workspace.settle();
        workspace.timeline_mut().apply(TimelineAction::Seek(step));
        if let Some(shortage) = workspace.shortage() {
            return Err(self.input.with_path(shortage).into());
        }
        let fault = match self.show {
            Some(Subject::Carving) if workspace.recipe().is_none() => {
                "it holds no recipe, or has been edited; only a .maze.json straight from `generate` can show its carving"
            }
            Some(Subject::Carving) if workspace.carve.recording().is_none() => {
                "its carving has too many steps to keep"
            }
            Some(Subject::Robot) if workspace.explore.current().is_none() => {
                "it is too large for the robot to be drawn"
            }
            _ if self.format()?.is_none() && workspace.compare.inspected().is_none() => {
                "only a search that suits the maze has steps to write as .csv"
            }
            _ => return Ok(workspace),
        };
        Err(self.input.with_path(fault).into())
    }
}

pub(super) fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<Status, Failure> {
    let &Arguments { seconds, worksheet, .. } = arguments;
    let (output, format) = (&arguments.output, arguments.format()?);
    let panes = arguments.algorithm.len();
    if panes > Compare::MOST_PANES {
        return Err(format!("{panes} solvers are past the limit of six panes").into());
    }
    let loaded = arguments.input.load()?;
    let workspace = arguments.workspace(&loaded)?;
    let has_chosen_numbers = match arguments.look().number {
        CellNumber::Usual | CellNumber::Distance => true,
        CellNumber::Order => matches!(workspace.mode(), Mode::Compare | Mode::Flood),
        CellNumber::H | CellNumber::F => workspace.mode() == Mode::Compare,
    };
    if !has_chosen_numbers {
        remark("This picture has no such numbers as --label asks for, so it shows its usual ones.");
    }
    let options = ExportOptions {
        format,
        worksheet,
        slide: arguments.slide.then(|| arguments.slide_parts()),
        seconds,
        width: arguments.width.unwrap_or(format.unwrap_or(ExportFormat::Png).usual_width()),
        end_step: arguments.step,
        ..ExportOptions::new(arguments.look())
    };
    let job = options.job(&workspace, Camera::default())?;
    if !arguments.force {
        for file in job.affected_files(output) {
            arguments.input.refuse_to_overwrite(&loaded, &file)?;
        }
    }
    let (step, last_step) = (options.step(workspace.timeline()), workspace.timeline().last());
    let (pixels, warning) = (job.pixels(), job.warning());
    if let Some(warning) = &warning {
        remark(warning);
    }
    let files = job.save(output, &progress())?;
    let files = files.iter().map(|file| file.display().to_string()).collect();
    arguments.input.print_result(
        &loaded,
        out,
        Fields { step, last_step, pixels, files, warnings: Vec::from_iter(warning) },
        |_| Ok(()),
    )?;
    Ok(Status::Done)
}
