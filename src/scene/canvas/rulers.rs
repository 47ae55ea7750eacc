//! The coordinates along a floor's edges, and its name.

use std::ops::Range;

use kurbo::Rect;

use super::Canvas;
use crate::maze::{Cell, Notation};
use crate::scene::camera::VisibleCells;
use crate::scene::words::round_step;
use crate::scene::{Align, Shape, Text, font};
use crate::translation::tr;

impl Canvas<'_> {
    pub(super) fn rulers(&self, in_view: &VisibleCells, shapes: &mut Vec<Shape>) {
        let (view, palette) = (self.view, self.palette());
        let floor = view.floor_rect(in_view.floor).intersect(view.rect);
        if view.shows_several_floors() {
            let at = (floor.x0, floor.y0 - 8.0);
            let words = tr!("Floor {floor}", floor = in_view.floor);
            let name = Text::new(words, at, 11.0, palette.faint);
            if floor.width() >= name.width() {
                shapes.push(name.aligned(Align::Left).into());
            }
            return;
        }
        // Each ruler stands just outside the maze, until that scrolls past the edge of the pane.
        let (size, Some(rulers)) = (view.ruler_text, view.rulers) else { return };
        let left = (floor.x0 - rulers.x - 2.0).max(view.rect.x0);
        let top = (floor.y0 - rulers.y - 2.0).max(view.rect.y0);
        let strips = [
            Rect::new(left, top, floor.x1, top + rulers.y),
            Rect::new(left, top + rulers.y, left + rulers.x, floor.y1),
        ];
        shapes.extend(strips.map(|strip| Shape::fill(strip, 0.0, palette.card.with_alpha(235))));
        let middle = |x, y| view.centre(Cell { x, y, z: in_view.floor });
        let label = |number: u32, x, y| Text::new(number.to_string(), (x, y), size, palette.faint);
        // Where not every number fits, round ones are written. One under the other ruler, or
        // past the edge of the pane, is left out.
        let interval = |room: f64| {
            round_step(if view.scale < room { 1.5 * room / view.scale } else { 1.0 }) as u32
        };
        let every = interval(
            font::width(&"0".repeat(in_view.columns.end.to_string().len()), size, false)
                + 0.4 * size,
        );
        for x in multiples(&in_view.columns, every) {
            let centre = middle(x, 0).x;
            let text = label(x, centre, top + rulers.y / 2.0);
            if centre > left + rulers.x && centre + text.width() / 2.0 <= view.rect.x1 {
                shapes.push(text.into());
            }
        }
        let (rows, height) = (&in_view.rows, self.maze().size().height());
        let is_flipped = self.look.notation() == Notation::FromBottomLeft;
        let numbers =
            if is_flipped { height - rows.end..height - rows.start } else { rows.clone() };
        for number in multiples(&numbers, interval(1.4 * size)) {
            let y = middle(0, if is_flipped { height - 1 - number } else { number }).y;
            if y > top + rulers.y {
                shapes.push(label(number, left + rulers.x / 2.0, y).into());
            }
        }
    }
}

fn multiples(numbers: &Range<u32>, of: u32) -> impl Iterator<Item = u32> + use<> {
    (numbers.start.next_multiple_of(of)..numbers.end).step_by(of as usize)
}
