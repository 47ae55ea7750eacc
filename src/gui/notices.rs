//! Messages to the user, which are given room of their own, so that they never cover the maze.
//! An error stays until it is dismissed; the rest fade.

use std::fmt::Display;

use egui::{Align, Context, Frame, Label, Layout, Stroke, Ui, vec2};

use super::action::{Action, Actions};
use super::command::Command;
use super::widgets::{close_button, plain_button};
use crate::scene::words::unbroken;
use crate::scene::{Palette, Tone};
use crate::translation::tr;

const MAX_NOTICES: usize = 3;

#[derive(Default)]
pub(super) struct Notices(Vec<Notice>);

struct Notice {
    text: String,
    tone: Tone,
    offer: Option<Offer>,
    /// Whether it stays until it is dismissed.
    is_lasting: bool,
    /// When it was first shown.
    since: Option<f64>,
}

/// A button beside a notice.
pub(super) struct Offer {
    pub label: String,
    pub tooltip: String,
    pub action: Action,
}

impl Offer {
    pub(super) fn new(label: &str, tooltip: &str, action: impl Into<Action>) -> Self {
        Self { label: label.to_owned(), tooltip: tooltip.to_owned(), action: action.into() }
    }
}

impl From<Command> for Offer {
    fn from(command: Command) -> Self {
        Self::new(command.label(), &command.tooltip(), command)
    }
}

impl Notice {
    /// How long it stays: for ever, or long enough to be read twice.
    fn seconds(&self) -> f64 {
        if self.is_lasting { f64::INFINITY } else { 2.5 + self.text.len() as f64 / 12.0 }
    }

    /// Returns whether it stays.
    fn show(&mut self, ui: &mut Ui, palette: &Palette, actions: &mut Actions) -> bool {
        let edge =
            if self.tone == Tone::Plain { palette.accent } else { self.tone.colour(palette) };
        let frame = Frame::new()
            .fill(palette.background.into())
            .corner_radius(8)
            .stroke(Stroke::new(1.0, edge));
        let mut stays = true;
        frame.inner_margin(vec2(10.0, 6.0)).show(ui, |ui| {
            ui.horizontal_top(|ui| {
                ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                    stays = !close_button(ui, tr("Dismiss"), tr("Dismiss (Esc)")).clicked();
                    ui.with_layout(Layout::top_down(Align::Min), |ui| {
                        ui.add(Label::new(unbroken(&self.text)).wrap().selectable(true));
                        let is_clicked = |offer: &mut Offer| {
                            plain_button(ui, &offer.label, &offer.tooltip).clicked()
                        };
                        if let Some(offer) = self.offer.take_if(is_clicked) {
                            actions.push(offer.action);
                            stays = false;
                        }
                    });
                });
            });
        });
        stays
    }
}

impl Notices {
    pub(super) fn say(&mut self, text: impl Into<String>) {
        self.push(text.into(), Tone::Plain);
    }

    /// Says something, with a button to do something about it.
    pub(super) fn offer(&mut self, text: impl Into<String>, offer: Option<Offer>) {
        self.say(text);
        if let Some(notice) = self.0.last_mut() {
            notice.offer = offer;
        }
    }

    /// Says something that stays until it is dismissed.
    pub(super) fn say_until_dismissed(&mut self, text: String) {
        self.say(text);
        if let Some(notice) = self.0.last_mut() {
            notice.is_lasting = true;
        }
    }

    pub(super) fn warn(&mut self, text: impl Display) {
        self.push(text.to_string(), Tone::Warning);
    }

    pub(super) fn fail(&mut self, error: impl Display) {
        self.push(error.to_string(), Tone::Bad);
    }

    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    pub(super) fn keep_only_errors(&mut self) {
        self.0.retain(|notice| notice.tone == Tone::Bad);
    }

    fn push(&mut self, text: String, tone: Tone) {
        self.0.retain(|notice| notice.text != text);
        if self.0.len() == MAX_NOTICES {
            self.0.remove(0);
        }
        self.0.push(Notice { text, tone, offer: None, is_lasting: tone == Tone::Bad, since: None });
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Drops those that have been shown long enough, and asks for a frame when the next is due.
    pub(super) fn expire(&mut self, context: &Context) {
        let now = context.input(|input| input.time);
        self.0.retain_mut(|notice| now - *notice.since.get_or_insert(now) < notice.seconds());
        let time_left = |notice: &Notice| notice.since.unwrap_or(now) + notice.seconds() - now;
        let Some(left) = self.0.iter().map(time_left).min_by(f64::total_cmp) else { return };
        if left.is_finite() {
            context.request_repaint_after_secs(left as f32);
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, palette: &Palette, actions: &mut Actions) {
        self.0.retain_mut(|notice| notice.show(ui, palette, actions));
    }
}
