//! Draws a queue as a tube that is open at both ends, and a stack as a box that is open at one.
//!
//! It is drawn beside the maze or, in a narrow pane, under it. There a queue lies on its side, and so
//! does a stack that has no room to stand. Either way it is a row of slots: the first is outside, for
//! the entry that has just left, and the rest are inside.

use kurbo::{Point, Rect, Size, Vec2};

use super::structure::{Entry, Structure};
use super::{Align, Colour, Palette, Shape, Text, font};
use crate::maze::Cell;
use crate::search::FrontierKind;
use crate::translation::{number, tr, tr_in};

// All in points, before zooming.
pub(crate) const STRUCTURE_WIDTH: f64 = 104.0;
const STRIP_HEIGHT: f64 = 36.0;
const SLOT_HEIGHT: f64 = 24.0;
const LABEL_HEIGHT: f64 = 14.0;
/// The least and the greatest height of a structure that stands under the maze.
const UPRIGHT_HEIGHTS: [f64; 2] = [6.0 * SLOT_HEIGHT, 11.0 * SLOT_HEIGHT];
const TEXT: f64 = 11.5;
const LABEL_TEXT: f64 = 10.5;
/// A column is chosen if it leaves the maze at least this share of the size that a strip does.
const COLUMN_PREFERENCE: f64 = 0.9;

/// Divides a pane's room between a maze of this extent and its structure. `zoom` enlarges the text.
pub(crate) fn split_for_structure(room: Rect, maze: Size, zoom: f64) -> [Rect; 2] {
    let (x, y) = (room.x1 - STRUCTURE_WIDTH * zoom, room.y1 - STRIP_HEIGHT * zoom);
    let (beside, above) = (Rect { x1: x, ..room }, Rect { y1: y, ..room });
    let scale = |rect: Rect| (rect.width() / maze.width).min(rect.height() / maze.height);
    let [least, most] = UPRIGHT_HEIGHTS.map(|height| height * zoom);
    if scale(beside) >= COLUMN_PREFERENCE * scale(above) && room.height() > least {
        // In a very wide pane, the column keeps near the maze.
        let spare = (beside.width() - scale(beside) * maze.width - 60.0 * zoom).max(0.0) / 2.0;
        let column = Rect { x0: x, ..room } - Vec2::new(spare, 0.0);
        [
            Rect { x0: room.x0 + spare, x1: x - spare, ..room },
            column.inset((-8.0, -4.0, -4.0, -4.0)),
        ]
    } else {
        // The height that the maze cannot use goes to the structure, if a stack can stand in it.
        let spare = room.height() - scale(above) * maze.height - 2.0 * LABEL_HEIGHT * zoom;
        let y = if spare >= least { room.y1 - spare.min(most) } else { y };
        [Rect { y1: y, ..room }, Rect { y0: y, ..room }.inset((-6.0, 0.0, -6.0, 0.0))]
    }
}

pub(crate) struct StructureDrawing {
    pub shapes: Vec<Shape>,
    entries: Vec<(Rect, Cell)>,
}

/// The places of the slots of one structure.
struct Slots {
    /// The first slot, and the way from each to the next.
    first: Rect,
    pitch: Vec2,
    count: usize,
    is_upright: bool,
    zoom: f64,
    palette: &'static Palette,
}

impl StructureDrawing {
    /// `easing` is how far the entries have moved from their places at the step before, from 0 to 1.
    pub(crate) fn new(
        structures: &[Structure],
        rect: Rect,
        palette: &'static Palette,
        zoom: f64,
        easing: f64,
    ) -> Self {
        let mut drawing = Self { shapes: Vec::new(), entries: Vec::new() };
        let (is_beside, parts) = (rect.width() < STRUCTURE_WIDTH * zoom, structures.len() as f64);
        let mut part = rect;
        let step = if is_beside {
            part.y1 = rect.y0 + rect.height() / parts;
            Vec2::new(0.0, part.height())
        } else {
            part.x1 = rect.x0 + rect.width() / parts;
            Vec2::new(part.width(), 0.0)
        };
        let can_stand = rect.height() > STRIP_HEIGHT * zoom + 1.0;
        for structure in structures {
            let is_upright = is_beside || (can_stand && structure.kind == FrontierKind::Stack);
            let size = if is_upright {
                (part.width().min(STRUCTURE_WIDTH * zoom), part.height())
            } else {
                (part.width(), STRIP_HEIGHT * zoom)
            };
            let place = Rect::from_center_size(part.center(), size);
            let slots = Slots::new(structure, place, is_upright, zoom, palette);
            slots.walls(structure.kind, &mut drawing.shapes);
            slots.labels(structure, &mut drawing.shapes);
            drawing.add_entries(structure, &slots, easing);
            part = part + step;
        }
        drawing.shapes = vec![Shape::Clipped(rect.inflate(2.0, 2.0), drawing.shapes)];
        drawing
    }

    pub(crate) fn cell_at(&self, at: Point) -> Option<Cell> {
        self.entries.iter().find(|(rect, _)| rect.contains(at)).map(|&(_, cell)| cell)
    }

    fn add_entries(&mut self, structure: &Structure, slots: &Slots, easing: f64) {
        let Structure { kind, first, last, size, gone, .. } = structure;
        let (inside, is_stack) = (slots.count - 1, *kind == FrontierKind::Stack);
        // Choose what each slot inside shows. `None` stands for the entries that have no room.
        let mut shown: Vec<Option<&Entry>> = first.iter().map(Some).collect();
        if *size > inside.min(first.len()) {
            let all = if last.is_empty() && first.len() == *size { first } else { last };
            let at_the_back =
                if *kind == FrontierKind::Queue { all.len().min((inside - 1) / 2) } else { 0 };
            shown.truncate(inside - 1 - at_the_back);
            shown.push(None);
            shown.extend(all[all.len() - at_the_back..].iter().map(Some));
        }
        // A stack rests on its bottom, and a queue's entries move up to its front.
        let first_slot = if is_stack { slots.count - shown.len() } else { 1 };
        let still_to_move = 1.0 - easing;
        for (at, entry) in shown.iter().enumerate() {
            let slot = (first_slot + at) as f64;
            let Some(entry) = entry else {
                let words = format!("+{}", number(size + 1 - shown.len()));
                self.shapes.push(slots.text(&words, slots.at(slot), slots.palette.faint).into());
                continue;
            };
            let earlier_slot = match (entry.is_new, is_stack) {
                (true, true) => 0.0,
                (true, false) => slots.count as f64,
                (false, false) if gone.is_some() => slot + 1.0,
                (false, _) => slot,
            };
            let edge = entry.is_new.then_some(slots.palette.frontier);
            self.add_entry(
                entry,
                slots.at(slot + (earlier_slot - slot) * still_to_move),
                edge,
                slots,
            );
        }
        if let Some(entry) = gone {
            let earlier_slot = if is_stack { first_slot.max(2) - 1 } else { 1 };
            let rect = slots.at(earlier_slot as f64 * still_to_move);
            self.add_entry(entry, rect, Some(slots.palette.text), slots);
        }
    }

    fn add_entry(&mut self, entry: &Entry, slot: Rect, edge: Option<Colour>, slots: &Slots) {
        let (rect, radius, palette) =
            (slot.inset(-1.5 * slots.zoom), 4.0 * slots.zoom, slots.palette);
        self.shapes.push(Shape::fill(rect, radius, palette.control));
        if let Some(colour) = edge {
            let rect = rect.inset(-0.5 * slots.zoom);
            self.shapes.push(Shape::Outline { rect, radius, width: 1.3 * slots.zoom, colour });
        }
        self.shapes.push(slots.text(&entry.text, rect, palette.text).into());
        self.entries.push((slot, entry.cell));
    }
}

impl Slots {
    fn new(
        structure: &Structure,
        rect: Rect,
        is_upright: bool,
        zoom: f64,
        palette: &'static Palette,
    ) -> Self {
        let label = LABEL_HEIGHT * zoom;
        let (first, pitch, count);
        if is_upright {
            // Two lines of labels stand above the slots, and one below.
            let (top, height) = (rect.y0 + 2.0 * label, SLOT_HEIGHT * zoom);
            count = (((rect.y1 - label - top) / height) as usize).clamp(3, 16);
            let spare = (rect.y1 - label - top - count as f64 * height).max(0.0) / 2.0;
            first = Rect::new(rect.x0 + 2.0, top + spare, rect.x1 - 2.0, top + spare + height);
            pitch = Vec2::new(0.0, height);
        } else {
            let has_long_entries =
                structure.kind == FrontierKind::PriorityQueue || structure.has_memory;
            let least_width = if has_long_entries { 84.0 } else { 56.0 } * zoom;
            count = ((rect.width() / least_width) as usize).max(3);
            pitch = Vec2::new((rect.width() - 2.0) / count as f64, 0.0);
            first = Rect::new(rect.x0, rect.y0 + label, rect.x0 + pitch.x, rect.y1 - 1.0);
        }
        Self { first, pitch, count, is_upright, zoom, palette }
    }

    fn at(&self, slot: f64) -> Rect {
        self.first + self.pitch * slot
    }

    /// It is made smaller if `rect` is too narrow for it.
    fn text(&self, words: &str, rect: Rect, colour: Colour) -> Text {
        let fitting = (rect.width() - 5.0 * self.zoom) / font::width(words, 1.0, false);
        Text::new(words, rect.center(), fitting.min(TEXT * self.zoom), colour)
    }

    fn inside(&self) -> Rect {
        self.at(1.0).union(self.at(self.count as f64 - 1.0)).inflate(0.5, 0.5)
    }

    fn walls(&self, kind: FrontierKind, shapes: &mut Vec<Shape>) {
        let Rect { x0, y0, x1, y1 } = self.inside();
        let corners = if self.is_upright {
            [(x0, y0), (x0, y1), (x1, y1), (x1, y0)]
        } else {
            [(x0, y0), (x1, y0), (x1, y1), (x0, y1)]
        };
        let (width, colour) = (1.3 * self.zoom, self.palette.faint);
        if kind == FrontierKind::Stack {
            shapes.push(Shape::Line { points: corners.map(Point::from).into(), width, colour });
        } else {
            shapes.push(Shape::segment(corners[0], corners[1], width, colour));
            shapes.push(Shape::segment(corners[2], corners[3], width, colour));
        }
    }

    /// Its name, the names of its ends, and a word for the entry that has just left.
    fn labels(&self, structure: &Structure, shapes: &mut Vec<Shape>) {
        let (name, near_end, far_end) = match structure.kind {
            FrontierKind::Queue => {
                (tr("Queue"), tr_in("end of a queue", "front"), tr_in("end of a queue", "back"))
            }
            FrontierKind::Stack => {
                (tr("Stack"), tr_in("end of a stack", "top"), tr_in("end of a stack", "bottom"))
            }
            FrontierKind::PriorityQueue => (
                tr("Priority queue"),
                tr_in("end of a priority queue", "lowest"),
                tr_in("end of a priority queue", "highest"),
            ),
        };
        let popped = match structure.kind {
            FrontierKind::Stack => tr_in("entry of a stack", "popped"),
            FrontierKind::Queue | FrontierKind::PriorityQueue => {
                tr_in("entry of a queue", "popped")
            }
        };
        let (size, line) = (LABEL_TEXT * self.zoom, LABEL_HEIGHT * self.zoom);
        let label = |words: &str, x, y| Text::new(words, (x, y), size, self.palette.faint);
        let (inside, above) = (self.inside(), self.first.y0 - line / 2.0 - 1.5);
        let middle = inside.center().x;
        let mut name = Text { colour: self.palette.text, ..label(name, middle, above).bold(true) };
        let mut labels = Vec::new();
        if self.is_upright {
            name.at.y -= line;
            labels.push(label(far_end, middle, inside.y1 + line / 2.0 + 0.5));
            // The open end is named just above its entry, unless the one that has left is there.
            let mut free_slot = 0;
            if structure.kind == FrontierKind::Stack && structure.size <= structure.first.len() {
                free_slot = (self.count - 1).saturating_sub(structure.size);
            }
            let is_empty_stack = structure.kind == FrontierKind::Stack && structure.size == 0;
            if !is_empty_stack && (free_slot > 0 || structure.gone.is_none()) {
                labels.push(label(near_end, middle, self.at(free_slot as f64).y1 - line / 2.0));
            }
        } else {
            labels.push(label(near_end, inside.x0, above).aligned(Align::Left));
            labels.push(label(far_end, inside.x1, above).aligned(Align::Right));
            if name.width() + labels.iter().map(Text::width).sum::<f64>() > 0.8 * inside.width() {
                labels.clear();
            }
        }
        if structure.gone.is_some() {
            labels.push(label(popped, self.first.center().x, above));
        }
        shapes.push(name.into());
        shapes.extend(labels.into_iter().map(Shape::from));
    }
}
