//! The search tree that stands beside the panes.

use std::sync::Arc;

use kurbo::Rect;

use super::{Look, Shape, Text, TreeDrawing, font};
use crate::maze::Maze;
use crate::mode::Run;
use crate::search::SearchTree;
use crate::translation::tr;

pub(crate) struct TreePane {
    pub title: String,
    pub(super) run: Option<Arc<Run>>,
    pub(super) maze: Arc<Maze>,
}

impl TreePane {
    /// The tree after a step, or else a sentence that says why it cannot be drawn.
    pub(crate) fn tree(&self, step: usize) -> Result<SearchTree, &'static str> {
        let Some(run) = &self.run else { return Err("") };
        if run.judged.is_some() {
            return Err(tr(
                "Your program prints the cells that it takes, and not their parents. So its tree is not known.",
            ));
        }
        let too_large =
            tr("The tree is too large to draw. Go back to an earlier step, or use a smaller maze.");
        run.recording.tree(&self.maze, step).ok_or(too_large)
    }

    /// For an export. `zoom` enlarges the text.
    pub(crate) fn paint(&self, step: usize, look: Look, rect: Rect, zoom: f64) -> Shape {
        let room = rect.inset((-4.0, -4.0, -4.0, -12.0));
        let mut shapes = Vec::new();
        match self.tree(step) {
            Ok(tree) => {
                shapes = TreeDrawing::new(&tree, look, self.maze.size(), room, zoom).shapes(None)
            }
            Err(sentence) => {
                let size = 13.0 * zoom;
                for (line, at) in font::wrap(sentence, size, room.width()).into_iter().zip(0..) {
                    let at = room.center() + (0.0, f64::from(at) * 1.4 * size);
                    shapes.push(Text::new(line, at, size, look.palette().faint).into());
                }
            }
        }
        Shape::Clipped(rect, shapes)
    }
}
