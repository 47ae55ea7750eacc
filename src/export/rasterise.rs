//! Draws shapes into pixels.

use std::sync::Arc;

use kurbo::{Affine, BezPath, Rect, Shape as _, Stroke};
use vello_cpu::peniko::{Color, ImageAlphaType, ImageQuality, ImageSampler};
use vello_cpu::{Glyph, Image, ImageSource, PixelMetadata, Pixmap, RenderContext, Resources};

use super::Figure;
use crate::platform;
use crate::scene::{Colour, Raster, Shape, Text, font};

const TOLERANCE: f64 = 0.02;

impl Figure {
    /// The picture at a step, as opaque RGBA rows.
    pub(crate) fn rgba(&mut self, step: usize) -> Vec<u8> {
        let [width, height] = self.pixels();
        let context = RenderContext::new(width, height);
        let pixel_from_point = Affine::scale(self.density());
        let mut rasteriser = Rasteriser { context, pixel_from_point, resources: Resources::new() };
        for shape in &self.shapes(step) {
            rasteriser.draw(shape);
        }
        rasteriser.context.flush();
        let mut pixmap = Pixmap::new(width, height);
        rasteriser.context.render(&mut pixmap, &mut rasteriser.resources);
        platform::yield_now();
        pixmap.take_rgba8(ImageAlphaType::AlphaPremultiplied)
    }
}

struct Rasteriser {
    context: RenderContext,
    pixel_from_point: Affine,
    resources: Resources,
}

impl Rasteriser {
    fn draw(&mut self, shape: &Shape) {
        platform::yield_now();
        self.context.set_transform(self.pixel_from_point);
        match shape {
            Shape::Fill { rect, radius, colour } => {
                self.fill(&rect.to_rounded_rect(*radius).to_path(TOLERANCE), *colour)
            }
            Shape::Outline { rect, radius, width, colour } => {
                self.stroke(&rect.to_rounded_rect(*radius).to_path(TOLERANCE), *width, *colour)
            }
            Shape::Line { points, width, colour } => {
                self.stroke(&polyline(points), *width, *colour)
            }
            Shape::Triangle { corners, colour } => self.fill(&polyline(corners), *colour),
            Shape::Text(text) => self.draw_text(text),
            Shape::Raster(raster) => self.draw_raster(raster),
            Shape::Clipped(rect, shapes) => {
                self.context.push_clip_rect(rect);
                for shape in shapes {
                    self.draw(shape);
                }
                self.context.pop_clip();
            }
        }
    }

    fn set_colour(&mut self, Colour([red, green, blue, alpha]): Colour) {
        self.context.set_paint(Color::from_rgba8(red, green, blue, alpha));
    }

    fn fill(&mut self, path: &BezPath, colour: Colour) {
        self.set_colour(colour);
        self.context.fill_path(path);
    }

    fn stroke(&mut self, path: &BezPath, width: f64, colour: Colour) {
        self.set_colour(colour);
        self.context.set_stroke(Stroke::new(width));
        self.context.stroke_path(path);
    }

    fn draw_text(&mut self, text: &Text) {
        self.set_colour(text.colour);
        let origin = (text.left(), text.at.y + font::BASELINE * text.size);
        self.context.set_transform(self.pixel_from_point * Affine::translate(origin));
        for run in font::glyph_runs(&text.words, text.size, text.bold) {
            let glyphs = run.glyphs.iter().map(|&(id, [x, y])| Glyph { id, x, y });
            let builder = self.context.glyph_run(&mut self.resources, &run.font);
            let builder =
                builder.font_size(text.size as f32).hint(false).normalized_coords(&run.variation);
            // A glyph that cannot be drawn is left blank.
            builder.fill_glyphs(glyphs).ok();
        }
    }

    fn draw_raster(&mut self, raster: &Raster) {
        let [width, height] = raster.size.map(|side| side as u16);
        let bytes = raster.pixels.iter().flat_map(|pixel| pixel.0).collect();
        let metadata = PixelMetadata::new(ImageAlphaType::Alpha, false);
        let pixmap = Pixmap::from_parts(bytes, width, height, metadata);
        let quality = if raster.smooth { ImageQuality::Medium } else { ImageQuality::Low };
        let sampler = ImageSampler::default().with_quality(quality);
        self.context.set_paint(Image { image: ImageSource::Pixmap(Arc::new(pixmap)), sampler });
        let Rect { x0, y0, .. } = raster.rect;
        let [across, down] =
            [raster.rect.width() / f64::from(width), raster.rect.height() / f64::from(height)];
        self.context.set_paint_transform(Affine::new([across, 0.0, 0.0, down, x0, y0]));
        self.context.fill_rect(&raster.rect);
        self.context.reset_paint_transform();
    }
}

fn polyline(points: &[kurbo::Point]) -> BezPath {
    let mut path = BezPath::new();
    path.move_to(points[0]);
    for &point in &points[1..] {
        path.line_to(point);
    }
    path
}
