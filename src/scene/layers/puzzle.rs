//! A search of a puzzle: a copy of the maze for each set of keys, number of breaks or set of goals.

use std::sync::Arc;

use super::search::{SearchLayer, numbers_of};
use super::state_paths::marks_of_run;
use crate::maze::{Cell, Index, Maze};
use crate::mode::Run;
use crate::scene::layer::{CellLabel, Layer};
use crate::scene::scale::Scale;
use crate::scene::stage::{Copies, MazeCopy};
use crate::scene::{Caption, CellColours, Colour, ColourBy, Look, Mark, Pane};
use crate::search::{PuzzleState, ReachedState};

/// Of more copies than this, those on the path are shown.
const MAX_COPIES: usize = 12;
const MAX_COPIES_ON_THE_PATH: usize = 24;
/// The solid cells that a search has entered are coloured in a maze of up to this many cells.
const MAX_CELLS_WITH_PATCHES: usize = 4096;

/// There are none if the run has one memory only.
pub(super) fn copies(search: &SearchLayer, maze: &Arc<Maze>, accent: Colour) -> Copies {
    let Some(run) = search.run.as_ref().filter(|_| search.current().is_some()) else {
        return Copies::default();
    };
    let Some(store) = run.recording.puzzle().filter(|store| store.memories.len() > 1) else {
        return Copies::default();
    };
    let outcome = run.recording.outcome();
    let mut on_the_path = outcome.memories().to_vec();
    on_the_path.dedup();
    on_the_path.truncate(MAX_COPIES_ON_THE_PATH);
    let (mut copies, mut memories) = (Copies::default(), Vec::new());
    for (at, &(memory, step)) in store.memories.iter().enumerate() {
        let is_shown = if store.memories.len() > MAX_COPIES && outcome.found() {
            on_the_path.contains(&memory)
        } else {
            at < MAX_COPIES
        };
        if !is_shown {
            copies.hidden.push(step as usize);
            continue;
        }
        let (run, scale, look) = (Arc::clone(run), Arc::clone(&search.scale), search.look);
        let layer = CopyLayer { run, memory, maze: Arc::clone(maze), scale, look };
        let pane = Pane::new(store.space.words(memory).long, accent, maze, layer);
        // Depth-first search enters the start in step 1, but its copy is there from the beginning.
        copies.shown.push(MazeCopy { pane, appears_at: if at == 0 { 0 } else { step as usize } });
        memories.push(memory);
    }
    for (pair, cell) in outcome.memories().windows(2).zip(outcome.path().skip(1)) {
        let position = |memory| memories.iter().position(|&other| other == memory);
        if pair[0] != pair[1]
            && let [Some(from), Some(to)] = [pair[0], pair[1]].map(position)
        {
            copies.crossings.push(([from, to], cell));
        }
    }
    copies
}

/// The states that have one memory.
struct CopyLayer {
    run: Arc<Run>,
    memory: u32,
    maze: Arc<Maze>,
    scale: Arc<Scale>,
    look: Look,
}

impl CopyLayer {
    fn reached(&self, cell: Index, step: usize) -> Option<ReachedState> {
        let (recording, state) = (&self.run.recording, PuzzleState { cell, memory: self.memory });
        recording.puzzle()?.reached(&self.maze, state, recording.expansions(step))
    }

    fn colour_of(&self, cell: Index, step: usize) -> Option<Colour> {
        let (state, palette) = (self.reached(cell, step)?, self.look.palette());
        let Some(expanded_at) = state.expanded_at else { return Some(palette.frontier) };
        Some(match self.look.colour_by {
            ColourBy::Distance => self.scale.colour(state.distance.to_f32()),
            ColourBy::Order => self.scale.colour(expanded_at as f32),
            ColourBy::Estimate
                if let Some(h) = self.run.recording.estimate(self.maze.size().cell(cell)) =>
            {
                self.scale.colour(h.to_f32())
            }
            ColourBy::Flat | ColourBy::Estimate => palette.visited,
        })
    }
}

impl Layer for CopyLayer {
    fn keys_held(&self) -> u8 {
        self.run.recording.puzzle().map_or(0, |store| store.space.keys_held(self.memory))
    }

    fn colour(&self, colours: &mut CellColours, step: usize) {
        colours.tint(|cell| self.colour_of(cell, step));
        colours.round_frontier();
    }

    fn label(&self, maze: &Maze, cell: Cell, step: usize) -> CellLabel {
        let Some(state) = self.reached(maze.size().index(cell), step) else {
            return CellLabel::default();
        };
        let (recording, order) = (&self.run.recording, state.expanded_at.map(|at| at as usize));
        let shown = self.look.number.for_solver(recording.solver());
        numbers_of(shown, state.distance, recording.estimate(cell), order)
    }

    fn marks(&self, maze: &Maze, step: usize) -> Vec<Mark> {
        let (size, mut marks) = (maze.size(), Vec::new());
        if maze.puzzle_rules().breaks > 0 && size.cell_count() <= MAX_CELLS_WITH_PATCHES {
            for cell in size.cells().filter(|&cell| !maze.is_open(cell)) {
                let colour = self.colour_of(size.index(cell), step);
                marks.extend(colour.map(|colour| Mark::Patch(cell, colour)));
            }
        }
        marks.extend(marks_of_run(&self.run, maze, step, Some(self.memory), self.look.palette()));
        marks
    }

    fn step_of_path(&self) -> Option<usize> {
        Some(self.run.recording.last_step())
    }

    /// Its pane's own layer gives the caption.
    fn caption(&self, _: &Maze, _: usize) -> Caption {
        Caption::default()
    }
}
