//! All that is learnt of a program from its runs: its steps, where its answer stands, and its convention.

use super::answer_form::AnswerForm;
use super::learning::{learn, prints_goal};
use super::order::ExpansionOrder;
use super::trial::RunRules;
use super::watched::{EventKind, Stream, Trust, streams};
use super::{Assignment, CheckSetup, Convention, Doubt, ExpectedAlgorithm, Hint, Trial, hint};

#[derive(Clone)]
pub(super) struct Habits {
    form: AnswerForm,
    pub convention: Convention,
    /// Set if another convention explains as much, and would change the verdict.
    pub convention_doubt: Option<Doubt>,
    /// The events that are its steps, if it prints none.
    stream: Option<Stream>,
    trust: Trust,
}

impl Habits {
    /// Also reads the steps and the answer of each trial.
    pub(super) fn learn(trials: &mut [Trial], setup: &CheckSetup) -> Self {
        let mut habits = Self::learn_without_trust(trials, setup);
        let Some(stream) = &habits.stream else { return habits };
        let (rules, convention) = (setup.rules(), habits.convention);
        if trials
            .iter()
            .all(|trial| trial.fault_in_steps(&trial.graph(&rules), &rules, convention).is_none())
        {
            return habits;
        }
        // A breadth-first search takes its cells in the order in which it finds them. No other does.
        let shows_order =
            stream.kind == EventKind::Take || setup.expected == ExpectedAlgorithm::Bfs;
        // No breadth-first search takes its cells again and again, though a search that backtracks may.
        let takes_from_a_queue =
            stream.kind == EventKind::Take && setup.expected == ExpectedAlgorithm::Bfs;
        let is_proof =
            |hint: Hint| hint.is_proof() || (hint == Hint::NoVisitedSet && takes_from_a_queue);
        if habits.hint_with(trials, setup, Some(Trust::Proof)).is_some_and(is_proof) {
            habits.trust = Trust::Proof;
        } else if !shows_order {
            habits.trust = Trust::Unordered;
        }
        for watched in trials.iter_mut().filter_map(|trial| trial.watched.as_mut()) {
            watched.trust = habits.trust;
        }
        habits
    }

    /// As [`Habits::learn`], but sooner: it does not ask whether a known bug explains the steps.
    pub(super) fn learn_without_trust(trials: &mut [Trial], setup: &CheckSetup) -> Self {
        let (rules, stream) = (setup.rules(), choose_stream(trials, setup));
        let form = AnswerForm::learn(&Vec::from_iter(&*trials), &rules, setup.no_path.as_deref());
        for trial in &mut *trials {
            trial.watch(stream.as_ref(), Trust::Explanation);
            trial.answer = form.read(trial, &rules);
        }
        let (convention, convention_doubt) =
            learn(&Vec::from_iter(&*trials), &rules, setup.overrides, form.is_only_a_path());
        Self { form, convention, convention_doubt, stream, trust: Trust::Explanation }
    }

    /// The trial with its steps and its answer read.
    pub(super) fn read(&self, mut trial: Trial, setup: &CheckSetup) -> Trial {
        trial.watch(self.stream.as_ref().filter(|_| !trial.prints_steps()), self.trust);
        Trial { answer: self.form.read(&trial, &setup.rules()), ..trial }
    }

    /// A line that could be its answer, or something else.
    pub(super) fn unclear_line(&self) -> Option<&str> {
        self.form.unclear_line.as_deref()
    }

    /// Whether its number follows the right answer from maze to maze, even if it is never equal to it.
    pub(super) fn follows_the_answer(&self) -> bool {
        self.form.has_follower
    }

    /// The bug that explains the trials: with their steps, or else by their answers alone.
    pub(super) fn hint(&self, trials: &[Trial], setup: &CheckSetup) -> Option<Hint> {
        let with_steps = self.hint_with(trials, setup, Some(Trust::Proof));
        with_steps
            .or_else(|| self.stream.as_ref().and_then(|_| self.hint_with(trials, setup, None)))
    }

    /// With no trust, the steps of a trace are left out.
    fn hint_with(
        &self,
        trials: &[Trial],
        setup: &CheckSetup,
        trust: Option<Trust>,
    ) -> Option<Hint> {
        let mut trials = trials.to_vec();
        for trial in trials.iter_mut().filter(|trial| trial.watched.is_some()) {
            trial.watch(
                self.stream.as_ref().filter(|_| trust.is_some()),
                trust.unwrap_or(self.trust),
            );
        }
        hint::find(&Vec::from_iter(&trials), setup, self.convention)
    }
}

/// Of the streams that look like a search, the first that is a right one in every run; or else the first.
fn choose_stream(trials: &mut [Trial], setup: &CheckSetup) -> Option<Stream> {
    if setup.assignment != Assignment::Path || trials.iter().any(Trial::prints_steps) {
        return None;
    }
    let mut streams =
        streams(&trials.iter().map(|trial| (&trial.maze, &*trial.trace)).collect::<Vec<_>>());
    let mut rules = setup.rules();
    if rules.orders.is_empty() {
        rules = RunRules { orders: vec![ExpansionOrder::Any], is_shortest: false, ..rules };
    }
    let mut is_right = |stream: &Stream| {
        let mut convention = Convention { from: stream.from, ..Convention::DEFAULT };
        for trial in &mut *trials {
            trial.watch(Some(stream), Trust::Proof);
            convention.prints_goal |= prints_goal(trial, &trial.graph(&rules), convention);
        }
        trials
            .iter()
            .all(|trial| trial.fault_in_steps(&trial.graph(&rules), &rules, convention).is_none())
    };
    let chosen = if streams.len() > 1 { streams.iter().position(&mut is_right) } else { None };
    (!streams.is_empty()).then(|| streams.swap_remove(chosen.unwrap_or(0)))
}
