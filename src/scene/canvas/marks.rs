//! What is drawn over the cells at every zoom: rings, crosses, the start and the goals.

use kurbo::{Point, Rect, Vec2};

use super::details::arrowhead;
use super::{Canvas, CellStyle};
use crate::maze::{Aim, Cell};
use crate::scene::camera::{NUMBERS_FROM, VisibleCells};
use crate::scene::cell_colours::LINES_FROM;
use crate::scene::{Colour, Mark, Shape, Text, font};

/// The least size of the start and the goals, in points.
const MARKER: f64 = 15.0;
/// The least size of a ring or a cross, in points.
pub(super) const MIN_MARK_SIZE: f64 = 9.0;
/// With more goals than this, each keeps to its own cell.
const FEW_GOALS: usize = 24;
/// No more than this are drawn.
const MAX_GOALS: usize = 12_000;

impl Canvas<'_> {
    pub(super) fn markers(&self, in_view: &VisibleCells, marks: &[Mark], shapes: &mut Vec<Shape>) {
        let (maze, palette) = (self.maze(), self.palette());
        let seen = |cell: Cell| {
            cell.z == in_view.floor && self.view.badge(cell, MARKER).overlaps(self.view.rect)
        };
        let smallest = if maze.goals().len() > FEW_GOALS { 2.0 } else { MARKER };
        let ends = self.pane.layer.shows_start_and_goals(self.step) && !self.pane.hides_endpoints;
        let has_thin_walls = self.pane.maze.has_thin_walls() && self.pixels() >= LINES_FROM;
        let badge = |cell, smallest: f64| {
            let side = match self.style {
                // A marker keeps clear of thin walls.
                _ if has_thin_walls && self.view.scale >= MIN_MARK_SIZE => {
                    self.view.scale * 0.84 - self.thin_wall_width()
                }
                // A room on the edge of the maze does not grow past that edge.
                CellStyle::SlimWalls(_) if maze.size().is_on_edge(cell) => {
                    self.view.scale.max(smallest)
                }
                CellStyle::SlimWalls(_) => (self.view.scale * 1.35).max(smallest),
                CellStyle::Tiles => (self.view.scale * 0.8).max(20.0),
                CellStyle::Squares => self.view.scale.max(smallest),
            };
            Rect::from_center_size(self.view.centre(cell), (side, side))
        };
        if ends {
            self.items(in_view, shapes);
        }
        // A puzzle may have only some of its walls drawn, but its aim is that of the pane's maze.
        let are_numbered = self.pane.maze.puzzle_rules().aim == Aim::EveryGoal;
        let goals = if self.pane.maze.goals_that_count().is_empty() { &[] } else { maze.goals() };
        for (at, &goal) in
            goals.iter().enumerate().filter(|(_, goal)| ends && seen(**goal)).take(MAX_GOALS)
        {
            let letter = if are_numbered { (at + 1).to_string() } else { "G".to_owned() };
            marker(badge(goal, smallest), &letter, palette.goal, shapes);
        }
        if ends && seen(maze.start()) {
            let badge = badge(maze.start(), MARKER);
            // A goal under the start shows as a rim.
            let inset = if maze.is_goal(maze.start()) { -badge.width() / 8.0 } else { 0.0 };
            marker(badge.inflate(inset, inset), "S", palette.start, shapes);
        }
        let outline = palette.path_outline;
        for mark in marks {
            match *mark {
                Mark::Cross(cell, colour) if seen(cell) => self.cross_in_cell(cell, colour, shapes),
                Mark::Patch(cell, colour) if seen(cell) => {
                    let rect = self.view.cell_rect(cell).inset(-self.view.scale * 0.24);
                    shapes.push(Shape::fill(rect, rect.width() / 5.0, colour));
                }
                Mark::Disc(cell, colour) if seen(cell) => {
                    self.disc(self.view.centre(cell), colour, shapes)
                }
                Mark::Walker(cell) if seen(cell) => {
                    self.disc(self.gliding_centre(cell), palette.accent, shapes)
                }
                Mark::Current(cell) if seen(cell) => self.current_mark(cell, shapes),
                Mark::Arrow([from, to], colour) if seen(from) && from.z == to.z => {
                    let [from, to] = [from, to].map(|cell| self.view.centre(cell));
                    let (at, way) = (from.midpoint(to), (to - from).normalize());
                    let size = (self.view.scale * 0.24).clamp(3.5, 9.0);
                    shapes.push(arrowhead(at, way, size + 1.5, outline));
                    shapes.push(arrowhead(at, way, size, colour));
                }
                Mark::Arrow([from, _], colour) if seen(from) => {
                    let radius = (self.view.scale * 0.2).max(3.5);
                    shapes.push(Shape::dot(self.view.centre(from), radius, colour));
                }
                Mark::Heading(cell, heading) if seen(cell) && heading.delta()[2] == 0 => {
                    let (rect, [x, y, _]) = (self.view.badge(cell, MIN_MARK_SIZE), heading.delta());
                    let way = Vec2::new(x.into(), y.into());
                    let at = rect.center() + way * rect.width() * 0.62;
                    let size = (rect.width() * 0.2).clamp(3.5, 10.0);
                    shapes.push(arrowhead(at, way.normalize(), size + 2.0, outline));
                    shapes.push(arrowhead(at, way.normalize(), size, palette.path));
                }
                Mark::Highlight(cell) if seen(cell) => {
                    let rect = self.view.badge(cell, MARKER).inflate(2.5, 2.5);
                    let radius = rect.width() / 4.0;
                    for (width, colour) in [(8.0, Colour::WHITE), (4.5, palette.accent)] {
                        shapes.push(Shape::Outline { rect, radius, width, colour });
                    }
                }
                Mark::Ring(cell, colour) if seen(cell) => {
                    let rect = self.view.badge(cell, MIN_MARK_SIZE);
                    let radius = rect.width() / 5.0;
                    let width = (rect.width() / 9.0).clamp(1.5, 5.0);
                    for (width, colour) in [(width + 2.0, outline.with_alpha(170)), (width, colour)]
                    {
                        shapes.push(Shape::Outline { rect, radius, width, colour });
                    }
                }
                _ => {}
            }
        }
    }

    fn disc(&self, centre: Point, colour: Colour, shapes: &mut Vec<Shape>) {
        let outline = self.palette().path_outline;
        for (share, colour) in [(0.46, outline), (0.39, Colour::WHITE), (0.28, colour)] {
            shapes.push(Shape::dot(centre, self.view.scale.max(MARKER) * share, colour));
        }
    }

    /// A circle or, around a tile, a rounded square.
    fn current_mark(&self, cell: Cell, shapes: &mut Vec<Shape>) {
        let side = self.view.scale.max(MIN_MARK_SIZE);
        let rect = Rect::from_center_size(self.gliding_centre(cell), (side, side));
        let radius = side / if self.style == CellStyle::Tiles { 7.0 } else { 2.0 };
        let (width, palette) = ((side / 12.0).clamp(2.0, 4.0), self.palette());
        for (width, colour) in [(width + 2.0, palette.floor.with_alpha(150)), (width, palette.text)]
        {
            shapes.push(Shape::Outline { rect, radius, width, colour });
        }
    }

    /// Where the cell shows a number, the cross stands in its corner.
    fn cross_in_cell(&self, cell: Cell, colour: Colour, shapes: &mut Vec<Shape>) {
        let (maze, rect) = (self.maze(), self.view.badge(cell, MIN_MARK_SIZE));
        let has_number = self.look.numbers
            && self.view.scale >= NUMBERS_FROM
            && maze.is_open(cell)
            && self.pane.layer.label(maze, cell, self.step).number.is_some();
        if !has_number {
            return cross(rect, colour, shapes);
        }
        let radius = (rect.width() * 0.19).max(5.5);
        let centre = Point::new(rect.x1 - radius / 2.0, rect.y0 + radius / 2.0);
        shapes.push(Shape::dot(centre, radius, colour));
        cross(Rect::from_center_size(centre, (2.6 * radius, 2.6 * radius)), Colour::INK, shapes);
    }

    /// Each is drawn just past the edge that it lies beyond, where the pane has little room.
    pub(super) fn outside_cells(&self, marks: &[Mark], shapes: &mut Vec<Shape>) {
        let (floor, scale) = (self.view.floor_rect(0), self.view.scale);
        let side = scale.clamp(MIN_MARK_SIZE, MARKER + 2.0);
        let ring = floor.inflate(side / 2.0 + 1.0, side / 2.0 + 1.0);
        for mark in marks {
            let Mark::Outside([x, y], colour) = *mark else { continue };
            let middle = floor.origin() + Vec2::new(f64::from(x) + 0.5, f64::from(y) + 0.5) * scale;
            let centre = (middle.x.clamp(ring.x0, ring.x1), middle.y.clamp(ring.y0, ring.y1));
            let rect = Rect::from_center_size(centre, (side, side));
            shapes.push(Shape::fill(rect, side / 5.0, colour));
            cross(rect, Colour::INK, shapes);
        }
    }

    pub(super) fn notices(&self, marks: &[Mark], shapes: &mut Vec<Shape>) {
        for mark in marks {
            let Mark::Notice(sentence) = mark else { continue };
            let room = (self.view.rect.width() - 48.0).min(420.0);
            let lines = font::wrap(sentence, 13.5, room);
            let size = (room + 28.0, lines.len() as f64 * 19.0 + 22.0);
            let plate = Rect::from_center_size(self.view.rect.center(), size);
            shapes.push(Shape::fill(plate, 8.0, self.palette().card.with_alpha(240)));
            for (line, at) in lines.into_iter().zip(0..) {
                let at = (plate.center().x, plate.y0 + 20.5 + f64::from(at) * 19.0);
                shapes.push(Text::new(line, at, 13.5, self.palette().text).into());
            }
        }
    }
}

pub(super) fn cross(rect: Rect, colour: Colour, shapes: &mut Vec<Shape>) {
    let Rect { x0, y0, x1, y1 } = rect.inset(-rect.width() * 0.32);
    let width = (rect.width() / 12.0).clamp(1.2, 4.5);
    shapes.push(Shape::segment((x0, y0), (x1, y1), width, colour));
    shapes.push(Shape::segment((x0, y1), (x1, y0), width, colour));
}

fn marker(rect: Rect, letter: &str, colour: Colour, shapes: &mut Vec<Shape>) {
    // The rim sets it off from a heat scale of the same hue.
    let rim = (rect.width() / 18.0).min(1.5);
    shapes.push(Shape::dot(rect.center(), rect.width() / 2.0, Colour::INK));
    shapes.push(Shape::dot(rect.center(), rect.width() / 2.0 - rim, colour));
    if rect.width() >= 9.0 {
        let text = Text::new(letter, rect.center(), rect.width() * 0.6, Colour::INK);
        shapes.push(text.bold(true).into());
    }
}
