//! The few kinds of shape that every back end can draw. Lengths are in points.

use kurbo::{Point, Rect};

use super::{Colour, font};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    Fill {
        rect: Rect,
        radius: f64,
        colour: Colour,
    },
    /// A line centred on the rectangle's edge.
    Outline {
        rect: Rect,
        radius: f64,
        width: f64,
        colour: Colour,
    },
    Line {
        points: Vec<Point>,
        width: f64,
        colour: Colour,
    },
    Triangle {
        corners: [Point; 3],
        colour: Colour,
    },
    Text(Text),
    Raster(Raster),
    Clipped(Rect, Vec<Shape>),
}

impl Shape {
    pub(crate) fn fill(rect: Rect, radius: f64, colour: Colour) -> Self {
        Self::Fill { rect, radius, colour }
    }

    pub(crate) fn dot(centre: Point, radius: f64, colour: Colour) -> Self {
        Self::fill(Rect::from_center_size(centre, (2.0 * radius, 2.0 * radius)), radius, colour)
    }

    pub(crate) fn segment(
        from: impl Into<Point>,
        to: impl Into<Point>,
        width: f64,
        colour: Colour,
    ) -> Self {
        Self::Line { points: vec![from.into(), to.into()], width, colour }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

/// One line of text, whose capitals are centred on the height of `at`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Text {
    pub words: String,
    pub at: Point,
    pub align: Align,
    pub size: f64,
    pub bold: bool,
    pub colour: Colour,
}

impl Text {
    pub(crate) fn new(
        words: impl Into<String>,
        at: impl Into<Point>,
        size: f64,
        colour: Colour,
    ) -> Self {
        Self { words: words.into(), at: at.into(), align: Align::Centre, size, bold: false, colour }
    }

    pub(crate) fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub(crate) fn bold(self, bold: bool) -> Self {
        Self { bold, ..self }
    }

    pub(crate) fn width(&self) -> f64 {
        font::width(&self.words, self.size, self.bold)
    }

    pub(crate) fn left(&self) -> f64 {
        match self.align {
            Align::Left => self.at.x,
            Align::Centre => self.at.x - self.width() / 2.0,
            Align::Right => self.at.x - self.width(),
        }
    }
}

impl From<Text> for Shape {
    fn from(text: Text) -> Self {
        Self::Text(text)
    }
}

/// Opaque pixels, row by row, stretched over a rectangle.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Raster {
    pub rect: Rect,
    pub size: [usize; 2],
    pub pixels: Vec<Colour>,
    /// Whether to blend between pixels, or to keep their edges.
    pub smooth: bool,
}
