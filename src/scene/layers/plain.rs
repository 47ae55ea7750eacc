//! A maze with one shortest path and nothing else, as the import preview shows it.

use std::sync::Arc;

use crate::field::Field;
use crate::maze::{Maze, Route};
use crate::scene::layer::Layer;
use crate::scene::{Caption, Colour, Mark, Pane, Tone};
use crate::search::{Algorithm, Solver};
use crate::translation::{count, tr};

struct Plain {
    route: Arc<Route>,
    colour: Colour,
}

impl Pane {
    /// Finds the path, which takes time in a large maze.
    pub(crate) fn plain(maze: Maze, colour: Colour) -> Self {
        let size = maze.size();
        let cells = if maze.is_puzzle() {
            let outcome = Solver::new(Algorithm::DIJKSTRA).solve(&maze);
            outcome.map_or(Vec::new(), |outcome| outcome.indices().to_vec())
        } else {
            Field::new(&maze).path(&maze, maze.start()).map(|cell| size.index(cell)).collect()
        };
        let layer = Plain { route: Route::new(size, cells).into(), colour };
        Self::new("", colour, &Arc::new(maze), layer)
    }
}

impl Layer for Plain {
    fn marks(&self, _: &Maze, _: usize) -> Vec<Mark> {
        vec![Mark::ThinPath(Arc::clone(&self.route), self.route.cells().len(), self.colour)]
    }

    fn caption(&self, maze: &Maze, _: usize) -> Caption {
        let cells = tr!("{size} cells", size = maze.size());
        let Some(moves) = self.route.cells().len().checked_sub(1) else {
            return Caption::new(cells, tr("No path"), Tone::Warning);
        };
        let verdict = count(moves, "A path of {n} move", "A path of {n} moves");
        Caption::new(cells, verdict, Tone::Good)
    }
}
