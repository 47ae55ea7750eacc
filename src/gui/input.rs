//! Turns keys, pastes and dropped files into actions.

use egui::{Context, Event, Key};

use super::action::{Actions, CursorAction, FileAction};
use super::command::Command;
use super::source::Source;
use crate::maze::Direction;
use crate::mode::PlayAction;
use crate::translation::{Message, msg, msg_in};

/// The keys that work a control which has been reached with Tab.
const NAVIGATION: [Key; 6] =
    [Key::Space, Key::Enter, Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown];

/// What the arrow keys do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ArrowKeys {
    Step,
    Walk,
    MoveCursor,
}

/// The keys of [`direction_of`], in words.
pub(super) const WALKING: [(Message, Message); 3] = [
    (msg_in("keys of the game", "Walk"), msg("Arrows, or W A S D")),
    (msg_in("keys of the game", "Diagonals"), msg("Q E Z C")),
    (msg("Stairs"), msg("Page Up, Page Down")),
];

/// The move that a key stands for in a game.
fn direction_of(key: Key) -> Option<Direction> {
    Some(match key {
        Key::ArrowUp | Key::W => Direction::Up,
        Key::ArrowDown | Key::S => Direction::Down,
        Key::ArrowLeft | Key::A => Direction::Left,
        Key::ArrowRight | Key::D => Direction::Right,
        Key::Q => Direction::UpLeft,
        Key::E => Direction::UpRight,
        Key::Z => Direction::DownLeft,
        Key::C => Direction::DownRight,
        Key::PageUp => Direction::Above,
        Key::PageDown => Direction::Below,
        _ => return None,
    })
}

fn cursor_action(key: Key, is_dragging: bool) -> Option<CursorAction> {
    match key {
        Key::Enter => Some(CursorAction::Click),
        Key::Delete | Key::Backspace => Some(CursorAction::Erase),
        Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight => {
            direction_of(key).map(if is_dragging { CursorAction::Drag } else { CursorAction::Move })
        }
        _ => None,
    }
}

pub(super) fn shortcuts(context: &Context, arrows: ArrowKeys, actions: &mut Actions) {
    if context.text_edit_focused() {
        return;
    }
    let navigating = context.memory(|memory| memory.focused().is_some());
    for event in context.input(|input| input.events.clone()) {
        match event {
            Event::Key { key, pressed: true, modifiers, .. }
                if arrows == ArrowKeys::Walk
                    && !modifiers.command
                    && let Some(way) = direction_of(key) =>
            {
                actions.push(PlayAction::Walk(way));
            }
            Event::Key { key, pressed: true, modifiers, .. }
                if arrows == ArrowKeys::MoveCursor
                    && !navigating
                    && let Some(action) = cursor_action(key, modifiers.shift) =>
            {
                actions.push(action);
            }
            // A menu that is open has the first claim on Esc.
            Event::Key { key: Key::Escape, .. } if context.any_popup_open() => {}
            Event::Key { key, pressed: true, repeat, modifiers, .. }
                if !(navigating && NAVIGATION.contains(&key)) =>
            {
                if let Some(command) = Command::pressed(key, modifiers)
                    && (!repeat || command.repeats())
                    // These arrive as the events below.
                    && !matches!(command, Command::Copy | Command::Cut | Command::Paste)
                {
                    actions.push(command);
                }
            }
            Event::Copy => actions.push(Command::Copy),
            Event::Cut => actions.push(Command::Cut),
            Event::Paste(text) => actions.push(FileAction::Open(Source::pasted(text))),
            Event::PasteImage(picture) => {
                actions.push(FileAction::Open(Source::pasted_picture(&picture)))
            }
            _ => {}
        }
    }
}
