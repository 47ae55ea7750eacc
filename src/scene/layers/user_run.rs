//! A user's own run: a search, with its illegal steps and its first fault drawn over it.

use std::sync::Arc;

use super::search::SearchLayer;
use crate::judge::{Cause, Outcome, Position};
use crate::maze::{Cell, Maze};
use crate::mode::Run;
use crate::scene::layer::{CellLabel, Layer};
use crate::scene::scale::Scale;
use crate::scene::{
    Caption, CellColours, Chart, Colour, Legend, Look, Mark, Pane, Stage, Statistic, Tone, faults,
    words,
};

/// Of more illegal steps or right cells than this, only this many are drawn.
const MAX_MARKS: usize = 2_000;

pub(super) struct UserRunLayer(pub SearchLayer);

impl Stage {
    /// One pane with a run that is in no workspace.
    pub(crate) fn of_user_run(run: Arc<Run>, maze: &Arc<Maze>, title: &str, look: Look) -> Self {
        let (palette, farthest) = (look.palette(), run.recording.farthest().to_f64());
        let search = SearchLayer {
            solver: run.recording.solver(),
            run: Some(run),
            progress: None,
            refusal: None,
            shortest: None,
            openings: Arc::default(),
            predicting: false,
            scale: Arc::new(Scale::new(palette, farthest, farthest)),
            look,
        };
        let pane = Pane::new(title, palette.panes[0], maze, UserRunLayer(search));
        Self::new(vec![pane], Legend::default(), Chart::default(), look)
    }
}

/// A cross in a cell, or beside the maze.
fn cross(maze: &Maze, position: Position, colour: Colour) -> Mark {
    match position.index(maze.size()) {
        Some(index) => Mark::Cross(maze.size().cell(index), colour),
        None => Mark::Outside([position.x, position.y], colour),
    }
}

impl Layer for UserRunLayer {
    fn colour(&self, colours: &mut CellColours, step: usize) {
        self.0.colour(colours, step);
    }

    fn label(&self, maze: &Maze, cell: Cell, step: usize) -> CellLabel {
        self.0.label(maze, cell, step)
    }

    fn marks(&self, maze: &Maze, step: usize) -> Vec<Mark> {
        let (mut marks, palette) = (self.0.marks(maze, step), self.0.look.palette());
        let Some(run @ Run { judged: Some(user_run), .. }) = self.0.current() else {
            return marks;
        };
        let step = step.min(user_run.steps.len());
        let wrong_step = run.fault().and_then(|fault| fault.step).unwrap_or(usize::MAX);
        let so_far = &user_run.illegal_steps
            [..user_run.illegal_steps.partition_point(|(number, _)| *number <= step)];
        for &(number, position) in so_far.iter().rev().take(MAX_MARKS) {
            // Before the first wrong step, a look into a wall is harmless.
            let colour = if number < wrong_step { palette.faint } else { palette.bad };
            marks.push(cross(maze, position, colour));
        }
        let Some(fault) = run.fault() else { return marks };
        let shown_from = wrong_step.min(user_run.steps.len());
        if step == shown_from {
            let right_cells = fault.right_cells.iter().take(MAX_MARKS);
            marks.extend(right_cells.map(|&cell| Mark::Ring(cell, palette.good)));
        }
        if let Some(position) =
            fault.position.filter(|_| step >= shown_from && fault.cause != Cause::GaveUp)
        {
            let inside = position.index(maze.size()).map(|index| maze.size().cell(index));
            marks.extend(inside.map(|cell| Mark::Ring(cell, palette.bad)));
            marks.push(cross(maze, position, palette.bad));
        }
        marks
    }

    fn step_of_path(&self) -> Option<usize> {
        self.0.step_of_path()
    }

    fn caption(&self, _: &Maze, step: usize) -> Caption {
        let Some(run @ Run { judged: Some(user_run), .. }) = self.0.current() else {
            return match self.0.progress {
                Some(_) => Caption::new("", "Running…", Tone::Plain),
                None => Caption::new("", "Not judged", Tone::Warning),
            };
        };
        let counts = match run.recording.last_step() {
            0 => "No steps printed".to_owned(),
            last => format!("{n} taken", n = words::number(step.min(last))),
        };
        let tone = match user_run.report.outcome {
            Outcome::Right => Tone::Good,
            Outcome::Wrong(_) => Tone::Bad,
            Outcome::CannotTell(_) => Tone::Warning,
        };
        let value = words::number(step.min(run.recording.last_step()));
        let meaning = "The cells that your program has taken from its frontier and printed";
        let statistics = vec![Statistic { value, name: "taken", meaning }];
        Caption { statistics, ..Caption::new(counts, faults::headline(&user_run.report), tone) }
    }

    fn narration(&self, maze: &Maze, step: usize) -> String {
        let Some(run @ Run { judged: Some(user_run), .. }) = self.0.current() else {
            return String::new();
        };
        let (step, notation) = (step.min(user_run.steps.len()), self.0.look.notation());
        match run.fault() {
            Some(fault) if fault.step.unwrap_or(usize::MAX).min(user_run.steps.len()) == step => {
                faults::explain(fault, notation, maze.size())
            }
            _ if step == 0 => String::new(),
            _ => {
                let cell = faults::position(user_run.steps[step - 1], notation, maze.size());
                format!("Step {n} takes {cell}.", n = words::number(step))
            }
        }
    }

    fn describe(&self, maze: &Maze, cell: Cell, step: usize) -> Option<String> {
        self.0.describe(maze, cell, step)
    }
}
