//! Names the bug behind a failure.
//!
//! One small maze fits several explanations. So many runs are judged again under each suspicion,
//! and a bug is named only if it explains them all and no other does.

use std::collections::BTreeSet;

use super::order::ExpansionOrder;
use super::suspicion::SuspectedBug;
use super::trial::RunRules;
use super::{Cause, CheckSetup, Convention, Fault, Trial};
use crate::format::{PrintedAnswer, PrintedPath, PrintedRun, PrintedStep};

/// With fewer runs than this, a hint needs [`FEWEST_CELLS`] distinct cells in their steps.
const FEWEST_RUNS: usize = 10;
const FEWEST_CELLS: usize = 20;
/// Runs on larger mazes take too long to judge under every suspicion.
const MOST_CELLS: usize = 1 << 16;

pub(super) const IGNORES_INPUT: &str =
    "It prints the same for every maze, so it may not be reading the one that it is given.";
const NO_VISITED_SET: &str =
    "It takes the same cells again and again. It has no visited set, or does not check it.";
const VISITS_AS_PATH: &str = "Its path is the order in which it visited the cells. Keep each cell's parent, and follow those back from the goal.";

/// The runs, and their faults under the convention that was worked out.
struct Evidence<'a> {
    trials: Vec<&'a Trial>,
    faults: Vec<Option<Fault>>,
    standard: RunRules,
    convention: Convention,
    conventions: Vec<Convention>,
}

pub(super) fn find(
    trials: &[&Trial],
    setup: &CheckSetup,
    convention: Convention,
) -> Option<String> {
    // The suspected graphs have one goal and no thin walls.
    let is_usable = |trial: &&Trial| {
        trial.maze.size().cell_count() <= MOST_CELLS
            && trial.maze.goals().len() == 1
            && !trial.maze.has_thin_walls()
    };
    let trials: Vec<&Trial> = trials.iter().copied().filter(is_usable).collect();
    let standard = setup.standard();
    let cells: usize = trials.iter().map(|trial| trial.visit_counts().len()).sum();
    let judges_steps = cells > 0 && !standard.orders.is_empty();
    if trials.len() < FEWEST_RUNS && (!judges_steps || cells < FEWEST_CELLS) {
        return None;
    }
    let conventions = Convention::candidates(&trials, setup.overrides);
    let faults = trials.iter().map(|trial| trial.fault(&standard, convention)).collect();
    let suspicions = SuspectedBug::all(setup.expected, trials[0].maze.rules(), judges_steps);
    let evidence = Evidence { trials, faults, standard, convention, conventions };
    let mut sentences = BTreeSet::new();
    for suspicion in suspicions {
        if evidence.shows_mark_of(suspicion) {
            if evidence.is_explained_by(suspicion) {
                sentences.insert(suspicion.sentence());
            }
        } else if evidence.is_too_little_to_rule_out(suspicion) {
            return None;
        }
    }
    if evidence.lacks_visited_set() {
        sentences.insert(NO_VISITED_SET.to_owned());
    }
    // In one run, a path that is broken for another reason may happen to be the order of visits.
    if evidence.trials.len() >= FEWEST_RUNS && evidence.gives_visits_as_path() {
        sentences.insert(VISITS_AS_PATH.to_owned());
    }
    if sentences.len() == 1 { sentences.pop_first() } else { None }
}

impl Evidence<'_> {
    fn failures(&self) -> impl Iterator<Item = (&Trial, &Cause)> {
        let pairs = self.trials.iter().zip(&self.faults);
        pairs.filter_map(|(trial, fault)| Some((*trial, &fault.as_ref()?.cause)))
    }

    /// Whether every run is right under `suspicion`.
    fn is_explained_by(&self, suspicion: SuspectedBug) -> bool {
        let standard = suspicion.standard(&self.standard);
        let graphs: Vec<_> =
            self.trials.iter().map(|trial| suspicion.graph(&trial.maze, &standard)).collect();
        let explains_all = |&convention: &Convention| {
            self.trials.iter().zip(&graphs).all(|(trial, graph)| {
                let last_step =
                    trial.printed.steps.last().map(|step| convention.position(step.cell));
                match graph.as_ref().and_then(|graph| trial.fault_on(graph, &standard, convention))
                {
                    None => true,
                    Some(fault) => {
                        matches!(fault.cause, Cause::Crash(_))
                            && suspicion.may_crash_on(&trial.maze, last_step)
                    }
                }
            })
        };
        self.conventions.iter().any(explains_all)
    }

    /// Whether a few runs fit `suspicion`, though they cannot show its mark.
    fn is_too_little_to_rule_out(&self, suspicion: SuspectedBug) -> bool {
        let can_search = |trial: &&Trial| suspicion.graph(&trial.maze, &self.standard).is_some();
        // This one allows any order, and so fits nearly every run.
        suspicion != SuspectedBug::NegativeIndexWraps
            && self.trials.len() < FEWEST_RUNS
            && self.trials.iter().all(can_search)
            && self.is_explained_by(suspicion)
    }

    /// Whether the failures are of the kind that `suspicion` leads to.
    fn shows_mark_of(&self, suspicion: SuspectedBug) -> bool {
        let is_square = |trial: &&Trial| trial.maze.size().width() == trial.maze.size().height();
        let squares = self.trials.iter().copied().filter(is_square).count();
        match suspicion {
            SuspectedBug::NegativeIndexWraps => {
                self.trials.len() >= FEWEST_RUNS
                    && self.failures().any(|(_, cause)| *cause == Cause::Outside)
            }
            // A crash says little, unless it comes on most oblong mazes and on no square one.
            SuspectedBug::WidthAndHeightSwapped => {
                squares >= 3 && 3 * self.failures().count() > self.trials.len() - squares
            }
            // The run of a square maze is never excused.
            SuspectedBug::EndsTransposed | SuspectedBug::GridTransposed => {
                self.failures().any(|(trial, _)| is_square(&trial))
            }
            // In a corridor a stack and a queue agree, and a stack would excuse any long answer.
            SuspectedBug::StackForQueue => {
                self.failures().any(|(_, cause)| cause.verdict() == "order")
            }
            _ => self.failures().next().is_some(),
        }
    }

    /// Whether every failure is an endless run of legal moves among the same cells.
    fn lacks_visited_set(&self) -> bool {
        let legal_moves = RunRules {
            orders: vec![ExpansionOrder::Any],
            is_shortest: false,
            judges_ending: false,
            ..self.standard
        };
        let is_endless = |(trial, _): (&Trial, &Cause)| {
            let fault = trial.fault(&legal_moves, self.convention);
            // Recursion without end overflows the stack, which is a crash.
            let never_ends = fault
                .is_some_and(|fault| matches!(fault.cause, Cause::Runaway(_) | Cause::Crash(_)));
            never_ends && trial.cells_taken_too_often() >= 2
        };
        self.failures().next().is_some() && self.failures().all(is_endless)
    }

    /// Whether every failure is a broken path, and every path is a right order of visits.
    fn gives_visits_as_path(&self) -> bool {
        let mut standard = RunRules { judges_ending: false, ..self.standard.clone() };
        if standard.orders.is_empty() {
            standard.orders.push(ExpansionOrder::Any);
        }
        let is_order_of_visits = |trial: &&Trial| {
            let Some(PrintedPath::Cells(cells)) = &trial.printed.answer.path else { return true };
            let steps = cells.iter().map(|&cell| PrintedStep { cell, distance: None }).collect();
            let printed =
                PrintedRun { steps, answer: PrintedAnswer::default(), ..PrintedRun::default() };
            Trial { maze: trial.maze.clone(), printed, transcript: None }
                .fault(&standard, self.convention)
                .is_none()
        };
        let is_of_path = |cause: &Cause| {
            matches!(cause.verdict(), "broken-path" | "not-shortest" | "false-path")
        };
        self.failures().any(|(trial, cause)| {
            trial.printed.answer.lists_cells() && matches!(cause, Cause::BrokenPath(_))
        }) && self.failures().all(|(_, cause)| is_of_path(cause))
            && self.trials.iter().all(is_order_of_visits)
    }
}
