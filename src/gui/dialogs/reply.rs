//! The buttons at the bottom of a dialog, and the result of pressing one.

use egui::{Key, Sense, Ui, vec2};

use crate::gui::action::{Action, PathPurpose};
use crate::gui::style::control_height;
use crate::gui::widgets::{button, row_from_right};
use crate::translation::tr;

/// What the user did with a dialog in this frame.
pub(super) enum Reply {
    Open,
    Closed,
    Chose(Action),
    /// It asks for a file, and opens again once that has been chosen.
    Paused(PathPurpose),
}

/// The buttons at the bottom of a dialog, from the right. Enter presses the first. Returns which was pressed.
pub(super) fn buttons(ui: &mut Ui, labels: &[&str], first_enabled: bool) -> Option<usize> {
    ui.add_space(6.0);
    let mut pressed = None;
    // In a dialog that scrolls, they stay in view at its bottom edge.
    let (_, place) = ui.allocate_space(vec2(ui.available_width(), control_height(ui)));
    let place = place.translate(vec2(0.0, (ui.clip_rect().bottom() - place.bottom()).min(0.0)));
    let cover = place.with_min_y(place.top() - 8.0).with_max_y(place.bottom() + 8.0);
    ui.painter().rect_filled(cover, 0.0, ui.visuals().window_fill);
    ui.interact(cover, ui.scope_id().with("behind the buttons"), Sense::CLICK);
    let mut row = row_from_right(ui, place);
    for (at, label) in labels.iter().enumerate() {
        let is_first = at == 0;
        if row.add_enabled(first_enabled || !is_first, button(&row, label, is_first)).clicked() {
            pressed.get_or_insert(at);
        }
    }
    let nothing_focused = ui.memory(|memory| memory.focused().is_none());
    if first_enabled && nothing_focused && ui.input(|input| input.key_pressed(Key::Enter)) {
        pressed.get_or_insert(0);
    }
    pressed
}

/// Shows Cancel and a button that gives `action`, which is disabled while there is none.
pub(super) fn confirm(ui: &mut Ui, label: &str, action: Option<impl Into<Action>>) -> Reply {
    match (buttons(ui, &[label, tr("Cancel")], action.is_some()), action) {
        (Some(0), Some(action)) => Reply::Chose(action.into()),
        (Some(_), _) => Reply::Closed,
        (None, _) => Reply::Open,
    }
}

pub(super) fn close(ui: &mut Ui) -> Reply {
    close_with(ui, tr("Close"))
}

pub(super) fn close_with(ui: &mut Ui, label: &str) -> Reply {
    if buttons(ui, &[label], true).is_some() { Reply::Closed } else { Reply::Open }
}
