//! A pane in its rectangle: one maze or, for a puzzle, a small copy for each memory.

use kurbo::{Point, Rect, Vec2};

use super::stage::MazeCopy;
use super::{
    Align, Camera, Canvas, Colour, Look, Mark, Motion, Overview, Pane, Projection, Shape, Text,
    best_columns, tile,
};
use crate::translation::count;

/// In multiples of the size of the rulers' text.
const TITLE_HEIGHT: f64 = 1.7;
const GAP: f64 = 8.0;

pub(crate) struct PaneView<'a> {
    pane: &'a Pane,
    rect: Rect,
    text_size: f64,
    /// There is at least one.
    projections: Vec<Projection>,
}

impl<'a> PaneView<'a> {
    /// Every copy has its place from the first step, so that none moves when another appears.
    pub(crate) fn new(
        pane: &'a Pane,
        camera: Camera,
        rect: Rect,
        density: f64,
        text_size: f64,
    ) -> Self {
        let (copies, title) = (&pane.copies, TITLE_HEIGHT * text_size);
        let mut rects = vec![rect];
        if !copies.shown.is_empty() {
            let room =
                Rect { y1: rect.y1 - if copies.hidden.is_empty() { 0.0 } else { title }, ..rect };
            let (extent, chrome) = (camera.extent(pane.maze.size()), Vec2::new(GAP, GAP + title));
            let columns = best_columns(copies.shown.len(), extent, room.size(), chrome);
            rects = tile(copies.shown.len(), columns, room, GAP);
            for rect in &mut rects {
                rect.y0 = (rect.y0 + title).min(rect.y1);
            }
        }
        // Copies have no room for rulers that are enlarged for a projector.
        let ruler_text = if rects.len() > 1 { Camera::RULER_TEXT } else { text_size };
        let project = |rect| camera.project(pane.maze.size(), rect, density, ruler_text);
        Self { pane, rect, text_size, projections: rects.into_iter().map(project).collect() }
    }

    /// That of the copy under a point, or else of the first.
    pub(crate) fn projection_at(&self, point: Option<Point>) -> &Projection {
        let is_under = |view: &&Projection| point.is_some_and(|point| view.rect.contains(point));
        self.projections.iter().find(is_under).unwrap_or(&self.projections[0])
    }

    /// `extra` marks are drawn in every copy.
    pub(crate) fn paint(
        &self,
        step: usize,
        look: Look,
        motion: &Motion,
        overview: &mut Overview,
        extra: &[Mark],
    ) -> Shape {
        let mut paint = |pane, view| {
            Canvas::new(pane, step, view, look).in_motion(motion).paint(overview, extra)
        };
        if self.pane.copies.shown.is_empty() {
            return paint(self.pane, &self.projections[0]);
        }
        let (palette, mut shapes) = (look.palette(), Vec::new());
        for (MazeCopy { pane, appears_at }, view) in
            self.pane.copies.shown.iter().zip(&self.projections)
        {
            let floor = view.floor_rect(0).intersect(view.rect);
            if step < *appears_at {
                let colour = palette.faint.with_alpha(50);
                shapes.push(Shape::Outline { rect: floor, radius: 6.0, width: 1.0, colour });
                continue;
            }
            shapes.push(paint(pane, view));
            let top = (floor.y0 - view.rulers.map_or(0.0, |rulers| rulers.y)).max(view.rect.y0);
            let at = (floor.x0, top - TITLE_HEIGHT * self.text_size / 2.0);
            let title = Text::new(&pane.title, at, self.text_size * 1.1, palette.text).bold(true);
            let size = title.size * (view.rect.width() / title.width()).min(1.0);
            shapes.push(Text { size, ..title }.aligned(Align::Left).into());
        }
        if self.pane.layer.step_of_path().is_some_and(|last| step >= last) {
            self.crossings(look, &mut shapes);
        }
        let hidden = self.pane.copies.hidden.partition_point(|&appears_at| appears_at <= step);
        if hidden > 0 {
            let words =
                count(hidden, "{n} more copy is not shown", "{n} more copies are not shown");
            let at = (self.rect.center().x, self.rect.y1 - TITLE_HEIGHT * self.text_size / 2.0);
            shapes.push(Text::new(words, at, self.text_size, palette.faint).into());
        }
        Shape::Clipped(self.rect, shapes)
    }

    /// A dashed line wherever the path goes on in another copy.
    fn crossings(&self, look: Look, shapes: &mut Vec<Shape>) {
        const DASH: f64 = 5.0;
        let colour = look.palette().path;
        for &(copies, cell) in &self.pane.copies.crossings {
            let [from, to] = copies.map(|copy| self.projections[copy].centre(cell));
            if !self.projections[copies[0]].rect.contains(from) {
                continue;
            }
            let way = (to - from).normalize();
            for dash in (0..(from.distance(to) / DASH) as u32).step_by(2) {
                let [start, end] = [dash, dash + 1].map(|at| from + way * DASH * f64::from(at));
                shapes.push(Shape::segment(start, end, 3.5, Colour::INK.with_alpha(170)));
                shapes.push(Shape::segment(start, end, 1.8, colour));
            }
        }
    }
}
