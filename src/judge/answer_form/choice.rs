//! Chooses which number of a program's output is its length, and which list its path.
//!
//! With many runs, that is the one that follows the right answer from maze to maze. Where none does,
//! or with few runs, only the words beside it can tell. Nothing is chosen because it fits one run.

use std::collections::BTreeMap;

use crate::judge::answer::is_length_of_a_walk;
use crate::judge::printed::{LabelKind, PrintedList, PrintedNumber, Statement, Statements};
use crate::maze::{Cost, Maze};

/// With fewer runs than this, agreeing with the right answer may be chance.
pub(super) const MIN_RUNS: usize = 6;
/// A statement follows the answer if it agrees with it in this share of the runs.
const FOLLOWING_SHARE: f64 = 0.75;
/// Of several that could be the answer and do not follow it, the best must still agree in this share.
const LEADING_SHARE: f64 = 0.25;
/// The only number that changes is the answer if it agrees in this share, whatever its label.
const ALONE_SHARE: f64 = 0.4;

/// A run in a maze that has a path.
pub(super) struct Example<'a> {
    pub maze: &'a Maze,
    pub least: Cost,
    pub statements: &'a Statements,
}

/// Where a program prints something: the statements with one label.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Slot {
    pub label: String,
    occurrence: Occurrence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Occurrence {
    First,
    Last,
    All,
}

pub(super) enum Choice {
    Chosen(Slot),
    /// This could be the answer, or something else.
    Unclear(Slot),
    None,
}

/// A slot, and how well it matched the examples.
struct Candidate {
    slot: Slot,
    kind: LabelKind,
    /// The share of the runs in which it is right, or has the shape of a right path.
    agreement: f64,
    /// Whether it is the same in all of many runs, or is printed again and again in one.
    is_noise: bool,
}

impl Slot {
    pub(super) fn find<'a, T>(&self, statements: &'a [Statement<T>]) -> Vec<&'a Statement<T>> {
        let mut labelled = statements.iter().filter(|statement| statement.label == self.label);
        match self.occurrence {
            Occurrence::First => labelled.next().into_iter().collect(),
            Occurrence::Last => labelled.next_back().into_iter().collect(),
            Occurrence::All => labelled.collect(),
        }
    }
}

/// A slot for each label and occurrence, with the label's kind.
fn slots<'a, T: 'a>(
    statements: impl Iterator<Item = &'a Statement<T>>,
    occurrences: &[Occurrence],
) -> Vec<(Slot, LabelKind)> {
    /// A program that prints more labels than this is printing text, and its answer comes early or late.
    const MAX_LABELS: usize = 200;
    let mut kinds = BTreeMap::new();
    for statement in statements {
        if kinds.len() < MAX_LABELS
            || statement.kind >= LabelKind::Possible && kinds.len() < 2 * MAX_LABELS
        {
            kinds.entry(&statement.label).or_insert(statement.kind);
        }
    }
    let mut slots = Vec::new();
    for (label, kind) in kinds {
        slots.extend(
            occurrences.iter().map(|&occurrence| (Slot { label: label.clone(), occurrence }, kind)),
        );
    }
    slots
}

fn share(examples: &[Example], holds: impl Fn(&Example) -> bool) -> f64 {
    examples.iter().filter(|example| holds(example)).count() as f64 / examples.len().max(1) as f64
}

/// Whether `value` gives the same for each of many examples.
fn is_constant<T: PartialEq>(examples: &[Example], value: impl Fn(&Example) -> T) -> bool {
    let do_mazes_differ = examples.iter().any(|example| example.least != examples[0].least);
    examples.len() >= MIN_RUNS
        && do_mazes_differ
        && examples.iter().all(|example| value(example) == value(&examples[0]))
}

fn best(candidates: &[Candidate], is_wanted: impl Fn(&Candidate) -> bool) -> Option<&Candidate> {
    let rank = |one: &Candidate| (one.kind, one.slot.occurrence);
    let wanted = candidates.iter().filter(|one| is_wanted(one));
    wanted.max_by(|a, b| a.agreement.total_cmp(&b.agreement).then(rank(a).cmp(&rank(b))))
}

fn paths_in(slot: &Slot, example: &Example) -> Vec<PrintedList> {
    let lists = slot.find(&example.statements.lists);
    lists.iter().flat_map(|list| list.value.paths(example.maze)).collect()
}

/// `has_length` says whether a number follows the answer, so that a list need not be the answer.
pub(super) fn choose_path(examples: &[Example], has_length: bool) -> Choice {
    let all_lists = examples.iter().flat_map(|example| &example.statements.lists);
    let mut candidates = Vec::new();
    for (slot, kind) in
        slots::<PrintedList>(all_lists, &[Occurrence::First, Occurrence::Last, Occurrence::All])
    {
        let agreement = share(examples, |example| {
            let paths = paths_in(&slot, example);
            !paths.is_empty() && paths.iter().all(|path| path.joins_start_and_goal(example.maze))
        });
        // The size of a path changes with the maze, and that of an echo of the input does not.
        let is_noise = is_constant(examples, |example| {
            paths_in(&slot, example).iter().map(PrintedList::moves).sum::<usize>()
        });
        candidates.push(Candidate { slot, kind, agreement, is_noise });
    }
    let of_kind = |kind| best(&candidates, |one| one.kind == kind && !one.is_noise);
    let (labelled, has_many_runs) = (of_kind(LabelKind::Answer), examples.len() >= MIN_RUNS);
    let follower = best(&candidates, |one| {
        let may_be_path = one.kind > LabelKind::NotAnswer || (has_many_runs && labelled.is_none());
        may_be_path && !one.is_noise && one.agreement >= FOLLOWING_SHARE
    });
    let follower = follower.filter(|_| has_many_runs || labelled.is_none());
    match (follower.or(labelled), of_kind(LabelKind::Possible)) {
        (Some(chosen), _) => Choice::Chosen(chosen.slot.clone()),
        (None, Some(bare)) if has_length && has_many_runs => Choice::Unclear(bare.slot.clone()),
        (None, Some(bare)) => Choice::Chosen(bare.slot.clone()),
        (None, None) => Choice::None,
    }
}

/// How the lengths in a run are compared with the right ones.
#[derive(Clone, Copy)]
pub(super) struct LengthEvidence<'a> {
    pub examples: &'a [Example<'a>],
    pub path: Option<&'a Slot>,
    pub is_shortest: bool,
}

impl LengthEvidence<'_> {
    /// The share of the runs in which the slot holds `scale` times the right length, plus `offset`.
    fn agreement(self, slot: &Slot, scale: f64, offset: f64) -> f64 {
        share(self.examples, |example| {
            let Some(number) = number_in(slot, example) else { return false };
            let paths = self.path.map_or(Vec::new(), |path| paths_in(path, example));
            let mut lengths =
                paths.iter().map(|path| path.moves() as f64).chain([example.least.to_f64()]);
            lengths.any(|length| number.agrees_with(scale * length + offset))
                || (!self.is_shortest
                    && example.maze.has_unit_moves()
                    && paths.is_empty()
                    && is_length_of_a_walk(
                        (number.value - offset) / scale,
                        example.least,
                        example.maze,
                    ))
        })
    }

    /// Whether the slot follows the length but is never right, as when it is doubled or one too low.
    fn is_always_off(self, candidate: &Candidate) -> bool {
        let mistakes = [(1.0, -2.0), (1.0, -1.0), (1.0, 2.0), (2.0, 0.0), (2.0, 1.0)];
        candidate.agreement < FOLLOWING_SHARE
            && mistakes.iter().any(|&(scale, offset)| {
                self.agreement(&candidate.slot, scale, offset) >= FOLLOWING_SHARE
            })
    }

    fn candidates(self) -> Vec<Candidate> {
        let all_numbers = self.examples.iter().flat_map(|example| &example.statements.numbers);
        let mut candidates = Vec::new();
        for (slot, kind) in
            slots::<PrintedNumber>(all_numbers, &[Occurrence::First, Occurrence::Last])
        {
            let agreement = self.agreement(&slot, 1.0, 0.0).max(self.agreement(&slot, 1.0, 1.0));
            let series = Slot { occurrence: Occurrence::All, ..slot.clone() };
            let is_series = self
                .examples
                .iter()
                .any(|example| series.find(&example.statements.numbers).len() > 2);
            let is_noise =
                is_series || is_constant(self.examples, |example| number_in(&slot, example));
            candidates.push(Candidate { slot, kind, agreement, is_noise });
        }
        candidates
    }

    /// The number that follows the right length from maze to maze, if there are enough runs to tell.
    pub(super) fn follower(self) -> Option<Slot> {
        if self.examples.len() < MIN_RUNS {
            return None;
        }
        let candidates = self.candidates();
        let always_off = |kind| {
            best(&candidates, |one| one.kind == kind && !one.is_noise && self.is_always_off(one))
        };
        // Beside a path, a series of numbers only counts its cells or its paths.
        let is_right = |one: &Candidate| {
            one.agreement >= FOLLOWING_SHARE && !(one.is_noise && self.path.is_some())
        };
        let right = best(&candidates, is_right);
        // What it calls its length is its answer, even if a line for debugging holds the right one.
        let is_labelled = |one: &&Candidate| one.kind == LabelKind::Answer;
        let chosen = right.filter(is_labelled).or(always_off(LabelKind::Answer)).or(right);
        Some(chosen.or(always_off(LabelKind::Possible))?.slot.clone())
    }

    pub(super) fn choose(self) -> Choice {
        if let Some(slot) = self.follower() {
            return Choice::Chosen(slot);
        }
        let mut candidates = self.candidates();
        candidates.retain(|one| !one.is_noise && one.kind > LabelKind::NotAnswer);
        let Some(kind) = candidates.iter().map(|one| one.kind).max() else { return Choice::None };
        let Some(leader) = best(&candidates, |one| one.kind == kind) else { return Choice::None };
        let agrees = |other: &Candidate| {
            let is_same =
                |example| number_in(&other.slot, example) == number_in(&leader.slot, example);
            self.examples.iter().all(is_same)
        };
        let is_alone = candidates.iter().all(|other| other.kind != kind || agrees(other));
        let (has_many_runs, has_path) = (self.examples.len() >= MIN_RUNS, self.path.is_some());
        let is_clear = match kind {
            LabelKind::Unknown if has_many_runs && !has_path && leader.agreement >= ALONE_SHARE => {
                is_alone
            }
            LabelKind::NotAnswer | LabelKind::Unknown if has_path || has_many_runs => {
                return Choice::None;
            }
            LabelKind::NotAnswer | LabelKind::Unknown => {
                is_alone && leader.agreement >= FOLLOWING_SHARE
            }
            LabelKind::Possible if has_path && has_many_runs => false,
            LabelKind::Possible | LabelKind::Answer => {
                is_alone || (has_many_runs && leader.agreement >= LEADING_SHARE)
            }
        };
        if is_clear {
            Choice::Chosen(leader.slot.clone())
        } else {
            Choice::Unclear(leader.slot.clone())
        }
    }
}

fn number_in(slot: &Slot, example: &Example) -> Option<PrintedNumber> {
    Some(slot.find(&example.statements.numbers).first()?.value)
}
