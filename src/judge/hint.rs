//! Names the bug behind a failure.
//!
//! One small maze fits several explanations. So many runs are judged again under each suspicion,
//! and a bug is named only if it explains them all and no other does.

use super::convention::LengthUnit;
use super::graph::SearchFrom;
use super::learning::{cell_conventions, chosen_or_all};
use super::order::ExpansionOrder;
use super::suspicion::SuspectedBug;
use super::trial::RunRules;
use super::{
    Assignment, Cause, CheckSetup, Convention, ExpectedAlgorithm, Fault, Position, Trial, signs,
};
use crate::judge::printed::{PrintedList, PrintedRun, PrintedStep};
use crate::search::Heuristic;

/// With fewer runs than this, a hint needs [`MIN_CELLS`] distinct cells in their steps.
const MIN_RUNS: usize = 10;
const MIN_CELLS: usize = 20;
/// Runs on larger mazes take too long to judge under every suspicion.
const MAX_CELLS: usize = 1 << 16;

/// A bug that explains a program's runs. The scene puts it into words.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Hint {
    Bug(SuspectedBug),
    MarksLate,
    /// The same, as far as the times of its runs show.
    SeemsToMarkLate,
    MaxHeap,
    StopsOnSight,
    StartIsGoal,
    NoVisitedSet,
    VisitsAsPath,
    StepsAsLength,
    ReturnsEarly,
}

impl Hint {
    /// Whether it predicts every step, so that steps which fit it cannot have been misread.
    pub(super) fn is_proof(self) -> bool {
        match self {
            Self::Bug(bug) => bug != SuspectedBug::NegativeIndexWraps,
            other => matches!(other, Self::MaxHeap | Self::StopsOnSight),
        }
    }

    /// Whether a right program would also show it, if it were given its maze in the wrong format.
    pub(super) fn may_be_a_wrong_format(self) -> bool {
        use SuspectedBug as Bug;
        matches!(
            self,
            Self::Bug(
                Bug::WallsIgnored
                    | Bug::EndsTransposed
                    | Bug::GridTransposed
                    | Bug::WidthAndHeightSwapped
            )
        )
    }
}

/// The runs, and their faults under the convention that was worked out.
struct Evidence<'a> {
    trials: Vec<&'a Trial>,
    faults: Vec<Option<Fault>>,
    rules: RunRules,
    convention: Convention,
    conventions: Vec<Convention>,
}

pub(super) fn find(trials: &[&Trial], setup: &CheckSetup, convention: Convention) -> Option<Hint> {
    if setup.assignment != Assignment::Path {
        return None;
    }
    let has_steps = trials.iter().any(|trial| !trial.printed.steps.is_empty());
    // The suspected graphs have one goal and no thin walls.
    let is_usable = |trial: &&Trial| {
        trial.maze.size().cell_count() <= MAX_CELLS
            && trial.maze.goals().len() == 1
            && !trial.maze.has_thin_walls()
            // A program that holds its steps back until the end loses them when it is stopped.
            && !(has_steps && trial.ran_away() && trial.printed.steps.is_empty())
    };
    let rules = setup.rules();
    // A start that is the goal is a case of its own, which would hide any other bug.
    let usable = trials.iter().copied().filter(is_usable);
    let (special, trials): (Vec<&Trial>, Vec<&Trial>) =
        usable.partition(|trial| trial.maze.is_goal(trial.maze.start()));
    let is_wrong = |trial: &&Trial| trial.fault(&rules, convention).is_some();
    if trials.len() >= MIN_RUNS && !trials.iter().any(is_wrong) {
        return special.iter().any(is_wrong).then_some(Hint::StartIsGoal);
    }
    if is_slow_from_marking_late(&trials, setup, convention) {
        return Some(Hint::SeemsToMarkLate);
    }
    let cells: usize = trials.iter().map(|trial| trial.visit_counts().len()).sum();
    let judges_steps = cells > 0 && !rules.orders.is_empty();
    if trials.len() < MIN_RUNS && (!judges_steps || cells < MIN_CELLS) {
        return None;
    }
    let suspicions = SuspectedBug::all(setup.expected, trials[0].maze.rules(), judges_steps);
    let evidence = Evidence::new(trials, setup, convention);
    let fits_max_heap = evidence.fits_max_heap(setup);
    let out_of_order = evidence.failures().filter(|(_, cause)| cause.verdict() == "order").count();
    if fits_max_heap && 2 * out_of_order > evidence.trials.len() {
        return (evidence.trials.len() >= MIN_RUNS).then_some(Hint::MaxHeap);
    }
    if evidence.stops_on_sight() {
        return (evidence.trials.len() >= MIN_RUNS).then_some(Hint::StopsOnSight);
    }
    let mut hints = Vec::new();
    for suspicion in suspicions {
        if evidence.has_symptoms_of(suspicion) {
            if evidence.is_explained_by(suspicion) {
                hints.push(Hint::Bug(suspicion));
            }
        } else if evidence.is_too_little_to_rule_out(suspicion) {
            return None;
        }
    }
    if evidence.repeats_without_end() {
        let has_no_visited_set =
            evidence.trials.iter().any(|trial| signs::returns_to_its_first_cell(trial));
        if has_no_visited_set || setup.expected == ExpectedAlgorithm::Dfs {
            hints.push(Hint::NoVisitedSet);
        } else if evidence.trials.len() >= MIN_RUNS {
            hints.push(Hint::MarksLate);
        }
    }
    // In one run, a path that is broken for another reason may happen to be the order of visits.
    if evidence.trials.len() >= MIN_RUNS && evidence.gives_visits_as_path() {
        hints.push(Hint::VisitsAsPath);
    }
    if evidence.trials.len() >= MIN_RUNS && judges_steps {
        if evidence.gives_steps_as_length() {
            hints.push(Hint::StepsAsLength);
        }
        if hints.is_empty() && evidence.returns_early() {
            hints.push(Hint::ReturnsEarly);
        }
    }
    let is_same =
        |a: &Hint, b: &Hint| matches!((a, b), (Hint::Bug(a), Hint::Bug(b)) if a.is_told_as(*b));
    hints.first().copied().filter(|first| hints[1..].iter().all(|other| is_same(first, other)))
}

/// Whether a program that prints no steps fails only by running out of time, and only where marking
/// cells late makes a search slow.
fn is_slow_from_marking_late(
    trials: &[&Trial],
    setup: &CheckSetup,
    convention: Convention,
) -> bool {
    let rules = setup.rules();
    let is_right_or_slow = |trial: &&Trial| {
        trial.printed.steps.is_empty()
            && (trial.ran_out_of_time() || trial.fault(&rules, convention).is_none())
    };
    setup.expected != ExpectedAlgorithm::Dfs
        && trials.iter().all(is_right_or_slow)
        && signs::is_slow_from_marking_late(trials)
}

/// Whether a program uses the costs in these runs. One that was not written for costs takes
/// their digits for floor or for walls, or cannot read them.
pub(super) fn reads_costs(trials: &[&Trial], setup: &CheckSetup, convention: Convention) -> bool {
    let costly = trials.iter().copied().filter(|trial| trial.maze.has_terrain());
    let evidence = Evidence::new(costly.collect(), setup, convention);
    let cut_short = evidence.trials.iter().filter(|trial| trial.process_fault().is_some()).count();
    evidence.failures().next().is_none()
        || !(2 * cut_short > evidence.trials.len()
            || evidence.is_explained_by(SuspectedBug::CostsIgnored)
            || evidence.is_explained_by(SuspectedBug::CostsAreWalls))
}

impl<'a> Evidence<'a> {
    fn new(trials: Vec<&'a Trial>, setup: &CheckSetup, convention: Convention) -> Self {
        // The bug may have misled the learning of the convention, so each suspicion is tried with all.
        let mut conventions = Vec::new();
        for Convention { cell_order, base, from, .. } in cell_conventions(&trials, setup.overrides)
        {
            for count in
                chosen_or_all(setup.overrides.count, [LengthUnit::Moves, LengthUnit::Cells])
            {
                let variant =
                    Convention { cell_order, base, from, count, prints_goal: false, ..convention };
                conventions.push(variant);
                if from == SearchFrom::Goal {
                    conventions.push(Convention { from: SearchFrom::GoalAsStart, ..variant });
                }
            }
        }
        let rules = setup.rules();
        let faults = trials.iter().map(|trial| trial.fault(&rules, convention)).collect();
        Self { trials, faults, rules, convention, conventions }
    }

    /// With equal costs a max-heap takes cells as a stack does, but a search by cost has a heap.
    fn fits_max_heap(&self, setup: &CheckSetup) -> bool {
        let heuristics: &[Heuristic] = match setup.expected {
            ExpectedAlgorithm::Dijkstra => &[Heuristic::Zero],
            ExpectedAlgorithm::Astar => {
                &[Heuristic::Manhattan, Heuristic::Octile, Heuristic::Euclidean]
            }
            _ => &[],
        };
        let explains_all = |&heuristic: &Heuristic| {
            self.trials.iter().all(|trial| {
                let graph = trial.graph(&self.rules);
                signs::takes_greatest_key(trial, &graph, self.convention, heuristic)
            })
        };
        heuristics.iter().any(explains_all)
    }

    /// Whether every failure is an early stop, and every run ends as soon as it is beside the goal.
    fn stops_on_sight(&self) -> bool {
        let ends_at_once = |trial: &&Trial| {
            signs::ends_beside_the_goal(trial, &trial.graph(&self.rules), self.convention)
        };
        self.failures().next().is_some()
            && self.failures().all(|(_, cause)| matches!(cause, Cause::EarlyStop { .. }))
            && self.trials.iter().all(ends_at_once)
    }

    /// Whether every failure is a wrong length, and every length is the number of cells that were taken.
    fn gives_steps_as_length(&self) -> bool {
        let is_of_length =
            |cause: &Cause| matches!(cause.verdict(), "wrong-length" | "not-shortest");
        self.failures().count() >= MIN_RUNS / 2
            && self
                .failures()
                .all(|(trial, cause)| is_of_length(cause) && trial.answer.length.is_some())
            && self.trials.iter().all(|trial| signs::gives_its_steps_as_length(trial))
    }

    /// Whether every failure is giving up, and no run goes on after its first cell or its first dead end.
    fn returns_early(&self) -> bool {
        let never_goes_back = |trial: &&Trial| {
            signs::never_goes_back(trial, &trial.graph(&self.rules), self.convention)
        };
        self.failures().count() >= MIN_RUNS / 2
            && self
                .failures()
                .all(|(_, cause)| matches!(cause, Cause::GaveUp | Cause::MissedPath { .. }))
            && self.trials.iter().all(never_goes_back)
    }

    fn failures(&self) -> impl Iterator<Item = (&Trial, &Cause)> {
        let pairs = self.trials.iter().zip(&self.faults);
        pairs.filter_map(|(trial, fault)| Some((*trial, &fault.as_ref()?.cause)))
    }

    /// Whether every run is right under `suspicion`.
    fn is_explained_by(&self, suspicion: SuspectedBug) -> bool {
        let rules = suspicion.rules(&self.rules);
        let graphs: Vec<_> =
            self.trials.iter().map(|trial| suspicion.graph(&trial.maze, &rules)).collect();
        let explains_all = |&convention: &Convention| {
            self.trials.iter().zip(&graphs).all(|(trial, graph)| {
                let last_step = trial.positions(convention).next_back();
                match graph.as_ref().and_then(|graph| trial.fault_on(graph, &rules, convention)) {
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

    /// Whether a few runs fit `suspicion`, though they are too few to show its symptoms.
    fn is_too_little_to_rule_out(&self, suspicion: SuspectedBug) -> bool {
        let can_search = |trial: &&Trial| suspicion.graph(&trial.maze, &self.rules).is_some();
        // The first allows any order, and the second is never named from so few.
        !matches!(
            suspicion,
            SuspectedBug::NegativeIndexWraps | SuspectedBug::DirectionMistyped { .. }
        ) && self.trials.len() < MIN_RUNS
            && self.trials.iter().all(can_search)
            && self.is_explained_by(suspicion)
    }

    /// Whether the failures are of the kind that `suspicion` leads to.
    fn has_symptoms_of(&self, suspicion: SuspectedBug) -> bool {
        let is_square = |trial: &&Trial| trial.maze.size().width() == trial.maze.size().height();
        let squares = self.trials.iter().copied().filter(is_square).count();
        match suspicion {
            SuspectedBug::NegativeIndexWraps => {
                self.trials.len() >= MIN_RUNS
                    && self.failures().any(|(_, cause)| *cause == Cause::Outside)
            }
            // A crash says little, unless it comes on most oblong mazes and on no square one.
            SuspectedBug::WidthAndHeightSwapped => {
                squares >= 3 && 3 * self.failures().count() > self.trials.len() - squares
            }
            // A crash proves nothing here, so a failure on a square maze is required.
            SuspectedBug::EndsTransposed | SuspectedBug::GridTransposed => {
                self.failures().any(|(trial, _)| is_square(&trial))
            }
            SuspectedBug::DirectionMistyped { to, .. } => {
                let makes_the_move = |(trial, cause): (&Trial, &Cause)| {
                    let is_its_move =
                        |[from, next]: [Position; 2]| from.moved([to[0], to[1], 0]) == next;
                    let has_steps = !trial.printed.steps.is_empty();
                    match cause {
                        Cause::BrokenPath([a, b]) => is_its_move([*a, *b]) || is_its_move([*b, *a]),
                        Cause::Jump | Cause::NotLeastDistance { .. } | Cause::NotDeepest => {
                            has_steps
                        }
                        Cause::FalsePath | Cause::WrongLength { .. } => true,
                        _ => false,
                    }
                };
                self.trials.len() >= MIN_RUNS && self.failures().any(makes_the_move)
            }
            // In a corridor a stack and a queue agree, and a stack would explain any long answer.
            SuspectedBug::StackForQueue => {
                self.failures().any(|(_, cause)| cause.verdict() == "order")
            }
            _ => self.failures().next().is_some(),
        }
    }

    /// Whether every failure is a run of legal moves that takes the same cells again and again.
    fn repeats_without_end(&self) -> bool {
        let legal_moves = RunRules {
            orders: vec![ExpansionOrder::Any],
            is_shortest: false,
            judges_ending: false,
            ..self.rules
        };
        let is_endless = |(trial, cause): (&Trial, &Cause)| {
            // Recursion without end overflows the stack, which is a crash.
            let never_ends =
                |fault: Fault| matches!(fault.cause, Cause::Runaway(_) | Cause::Crash(_));
            matches!(cause, Cause::Repeats { .. })
                || (trial.fault(&legal_moves, self.convention).is_some_and(never_ends)
                    && trial.cells_taken_too_often() >= 2)
        };
        self.failures().next().is_some() && self.failures().all(is_endless)
    }

    /// Whether every failure is a broken path, and every path is a right order of visits.
    fn gives_visits_as_path(&self) -> bool {
        let mut rules = RunRules { judges_ending: false, ..self.rules.clone() };
        if rules.orders.is_empty() {
            rules.orders.push(ExpansionOrder::Any);
        }
        let is_order_of_visits = |trial: &&Trial| {
            let Some(PrintedList::Cells(cells)) = trial.answer.lists.first() else { return true };
            let steps = cells.iter().map(|&cell| PrintedStep { cell, distance: None }).collect();
            Trial::of_saved_run(trial.maze.clone(), PrintedRun { steps, ..PrintedRun::default() })
                .fault(&rules, self.convention)
                .is_none()
        };
        let is_of_path = |cause: &Cause| {
            matches!(cause.verdict(), "broken-path" | "not-shortest" | "false-path")
        };
        self.failures().any(|(trial, cause)| {
            trial.answer.lists_cells() && matches!(cause, Cause::BrokenPath(_))
        }) && self.failures().all(|(_, cause)| is_of_path(cause))
            && self.trials.iter().all(is_order_of_visits)
    }
}
