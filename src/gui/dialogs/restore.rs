//! Offers the unsaved work of a window that is gone, with a picture and a time to know it by.

use std::sync::Arc;

use egui::{Ui, vec2};

use super::maze_view::MazeView;
use super::reply::{Reply, buttons};
use crate::document::Origin;
use crate::format::{ReadOptions, load};
use crate::gui::action::FileAction;
use crate::gui::source::Source;
use crate::gui::storage::AbandonedWork;
use crate::gui::widgets::{faint, set_width};
use crate::mode::Job;
use crate::scene::{Look, Palette, Pane};
use crate::translation::{count, tr};

const WIDTH: f32 = 400.0;
const PICTURE_HEIGHT: f32 = 220.0;

pub(in crate::gui) struct RestoreDialog {
    abandoned: Arc<AbandonedWork>,
    reading: Option<Job<Result<Pane, String>>>,
    picture: Option<Result<MazeView, String>>,
}

impl RestoreDialog {
    pub fn new(abandoned: Arc<AbandonedWork>) -> Self {
        let file = abandoned.maze();
        let reading = Job::spawn(move |_| {
            let loaded = load(file, &ReadOptions::new()).map_err(|error| error.to_string())?;
            Ok(Pane::plain(loaded.into_maze(), Palette::PRINT.accent))
        });
        Self { abandoned, reading: Some(reading), picture: None }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, look: Look) -> Reply {
        if let Some(read) = Job::collect(&mut self.reading) {
            self.picture = Some(read.map(MazeView::new));
        }
        set_width(ui, WIDTH);
        let (record, room) = (&self.abandoned.record, vec2(ui.available_width(), PICTURE_HEIGHT));
        ui.heading(tr("Restore unsaved work?"));
        let origin = Origin::named(&record.name);
        ui.label(tr!("{name} has changes that were not saved.", name = origin.shown_name()));
        if let Some(seconds) = record.age() {
            ui.label(faint(last_changed(seconds)));
        }
        match &mut self.picture {
            Some(Ok(picture)) => picture.show(ui, room, look),
            Some(Err(error)) => drop(ui.label(faint(&*error))),
            None => {
                ui.allocate_space(room);
                ui.ctx().request_repaint_after_secs(0.02);
            }
        }
        let abandoned = Arc::clone(&self.abandoned);
        match buttons(ui, &[tr("Restore"), tr("Not now"), tr("Discard")], true) {
            None => Reply::Open,
            Some(0) => Reply::Chose(FileAction::Open(Source::Recovery(abandoned)).into()),
            Some(1) => Reply::Closed,
            Some(_) => Reply::Chose(FileAction::Discard(abandoned).into()),
        }
    }
}

fn last_changed(seconds: u64) -> String {
    let minutes = (seconds / 60) as usize;
    match minutes {
        0 => tr("Last changed less than a minute ago.").to_owned(),
        1..120 => count(minutes, "Last changed {n} minute ago.", "Last changed {n} minutes ago."),
        120..2880 => {
            count(minutes / 60, "Last changed {n} hour ago.", "Last changed {n} hours ago.")
        }
        _ => count(minutes / 1440, "Last changed {n} day ago.", "Last changed {n} days ago."),
    }
}
