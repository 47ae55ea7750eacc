//! The arguments of `mazescope render`, and the view and the look that they ask for.

use crate::cli::input::{InputOptions, show_puzzles};
use crate::cli::label::LabelChoice;
use crate::cli::solvers::{Choice, Choices, SolverOptions, show_region_settings};
use crate::export::{Animation, Figure, SlideParts};
use crate::field::PlannerKind;
use crate::format::{ExploreView, FloodView, View};
use crate::maze::{Cell, Notation};
use crate::mode::{Colouring, Mode, pane_of};
use crate::scene::{ColourBy, Look, Theme};
use crate::search::{Question, Solver};
use std::path::PathBuf;

#[derive(clap::Args)]
#[expect(clippy::struct_excessive_bools, reason = "they are the flags of a command")]
#[command(mut_args = show_region_settings)]
#[command(mut_args = show_puzzles)]
pub(in crate::cli) struct Arguments {
    /// The file to write: .png, .svg or .gif; or .csv for the steps of the first solver
    #[arg(long, short, value_name = "OUT")]
    pub(super) output: PathBuf,
    /// What to draw [default: searches; with --toggle, field]
    #[arg(long, value_name = "WHAT")]
    pub(super) show: Option<Subject>,
    /// The question that the panes answer [default: that of the first solver]
    #[arg(long, value_name = "WHAT", conflicts_with_all = ["show", "toggle", "beside"])]
    pub(super) find: Option<Question>,
    /// A cell to toggle, so that the field's repair is drawn; repeat for several
    #[arg(long, value_name = "CELL", allow_hyphen_values = true)]
    pub(super) toggle: Vec<Cell>,
    /// Draw a full flood beside the field
    #[arg(long)]
    pub(super) beside: bool,
    /// Draw the search tree of the first pane beside the panes
    #[arg(long, conflicts_with_all = ["worksheet", "show", "toggle", "beside"])]
    pub(super) tree: bool,
    /// Draw all states of a puzzle in one maze, and not in a copy for each set of keys
    #[arg(long)]
    fold: bool,
    /// With --show robot, a planner for each pane
    #[arg(long, value_name = "A,B", value_delimiter = ',', ignore_case = true)]
    pub(super) planner: Vec<PlannerKind>,
    /// A solver for each pane, up to six [default: bfs,dfs,flood]
    #[arg(long, short, value_name = "A,B,…", value_delimiter = ',', value_parser = Choices::OF_ANY_QUESTION)]
    pub(super) algorithm: Vec<Choice>,
    /// The step to show, or to end an animation with [default: the last]
    #[arg(long, value_name = "N")]
    pub(super) step: Option<usize>,
    /// The picture's width in pixels [default: 1920, and 1080 for a GIF that is not a slide]
    #[arg(long, value_name = "PIXELS", value_parser = widths())]
    pub(super) width: Option<u32>,
    /// How long an animation runs, at up to 20 frames per second
    #[arg(long, value_name = "N", default_value_t = Animation::DEFAULT_SECONDS, value_parser = seconds)]
    pub(super) seconds: f64,
    /// Write an animation as numbered PNG files
    #[arg(long)]
    pub(super) frames: bool,
    /// Write a blank worksheet, and the whole search as OUT-answer
    #[arg(long, conflicts_with_all = ["frames", "theme", "colour_by"])]
    pub(super) worksheet: bool,
    /// The teacher's question at the top of a worksheet
    #[arg(long, value_name = "TEXT", requires = "worksheet")]
    pub(super) question: Option<String>,
    /// Give a worksheet a table for the first solver's queue or stack, which the answer fills in
    #[arg(long, requires = "worksheet")]
    pub(super) trace_table: bool,
    /// Draw a 16:9 slide with large text, of the file's own panes, step and note
    #[arg(long, conflicts_with = "worksheet")]
    pub(super) slide: bool,
    /// The slide's title [default: the file's name]
    #[arg(long, value_name = "TEXT", requires = "slide")]
    pub(super) title: Option<String>,
    /// The optional parts of the slide [default: title,note,priorities]
    #[arg(long, value_name = "A,B,…", value_delimiter = ',', requires = "slide")]
    parts: Vec<SlidePart>,
    /// In a .csv, write cells as row, column
    #[arg(long)]
    rows_first: bool,
    /// Write even over the file that the maze is read from
    #[arg(long)]
    pub(super) force: bool,
    /// The colours
    #[arg(long, default_value = "dark")]
    theme: Theme,
    /// What the colour of a visited cell shows
    #[arg(long, alias = "color-by", value_name = "WHAT", default_value = "distance")]
    colour_by: ColourBy,
    /// What the numbers in cells show [default: distance, and h for greedy]
    #[arg(long, value_name = "WHAT", ignore_case = true)]
    label: Option<LabelChoice>,
    #[command(flatten)]
    pub(super) settings: SolverOptions,
    #[command(flatten)]
    pub(super) input: InputOptions,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Subject {
    /// The solvers side by side
    Searches,
    /// The distance to the goal from every cell
    Field,
    /// The share of the shortest paths through each cell
    Paths,
    /// The connected regions
    Regions,
    /// The goal that each cell is nearest to
    Nearest,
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
    pub(super) fn slide_parts(&self) -> SlideParts {
        let [title, note, pseudocode, priorities] =
            [SlidePart::Title, SlidePart::Note, SlidePart::Pseudocode, SlidePart::Priorities]
                .map(|part| self.parts.contains(&part));
        if self.parts.is_empty() {
            SlideParts::DEFAULT
        } else {
            SlideParts { title, note, pseudocode, priorities }
        }
    }

    pub(super) fn look(&self) -> Look {
        let &Self { theme, colour_by, rows_first, label, .. } = self;
        let rows_first = rows_first || self.input.notation() == Notation::RowColumn;
        let columns_first = !rows_first;
        LabelChoice::apply(
            label,
            Look {
                theme,
                colour_by,
                rows_first,
                columns_first,
                folds_copies: self.fold,
                ..Look::default()
            },
        )
    }

    pub(super) fn view(&self, solvers: &[Solver]) -> View {
        let default =
            if self.toggle.is_empty() && !self.beside { Subject::Searches } else { Subject::Field };
        let (mode, colouring) = match self.show.unwrap_or(default) {
            Subject::Searches => (Mode::Compare, Colouring::Distance),
            Subject::Field => (Mode::Flood, Colouring::Distance),
            Subject::Paths => (Mode::Flood, Colouring::Paths),
            Subject::Regions => (Mode::Flood, Colouring::Region),
            Subject::Nearest => (Mode::Flood, Colouring::NearestGoal),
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
            tree: self.tree,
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
