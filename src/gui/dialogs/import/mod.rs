//! Corrects how a file is read, beside a preview of what comes of it.

mod import_preview;
mod picture;
mod symbols;

use egui::{TextureHandle, Ui, vec2};
use import_preview::{Adjustable, ImportPreview};
use picture::{draw_grid, picture_options};
use symbols::{suggest_roles, symbol_table};

use super::preview::{self, PreviewJob};
use super::reply::{Reply, confirm};
use crate::format::{Input, ReadOptions};
use crate::gui::file_action::FileAction;
use crate::gui::source::Source;
use crate::gui::view_context::ViewContext;
use crate::mode::Job;
use crate::scene::Look;

const ROOM: egui::Vec2 = vec2(390.0, 290.0);

pub(in crate::gui) struct ImportDialog {
    input: Input,
    options: ReadOptions,
    job: PreviewJob<ReadOptions, ImportPreview>,
    adjustable: Adjustable,
    original: Option<TextureHandle>,
    preview: Option<TextureHandle>,
    /// What was guessed, or why there is no maze.
    message: Option<Result<String, String>>,
}

impl ImportDialog {
    pub fn new(input: Input, options: ReadOptions) -> Self {
        Self {
            input,
            options,
            job: PreviewJob::new(),
            adjustable: Adjustable::None,
            original: None,
            preview: None,
            message: None,
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, view: &ViewContext) -> Reply {
        self.update_preview(ui, view.look());
        ui.set_width(2.0 * ROOM.x + 20.0);
        let title = egui::RichText::new(format!("Import {}", self.input.name())).heading();
        ui.add(egui::Label::new(title).truncate());
        ui.horizontal_top(|ui| {
            ui.allocate_ui_with_layout(ROOM, egui::Layout::top_down(egui::Align::Min), |ui| {
                ui.set_min_size(ROOM);
                match &self.adjustable {
                    Adjustable::None => {}
                    Adjustable::Symbols(symbols) => symbol_table(ui, symbols, &mut self.options),
                    Adjustable::Picture { lines, .. } => {
                        let rect =
                            preview::show(ui, self.original.as_ref(), ROOM, "The original", "");
                        draw_grid(ui, rect, lines, view.palette().accent.into());
                    }
                }
            });
            let placeholder = if self.message.is_some() { "No preview" } else { "Reading…" };
            preview::show(ui, self.preview.as_ref(), ROOM, "Preview", placeholder);
        });
        if let Adjustable::Picture { threshold, cell_size, .. } = self.adjustable {
            ui.horizontal(|ui| picture_options(ui, threshold, cell_size, &mut self.options));
        }
        ui.allocate_ui(vec2(ui.available_width(), 36.0), |ui| {
            ui.set_min_height(36.0);
            match &self.message {
                Some(Ok(words)) => ui.label(words),
                Some(Err(error)) => ui.colored_label(ui.visuals().error_fg_color, error),
                None => ui.label(""),
            }
        });
        let ready = self.job.is_ready(&self.options) && matches!(self.message, Some(Ok(_)));
        let source = || Source::Adjusted(self.input.clone(), self.options.clone());
        confirm(ui, "Open", ready.then(|| FileAction::Open(source())))
    }

    fn update_preview(&mut self, ui: &Ui, look: Look) {
        let (input, options) = (self.input.clone(), self.options.clone());
        let width = (ROOM.x * ui.pixels_per_point() * 2.0) as u32;
        let start = || Some(Job::spawn(move |_| ImportPreview::new(&input, &options, look, width)));
        let Some(reading) = self.job.poll(ui.ctx(), &self.options, start) else { return };
        let ImportPreview { adjustable, original, result } = reading;
        if let Adjustable::Symbols(symbols) = &adjustable
            && self.message.is_none()
            && symbols.iter().any(|symbol| symbol.role.is_none())
        {
            self.options.roles = suggest_roles(symbols);
        }
        // A choice that makes the grid unreadable must not take its own control away.
        if !matches!(adjustable, Adjustable::None) {
            self.adjustable = adjustable;
        }
        self.original = original.map(|picture| preview::texture(ui, picture));
        let (picture, message) = match result {
            Ok((picture, words)) => (picture, Ok(words)),
            Err(error) => (None, Err(error)),
        };
        self.preview = picture.map(|picture| preview::texture(ui, picture));
        self.message = Some(message);
    }
}
