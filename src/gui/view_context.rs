//! What the panels may read, and the controls that stand for commands.

use std::path::PathBuf;

use egui::{Button, Ui};

use super::action::Actions;
use super::command::Command;
use super::icons::Icon;
use super::storage::Preferences;
use super::widgets::{Framed, button, checkbox, icon_button, toggle};
use crate::document::{Brush, Pointer, Tool};
use crate::maze::{Cell, Maze, Notation};
use crate::mode::{Carve, Compare, Mode, OpenCode, Shortest, Workspace};
use crate::scene::{Camera, Look, Palette, Stage, Theme};
use crate::search::Question;

pub(super) struct ViewContext<'a> {
    pub workspace: &'a Workspace,
    pub stage: &'a Stage,
    /// `None` while the pointer only looks.
    pub brush: Option<Brush>,
    pub has_bucket: bool,
    pub preferences: Preferences,
    pub camera: Camera,
    pub maximised: Option<usize>,
    /// The keyboard's cell. While there is one, it stands in for the pointer.
    pub cursor: Option<Cell>,
    pub hover: Option<Pointer>,
    /// The cell that a click would toggle, and the shortest path after that.
    pub after_toggling: Option<(Cell, Shortest)>,
    pub recent_files: &'a [PathBuf],
    pub presenting: bool,
    /// Whether the window is as small as a phone's screen.
    pub is_compact: bool,
    /// How many times larger than usual the text around the panes is.
    pub text_zoom: f32,
}

impl ViewContext<'_> {
    pub fn maze(&self) -> &Maze {
        self.workspace.document.maze()
    }

    pub fn look(&self) -> Look {
        self.preferences.look
    }

    /// A cell in the user's chosen notation.
    pub fn written(&self, cell: Cell) -> String {
        self.stage.look.cell(cell, self.maze().size())
    }

    pub fn palette(&self) -> &'static Palette {
        self.look().palette()
    }

    pub fn step(&self) -> usize {
        self.workspace.timeline().step()
    }

    pub fn hovered_cell(&self) -> Option<Cell> {
        self.hover?.cell(self.maze())
    }

    pub fn is_enabled(&self, command: Command) -> bool {
        use Command as C;
        let (document, size) = (&self.workspace.document, self.maze().size());
        let is_comparing = self.workspace.mode() == Mode::Compare;
        let code = self.workspace.shown_code();
        let position = code.and_then(OpenCode::position);
        match command {
            C::Undo if self.workspace.mode() == Mode::Play => self.workspace.play.can_undo(),
            C::Redo if self.workspace.mode() == Mode::Play => self.workspace.play.can_redo(),
            C::Undo => document.can_undo() || self.workspace.can_undo_opening(),
            C::Redo => document.can_redo() || self.workspace.can_redo_opening(),
            C::Cut | C::Delete | C::MirrorLeftRight | C::MirrorTopBottom | C::Rotate | C::Crop => {
                document.selection().is_some()
            }
            C::SelectAll | C::DrawWalls | C::Wall | C::ThinWall | C::Terrain | C::Erase => {
                self.workspace.is_drawable()
            }
            C::Start | C::Goal | C::Items | C::Select => self.workspace.is_drawable(),
            C::Predict | C::Tree | C::Table => is_comparing,
            C::Benchmark => {
                is_comparing
                    && self.workspace.compare.question() == Question::ShortestPath
                    && !self.maze().is_puzzle()
            }
            C::RunCode => code.is_some_and(|code| !code.source().text.trim().is_empty()),
            C::LineBack => position.and_then(|at| at.moment).is_some_and(|moment| moment > 0),
            C::LineForward => {
                position.is_some_and(|at| at.moment.is_some_and(|moment| moment + 1 < at.moments()))
            }
            C::GoToDifference => is_comparing && self.stage.panes.len() > 1,
            C::Maximise => self.stage.panes.len() > 1,
            C::Reimport => document.origin.adjustable.is_some(),
            C::WatchCarving => {
                self.workspace.recipe().is_some_and(|recipe| Carve::can_record(recipe.size))
            }
            C::Hint => self.workspace.play.game().is_some_and(|game| game.score().is_none()),
            C::RemoveFloor | C::Stairs | C::AllFloors | C::Follow => size.floors() > 1,
            C::FloorUp => self.camera.floor(size) + 1 < size.floors(),
            C::FloorDown => self.camera.floor(size) > 0,
            C::AddPane => is_comparing && self.workspace.compare.panes().len() < Compare::MAX_PANES,
            _ => true,
        }
    }

    /// Whether a command that is a switch is on.
    pub fn is_on(&self, command: Command) -> Option<bool> {
        use Command as C;
        let is_tool = |tool| self.brush.is_some_and(|brush| brush.tool == tool);
        let game = self.workspace.play.game();
        Some(match command {
            C::Compare => self.workspace.mode() == Mode::Compare,
            C::Flood => self.workspace.mode() == Mode::Flood,
            C::Explore => self.workspace.mode() == Mode::Explore,
            C::Play => self.workspace.mode() == Mode::Play,
            C::Fog => self.workspace.play.has_fog,
            C::Predict => self.workspace.is_predicting(),
            C::RowsFirst => self.stage.look.notation() == Notation::RowColumn,
            C::FromBottomLeft => self.stage.look.notation() == Notation::FromBottomLeft,
            C::Tree => self.workspace.compare.shows_tree,
            C::Chart => self.preferences.chart,
            C::LargeChart => self.preferences.large_chart,
            C::Table => self.preferences.table,
            C::StatusBar => self.preferences.status_bar,
            C::SidePanel => self.preferences.side_panel,
            C::Maximise => self.maximised.is_some(),
            C::Cursor => self.cursor.is_some(),
            C::Present => self.presenting,
            C::Hint => game.is_some_and(|game| game.shortest.is_some() && game.score().is_none()),
            C::Look => self.brush.is_none() && !self.has_bucket,
            C::Bucket => self.has_bucket,
            C::DrawWalls => self.brush.is_some(),
            C::Wall => is_tool(Tool::Wall),
            C::ThinWall => is_tool(Tool::ThinWall),
            C::Terrain => is_tool(Tool::Terrain),
            C::Erase => is_tool(Tool::Erase),
            C::Start => is_tool(Tool::Start),
            C::Goal => is_tool(Tool::Goal),
            C::Items => is_tool(Tool::Items),
            C::Stairs => is_tool(Tool::Stairs),
            C::Select => is_tool(Tool::Select),
            C::AllFloors => self.camera.shows_all_floors(),
            C::Follow => self.preferences.follow,
            C::Animation => self.preferences.animates,
            C::Numbers => self.look().numbers,
            C::FoldCopies => self.look().folds_copies,
            C::Arrows => self.look().arrows,
            C::LightTheme => self.look().theme == Theme::Light,
            _ => return None,
        })
    }

    /// Adds the widget of a command, with its tooltip. Returns whether it was clicked.
    pub fn control(
        &self,
        ui: &mut Ui,
        command: Command,
        actions: &mut Actions,
        add: impl FnOnce(&mut Ui) -> egui::Response,
    ) -> bool {
        let response = ui.add_enabled(self.is_enabled(command), add);
        let tip = command.tooltip();
        let clicked = response.on_hover_text(&tip).on_disabled_hover_text(&tip).clicked();
        if clicked {
            actions.push(command);
        }
        clicked
    }

    pub fn buttons(&self, ui: &mut Ui, commands: &[Command], actions: &mut Actions) {
        for &command in commands {
            self.control(ui, command, actions, |ui| match self.is_on(command) {
                Some(on) => toggle(ui, command.label(), on),
                None => ui.add(button(ui, command.label(), false)),
            });
        }
    }

    pub fn icon(
        &self,
        ui: &mut Ui,
        command: Command,
        icon: Icon,
        framed: Framed,
        actions: &mut Actions,
    ) {
        self.control(ui, command, actions, |ui| icon_button(ui, icon, command.label(), framed));
    }

    pub fn checkboxes(&self, ui: &mut Ui, commands: &[Command], actions: &mut Actions) {
        for &command in commands {
            self.control(ui, command, actions, |ui| {
                checkbox(ui, &mut (self.is_on(command) == Some(true)), command.label())
            });
        }
    }

    /// Lines of a menu, in groups with a rule between them.
    pub fn menu(&self, ui: &mut Ui, groups: &[&[Command]], actions: &mut Actions) {
        for (at, group) in groups.iter().enumerate() {
            if at > 0 && (group.is_empty() || group.iter().any(|command| command.is_offered())) {
                ui.separator();
            }
            for &command in group.iter().filter(|command| command.is_offered()) {
                let line = Button::selectable(self.is_on(command) == Some(true), command.label())
                    .shortcut_text(command.shortcut());
                if self.control(ui, command, actions, |ui| ui.add(line)) {
                    ui.close();
                }
            }
        }
    }
}
