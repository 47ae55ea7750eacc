//! Chooses what a picture shows, beside a preview of it.

use egui::{ColorImage, DragValue, TextureHandle, Ui, vec2};

use super::preview::{self, Latest};
use super::{Reply, confirm};
use crate::export::{Figure, Framing, TooLarge};
use crate::gui::files::{FileAction, Purpose};
use crate::gui::panels::Shown;
use crate::gui::widgets::{choices, faint, named};
use crate::mode::{Job, Workspace};
use crate::scene::{Camera, Look, Stage, Theme, words};

/// The room for the preview, in points.
const PREVIEW: egui::Vec2 = vec2(470.0, 330.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::gui) struct ExportChoice {
    /// The one pane to show; `None` for all.
    pane: Option<usize>,
    framing: Framing,
    look: Look,
    pub width: u32,
}

impl ExportChoice {
    pub fn figure(
        self,
        workspace: &Workspace,
        camera: Camera,
        width: u32,
    ) -> Result<Figure, TooLarge> {
        let mut stage = Stage::of(workspace, self.look);
        if let Some(pane) = self.pane.filter(|&pane| pane < stage.panes.len()) {
            stage.panes = vec![stage.panes.swap_remove(pane)];
        }
        Figure::new(stage, workspace.timeline().last(), camera, self.framing, width)
    }
}

pub(in crate::gui) struct ExportDialog {
    choice: ExportChoice,
    /// The size of a pane's canvas in the window.
    canvas: kurbo::Size,
    latest: Latest<(ExportChoice, usize), ColorImage>,
    preview: Option<TextureHandle>,
}

impl ExportDialog {
    pub fn new(look: Look, canvas: kurbo::Size) -> Self {
        let choice =
            ExportChoice { pane: None, framing: Framing::Whole, look, width: Figure::USUAL_WIDTH };
        Self { choice, canvas, latest: Latest::new(), preview: None }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, shown: &Shown) -> Reply {
        ui.set_width(PREVIEW.x + 310.0);
        ui.heading("Export");
        let ready = ui.horizontal_top(|ui| {
            self.preview(ui, shown);
            ui.add_space(12.0);
            ui.vertical(|ui| self.choices(ui, shown)).inner
        });
        confirm(
            ui,
            "Save as…",
            ready.inner.then_some(FileAction::Choose(Purpose::Export(self.choice))),
        )
    }

    /// Returns whether the picture can be made.
    fn choices(&mut self, ui: &mut Ui, shown: &Shown) -> bool {
        let choice = &mut self.choice;
        if shown.stage.panes.len() > 1 {
            let selected = shown.workspace.selected_pane().unwrap_or(0);
            choices(
                ui,
                &mut choice.pane,
                &[
                    (None, "All panes", "Side by side"),
                    (Some(selected), "Selected pane", &shown.stage.panes[selected].title),
                ],
            );
        }
        let view = Framing::View(self.canvas);
        choices(
            ui,
            &mut choice.framing,
            &[
                (Framing::Whole, "Whole maze", "Every cell of every floor"),
                (view, "As in view", "Zoomed as the window is"),
            ],
        );
        choices(
            ui,
            &mut choice.look.theme,
            &[(Theme::Dark, "Dark", "For screens"), (Theme::Light, "Light", "For print")],
        );
        let width = DragValue::new(&mut choice.width)
            .range(Figure::WIDTHS)
            .speed(8)
            .update_while_editing(false);
        ui.horizontal(|ui| named(ui, "Width in pixels", width).on_hover_text("The height follows"));
        match choice
            .figure(shown.workspace, shown.camera, choice.width)
            .map(|figure| figure.pixels())
        {
            Ok([width, height]) => ui.label(faint(format!(
                "{width} × {height} pixels, at step {}",
                words::number(shown.step())
            ))),
            Err(error) => {
                ui.colored_label(ui.visuals().error_fg_color, error.to_string());
                return false;
            }
        };
        shown.workspace.is_current()
    }

    fn preview(&mut self, ui: &mut Ui, shown: &Shown) {
        let (choice, step) = (
            ExportChoice { width: (PREVIEW.x * ui.pixels_per_point() * 2.0) as u32, ..self.choice },
            shown.step(),
        );
        let start = || {
            let mut figure = choice.figure(shown.workspace, shown.camera, choice.width).ok()?;
            Some(Job::spawn(move |_| preview::picture_of(&mut figure, step)))
        };
        if shown.workspace.is_current()
            && let Some(picture) = self.latest.poll(ui.ctx(), &(choice, step), start)
        {
            self.preview = Some(preview::texture(ui, picture));
        }
        preview::show(ui, self.preview.as_ref(), PREVIEW, "Preview", "Drawing the preview…");
    }
}
