//! The part that edits: the viewport, the brush, the selection and the keyboard's cursor.

mod cursor;
mod pointer;
mod selection;

use super::action::EditAction;
use super::command::Command;
use super::shared::SharedState;
use super::viewport::Viewport;
use crate::document::{Brush, FloorEdit, Tool};
use crate::maze::{Cell, Maze};
use crate::mode::WallPreview;
use crate::translation::{sentences, tr};

/// Until the user chooses a drawing tool, the pointer changes nothing.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum PointerUse {
    #[default]
    Look,
    Draw,
    /// A click chooses the region to fill.
    Bucket,
}

#[derive(Default)]
pub(super) struct Editor {
    pub viewport: Viewport,
    pub brush: Brush,
    pointer_use: PointerUse,
    pub wall_preview: WallPreview,
    /// Whether the latest press was on another pane than the selected one.
    has_selected_a_pane: bool,
    /// The text of the selection that was copied last.
    copied_selection: String,
}

impl Editor {
    pub fn apply(&mut self, action: EditAction, shared: &mut SharedState) {
        let document = &mut shared.workspace.document;
        match action {
            EditAction::Look => self.pointer_use = PointerUse::Look,
            EditAction::Brush(brush) => (self.brush, self.pointer_use) = (brush, PointerUse::Draw),
            EditAction::Bucket => self.pointer_use = PointerUse::Bucket,
            EditAction::DrawWalls => {
                (self.brush.tool, self.pointer_use) = (Tool::Wall, PointerUse::Draw);
                self.choose_wall_tool(document.maze());
            }
            EditAction::Document(edit) => {
                self.viewport.end_drag(document);
                edit(document);
            }
            EditAction::Floors(edit) => self.edit_floors(edit, shared),
            EditAction::Resize(size) => {
                warn_of_markers_cut_off(|cell| size.contains(cell), shared);
                shared.workspace.document.resize(size);
                self.viewport.camera.fit();
            }
            EditAction::Rules(rules, puzzle_rules) => document.edit(|maze| {
                let mut change = maze.set_rules(rules);
                change.merge(maze.set_puzzle_rules(puzzle_rules));
                change
            }),
            EditAction::SetStartAndGoal(cells) => {
                document.end_stroke();
                let result = document.draw(|maze| maze.set_endpoints(cells));
                document.end_stroke();
                if let Err(error) = result {
                    shared.refuse(&error);
                }
            }
            EditAction::Note(note) => shared.workspace.set_note(&note),
            EditAction::AmendNote(note) => document.amend_note(&note),
            EditAction::SelectAll => self.select_all(shared),
            EditAction::CopySelection => self.copy_selection(shared),
            EditAction::CutSelection => {
                self.copy_selection(shared);
                shared.then(Command::Delete);
            }
            EditAction::Transform(transform) => self.transform_selection(transform, shared),
            EditAction::Crop => self.crop_to_selection(shared),
            EditAction::Paste(text) => self.read_patch(text, shared),
            EditAction::Place(patch, corner) => self.place_patch(patch, corner, shared),
            EditAction::ToggleCursor => self.toggle_cursor(shared),
            EditAction::Cursor(action) => self.use_cursor(action, shared),
            EditAction::ShowOpened => {
                self.viewport = Viewport::default();
                self.choose_wall_tool(document.maze());
                self.viewport.camera.set_floor(shared.workspace.floor);
            }
            EditAction::ShowGenerated => {
                self.choose_wall_tool(document.maze());
                self.viewport.camera.fit();
                self.viewport.camera.set_floor(0);
            }
        }
    }

    /// `None` while nothing may be drawn.
    pub fn active_brush(&self, shared: &SharedState) -> Option<Brush> {
        (self.pointer_use == PointerUse::Draw && shared.workspace.is_drawable())
            .then_some(self.brush)
    }

    pub fn has_bucket(&self, shared: &SharedState) -> bool {
        self.pointer_use == PointerUse::Bucket && shared.workspace.is_filling_regions()
    }

    fn floor(&self, shared: &SharedState) -> u32 {
        self.viewport.camera.floor(shared.workspace.document.maze().size())
    }

    /// If a wall tool is chosen, changes to the one for the kind of wall that the maze has.
    fn choose_wall_tool(&mut self, maze: &Maze) {
        if matches!(self.brush.tool, Tool::Wall | Tool::ThinWall) {
            let is_thin = maze.has_thin_walls() && maze.size().floors() == 1;
            self.brush.tool = if is_thin { Tool::ThinWall } else { Tool::Wall };
        }
    }

    fn edit_floors(&mut self, edit: FloorEdit, shared: &mut SharedState) {
        let floor = self.floor(shared);
        if edit == FloorEdit::Remove && shared.workspace.document.maze().size().floors() > 1 {
            warn_of_markers_cut_off(|cell| cell.z != floor, shared);
        }
        match shared.workspace.document.edit_floors(floor, edit) {
            Ok(floor) => self.viewport.camera.set_floor(floor),
            Err(error) => shared.notices.fail(error),
        }
    }
}

/// Says what will become of the start and the goals when only the cells that `is_kept` remain.
fn warn_of_markers_cut_off(is_kept: impl Fn(Cell) -> bool, shared: &mut SharedState) {
    let maze = shared.workspace.document.maze();
    let kept_goals = maze.goals().iter().filter(|&&goal| is_kept(goal)).count();
    let mut warnings = Vec::new();
    if !is_kept(maze.start()) {
        warnings.push(tr("The start was cut off, so it has moved to the nearest cell."));
    }
    if kept_goals == 0 {
        warnings.push(tr("The goal was cut off, so it has moved to the nearest cell."));
    } else if kept_goals < maze.goals().len() {
        warnings.push(tr("The goals that were cut off are gone."));
    }
    if !warnings.is_empty() {
        shared.notices.offer(sentences(warnings), Some(Command::Undo.into()));
    }
}
