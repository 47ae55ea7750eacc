//! What each command stands for. The `match` has no catch-all, so a new command must be given a meaning.

use super::action::{
    Action, AfterSaving, CodeAction, EditAction, ExportAction, FileAction, ModeAction, PathPurpose,
    ViewAction,
};
use super::command::Command;
use super::dialogs::{
    BenchmarkDialog, ClassSetDialog, Dialog, ExportDialog, GenerateDialog, ImportDialog,
    MenuDialog, NoteDialog, SizeDialog,
};
use super::editor::Editor;
use super::shared::SharedState;
use super::shell;
use super::storage::Preferences;
use crate::document::{Brush, Document, FloorEdit, Tool, Transform};
use crate::export::ExportOptions;
use crate::format::Format;
use crate::maze::Notation;
use crate::mode::{CompareAction, Mode, PlayAction, TimelineAction};
use crate::platform::IN_BROWSER;
use crate::scene::{Look, Theme};
use crate::search::Question;

const ZOOM_STEP: f64 = 1.5;

/// The dialog that a command opens, if it is such a command and can be used now.
pub(super) fn dialog_of(command: Command, editor: &Editor, shared: &SharedState) -> Option<Dialog> {
    use Command as C;
    let (workspace, look) = (&shared.workspace, shared.preferences.look);
    let (document, is_carving) = (&workspace.document, workspace.mode() == Mode::Carve);
    Some(match command {
        C::New => Dialog::Size(SizeDialog::for_new_maze(document.maze().size())),
        C::Resize => Dialog::Size(SizeDialog::for_resizing(document.maze().size())),
        C::Reimport => {
            let (input, options) = document.origin.adjustable.clone()?;
            Dialog::Import(ImportDialog::new(input, options).into())
        }
        // There is no canvas between the opening of a maze and its first frame.
        C::Export => {
            let canvas = editor.viewport.canvases.first()?.rect.size();
            let pane = workspace.selected_pane().unwrap_or(0);
            Dialog::Export(ExportDialog::new(shared.preferences, pane, canvas).into())
        }
        C::ClassSet => Dialog::ClassSet(ClassSetDialog::new(workspace, look).into()),
        C::Generate => {
            Dialog::Generate(GenerateDialog::new(workspace.carve.recipe.reseeded(), is_carving))
        }
        C::Note => Dialog::Note(NoteDialog::new(document.shown_note())),
        C::Benchmark
            if workspace.mode() == Mode::Compare
                && workspace.compare.question() == Question::ShortestPath
                && !document.maze().is_puzzle() =>
        {
            Dialog::Benchmark(BenchmarkDialog::new().into())
        }
        C::Menu => Dialog::Menu(MenuDialog::default()),
        C::Keys => Dialog::Keys,
        C::About => Dialog::About,
        _ => return None,
    })
}

#[expect(clippy::too_many_lines, reason = "it has an arm for each command")]
pub(super) fn action_of(command: Command, editor: &Editor, shared: &SharedState) -> Option<Action> {
    use Command as C;
    let (workspace, preferences, look) =
        (&shared.workspace, shared.preferences, shared.preferences.look);
    let (brush, viewport, maze) = (editor.brush, &editor.viewport, workspace.document.maze());
    let (floor, floors) = (viewport.camera.floor(maze.size()), maze.size().floors());
    let tool = |tool| Brush { tool, ..brush }.into();
    let edit = |edit| EditAction::Document(edit).into();
    Some(match command {
        C::New
        | C::Resize
        | C::Reimport
        | C::Export
        | C::ClassSet
        | C::Generate
        | C::Note
        | C::Benchmark
        | C::Menu
        | C::Keys
        | C::About => return None,
        C::Open => FileAction::Choose(PathPurpose::Open).into(),
        C::OpenPath => FileAction::TypePath(PathPurpose::Open).into(),
        C::Save => FileAction::Save(AfterSaving::Stay).into(),
        // A download has no dialog in which to choose its name.
        C::SaveAs if IN_BROWSER => {
            FileAction::TypePath(PathPurpose::Save(AfterSaving::Stay)).into()
        }
        C::SaveAs => FileAction::Choose(PathPurpose::Save(AfterSaving::Stay)).into(),
        C::Quit => FileAction::Leave(AfterSaving::Quit).into(),
        C::Undo if workspace.mode() == Mode::Play => PlayAction::Undo.into(),
        C::Redo if workspace.mode() == Mode::Play => PlayAction::Redo.into(),
        C::Undo if workspace.can_undo_opening() => FileAction::Leave(AfterSaving::Undo).into(),
        C::Redo if workspace.can_redo_opening() => FileAction::Leave(AfterSaving::Redo).into(),
        C::Undo => edit(Document::undo),
        C::Redo => edit(Document::redo),
        C::Copy if workspace.document.selection().is_some() => EditAction::CopySelection.into(),
        C::Copy if maze.has_thin_walls() && floors == 1 => {
            ExportAction::Copy(Format::Micromouse).into()
        }
        C::Copy => ExportAction::Copy(Format::Text).into(),
        C::CopyPicture => ExportAction::CopyPicture(ExportOptions::new(look)).into(),
        C::CopyLink => ExportAction::CopyLink.into(),
        C::Paste => {
            shell::request_paste(&shared.context);
            return None;
        }
        C::FreshMaze => {
            FileAction::Generate(workspace.carve.recipe.reseeded(), workspace.mode() == Mode::Carve)
                .into()
        }
        C::WatchCarving => Mode::Carve.into(),
        C::Clear => edit(Document::clear),
        C::Invert => edit(Document::invert),
        C::AddFloor => EditAction::Floors(FloorEdit::Add).into(),
        C::CopyFloor => EditAction::Floors(FloorEdit::Copy).into(),
        C::RemoveFloor => EditAction::Floors(FloorEdit::Remove).into(),
        C::SelectAll => EditAction::SelectAll.into(),
        C::Cut => EditAction::CutSelection.into(),
        C::Delete => edit(Document::delete_selection),
        C::MirrorLeftRight => EditAction::Transform(Transform::MirrorLeftRight).into(),
        C::MirrorTopBottom => EditAction::Transform(Transform::MirrorTopBottom).into(),
        C::Rotate => EditAction::Transform(Transform::Rotate).into(),
        C::Crop => EditAction::Crop.into(),
        C::Compare => Mode::Compare.into(),
        C::Flood => Mode::Flood.into(),
        C::Explore => Mode::Explore.into(),
        C::Play => Mode::Play.into(),
        C::Back if viewport.cursor.cell.is_some() => EditAction::ToggleCursor.into(),
        C::Back if workspace.is_predicting() => CompareAction::Predict(false).into(),
        C::Back if shared.presenting && workspace.mode().is_editable() => {
            ViewAction::TogglePresenting.into()
        }
        C::Back => ModeAction::Back.into(),
        C::Hint => PlayAction::Hint.into(),
        C::Fog => PlayAction::Fog.into(),
        C::Again => PlayAction::Again.into(),
        C::Bucket => EditAction::Bucket.into(),
        C::Look => EditAction::Look.into(),
        C::DrawWalls if editor.active_brush(shared).is_some() => EditAction::Look.into(),
        C::DrawWalls => EditAction::DrawWalls.into(),
        C::Wall => tool(Tool::Wall),
        C::ThinWall => tool(Tool::ThinWall),
        C::Terrain => tool(Tool::Terrain),
        C::Erase => tool(Tool::Erase),
        C::Start => tool(Tool::Start),
        C::Goal => tool(Tool::Goal),
        C::Items => tool(Tool::Items),
        C::Stairs => tool(if floors > 1 { Tool::Stairs } else { brush.tool }),
        C::Select => tool(Tool::Select),
        C::Cursor => EditAction::ToggleCursor.into(),
        C::Pin => ModeAction::Pin(viewport.pointed_cell(maze)?).into(),
        C::SmallerBrush => Brush { size: (brush.size - 1).max(1), ..brush }.into(),
        C::LargerBrush => Brush { size: (brush.size + 1).min(Brush::MAX_SIZE), ..brush }.into(),
        C::PlayOrPause => TimelineAction::PlayOrPause.into(),
        C::StepBack => TimelineAction::Step(-1).into(),
        C::StepForward => TimelineAction::Step(1).into(),
        C::WaveBack => ModeAction::WavefrontBack.into(),
        C::WaveForward => ModeAction::WavefrontForward.into(),
        C::First => TimelineAction::Seek(0).into(),
        C::Last => TimelineAction::End.into(),
        C::Slower => TimelineAction::Slower.into(),
        C::Faster => TimelineAction::Faster.into(),
        C::MyCode => CodeAction::Show.into(),
        C::RunCode => CodeAction::Run.into(),
        C::LineBack | C::LineForward => {
            let moment = workspace.shown_code()?.position()?.moment?;
            let by = if command == C::LineBack { -1 } else { 1 };
            CodeAction::GoToMoment(moment.checked_add_signed(by)?).into()
        }
        C::Predict => CompareAction::Predict(!workspace.is_predicting()).into(),
        C::Tree => CompareAction::ShowTree(!workspace.compare.shows_tree).into(),
        C::GoToCell => {
            let (pane, pointer) = viewport.hover?;
            ModeAction::GoToCell(pane, pointer.cell(maze)?).into()
        }
        C::GoToDifference => CompareAction::GoToDifference.into(),
        C::RowsFirst => look.toggled(Notation::RowColumn).into(),
        C::FromBottomLeft => look.toggled(Notation::FromBottomLeft).into(),
        C::Present => ViewAction::TogglePresenting.into(),
        C::NextLesson => FileAction::OpenLesson(1).into(),
        C::PreviousLesson => FileAction::OpenLesson(-1).into(),
        C::ZoomIn => ViewAction::Zoom(ZOOM_STEP).into(),
        C::ZoomOut => ViewAction::Zoom(1.0 / ZOOM_STEP).into(),
        C::Fit => ViewAction::Fit.into(),
        // A clicker's two buttons send Page Up and Page Down.
        C::FloorUp if shared.presenting => TimelineAction::Step(-1).into(),
        C::FloorDown if shared.presenting => TimelineAction::Step(1).into(),
        C::FloorUp => ViewAction::Floor((floor + 1).min(floors - 1)).into(),
        C::FloorDown => ViewAction::Floor(floor.saturating_sub(1)).into(),
        C::AllFloors => ViewAction::ToggleAllFloors.into(),
        C::Follow => Preferences { follow: !preferences.follow, ..preferences }.into(),
        C::Chart => Preferences { chart: !preferences.chart, ..preferences }.into(),
        C::LargeChart => {
            Preferences { large_chart: !preferences.large_chart, ..preferences }.into()
        }
        C::Table => Preferences { table: !preferences.table, ..preferences }.into(),
        C::StatusBar => Preferences { status_bar: !preferences.status_bar, ..preferences }.into(),
        C::SidePanel => Preferences { side_panel: !preferences.side_panel, ..preferences }.into(),
        C::Animation => Preferences { animates: !preferences.animates, ..preferences }.into(),
        C::Numbers => Look { numbers: !look.numbers, ..look }.into(),
        C::FoldCopies => Look { folds_copies: !look.folds_copies, ..look }.into(),
        C::Arrows => Look { arrows: !look.arrows, ..look }.into(),
        C::LightTheme if look.theme == Theme::Dark => Look { theme: Theme::Light, ..look }.into(),
        C::LightTheme => Look { theme: Theme::Dark, ..look }.into(),
        C::Maximise if viewport.maximised.is_some() => ViewAction::Maximise(None).into(),
        C::Maximise => {
            let pane = viewport.hover.map(|(pane, _)| pane).or(workspace.selected_pane());
            ViewAction::Maximise(pane.or(Some(0))).into()
        }
        C::AddPane => CompareAction::Add.into(),
    })
}
