//! What each action does.

use egui::{Context, ViewportCommand};

use super::action::{Action, Actions};
use super::app::App;
use super::command::Command;
use super::dialogs::{
    Dialog, ExportChoice, ExportDialog, GenerateDialog, ImportDialog, NoteDialog, PathDialog,
    SizeDialog,
};
use super::files::{FileAction, Purpose, Then};
use super::style;
use crate::document::{Brush, FloorEdit, Tool};
use crate::format::Format;
use crate::mode::{CompareAction, Mode, PlayAction, TimelineAction};
use crate::scene::{Look, Theme};

const ZOOM_STEP: f64 = 1.5;
const PRESENTING_ZOOM: f32 = 1.3;
/// A game is never played at fewer points a cell than this.
const PLAYABLE_SCALE: f64 = 7.0;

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
            Action::Timeline(action) => {
                self.workspace.timeline_mut().apply(action);
                self.follow();
            }
            Action::Compare(_) if self.workspace.mode() != Mode::Compare => {}
            Action::Compare(action) => {
                let done = self.workspace.compare.apply(action, self.workspace.document.maze());
                done.unwrap_or_else(|reason| self.notices.say(reason));
                if matches!(action, CompareAction::Guess(_) | CompareAction::GoToDifference) {
                    self.follow();
                }
            }
            Action::Note(note) => self.workspace.set_note(note),
            Action::Flood(options) => {
                self.workspace.flood.choose(options, self.workspace.document.maze())
            }
            Action::Mode(mode) => {
                self.viewport.end_drag(&mut self.workspace.document);
                self.workspace.set_mode(mode);
                if mode == Mode::Play {
                    self.viewport.camera.fit();
                    self.viewport.camera.set_floor(self.workspace.document.maze().start().z);
                }
            }
            Action::Play(action) => {
                self.workspace.play(action);
                if let Some((cell, seen)) = self
                    .workspace
                    .current_cell()
                    .zip(self.viewport.canvases.first())
                    .filter(|_| self.workspace.mode() == Mode::Play)
                {
                    self.viewport.camera.track(seen, cell, PLAYABLE_SCALE);
                }
            }
            Action::Jump(forward) => {
                self.workspace.jump(forward);
                self.follow();
            }
            Action::Brush(brush) => self.brush = brush,
            Action::Look(look) => {
                self.preferences.look = look;
                style::set_theme(context, look.theme);
            }
            Action::Rules(rules) => self.workspace.document.edit(|maze| maze.set_rules(rules)),
            Action::Resize(size) => {
                self.workspace.document.resize(size);
                self.viewport.camera.fit();
            }
            Action::Floor(floor) => self.viewport.camera.set_floor(floor),
            Action::Pose(problem) => {
                let document = &mut self.workspace.document;
                document.end_stroke();
                document
                    .draw(|maze| problem.pose(maze))
                    .unwrap_or_else(|error| self.notices.warn(error));
                document.end_stroke();
            }
            Action::Show(dialog) => self.dialog = Some(dialog),
            Action::Discard(orphan) => self.storage.discard(orphan),
        }
    }

    /// Goes to the floor of the cell that is being worked on, if that is wanted.
    pub(super) fn follow(&mut self) {
        if let Some(cell) = self.workspace.current_cell().filter(|_| self.preferences.follow) {
            self.viewport.camera.set_floor(cell.z);
        }
    }

    fn run(&mut self, context: &Context, command: Command) {
        use Command as C;
        if let Some(action) = self.translate(command) {
            return self.apply(context, action);
        }
        let camera = &mut self.viewport.camera;
        match command {
            C::Paste => context.send_viewport_cmd(ViewportCommand::RequestPaste),
            C::ZoomIn => self.viewport.zoom(ZOOM_STEP),
            C::ZoomOut => self.viewport.zoom(1.0 / ZOOM_STEP),
            C::Fit => camera.fit(),
            C::Back if self.workspace.is_predicting() => {
                self.apply(context, CompareAction::Predict(false))
            }
            C::Back if self.presenting && self.workspace.mode().is_editable() => {
                self.run(context, C::Present)
            }
            C::Back => self.workspace.go_back(),
            C::Present => {
                self.presenting ^= true;
                context.set_zoom_factor(if self.presenting { PRESENTING_ZOOM } else { 1.0 });
            }
            C::GoToCell => {
                let pointed = self
                    .viewport
                    .hover
                    .and_then(|(pane, at)| Some((pane, at.cell(self.workspace.document.maze())?)));
                if let Some((pane, cell)) =
                    pointed.filter(|_| self.workspace.mode() == Mode::Compare)
                {
                    self.apply(context, CompareAction::Select(pane));
                    self.apply(context, CompareAction::GoToCell(cell));
                }
            }
            C::Predict | C::GoToDifference | C::AddPane => {}
            C::Reimport => {
                self.dialog = self
                    .files
                    .imported()
                    .map(|source| Dialog::Import(ImportDialog::new(source.clone()).into()))
            }
            C::AllFloors => camera.show_all_floors(!camera.shows_all_floors()),
            C::Follow => self.preferences.follow ^= true,
            C::AddFloor => self.edit_floors(FloorEdit::Add),
            C::CopyFloor => self.edit_floors(FloorEdit::Copy),
            C::RemoveFloor => self.edit_floors(FloorEdit::Remove),
            _ => {
                let document = &mut self.workspace.document;
                self.viewport.end_drag(document);
                match command {
                    C::Undo => document.undo(),
                    C::Redo => document.redo(),
                    C::Clear => document.clear(),
                    C::Invert => document.invert(),
                    _ => unreachable!("{command:?} is translated"),
                }
                self.files.follow(document.lineage());
            }
        }
    }

    /// The action that a command stands for, if it is no more than that.
    fn translate(&self, command: Command) -> Option<Action> {
        use Command as C;
        let (brush, look, size) =
            (self.brush, self.preferences.look, self.workspace.document.maze().size());
        let (floor, racing) =
            (self.viewport.camera.floor(size), self.workspace.mode() == Mode::Compare);
        let tool = |tool| Brush { tool, ..brush }.into();
        Some(match command {
            C::New => Dialog::Size(SizeDialog::new(size, false)).into(),
            C::Resize => Dialog::Size(SizeDialog::new(size, true)).into(),
            C::Open => FileAction::Choose(Purpose::Open).into(),
            C::OpenPath => {
                Dialog::Path(PathDialog::new(Purpose::Open, &self.files.suggestion(Purpose::Open)))
                    .into()
            }
            C::Save => FileAction::Save(Then::Stay).into(),
            C::SaveAs => FileAction::Choose(Purpose::Save(Then::Stay)).into(),
            C::Export => Dialog::Export(
                ExportDialog::new(look, self.viewport.canvases.first()?.rect.size()).into(),
            )
            .into(),
            C::Quit => FileAction::Leave(Then::Quit).into(),
            C::Copy => {
                let thin = self.workspace.document.maze().has_thin_walls() && size.floors() == 1;
                FileAction::Copy(if thin { Format::Micromouse } else { Format::Text }).into()
            }
            C::Keys => Dialog::Keys.into(),
            C::About => Dialog::About.into(),
            C::Wall => tool(Tool::Wall),
            C::ThinWall => tool(Tool::ThinWall),
            C::Terrain => tool(Tool::Terrain),
            C::Erase => tool(Tool::Erase),
            C::Start => tool(Tool::Start),
            C::Goal => tool(Tool::Goal),
            C::Stairs => tool(if size.floors() > 1 { Tool::Stairs } else { brush.tool }),
            C::SmallerBrush => Brush { size: (brush.size - 1).max(1), ..brush }.into(),
            C::LargerBrush => Brush { size: (brush.size + 1).min(Brush::LARGEST), ..brush }.into(),
            C::PlayOrPause => TimelineAction::PlayOrPause.into(),
            C::StepBack => TimelineAction::Step(-1).into(),
            C::StepForward => TimelineAction::Step(1).into(),
            C::First => TimelineAction::Seek(0).into(),
            C::Last => TimelineAction::End.into(),
            C::Slower => TimelineAction::Slower.into(),
            C::Faster => TimelineAction::Faster.into(),
            C::WaveBack => Action::Jump(false),
            C::WaveForward => Action::Jump(true),
            C::Compare => Mode::Compare.into(),
            C::Flood => Mode::Flood.into(),
            C::Explore => Mode::Explore.into(),
            C::Play => Mode::Play.into(),
            C::WatchCarving => Mode::Carve.into(),
            C::Hint => PlayAction::Hint.into(),
            C::Fog => PlayAction::Fog.into(),
            C::Again => PlayAction::Again.into(),
            C::Generate => Dialog::Generate(GenerateDialog::new(
                self.workspace.carve.recipe.reseeded(),
                self.workspace.mode() == Mode::Carve,
            ))
            .into(),
            C::FreshMaze => FileAction::Generate(
                self.workspace.carve.recipe.reseeded(),
                self.workspace.mode() == Mode::Carve,
            )
            .into(),
            C::AddPane if racing => CompareAction::Add.into(),
            C::Predict if racing => CompareAction::Predict(!self.workspace.is_predicting()).into(),
            C::GoToDifference if racing => CompareAction::GoToDifference.into(),
            C::RowsFirst => Look { rows_first: !look.rows_first, ..look }.into(),
            C::Note => Dialog::Note(NoteDialog::new(self.workspace.note())).into(),
            C::CopyPicture => FileAction::CopyPicture(ExportChoice::new(look)).into(),
            C::FloorUp => Action::Floor((floor + 1).min(size.floors() - 1)),
            C::FloorDown => Action::Floor(floor.saturating_sub(1)),
            C::Numbers => Look { numbers: !look.numbers, ..look }.into(),
            C::Arrows => Look { arrows: !look.arrows, ..look }.into(),
            C::LightTheme => Look {
                theme: if look.theme == Theme::Dark { Theme::Light } else { Theme::Dark },
                ..look
            }
            .into(),
            _ => return None,
        })
    }

    fn edit_floors(&mut self, edit: FloorEdit) {
        let floor = self.viewport.camera.floor(self.workspace.document.maze().size());
        match self.workspace.document.edit_floors(floor, edit) {
            Ok(floor) => self.viewport.camera.set_floor(floor),
            Err(error) => self.notices.fail(error),
        }
    }
}
