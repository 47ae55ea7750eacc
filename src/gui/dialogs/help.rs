//! The list of keys, and the credits.

use egui::Ui;

use super::reply::{Reply, close};
use crate::gui::command::{COMMAND_CLICK, Command};
use crate::gui::input::WALKING;
use crate::gui::widgets::{bold, fact, faint, set_width};
use crate::translation::{Locale, Message, msg, msg_in, tr, tr_in};

const GESTURES: [(Message, Message); 9] = [
    (msg("Go to a cell's step, or pin it"), COMMAND_CLICK),
    (msg_in("gesture", "Draw"), msg("Drag")),
    (msg_in("gesture", "Erase"), msg("Right-drag")),
    (msg("Move the start or a goal"), msg("Drag it")),
    (msg("Zoom"), msg("Wheel or pinch")),
    (msg("Pan"), msg("Shift-drag, or drag with Look")),
    (msg("Cancel a stroke"), msg_in("key", "Esc")),
    (msg("Click with the cursor"), msg_in("key", "Enter")),
    (msg("Drag with the cursor"), msg("Shift+arrows")),
];
const MIN_COLUMN_WIDTH: f32 = 260.0;

pub(super) fn keys(ui: &mut Ui) -> Reply {
    set_width(ui, 840.0);
    ui.heading(tr("All keys"));
    let row = |command: &Command| {
        let shortcuts: Vec<String> = command.shortcuts().collect();
        (command.label().trim_end_matches('…'), shortcuts.join(tr_in("between shortcuts", " or ")))
    };
    let keyed = |commands: &[Command]| -> Vec<_> {
        commands.iter().filter(|command| !command.keys().is_empty()).map(row).collect()
    };
    let mut groups = Vec::new();
    for (name, commands) in Command::GROUPS {
        let mut keys = keyed(commands);
        // The keys for walking go with the game's commands.
        if commands.contains(&Command::Hint) {
            keys.extend(WALKING.map(|(name, keys)| (name.text(), keys.to_string())));
        }
        groups.push((name.text(), keys));
    }
    let gestures = GESTURES.map(|(name, gesture)| (name.text(), gesture.to_string()));
    groups.push((tr("Pointer"), gestures.into()));
    // Placing the longest first gives columns of one length, which fit a small window.
    groups.sort_by_key(|(_, keys)| std::cmp::Reverse(keys.len()));
    let count = (ui.available_width() / MIN_COLUMN_WIDTH).max(1.0) as usize;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = egui::vec2(24.0, 0.0);
        ui.spacing_mut().interact_size.y = 18.0;
        ui.columns(count, |columns| {
            let mut lines = vec![0; count];
            for (name, keys) in groups {
                let shortest = (0..count).min_by_key(|&column| lines[column]).unwrap_or(0);
                lines[shortest] += keys.len() + 2;
                let ui = &mut columns[shortest];
                ui.spacing_mut().item_spacing.x = 6.0;
                ui.label(bold(name));
                ui.add_space(3.0);
                for (label, shortcut) in keys {
                    fact(ui, label, shortcut);
                }
                ui.add_space(12.0);
            }
        });
    });
    close(ui)
}

pub(super) fn about(ui: &mut Ui) -> Reply {
    set_width(ui, 400.0);
    ui.heading(concat!("Mazescope ", env!("CARGO_PKG_VERSION")));
    ui.label(tr("A debugger for grid searches: draw or load a maze and step pathfinding algorithms side by side."));
    ui.label(faint(tr("Built with egui. Set in Inter, by the Inter Project Authors, and Noto Sans SC, by Adobe and Google, under the SIL Open Font License.")));
    if Locale::current() != Locale::ENGLISH {
        ui.label(faint(tr(
            "This translation was written by a language model. Corrections are welcome.",
        )));
    }
    close(ui)
}
