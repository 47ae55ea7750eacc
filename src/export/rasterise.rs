//! Draws shapes into pixels.

use std::collections::HashMap;
use std::sync::Arc;

use kurbo::{Affine, BezPath, Rect, Shape as _, Stroke};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{GlyphId, MetadataProvider};
use vello_cpu::peniko::{Color, ImageAlphaType, ImageQuality, ImageSampler};
use vello_cpu::{Image, ImageSource, PixelMetadata, Pixmap, RenderContext, Resources};

use super::Figure;
use crate::scene::{Colour, Raster, Shape, Text, font};

/// A glyph's outline is made once at this size, and scaled.
const OUTLINE_SIZE: f64 = 1000.0;
const TOLERANCE: f64 = 0.02;

impl Figure {
    /// The picture at a step, as opaque RGBA rows.
    pub(crate) fn rgba(&mut self, step: usize) -> Vec<u8> {
        let [width, height] = self.pixels();
        let context = RenderContext::new(width, height);
        let pixel_from_point = Affine::scale(self.density());
        let mut rasteriser = Rasteriser { context, pixel_from_point, glyphs: HashMap::new() };
        for shape in &self.shapes(step) {
            rasteriser.draw(shape);
        }
        rasteriser.context.flush();
        let mut pixmap = Pixmap::new(width, height);
        rasteriser.context.render(&mut pixmap, &mut Resources::new());
        pixmap.take_rgba8(ImageAlphaType::AlphaPremultiplied)
    }
}

struct Rasteriser {
    context: RenderContext,
    pixel_from_point: Affine,
    glyphs: HashMap<(GlyphId, bool), BezPath>,
}

impl Rasteriser {
    fn draw(&mut self, shape: &Shape) {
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
        let (mut x, baseline) = (text.left(), text.at.y + font::BASELINE * text.size);
        let scale = text.size / OUTLINE_SIZE;
        for (glyph, width) in font::glyphs(&text.words, text.size, text.bold) {
            let point_from_glyph = Affine::new([scale, 0.0, 0.0, -scale, x, baseline]);
            self.context.set_transform(self.pixel_from_point * point_from_glyph);
            let cached = self.glyphs.entry((glyph, text.bold));
            self.context.fill_path(cached.or_insert_with(|| glyph_path(glyph, text.bold)));
            x += width;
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

fn glyph_path(glyph: GlyphId, bold: bool) -> BezPath {
    let mut pen = Pen(BezPath::new());
    let settings = DrawSettings::unhinted(Size::new(OUTLINE_SIZE as f32), LocationRef::default());
    let outline = font::face(bold).outline_glyphs().get(glyph);
    let is_drawn = outline.is_some_and(|outline| outline.draw(settings, &mut pen).is_ok());
    if is_drawn { pen.0 } else { BezPath::new() }
}

struct Pen(BezPath);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to((x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to((x, y));
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.0.quad_to((cx, cy), (x, y));
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        self.0.curve_to((cx0, cy0), (cx1, cy1), (x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}
