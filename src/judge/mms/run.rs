//! A mouse's run, which grows as its lines arrive and can be read at any step.
//!
//! A step is a move, a turn or a reset, with all that the mouse draws and logs before the next one.

use std::sync::Arc;
use std::time::Duration;

use super::command::{InvalidCause, MmsCommand, MmsRequest};
use super::drawing::MouseDrawing;
use super::log::MouseLog;
use super::{MouseAction, MouseEnding, MouseState};
use crate::maze::{HalfCellPoint, Index, Maze, Size};
use crate::platform::Instant;
use crate::process::LineResponse;
use crate::translation::tr;

/// A mouse may turn this many times for each move that it may make.
const TURNS_PER_MOVE: usize = 10;
const MAX_CELLS: usize = 1024 * 1024;
/// About 250 MB.
const MAX_STEPS: usize = 2_000_000;
/// Later invalid commands are only counted.
const MAX_INVALID_COMMANDS: usize = 1000;
const MAX_INVALID_COMMAND_CHARS: usize = 100;
/// A mouse that has made no step for this long has finished, though its program still runs.
const IDLE_TIME: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mistake {
    Crash,
    /// A wall that was declared but is not there.
    FalseWall,
    InvalidCommand,
}

#[derive(Clone, Copy)]
pub(crate) struct MouseStep {
    /// `None` at step 0.
    pub action: Option<MouseAction>,
    pub state: MouseState,
}

/// It prints as the line, in quotes, and its cause.
pub(crate) struct InvalidCommand {
    pub step: usize,
    pub line: String,
    pub cause: InvalidCause,
}

impl std::fmt::Display for InvalidCommand {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let line = format!("{:?}", self.line);
        f.write_str(&tr!("{line}: {cause}", line, cause = self.cause))
    }
}

pub(crate) struct MouseRun {
    pub maze: Arc<Maze>,
    steps: Vec<MouseStep>,
    /// For each cell, the step that first entered it.
    first_entries: Vec<u32>,
    pub drawing: MouseDrawing,
    pub log: MouseLog,
    /// Each with its step. A crash is at its obstacle.
    crashes: Vec<(usize, HalfCellPoint)>,
    pub invalid_commands: Vec<InvalidCommand>,
    invalid_count: usize,
    /// The steps that declared a false wall.
    false_wall_steps: Vec<usize>,
    false_wall_count: usize,
    /// `None` while the mouse runs.
    pub ending: Option<MouseEnding>,
    /// Whether a limit or the user ended it while it was still making steps.
    was_cut_off: bool,
    /// The step that finished its best run.
    best_run_step: Option<usize>,
    last_step_time: Instant,
    has_written: bool,
    moves_left: usize,
    turns_left: usize,
    /// The steps after which Reset is pressed.
    reset_steps: Vec<usize>,
}

impl MouseRun {
    pub(crate) fn new(maze: Arc<Maze>, move_limit: usize, reset_steps: Vec<usize>) -> Self {
        let mut run = Self {
            steps: Vec::new(),
            first_entries: vec![u32::MAX; maze.size().cell_count()],
            drawing: MouseDrawing::new(maze.size()),
            log: MouseLog::default(),
            crashes: Vec::new(),
            invalid_commands: Vec::new(),
            invalid_count: 0,
            false_wall_steps: Vec::new(),
            false_wall_count: 0,
            ending: None,
            was_cut_off: false,
            best_run_step: None,
            last_step_time: Instant::now(),
            has_written: false,
            moves_left: move_limit,
            turns_left: move_limit.saturating_mul(TURNS_PER_MOVE),
            reset_steps,
            maze,
        };
        run.first_entries[run.maze.start_index() as usize] = 0;
        run.push_step(None, MouseState::new(&run.maze));
        run
    }

    /// Why no mouse can run in a maze of that size.
    pub(crate) fn why_unfit(size: Size) -> Option<&'static str> {
        let too_large = tr("a mouse runs in mazes of up to 1024 × 1024 cells");
        size.why_no_mouse().or((size.cell_count() > MAX_CELLS).then_some(too_large))
    }

    /// Acts on one line of the mouse's. `new_log` gives what it has logged since that was last called.
    pub(super) fn respond(
        &mut self,
        line: &str,
        new_log: impl FnOnce() -> Vec<u8>,
    ) -> LineResponse {
        if self.ending.is_some() {
            return LineResponse::Stop;
        }
        self.has_written = true;
        let (line, step) = (line.replace('\r', ""), self.last_step());
        match MmsCommand::parse(&line) {
            Ok(MmsCommand::Request(request)) => return self.answer(request, new_log),
            Ok(MmsCommand::Draw(command)) => {
                if let Some(wall) = self.drawing.apply(command, step as u32)
                    && self.maze.is_passable(wall)
                {
                    self.false_wall_count += 1;
                    if self.false_wall_steps.last() != Some(&step) {
                        self.false_wall_steps.push(step);
                    }
                }
            }
            Err(cause) => {
                self.invalid_count += 1;
                if self.invalid_count <= MAX_INVALID_COMMANDS {
                    let line = line.chars().take(MAX_INVALID_COMMAND_CHARS).collect();
                    self.invalid_commands.push(InvalidCommand { step, line, cause });
                }
            }
        }
        LineResponse::NoReply
    }

    fn answer(&mut self, request: MmsRequest, new_log: impl FnOnce() -> Vec<u8>) -> LineResponse {
        let mut state = self.last_state();
        let (reply, action) = state.answer(&self.maze, request);
        if let Some(action) = action {
            let is_move = matches!(request, MmsRequest::Move { .. });
            let left = if is_move { &mut self.moves_left } else { &mut self.turns_left };
            if *left == 0 || self.steps.len() > MAX_STEPS {
                return LineResponse::Stop;
            }
            *left -= 1;
            self.push_log(&new_log());
            self.note_track(action);
            self.push_step(Some(action), state);
        }
        LineResponse::Reply(reply)
    }

    /// Notes the cells that the next step enters, and its crash.
    fn note_track(&mut self, action: MouseAction) {
        let (MouseState { mut at, heading, .. }, step) = (self.last_state(), self.steps.len());
        if let MouseAction::Move { half_steps } | MouseAction::Crash { half_steps, .. } = action {
            for _ in 0..half_steps {
                let index = self.maze.size().index(at.cell_towards(at.next(heading))) as usize;
                self.first_entries[index] = self.first_entries[index].min(step as u32);
                at = at.next(heading);
            }
        }
        if let MouseAction::Crash { obstacle, .. } = action {
            self.crashes.push((step, obstacle.unwrap_or(at)));
        }
    }

    fn push_step(&mut self, action: Option<MouseAction>, mut state: MouseState) {
        state.was_reset |= self.reset_steps.contains(&self.steps.len());
        if self.steps.last().is_some_and(|last| last.state.stats.best != state.stats.best) {
            self.best_run_step = Some(self.steps.len());
        }
        self.steps.push(MouseStep { action, state });
        self.last_step_time = Instant::now();
    }

    /// Records how it ended, unless it has ended already.
    pub(crate) fn end(&mut self, ending: MouseEnding) {
        if self.ending.is_some() {
            return;
        }
        let idle = self.last_step_time.elapsed();
        self.was_cut_off = match ending {
            MouseEnding::Exited => false,
            MouseEnding::Failed(exit) => exit.is_limit(),
            MouseEnding::MoveLimit => true,
            MouseEnding::Timeout(limit) => idle < IDLE_TIME.min(limit / 2),
            MouseEnding::Stopped => idle < IDLE_TIME,
        };
        self.ending = Some(ending);
    }

    /// The step whose stats are the result: the last; or, if the mouse was cut off, the end of its best
    /// run. Every further move adds to the score, so the limit would otherwise set it.
    pub(crate) fn scored_step(&self) -> usize {
        match self.best_run_step {
            Some(step) if self.was_cut_off => step,
            _ => self.last_step(),
        }
    }

    pub(super) fn push_log(&mut self, bytes: &[u8]) {
        self.log.push(bytes, self.last_step() as u32);
    }

    pub(crate) fn last_step(&self) -> usize {
        self.steps.len() - 1
    }

    pub(crate) fn step(&self, step: usize) -> MouseStep {
        self.steps[step.min(self.last_step())]
    }

    pub(crate) fn last_state(&self) -> MouseState {
        self.step(self.last_step()).state
    }

    pub(crate) fn was_entered(&self, index: Index, step: usize) -> bool {
        self.first_entries[index as usize] as usize <= step.min(self.last_step())
    }

    /// Where it had crashed by `step`.
    pub(crate) fn crash_points(&self, step: usize) -> impl Iterator<Item = HalfCellPoint> {
        self.crashes.iter().take_while(move |crash| crash.0 <= step).map(|crash| crash.1)
    }

    pub(crate) fn count(&self, mistake: Mistake) -> usize {
        match mistake {
            Mistake::Crash => self.crashes.len(),
            Mistake::FalseWall => self.false_wall_count,
            Mistake::InvalidCommand => self.invalid_count,
        }
    }

    pub(crate) fn first_step_with(&self, mistake: Mistake) -> Option<usize> {
        Some(match mistake {
            Mistake::Crash => self.crashes.first()?.0,
            Mistake::FalseWall => *self.false_wall_steps.first()?,
            Mistake::InvalidCommand => self.invalid_commands.first()?.step,
        })
    }

    /// Whether a step crashes, declares a false wall, is a reset, or arrives at the start or a goal.
    pub(crate) fn is_notable(&self, step: usize) -> bool {
        let (now, before) = (self.step(step), self.step(step.saturating_sub(1)));
        let is_end =
            |at: HalfCellPoint| at.cell() == self.maze.start() || self.maze.is_goal(at.cell());
        matches!(now.action, Some(MouseAction::Crash { .. } | MouseAction::Reset))
            || self.false_wall_steps.binary_search(&step).is_ok()
            || (is_end(now.state.at) && !is_end(before.state.at))
    }

    /// The likely cause, if the mouse stood waiting until its time ran out.
    pub(crate) fn hint(&self) -> Option<&'static str> {
        if !matches!(self.ending, Some(MouseEnding::Timeout(_))) {
            None
        } else if self.invalid_commands.last().is_some_and(|last| last.step == self.last_step()) {
            Some(tr("It may be waiting for a reply to an invalid command, which gets none."))
        } else if !self.has_written {
            Some(tr("No command arrived. Does it flush its output after each line?"))
        } else {
            None
        }
    }
}
