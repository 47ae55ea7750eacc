//! One run on one maze, and the verdict on it.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::graph::Graph;
use super::order::ExpansionOrder;
use super::steps::{self, StepRules};
use super::{Cause, Convention, Fault, Overrides, answer};
use crate::format::{Pair, PrintedRun};
use crate::maze::{Maze, Moves};
use crate::process::{Exit, ProgramResult};

pub(crate) struct Trial {
    /// The maze as the run knew it.
    pub maze: Maze,
    pub printed: PrintedRun,
    /// A saved run has none.
    pub transcript: Option<Transcript>,
}

/// The text that a program was given, and what came of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Transcript {
    pub input: String,
    pub finished: ProgramResult,
}

/// What an algorithm's runs are held to.
#[derive(Clone)]
pub(super) struct RunRules {
    /// One of these must hold throughout a run. With none, only the answer is judged.
    pub orders: Vec<ExpansionOrder>,
    pub is_shortest: bool,
    pub counts_moves: bool,
    /// Whether to judge where it stops, and its answer.
    pub judges_ending: bool,
}

impl Trial {
    pub(crate) fn finished(&self) -> Option<&ProgramResult> {
        Some(&self.transcript.as_ref()?.finished)
    }

    /// `Crash` or `Runaway`, if the program did not come to a proper end.
    pub(super) fn process_fault(&self) -> Option<Cause> {
        let finished = self.finished()?;
        match finished.exit {
            Exit::Code(0) => None,
            // As `grep` and our own `solve` do, a program may exit with 1 when it finds nothing.
            Exit::Code(1) if self.printed.answer.says_no_path && finished.stderr.is_empty() => None,
            exit if exit.is_limit() => Some(Cause::Runaway(exit)),
            exit => Some(Cause::Crash(exit)),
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

    /// How often it printed each cell.
    pub(super) fn visit_counts(&self) -> FxHashMap<Pair, usize> {
        let mut counts = FxHashMap::default();
        for step in &self.printed.steps {
            *counts.entry(step.cell).or_default() += 1;
        }
        counts
    }

    /// How many cells it took more often than once from each neighbour, and once more.
    pub(super) fn cells_taken_too_often(&self) -> usize {
        let most = if self.maze.rules().moves() == Moves::Eight { 9 } else { 5 };
        self.visit_counts().into_values().filter(|&count| count > most).count()
    }

    pub(super) fn graph(&self, standard: &RunRules) -> Graph<'_> {
        Graph::new(Cow::Borrowed(&self.maze), standard.counts_moves)
    }

    pub(super) fn fault(&self, standard: &RunRules, convention: Convention) -> Option<Fault> {
        self.fault_on(&self.graph(standard), standard, convention)
    }

    /// The first fault: in its steps, then in how it ended, then in its answer.
    pub(super) fn fault_on(
        &self,
        graph: &Graph,
        standard: &RunRules,
        convention: Convention,
    ) -> Option<Fault> {
        let (steps, process_fault) = (convention.steps(&self.printed), self.process_fault());
        let RunRules { is_shortest, judges_ending, .. } = *standard;
        let must_finish = judges_ending && process_fault.is_none();
        let faults: Option<Vec<Fault>> = standard
            .orders
            .iter()
            .map(|&order| {
                steps::judge(
                    graph,
                    StepRules { order, from: convention.from, is_shortest, must_finish },
                    &steps,
                )
            })
            .collect();
        // The order that it kept to for longest is the one that it meant.
        if let Some(fault) =
            faults.and_then(|faults| faults.into_iter().max_by_key(|fault| fault.step))
        {
            return Some(fault);
        }
        if !must_finish {
            return process_fault.map(Fault::from);
        }
        answer::judge(graph, convention, &self.printed.answer, is_shortest).err().map(Fault::from)
    }
}

/// The first convention under which every trial is right or, failing that, the one that fits best.
pub(super) fn infer_convention(
    trials: &[&Trial],
    standard: &RunRules,
    overrides: Overrides,
) -> Convention {
    let graphs: Vec<Graph> = trials.iter().map(|trial| trial.graph(standard)).collect();
    let candidates = Convention::candidates(trials, overrides);
    let (mut best, mut best_score) = (candidates[0], (0, 0, 0));
    for candidate in candidates {
        let (mut beginnings, mut right_runs, mut right_steps) = (0, 0, 0);
        for (trial, graph) in trials.iter().zip(&graphs) {
            let fault = trial.fault_on(graph, standard, candidate);
            beginnings += candidate.fit_of_beginning(&trial.printed, &trial.maze);
            right_runs += usize::from(fault.is_none());
            right_steps +=
                fault.and_then(|fault| fault.step).unwrap_or(trial.printed.steps.len() + 1);
        }
        if right_runs == trials.len() {
            return candidate;
        }
        if (beginnings, right_runs, right_steps) > best_score {
            (best, best_score) = (candidate, (beginnings, right_runs, right_steps));
        }
    }
    best
}
