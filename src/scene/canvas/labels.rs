//! The numbers and the arrows in cells that are large enough.

use super::details::{LONE_ARROWS_FROM, arrowhead};
use super::{Canvas, CellColours};
use crate::maze::{Cell, Index};
use crate::scene::camera::{NUMBERS_FROM, VisibleCells};
use crate::scene::layer::CellLabel;
use crate::scene::{Align, Camera, Colour, Mark, Shape, Text, font};
use kurbo::{Point, Rect, Vec2};
use std::collections::HashMap;

// In points per cell.
const ARROWS_FROM: f64 = 30.0;
const CORNERS_FROM: f64 = 44.0;
/// Smaller text cannot be read, and is left out.
const MIN_TEXT_SIZE: f64 = 6.5;

impl Canvas<'_> {
    pub(super) fn labels(
        &self,
        in_view: &VisibleCells,
        colours: &CellColours,
        marks: &[Mark],
        shapes: &mut Vec<Shape>,
    ) {
        let (maze, scale) = (self.maze(), self.view.scale);
        let numbers = self.look.numbers && scale >= NUMBERS_FROM;
        let arrows = self.look.arrows
            && self.room_for_details()
                >= if self.look.numbers { ARROWS_FROM } else { LONE_ARROWS_FROM };
        if !numbers && !arrows {
            return;
        }
        let crossed = self.crossed(in_view, marks);
        for cell in in_view.cells().filter(|&cell| maze.is_open(cell)) {
            let label = self.pane.layer.label(maze, cell, self.step);
            let (centre, index) = (self.view.centre(cell), maze.size().index(cell));
            let (is_disc, line) =
                (colours.discs.get(&index) > Some(&0.5), crossed.get(&index).copied());
            let ground = if is_disc { self.palette().frontier } else { colours.colour_of(cell) };
            let ink = line.flatten().unwrap_or(ground).contrasting_text();
            if arrows && let Some(way) = label.arrow.and_then(|to| towards(cell, to)) {
                let (offset, size) = if numbers { (0.39, 0.075) } else { (0.0, 0.17) };
                let at = centre + way * offset * scale;
                shapes.push(arrowhead(at, way.normalize(), size * scale, ink.with_alpha(170)));
            }
            if !numbers {
                continue;
            }
            for text in self.corner_texts(&label, centre, ground.contrasting_text()) {
                if is_disc || line.is_some() {
                    shapes.push(plate(&text, Vec2::new(1.0, 0.05 * text.size), ground));
                }
                shapes.push(text.into());
            }
            for text in self.middle_texts(label, centre, ink) {
                if line == Some(None) {
                    shapes.push(plate(&text, Vec2::new(2.5, 0.15 * text.size), ground));
                }
                shapes.push(text.into());
            }
        }
    }

    /// The scale by which arrows and corners appear. Where text is enlarged for a projector, a number
    /// fills its cell, and they wait for larger cells.
    fn room_for_details(&self) -> f64 {
        let is_enlarged = self.view.ruler_text > 1.3 * Camera::RULER_TEXT;
        self.view.scale / if is_enlarged && self.look.numbers { 2.5 } else { 1.0 }
    }

    fn corner_texts(&self, label: &CellLabel, centre: Point, ink: Colour) -> Vec<Text> {
        let (scale, mut texts) = (self.view.scale, Vec::new());
        if let Some(corners) = &label.corners
            && self.room_for_details() >= CORNERS_FROM
        {
            for (words, (side, align)) in
                corners.iter().zip([(-1.0, Align::Left), (1.0, Align::Right)])
            {
                let size = (scale * 0.19).min(13.0).min(scale * 0.8 / words.len() as f64);
                texts.push(
                    Text::new(words, centre + Vec2::new(side * 0.45, -0.33) * scale, size, ink)
                        .aligned(align),
                );
            }
        }
        if let Some(count) = &label.count
            && scale >= ARROWS_FROM
        {
            let size = (scale * 0.24).min(13.0).min(scale * 1.1 / count.chars().count() as f64);
            texts.push(
                Text::new(count, centre + Vec2::new(0.46, 0.35) * scale, size, ink)
                    .aligned(Align::Right),
            );
        }
        texts.retain(|text| text.size >= MIN_TEXT_SIZE);
        texts
    }

    fn middle_texts(&self, label: CellLabel, centre: Point, ink: Colour) -> Vec<Text> {
        let (scale, Some(number)) = (self.view.scale, label.number) else { return Vec::new() };
        if let Some(second) = label.second_row {
            let size = (scale * 0.27).max(MIN_TEXT_SIZE);
            let offset = Vec2::new(0.0, size * 0.6);
            return vec![
                Text::new(number, centre - offset, size, ink),
                Text::new(second, centre + offset, size, ink),
            ];
        }
        let fills_its_cell = self.room_for_details() < scale.min(ARROWS_FROM);
        let largest =
            if fills_its_cell { scale * 0.58 } else { (scale * 0.44).min(4.0 + scale * 0.27) };
        let size = largest.min(scale * 1.36 / width_in_digits(&number));
        if size < MIN_TEXT_SIZE { Vec::new() } else { vec![Text::new(number, centre, size, ink)] }
    }

    /// The cells that a line passes through, with its colour if it is a band. On any other line,
    /// a number needs a plate to stand on.
    fn crossed(&self, in_view: &VisibleCells, marks: &[Mark]) -> HashMap<Index, Option<Colour>> {
        let mut crossed = HashMap::new();
        for mark in marks {
            let Some((route, cells, colour)) = mark.line() else { continue };
            let band = self.is_band(mark).then_some(colour);
            let parts = route.crossing(cells, [&in_view.columns, &in_view.rows], in_view.floor);
            crossed.extend(parts.into_iter().flatten().map(|&index| (index, band)));
        }
        crossed
    }
}

/// About how many digits are as wide as `text`. Numbers are counted, so that those of one length have one size.
fn width_in_digits(text: &str) -> f64 {
    if text.is_ascii() {
        text.len() as f64
    } else {
        font::width(text, 1.0, false) / font::width("0", 1.0, false)
    }
}

/// A patch of plain colour under a text, which hides any line there.
fn plate(text: &Text, margin: Vec2, colour: Colour) -> Shape {
    let rect = Rect::from_origin_size(
        (text.left(), text.at.y - text.size / 2.0),
        (text.width(), text.size),
    );
    Shape::fill(rect.inflate(margin.x, margin.y), text.size / 3.0, colour)
}

/// The way to another cell of the same floor, one cell long on its longer axis.
fn towards(from: Cell, to: Cell) -> Option<Vec2> {
    let way = Vec2::new(f64::from(to.x) - f64::from(from.x), f64::from(to.y) - f64::from(from.y));
    (from.z == to.z && from != to).then(|| way / way.x.abs().max(way.y.abs()))
}
