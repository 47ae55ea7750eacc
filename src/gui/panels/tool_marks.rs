//! What the chosen tool shows over a pane.

use egui::{Label, Rect, RichText, Ui, pos2, vec2};

use super::ViewContext;
use crate::document::{StrokeShape, Tool};
use crate::gui::paint::rect_from_scene;
use crate::gui::style::font;
use crate::gui::viewport::Viewport;
use crate::maze::Direction;
use crate::mode::Shortest;
use crate::scene::words::{length, length_change};
use crate::scene::{Colour, Projection, Shape};
use crate::translation::tr;

pub(super) fn shapes(
    view: &ViewContext,
    viewport: &Viewport,
    projection: &Projection,
) -> Vec<Shape> {
    let Some(area) = view.workspace.document.selection() else {
        return Vec::from_iter(brush_outline(view, viewport, projection));
    };
    let (rect, accent) = (
        projection.cell_rect(area.corner).union(projection.cell_rect(area.last())),
        view.palette().accent,
    );
    let outline = |width, colour| Shape::Outline { rect, radius: 0.0, width, colour };
    vec![
        Shape::fill(rect, 0.0, accent.with_alpha(50)),
        outline(4.0, Colour::WHITE),
        outline(2.0, accent),
    ]
}

/// Says beside the cell under the pointer what a click would do, if it would change the shortest path.
pub(super) fn wall_preview(ui: &mut Ui, view: &ViewContext, projection: &Projection) {
    let (Some((cell, after)), Some(before)) = (view.after_toggling, view.workspace.shortest())
    else {
        return;
    };
    let (maze, palette) = (view.maze(), view.palette());
    let (words, colour) = match (before, after) {
        _ if before == after => return,
        (Shortest::Unknown, _) | (_, Shortest::Unknown) => return,
        (_, Shortest::NoPath) => (tr("Blocks the path").to_owned(), palette.bad),
        (Shortest::NoPath, Shortest::Path(cost)) => {
            (tr!("Opens a path: {length}", length = length(maze, cost)), palette.good)
        }
        (Shortest::Path(before), Shortest::Path(after)) => {
            (length_change(maze, Some(before), Some(after)), palette.text)
        }
    };
    let font = font(12.5, true);
    let size = ui.painter().layout_no_wrap(words.clone(), font.clone(), colour.into()).size()
        + vec2(16.0, 8.0);
    let (cell, canvas) =
        (rect_from_scene(projection.cell_rect(cell)), rect_from_scene(projection.rect));
    let above = cell.top() - 6.0 - size.y;
    let left = (cell.center().x - size.x / 2.0).min(canvas.right() - size.x).max(canvas.left());
    let plate = Rect::from_min_size(
        pos2(left, if above < canvas.top() { cell.bottom() + 18.0 } else { above }),
        size,
    );
    ui.painter().rect_filled(plate, 6.0, palette.background.with_alpha(235));
    ui.place(
        plate,
        Label::new(RichText::new(words).font(font).color(colour)).selectable(false).extend(),
    );
}

/// What a press, or the release of a large rectangle, would cover.
fn brush_outline(
    view: &ViewContext,
    viewport: &Viewport,
    projection: &Projection,
) -> Option<Shape> {
    let (brush, colour) = (view.brush?, view.palette().accent);
    let outline = |rect| Shape::Outline { rect, radius: 0.0, width: 1.5, colour };
    if let Some(corners) = viewport.pending_rectangle() {
        let [from, to] = corners.map(|at| {
            projection.floor_rect(at.floor).origin()
                + kurbo::Vec2::new(at.x, at.y) * projection.scale
        });
        return Some(outline(kurbo::Rect::from_points(from, to)));
    }
    if brush.tool == Tool::ThinWall && view.cursor.is_none() {
        let (cell, side) = view.hover?.edge(view.maze())?;
        let kurbo::Rect { x0, y0, x1, y1 } = projection.cell_rect(cell);
        let (from, to) = match side {
            Direction::Up => ((x0, y0), (x1, y0)),
            Direction::Down => ((x0, y1), (x1, y1)),
            Direction::Left => ((x0, y0), (x0, y1)),
            _ => ((x1, y0), (x1, y1)),
        };
        return Some(Shape::segment(from, to, 5.0, view.palette().frontier));
    }
    let wide = brush.size > 1
        && !matches!(brush.tool, Tool::Start | Tool::Goal | Tool::Select)
        && !matches!(brush.shape, StrokeShape::Fill | StrokeShape::Rectangle);
    if !wide {
        return None;
    }
    let margin = f64::from((brush.size - 1) / 2) * projection.scale;
    let corner = projection.corner(view.hovered_cell()?) - (margin, margin);
    let side = f64::from(brush.size) * projection.scale;
    Some(outline(kurbo::Rect::from_origin_size(corner, (side, side))))
}
