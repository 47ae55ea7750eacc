//! Selects, copies, transforms and pastes cells.

use std::sync::Arc;

use super::{Editor, PointerUse, warn_of_markers_cut_off};
use crate::document::{Area, Patch, Tool, Transform};
use crate::format::{Detection, Input, ReadError, ReadOptions, is_link};
use crate::gui::action::{EditAction, PastedPatch};
use crate::gui::shared::SharedState;
use crate::judge::printed::PrintedRun;
use crate::maze::Cell;
use crate::mode::Job;
use crate::platform::Effort;
use crate::translation::{sentences, tr};

impl Editor {
    pub(super) fn select_all(&mut self, shared: &mut SharedState) {
        if shared.workspace.is_drawable() && !shared.presenting {
            let size = shared.workspace.document.maze().size();
            self.viewport.end_drag(&mut shared.workspace.document);
            (self.brush.tool, self.pointer_use) = (Tool::Select, PointerUse::Draw);
            let area = Area::whole_floor(size, self.floor(shared));
            shared.workspace.document.select(Some(area));
        }
    }

    /// A selection lasts only while its tool is chosen and its floor is the current one.
    pub fn drop_unusable_selection(&mut self, shared: &mut SharedState) {
        let is_selecting = self.is_selecting(shared);
        let document = &mut shared.workspace.document;
        let floor = self.viewport.camera.floor(document.maze().size());
        if document.selection().is_some_and(|area| !is_selecting || area.corner.z != floor) {
            self.viewport.end_drag(document);
            document.select(None);
        }
    }

    fn is_selecting(&self, shared: &SharedState) -> bool {
        self.active_brush(shared).is_some_and(|brush| brush.tool == Tool::Select)
    }

    pub(super) fn copy_selection(&mut self, shared: &SharedState) {
        let document = &shared.workspace.document;
        if let Some(area) = document.selection() {
            let text = Patch::copy(document.maze(), area).to_text();
            shared.context.copy_text(text.clone());
            self.copied_selection = text;
        }
    }

    pub(super) fn transform_selection(&mut self, transform: Transform, shared: &mut SharedState) {
        self.viewport.end_drag(&mut shared.workspace.document);
        if !shared.workspace.document.transform_selection(transform) {
            let text =
                tr("Turned, the selection would not fit in the maze. Resize the maze first.");
            shared.notices.warn(text);
        }
    }

    pub(super) fn crop_to_selection(&mut self, shared: &mut SharedState) {
        self.viewport.end_drag(&mut shared.workspace.document);
        let Some(area) = shared.workspace.document.selection() else { return };
        warn_of_markers_cut_off(|cell| area.contains(cell.on_floor(area.corner.z)), shared);
        shared.workspace.flood.pins.follow_crop(area.corner);
        shared.workspace.document.crop_to_selection();
        self.viewport.camera.fit();
    }

    /// The text, if it is to be placed into the open maze and not opened in its place.
    pub fn text_to_place(&self, input: &Input, shared: &SharedState) -> Option<Arc<str>> {
        let Input::PastedText(text) = input else { return None };
        // Rows of characters do not say that they were a selection. The clipboard may change line ends.
        let was_copied_here = !text.is_empty() && text.lines().eq(self.copied_selection.lines());
        (was_copied_here
            || Patch::is_json(text)
            || (self.is_selecting(shared) && !is_link(text) && !PrintedRun::is_in(input)))
        .then(|| Arc::clone(text))
    }

    /// Where a paste goes: to the pointer, or else to the selection, or else to the middle of the view.
    fn paste_corner(&self, shared: &SharedState) -> Cell {
        let (document, viewport) = (&shared.workspace.document, &self.viewport);
        let floor = viewport.camera.floor(document.maze().size());
        let middle = viewport.canvases.first().and_then(|canvas| {
            canvas.pointer(canvas.rect.center(), Some(floor)).cell(document.maze())
        });
        let corner = viewport
            .pointed_cell(document.maze())
            .or(document.selection().map(|area| area.corner))
            .or(middle);
        corner.unwrap_or(Cell::new(0, 0).on_floor(floor))
    }

    pub(super) fn read_patch(&self, text: Arc<str>, shared: &mut SharedState) {
        let corner = self.paste_corner(shared);
        let options = ReadOptions::new().with_notation(shared.preferences.look.notation());
        let job = Job::start(Effort::Write.is_quick(text.len()), move |_| {
            let patch = patch_in(text, &options).map_err(|error| error.to_string())?;
            Ok(EditAction::Place(patch, corner).into())
        });
        shared.work.start(tr("Pasting…"), job);
    }

    pub(super) fn place_patch(
        &mut self,
        PastedPatch { patch, assumptions }: PastedPatch,
        corner: Cell,
        shared: &mut SharedState,
    ) {
        if !shared.workspace.is_drawable() || shared.presenting {
            return shared
                .notices
                .warn(tr("Cells can be pasted only while the maze can be drawn on."));
        }
        (self.brush.tool, self.pointer_use) = (Tool::Select, PointerUse::Draw);
        self.viewport.camera.set_floor(corner.z);
        if !shared.workspace.document.paste(patch, corner) {
            shared.notices.warn(tr(
                "What was pasted is larger than the maze, so only its top left part was placed.",
            ));
        }
        if !assumptions.is_empty() {
            shared.notices.offer(sentences(assumptions), None);
        }
    }
}

/// From a copied selection, or from the first floor of any text that holds a maze.
fn patch_in(text: Arc<str>, options: &ReadOptions) -> Result<PastedPatch, ReadError> {
    if let Some(patch) = Patch::from_text(&text) {
        return Ok(PastedPatch { patch, assumptions: Vec::new() });
    }
    let mut loaded = Input::PastedText(text).read(options, &mut Detection::default())?;
    let patch = Patch::copy(&loaded.maze, Area::whole_floor(loaded.maze.size(), 0));
    loaded.drop_assumptions_about_ends();
    let mut assumptions = loaded.assumptions;
    if loaded.maze.size().floors() > 1 {
        assumptions.push(tr("Only the first floor was pasted.").to_owned());
    }
    Ok(PastedPatch { patch, assumptions })
}
