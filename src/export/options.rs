//! What an export is to show, and the job that makes it. The window and `render` both begin here.

use std::sync::Arc;

use super::{Animation, ExportFormat, ExportJob, Figure, Framing, PictureJob, TooLarge};
use crate::mode::{Timeline, Workspace};
use crate::scene::{Camera, Look, Stage};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ExportOptions {
    /// `None` for the selected pane's steps as CSV.
    pub format: Option<ExportFormat>,
    /// The one pane to show; `None` for all.
    pub pane: Option<usize>,
    pub framing: Framing,
    pub look: Look,
    /// Asks for a blank picture and its answer. An animation ignores it.
    pub worksheet: bool,
    pub width: u32,
    pub seconds: f64,
    /// The step that an animation ends with; `None` for the last.
    pub end_step: Option<usize>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum ExportError {
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    #[error("The selected pane has no finished run to write as CSV.")]
    NoRun,
}

impl ExportOptions {
    /// A PNG of the whole maze in every pane.
    pub(crate) fn new(look: Look) -> Self {
        Self {
            format: Some(ExportFormat::Png),
            pane: None,
            framing: Framing::Whole,
            look,
            worksheet: false,
            width: ExportFormat::Png.usual_width(),
            seconds: Animation::USUAL_SECONDS,
            end_step: None,
        }
    }

    pub(crate) fn extension(self) -> &'static str {
        self.format.map_or("csv", ExportFormat::extension)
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
        let run = workspace.compare.inspected().ok_or(ExportError::NoRun)?;
        Ok(ExportJob::Trace(Arc::clone(run), Arc::clone(workspace.document.maze()), self.look))
    }

    /// The picture or the animation. In place of a CSV it gives a PNG, which serves as a preview.
    pub(crate) fn picture(
        self,
        workspace: &Workspace,
        camera: Camera,
    ) -> Result<PictureJob, TooLarge> {
        let format = self.format.unwrap_or(ExportFormat::Png);
        let worksheet = self.worksheet && !format.is_animated();
        let look = if worksheet { self.look.on_paper() } else { self.look };
        let stage = || {
            let mut stage = Stage::of(workspace, look);
            if let Some(pane) = self.pane.filter(|&pane| pane < stage.panes.len()) {
                stage.panes = vec![stage.panes.swap_remove(pane)];
            }
            stage
        };
        let lay_out = |stage, last| Figure::new(stage, last, camera, self.framing, self.width);
        let blank = if worksheet { Some(lay_out(stage().blank(), 0)?) } else { None };
        let figure = lay_out(stage(), workspace.timeline().last())?;
        let step = self.step(workspace.timeline());
        Ok(PictureJob { format, figure, blank, step, seconds: self.seconds })
    }
}
