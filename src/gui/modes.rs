//! Applies the actions of the modes and of the view. They may change the workspace and the viewport.

use super::action::{EditAction, ModeAction, ViewAction};
use super::shared::SharedState;
use super::viewport::Viewport;
use super::{shell, style};
use crate::mode::{CompareAction, Mode, Pins, TimelineAction};
use crate::translation::tr;

pub(super) fn apply(action: ModeAction, viewport: &mut Viewport, shared: &mut SharedState) {
    let workspace = &mut shared.workspace;
    match action {
        ModeAction::Switch(mode)
            if let Some(reason) = mode.why_unsuited(workspace.document.maze()) =>
        {
            shared.notices.say(reason);
        }
        ModeAction::Switch(mode) => {
            viewport.end_drag(&mut workspace.document);
            workspace.set_mode(mode);
            (viewport.maximised, viewport.is_being_drawn_on) = (None, false);
            if mode == Mode::Play {
                viewport.cursor.cell = None;
                viewport.camera.fit();
                viewport.camera.set_floor(workspace.document.maze().start().z);
            }
        }
        ModeAction::Back => workspace.go_back(),
        ModeAction::Timeline(action) => {
            workspace.timeline_mut().apply(action);
            follow_floor(viewport, shared);
        }
        ModeAction::GoToStep(step) => {
            apply(ModeAction::Timeline(TimelineAction::Seek(step)), viewport, shared);
            viewport.bring_into_view(shared.workspace.current_cell());
        }
        ModeAction::WavefrontBack | ModeAction::WavefrontForward => {
            workspace.jump(matches!(action, ModeAction::WavefrontForward));
            follow_floor(viewport, shared);
        }
        ModeAction::Compare(action) => apply_to_compare(action, viewport, shared),
        ModeAction::GoToCell(pane, cell) => {
            apply_to_compare(CompareAction::Select(pane), viewport, shared);
            apply_to_compare(CompareAction::GoToCell(cell), viewport, shared);
        }
        ModeAction::Flood(options) => {
            workspace.flood.set_options(options, workspace.document.maze())
        }
        ModeAction::Pin(cell) => {
            if workspace.mode() == Mode::Flood && !workspace.flood.pins.toggle(cell) {
                shared.notices.say(tr!("Up to {limit} paths can be pinned.", limit = Pins::MAX));
            }
        }
        ModeAction::Explore(options) => workspace.explore.set_options(options),
        ModeAction::Play(action) => {
            workspace.play(action);
            if workspace.mode() == Mode::Play {
                viewport.bring_into_view(workspace.current_cell());
            }
        }
    }
}

fn apply_to_compare(action: CompareAction, viewport: &mut Viewport, shared: &mut SharedState) {
    let workspace = &mut shared.workspace;
    if workspace.mode() != Mode::Compare {
        return;
    }
    if let Err(reason) = workspace.compare.apply(action, workspace.document.maze()) {
        shared.notices.say(reason);
    }
    match action {
        CompareAction::Add | CompareAction::Close(_) => viewport.maximised = None,
        CompareAction::Guess(_) | CompareAction::GoToDifference => follow_floor(viewport, shared),
        // What was guessed about the start and the goal no longer matters.
        CompareAction::FindIslands(_) => shared.notices.keep_only_errors(),
        CompareAction::GoToFault(_) => viewport.bring_into_view(workspace.current_cell()),
        _ => {}
    }
}

pub(super) fn apply_to_view(action: ViewAction, viewport: &mut Viewport, shared: &mut SharedState) {
    match action {
        ViewAction::Look(look) => {
            shared.preferences.look = look;
            style::set_theme(&shared.context, look.theme);
        }
        ViewAction::Preferences(preferences) => shared.preferences = preferences,
        ViewAction::Zoom(factor) => viewport.zoom(factor),
        ViewAction::Fit => viewport.camera.fit(),
        ViewAction::Floor(floor) => viewport.camera.set_floor(floor),
        ViewAction::ToggleAllFloors => {
            viewport.camera.show_all_floors(!viewport.camera.shows_all_floors())
        }
        ViewAction::Maximise(pane) => {
            viewport.maximised = pane;
            if let Some(pane) = pane {
                shared.then(CompareAction::Select(pane));
            }
        }
        ViewAction::TogglePresenting => {
            shared.presenting = !shared.presenting;
            if shared.presenting {
                shared.notices.keep_only_errors();
                // A search that is over is presented from its beginning.
                let workspace = &mut shared.workspace;
                if workspace.mode() == Mode::Compare && workspace.timeline().bookmark().is_none() {
                    workspace.timeline_mut().apply(TimelineAction::Seek(0));
                }
            }
            // In a lecture, a stray click must change nothing.
            shared.then(EditAction::Look);
            shell::set_fullscreen(&shared.context, shared.presenting);
        }
    }
}

/// Goes to the floor of the cell that is being worked on, if the user has asked for that.
pub(super) fn follow_floor(viewport: &mut Viewport, shared: &SharedState) {
    viewport.is_being_drawn_on = false;
    if shared.preferences.follow
        && let Some(cell) = shared.workspace.current_cell()
    {
        viewport.camera.set_floor(cell.z);
    }
}
