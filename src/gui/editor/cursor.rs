//! The cell cursor, with which the keyboard draws and answers Predict.

use super::Editor;
use super::pointer::offer_to_draw;
use crate::document::{Brush, Pointer, Stroke, Tool};
use crate::gui::action::CursorAction;
use crate::gui::shared::SharedState;
use crate::maze::Cell;
use crate::mode::CompareAction;
use crate::translation::tr;

impl Editor {
    /// It begins at the start or, in Predict, at the cell that was expanded last.
    pub(super) fn toggle_cursor(&mut self, shared: &mut SharedState) {
        self.viewport.end_drag(&mut shared.workspace.document);
        if self.viewport.cursor.cell.take().is_none() && shared.workspace.mode().is_editable() {
            let has_expanded =
                shared.workspace.is_predicting() && shared.workspace.timeline().step() > 0;
            let current = if has_expanded { shared.workspace.current_cell() } else { None };
            shared.context.memory_mut(egui::Memory::stop_text_input);
            self.place_cursor(current.unwrap_or(shared.workspace.document.maze().start()));
        }
    }

    pub(super) fn use_cursor(&mut self, action: CursorAction, shared: &mut SharedState) {
        let size = shared.workspace.document.maze().size();
        let Some(Cell { x, y, .. }) = self.viewport.cursor.cell else { return };
        // The maze may have shrunk, and the floor may have changed.
        let cell = Cell {
            x: x.min(size.width() - 1),
            y: y.min(size.height() - 1),
            z: self.viewport.camera.floor(size),
        };
        let beside = |direction| size.beside(cell, direction).unwrap_or(cell);
        if !matches!(action, CursorAction::Drag(_)) {
            self.viewport.end_drag(&mut shared.workspace.document);
        }
        match (action, self.active_brush(shared)) {
            (CursorAction::Move(direction), _) | (CursorAction::Drag(direction), None) => {
                self.place_cursor(beside(direction))
            }
            (CursorAction::Click, _) if shared.workspace.is_predicting() => {
                shared.then(CompareAction::Guess(cell))
            }
            (CursorAction::Click, _) if self.has_bucket(shared) => {
                shared.then(CompareAction::FillFrom(Some(cell)))
            }
            (CursorAction::Click | CursorAction::Erase, None) => offer_to_draw(shared),
            (CursorAction::Erase, _) if shared.workspace.document.selection().is_some() => {
                shared.workspace.document.delete_selection()
            }
            (CursorAction::Drag(side), Some(Brush { tool: Tool::ThinWall, .. })) => {
                let document = &mut shared.workspace.document;
                // The maze's outer edge has no thin wall to toggle.
                document
                    .draw(|maze| maze.set_thin_wall(cell, side, !maze.has_thin_wall(cell, side)))
                    .ok();
                document.end_stroke();
            }
            (CursorAction::Click, Some(Brush { tool: Tool::ThinWall, .. })) => {
                shared.notices.say(tr("Shift+arrow adds or removes the thin wall on that side."));
            }
            (CursorAction::Drag(direction), Some(brush)) => {
                if self.viewport.cursor.stroke.is_none() {
                    self.begin_cursor_stroke(brush, cell, action, shared);
                }
                if let Some(stroke) = &mut self.viewport.cursor.stroke {
                    stroke.extend(&mut shared.workspace.document, Pointer::over(beside(direction)));
                }
                self.place_cursor(beside(direction));
            }
            (CursorAction::Click | CursorAction::Erase, Some(brush)) => {
                self.begin_cursor_stroke(brush, cell, action, shared);
                self.viewport.end_drag(&mut shared.workspace.document);
            }
        }
    }

    fn begin_cursor_stroke(
        &mut self,
        mut brush: Brush,
        cell: Cell,
        action: CursorAction,
        shared: &mut SharedState,
    ) {
        let (document, is_erasing) =
            (&mut shared.workspace.document, matches!(action, CursorAction::Erase));
        if brush.tool == Tool::ThinWall {
            brush.tool = Tool::Erase;
        }
        match Stroke::begin(document, brush, Pointer::over(cell), is_erasing) {
            Ok(stroke) => self.viewport.cursor.stroke = Some(stroke),
            Err(refusal) => shared.refuse(&refusal),
        }
    }

    fn place_cursor(&mut self, cell: Cell) {
        self.viewport.cursor.cell = Some(cell);
        self.viewport.bring_into_view(Some(cell));
    }
}
