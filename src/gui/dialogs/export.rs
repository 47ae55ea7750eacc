//! Chooses what a picture shows, beside a preview of it.

use egui::{ColorImage, DragValue, TextureHandle, Ui, vec2};

use super::preview::{self, PreviewJob, picture_of};
use super::reply::{Reply, buttons};
use crate::export::{Animation, ExportFormat, ExportOptions, Figure, Framing, PictureJob};
use crate::gui::file_action::{FileAction, PathPurpose};
use crate::gui::view_context::ViewContext;
use crate::gui::widgets::{checkbox, choices, faint, named};
use crate::mode::{Job, Mode};
use crate::scene::{Look, Theme, words};

/// The room for the preview, in points.
const PREVIEW_SIZE: egui::Vec2 = vec2(470.0, 330.0);

pub(in crate::gui) struct ExportDialog {
    options: ExportOptions,
    /// The size of a pane's canvas in the window.
    canvas: kurbo::Size,
    job: PreviewJob<(ExportOptions, usize), ColorImage>,
    preview: Option<TextureHandle>,
}

impl ExportDialog {
    pub fn new(look: Look, canvas: kurbo::Size) -> Self {
        Self { options: ExportOptions::new(look), canvas, job: PreviewJob::new(), preview: None }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, view: &ViewContext) -> Reply {
        ui.set_width(PREVIEW_SIZE.x + 340.0);
        ui.heading("Export");
        let ready = ui.horizontal_top(|ui| {
            self.preview(ui, view);
            ui.add_space(12.0);
            ui.vertical(|ui| self.controls(ui, view)).inner
        });
        let is_still =
            ready.inner && self.options.format.is_some_and(|format| !format.is_animated());
        let labels = ["Save as…", "Cancel", "Copy picture"];
        match buttons(ui, if is_still { &labels } else { &labels[..2] }, ready.inner) {
            Some(0) => Reply::Chose(FileAction::Choose(PathPurpose::Export(self.options)).into()),
            Some(2) => Reply::Chose(FileAction::CopyPicture(self.options).into()),
            Some(_) => Reply::Closed,
            None => Reply::Open,
        }
    }

    /// Returns whether the export can be made.
    fn controls(&mut self, ui: &mut Ui, view: &ViewContext) -> bool {
        let (options, workspace) = (&mut self.options, view.workspace);
        let formats = [
            (Some(ExportFormat::Png), "PNG", "A picture of this step"),
            (Some(ExportFormat::Svg), "SVG", "A drawing of this step that is sharp at any size"),
            (Some(ExportFormat::Gif), "GIF", "An animation of the whole run"),
            (Some(ExportFormat::Frames), "Frames", "The animation as numbered PNG files"),
            (None, "CSV", "The selected pane's steps as a table"),
        ];
        let offered = match workspace.mode() {
            Mode::Compare => 5,
            Mode::Play => 2,
            _ => 4,
        };
        let old = options.format.map(ExportFormat::usual_width);
        choices(ui, &mut options.format, &formats[..offered]);
        let Some(format) = options.format else {
            let title = &view.stage.panes[workspace.compare.selected()].title;
            ui.label(faint(format!("{title}: a line for each step, with its cell, its distance and the frontier after it.")));
            return workspace.compare.inspected().is_some();
        };
        if old.is_none_or(|usual| usual == options.width) {
            options.width = format.usual_width();
        }
        if view.stage.panes.len() > 1 {
            let selected = workspace.selected_pane().unwrap_or(0);
            let one = (Some(selected), "Selected pane", &*view.stage.panes[selected].title);
            choices(ui, &mut options.pane, &[(None, "All panes", "Side by side"), one]);
        }
        let framings = [
            (Framing::Whole, "Whole maze", "Every cell of every floor"),
            (Framing::View(self.canvas), "As in view", "Zoomed as the window is"),
        ];
        choices(ui, &mut options.framing, &framings);
        let themes = [
            (Theme::Dark, "Dark", "For dark slides"),
            (Theme::Light, "Light", "For light slides"),
            (Theme::Print, "Print", "Black on white, with little ink"),
        ];
        ui.add_enabled_ui(!options.worksheet || format.is_animated(), |ui| {
            choices(ui, &mut options.look.theme, &themes)
        });
        if format.is_animated() {
            let seconds = DragValue::new(&mut options.seconds).range(Animation::SECONDS);
            let seconds = seconds.speed(0.1).max_decimals(1);
            let tip = "At up to 20 frames a second";
            ui.horizontal(|ui| named(ui, "Length in seconds", seconds).on_hover_text(tip));
        } else if matches!(workspace.mode(), Mode::Compare | Mode::Flood) {
            checkbox(ui, &mut options.worksheet, "Blank worksheet, with its answer")
                .on_hover_text("Two files: one to fill in, and one filled in");
        }
        let width = DragValue::new(&mut options.width).range(Figure::WIDTHS);
        let width = width.speed(8).update_while_editing(false);
        ui.horizontal(|ui| named(ui, "Width in pixels", width).on_hover_text("The height follows"));
        match options.picture(workspace, view.camera) {
            Ok(PictureJob { figure, step, .. }) => {
                let [width, height] = figure.pixels();
                let extent = if format.is_animated() {
                    words::count(Animation::new(step, options.seconds).frames(), "frame")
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

    fn preview(&mut self, ui: &mut Ui, view: &ViewContext) {
        let width = (PREVIEW_SIZE.x * ui.pixels_per_point() * 2.0) as u32;
        let options = ExportOptions { width, seconds: 0.0, ..self.options };
        let start = || {
            let PictureJob { figure, blank, step, .. } =
                options.picture(view.workspace, view.camera).ok()?;
            Some(Job::spawn(move |_| picture_of(&mut blank.unwrap_or(figure), step)))
        };
        if view.workspace.is_current()
            && let Some(picture) = self.job.poll(ui.ctx(), &(options, view.step()), start)
        {
            self.preview = Some(preview::texture(ui, picture));
        }
        preview::show(ui, self.preview.as_ref(), PREVIEW_SIZE, "Preview", "Drawing the preview…");
    }
}
