//! What an export is to show, and the job that makes it. The window and `render` both begin here.

use std::sync::Arc;

use super::cards::MAX_SIDE_WITH_COSTS;
use super::trace_table::{TooManySteps, TraceTable};
use super::{
    Animation, ExportFormat, ExportJob, Figure, FigureStyle, FlowFormat, Framing, PictureJob,
    Slide, SlideParts, TooLarge,
};
use crate::mode::{Mode, Timeline, Workspace};
use crate::scene::words::unbroken;
use crate::scene::{Camera, Look, Stage, font};
use crate::search::Question;
use crate::translation::{Message, msg, tr};

pub(super) const NAME_LINE: Message = msg("Name: ______________________________");

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ExportOptions {
    /// `None` for data: the flow field if `flow` is given, and otherwise the selected pane's steps as CSV.
    pub format: Option<ExportFormat>,
    pub flow: Option<FlowFormat>,
    /// The one pane to show; `None` for all.
    pub pane: Option<usize>,
    pub framing: Framing,
    pub look: Look,
    /// Asks for a blank picture and its answer. An animation ignores it.
    pub worksheet: bool,
    /// Whether a worksheet has a table for the selected pane's queue or stack.
    pub trace_table: bool,
    /// Asks for a slide with these parts. A worksheet ignores it.
    pub slide: Option<SlideParts>,
    pub width: u32,
    pub seconds: f64,
    /// The step that an animation ends with; `None` for the last.
    pub end_step: Option<usize>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum ExportError {
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    #[error(transparent)]
    TooManySteps(#[from] TooManySteps),
    #[error("{}", tr("The selected pane has no finished run to write as CSV."))]
    NoRun,
    #[error("{}", tr("The field is not finished yet."))]
    NoField,
    #[error("{}", tr("Turn Moving obstacles off first, or they would be walls in the field."))]
    HasObstacles,
}

impl ExportOptions {
    /// A PNG of the whole maze in every pane.
    pub(crate) fn new(look: Look) -> Self {
        Self {
            format: Some(ExportFormat::Png),
            flow: None,
            pane: None,
            framing: Framing::Whole,
            look,
            worksheet: false,
            trace_table: false,
            slide: None,
            width: ExportFormat::Png.default_width(),
            seconds: Animation::DEFAULT_SECONDS,
            end_step: None,
        }
    }

    pub(crate) fn extension(self) -> &'static str {
        self.format.map_or(self.flow.map_or("csv", FlowFormat::extension), ExportFormat::extension)
    }

    /// The step that a picture shows, or that an animation ends with.
    pub(crate) fn step(self, timeline: &Timeline) -> usize {
        if self.format.is_some_and(ExportFormat::is_animated) {
            self.end_step.unwrap_or(usize::MAX).min(timeline.last())
        } else if self.worksheet {
            timeline.last()
        } else {
            timeline.step()
        }
    }

    pub(crate) fn job(
        self,
        workspace: &Workspace,
        camera: Camera,
    ) -> Result<ExportJob, ExportError> {
        if self.format.is_some() {
            return Ok(ExportJob::Picture(self.picture(workspace, camera)?.into()));
        }
        if let Some(format) = self.flow {
            let (flood, document) = (&workspace.flood, &workspace.document);
            if flood.options().obstacles.is_some() {
                return Err(ExportError::HasObstacles);
            }
            let recording =
                flood.current().filter(|_| !document.has_change()).ok_or(ExportError::NoField)?;
            return Ok(ExportJob::Flow(Arc::clone(recording), Arc::clone(document.maze()), format));
        }
        let run = workspace.compare.inspected().ok_or(ExportError::NoRun)?;
        Ok(ExportJob::Trace(Arc::clone(run), Arc::clone(workspace.document.maze()), self.look))
    }

    /// The picture or the animation. In place of a CSV it gives a PNG, which serves as a preview.
    pub(crate) fn picture(
        self,
        workspace: &Workspace,
        camera: Camera,
    ) -> Result<PictureJob, ExportError> {
        let format = self.format.unwrap_or(ExportFormat::Png);
        let worksheet = self.worksheet && !format.is_animated();
        let look = if worksheet { self.look.on_paper() } else { self.look };
        let only_pane = workspace.maximised_pane().or(self.pane);
        let stage = || {
            let mut stage = Stage::of(workspace, look);
            if let Some(pane) = only_pane.filter(|&pane| pane < stage.panes.len()) {
                stage.panes = vec![stage.panes.swap_remove(pane)];
            }
            stage.tree.take_if(|_| worksheet);
            stage.shows_structures &= !worksheet;
            stage
        };
        let is_comparing = workspace.mode() == Mode::Compare;
        let question =
            if is_comparing { workspace.compare.question() } else { Question::ShortestPath };
        let lay_out =
            |stage, last, style| Figure::new(stage, last, camera, self.framing, style, self.width);
        let (shown, mut blank) = (stage(), None);
        let mut user_words: Vec<String> =
            shown.panes.iter().map(|pane| pane.title.clone()).collect();
        let style = if worksheet {
            let mut heading = worksheet_heading(&shown, &workspace.export_text.question);
            let (mut table, mut blank_table) = (TraceTable::default(), TraceTable::default());
            if let Some(run) =
                workspace.compare.inspected().filter(|_| self.trace_table && is_comparing)
            {
                table = TraceTable::of(&run.recording, workspace.document.maze(), shown.look)?;
                blank_table = table.blank(run.recording.outcome().expanded());
            }
            let answer = FigureStyle::Cards { heading: heading.clone(), table };
            heading.insert(0, NAME_LINE.to_string());
            user_words.extend(heading.clone());
            blank = Some(lay_out(
                stage().blank(question),
                0,
                FigureStyle::Cards { heading, table: blank_table },
            )?);
            answer
        } else if let Some(parts) = self.slide {
            let selected = workspace
                .selected_pane()
                .filter(|&pane| pane < shown.panes.len() && only_pane.is_none());
            let slide = slide_of(workspace, parts, selected.unwrap_or(0));
            user_words.extend([slide.title.clone(), slide.note.clone()]);
            FigureStyle::Slide(slide)
        } else {
            FigureStyle::PLAIN
        };
        let figure = lay_out(shown, workspace.timeline().last(), style)?;
        let step = self.step(workspace.timeline());
        let mut warning = font::missing_letters(&user_words.join(" "));
        let maze = workspace.document.maze();
        if worksheet
            && maze.has_terrain()
            && Camera::default().extent(maze.size()).max_side() > MAX_SIDE_WITH_COSTS
        {
            warning = Some(tr!(
                "A worksheet has room for costs in a maze of up to {limit} cells per side.",
                limit = MAX_SIDE_WITH_COSTS
            ));
        }
        Ok(PictureJob { format, figure, blank, step, seconds: self.seconds, warning })
    }
}

fn slide_of(workspace: &Workspace, parts: SlideParts, selected: usize) -> Slide {
    let title = match workspace.export_text.title.trim() {
        _ if !parts.title => String::new(),
        "" => workspace.default_title(),
        title => title.to_owned(),
    };
    let note = if parts.note { unbroken(workspace.document.shown_note()) } else { String::new() };
    Slide { title, note, parts, selected }
}

/// The question, and the rules of each pane.
fn worksheet_heading(stage: &Stage, question: &str) -> Vec<String> {
    let rules = stage
        .panes
        .iter()
        .map(|pane| tr!("{title}. {rules}", title = pane.title, rules = pane.rules()));
    [question.trim().to_owned()]
        .into_iter()
        .filter(|question| !question.is_empty())
        .chain(rules)
        .collect()
}
