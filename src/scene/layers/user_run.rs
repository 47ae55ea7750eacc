//! A user's own run: a search, with its illegal steps and its first fault drawn over it.

use std::sync::Arc;

use super::search::SearchLayer;
use crate::judge::{Cause, GivenAnswer, Outcome, Position};
use crate::maze::{Cell, Maze};
use crate::mode::{OverlayValue, Run, VariableOverlay};
use crate::scene::layer::{CellLabel, Layer};
use crate::scene::scale::Scale;
use crate::scene::{
    Caption, CellColours, Chart, Colour, Legend, Look, Mark, Pane, Stage, Statistic, Structure,
    Tone, faults,
};
use crate::translation::{count, number, tr, tr_in};

/// Of more illegal steps or right cells than this, only this many are drawn.
const MAX_MARKS: usize = 2_000;

pub(super) struct UserRunLayer {
    pub search: SearchLayer,
    /// One of the program's variables, which is written in place of the distances.
    pub overlay: Option<Arc<VariableOverlay>>,
}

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
        let pane = Pane::new(title, palette.panes[0], maze, UserRunLayer { search, overlay: None });
        Self::new(vec![pane], Legend::default(), Chart::default(), look)
    }
}

/// A cross in a cell, or beside the maze.
fn cross(maze: &Maze, position: Position, colour: Colour) -> Mark {
    match position.cell_in(maze.size()) {
        Some(cell) => Mark::Cross(cell, colour),
        None => Mark::Outside([position.x, position.y], colour),
    }
}

impl Layer for UserRunLayer {
    fn colour(&self, colours: &mut CellColours, step: usize) {
        self.search.colour(colours, step);
    }

    fn label(&self, maze: &Maze, cell: Cell, step: usize) -> CellLabel {
        let label = self.search.label(maze, cell, step);
        let Some(overlay) = &self.overlay else { return label };
        let (number, arrow) = match overlay.get(&Position::of(cell)) {
            None => (None, None),
            Some(OverlayValue::Marked) => (Some("•".to_owned()), None),
            Some(OverlayValue::Text(text)) => (Some(text.clone()), label.arrow),
            Some(OverlayValue::Neighbour(other)) => (None, other.cell_in(maze.size())),
        };
        CellLabel { number, arrow, ..CellLabel::default() }
    }

    fn structures(&self, maze: &Maze, step: usize) -> Vec<Structure> {
        let user_run = self.search.current().and_then(|run| run.judged.as_ref());
        Vec::from_iter(
            user_run.and_then(|run| Structure::of_user_run(run, maze, step, self.search.look)),
        )
    }

    fn marks(&self, maze: &Maze, step: usize) -> Vec<Mark> {
        let (mut marks, palette) = (self.search.marks(maze, step), self.search.look.palette());
        let Some(run @ Run { judged: Some(user_run), .. }) = self.search.current() else {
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
            let inside = position.cell_in(maze.size());
            marks.extend(inside.map(|cell| Mark::Ring(cell, palette.bad)));
            marks.push(cross(maze, position, palette.bad));
        }
        marks
    }

    fn step_of_path(&self) -> Option<usize> {
        self.search.step_of_path()
    }

    fn caption(&self, _: &Maze, step: usize) -> Caption {
        let Some(run @ Run { judged: Some(user_run), .. }) = self.search.current() else {
            return match self.search.progress {
                Some(_) => Caption::new("", tr("Running…"), Tone::Plain),
                None => Caption::new("", tr("Not judged"), Tone::Warning),
            };
        };
        let counts = match run.recording.last_step() {
            0 => tr("No steps seen").to_owned(),
            last => tr_in!("cells of a program", "{n} taken", n = number(step.min(last))),
        };
        let tone = match user_run.report.outcome {
            Outcome::Right => Tone::Good,
            Outcome::Wrong(_) => Tone::Bad,
            Outcome::CannotTell(_) => Tone::Warning,
        };
        let value = number(step.min(run.recording.last_step()));
        let meaning = tr("The cells that your program has taken from its frontier");
        let mut statistics =
            vec![Statistic { value, name: tr_in("statistic of a program", "taken"), meaning }];
        if let Some(answer) = user_run.report.answer() {
            let value = match answer {
                _ if step < run.recording.last_step() => "–".to_owned(),
                GivenAnswer::NoPath => tr("No path").to_owned(),
                GivenAnswer::Yes => tr_in("there is a path", "Yes").to_owned(),
                GivenAnswer::Number(value) => number(value),
                GivenAnswer::Path(moves) => count(moves, "{n} move", "{n} moves"),
            };
            let meaning = tr("What your program printed or returned");
            statistics.push(Statistic { value, name: tr("its answer"), meaning });
        }
        Caption { statistics, ..Caption::new(counts, faults::headline(&user_run.report), tone) }
    }

    fn narration(&self, maze: &Maze, step: usize) -> String {
        let Some(run @ Run { judged: Some(user_run), .. }) = self.search.current() else {
            return String::new();
        };
        let (step, notation) = (step.min(user_run.steps.len()), self.search.look.notation());
        match run.fault() {
            Some(fault) if fault.step.unwrap_or(usize::MAX).min(user_run.steps.len()) == step => {
                faults::explain(fault, &user_run.report, notation)
            }
            _ if step == 0 => String::new(),
            _ => {
                let cell = faults::position(user_run.steps[step - 1], notation, maze.size());
                tr!("Step {n} takes {cell}.", cell, n = number(step))
            }
        }
    }

    fn describe(&self, maze: &Maze, cell: Cell, step: usize) -> Option<String> {
        self.search.describe(maze, cell, step)
    }
}
