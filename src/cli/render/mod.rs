//! `mazescope render`: the panes as a picture.

mod arguments;

use std::io::Write;

pub(super) use arguments::Arguments;
use arguments::Subject;
use serde::Serialize;

use super::report::{print_note, progress_bar};
use super::solvers::warn;
use super::{Failure, Status};
use crate::document::{Document, Origin};
use crate::export::{ExportFormat, ExportOptions};
use crate::format::{Loaded, Purpose, View, has_extension, name_of};
use crate::mode::{Compare, ExportText, Mode, TimelineAction, Workspace, purpose_of, view_losses};
use crate::scene::{Camera, CellNumber};
use crate::search::Solver;
use crate::translation::tr;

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
        let table = has_extension(&self.output, "csv");
        let problem = match (ExportFormat::of_path(&self.output), self.frames) {
            (Some(ExportFormat::Png), true) => return Ok(Some(ExportFormat::Frames)),
            (_, true) => tr("numbered frames need a name that ends in .png"),
            (None | Some(ExportFormat::Gif), _) if self.worksheet => {
                tr("a worksheet's name must end in .png or .svg")
            }
            (None, _) if self.slide => tr("a slide's name must end in .png, .svg or .gif"),
            (None, _) if !table => tr("the name must end in .png, .svg, .gif or .csv"),
            (format, _) => return Ok(format),
        };
        Err(tr!("{file}: {problem}", file = self.output.display(), problem))
    }

    fn workspace(&self, loaded: &Loaded, solvers: &[Solver]) -> Result<Workspace, Failure> {
        warn(solvers, loaded.maze());
        let recipe = loaded.view.as_ref().and_then(|view| view.recipe.clone());
        let mut view = View { recipe, ..self.view(solvers) };
        if let Some(own) = loaded.view.clone().filter(|_| self.slide) {
            let keeps_panes =
                self.algorithm.is_empty() && self.settings.is_empty() && self.find.is_none();
            let keeps_mode =
                keeps_panes && self.show.is_none() && self.toggle.is_empty() && !self.beside;
            view = if keeps_mode {
                for loss in view_losses(&own) {
                    print_note(loss);
                }
                View { step: self.step.or(own.step), tree: self.tree || own.tree, ..own }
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
            let toggled =
                workspace.document.draw(|maze| maze.toggle(self.input.notation().ordered(cell)));
            toggled.map_err(|error| self.input.edit_error(&error, loaded.maze()))?;
        }
        workspace.document.end_stroke();
        workspace.settle();
        workspace.timeline_mut().apply(TimelineAction::Seek(step));
        if let Some(shortage) = workspace.shortage() {
            return Err(self.input.with_file_name(shortage).into());
        }
        if workspace.is_filling_regions()
            && let Some(refusal) = workspace.compare.panes()[0].refusal()
        {
            return Err(self.input.with_file_name(refusal).into());
        }
        let problem = match self.show {
            Some(Subject::Carving) if workspace.recipe().is_none() => tr(
                "it holds no recipe, or has been edited; only a .maze.json straight from `generate` can show its carving",
            ),
            Some(Subject::Carving) if workspace.carve.recording().is_none() => {
                tr("its carving has too many steps to keep")
            }
            Some(Subject::Robot) if workspace.explore.current().is_none() => {
                tr("it is too large for the robot to be drawn")
            }
            _ if self.format()?.is_none() && workspace.compare.inspected().is_none() => {
                tr("only a search that suits the maze has steps to write as .csv")
            }
            _ => return Ok(workspace),
        };
        Err(self.input.with_file_name(problem).into())
    }
}

pub(super) fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<Status, Failure> {
    let &Arguments { seconds, worksheet, .. } = arguments;
    let (output, format) = (&arguments.output, arguments.format()?);
    let panes = arguments.algorithm.len();
    if panes > Compare::MAX_PANES {
        return Err(tr!("{panes} solvers are too many; the limit is six", panes).into());
    }
    let mut solvers = arguments.settings.answering(arguments.find, &arguments.algorithm)?;
    for solver in &mut solvers {
        let mut options = solver.region_options();
        options.at = options.at.map(|cell| arguments.input.notation().ordered(cell));
        *solver = solver.with_region_options(options);
    }
    let shows_searches = arguments.view(&solvers).mode == Mode::Compare.name();
    let loaded = arguments.input.load_for(if shows_searches {
        purpose_of(solvers[0])
    } else {
        Purpose::Paths
    })?;
    if arguments.algorithm.is_empty() {
        let defaults = solvers[0].question().default_algorithms_for(loaded.maze());
        solvers.retain(|solver| defaults.contains(&solver.algorithm()));
    }
    let shows_carving = arguments.view(&solvers).mode == Mode::Carve.name();
    if loaded.maze().is_puzzle() && !shows_searches && !shows_carving {
        return Err(arguments.input.with_file_name(super::input::ONLY_FOR_SEARCHES).into());
    }
    let workspace = arguments.workspace(&loaded, &solvers)?;
    let has_chosen_numbers = match arguments.look().number {
        CellNumber::Default | CellNumber::Distance => true,
        CellNumber::Order => matches!(workspace.mode(), Mode::Compare | Mode::Flood),
        CellNumber::H | CellNumber::F => workspace.mode() == Mode::Compare,
    };
    if !has_chosen_numbers {
        print_note(tr(
            "This picture does not have the numbers that --label asks for, so it shows its default ones.",
        ));
    }
    let default_width = match format {
        Some(format) if !arguments.slide => format.default_width(),
        _ => ExportFormat::Png.default_width(),
    };
    let options = ExportOptions {
        format,
        worksheet,
        trace_table: arguments.trace_table,
        slide: arguments.slide.then(|| arguments.slide_parts()),
        seconds,
        width: arguments.width.unwrap_or(default_width),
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
        print_note(warning);
    }
    let files = job.save(output, &progress_bar(1))?;
    let files = files.iter().map(|file| file.display().to_string()).collect();
    arguments.input.print_result(
        &loaded,
        out,
        Fields { step, last_step, pixels, files, warnings: Vec::from_iter(warning) },
        |_| Ok(()),
    )?;
    Ok(Status::Done)
}
