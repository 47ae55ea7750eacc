//! The one piece of work that the user is waiting for, and the box that shows it.

use egui::{Context, Id, Modal, ProgressBar};

use super::action::{Action, Actions, FileAction};
use super::dialogs::frame;
use super::widgets::{bold, plain_button};
use crate::mode::Job;
use crate::translation::tr;

/// Work that is over within this many seconds shows no progress.
const PROGRESS_DELAY: f64 = 0.25;

/// Work ends in an action, or in a message that says why it failed.
pub(super) type WorkResult = Result<Action, String>;

#[derive(Default)]
pub(super) struct Work {
    job: Option<Job<WorkResult>>,
    label: String,
    is_writing: bool,
    since: Option<f64>,
}

impl Work {
    /// Starts work that later work may replace.
    pub fn start(&mut self, label: impl Into<String>, job: Job<WorkResult>) {
        *self = Self { job: Some(job), label: label.into(), ..Self::default() };
    }

    /// Starts work that only Cancel may end.
    pub fn start_writing(&mut self, label: String, job: Job<WorkResult>) {
        *self = Self { job: Some(job), label, is_writing: true, since: None };
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    pub fn is_writing(&self) -> bool {
        self.is_running() && self.is_writing
    }

    pub fn cancel(&mut self) {
        self.job = None;
    }

    pub fn collect(&mut self) -> Option<WorkResult> {
        Job::collect(&mut self.job)
    }

    pub fn show(&mut self, context: &Context, actions: &mut Actions) {
        let Some(job) = &self.job else { return };
        let now = context.input(|input| input.time);
        if now - *self.since.get_or_insert(now) < PROGRESS_DELAY {
            return;
        }
        let modal = Modal::new(Id::unique("progress")).frame(frame(context)).show(context, |ui| {
            ui.set_width(320.0);
            ui.label(bold(&self.label));
            match job.progress() {
                0.0 => ui.spinner(),
                share => ui.add(ProgressBar::new(share).desired_height(8.0)),
            };
            plain_button(ui, tr("Cancel"), tr("Stop, and change nothing (Esc)")).clicked()
        });
        if modal.inner || context.input(|input| input.key_pressed(egui::Key::Escape)) {
            actions.push(FileAction::Cancel);
        }
    }
}
