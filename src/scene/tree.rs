//! Draws a search tree from the top down, with each node over the middle of its leaves.

use kurbo::{Point, Rect, Size};

use super::{Colour, Look, Shape, Text, font};
use crate::maze::{self, Cell};
use crate::search::{NodeStatus, SearchTree};
use crate::translation::{number, tr};

/// Nodes are dots unless there is room for their cells in text of this size, in points.
const MIN_TEXT_SIZE: f64 = 8.0;
/// The default size of text, which a tree with room to spare keeps to.
const TEXT: f64 = 13.0;

pub(crate) struct TreeDrawing<'a> {
    tree: &'a SearchTree,
    look: Look,
    maze_size: maze::Size,
    rect: Rect,
    centres: Vec<Point>,
    /// The room of one leaf.
    slot: Size,
    largest_text: f64,
}

impl<'a> TreeDrawing<'a> {
    /// `zoom` enlarges its text.
    pub(crate) fn new(
        tree: &'a SearchTree,
        look: Look,
        maze_size: maze::Size,
        rect: Rect,
        zoom: f64,
    ) -> Self {
        // Count each node's leaves, from the last node back. Then hand out their columns, from the first on.
        let mut leaves = vec![0; tree.nodes.len()];
        for (at, node) in tree.nodes.iter().enumerate().rev() {
            leaves[at] = leaves[at].max(1);
            if let Some(parent) = node.parent {
                leaves[parent] += leaves[at];
            }
        }
        let (mut columns, mut next_free, mut middles) = (0, vec![0; leaves.len()], Vec::new());
        for (at, node) in tree.nodes.iter().enumerate() {
            let free = node.parent.map_or(&mut columns, |parent| &mut next_free[parent]);
            let first = *free;
            *free += leaves[at];
            next_free[at] = first;
            middles.push(f64::from(first) + f64::from(leaves[at]) / 2.0);
        }
        let largest_text = TEXT * zoom;
        let has_bounds = tree.nodes.iter().any(|node| node.bound.is_some());
        let top = rect.y0 + if has_bounds { 1.6 * largest_text } else { 0.0 };
        let rows = tree.nodes.iter().map(|node| node.depth + 1).max().unwrap_or(1);
        let slot = Size::new(
            (rect.width() / f64::from(columns.max(1))).min(7.0 * largest_text),
            ((rect.y1 - top) / rows as f64).min(4.0 * largest_text),
        );
        let left = rect.center().x - slot.width * f64::from(columns) / 2.0;
        let places = tree.nodes.iter().zip(middles);
        let centres = places.map(|(node, middle)| {
            Point::new(left + middle * slot.width, top + (node.depth as f64 + 0.5) * slot.height)
        });
        Self { tree, look, maze_size, rect, centres: centres.collect(), slot, largest_text }
    }

    /// The cell of the node at a position.
    pub(crate) fn cell_at(&self, at: Point) -> Option<Cell> {
        let reach = Size::new(self.slot.width.max(12.0), self.slot.height.max(12.0));
        let near = self
            .tree
            .nodes
            .iter()
            .zip(&self.centres)
            .filter(|(_, centre)| Rect::from_center_size(**centre, reach).contains(at));
        Some(near.min_by(|a, b| a.1.distance(at).total_cmp(&b.1.distance(at)))?.0.cell)
    }

    /// Every node of the `lit` cell stands out.
    pub(crate) fn shapes(&self, lit: Option<Cell>) -> Vec<Shape> {
        let (palette, nodes, mut shapes) = (self.look.palette(), &self.tree.nodes, Vec::new());
        for (node, &centre) in nodes.iter().zip(&self.centres) {
            if let Some(parent) = node.parent {
                shapes.push(Shape::segment(self.centres[parent], centre, 1.0, palette.faint));
            } else if let Some(bound) = node.bound {
                let at = (centre.x, self.rect.y0 + 0.7 * self.largest_text);
                let words = tr!("Bound {bound}", bound = number(bound));
                shapes.push(Text::new(words, at, self.largest_text * 0.9, palette.faint).into());
            }
        }
        let branch: Vec<Point> =
            self.tree.current_branch().map(|node| self.centres[node]).collect();
        if branch.len() > 1 {
            shapes.push(Shape::Line { points: branch, width: 3.0, colour: palette.text });
        }
        let labels: Vec<String> =
            nodes.iter().map(|node| self.look.cell(node.cell, self.maze_size)).collect();
        let widest = labels
            .iter()
            .max_by_key(|label| label.len())
            .map_or(1.0, |label| font::width(label, 1.0, false));
        let text =
            (self.slot.width / (widest + 0.9)).min(self.slot.height / 1.8).min(self.largest_text);
        let stands_out = |at: usize| self.tree.current == Some(at) || lit == Some(nodes[at].cell);
        // Those that stand out are drawn last, and are always named.
        let (last, first): (Vec<usize>, _) = (0..nodes.len()).partition(|&at| stands_out(at));
        for at in first {
            let label = (text >= MIN_TEXT_SIZE).then_some((&labels[at], text));
            self.node(at, label, None, &mut shapes);
        }
        for at in last {
            let rim = if lit == Some(nodes[at].cell) { palette.accent } else { palette.text };
            let label = (&labels[at], text.max(0.9 * self.largest_text));
            self.node(at, Some(label), Some(rim), &mut shapes);
        }
        shapes
    }

    /// `label` has the size of its text. As in the maze, a node in the frontier is round.
    fn node(
        &self,
        at: usize,
        label: Option<(&String, f64)>,
        rim: Option<Colour>,
        shapes: &mut Vec<Shape>,
    ) {
        let (palette, status) = (self.look.palette(), self.tree.nodes[at].status);
        let colour = match status {
            NodeStatus::InFrontier => palette.frontier,
            NodeStatus::Expanded => palette.visited,
            NodeStatus::Replaced => palette.control,
        };
        let dot = (0.7 * self.slot.min_side()).clamp(2.0, self.largest_text);
        let size = label.map_or((dot, dot), |(words, text)| {
            (font::width(words, text, false) + 0.7 * text, 1.5 * text)
        });
        let mut rect = Rect::from_center_size(self.centres[at], size);
        rect =
            rect.with_origin((rect.x0.min(self.rect.x1 - rect.width()).max(self.rect.x0), rect.y0));
        let radius = rect.height() * if status == NodeStatus::InFrontier { 0.5 } else { 0.12 };
        if let Some(rim) = rim {
            shapes.push(Shape::fill(rect.inflate(4.0, 4.0), radius + 4.0, rim));
            shapes.push(Shape::fill(rect.inflate(1.0, 1.0), radius + 1.0, palette.card));
        }
        shapes.push(Shape::fill(rect, radius, colour));
        if let Some((words, text)) = label {
            shapes.push(Text::new(words, rect.center(), text, colour.contrasting_text()).into());
        }
    }
}
