//! The key to a stage's colours.

use kurbo::{Point, Rect, Vec2};

use super::{Align, Colour, Palette, Raster, Shape, Text, font};

const SIZE: f64 = 12.5;
const LINE: f64 = 22.0;
const BAR: f64 = 140.0;
const SWATCH: f64 = 12.0;
const SPACE: f64 = 7.0;
const GAP: f64 = 20.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Legend {
    pub(super) ramp: Option<Ramp>,
    pub(super) keys: Vec<(Colour, &'static str)>,
}

/// The heat scale, with what its ends stand for.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Ramp {
    pub title: String,
    pub low: String,
    pub high: String,
    /// Where along the bar the scale bends, and the value there.
    pub knee: Option<(f64, String)>,
}

impl Legend {
    /// The legend in lines no wider than `width` from the top left corner `at`, and their height.
    pub(crate) fn shapes(&self, palette: &Palette, at: Point, width: f64) -> (Vec<Shape>, f64) {
        let mut shapes = Vec::new();
        let mut pen = at + Vec2::new(0.0, LINE / 2.0);
        let write = |shapes: &mut Vec<Shape>, pen: &mut Point, words: &str, after: f64| {
            let text = Text::new(words, *pen, SIZE, palette.faint).aligned(Align::Left);
            pen.x += text.width() + after;
            shapes.push(text.into());
        };
        if let Some(ramp) = &self.ramp {
            write(&mut shapes, &mut pen, &ramp.title, 1.5 * SPACE);
            write(&mut shapes, &mut pen, &ramp.low, SPACE);
            let rect =
                Rect::new(pen.x, pen.y - SWATCH / 2.0, pen.x + BAR, pen.y + SWATCH / 2.0).round();
            let pixels = palette.heat().into();
            shapes.push(Shape::Raster(Raster { rect, size: [256, 1], pixels, smooth: true }));
            if let Some((share, value)) = &ramp.knee {
                let x = rect.x0 + share * BAR;
                shapes.push(Shape::segment((x, rect.y0), (x, rect.y1), 1.5, Colour::INK));
                let label = Text::new(value, (x - 4.0, pen.y), 10.0, Colour::INK);
                shapes.push(label.aligned(Align::Right).bold(true).into());
            }
            pen.x += BAR + SPACE;
            write(&mut shapes, &mut pen, &ramp.high, GAP);
        }
        for &(colour, name) in &self.keys {
            let end = pen.x + SWATCH + SPACE + font::width(name, SIZE, false);
            if pen.x > at.x && end > at.x + width {
                pen = Point::new(at.x, pen.y + LINE);
            }
            let rect = Rect::new(pen.x, pen.y - SWATCH / 2.0, pen.x + SWATCH, pen.y + SWATCH / 2.0)
                .round();
            let radius = if colour == palette.frontier { SWATCH / 2.0 } else { 2.0 };
            shapes.push(Shape::fill(
                rect.inflate(1.0, 1.0),
                radius + 1.0,
                palette.faint.with_alpha(110),
            ));
            shapes.push(Shape::fill(rect, radius, colour));
            pen.x += SWATCH + SPACE;
            write(&mut shapes, &mut pen, name, GAP);
        }
        (shapes, pen.y + LINE / 2.0 - at.y)
    }

    /// The legend as one line, for those who cannot see it.
    pub(crate) fn in_words(&self) -> String {
        let ends = |ramp: &Ramp| format!("{} from {} to {}", ramp.title, ramp.low, ramp.high);
        let names = self.keys.iter().map(|(_, name)| (*name).to_owned());
        let parts: Vec<String> = self.ramp.iter().map(ends).chain(names).collect();
        format!("Legend: {}", parts.join(", "))
    }
}
