//! What is pressing on the window: the primary button, or fingers.

use egui::{Event, PointerButton, TouchId, TouchPhase};

use crate::platform::IN_BROWSER;

#[derive(Default)]
pub(super) struct Contacts {
    is_primary_down: bool,
    fingers: Vec<TouchId>,
    /// From when a second finger lands until the last one lifts.
    is_gesture: bool,
}

/// What an event means for drawing and clicking.
pub(super) enum EventUse {
    Follow,
    Ignore,
    /// The press so far was not meant as one.
    TakeBack,
}

impl Contacts {
    pub(super) fn record(&mut self, event: &Event) -> EventUse {
        match *event {
            Event::Touch { id, phase: TouchPhase::Start, .. } => {
                self.fingers.push(id);
                if self.fingers.len() > 1 {
                    self.is_gesture = true;
                    return EventUse::TakeBack;
                }
            }
            Event::Touch { id, phase: phase @ (TouchPhase::End | TouchPhase::Cancel), .. } => {
                self.fingers.retain(|&finger| finger != id);
                self.is_gesture &= !self.fingers.is_empty();
                if phase == TouchPhase::Cancel {
                    self.is_primary_down = false;
                    return EventUse::TakeBack;
                }
            }
            Event::PointerButton { button: PointerButton::Primary, pressed, .. } => {
                let was_down = std::mem::replace(&mut self.is_primary_down, pressed);
                // In a browser each finger presses twice: for `pointerdown`, and for `touchstart`.
                if pressed && was_down && IN_BROWSER {
                    return EventUse::Ignore;
                }
            }
            Event::WindowFocused(false) | Event::PointerGone => self.is_primary_down = false,
            _ => {}
        }
        if self.is_gesture { EventUse::Ignore } else { EventUse::Follow }
    }
}
