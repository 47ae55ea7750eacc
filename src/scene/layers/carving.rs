//! A maze as its generator makes it.

use std::sync::Arc;

use crate::generate::Generator;
use crate::maze::Maze;
use crate::mode::{Carve, CarvingRecording};
use crate::scene::layer::Layer;
use crate::scene::scale::Scale;
use crate::scene::{Caption, CellColours, Chart, Legend, Look, Mark, Palette, Pane, Stage, Tone};
use crate::translation::tr;

pub(super) fn stage(carve: &Carve, maze: &Arc<Maze>, look: Look) -> Stage {
    let (palette, recipe, recording) = (look.palette(), carve.recipe, carve.recording());
    let scale = Scale::new(
        palette,
        0.0,
        recording.map_or(0, |recording| recording.edit_log.last_step()) as f64,
    );
    let opens_cells = recipe.generator.is_perfect() && recipe.generator != Generator::Division;
    let mut keys = vec![(palette.wall, tr("Wall"))];
    if recipe.generator == Generator::Wilson {
        keys.push((palette.frontier, tr("A loop that will be erased")));
    }
    let legend =
        Legend { note: None, ramp: opens_cells.then(|| scale.ramp(tr("Opened at step"))), keys };
    let lines =
        Vec::from_iter(recording.map(|recording| (palette.panes[0], recording.progress.clone())));
    let layer = CarvingLayer {
        recording: recording.cloned(),
        progress: carve.progress(),
        seed: recipe.seed,
        opens_cells,
        scale,
        palette,
    };
    let panes = vec![Pane::new(recipe.generator.title(), palette.panes[0], maze, layer)];
    let chart = Chart { title: tr("Edits made, by step"), lines };
    Stage::new(panes, legend, chart, Look { numbers: false, ..look })
}

struct CarvingLayer {
    recording: Option<Arc<CarvingRecording>>,
    progress: Option<f32>,
    seed: u64,
    /// Whether the generator opens cells one by one.
    opens_cells: bool,
    scale: Scale,
    palette: &'static Palette,
}

impl CarvingLayer {
    fn unfinished(&self, step: usize) -> Option<&CarvingRecording> {
        self.recording.as_deref().filter(|recording| step < recording.edit_log.last_step())
    }
}

impl Layer for CarvingLayer {
    fn maze(&self, step: usize) -> Option<Arc<Maze>> {
        Some(self.unfinished(step)?.edit_log.at(step))
    }

    fn shows_start_and_goals(&self, step: usize) -> bool {
        self.unfinished(step).is_none()
    }

    fn colour(&self, colours: &mut CellColours, step: usize) {
        if self.opens_cells
            && let Some(recording) = &self.recording
        {
            colours.tint(|index| match recording.opened(index) {
                Some(opened) if opened <= step => Some(self.scale.colour(opened as f32)),
                _ => Some(self.palette.frontier),
            });
        }
    }

    fn marks(&self, maze: &Maze, step: usize) -> Vec<Mark> {
        if self.recording.is_none() && self.progress.is_none() {
            let sentence = tr("This carving has too many steps to keep. Try a smaller maze.");
            return vec![Mark::Notice(sentence.to_owned())];
        }
        let cell = self.unfinished(step).and_then(|recording| recording.cell(step));
        Vec::from_iter(cell.map(|index| Mark::Current(maze.size().cell(index))))
    }

    fn caption(&self, maze: &Maze, step: usize) -> Caption {
        let (verdict, tone) = match (self.progress, self.unfinished(step)) {
            (Some(share), _) => {
                let percent = format!("{:.0}", share * 100.0);
                (tr!("Recording… {percent}%", percent), Tone::Plain)
            }
            (None, Some(_)) => (tr("Carving").to_owned(), Tone::Plain),
            (None, None) => (tr("Finished").to_owned(), Tone::Good),
        };
        Caption::new(maze.size().to_string(), verdict, tone)
            .with_count(&tr!("seed {seed}", seed = self.seed))
    }
}
