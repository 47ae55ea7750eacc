//! The key to a stage's colours.

use kurbo::{Point, Rect, Vec2};

use super::{Align, Colour, Palette, Raster, Shape, Text, font};
use crate::translation::{list, tr};

const SIZE: f64 = 12.5;
const LINE: f64 = 22.0;
const BAR: f64 = 100.0;
const SWATCH: f64 = 12.0;
const SPACE: f64 = 7.0;
const GAP: f64 = 18.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Legend {
    pub(super) ramp: Option<Ramp>,
    pub(super) keys: Vec<(Colour, &'static str)>,
    /// What the numbers in the cells say, unless that is the distance; or what the arrows of a stack say.
    pub note: Option<String>,
}

/// The heat scale, with what its ends stand for.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Ramp {
    pub title: String,
    pub low: String,
    pub high: String,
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
        let make_room = |pen: &mut Point, needed: f64| {
            if pen.x > at.x && pen.x + needed > at.x + width {
                *pen = Point::new(at.x, pen.y + LINE);
            }
        };
        let swatch = |pen: Point, length: f64| {
            Rect::new(pen.x, pen.y - SWATCH / 2.0, pen.x + length, pen.y + SWATCH / 2.0).round()
        };
        if let Some(ramp) = &self.ramp {
            write(&mut shapes, &mut pen, &ramp.title, 1.5 * SPACE);
            write(&mut shapes, &mut pen, &ramp.low, SPACE);
            let (rect, pixels) = (swatch(pen, BAR), palette.heat().to_vec());
            shapes.push(Shape::Raster(Raster { rect, size: [256, 1], pixels, smooth: true }));
            pen.x += BAR + SPACE;
            write(&mut shapes, &mut pen, &ramp.high, GAP);
        }
        for &(colour, name) in &self.keys {
            make_room(&mut pen, SWATCH + SPACE + font::width(name, SIZE, false));
            let rect = swatch(pen, SWATCH);
            // A key has the shape of what it stands for.
            let (rect, radius) = match colour {
                _ if colour == palette.frontier => (rect, SWATCH / 2.0),
                _ if colour == palette.path => (rect.inflate(1.0, -4.0), 2.0),
                _ => (rect, 3.0),
            };
            let rim = palette.faint.with_alpha(110);
            shapes.push(Shape::fill(rect.inflate(1.0, 1.0), radius + 1.0, rim));
            shapes.push(Shape::fill(rect, radius, colour));
            pen.x += SWATCH + SPACE;
            write(&mut shapes, &mut pen, name, GAP);
        }
        if let Some(note) = &self.note {
            make_room(&mut pen, font::width(note, SIZE, false));
            write(&mut shapes, &mut pen, note, GAP);
        }
        (shapes, pen.y + LINE / 2.0 - at.y)
    }

    /// As much of the legend as fits on one line of this width, and the width that it takes.
    pub(crate) fn first_line(&self, width: f64) -> (Self, f64) {
        let text = |words: &str| font::width(words, SIZE, false);
        let (mut line, mut used) = (Self::default(), 0.0);
        let mut fits = |needed: f64| {
            let has_room = used + needed <= width;
            used += if has_room { needed + GAP } else { 0.0 };
            has_room
        };
        if let Some(ramp @ Ramp { title, low, high }) = &self.ramp
            && fits(text(title) + text(low) + text(high) + BAR + 3.5 * SPACE)
        {
            line.ramp = Some(ramp.clone());
        }
        if let Some(note) = &self.note
            && fits(text(note))
        {
            line.note = Some(note.clone());
        }
        for &(colour, name) in &self.keys {
            if fits(SWATCH + SPACE + text(name)) {
                line.keys.push((colour, name));
            }
        }
        (line, (used - GAP).max(0.0))
    }

    /// The legend as one line, for screen readers.
    pub(crate) fn in_words(&self) -> String {
        let ends = |Ramp { title, low, high }: &Ramp| {
            tr!("{title} from {low} to {high}", title, low, high)
        };
        let names = self.keys.iter().map(|(_, name)| (*name).to_owned());
        let parts = self.ramp.iter().map(ends).chain(names).chain(self.note.clone());
        tr!("Legend: {parts}", parts = list(parts))
    }
}
