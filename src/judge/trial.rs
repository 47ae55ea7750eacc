//! One run on one maze, and the verdict on it.

use std::borrow::Cow;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::answer::{Answer, Claim};
use super::graph::{Graph, SearchFrom};
use super::order::ExpansionOrder;
use super::steps::{self, StepRules};
use super::watched::{Stream, Trace, Trust, WatchedSteps};
use super::{Assignment, Cause, Convention, Doubt, Fault, Position, answer};
use crate::judge::printed::{CellOrder, Pair, PrintedRun, PrintedStep, exit_message};
use crate::maze::{Cost, Maze};
use crate::process::{Exit, ProgramResult};

#[derive(Clone)]
pub(crate) struct Trial {
    /// The maze as the run knew it.
    pub maze: Maze,
    pub printed: PrintedRun,
    /// It is empty until the program's habits have been learnt.
    pub answer: Answer,
    /// The program's input and output. A saved run has none.
    pub transcript: Option<Transcript>,
    /// What a watched copy of the program logged.
    pub trace: Arc<Trace>,
    /// Set if the steps in `printed` were worked out from that. They then have the row first, from 0.
    pub watched: Option<WatchedSteps>,
    /// What the right program printed, if there is one and it came to a proper end.
    pub right_output: Option<String>,
}

/// The text that a program was given, and the result of running it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Transcript {
    pub input: String,
    pub finished: ProgramResult,
}

/// The rules that an algorithm's runs must follow.
#[derive(Clone)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent rules")]
pub(super) struct RunRules {
    pub assignment: Assignment,
    /// One of these must hold throughout a run. With none, only the answer is judged.
    pub orders: Vec<ExpansionOrder>,
    pub is_shortest: bool,
    pub counts_moves: bool,
    /// Whether to judge where it stops, and its answer.
    pub judges_ending: bool,
    /// Whether taking a cell again and again is a fault. A search that backtracks may do so.
    pub limits_repeats: bool,
}

impl Trial {
    pub(super) fn of_saved_run(maze: Maze, printed: PrintedRun) -> Self {
        let (answer, trace) = Default::default();
        Self { maze, printed, answer, transcript: None, trace, watched: None, right_output: None }
    }

    /// The transcript's standard error must no longer hold the trace.
    pub(super) fn of_program(maze: Maze, transcript: Transcript, trace: Trace) -> Self {
        let ProgramResult { exit, stdout, stderr, .. } = &transcript.finished;
        // A program that did not exit by itself may have been in the middle of a line.
        let whole_lines = stdout.rfind('\n').map_or("", |end| &stdout[..end]);
        let mut printed =
            PrintedRun::of_output(if matches!(exit, Exit::Code(_)) { stdout } else { whole_lines });
        if matches!(exit, Exit::Code(code) if *code != 0) {
            printed.lines.extend(exit_message(stderr).map(str::to_owned));
        }
        Self {
            transcript: Some(transcript),
            trace: trace.into(),
            ..Self::of_saved_run(maze, printed)
        }
    }

    pub(super) fn prints_steps(&self) -> bool {
        self.watched.is_none() && !self.printed.steps.is_empty()
    }

    /// Takes its steps from a stream of its trace or, with none, drops those that it took from there.
    pub(super) fn watch(&mut self, stream: Option<&Stream>, trust: Trust) {
        if self.watched.take().is_some() {
            self.printed.steps.clear();
        }
        if let Some(stream) = stream {
            let (cells, watched) = stream.steps((&self.maze, &self.trace), trust);
            let step = |Position { x, y }| PrintedStep { cell: [y, x], distance: None };
            (self.printed.steps, self.watched) =
                (cells.into_iter().map(step).collect(), Some(watched));
        }
    }

    /// `convention` as it holds for its steps.
    pub(super) fn step_convention(&self, convention: Convention) -> Convention {
        match self.watched {
            Some(_) => Convention { cell_order: CellOrder::RowFirst, base: 0, ..convention },
            None => convention,
        }
    }

    /// The length of a shortest path, or whatever other number is the right answer.
    pub(super) fn right_number(&self, rules: &RunRules) -> Option<Cost> {
        match rules.assignment {
            Assignment::Path => self.graph(rules).least_cost(SearchFrom::Start),
            other => other.right_number(&self.maze),
        }
    }

    pub(crate) fn finished(&self) -> Option<&ProgramResult> {
        Some(&self.transcript.as_ref()?.finished)
    }

    /// Whether the program ended itself, with no sign of a crash.
    pub(super) fn has_exited_by_choice(&self) -> bool {
        let Some(ProgramResult { exit, stderr, .. }) = self.finished() else { return true };
        match exit {
            Exit::Code(0) => true,
            // `return -1` gives 255 on Unix.
            Exit::Code(1 | -1 | 255) => stderr.trim().is_empty() || exit_message(stderr).is_some(),
            _ => false,
        }
    }

    /// `Crash` or `Runaway`, if the program did not come to a proper end.
    pub(crate) fn process_fault(&self) -> Option<Cause> {
        match self.finished()?.exit {
            Exit::Code(0) => None,
            // As `grep` and our own `solve` do, a program may exit with an error when it finds nothing.
            _ if self.has_exited_by_choice() && self.answer.claim == Claim::NoPath => None,
            exit if exit.is_limit() => Some(Cause::Runaway(exit)),
            exit => Some(Cause::Crash(exit)),
        }
    }

    /// Why its answer cannot be judged, if that is so.
    pub(super) fn doubt(&self, rules: &RunRules) -> Option<Doubt> {
        let has_path = || self.right_number(rules).is_some();
        if rules.assignment == Assignment::SameOutput {
            None
        } else if rules.assignment.is_a_count() {
            let is_unread = matches!(self.answer.claim, Claim::Nothing | Claim::Unreadable);
            (is_unread && has_path()).then_some(Doubt::Unreadable)
        } else if self.answer.claim == Claim::Unreadable && has_path() {
            Some(Doubt::Unreadable)
        } else if let Some(number) = self.answer.placeholder(&self.maze)
            && !has_path()
        {
            Some(Doubt::NumberForNoPath(number))
        } else {
            None
        }
    }

    pub(super) fn ran_away(&self) -> bool {
        self.finished().is_some_and(|finished| finished.exit.is_limit())
    }

    pub(super) fn ran_out_of_time(&self) -> bool {
        self.finished().is_some_and(|finished| matches!(finished.exit, Exit::TimeLimit(_)))
    }

    pub(super) fn output(&self) -> &str {
        self.finished().map_or("", |finished| &finished.stdout)
    }

    /// The position of each step.
    pub(super) fn positions(
        &self,
        convention: Convention,
    ) -> impl DoubleEndedIterator<Item = Position> {
        let convention = self.step_convention(convention);
        self.printed.steps.iter().map(move |step| convention.position(step.cell))
    }

    /// How often it printed each cell.
    pub(super) fn visit_counts(&self) -> FxHashMap<Pair, usize> {
        let mut counts = FxHashMap::default();
        for step in &self.printed.steps {
            *counts.entry(step.cell).or_default() += 1;
        }
        counts
    }

    /// How many cells it took more often than a right search can.
    pub(super) fn cells_taken_too_often(&self) -> usize {
        let limit = steps::max_visits(&self.maze).into();
        self.visit_counts().into_values().filter(|&count| count > limit).count()
    }

    pub(super) fn graph(&self, rules: &RunRules) -> Graph<'_> {
        Graph::new(Cow::Borrowed(&self.maze), rules.counts_moves)
    }

    pub(super) fn fault(&self, rules: &RunRules, convention: Convention) -> Option<Fault> {
        self.fault_on(&self.graph(rules), rules, convention)
    }

    /// The first fault: in its steps, then in how it ended, then in its answer.
    pub(super) fn fault_on(
        &self,
        graph: &Graph,
        rules: &RunRules,
        convention: Convention,
    ) -> Option<Fault> {
        let last_fault = self.fault_in_ending(graph, rules, convention).map(Fault::from);
        let is_proof = self.watched.as_ref().is_none_or(|watched| watched.trust == Trust::Proof);
        if last_fault.is_none() && !is_proof {
            return None;
        }
        self.fault_in_steps(graph, rules, convention).or(last_fault)
    }

    pub(super) fn fault_in_steps(
        &self,
        graph: &Graph,
        rules: &RunRules,
        convention: Convention,
    ) -> Option<Fault> {
        let RunRules { mut is_shortest, judges_ending, limits_repeats, .. } = *rules;
        let must_finish = judges_ending && self.process_fault().is_none() && !self.trace.is_cut;
        let mut orders = &rules.orders[..];
        if self.watched.as_ref().is_some_and(|watched| watched.trust == Trust::Unordered) {
            (orders, is_shortest) = (&[ExpansionOrder::Any][..orders.len().min(1)], false);
        }
        let convention = self.step_convention(convention);
        let judge_steps = |&order| {
            let rules = StepRules { order, convention, is_shortest, must_finish, limits_repeats };
            steps::judge(graph, rules, &self.printed)
        };
        // The order that it kept to for longest is the one that it meant.
        let faults: Vec<Fault> = orders.iter().map(judge_steps).collect::<Option<_>>()?;
        faults.into_iter().max_by_key(|fault| fault.step)
    }

    /// A fault in how it ended, or in its answer.
    pub(super) fn fault_in_ending(
        &self,
        graph: &Graph,
        rules: &RunRules,
        convention: Convention,
    ) -> Option<Cause> {
        match rules.assignment {
            Assignment::SameOutput if self.right_output.is_none() => None,
            Assignment::SameOutput if self.has_exited_by_choice() => {
                difference(self.output(), self.right_output.as_deref()?)
            }
            _ if let Some(cause) = self.process_fault() => Some(cause),
            _ if !rules.judges_ending => None,
            Assignment::Path => {
                answer::judge(graph, convention, &self.answer, rules.is_shortest).err()
            }
            other => other.judge(&self.maze, &self.answer, convention).err(),
        }
    }

    /// Whether it came to a proper end with an answer that was read, and is right.
    pub(super) fn has_right_answer(&self, rules: &RunRules, convention: Convention) -> bool {
        let is_answered = match rules.assignment {
            Assignment::SameOutput => self.right_output.is_some(),
            _ => self.answer.claim == Claim::Path || self.right_number(rules).is_none(),
        };
        is_answered && self.fault_in_ending(&self.graph(rules), rules, convention).is_none()
    }
}

/// Spaces, blank lines and lines that print a step do not count.
fn difference(printed: &str, right: &str) -> Option<Cause> {
    let lines = |text: &str| -> Vec<String> {
        let lines = text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
        lines.filter(|line| !line.is_empty() && !line.starts_with("@ ")).collect()
    };
    let (printed, right) = (lines(printed), lines(right));
    if printed.join(" ") == right.join(" ") {
        return None;
    }
    let at = printed.iter().zip(&right).take_while(|(own, right)| own == right).count();
    let line = |lines: &[String]| lines.get(at).cloned().unwrap_or_default();
    Some(Cause::Differs { printed: line(&printed), right: line(&right) })
}
