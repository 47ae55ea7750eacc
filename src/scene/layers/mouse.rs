//! The user's own mouse, in the true maze and in the one that it draws; and its stage in Explore mode.

use std::sync::Arc;

use crate::judge::mms::{MouseAction, MouseRun};
use crate::maze::{Cell, HalfCellPoint, Maze};
use crate::mode::{Series, SharedMouseRun, UserMouse};
use crate::process::{StartError, lock};
use crate::scene::layer::{CellLabel, LatticeMark, Layer};
use crate::scene::{
    Caption, CellColours, Chart, Legend, Look, Mark, Palette, Pane, Stage, Tone, sentences,
};
use crate::translation::{count, number, tr};

/// The track goes back to the start, but by no more steps than this.
const MAX_TRACK_STEPS: usize = 2000;

pub(super) fn stage(mouse: &UserMouse, maze: &Arc<Maze>, look: Look) -> Stage {
    // The mouse's own log and commands name cells as mms does.
    let look = Look { from_bottom_left: true, ..look };
    let maze = mouse.maze(maze);
    let (palette, current) = (look.palette(), mouse.current().is_some());
    let pane = |title: &str, accent, is_drawing| {
        let notice = mouse.error.as_ref().map(error_sentence);
        let layer = MouseLayer { run: mouse.latest().cloned(), current, is_drawing, notice, look };
        Pane { stale: !current, ..Pane::new(title, accent, maze, layer) }
    };
    let mut lines = Vec::new();
    if let (Some(run), Some(field)) = (mouse.current(), mouse.distances.current()) {
        let run = lock(run);
        let distance =
            |step| field.distance(run.step(step).state.at.cell()).unwrap_or_default().to_f64();
        lines.push((palette.panes[0], Series::sample(run.last_step(), distance)));
    }
    let keys = vec![
        (palette.visited, tr("Entered")),
        (palette.frontier, tr("Track since the start")),
        (palette.wall, tr("Declared wall")),
        (palette.bad, tr("Crash or false wall")),
    ];
    let panes = vec![
        pane(tr("The true maze"), palette.panes[0], false),
        pane(&tr!("What {name} draws", name = mouse.name), palette.panes[2], true),
    ];
    let chart = Chart { title: tr("Its true distance to the goal"), lines };
    Stage::new(panes, Legend { keys, ..Legend::default() }, chart, look)
}

fn error_sentence(error: &StartError) -> String {
    match error {
        StartError::CannotStart(name, cause) => tr!("Cannot start {name}: {cause}.", name, cause),
        StartError::DoesNotCompile(name, _) => tr!("{name} does not compile.", name),
        StartError::Cancelled => tr("Cancelled.").to_owned(),
    }
}

struct MouseLayer {
    run: Option<SharedMouseRun>,
    current: bool,
    /// Whether this is the pane of what the mouse draws.
    is_drawing: bool,
    notice: Option<String>,
    look: Look,
}

fn track(run: &MouseRun, step: usize) -> Vec<HalfCellPoint> {
    let (start, mut points) = (run.step(0).state.at, Vec::new());
    for earlier in (0..=step.min(run.last_step())).rev().take(MAX_TRACK_STEPS) {
        let at = run.step(earlier).state.at;
        if points.last() != Some(&at) {
            points.push(at);
        }
        if at == start {
            break;
        }
    }
    points
}

impl Layer for MouseLayer {
    fn shows_start_and_goals(&self, _: usize) -> bool {
        !self.is_drawing
    }

    fn fades_walls(&self) -> bool {
        self.is_drawing
    }

    fn colour(&self, colours: &mut CellColours, step: usize) {
        let Some(run) = self.run.as_deref().map(lock) else { return };
        if self.is_drawing {
            colours.tint(|index| run.drawing.colour(index, step).map(Palette::mms_colour));
        } else {
            colours.tint_where(self.look.palette().visited, |index| run.was_entered(index, step));
        }
    }

    fn label(&self, maze: &Maze, cell: Cell, step: usize) -> CellLabel {
        let Some(run) = self.run.as_ref().filter(|_| self.is_drawing) else {
            return CellLabel::default();
        };
        let mut rows = lock(run).drawing.text(maze.size().index(cell), step).into_iter();
        CellLabel { number: rows.next(), second_row: rows.next(), ..CellLabel::default() }
    }

    fn marks(&self, _: &Maze, step: usize) -> Vec<Mark> {
        if let Some(notice) = &self.notice {
            return if self.is_drawing { vec![Mark::Notice(notice.clone())] } else { Vec::new() };
        }
        let Some(run) = self.run.as_deref().map(lock) else { return Vec::new() };
        let (palette, state) = (self.look.palette(), run.step(step).state);
        let (false_walls, true_walls): (Vec<_>, Vec<_>) =
            run.drawing.walls(step).into_iter().partition(|&wall| run.maze.is_passable(wall));
        let mut marks = Vec::new();
        if self.is_drawing {
            marks.push((LatticeMark::Walls(true_walls), palette.wall));
            marks.push((LatticeMark::Walls(false_walls.clone()), palette.bad));
            marks.push((LatticeMark::Crosses(false_walls), palette.bad));
        } else {
            marks.push((LatticeMark::Track(track(&run, step)), palette.frontier));
        }
        marks.push((LatticeMark::Mouse(state.at, state.heading), palette.accent));
        if !self.is_drawing {
            let mut crashes: Vec<_> = run.crash_points(step).collect();
            crashes.sort_unstable();
            crashes.dedup();
            marks.push((LatticeMark::Crosses(crashes), palette.bad));
        }
        let alpha = if self.current { 255 } else { 110 };
        marks
            .into_iter()
            .map(|(mark, colour)| Mark::Lattice(mark, colour.with_alpha(alpha)))
            .collect()
    }

    fn caption(&self, _: &Maze, step: usize) -> Caption {
        let Some(run) = self.run.as_deref().filter(|_| self.current).map(lock) else {
            let verdict = if self.notice.is_none() { tr("Running…") } else { "" };
            return Caption::new("", verdict, Tone::Plain);
        };
        let state = run.step(step).state;
        if self.is_drawing {
            let walls = run.drawing.walls(step);
            let false_walls = walls.iter().filter(|&&wall| run.maze.is_passable(wall)).count();
            let verdict = match false_walls {
                0 => String::new(),
                _ => count(false_walls, "{n} false wall", "{n} false walls"),
            };
            return Caption::new(tr("Faint walls are not declared"), verdict, Tone::Bad);
        }
        let (verdict, tone) = match (run.step(step).action, state.moves_to_goal) {
            (Some(MouseAction::Crash { .. }), _) => (tr("Crashed").to_owned(), Tone::Bad),
            (_, Some(_)) => {
                let score = run.step(step.min(run.scored_step())).state.stats.score();
                (tr!("Reached the goal, score {score}", score = number(score)), Tone::Good)
            }
            _ if step >= run.last_step() && run.ending.is_some() => {
                (tr("Never reached the goal").to_owned(), Tone::Bad)
            }
            _ => (tr("Looking for the goal").to_owned(), Tone::Plain),
        };
        Caption::new(count(state.moves as usize, "{n} move", "{n} moves"), verdict, tone)
    }

    fn narration(&self, maze: &Maze, step: usize) -> String {
        let Some(run) = &self.run else { return String::new() };
        sentences::tell_mouse(lock(run).step(step), maze.size(), self.look)
    }

    fn describe(&self, maze: &Maze, cell: Cell, step: usize) -> Option<String> {
        let (run, index) = (lock(self.run.as_ref()?), maze.size().index(cell));
        if self.is_drawing {
            return Some(run.drawing.text(index, step).concat()).filter(|text| !text.is_empty());
        }
        Some(
            if run.was_entered(index, step) { tr("entered") } else { tr("not entered") }.to_owned(),
        )
    }
}
