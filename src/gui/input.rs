//! Turns keys, pastes and dropped files into actions.

use egui::{Context, Event, Key};

use super::action::Actions;
use super::command::Command;
use super::files::{FileAction, Source};

/// The keys that work a control which has been reached with Tab.
const NAVIGATION: [Key; 3] = [Key::Space, Key::ArrowLeft, Key::ArrowRight];

pub(super) fn shortcuts(context: &Context, actions: &mut Actions) {
    if context.text_edit_focused() {
        return;
    }
    let navigating = context.memory(|memory| memory.focused().is_some());
    for event in context.input(|input| input.events.clone()) {
        match event {
            Event::Key { key, pressed: true, repeat, modifiers, .. }
                if !(navigating && NAVIGATION.contains(&key)) =>
            {
                let command =
                    Command::pressed(key, modifiers).filter(|command| !repeat || command.repeats());
                // These two keys arrive as the events below.
                if let Some(command) =
                    command.filter(|command| ![Command::Copy, Command::Paste].contains(command))
                {
                    actions.push(command);
                }
            }
            Event::Copy => actions.push(Command::Copy),
            Event::Paste(text) => actions.push(FileAction::Open(Source::pasted(text))),
            _ => {}
        }
    }
}

pub(super) fn dropped_file(context: &Context, actions: &mut Actions) {
    if let Some(path) =
        context.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()))
    {
        actions.push(FileAction::Open(Source::File(path)));
    }
}
