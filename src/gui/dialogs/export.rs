//! Chooses what a picture shows, beside a preview of it.

use egui::{ColorImage, DragValue, TextureHandle, Ui, vec2};

use super::preview::{self, Latest, picture_of};
use super::reply::{Reply, buttons};
use crate::export::{Animation, ExportFormat, ExportOptions, Figure, Framing, PictureJob};
use crate::gui::file_action::{FileAction, Purpose};
use crate::gui::view_context::ViewContext;
use crate::gui::widgets::{checkbox, choices, faint, named};
use crate::mode::{Job, Mode};
use crate::scene::{Look, Theme, words};

/// The room for the preview, in points.
const PREVIEW: egui::Vec2 = vec2(470.0, 330.0);

pub(in crate::gui) struct ExportDialog {
    choice: ExportOptions,
    /// The size of a pane's canvas in the window.
    canvas: kurbo::Size,
    latest: Latest<(ExportOptions, usize), ColorImage>,
    preview: Option<TextureHandle>,
}

impl ExportDialog {
    pub fn new(look: Look, canvas: kurbo::Size) -> Self {
        Self { choice: ExportOptions::new(look), canvas, latest: Latest::new(), preview: None }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, shown: &ViewContext) -> Reply {
        ui.set_width(PREVIEW.x + 340.0);
        ui.heading("Export");
        let ready = ui.horizontal_top(|ui| {
            self.preview(ui, shown);
            ui.add_space(12.0);
            ui.vertical(|ui| self.choices(ui, shown)).inner
        });
        let still = ready.inner && self.choice.format.is_some_and(|format| !format.moves());
        let labels = ["Save as…", "Cancel", "Copy picture"];
        match buttons(ui, if still { &labels } else { &labels[..2] }, ready.inner) {
            Some(0) => Reply::Chose(FileAction::Choose(Purpose::Export(self.choice)).into()),
            Some(2) => Reply::Chose(FileAction::CopyPicture(self.choice).into()),
            Some(_) => Reply::Closed,
            None => Reply::Open,
        }
    }

    /// Returns whether the export can be made.
    fn choices(&mut self, ui: &mut Ui, shown: &ViewContext) -> bool {
        let (choice, workspace) = (&mut self.choice, shown.workspace);
        let media = [
            (Some(ExportFormat::Png), "PNG", "A picture of this step"),
            (Some(ExportFormat::Svg), "SVG", "A drawing of this step that is sharp at any size"),
            (Some(ExportFormat::Gif), "GIF", "A film of the whole run"),
            (Some(ExportFormat::Frames), "Frames", "The film as numbered PNG files"),
            (None, "CSV", "The selected pane's steps as a table"),
        ];
        let offered = match workspace.mode() {
            Mode::Compare => 5,
            Mode::Play => 2,
            _ => 4,
        };
        let old = choice.format.map(ExportFormat::usual_width);
        choices(ui, &mut choice.format, &media[..offered]);
        let Some(format) = choice.format else {
            let title = &shown.stage.panes[workspace.compare.selected()].title;
            ui.label(faint(format!("{title}: a line for each step, with its cell, its distance and the frontier after it.")));
            return workspace.compare.inspected().is_some();
        };
        if old.is_none_or(|usual| usual == choice.width) {
            choice.width = format.usual_width();
        }
        if shown.stage.panes.len() > 1 {
            let selected = workspace.selected_pane().unwrap_or(0);
            let one = (Some(selected), "Selected pane", &*shown.stage.panes[selected].title);
            choices(ui, &mut choice.pane, &[(None, "All panes", "Side by side"), one]);
        }
        let framings = [
            (Framing::Whole, "Whole maze", "Every cell of every floor"),
            (Framing::View(self.canvas), "As in view", "Zoomed as the window is"),
        ];
        choices(ui, &mut choice.framing, &framings);
        let themes = [
            (Theme::Dark, "Dark", "For dark slides"),
            (Theme::Light, "Light", "For light slides"),
            (Theme::Print, "Print", "Black on white, with little ink"),
        ];
        ui.add_enabled_ui(!choice.worksheet || format.moves(), |ui| {
            choices(ui, &mut choice.look.theme, &themes)
        });
        if format.moves() {
            let seconds = DragValue::new(&mut choice.seconds).range(Animation::SECONDS);
            let seconds = seconds.speed(0.1).max_decimals(1);
            let tip = "At up to 20 frames a second";
            ui.horizontal(|ui| named(ui, "Length in seconds", seconds).on_hover_text(tip));
        } else if matches!(workspace.mode(), Mode::Compare | Mode::Flood) {
            checkbox(ui, &mut choice.worksheet, "Blank worksheet, with its answer")
                .on_hover_text("Two files: one to fill in, and one filled in");
        }
        let width = DragValue::new(&mut choice.width).range(Figure::WIDTHS);
        let width = width.speed(8).update_while_editing(false);
        ui.horizontal(|ui| named(ui, "Width in pixels", width).on_hover_text("The height follows"));
        match choice.picture(workspace, shown.camera) {
            Ok(PictureJob { figure, step, .. }) => {
                let [width, height] = figure.pixels();
                let extent = if format.moves() {
                    words::count(Animation::new(step, choice.seconds).frames(), "frame")
                } else {
                    format!("at step {}", words::number(step))
                };
                ui.label(faint(format!("{width} × {height} pixels, {extent}")));
                workspace.is_current()
            }
            Err(error) => {
                ui.colored_label(ui.visuals().error_fg_color, error.to_string());
                false
            }
        }
    }

    fn preview(&mut self, ui: &mut Ui, shown: &ViewContext) {
        let width = (PREVIEW.x * ui.pixels_per_point() * 2.0) as u32;
        let choice = ExportOptions { width, seconds: 0.0, ..self.choice };
        let start = || {
            let PictureJob { figure, blank, step, .. } =
                choice.picture(shown.workspace, shown.camera).ok()?;
            Some(Job::spawn(move |_| picture_of(&mut blank.unwrap_or(figure), step)))
        };
        if shown.workspace.is_current()
            && let Some(picture) = self.latest.poll(ui.ctx(), &(choice, shown.step()), start)
        {
            self.preview = Some(preview::texture(ui, picture));
        }
        preview::show(ui, self.preview.as_ref(), PREVIEW, "Preview", "Drawing the preview…");
    }
}
