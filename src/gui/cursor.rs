//! The cell cursor, with which the keyboard draws and answers Predict.

use egui::Context;

use super::app::App;
use crate::document::{Brush, Document, Pointer, Stroke, Tool};
use crate::maze::{Cell, Direction};
use crate::mode::CompareAction;

pub(super) const HELP: &str = "Arrows move the cursor. Enter acts as a click, Shift+arrow as a drag, and Delete erases. Esc leaves.";

#[derive(Default)]
pub(super) struct CellCursor {
    /// `None` while it is off.
    pub cell: Option<Cell>,
    /// The stroke that goes on while Shift is held.
    pub stroke: Option<Stroke>,
}

#[derive(Clone, Copy)]
pub(super) enum CursorAction {
    Move(Direction),
    Drag(Direction),
    Click,
    Erase,
}

impl CellCursor {
    pub(super) fn end_stroke(&mut self, document: &mut Document) {
        if let Some(stroke) = self.stroke.take() {
            stroke.end(document);
        }
    }
}

impl App {
    /// It begins at the start or, in Predict, at the cell that was expanded last.
    pub(super) fn toggle_cursor(&mut self, context: &Context) {
        self.viewport.end_drag(&mut self.workspace.document);
        if self.viewport.cursor.cell.take().is_none() && self.workspace.mode().is_editable() {
            let has_expanded =
                self.workspace.is_predicting() && self.workspace.timeline().step() > 0;
            let current = if has_expanded { self.workspace.current_cell() } else { None };
            context.memory_mut(egui::Memory::stop_text_input);
            self.place_cursor(current.unwrap_or(self.workspace.document.maze().start()));
        }
    }

    pub(super) fn cursor_action(&mut self, context: &Context, action: CursorAction) {
        let size = self.workspace.document.maze().size();
        let Some(Cell { x, y, .. }) = self.viewport.cursor.cell else { return };
        // The maze may have shrunk, and the floor may have changed.
        let cell = Cell {
            x: x.min(size.width() - 1),
            y: y.min(size.height() - 1),
            z: self.viewport.camera.floor(size),
        };
        let beside = |direction| size.beside(cell, direction).unwrap_or(cell);
        if !matches!(action, CursorAction::Drag(_)) {
            self.viewport.end_drag(&mut self.workspace.document);
        }
        match (action, self.active_brush()) {
            (CursorAction::Move(direction), _) | (CursorAction::Drag(direction), None) => {
                self.place_cursor(beside(direction))
            }
            (CursorAction::Click, _) if self.workspace.is_predicting() => {
                self.apply(context, CompareAction::Guess(cell))
            }
            (CursorAction::Click | CursorAction::Erase, None) => {}
            (CursorAction::Erase, _) if self.workspace.document.selection().is_some() => {
                self.workspace.document.delete_selection()
            }
            (CursorAction::Drag(side), Some(Brush { tool: Tool::ThinWall, .. })) => {
                let document = &mut self.workspace.document;
                // The maze's outer edge has no thin wall to toggle.
                document
                    .draw(|maze| maze.set_thin_wall(cell, side, !maze.has_thin_wall(cell, side)))
                    .ok();
                document.end_stroke();
            }
            (CursorAction::Click, Some(Brush { tool: Tool::ThinWall, .. })) => {
                self.notices.say("Shift+arrow adds or removes the thin wall on that side.");
            }
            (CursorAction::Drag(direction), Some(brush)) => {
                if self.viewport.cursor.stroke.is_none() {
                    self.begin_cursor_stroke(brush, cell, action);
                }
                if let Some(stroke) = &mut self.viewport.cursor.stroke {
                    stroke.extend(&mut self.workspace.document, Pointer::over(beside(direction)));
                }
                self.place_cursor(beside(direction));
            }
            (CursorAction::Click | CursorAction::Erase, Some(brush)) => {
                self.begin_cursor_stroke(brush, cell, action);
                self.viewport.end_drag(&mut self.workspace.document);
            }
        }
    }

    fn begin_cursor_stroke(&mut self, mut brush: Brush, cell: Cell, action: CursorAction) {
        let (document, is_erasing) =
            (&mut self.workspace.document, matches!(action, CursorAction::Erase));
        if brush.tool == Tool::ThinWall {
            brush.tool = Tool::Erase;
        }
        match Stroke::begin(document, brush, Pointer::over(cell), is_erasing) {
            Ok(stroke) => self.viewport.cursor.stroke = Some(stroke),
            Err(refusal) => {
                self.notices.warn(self.preferences.look.refusal(&refusal, document.maze().size()))
            }
        }
    }

    fn place_cursor(&mut self, cell: Cell) {
        self.viewport.cursor.cell = Some(cell);
        self.bring_cell_into_view(cell);
    }
}
