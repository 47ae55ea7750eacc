//! Chooses what a picture shows, beside a preview of it.

use egui::{Align, ColorImage, DragValue, Layout, TextEdit, TextureHandle, Ui, vec2};

use super::preview::{self, PreviewJob, picture_of};
use super::reply::{Reply, buttons};
use crate::export::{
    Animation, ExportError, ExportFormat, ExportOptions, Figure, FlowFormat, Framing, PictureJob,
    SlideParts,
};
use crate::gui::action::{Actions, ExportAction, FileAction, PathPurpose};
use crate::gui::storage::{ExportChoices, Preferences};
use crate::gui::view_context::ViewContext;
use crate::gui::widgets::{checkbox, choices, faint, named, set_width};
use crate::mode::{ExportText, Job, Mode};
use crate::scene::Theme;
use crate::search::FrontierKind;
use crate::translation::{count, number, tr, tr_in};

/// The room for the preview, in points.
const PREVIEW_SIZE: egui::Vec2 = vec2(470.0, 330.0);

pub(in crate::gui) struct ExportDialog {
    options: ExportOptions,
    /// The size of a pane's canvas in the window.
    canvas: kurbo::Size,
    job: PreviewJob<(ExportOptions, ExportText, usize), ColorImage>,
    preview: Option<TextureHandle>,
}

impl ExportDialog {
    /// It begins with the choices that were made last time.
    pub fn new(preferences: Preferences, selected_pane: usize, canvas: kurbo::Size) -> Self {
        let options = preferences.export.options(preferences.look, selected_pane, canvas);
        Self { options, canvas, job: PreviewJob::new(), preview: None }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, view: &ViewContext, actions: &mut Actions) -> Reply {
        set_width(ui, PREVIEW_SIZE.x + 340.0);
        ui.heading(tr("Export"));
        let is_narrow = ui.available_width() < PREVIEW_SIZE.x + 300.0;
        let layout = if is_narrow {
            Layout::top_down(Align::Min)
        } else {
            Layout::left_to_right(Align::Min)
        };
        let ready = ui.with_layout(layout, |ui| {
            let room = if is_narrow { vec2(ui.available_width(), 150.0) } else { PREVIEW_SIZE };
            self.preview(ui, view, room);
            ui.add_space(12.0);
            ui.vertical(|ui| self.controls(ui, view, actions)).inner
        });
        let export = ExportChoices::of(&self.options, view.look());
        actions.change(view.preferences, Preferences { export, ..view.preferences });
        let is_still =
            ready.inner && self.options.format.is_some_and(|format| !format.is_animated());
        let labels = [tr("Save as…"), tr("Cancel"), tr("Copy picture")];
        match buttons(ui, if is_still { &labels } else { &labels[..2] }, ready.inner) {
            Some(0) => Reply::Chose(FileAction::Choose(PathPurpose::Export(self.options)).into()),
            Some(2) => Reply::Chose(ExportAction::CopyPicture(self.options).into()),
            Some(_) => Reply::Closed,
            None => Reply::Open,
        }
    }

    /// Returns whether the export can be made.
    fn controls(&mut self, ui: &mut Ui, view: &ViewContext, actions: &mut Actions) -> bool {
        let (options, workspace) = (&mut self.options, view.workspace);
        let is_flooding = workspace.mode() == Mode::Flood;
        let formats = [
            (Some(ExportFormat::Png), "PNG", tr("A picture of this step")),
            (
                Some(ExportFormat::Svg),
                "SVG",
                tr("A drawing of this step that is sharp at any size"),
            ),
            (Some(ExportFormat::Gif), "GIF", tr("An animation of the whole run")),
            (
                Some(ExportFormat::Frames),
                tr_in("export format", "Frames"),
                tr("The animation as numbered PNG files"),
            ),
            if is_flooding {
                (None, tr("Flow field"), tr("Each cell's distance and direction, for a game"))
            } else {
                (None, "CSV", tr("The selected pane's steps as a table"))
            },
        ];
        let offered = match workspace.mode() {
            Mode::Compare | Mode::Flood => 5,
            Mode::Play => 2,
            _ => 4,
        };
        let old = options.format.map(ExportFormat::default_width);
        // A choice that was made in another mode may not be offered in this one.
        if !formats[..offered].iter().any(|&(format, ..)| format == options.format) {
            options.format = Some(ExportFormat::Png);
        }
        options.flow.take_if(|_| !is_flooding);
        choices(ui, &mut options.format, &formats[..offered]);
        let Some(format) = options.format else {
            if is_flooding {
                flow_format(ui, options.flow.get_or_insert(FlowFormat::Csv));
                if workspace.flood.options().obstacles.is_some() {
                    ui.label(faint(ExportError::HasObstacles.to_string()));
                    return false;
                }
                return workspace.flood.current().is_some();
            }
            let title = &view.stage.panes[workspace.compare.selected()].title;
            ui.label(faint(tr!("{title}: a line for each step, with its cell, its distance and the frontier after it.", title)));
            return workspace.compare.inspected().is_some();
        };
        if old.is_none_or(|default| default == options.width) {
            options.width = format.default_width();
        }
        style(ui, options, view, actions);
        if view.stage.panes.len() > 1 && workspace.maximised_pane().is_none() {
            let selected = workspace.selected_pane().unwrap_or(0);
            let one = (Some(selected), tr("Selected pane"), &*view.stage.panes[selected].title);
            choices(ui, &mut options.pane, &[(None, tr("All panes"), tr("Side by side")), one]);
        }
        let framings = [
            (Framing::Whole, tr("Whole maze"), tr("Every cell of every floor")),
            (Framing::View(self.canvas), tr("As in view"), tr("Zoomed as the window is")),
        ];
        choices(ui, &mut options.framing, &framings);
        let themes = [
            (Theme::Dark, tr("Dark"), tr("For dark slides")),
            (Theme::Light, tr("Light"), tr("For light slides")),
            (Theme::Print, tr_in("theme", "Print"), tr("Black on white, with little ink")),
        ];
        ui.add_enabled_ui(!options.worksheet, |ui| choices(ui, &mut options.look.theme, &themes));
        if format.is_animated() {
            let seconds = DragValue::new(&mut options.seconds).range(Animation::SECONDS);
            let seconds = seconds.speed(0.1).max_decimals(1);
            let tip = tr("At up to 20 frames a second");
            ui.horizontal(|ui| named(ui, tr("Length in seconds"), seconds).on_hover_text(tip));
        }
        let width = DragValue::new(&mut options.width).range(Figure::WIDTHS);
        let width = width.speed(8).update_while_editing(false);
        ui.horizontal(|ui| {
            named(ui, tr("Width in pixels"), width).on_hover_text(tr("The height follows"))
        });
        match options.picture(workspace, view.camera) {
            Ok(PictureJob { figure, step, warning, .. }) => {
                if let Some(warning) = warning {
                    ui.colored_label(view.palette().warning, warning);
                }
                let [width, height] = figure.pixels();
                let extent = if format.is_animated() {
                    let frames = Animation::new(step, options.seconds).frames();
                    count(frames, "{n} frame", "{n} frames")
                } else {
                    tr!("at step {step}", step = number(step))
                };
                ui.label(faint(tr!("{width} × {height} pixels, {extent}", width, height, extent)));
                workspace.is_current()
            }
            Err(error) => {
                ui.colored_label(ui.visuals().error_fg_color, error.to_string());
                false
            }
        }
    }

    fn preview(&mut self, ui: &mut Ui, view: &ViewContext, room: egui::Vec2) {
        let width = (PREVIEW_SIZE.x * ui.pixels_per_point() * 2.0) as u32;
        let options = ExportOptions { width, seconds: 0.0, ..self.options };
        let start = || {
            let PictureJob { figure, blank, step, .. } =
                options.picture(view.workspace, view.camera).ok()?;
            Some(Job::spawn(move |_| picture_of(&mut blank.unwrap_or(figure), step)))
        };
        let choices = (options, view.workspace.export_text.clone(), view.step());
        if view.workspace.is_current()
            && let Some(picture) = self.job.poll(ui.ctx(), &choices, start)
        {
            self.preview = Some(preview::texture(ui, picture));
        }
        preview::show(ui, self.preview.as_ref(), room, tr("Preview"), tr("Drawing the preview…"));
    }
}

fn flow_format(ui: &mut Ui, format: &mut FlowFormat) {
    let formats = [
        (
            FlowFormat::Csv,
            "CSV",
            tr("A line for each cell that has a path: x, y, z, distance, dx, dy, dz."),
        ),
        (
            FlowFormat::Json,
            "JSON",
            tr("Two arrays by floor, row and column: distances and directions."),
        ),
        (
            FlowFormat::Png,
            tr("Texture"),
            tr(
                "A PNG with a pixel per cell. Red and green hold the direction, and blue the distance.",
            ),
        ),
    ];
    choices(ui, format, &formats);
    if let Some((_, _, description)) = formats.iter().find(|(other, ..)| other == format) {
        ui.label(faint(*description));
    }
}

/// Chooses between a plain picture, a slide and a worksheet, and what those hold.
fn style(ui: &mut Ui, options: &mut ExportOptions, view: &ViewContext, actions: &mut Actions) {
    let is_still = options.format.is_some_and(|format| !format.is_animated());
    let has_worksheet = is_still && matches!(view.workspace.mode(), Mode::Compare | Mode::Flood);
    let slide = options.slide.or(Some(SlideParts::DEFAULT));
    let styles = [
        ((None, false), tr("Picture"), tr("The panes as the window shows them")),
        ((slide, false), tr("Slide"), tr("16:9, with text that can be read in a hall")),
        ((None, true), tr("Worksheet"), tr("Two files: one to fill in, and its answer")),
    ];
    let mut chosen = (options.slide, options.worksheet && has_worksheet);
    choices(ui, &mut chosen, &styles[..2 + usize::from(has_worksheet)]);
    (options.slide, options.worksheet) = chosen;
    let mut text = view.workspace.export_text.clone();
    if let Some(parts) = &mut options.slide {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 16.0;
            checkbox(ui, &mut parts.title, tr("Title"));
            checkbox(ui, &mut parts.note, tr("Note"));
            checkbox(ui, &mut parts.pseudocode, tr("Pseudocode"));
            let compare = &view.workspace.compare;
            let kind = compare.panes()[compare.selected()].solver().frontier_kind(view.maze());
            if view.workspace.mode() == Mode::Compare && kind == FrontierKind::PriorityQueue {
                checkbox(ui, &mut parts.priorities, tr("Priorities"));
            }
        });
        let field = TextEdit::singleline(&mut text.title)
            .hint_text(view.workspace.default_title())
            .margin(4);
        ui.add_enabled_ui(parts.title, |ui| ui.horizontal(|ui| named(ui, tr("Its title"), field)));
    } else if options.worksheet {
        question_field(ui, &mut text.question);
        if view.workspace.mode() == Mode::Compare {
            trace_table_switch(ui, &mut options.trace_table);
        }
    }
    if text != view.workspace.export_text {
        actions.push(ExportAction::SetText(text));
    }
}

pub(super) fn question_field(ui: &mut Ui, question: &mut String) {
    let field = TextEdit::multiline(question)
        .hint_text(tr("Optional"))
        .desired_rows(2)
        .desired_width(f32::INFINITY);
    named(ui, tr("Your question"), field);
}

pub(super) fn trace_table_switch(ui: &mut Ui, is_on: &mut bool) {
    checkbox(ui, is_on, tr("Trace table")).on_hover_text(tr(
        "A blank table for the queue or the stack after each step. The answer fills it in.",
    ));
}
