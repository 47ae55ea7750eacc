//! Draws the scene's shapes with egui.

use egui::{
    Align2, Color32, ColorImage, Painter, Pos2, Rect, Stroke, StrokeKind, TextureHandle,
    TextureOptions, pos2,
};

use super::style::font;
use crate::scene::{Align, Colour, Raster, Shape};

pub(super) fn to_scene(at: Pos2) -> kurbo::Point {
    kurbo::Point::new(at.x.into(), at.y.into())
}

pub(super) fn rect_to_scene(rect: Rect) -> kurbo::Rect {
    kurbo::Rect::from_points(to_scene(rect.min), to_scene(rect.max))
}

fn from_scene(at: kurbo::Point) -> Pos2 {
    pos2(at.x as f32, at.y as f32)
}

pub(super) fn rect_from_scene(rect: kurbo::Rect) -> Rect {
    Rect::from_min_max(from_scene(rect.origin()), pos2(rect.x1 as f32, rect.y1 as f32))
}

/// Keeps a texture for each raster of a frame, in the order in which they are drawn.
#[derive(Default)]
pub(super) struct TextureCache {
    textures: Vec<(TextureHandle, Raster)>,
    used: usize,
}

impl TextureCache {
    /// Frees the textures that the last frame did not use.
    pub(super) fn begin_frame(&mut self) {
        self.textures.truncate(std::mem::take(&mut self.used));
    }

    pub(super) fn draw(&mut self, painter: &Painter, shape: Shape) {
        let shape = match shape {
            Shape::Fill { rect, radius, colour } => {
                egui::Shape::rect_filled(rect_from_scene(rect), radius as f32, colour)
            }
            Shape::Outline { rect, radius, width, colour } => {
                let (rect, stroke) = (rect_from_scene(rect), Stroke::new(width as f32, colour));
                egui::Shape::rect_stroke(rect, radius as f32, stroke, StrokeKind::Middle)
            }
            Shape::Line { points, width, colour } => {
                let points = points.into_iter().map(from_scene).collect();
                egui::Shape::line(points, Stroke::new(width as f32, colour))
            }
            Shape::Triangle { corners, colour } => {
                egui::Shape::convex_polygon(corners.map(from_scene).into(), colour, Stroke::NONE)
            }
            Shape::Text(text) => {
                let anchor = match text.align {
                    Align::Left => Align2::LEFT_CENTER,
                    Align::Centre => Align2::CENTER_CENTER,
                    Align::Right => Align2::RIGHT_CENTER,
                };
                // Each size takes room in the font atlas, so zooming must not make new ones for ever.
                let size = (text.size * 2.0).round() as f32 / 2.0;
                let font = font(size, text.bold);
                painter.text(from_scene(text.at), anchor, text.words, font, text.colour.into());
                return;
            }
            Shape::Raster(raster) => self.image(painter, raster),
            Shape::Clipped(rect, shapes) => {
                let painter = painter.with_clip_rect(rect_from_scene(rect));
                for shape in shapes {
                    self.draw(&painter, shape);
                }
                return;
            }
        };
        painter.add(shape);
    }

    fn image(&mut self, painter: &Painter, raster: Raster) -> egui::Shape {
        let rect = rect_from_scene(raster.rect);
        let options = if raster.smooth { TextureOptions::LINEAR } else { TextureOptions::NEAREST };
        let opaque = |&Colour([red, green, blue, _])| Color32::from_rgb(red, green, blue);
        let image = || ColorImage::new(raster.size, raster.pixels.iter().map(opaque).collect());
        match self.textures.get_mut(self.used) {
            Some((_, cached)) if *cached == raster => {}
            Some((texture, cached)) => {
                texture.set(image(), options);
                *cached = raster;
            }
            None => {
                let texture = painter.ctx().load_texture("raster", image(), options);
                self.textures.push((texture, raster));
            }
        }
        self.used += 1;
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        egui::Shape::image(self.textures[self.used - 1].0.id(), rect, whole, Color32::WHITE)
    }
}
