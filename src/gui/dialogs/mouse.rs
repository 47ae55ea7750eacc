//! Asks how to build and run the user's mouse. Nothing runs before Run is pressed.

use std::path::Path;
use std::time::Duration;

use egui::{DragValue, Response, TextEdit, Ui};

use super::reply::{Reply, buttons};
use crate::format::name_of;
use crate::gui::action::{MOUSE_TEMPLATE, MouseAction, PathPurpose};
use crate::gui::storage::MouseCommands;
use crate::gui::widgets::{faint, focus_once, named, plain_button};
use crate::judge::mms::MouseLimits;
use crate::maze::Size;
use crate::process::{Backslash, Program, Project, join_words};
use crate::translation::{tr, tr_in};

pub(in crate::gui) struct MouseDialog {
    commands: MouseCommands,
    limits: MouseLimits,
    needs_focus: bool,
}

impl MouseDialog {
    pub fn new(commands: MouseCommands, limits: MouseLimits) -> Self {
        Self { commands, limits, needs_focus: true }
    }

    /// Fills in the commands for a mouse's main file.
    pub fn set_file(&mut self, path: &Path) {
        let folder = path.parent().unwrap_or(path).display().to_string();
        let run = join_words([name_of(path)], Backslash::OF_THIS_SYSTEM);
        self.commands = MouseCommands { run, build: String::new(), folder };
    }

    /// `None` while there is no run command, or a quote is left open.
    fn project(&self) -> Option<Project> {
        let MouseCommands { run, build, folder } = &self.commands;
        let build = if build.trim().is_empty() { None } else { Some(Program::from_line(build)?) };
        let folder = Some(folder.trim()).filter(|folder| !folder.is_empty());
        Some(Project { run: Program::from_line(run)?, build, folder: folder.map(Into::into) })
    }

    pub(super) fn show(&mut self, ui: &mut Ui, size: Size) -> Reply {
        ui.set_width(560.0);
        ui.heading(tr("Your mouse"));
        ui.label(tr("A mouse that was written for the mms simulator runs here unchanged."));
        let run = field(
            ui,
            tr("Run command, or a source file"),
            &mut self.commands.run,
            "python3 Main.py",
        );
        focus_once(ui, &run, &mut self.needs_focus);
        field(
            ui,
            tr("Folder, in which the commands run"),
            &mut self.commands.folder,
            tr("Optional"),
        );
        field(ui, tr("Build command"), &mut self.commands.build, tr("Optional"));
        let mut purpose = None;
        ui.horizontal(|ui| {
            if plain_button(ui, tr("Browse…"), tr("Choose the mouse's main file")).clicked() {
                purpose = Some(PathPurpose::Program);
            }
            let tip = tr("Save a flood-fill mouse in Python to change");
            if plain_button(ui, tr("Start from an example…"), tip).clicked() {
                purpose = Some(PathPurpose::Template(MOUSE_TEMPLATE));
            }
        });
        ui.collapsing(faint(tr("Limits")), |ui| ui.horizontal(|ui| self.limit_fields(ui, size)));
        ui.separator();
        ui.label(faint(tr(
            "It runs with your rights, and again whenever the maze or a source file changes.",
        )));
        let project = self.project();
        match (buttons(ui, &[tr("Run"), tr("Cancel")], project.is_some()), project) {
            (Some(0), Some(project)) => Reply::Chose(
                MouseAction::Run(project.into(), self.limits, self.commands.clone()).into(),
            ),
            (Some(_), _) => Reply::Closed,
            (None, _) => purpose.map_or(Reply::Open, Reply::Paused),
        }
    }

    fn limit_fields(&mut self, ui: &mut Ui, size: Size) {
        let tip = tr("Many mice never exit, so reaching a limit is no failure");
        let mut moves = self.limits.moves_in(size);
        let field = DragValue::new(&mut moves).range(1..=MouseLimits::MAX_MOVES);
        if named(ui, tr_in("limit", "Moves"), field).on_hover_text(tip).changed() {
            self.limits.moves = Some(moves);
        }
        let mut seconds = self.limits.time.as_secs_f64();
        named(
            ui,
            tr_in("limit", "Time"),
            DragValue::new(&mut seconds).range(0.1..=3600.0).suffix(tr_in("seconds", " s")),
        )
        .on_hover_text(tip);
        self.limits.time = Duration::from_secs_f64(seconds);
    }
}

fn field(ui: &mut Ui, name: &str, text: &mut String, hint: &str) -> Response {
    let field = TextEdit::singleline(text).hint_text(hint).desired_width(f32::INFINITY).margin(6);
    named(ui, name, field)
}
