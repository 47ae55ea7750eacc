//! A pane with nothing filled in, for a student to fill in.

use std::sync::Arc;

use crate::maze::{Maze, SOLID};
use crate::scene::layer::Layer;
use crate::scene::{Caption, CellColours, Colour, Mark, Stage, Tone};
use crate::search::Question;
use crate::translation::{Message, msg, tr};

const PATH_TASK: Message = msg("Write each number, then draw the path.");

struct Blank {
    question: Question,
    light_walls: Option<LightWalls>,
}

/// For regions of walls, the student writes on the walls, so they are light.
struct LightWalls {
    maze: Arc<Maze>,
    without_walls: Arc<Maze>,
    colour: Colour,
}

impl Stage {
    /// The same panes with only their mazes in them.
    pub(crate) fn blank(mut self, question: Question) -> Self {
        let palette = self.look.palette();
        self.legend.keys.retain(|(colour, _)| [palette.wall, palette.terrain].contains(colour));
        (self.legend.ramp, self.legend.note) = (None, None);
        for pane in &mut self.panes {
            let colour = palette.wall.mix(palette.floor, 175);
            let without_walls = pane.layer.maze(0).filter(|_| question == Question::Regions);
            let light_walls = without_walls.map(|without_walls| LightWalls {
                maze: Arc::clone(&pane.maze),
                without_walls,
                colour,
            });
            if light_walls.is_some() {
                self.legend.keys = vec![(colour, tr("Wall"))];
            }
            pane.layer = Box::new(Blank { question, light_walls });
        }
        self
    }
}

impl Layer for Blank {
    fn maze(&self, _: usize) -> Option<Arc<Maze>> {
        Some(Arc::clone(&self.light_walls.as_ref()?.without_walls))
    }

    fn colour(&self, colours: &mut CellColours, _: usize) {
        if let Some(LightWalls { maze, colour, .. }) = &self.light_walls {
            colours.tint_where(*colour, |index| maze.ground(index) == SOLID);
        }
    }

    fn marks(&self, _: &Maze, _: usize) -> Vec<Mark> {
        Vec::new()
    }

    fn caption(&self, maze: &Maze, _: usize) -> Caption {
        let (task, answer) = match self.question {
            Question::EveryPath => (tr("List the paths in the order found."), tr("Paths: ______")),
            Question::Regions => (tr("Write each cell's region number."), tr("Regions: ______")),
            Question::ShortestPath if maze.has_unit_moves() => {
                (PATH_TASK.text(), tr("Moves: ______"))
            }
            Question::ShortestPath => (PATH_TASK.text(), tr("Cost: ______")),
        };
        Caption::new(task, answer, Tone::Plain)
    }
}
