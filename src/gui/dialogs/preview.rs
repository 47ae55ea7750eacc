//! A picture in a dialog that is made on another thread, again whenever the choices change.

use egui::TextureFilter::{Linear, Nearest};
use egui::{ColorImage, Context, Image, Layout, Rect, TextureHandle, TextureOptions, Ui, Vec2};

use crate::export::Figure;
use crate::gui::widgets::faint;
use crate::mode::Job;

/// Makes a preview `T` from choices `K`. Choices that change meanwhile wait for the job to end.
pub(super) struct PreviewJob<K, T> {
    asked: Option<K>,
    job: Option<Job<T>>,
}

impl<K: PartialEq + Clone, T: Send + 'static> PreviewJob<K, T> {
    pub fn new() -> Self {
        Self { asked: None, job: None }
    }

    /// Calls `start` if `choices` are new, and returns a result that has just come.
    pub fn poll(
        &mut self,
        context: &Context,
        choices: &K,
        start: impl FnOnce() -> Option<Job<T>>,
    ) -> Option<T> {
        if self.job.is_none() && self.asked.as_ref() != Some(choices) {
            self.asked = Some(choices.clone());
            self.job = start();
        }
        if self.job.is_some() {
            context.request_repaint_after_secs(0.02);
        }
        Job::collect(&mut self.job)
    }

    pub fn is_ready(&self, choices: &K) -> bool {
        self.job.is_none() && self.asked.as_ref() == Some(choices)
    }
}

pub(in crate::gui) fn picture_of(figure: &mut Figure, step: usize) -> ColorImage {
    ColorImage::from_rgba_unmultiplied(figure.pixels().map(usize::from), &figure.rgba(step))
}

pub(super) fn texture(ui: &Ui, picture: ColorImage) -> TextureHandle {
    let options = TextureOptions { magnification: Nearest, ..TextureOptions::LINEAR };
    ui.ctx().load_texture("preview", picture, options.with_mipmap_mode(Some(Linear)))
}

/// Fits the texture into `room`, or says `placeholder`. Returns where the texture is.
pub(super) fn show(
    ui: &mut Ui,
    texture: Option<&TextureHandle>,
    room: Vec2,
    name: &str,
    placeholder: &str,
) -> Rect {
    let layout = Layout::centered_and_justified(egui::Direction::TopDown);
    let drawn = ui.allocate_ui_with_layout(room, layout, |ui| match texture {
        Some(texture) => ui.add(Image::new(texture).fit_to_exact_size(room).alt_text(name)),
        None => ui.label(faint(placeholder)),
    });
    let size = texture.map_or(room, |texture| {
        texture.resolution_vec2() * (room / texture.resolution_vec2()).min_elem()
    });
    Rect::from_center_size(drawn.inner.rect.center(), size)
}
