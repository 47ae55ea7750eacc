//! What each command does. The one `match` has no catch-all, so a new command must be given a meaning.

use egui::Context;

use super::action::Action;
use super::app::App;
use super::command::Command;
use super::dialogs::{
    BenchmarkDialog, ClassSetDialog, Dialog, ExportDialog, GenerateDialog, ImportDialog,
    NoteDialog, SizeDialog,
};
use super::file_action::{AfterSaving, FileAction, PathPurpose};
use super::shell;
use crate::document::{Brush, Document, FloorEdit, Tool, Transform};
use crate::export::ExportOptions;
use crate::format::Format;
use crate::maze::Notation;
use crate::mode::{CompareAction, Mode, PlayAction, TimelineAction};
use crate::platform::IN_BROWSER;
use crate::scene::{Look, Theme};

const ZOOM_STEP: f64 = 1.5;

impl App {
    /// Most commands stand for an action. The rest do their work here, and return.
    #[expect(clippy::too_many_lines, reason = "it has an arm for each command")]
    pub(super) fn run(&mut self, context: &Context, command: Command) {
        use Command as C;
        let (brush, look) = (self.brush, self.preferences.look);
        let size = self.workspace.document.maze().size();
        let floor = self.viewport.camera.floor(size);
        let carving = self.workspace.mode() == Mode::Carve;
        let recipe = self.workspace.carve.recipe;
        let tool = |tool| Brush { tool, ..brush }.into();
        let action: Action = match command {
            C::New => return self.open_dialog(Dialog::Size(SizeDialog::for_new_maze(size))),
            C::Open => FileAction::Choose(PathPurpose::Open).into(),
            C::OpenPath => FileAction::TypePath(PathPurpose::Open).into(),
            C::Reimport => return self.read_differently(),
            C::Save => FileAction::Save(AfterSaving::Stay).into(),
            // A download has no dialog in which to choose its name.
            C::SaveAs if IN_BROWSER => {
                FileAction::TypePath(PathPurpose::Save(AfterSaving::Stay)).into()
            }
            C::SaveAs => FileAction::Choose(PathPurpose::Save(AfterSaving::Stay)).into(),
            C::Export => return self.begin_export(),
            C::ClassSet => {
                return self.open_dialog(Dialog::ClassSet(
                    ClassSetDialog::new(&self.workspace, look).into(),
                ));
            }
            C::Quit => FileAction::Leave(AfterSaving::Quit).into(),
            C::Undo if self.workspace.mode() == Mode::Play => PlayAction::Undo.into(),
            C::Redo if self.workspace.mode() == Mode::Play => PlayAction::Redo.into(),
            C::Undo if self.workspace.can_undo_opening() => {
                FileAction::Leave(AfterSaving::Undo).into()
            }
            C::Redo if self.workspace.can_redo_opening() => {
                FileAction::Leave(AfterSaving::Redo).into()
            }
            C::Undo => return self.edit(Document::undo),
            C::Redo => return self.edit(Document::redo),
            C::Copy if self.workspace.document.selection().is_some() => {
                return self.copy_selection(context);
            }
            C::Copy => FileAction::Copy(self.text_format()).into(),
            C::CopyPicture => FileAction::CopyPicture(ExportOptions::new(look)).into(),
            C::CopyLink => FileAction::CopyLink.into(),
            C::Paste => return shell::request_paste(context),
            C::Generate => {
                return self.open_dialog(Dialog::Generate(GenerateDialog::new(
                    recipe.reseeded(),
                    carving,
                )));
            }
            C::FreshMaze => FileAction::Generate(recipe.reseeded(), carving).into(),
            C::WatchCarving => Mode::Carve.into(),
            C::Note => {
                return self
                    .open_dialog(Dialog::Note(NoteDialog::new(self.workspace.document.note())));
            }
            C::Resize => return self.open_dialog(Dialog::Size(SizeDialog::for_resizing(size))),
            C::Clear => return self.edit(Document::clear),
            C::Invert => return self.edit(Document::invert),
            C::AddFloor => return self.edit_floors(FloorEdit::Add),
            C::CopyFloor => return self.edit_floors(FloorEdit::Copy),
            C::RemoveFloor => return self.edit_floors(FloorEdit::Remove),
            C::SelectAll => return self.select_all(),
            C::Cut => {
                self.copy_selection(context);
                C::Delete.into()
            }
            C::Delete => return self.edit(Document::delete_selection),
            C::MirrorLeftRight => return self.transform_selection(Transform::MirrorLeftRight),
            C::MirrorTopBottom => return self.transform_selection(Transform::MirrorTopBottom),
            C::Rotate => return self.transform_selection(Transform::Rotate),
            C::Crop => {
                self.crop_to_selection();
                C::Fit.into()
            }
            C::Compare => Mode::Compare.into(),
            C::Flood => Mode::Flood.into(),
            C::Explore => Mode::Explore.into(),
            C::Play => Mode::Play.into(),
            C::Back => return self.go_back(context),
            C::Hint => PlayAction::Hint.into(),
            C::Fog => PlayAction::Fog.into(),
            C::Again => PlayAction::Again.into(),
            C::Wall => tool(Tool::Wall),
            C::ThinWall => tool(Tool::ThinWall),
            C::Terrain => tool(Tool::Terrain),
            C::Erase => tool(Tool::Erase),
            C::Start => tool(Tool::Start),
            C::Goal => tool(Tool::Goal),
            C::Stairs => tool(if size.floors() > 1 { Tool::Stairs } else { brush.tool }),
            C::Select => tool(Tool::Select),
            C::Cursor => return self.toggle_cursor(context),
            C::Pin => match self.viewport.pointed_cell(self.workspace.document.maze()) {
                Some(cell) => Action::Pin(cell),
                None => return,
            },
            C::SmallerBrush => Brush { size: (brush.size - 1).max(1), ..brush }.into(),
            C::LargerBrush => Brush { size: (brush.size + 1).min(Brush::LARGEST), ..brush }.into(),
            C::PlayOrPause => TimelineAction::PlayOrPause.into(),
            C::StepBack => TimelineAction::Step(-1).into(),
            C::StepForward => TimelineAction::Step(1).into(),
            C::WaveBack => Action::WavefrontBack,
            C::WaveForward => Action::WavefrontForward,
            C::First => TimelineAction::Seek(0).into(),
            C::Last => TimelineAction::End.into(),
            C::Slower => TimelineAction::Slower.into(),
            C::Faster => TimelineAction::Faster.into(),
            C::Predict => CompareAction::Predict(!self.workspace.is_predicting()).into(),
            C::Tree => CompareAction::ShowTree(!self.workspace.compare.shows_tree).into(),
            C::GoToCell => return self.go_to_hovered_cell(context),
            C::GoToDifference => CompareAction::GoToDifference.into(),
            C::RowsFirst => look.toggled(Notation::RowColumn).into(),
            C::FromBottomLeft => look.toggled(Notation::FromBottomLeft).into(),
            C::Present => return self.toggle_presenting(context),
            C::NextLesson => return self.open_lesson(context, 1),
            C::PreviousLesson => return self.open_lesson(context, -1),
            C::ZoomIn => return self.viewport.zoom(ZOOM_STEP),
            C::ZoomOut => return self.viewport.zoom(1.0 / ZOOM_STEP),
            C::Fit => return self.viewport.camera.fit(),
            // A clicker's two buttons send Page Up and Page Down.
            C::FloorUp if self.presenting => TimelineAction::Step(-1).into(),
            C::FloorDown if self.presenting => TimelineAction::Step(1).into(),
            C::FloorUp => Action::Floor((floor + 1).min(size.floors() - 1)),
            C::FloorDown => Action::Floor(floor.saturating_sub(1)),
            C::AllFloors => {
                let camera = &mut self.viewport.camera;
                return camera.show_all_floors(!camera.shows_all_floors());
            }
            C::Follow => return self.preferences.follow = !self.preferences.follow,
            C::Numbers => Look { numbers: !look.numbers, ..look }.into(),
            C::Arrows => Look { arrows: !look.arrows, ..look }.into(),
            C::LightTheme => {
                let theme = if look.theme == Theme::Dark { Theme::Light } else { Theme::Dark };
                Look { theme, ..look }.into()
            }
            C::Chart => return self.preferences.chart = !self.preferences.chart,
            C::SidePanel => return self.preferences.side_panel = !self.preferences.side_panel,
            C::Maximise => {
                let pane =
                    self.viewport.hover.map(|(pane, _)| pane).or(self.workspace.selected_pane());
                Action::Maximise(if self.viewport.maximised.is_some() {
                    None
                } else {
                    pane.or(Some(0))
                })
            }
            C::AddPane => CompareAction::Add.into(),
            C::Benchmark if self.workspace.mode() != Mode::Compare => return,
            C::Benchmark => {
                return self.open_dialog(Dialog::Benchmark(BenchmarkDialog::new().into()));
            }
            C::Keys => return self.open_dialog(Dialog::Keys),
            C::About => return self.open_dialog(Dialog::About),
        };
        self.apply(context, action);
    }

    fn open_dialog(&mut self, dialog: Dialog) {
        self.dialog = Some(dialog);
    }

    fn read_differently(&mut self) {
        if let Some((input, options)) = self.workspace.document.origin.adjustable.clone() {
            self.dialog = Some(Dialog::Import(ImportDialog::new(input, options).into()));
        }
    }

    /// Does nothing between the opening of a maze and its first frame, when there is no canvas.
    fn begin_export(&mut self) {
        if let Some(canvas) = self.viewport.canvases.first() {
            let dialog = ExportDialog::new(self.preferences.look, canvas.rect.size());
            self.dialog = Some(Dialog::Export(dialog.into()));
        }
    }

    /// The format of plain text that keeps most of this maze.
    fn text_format(&self) -> Format {
        let maze = self.workspace.document.maze();
        if maze.has_thin_walls() && maze.size().floors() == 1 {
            Format::Micromouse
        } else {
            Format::Text
        }
    }

    fn edit(&mut self, edit: fn(&mut Document)) {
        self.viewport.end_drag(&mut self.workspace.document);
        edit(&mut self.workspace.document);
    }

    fn go_back(&mut self, context: &Context) {
        if self.viewport.cursor.cell.is_some() {
            self.toggle_cursor(context);
        } else if self.workspace.is_predicting() {
            self.apply(context, CompareAction::Predict(false));
        } else if self.presenting && self.workspace.mode().is_editable() {
            self.toggle_presenting(context);
        } else {
            self.workspace.go_back();
        }
    }

    fn toggle_presenting(&mut self, context: &Context) {
        self.presenting = !self.presenting;
        shell::set_fullscreen(context, self.presenting);
    }

    fn go_to_hovered_cell(&mut self, context: &Context) {
        if let Some((pane, pointer)) = self.viewport.hover
            && let Some(cell) = pointer.cell(self.workspace.document.maze())
        {
            self.apply(context, CompareAction::Select(pane));
            self.apply(context, CompareAction::GoToCell(cell));
        }
    }

    fn edit_floors(&mut self, edit: FloorEdit) {
        let floor = self.viewport.camera.floor(self.workspace.document.maze().size());
        if edit == FloorEdit::Remove && self.workspace.document.maze().size().floors() > 1 {
            self.warn_of_ends_cut_off(|cell| cell.z != floor);
        }
        match self.workspace.document.edit_floors(floor, edit) {
            Ok(floor) => self.viewport.camera.set_floor(floor),
            Err(error) => self.notices.fail(error),
        }
    }
}
