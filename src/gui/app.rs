//! The application: it owns the parts of the window, orders a frame, and routes each action to its part.

use std::path::PathBuf;
use std::time::Duration;

use egui::{Context, Ui, ViewportCommand};

use super::action::{Action, Actions, EditAction, ExportAction, FileAction, Picker};
use super::code_editing::CodeEditing;
use super::command::Command;
use super::course::FIRST_SCREEN;
use super::dialogs::Dialog;
use super::editor::Editor;
use super::files::Files;
use super::input::ArrowKeys;
use super::input_method::{self, InputMethod};
use super::language::LanguageSwitch;
use super::notices::Notices;
use super::paint::TextureCache;
use super::shared::SharedState;
use super::source::Source;
use super::storage::{Settings, Storage};
use super::user_programs::UserPrograms;
use super::view_context::ViewContext;
use super::work::Work;
use super::{chinese_font, dispatch, exporting, input, modes, panels, shell, style};
use crate::cli::Launch;
use crate::document::{DocumentChange, Pointer};
use crate::format::View;
use crate::maze::{Maze, Size};
use crate::mode::{Mode, Workspace};
use crate::scene::Stage;
use crate::translation::tr;

/// How often work on other threads is looked at.
const POLL_INTERVAL: Duration = Duration::from_millis(30);
/// In a page, each frame takes time from the runs of a user's program.
const PROGRAM_POLL_INTERVAL: Duration = Duration::from_millis(250);
/// Playback advances by at most this many seconds per frame, so that a stall skips no steps.
const MAX_FRAME_SECONDS: f32 = 0.25;
/// While presenting, text grows with the window once that is higher than this.
const PRESENTING_HEIGHT: f32 = 540.0;
/// A smaller screen shows one pane at a time.
const MIN_SIDE_FOR_SEVERAL_PANES: f32 = 600.0;

pub(super) struct App {
    pub(super) shared: SharedState,
    pub(super) editor: Editor,
    pub(super) files: Files,
    pub(super) programs: UserPrograms,
    code: CodeEditing,
    language: LanguageSwitch,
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
        chinese_font::install(context);
        context.add_plugin(InputMethod::default());
        let mut notices = Notices::default();
        let (storage, settings) = Storage::open(folder, |warning| notices.warn(warning));
        let language = LanguageSwitch::start(settings.preferences.language);
        style::set_theme(context, settings.preferences.look.theme);
        // A blank maze is shown until the first has been read.
        let size = Size::new(23, 23, 1).expect("a small size is within the limits");
        let mut workspace =
            Workspace::new(Maze::new(size), &View { step: Some(0), ..View::default() });
        let first = match launch {
            Launch::File(Some(file)) => Source::file(file),
            Launch::Link(link) => Source::pasted(link),
            // People often reload a page, so its own unsaved work comes back with no question.
            Launch::File(None) if let Some(abandoned) = storage.own_abandoned_work() => {
                Source::Recovery(abandoned)
            }
            Launch::File(None) => match storage.last() {
                Some((record, file)) => Source::Last(record.into(), file),
                None => Source::Lesson(FIRST_SCREEN),
            },
            Launch::Run { maze, code, step } => {
                workspace.show_user_solver(*code);
                Source::Failing(maze.into(), View { step, ..workspace.view() }.into())
            }
        };
        let mut shared = SharedState {
            context: context.clone(),
            workspace,
            preferences: settings.preferences,
            presenting: false,
            notices,
            dialog: None,
            paused_dialog: None,
            work: Work::default(),
            follow_ups: Actions::default(),
        };
        let files = Files::new(storage, picker, &settings);
        files.open(first, &mut shared);
        let programs = UserPrograms::new(settings.program, settings.mouse);
        let (editor, code, textures, title) = Default::default();
        Self { shared, editor, files, programs, code, language, textures, title }
    }

    /// The work that goes on while the window is covered or minimised. It also runs before each frame.
    pub(super) fn background(&mut self, context: &Context) {
        if context.input(|input| input.viewport().close_requested()) && !self.files.is_leaving() {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
            self.apply(Command::Quit);
            if !self.files.is_leaving() {
                // Bring the question about unsaved work into view.
                context.send_viewport_cmd(ViewportCommand::Minimized(false));
                context.send_viewport_cmd(ViewportCommand::Focus);
            }
        }
        self.collect_work();
        self.files.watch_file(&mut self.shared);
        self.programs.watch_files(&mut self.shared);
        self.code.watch_file(&mut self.shared);
        self.apply_follow_ups();
        self.update_storage();
    }

    pub(super) fn frame(&mut self, ui: &mut Ui) {
        self.language.update(&mut self.shared);
        self.handle_input();
        self.advance();
        for action in self.draw(ui).0 {
            self.apply(action);
        }
        let workspace = &mut self.shared.workspace;
        workspace.floor = self.editor.viewport.camera.floor(workspace.document.maze().size());
        self.schedule();
        self.update_storage();
    }

    pub(super) fn apply(&mut self, action: impl Into<Action>) {
        let action = self.routed(action.into());
        let starts_work = match &action {
            Action::File(action) => !matches!(action, FileAction::Cancel),
            Action::Export(action) => !matches!(action, ExportAction::SetText(_)),
            action => matches!(action, Action::Edit(EditAction::Paste(_))),
        };
        if starts_work && self.shared.work.is_writing() {
            return self.shared.notices.warn(tr("A file is still being written."));
        } else if starts_work {
            self.finish_editing();
        }
        let (shared, viewport) = (&mut self.shared, &mut self.editor.viewport);
        match action {
            Action::Command(command) => match dispatch::dialog_of(command, &self.editor, shared) {
                Some(dialog) => shared.dialog = Some(dialog),
                None => {
                    shared.follow_ups.0.extend(dispatch::action_of(command, &self.editor, shared))
                }
            },
            Action::File(action) => self.files.apply(action, viewport.camera, shared),
            Action::FileResult(result) => self.files.finish(result, shared),
            Action::Export(action) => exporting::apply(action, viewport.camera, shared),
            Action::Edit(action) => self.editor.apply(action, shared),
            Action::Mode(action) => modes::apply(action, viewport, shared),
            Action::View(action) => modes::apply_to_view(action, viewport, shared),
            Action::Program(action) => self.programs.apply(action, shared),
            Action::Code(action) => self.code.apply(action, shared),
            Action::Say(message) => shared.notices.say(message),
        }
        self.apply_follow_ups();
        self.editor.drop_unusable_selection(&mut self.shared);
        self.shared.context.request_repaint();
    }

    fn apply_follow_ups(&mut self) {
        for action in std::mem::take(&mut self.shared.follow_ups).0 {
            self.apply(action);
        }
    }

    /// What is pasted goes to a pane that has asked for it, or else into the maze if it is a selection.
    fn routed(&mut self, action: Action) -> Action {
        let Action::File(FileAction::Open(Source::Input(input))) = &action else { return action };
        if let Some(pane) = self.programs.take_pane_awaiting_paste() {
            return FileAction::OpenRun(input.clone(), pane).into();
        }
        self.editor
            .text_to_place(input, &self.shared)
            .map_or(action, |text| EditAction::Paste(text).into())
    }

    /// Ends a stroke in progress, and the typing of a note.
    fn finish_editing(&mut self) {
        self.editor.viewport.end_drag(&mut self.shared.workspace.document);
        self.shared.dialog.take_if(|dialog| matches!(dialog, Dialog::Note(_)));
    }

    fn collect_work(&mut self) {
        self.files.collect_chosen_path(&mut self.shared);
        self.apply_follow_ups();
        loop {
            self.files.fall_back_to_lesson(&mut self.shared);
            match self.shared.work.collect() {
                Some(Ok(action)) => self.apply(action),
                Some(Err(error)) => self.shared.notices.fail(error),
                None => return,
            }
        }
    }

    fn handle_input(&mut self) {
        let mut actions = Actions::default();
        shell::receive(&self.shared.context, &mut actions);
        if self.shared.dialog.is_none() && !self.files.is_busy(&self.shared) {
            self.editor.handle_pointer(&mut self.shared, &mut actions);
            let arrows = match (self.shared.workspace.mode(), self.editor.viewport.cursor.cell) {
                (Mode::Play, _) => ArrowKeys::Walk,
                (_, Some(_)) => ArrowKeys::MoveCursor,
                (_, None) => ArrowKeys::Step,
            };
            input::shortcuts(&self.shared.context, arrows, &mut actions);
        } else {
            self.editor.viewport.forget_pointer(&mut self.shared.workspace.document);
        }
        for action in actions.0 {
            self.apply(action);
        }
        self.programs.expire_paste(&mut self.shared);
    }

    fn advance(&mut self) {
        self.collect_work();
        let (workspace, viewport) = (&mut self.shared.workspace, &mut self.editor.viewport);
        if let Some(reason) = workspace.leave_unsuited_mode() {
            self.shared.notices.say(reason);
        }
        let seconds = self.shared.context.input(|input| input.stable_dt).min(MAX_FRAME_SECONDS);
        let is_playing = workspace.timeline().is_playing();
        let speed = if is_playing { workspace.timeline().speed() } else { 0.0 };
        if input_method::is_composing(&self.shared.context)
            && let Some(code) = &mut workspace.code
        {
            code.delay_run();
        }
        workspace.compare.is_maximised = viewport.maximised.is_some();
        let latest_change = workspace.update(seconds.into());
        viewport.invalidate(workspace.document.maze(), &latest_change);
        if self.shared.preferences.animates && matches!(latest_change, DocumentChange::None) {
            viewport.motion.follow(workspace.timeline().step(), speed, seconds.into());
        } else {
            viewport.motion.rest_at(workspace.timeline().step());
        }
        if is_playing && !viewport.is_being_drawn_on && !workspace.document.is_mid_stroke() {
            modes::follow_floor(viewport, &self.shared);
        }
        self.editor.update_wall_preview(&self.shared);
        self.code.follow_own_maze(&mut self.shared);
        self.code.announce_verdict(&self.shared);
        self.apply_follow_ups();
    }

    fn draw(&mut self, ui: &mut Ui) -> Actions {
        let (brush, has_bucket) =
            (self.editor.active_brush(&self.shared), self.editor.has_bucket(&self.shared));
        let (shared, viewport, mut actions) =
            (&mut self.shared, &mut self.editor.viewport, Actions::default());
        // A stroke can change the number of copies, which would move the maze under the pointer.
        let mut look = shared.preferences.look;
        look.folds_copies |= brush.is_some();
        let mut stage = Stage::of(&shared.workspace, look);
        for pane in &mut stage.panes {
            // No wall can be drawn on them, so they show while a tool is chosen.
            pane.hides_endpoints &= brush.is_none();
        }
        if let (Some(pane), Some(selected)) =
            (&mut viewport.maximised, shared.workspace.selected_pane())
        {
            *pane = selected;
        }
        viewport.maximised.take_if(|pane| stage.panes.len() < 2.max(*pane + 1));
        let floor = viewport.camera.floor(shared.workspace.document.maze().size());
        let cursor = viewport.cursor.cell.map(|cell| cell.on_floor(floor));
        let presenting_zoom = (ui.available_height() / PRESENTING_HEIGHT).clamp(1.0, 4.0);
        let is_compact = style::fit_to_window(ui);
        let is_phone = is_compact && ui.available_size().min_elem() < MIN_SIDE_FOR_SEVERAL_PANES;
        let single_pane = is_phone.then(|| shared.workspace.selected_pane().unwrap_or(0));
        let view = ViewContext {
            cursor,
            maximised: viewport.maximised.or(single_pane),
            workspace: &shared.workspace,
            stage: &stage,
            brush,
            has_bucket,
            preferences: shared.preferences,
            camera: viewport.camera,
            hover: cursor.map(Pointer::over).or(viewport.hover.map(|(_, at)| at)),
            after_toggling: self.editor.wall_preview.after_toggling(),
            recent_files: &self.files.recent,
            presenting: shared.presenting,
            is_compact,
            text_zoom: if shared.presenting { presenting_zoom } else { 1.0 },
        };
        if stage.is_animated(&viewport.motion) {
            ui.ctx().request_repaint();
        }
        self.textures.begin_frame();
        viewport.begin_frame();
        shared.notices.expire(ui.ctx());
        panels::show(ui, &view, viewport, &mut self.textures, &mut shared.notices, &mut actions);
        if let Some(dialog) = shared.dialog.take() {
            shared.dialog = dialog.show(ui.ctx(), &view, &mut shared.paused_dialog, &mut actions);
        }
        self.files.show_waiting_for_a_path(ui.ctx(), &mut actions);
        shared.work.show(ui.ctx(), &mut actions);
        actions
    }

    /// Asks for the next frame only if something will have changed by then.
    fn schedule(&mut self) {
        let SharedState { context, workspace, .. } = &self.shared;
        let mark = if workspace.is_unsaved() { "*" } else { "" };
        let title = format!("{mark}{} – Mazescope", workspace.document.origin.shown_name());
        if title != self.title {
            shell::set_title(context, &title);
            self.title = title;
        }
        if workspace.is_moving() || self.editor.viewport.lacks_detail() {
            context.request_repaint();
        } else if workspace.compare.is_waiting_only_for_programs()
            && workspace.mode() == Mode::Compare
        {
            context.request_repaint_after(PROGRAM_POLL_INTERVAL);
        } else if workspace.is_busy() || self.editor.wall_preview.is_busy() {
            context.request_repaint_after(POLL_INTERVAL);
        }
    }

    /// `None` until the first maze has been read.
    fn settings(&self) -> Option<Settings> {
        if self.files.is_starting() {
            return None;
        }
        let Files { recent, levels, .. } = &self.files;
        let UserPrograms { last_line, last_mouse, .. } = &self.programs;
        let view = self.shared.workspace.view();
        Some(Settings::new(self.shared.preferences, recent, levels, view, last_line, last_mouse))
    }

    fn write_storage(&mut self) {
        if let Some(settings) = self.settings() {
            self.files.storage.write(settings, &self.shared.workspace);
        }
    }

    fn update_storage(&mut self) {
        let is_busy = self.files.is_busy(&self.shared);
        if is_busy || self.files.has_background_work() {
            self.shared.context.request_repaint_after(POLL_INTERVAL);
        }
        if let Some(settings) = self.settings() {
            let SharedState { context, workspace, .. } = &self.shared;
            self.files.storage.write_when_due(context, settings, workspace);
        }
        if !is_busy && let Err(error) = shell::deliver() {
            self.shared.notices.fail(error);
        }
        for failure in self.files.storage.failures() {
            self.shared.notices.fail(failure);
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
        if !self.shared.workspace.document.is_mid_stroke() {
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
            self.files.storage.discard_unsaved_work();
        }
        self.files.storage.close();
    }
}
