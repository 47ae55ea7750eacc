//! What the pointer does on the maze.

use egui::Key;

use super::Editor;
use crate::document::{StrokeShape, Tool};
use crate::gui::action::{Actions, ModeAction};
use crate::gui::command::Command;
use crate::gui::shared::SharedState;
use crate::gui::style;
use crate::maze::Cell;
use crate::mode::{CompareAction, Mode, PlayAction};
use crate::translation::tr;

impl Editor {
    pub fn handle_pointer(&mut self, shared: &mut SharedState, actions: &mut Actions) {
        let brush = self.active_brush(shared);
        let outcome =
            self.viewport.handle_pointer(&shared.context, &mut shared.workspace.document, brush);
        if let Some(pane) = outcome.pane {
            self.has_selected_a_pane =
                shared.workspace.selected_pane().is_some_and(|old| old != pane);
            actions.push(CompareAction::Select(pane));
            let is_top_floor =
                self.floor(shared) + 1 == shared.workspace.document.maze().size().floors();
            if is_top_floor && brush.is_some_and(|brush| brush.tool == Tool::Stairs) {
                shared
                    .notices
                    .say(tr("Stairs lead up, so draw them on the floor below (Page Down)."));
            }
        }
        if let Some(refusal) = outcome.refusal {
            shared.refuse(&refusal);
        }
        match (outcome.cell, shared.workspace.mode()) {
            (None, _) => {}
            (Some(cell), _) if shared.workspace.is_predicting() => {
                actions.push(CompareAction::Guess(cell))
            }
            (Some(cell), _) if self.has_bucket(shared) => {
                actions.push(CompareAction::FillFrom(Some(cell)))
            }
            (Some(cell), Mode::Play) => actions.push(PlayAction::WalkToward(cell)),
            _ if shared.presenting => {}
            _ if !outcome.is_command_click && self.has_selected_a_pane => {}
            _ if !outcome.is_command_click => offer_to_draw(shared),
            (Some(cell), Mode::Compare) => actions.push(CompareAction::GoToCell(cell)),
            (Some(cell), _) => actions.push(ModeAction::Pin(cell)),
        }
        if shared.context.input(|input| input.key_pressed(Key::Escape)) {
            self.viewport.cancel_drag(&mut shared.workspace.document);
            shared.notices.clear();
        }
    }

    /// Works out what the shortest path would be after a click where the pointer is.
    pub fn update_wall_preview(&mut self, shared: &SharedState) {
        self.wall_preview.update(&shared.workspace.document, self.cell_to_toggle(shared));
    }

    /// The one cell that a click would toggle now.
    fn cell_to_toggle(&self, shared: &SharedState) -> Option<Cell> {
        let (brush, document) = (self.active_brush(shared)?, &shared.workspace.document);
        let toggles_one =
            brush.tool == Tool::Wall && brush.size == 1 && brush.shape != StrokeShape::Fill;
        if !toggles_one
            || document.is_mid_stroke()
            || shared.workspace.flood.options().obstacles.is_some()
        {
            return None;
        }
        self.viewport.pointed_cell(document.maze())
    }
}

/// Answers a click that had no effect, since no tool is chosen.
pub(super) fn offer_to_draw(shared: &mut SharedState) {
    if shared.workspace.is_drawable() && !shared.presenting && !style::is_compact(&shared.context) {
        let text = tr("A click changes nothing until you choose a drawing tool.");
        shared.notices.offer(text, Some(Command::DrawWalls.into()));
    }
}
