//! Paths that go through portals and walls, and the walls that would give a path.

use crate::maze::{Index, Maze, Movement, Opening};
use crate::mode::Run;
use crate::scene::{Colour, Mark, Palette};
use crate::search::{PuzzleState, Recording};

/// A depth-first path is drawn as a line up to this many cells.
pub(super) const MAX_THIN_PATH_CELLS: usize = 20_000;
/// Of more walls to open than this, the first are marked.
const MAX_OPENINGS: usize = 2_000;

/// Draws some cells as a line.
type Line = fn(&Maze, Vec<Index>, Colour) -> Mark;

/// The path of a search of a puzzle, or else its current state, and a cross on each state that it has
/// wrongly skipped. With a `memory`, only that part of them.
pub(super) fn marks_of_run(
    run: &Run,
    maze: &Maze,
    step: usize,
    memory: Option<u32>,
    palette: &Palette,
) -> Vec<Mark> {
    let recording = &run.recording;
    let mut marks = marks_of_step(recording, maze, step, memory, palette);
    let skipping_step = if step >= recording.last_step() { run.first_skip } else { Some(step) };
    for state in skipping_step.map_or(Vec::new(), |step| recording.skipped(maze, step)) {
        if memory.is_none_or(|memory| memory == state.memory) {
            let cell = maze.size().cell(state.cell);
            marks.extend([Mark::Ring(cell, palette.bad), Mark::Cross(cell, palette.bad)]);
        }
    }
    marks
}

fn marks_of_step(
    recording: &Recording,
    maze: &Maze,
    step: usize,
    memory: Option<u32>,
    palette: &Palette,
) -> Vec<Mark> {
    if step >= recording.last_step() {
        let outcome = recording.outcome();
        let states = outcome.indices().iter().zip(outcome.memories());
        let states: Vec<_> = states.map(|(&cell, &memory)| PuzzleState { cell, memory }).collect();
        return marks_of_path(maze, &states, memory, Mark::path_through, palette.path);
    }
    let mut marks = Vec::new();
    if let Some(store) = recording.puzzle().filter(|_| recording.solver().frontier_is_path())
        && let Some(stack) = store.frontier_states(recording.expansions(step), MAX_THIN_PATH_CELLS)
    {
        marks = marks_of_path(maze, &stack, memory, Mark::thin_path, palette.frontier);
    }
    if let Some(visit) = recording.step(step)
        && memory.is_none_or(|memory| memory == visit.memory)
    {
        marks.push(Mark::Current(maze.size().cell(visit.cell)));
    }
    marks
}

/// A line for each stretch between portals, a thin one from each portal to its partner, and a cross on each
/// broken wall. With a `memory`, only the moves that begin with it are drawn.
pub(super) fn marks_of_path(
    maze: &Maze,
    states: &[PuzzleState],
    memory: Option<u32>,
    line: Line,
    colour: Colour,
) -> Vec<Mark> {
    // A wide line would hide the cells that a knight jumps over.
    let line =
        if maze.puzzle_rules().movement == Movement::Knight { Mark::thin_path } else { line };
    let (size, mut marks, mut jumps) = (maze.size(), Vec::new(), Vec::new());
    let mut stretch = Vec::new();
    for pair in states.windows(2) {
        let [from, to] = [pair[0].cell, pair[1].cell];
        if memory.is_some_and(|memory| memory != pair[0].memory) {
            continue;
        }
        let entered = maze.other_portal(to).unwrap_or(to);
        // One wide line cannot turn straight back without a spike.
        if stretch.ends_with(&[entered, from]) {
            marks.push(line(maze, std::mem::take(&mut stretch), colour));
        }
        if stretch.is_empty() {
            stretch.push(from);
        }
        stretch.push(entered);
        if entered != to {
            marks.push(line(maze, std::mem::take(&mut stretch), colour));
            jumps.push([entered, to].map(|index| size.cell(index)));
        }
        if !maze.is_open(size.cell(to)) {
            marks.push(Mark::Cross(size.cell(to), Colour::INK));
        }
    }
    jumps.retain(|[from, to]| from.z == to.z);
    marks.extend([line(maze, stretch, colour), Mark::Jumps(jumps, colour)]);
    marks
}

pub(super) fn marks_of_openings(openings: &[Opening], palette: &Palette) -> Vec<Mark> {
    let mut marks = Vec::new();
    for &opening in openings.iter().take(MAX_OPENINGS) {
        match opening {
            Opening::Solid(cell) => {
                marks.extend([Mark::Patch(cell, palette.bad), Mark::Ring(cell, palette.bad)])
            }
            Opening::Between(cells) => marks.push(Mark::Arrow(cells, palette.bad)),
        }
    }
    marks
}
