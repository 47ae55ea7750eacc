//! A robot's run, in the true maze and in the one that it knows; and the stage of Explore mode.

use std::sync::Arc;

use super::field::first_downhill;
use crate::field::{PlannerKind, RobotAction, Trip};
use crate::maze::{Cell, Maze};
use crate::mode::{Explore, PlannerRecording, RobotRecording};
use crate::scene::layer::{CellLabel, Layer};
use crate::scene::scale::Scale;
use crate::scene::words;
use crate::scene::{Caption, CellColours, Chart, Legend, Look, Mark, Palette, Pane, Stage, Tone};
use crate::translation::{count, number, tr, tr_in};

/// The robot's plan is followed for this many cells.
const MAX_PLAN_CELLS: usize = 20_000;

pub(super) fn stage(explore: &Explore, maze: &Arc<Maze>, look: Look) -> Stage {
    let (palette, run, current) = (look.palette(), explore.latest(), explore.current().is_some());
    // For most of its run the robot knows few walls, so its distances are those of open ground.
    let open_distance = f64::from(maze.size().width() + maze.size().height());
    let scale =
        Arc::new(Scale::new(palette, open_distance, run.map_or(0.0, |run| run.farthest.to_f64())));
    let pane = |title: String, accent, planner| {
        let layer =
            RobotLayer { run: run.cloned(), current, planner, scale: Arc::clone(&scale), palette };
        Pane { stale: !current, ..Pane::new(title, accent, maze, layer) }
    };
    let planners = explore.options().planners(maze.size());
    let mut panes = vec![pane(tr("The true maze").to_owned(), palette.panes[0], None)];
    let mut lines = Vec::new();
    for (at, &kind) in planners.iter().enumerate() {
        let accent = palette.panes[2 + kind as usize];
        let title = match planners {
            [PlannerKind::Repair] => tr("What the robot knows").to_owned(),
            _ => tr!("What it knows, by {planner}", planner = kind.title()),
        };
        panes.push(pane(title, accent, Some(at)));
        lines.extend(run.map(|run| (accent, run.chart[at].clone())));
    }
    let keys = vec![
        (palette.visited, tr("Entered")),
        (palette.frontier, tr_in("legend", "Plan")),
        (palette.changed, tr("Changed (outlined)")),
    ];
    let title = if planners.len() > 1 {
        tr("The steps that each planner has taken")
    } else {
        tr("How far the robot thinks it has to go")
    };
    let legend = Legend { note: None, ramp: Some(scale.ramp(tr("Distance to its target"))), keys };
    Stage::new(panes, legend, Chart { title, lines }, look)
}

struct RobotLayer {
    run: Option<Arc<RobotRecording>>,
    current: bool,
    /// Whose distances the pane shows. `None` for the pane of the true maze.
    planner: Option<usize>,
    scale: Arc<Scale>,
    palette: &'static Palette,
}

impl RobotLayer {
    fn current(&self) -> Option<&RobotRecording> {
        if self.current { self.run.as_deref() } else { None }
    }

    /// The pane's planner in the current run.
    fn planner(&self) -> Option<&PlannerRecording> {
        Some(&self.current()?.planners[self.planner?])
    }
}

fn planner_caption(run: &RobotRecording, planner: &PlannerRecording, step: usize) -> Caption {
    let state = planner.state(step);
    let counts = match run.robot_state(step).action {
        Some(RobotAction::Replan) => {
            let [invalidated, filled] = [state.invalidated, state.filled].map(number);
            tr!("{invalidated} invalidated, {filled} filled", invalidated, filled)
        }
        Some(RobotAction::Turn) => tr("Planned from scratch").to_owned(),
        _ if !run.edit_log.edits_of(step).is_empty() => tr("Sensed something new").to_owned(),
        _ => tr("Dim: not entered").to_owned(),
    };
    let verdict = count(state.step_count, "{n} step so far", "{n} steps so far");
    Caption::new(counts, verdict, Tone::Plain)
}

impl Layer for RobotLayer {
    fn maze(&self, step: usize) -> Option<Arc<Maze>> {
        self.planner.and(self.run.as_ref()).map(|run| run.edit_log.at(step))
    }

    fn colour(&self, colours: &mut CellColours, step: usize) {
        let Some(run) = self.run.as_deref() else { return };
        let Some(planner) = self.planner.map(|at| &run.planners[at]) else {
            return colours.tint_where(self.palette.visited, |index| run.was_entered(index, step));
        };
        colours.tint(|index| Some(self.scale.colour(planner.distance(index, step)?.to_f32())));
        colours.blend(self.palette.floor, 130, |index| !run.was_entered(index, step));
        let robot_state = run.robot_state(step);
        if robot_state.action == Some(RobotAction::Replan) {
            let before = robot_state.first_step as usize - 1;
            colours.outline(self.palette.changed, |index| {
                planner.distance(index, step) != planner.distance(index, before)
            });
        }
    }

    fn label(&self, maze: &Maze, cell: Cell, step: usize) -> CellLabel {
        let Some(planner) = self.planner() else { return CellLabel::default() };
        let (index, distance) = (maze.size().index(cell), |index| planner.distance(index, step));
        let arrow = first_downhill(maze, index, distance).map(|next| maze.size().cell(next));
        CellLabel { number: distance(index).map(words::brief), arrow, ..CellLabel::default() }
    }

    fn marks(&self, maze: &Maze, step: usize) -> Vec<Mark> {
        let (palette, size) = (self.palette, maze.size());
        if !Explore::suits(size) {
            let most = number(Explore::MAX_CELLS);
            return vec![Mark::Notice(tr!(
                "The robot can be watched in mazes of up to {most} cells. The explore command has no such limit.",
                most
            ))];
        }
        let Some(run) = self.current() else { return Vec::new() };
        let (robot_state, mut marks) = (run.robot_state(step), Vec::new());
        if robot_state.trip == Trip::Final {
            marks.push(Mark::path(&run.proved, palette.path));
        } else if let Some(planner) = self.planner() {
            let next =
                |&index: &_| first_downhill(maze, index, |index| planner.distance(index, step));
            let plan = std::iter::successors(Some(robot_state.at), next).take(MAX_PLAN_CELLS);
            marks.push(Mark::path_through(maze, plan.collect(), palette.frontier));
        }
        if let Some(index) = self.planner().and_then(|planner| planner.state(step).cell) {
            marks.push(Mark::Ring(size.cell(index), palette.frontier));
        }
        marks.push(Mark::Walker(size.cell(robot_state.at)));
        marks
    }

    fn caption(&self, maze: &Maze, step: usize) -> Caption {
        let Some(run) = self.current() else {
            let verdict = if Explore::suits(maze.size()) {
                tr("Exploring…")
            } else {
                tr("Too large to watch")
            };
            return Caption::new("", verdict, Tone::Plain);
        };
        let robot_state = run.robot_state(step);
        if let Some(planner) = self.planner() {
            return planner_caption(run, planner, step);
        }
        let plain = |words: &str| (words.to_owned(), Tone::Plain);
        let (verdict, tone) = match (robot_state.trip, run.cost) {
            (Trip::First, _) if step < run.last_step() => plain(tr("First run")),
            (Trip::Home, _) if step < run.last_step() => plain(tr("Exploring on the way home")),
            (Trip::Again, _) if step < run.last_step() => plain(tr("Trying a shorter way")),
            (Trip::Final, _) if step < run.last_step() => plain(tr("Running the proved path")),
            _ if !run.whole => (tr("The recording ends here").to_owned(), Tone::Warning),
            (_, Some(cost)) => {
                (tr!("{length}, proved shortest", length = words::length(maze, cost)), Tone::Good)
            }
            (_, None) => (tr("No path: the robot has stopped").to_owned(), Tone::Bad),
        };
        let moves = count(robot_state.moves as usize, "{n} move", "{n} moves");
        let seen = count(robot_state.cells_seen as usize, "{n} cell seen", "{n} cells seen");
        Caption::new(moves, verdict, tone).with_count(&seen)
    }

    fn narration(&self, _: &Maze, step: usize) -> String {
        let Some(run) = self.current() else { return String::new() };
        let sentence = match run.robot_state(step).action {
            None => tr("The robot assumes that there are no walls where it has not looked."),
            Some(RobotAction::Replan) => tr("It brings its distances up to date."),
            Some(RobotAction::Turn) => tr("It has arrived, and plans the way back from scratch."),
            Some(RobotAction::Move) if run.edit_log.edits_of(step).is_empty() => {
                tr("It moves one cell downhill.")
            }
            Some(RobotAction::Move) => tr("It moves one cell downhill, and senses something new."),
        };
        sentence.to_owned()
    }

    fn describe(&self, maze: &Maze, cell: Cell, step: usize) -> Option<String> {
        let (run, index) = (self.current()?, maze.size().index(cell));
        let entered = if run.was_entered(index, step) { tr("entered") } else { tr("not entered") };
        Some(format!("{} · {entered}", words::distance(self.planner()?.distance(index, step))))
    }
}
