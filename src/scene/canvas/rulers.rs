//! The coordinates along a floor's edges, and its name.

use kurbo::Rect;

use super::Canvas;
use crate::maze::{Cell, Notation};
use crate::scene::camera::{RULER, RULERS_FROM, VisibleCells};
use crate::scene::{Align, Shape, Text, font};

const SIZE: f64 = 10.0;

impl Canvas<'_> {
    pub(super) fn rulers(&self, in_view: &VisibleCells, shapes: &mut Vec<Shape>) {
        let (view, palette) = (self.view, self.palette());
        let floor = view.floor_rect(in_view.floor).intersect(view.rect);
        if view.shows_several_floors() {
            let at = (floor.x0, floor.y0 - 8.0);
            let name = Text::new(format!("Floor {}", in_view.floor), at, 11.0, palette.faint);
            if floor.width() >= name.width() {
                shapes.push(name.aligned(Align::Left).into());
            }
            return;
        }
        if view.scale < RULERS_FROM {
            return;
        }
        // Each ruler stands just outside the maze, until that scrolls past the edge of the pane.
        let widest = |last: u32| font::width(&"0".repeat(last.to_string().len()), SIZE, false);
        let side = RULER.max(widest(self.maze().size().height()) + 6.0);
        let left = (floor.x0 - side - 2.0).max(view.rect.x0);
        let top = (floor.y0 - RULER - 2.0).max(view.rect.y0);
        let strips = [
            Rect::new(left, top, floor.x1, top + RULER),
            Rect::new(left, top + RULER, left + side, floor.y1),
        ];
        shapes.extend(strips.map(|strip| Shape::fill(strip, 0.0, palette.card.with_alpha(235))));
        let middle = |x, y| view.cell_rect(Cell { x, y, z: in_view.floor }).center();
        let every = ((widest(in_view.columns.end) + 6.0) / view.scale).ceil() as u32;
        let label = |number: u32, x, y| Text::new(number.to_string(), (x, y), SIZE, palette.faint);
        // A number that would lie under the other ruler is left out.
        for x in in_view.columns.clone() {
            if x % every == 0 && middle(x, 0).x > left + side + 4.0 {
                shapes.push(label(x, middle(x, 0).x, top + RULER / 2.0).into());
            }
        }
        for y in in_view.rows.clone() {
            if middle(0, y).y > top + RULER + 4.0 {
                let is_flipped = self.look.notation() == Notation::FromBottomLeft;
                let number = if is_flipped { self.maze().size().height() - 1 - y } else { y };
                shapes.push(label(number, left + side / 2.0, middle(0, y).y).into());
            }
        }
    }
}
