//! A robot's run, in the true maze and in the one that it knows; and the stage of Explore mode.

use std::sync::Arc;

use super::field::first_downhill;
use crate::field::{RobotAction, Trip};
use crate::maze::{Cell, Maze, Route};
use crate::mode::{Explore, RobotRecording};
use crate::scene::canvas::CellColours;
use crate::scene::layer::{CellLabel, Layer};
use crate::scene::scale::Scale;
use crate::scene::words::{self, count, number};
use crate::scene::{Caption, Chart, Colour, Legend, Look, Mark, Palette, Pane, Stage, Tone};

/// The robot's plan is followed for this many cells.
const LONGEST_PLAN: usize = 20_000;

pub(in crate::scene) fn stage(explore: &Explore, maze: &Arc<Maze>, look: Look) -> Stage {
    let (palette, run, current) = (look.palette(), explore.latest(), explore.current().is_some());
    // A hopeful robot's distances are those of open ground, and most of its run is hopeful.
    let hopeful = f64::from(maze.size().width() + maze.size().height());
    let scale =
        Arc::new(Scale::new(palette, hopeful, run.map_or(0.0, |run| run.farthest.to_f64())));
    let pane = |title, accent, knowing| {
        let layer =
            RobotLayer { run: run.cloned(), current, knowing, scale: Arc::clone(&scale), palette };
        Pane { stale: !current, ..Pane::new(title, accent, maze, layer) }
    };
    let keys = vec![
        (palette.visited, "Entered"),
        (palette.frontier, "Plan"),
        (Colour::WHITE, "Repaired (outlined)"),
    ];
    let lines = Vec::from_iter(run.map(|run| (palette.panes[2], run.distance_by_step.clone())));
    Stage {
        panes: vec![
            pane("The true maze", palette.panes[0], false),
            pane("What the robot knows", palette.panes[2], true),
        ],
        legend: Legend { ramp: Some(scale.ramp("Distance to its target")), keys },
        chart: Chart { title: "How far the robot thinks it has to go", lines, bends: false },
        look,
    }
}

struct RobotLayer {
    run: Option<Arc<RobotRecording>>,
    current: bool,
    /// Whether this is the pane of what the robot knows.
    knowing: bool,
    scale: Arc<Scale>,
    palette: &'static Palette,
}

impl RobotLayer {
    fn current(&self) -> Option<&RobotRecording> {
        if self.current { self.run.as_deref() } else { None }
    }

    /// The current run, if this is the pane of what the robot knows.
    fn knowledge(&self) -> Option<&RobotRecording> {
        if self.knowing { self.current() } else { None }
    }
}

impl Layer for RobotLayer {
    fn maze(&self, step: usize) -> Option<Arc<Maze>> {
        if self.knowing { Some(self.run.as_ref()?.edit_log.at(step)) } else { None }
    }

    fn colour(&self, colours: &mut CellColours, step: usize) {
        let Some(run) = self.run.as_deref() else { return };
        if !self.knowing {
            return colours.tint_where(self.palette.visited, |index| run.was_entered(index, step));
        }
        colours.tint(|index| Some(self.scale.colour(run.distance(index, step)?.to_f32())));
        colours.blend(self.palette.floor, 130, |index| !run.was_entered(index, step));
        if matches!(run.robot_state(step).action, Some(RobotAction::Repair(_))) {
            colours.outline(Colour::WHITE, |index| {
                run.distance(index, step) != run.distance(index, step - 1)
            });
        }
    }

    fn label(&self, maze: &Maze, cell: Cell, step: usize) -> CellLabel {
        let Some(run) = self.knowledge() else { return CellLabel::default() };
        let (index, distance) = (maze.size().index(cell), |index| run.distance(index, step));
        let arrow = first_downhill(maze, index, distance).map(|next| maze.size().cell(next));
        CellLabel { number: distance(index).map(words::brief), arrow, ..CellLabel::default() }
    }

    fn marks(&self, maze: &Maze, step: usize) -> Vec<Mark> {
        let (palette, size) = (self.palette, maze.size());
        if !Explore::suits(size) {
            let most = number(Explore::MOST_CELLS);
            return vec![Mark::Notice(format!(
                "The robot can be watched in mazes of up to {most} cells. The explore command has no such limit."
            ))];
        }
        let Some(run) = self.current() else { return Vec::new() };
        let (robot_state, mut marks) = (run.robot_state(step), Vec::new());
        if robot_state.trip == Trip::Final {
            marks.push(Mark::path(&run.proved, palette.path));
        } else if self.knowing {
            let next = |&index: &_| first_downhill(maze, index, |index| run.distance(index, step));
            let plan = std::iter::successors(Some(robot_state.at), next).take(LONGEST_PLAN);
            let plan = Arc::new(Route::unthinned(size, plan.collect()));
            marks.push(Mark::path(&plan, palette.frontier));
        }
        marks.push(Mark::Walker(size.cell(robot_state.at), palette.accent));
        marks
    }

    fn caption(&self, maze: &Maze, step: usize) -> Caption {
        let Some(run) = self.current() else {
            let verdict =
                if Explore::suits(maze.size()) { "Exploring…" } else { "Too large to watch" };
            return Caption { verdict: verdict.to_owned(), ..Caption::default() };
        };
        let robot_state = run.robot_state(step);
        if self.knowing {
            let counts = match robot_state.action {
                Some(RobotAction::Repair(repair)) => format!(
                    "Repair: {} invalidated, {} filled",
                    count(repair.dried(), "cell"),
                    number(repair.filled())
                ),
                Some(RobotAction::Turn) => "Flooded afresh, towards the other end".to_owned(),
                _ if !run.edit_log.edits_of(step).is_empty() => "Sensed something new".to_owned(),
                _ => "Dim cells have not been entered".to_owned(),
            };
            return Caption { counts, ..Caption::default() };
        }
        let plain = |words: &str| (words.to_owned(), Tone::Plain);
        let (verdict, tone) = match (robot_state.trip, run.cost) {
            (Trip::First, _) if step < run.last_step() => plain("First run"),
            (Trip::Home, _) if step < run.last_step() => plain("Exploring on the way home"),
            (Trip::Again, _) if step < run.last_step() => plain("Trying a shorter way"),
            (Trip::Final, _) if step < run.last_step() => plain("Running the proved path"),
            _ if !run.whole => ("The recording ends here".to_owned(), Tone::Warning),
            (_, Some(cost)) => {
                (format!("{}, proved shortest", words::length(maze, cost)), Tone::Good)
            }
            (_, None) => ("No path: the robot has stopped".to_owned(), Tone::Bad),
        };
        let moves = count(robot_state.moves as usize, "move");
        let seen = count(robot_state.cells_seen as usize, "cell");
        Caption { counts: format!("{moves} · {seen} seen"), verdict, tone }
    }

    fn describe(&self, maze: &Maze, cell: Cell, step: usize) -> Option<String> {
        let (run, index) = (self.knowledge()?, maze.size().index(cell));
        let entered = if run.was_entered(index, step) { "entered" } else { "not entered" };
        Some(format!("{} · {entered}", words::distance(run.distance(index, step))))
    }
}
