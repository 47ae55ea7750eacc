//! Follows an input method, which puts its unfinished text, such as pinyin, into the focused field.

use egui::{Context, Event, ImeEvent, Plugin, RawInput};

#[derive(Default)]
pub(super) struct InputMethod {
    is_composing: bool,
    /// Whether the input method has yet to be told that its text was dropped.
    is_interrupted: bool,
    /// The events that are held back for a frame.
    waiting: Vec<Event>,
}

/// Whether the focused field holds text that the user has not finished typing.
pub(super) fn is_composing(context: &Context) -> bool {
    context.text_edit_focused() && context.plugin_or_default::<InputMethod>().lock().is_composing
}

impl Plugin for InputMethod {
    fn debug_name(&self) -> &'static str {
        "input method"
    }

    /// A click drops the unfinished text, which egui would leave in the field. The click itself waits for
    /// the next frame, since the field must still have the keyboard in this one.
    fn input_hook(&mut self, context: &Context, input: &mut RawInput) {
        input.events.splice(..0, std::mem::take(&mut self.waiting));
        for at in 0..input.events.len() {
            match &input.events[at] {
                Event::Ime(ImeEvent::Preedit { text, .. }) => self.is_composing = !text.is_empty(),
                Event::Ime(ImeEvent::Commit(_)) => self.is_composing = false,
                Event::PointerButton { pressed: true, .. } if self.is_composing => {
                    self.is_composing = false;
                    self.is_interrupted = true;
                    self.waiting = input.events.split_off(at);
                    let text = String::new();
                    input
                        .events
                        .push(Event::Ime(ImeEvent::Preedit { text, active_range_chars: None }));
                    return context.request_repaint();
                }
                _ => {}
            }
        }
    }

    fn on_begin_pass(&mut self, ui: &mut egui::Ui) {
        if std::mem::take(&mut self.is_interrupted) {
            ui.memory_mut(egui::Memory::interrupt_ime);
        }
    }
}
