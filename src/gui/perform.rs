//! What each action does.

use egui::Context;

use super::action::{Action, Actions};
use super::app::App;
use super::dialogs::{Dialog, RestoreDialog};
use super::style;
use crate::maze::Cell;
use crate::mode::{CompareAction, Mode, Pins};

/// A player or a wrong step is never shown at fewer points a cell than this.
const LEGIBLE_SCALE: f64 = 7.0;

impl App {
    pub(super) fn perform(&mut self, context: &Context, actions: Actions) {
        for action in actions.0 {
            self.apply(context, action);
            context.request_repaint();
        }
    }

    pub(super) fn apply(&mut self, context: &Context, action: impl Into<Action>) {
        match action.into() {
            Action::Command(command) => self.run(context, command),
            Action::File(action) => self.file_action(context, action),
            Action::Own(action) => self.own_action(context, action),
            Action::OwnMouse(action) => self.own_mouse_action(context, action),
            Action::Cursor(action) => self.cursor_action(context, action),
            Action::Timeline(action) => {
                self.workspace.timeline_mut().apply(action);
                self.follow_floor();
            }
            Action::Compare(_) if self.workspace.mode() != Mode::Compare => {}
            Action::Compare(action) => {
                if let Err(reason) =
                    self.workspace.compare.apply(action, self.workspace.document.maze())
                {
                    self.notices.say(reason);
                }
                if matches!(action, CompareAction::Add | CompareAction::Close(_)) {
                    self.viewport.maximised = None;
                } else if matches!(action, CompareAction::Guess(_) | CompareAction::GoToDifference)
                {
                    self.follow_floor();
                } else if matches!(action, CompareAction::GoToFault(_)) {
                    self.bring_into_view();
                }
            }
            Action::ExportText(text) => self.workspace.export_text = text,
            Action::Note(note) => self.workspace.set_note(&note),
            Action::AmendNote(note) => self.workspace.document.amend_note(&note),
            Action::UndoNote => self.workspace.document.undo(),
            Action::Flood(options) => {
                self.workspace.flood.set_options(options, self.workspace.document.maze())
            }
            Action::Explore(options) => self.workspace.explore.set_options(options),
            Action::Mode(mode) => {
                self.viewport.end_drag(&mut self.workspace.document);
                self.workspace.set_mode(mode);
                (self.viewport.maximised, self.viewport.is_being_drawn_on) = (None, false);
                if mode == Mode::Play {
                    self.viewport.cursor.cell = None;
                    self.viewport.camera.fit();
                    self.viewport.camera.set_floor(self.workspace.document.maze().start().z);
                }
            }
            Action::Play(action) => {
                self.workspace.play(action);
                if self.workspace.mode() == Mode::Play {
                    self.bring_into_view();
                }
            }
            action @ (Action::WavefrontBack | Action::WavefrontForward) => {
                self.workspace.jump(matches!(action, Action::WavefrontForward));
                self.follow_floor();
            }
            Action::Brush(brush) => self.brush = brush,
            Action::Look(look) => {
                self.preferences.look = look;
                style::set_theme(context, look.theme);
            }
            Action::Rules(rules) => self.workspace.document.edit(|maze| maze.set_rules(rules)),
            Action::Resize(size) => {
                self.warn_of_ends_cut_off(|cell| size.contains(cell));
                self.workspace.document.resize(size);
                self.viewport.camera.fit();
            }
            Action::Maximise(pane) => {
                self.viewport.maximised = pane;
                if let Some(pane) = pane {
                    self.apply(context, CompareAction::Select(pane));
                }
            }
            Action::Pin(cell) => self.toggle_pin(cell),
            Action::Floor(floor) => self.viewport.camera.set_floor(floor),
            Action::SetEnds(ends) => {
                let document = &mut self.workspace.document;
                document.end_stroke();
                if let Err(error) = document.draw(|maze| maze.set_ends(ends)) {
                    self.notices
                        .warn(self.preferences.look.refusal(&error, document.maze().size()));
                }
                document.end_stroke();
            }
            Action::OfferToRestore(orphan) => {
                self.dialog = Some(Dialog::Restore(RestoreDialog::new(orphan).into()))
            }
            Action::Discard(orphan) => self.storage.discard(&orphan),
        }
        self.drop_unusable_selection();
    }

    fn toggle_pin(&mut self, cell: Cell) {
        let size = self.workspace.document.maze().size();
        if self.workspace.mode() == Mode::Flood && !self.workspace.flood.pins.toggle(cell, size) {
            self.notices.say(format!("Up to {} paths can be pinned.", Pins::MOST));
        }
    }

    /// Moves the camera so that the cell that is being worked on can be made out.
    pub(super) fn bring_into_view(&mut self) {
        if let Some(cell) = self.workspace.current_cell() {
            self.bring_cell_into_view(cell);
        }
    }

    pub(super) fn bring_cell_into_view(&mut self, cell: Cell) {
        if let Some(canvas) = self.viewport.canvases.first() {
            self.viewport.camera.track(canvas, cell, LEGIBLE_SCALE);
        }
    }

    /// Goes to the floor of the cell that is being worked on, if that is wanted.
    pub(super) fn follow_floor(&mut self) {
        self.viewport.is_being_drawn_on = false;
        if self.preferences.follow
            && let Some(cell) = self.workspace.current_cell()
        {
            self.viewport.camera.set_floor(cell.z);
        }
    }
}
