//! The one piece of file work that the user is waiting for, and the box that shows it.

use egui::{Context, Id, Modal, ProgressBar};

use super::{Done, Files};
use crate::gui::action::Actions;
use crate::gui::dialogs::frame;
use crate::gui::file_action::FileAction;
use crate::gui::widgets::{bold, plain_button};
use crate::mode::Job;

/// Work that is over within this many seconds shows no progress.
const PROGRESS_DELAY: f64 = 0.25;

pub(super) struct Work {
    label: String,
    /// While a file is being written, every file action but Cancel is refused.
    pub is_writing: bool,
    job: Option<Job<Result<Done, String>>>,
    since: Option<f64>,
}

impl Files {
    /// Starts work that another file action may cancel.
    pub(super) fn start(&mut self, label: String, job: Job<Result<Done, String>>) {
        self.work = Some(Work { label, is_writing: false, job: Some(job), since: None });
    }

    pub(super) fn start_writing(&mut self, label: String, job: Job<Result<Done, String>>) {
        self.work = Some(Work { label, is_writing: true, job: Some(job), since: None });
    }

    pub(super) fn collect(&mut self) -> Option<Result<Done, String>> {
        let done = Job::collect(&mut self.work.as_mut()?.job)?;
        self.work = None;
        Some(done)
    }

    pub(in crate::gui) fn show_progress(&mut self, context: &Context, actions: &mut Actions) {
        self.show_waiting_for_a_path(context, actions);
        let Some(work) = &mut self.work else { return };
        let now = context.input(|input| input.time);
        if now - *work.since.get_or_insert(now) < PROGRESS_DELAY {
            return;
        }
        let modal = Modal::new(Id::unique("progress")).frame(frame(context)).show(context, |ui| {
            ui.set_width(320.0);
            ui.label(bold(&work.label));
            match work.job.as_ref().map_or(0.0, Job::progress) {
                0.0 => ui.spinner(),
                share => ui.add(ProgressBar::new(share).desired_height(8.0)),
            };
            plain_button(ui, "Cancel", "Stop, and change nothing (Esc)").clicked()
        });
        if modal.inner || context.input(|input| input.key_pressed(egui::Key::Escape)) {
            actions.push(FileAction::Cancel);
        }
    }
}
