//! The application: its parts, and the order of a frame.

use std::path::PathBuf;
use std::time::Duration;

use egui::{Context, Key, Ui, ViewportCommand};

use super::action::{Action, Actions};
use super::command::Command;
use super::dialogs::Dialog;
use super::examples::EXAMPLES;
use super::files::{Files, Picker};
use super::input::ArrowKeys;
use super::notices::Notices;
use super::own_code::OwnCodeState;
use super::own_mouse::OwnMouseState;
use super::paint::TextureCache;
use super::source::Source;
use super::storage::{Preferences, Settings, Storage};
use super::view_context::ViewContext;
use super::viewport::Viewport;
use super::{input, panels, shell, style};
use crate::cli::Launch;
use crate::document::{Brush, Pointer, StrokeShape, Tool};
use crate::format::View;
use crate::maze::Cell;
use crate::mode::{Compare, CompareAction, Mode, PlayAction, WallPreview, Workspace};
use crate::scene::Stage;

/// How often work on other threads is looked at.
const POLL: Duration = Duration::from_millis(30);
/// Playback advances by at most this many seconds a frame, so that a stall skips no steps.
const LONGEST_FRAME: f32 = 0.25;
/// While presenting, text is as large against the window as it usually is against one this high.
const PRESENTING_HEIGHT: f32 = 540.0;

pub(super) struct App {
    pub(super) workspace: Workspace,
    pub(super) viewport: Viewport,
    pub(super) brush: Brush,
    pub(super) preferences: Preferences,
    pub(super) files: Files,
    pub(super) own_code: OwnCodeState,
    pub(super) own_mouse: OwnMouseState,
    pub(super) storage: Storage,
    pub(super) dialog: Option<Dialog>,
    pub(super) notices: Notices,
    pub(super) presenting: bool,
    /// The text of the selection that was copied last.
    pub(super) copied_selection: String,
    wall_preview: WallPreview,
    textures: TextureCache,
    title: String,
}

impl App {
    /// `folder` is where settings and unsaved work are kept.
    pub(super) fn new(
        context: &Context,
        folder: Option<PathBuf>,
        picker: Picker,
        launch: Launch,
    ) -> Self {
        style::install(context);
        let mut notices = Notices::default();
        let (storage, settings) = Storage::open(folder, |warning| notices.warn(warning));
        style::set_theme(context, settings.preferences.look.theme);
        let (mut files, mut workspace) = Files::begin(picker, &settings);
        let first = match launch {
            Launch::File(Some(file)) => Source::file(file),
            Launch::Link(link) => Source::pasted(link),
            // A page is reloaded lightly, so its own unsaved work comes back with no question.
            Launch::File(None) if let Some(orphan) = storage.own_orphan() => {
                Source::Recovery(orphan)
            }
            Launch::File(None) => match storage.last() {
                Some((record, file)) => Source::Last(record.into(), file),
                None => Source::Example(EXAMPLES[0]),
            },
            Launch::Run { maze, code, step } => {
                workspace.compare = Compare::beside_ours(*code);
                Source::Failing(maze.into(), View { step, ..workspace.view() }.into())
            }
        };
        files.open(first, settings.preferences.look);
        Self {
            workspace,
            viewport: Viewport::default(),
            brush: Brush::default(),
            preferences: settings.preferences,
            files,
            own_code: OwnCodeState::new(settings.program),
            own_mouse: OwnMouseState::new(settings.mouse),
            storage,
            dialog: None,
            notices,
            presenting: false,
            copied_selection: String::new(),
            wall_preview: WallPreview::default(),
            textures: TextureCache::default(),
            title: String::new(),
        }
    }

    /// The work that goes on while the window is covered or minimised. It also runs before each frame.
    pub(super) fn background(&mut self, context: &Context) {
        if context.input(|input| input.viewport().close_requested()) && !self.files.is_leaving() {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
            self.apply(context, Command::Quit);
            if !self.files.is_leaving() {
                // Bring the question about unsaved work into view.
                context.send_viewport_cmd(ViewportCommand::Minimized(false));
                context.send_viewport_cmd(ViewportCommand::Focus);
            }
            context.request_repaint();
        }
        self.collect_file_work(context);
        self.watch_file(context);
        self.watch_programs(context);
        self.watch_mouse(context);
        self.update_storage(context);
    }

    pub(super) fn frame(&mut self, ui: &mut Ui) {
        let context = ui.ctx().clone();
        self.handle_input(&context);
        self.advance(&context);
        let actions = self.draw(ui);
        self.perform(&context, actions);
        self.workspace.floor = self.viewport.camera.floor(self.workspace.document.maze().size());
        self.schedule(&context);
        self.update_storage(&context);
    }

    fn handle_input(&mut self, context: &Context) {
        let mut actions = Actions::default();
        shell::receive(context, &mut actions);
        if self.dialog.is_none() && !self.files.is_busy() {
            let brush = self.active_brush();
            let outcome =
                self.viewport.handle_pointer(context, &mut self.workspace.document, brush);
            if let Some(pane) = outcome.pane {
                actions.push(CompareAction::Select(pane));
            }
            if let Some(refusal) = outcome.refusal {
                let size = self.workspace.document.maze().size();
                self.notices.warn(self.preferences.look.refusal(&refusal, size));
            }
            match outcome.cell {
                Some(cell) if self.workspace.is_predicting() => {
                    actions.push(CompareAction::Guess(cell))
                }
                Some(cell) if self.workspace.mode() == Mode::Compare && !self.presenting => {
                    actions.push(CompareAction::GoToCell(cell))
                }
                Some(cell) if self.workspace.mode() == Mode::Play => {
                    actions.push(PlayAction::WalkToward(cell))
                }
                Some(cell) if !self.presenting => actions.push(Action::Pin(cell)),
                _ => {}
            }
            let size = self.workspace.document.maze().size();
            if outcome.pane.is_some()
                && brush.is_some_and(|brush| brush.tool == Tool::Stairs)
                && self.viewport.camera.floor(size) + 1 == size.floors()
            {
                self.notices.say("Stairs lead up, so draw them on the floor below (Page Down).");
            }
            if context.input(|input| input.key_pressed(Key::Escape)) {
                self.viewport.cancel_drag(&mut self.workspace.document);
                self.notices.clear();
            }
            let arrows = match (self.workspace.mode(), self.viewport.cursor.cell) {
                (Mode::Play, _) => ArrowKeys::Walk,
                (_, Some(_)) => ArrowKeys::MoveCursor,
                (_, None) => ArrowKeys::Step,
            };
            input::shortcuts(context, arrows, &mut actions);
        } else {
            self.viewport.forget_pointer(&mut self.workspace.document);
        }
        self.perform(context, actions);
        self.expire_paste(context);
    }

    /// `None` while nothing may be drawn. In a lecture, a stray click must change nothing.
    pub(super) fn active_brush(&self) -> Option<Brush> {
        (self.workspace.is_drawable() && !self.presenting).then_some(self.brush)
    }

    fn advance(&mut self, context: &Context) {
        self.collect_file_work(context);
        let seconds = context.input(|input| input.stable_dt).min(LONGEST_FRAME);
        let playing = self.workspace.timeline().is_playing();
        let latest_change = self.workspace.update(seconds.into());
        self.viewport.invalidate(self.workspace.document.maze(), &latest_change);
        self.wall_preview.update(&self.workspace.document, self.cell_to_toggle());
        if playing && !self.viewport.is_being_drawn_on && !self.workspace.document.is_mid_stroke() {
            self.follow_floor();
        }
    }

    /// The one cell that a click would toggle now.
    fn cell_to_toggle(&self) -> Option<Cell> {
        let (brush, document) = (self.active_brush()?, &self.workspace.document);
        let toggles_one =
            brush.tool == Tool::Wall && brush.size == 1 && brush.shape != StrokeShape::Fill;
        if !toggles_one
            || document.is_mid_stroke()
            || self.workspace.flood.options().obstacles.is_some()
        {
            return None;
        }
        self.viewport.pointed_cell(document.maze())
    }

    fn draw(&mut self, ui: &mut Ui) -> Actions {
        let mut actions = Actions::default();
        let stage = Stage::of(&self.workspace, self.preferences.look);
        if let (Some(pane), Some(selected)) =
            (&mut self.viewport.maximised, self.workspace.selected_pane())
        {
            *pane = selected;
        }
        self.viewport.maximised.take_if(|pane| stage.panes.len() < 2.max(*pane + 1));
        let floor = self.viewport.camera.floor(self.workspace.document.maze().size());
        let cursor = self.viewport.cursor.cell.map(|cell| cell.on_floor(floor));
        let view = ViewContext {
            cursor,
            maximised: self.viewport.maximised,
            workspace: &self.workspace,
            stage: &stage,
            brush: self.brush,
            preferences: self.preferences,
            camera: self.viewport.camera,
            hover: cursor.map(Pointer::over).or(self.viewport.hover.map(|(_, at)| at)),
            after_toggling: self.wall_preview.after_toggling(),
            recent_files: self.files.recent(),
            presenting: self.presenting,
            text_zoom: if self.presenting {
                (ui.available_height() / PRESENTING_HEIGHT).clamp(1.0, 4.0)
            } else {
                1.0
            },
        };
        self.textures.begin_frame();
        self.notices.expire(ui.ctx());
        panels::show(
            ui,
            &view,
            &mut self.viewport,
            &mut self.textures,
            &mut self.notices,
            &mut actions,
        );
        self.dialog =
            self.dialog.take().and_then(|dialog| dialog.show(ui.ctx(), &view, &mut actions));
        self.files.show_progress(ui.ctx(), &mut actions);
        actions
    }

    /// Asks for the next frame only if something will have changed by then.
    fn schedule(&mut self, context: &Context) {
        let mark = if self.workspace.is_unsaved() { "*" } else { "" };
        let title = format!("{mark}{} – Mazescope", self.workspace.document.origin.name);
        if title != self.title {
            shell::set_title(context, &title);
            self.title = title;
        }
        if self.workspace.is_moving() {
            context.request_repaint();
        } else if self.workspace.is_busy() || self.wall_preview.is_busy() {
            context.request_repaint_after(POLL);
        }
    }

    fn settings(&self) -> Settings {
        let (recent, program) = (self.files.recent(), &self.own_code.last_line);
        Settings::new(
            self.preferences,
            recent,
            self.files.levels(),
            self.workspace.view(),
            program,
            &self.own_mouse.last_commands,
        )
    }

    fn write_storage(&mut self) {
        if !self.files.is_starting() {
            let settings = self.settings();
            self.storage.write(settings, &self.workspace);
        }
    }

    fn update_storage(&mut self, context: &Context) {
        if self.files.is_busy() || self.files.has_background_work() {
            context.request_repaint_after(POLL);
        }
        if !self.files.is_starting() {
            let settings = self.settings();
            self.storage.write_when_due(context, settings, &self.workspace);
        }
        if !self.files.is_busy()
            && let Err(error) = shell::deliver()
        {
            self.notices.fail(error);
        }
        for failure in self.storage.failures() {
            self.notices.fail(failure);
        }
    }
}

impl eframe::App for App {
    fn logic(&mut self, context: &Context, _: &mut eframe::Frame) {
        self.background(context);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.frame(ui);
    }

    /// A page is never dropped, but this is called as it closes.
    fn save(&mut self, _: &mut dyn eframe::Storage) {
        if !self.workspace.document.is_mid_stroke() {
            self.write_storage();
        }
    }

    fn persist_egui_memory(&self) -> bool {
        false
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.finish_editing();
        self.write_storage();
        if self.files.is_leaving() {
            self.storage.discard_unsaved_work();
        }
        self.storage.close();
    }
}
