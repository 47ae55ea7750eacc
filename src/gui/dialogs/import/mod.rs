//! Corrects how a file is read, beside a preview of what comes of it.

mod import_preview;
mod picture;
mod symbols;

use egui::{TextureHandle, Ui, vec2};
use import_preview::{Adjustable, ImportPreview};
use picture::{lattice, picture_options};
use symbols::{legend, suggest};

use super::preview::{self, Latest};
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
    latest: Latest<ReadOptions, ImportPreview>,
    parts: Adjustable,
    original: Option<TextureHandle>,
    preview: Option<TextureHandle>,
    /// What was guessed, or why there is no maze.
    verdict: Option<Result<String, String>>,
}

impl ImportDialog {
    pub fn new(input: Input, options: ReadOptions) -> Self {
        Self {
            input,
            options,
            latest: Latest::new(),
            parts: Adjustable::None,
            original: None,
            preview: None,
            verdict: None,
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, shown: &ViewContext) -> Reply {
        self.catch_up(ui, shown.look());
        ui.set_width(2.0 * ROOM.x + 20.0);
        let title = egui::RichText::new(format!("Import {}", self.input.name())).heading();
        ui.add(egui::Label::new(title).truncate());
        ui.horizontal_top(|ui| {
            ui.allocate_ui_with_layout(ROOM, egui::Layout::top_down(egui::Align::Min), |ui| {
                ui.set_min_size(ROOM);
                match &self.parts {
                    Adjustable::None => {}
                    Adjustable::Symbols(symbols) => legend(ui, symbols, &mut self.options),
                    Adjustable::Picture { lines, .. } => {
                        let rect =
                            preview::show(ui, self.original.as_ref(), ROOM, "The original", "");
                        lattice(ui, rect, lines, shown.palette().accent.into());
                    }
                }
            });
            let otherwise = if self.verdict.is_some() { "No preview" } else { "Reading…" };
            preview::show(ui, self.preview.as_ref(), ROOM, "Preview", otherwise);
        });
        if let Adjustable::Picture { threshold, pitch, .. } = self.parts {
            ui.horizontal(|ui| picture_options(ui, threshold, pitch, &mut self.options));
        }
        ui.allocate_ui(vec2(ui.available_width(), 36.0), |ui| {
            ui.set_min_height(36.0);
            match &self.verdict {
                Some(Ok(words)) => ui.label(words),
                Some(Err(error)) => ui.colored_label(ui.visuals().error_fg_color, error),
                None => ui.label(""),
            }
        });
        let ready = self.latest.is_ready(&self.options) && matches!(self.verdict, Some(Ok(_)));
        let source = || Source::Adjusted(self.input.clone(), self.options.clone());
        confirm(ui, "Open", ready.then(|| FileAction::Open(source())))
    }

    fn catch_up(&mut self, ui: &Ui, look: Look) {
        let (input, options) = (self.input.clone(), self.options.clone());
        let width = (ROOM.x * ui.pixels_per_point() * 2.0) as u32;
        let start = || Some(Job::spawn(move |_| ImportPreview::new(&input, &options, look, width)));
        let Some(reading) = self.latest.poll(ui.ctx(), &self.options, start) else { return };
        let ImportPreview { parts, original, result } = reading;
        if let Adjustable::Symbols(symbols) = &parts
            && self.verdict.is_none()
            && symbols.iter().any(|symbol| symbol.role.is_none())
        {
            self.options.roles = suggest(symbols);
        }
        // A choice that makes the grid unreadable must not take its own control away.
        if !matches!(parts, Adjustable::None) {
            self.parts = parts;
        }
        self.original = original.map(|picture| preview::texture(ui, picture));
        let (picture, verdict) = match result {
            Ok((picture, words)) => (picture, Ok(words)),
            Err(error) => (None, Err(error)),
        };
        self.preview = picture.map(|picture| preview::texture(ui, picture));
        self.verdict = Some(verdict);
    }
}
