//! Paints one pane's maze. The work is bounded by the pane's pixels, not by the maze's cells.

mod details;
mod marks;
mod overview;
mod rulers;
mod sheet;
mod walls;

use std::sync::Arc;

pub(crate) use overview::Overview;
pub(super) use sheet::Sheet;

use super::camera::Window;
use super::{Look, Mark, Palette, Pane, Projection, Shape};
use crate::maze::Maze;

/// A pane at a step, seen through a camera.
pub(crate) struct Canvas<'a> {
    pane: &'a Pane,
    maze: Arc<Maze>,
    step: usize,
    view: &'a Projection,
    look: Look,
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(pane: &'a Pane, step: usize, view: &'a Projection, look: Look) -> Self {
        Self { pane, maze: pane.maze_at(step), step, view, look }
    }

    /// `extra` marks are drawn with the layer's own.
    pub(crate) fn paint(&self, overview: &mut Overview, extra: &[Mark]) -> Shape {
        let mut marks = Vec::new();
        for mark in self.pane.layer.marks(self.maze(), self.step) {
            match mark {
                Mark::Detail(details) if self.view.scale >= marks::SMALLEST => {
                    marks.extend(details)
                }
                mark => marks.push(mark),
            }
        }
        marks.extend_from_slice(extra);
        let mut shapes = Vec::new();
        for window in self.view.windows() {
            self.paint_floor(&window, overview, &marks, &mut shapes);
        }
        self.notices(&marks, &mut shapes);
        Shape::Clipped(self.view.rect, shapes)
    }

    fn paint_floor(
        &self,
        window: &Window,
        overview: &mut Overview,
        marks: &[Mark],
        shapes: &mut Vec<Shape>,
    ) {
        let mut sheet = Sheet::new(self.maze(), window, self.pixels(), overview, self.palette());
        self.pane.layer.colour(&mut sheet, self.step);
        if self.view.scale < details::TERRAIN_FROM {
            sheet.shade_terrain();
        }
        if self.pane.stale {
            sheet.glaze(self.palette().floor, 150, |_| true);
        }
        let lines = self.paths(window, marks, &mut sheet);
        let rect = self.view.floor_rect(window.floor).intersect(self.view.rect.inflate(4.0, 4.0));
        shapes.push(Shape::fill(rect.inflate(1.0, 1.0), 1.0, self.palette().wall));
        shapes.push(Shape::Raster(sheet.raster(self.view)));
        self.grid(window, shapes);
        self.terrain(window, &sheet, shapes);
        self.outlines(&sheet, shapes);
        self.thin_walls(window, shapes);
        self.leaps(marks, shapes);
        shapes.extend(lines);
        self.notes(window, &sheet, marks, shapes);
        self.stairs(window, shapes);
        self.markers(window, marks, shapes);
        self.rulers(window, shapes);
    }

    pub(crate) fn maze(&self) -> &Maze {
        &self.maze
    }

    fn palette(&self) -> &'static Palette {
        self.look.palette()
    }

    /// Pixels a cell.
    fn pixels(&self) -> f64 {
        self.view.scale * self.view.density
    }

    /// The width nearest to `points` that is a whole number of pixels.
    fn crisp(&self, points: f64) -> f64 {
        (points * self.view.density).round().max(1.0) / self.view.density
    }
}
