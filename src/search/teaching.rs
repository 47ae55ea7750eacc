//! What there is to teach about an algorithm: its pseudocode, and sentences for its steps.

use super::StepKind;
use crate::maze::{Cost, Direction};
use crate::translation::{Message, msg, msg_in};

/// When a line of pseudocode is lit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trigger {
    /// At step 0.
    Setup,
    /// At step 1.
    FirstStep,
    /// When a cell other than the start is pushed.
    Push,
    /// When the scan looks for the next region.
    Scan,
    /// When a path is counted, or a region begins.
    Result,
    /// When a cell is expanded.
    Expand,
    /// When the step ends the search with a path.
    Found,
    /// When the cell's neighbours are looked at.
    Neighbours,
    /// When one of them is generated or relaxed.
    Generate,
    /// When a depth-first search backtracks first.
    Backtrack,
    /// When a closed cell goes back into the frontier.
    Reopen,
    /// When a walker takes a passage for the first time.
    FirstMark,
    /// When it returns along the passage that it has just taken, with its path as it was.
    TurnBack,
    /// When a dead end is filled.
    Fill,
    /// When a round begins.
    Restart,
    /// When a flood walks.
    Walk,
    /// When the step ends the search with no path.
    Failed,
    Never,
}

/// Lines of pseudocode, each at most 34 columns wide, with their triggers.
pub(crate) type Code = &'static [(Trigger, Message)];

pub(crate) struct Pseudocode {
    pub code: Code,
    /// These are in terms of n, the number of cells.
    pub time: Message,
    pub memory: Message,
    /// When its path is the shortest.
    pub shortest: Message,
}

/// The fields of a [`StepReport`](super::StepReport) by which a solver chooses its sentence.
pub(super) struct StepFacts {
    pub kind: StepKind,
    pub heading: Option<Direction>,
    pub distance: Cost,
    pub is_goal: bool,
    pub backtracked: usize,
    pub times_expanded: usize,
    pub begins_round: bool,
    pub passage_marks: usize,
}

/// Sentences as templates. The scene fills in the names in braces, such as `{cell}`, `{g}`, `{h}`
/// and `{f}`, since it knows how the user wants cells and numbers written.
pub(super) struct Sentences {
    /// For step 0.
    pub begin: Message,
    /// The first sentence of a step.
    pub expand: fn(&StepFacts) -> Message,
    /// For the step that ends the search with a path.
    pub found: Message,
    /// For the step that ends it with none.
    pub failed: Message,
    /// For a step that adds cells to the frontier, and for one that adds none.
    pub generated: Message,
    pub nothing_new: Option<Message>,
    /// Why a step's cell came next, if the order of the frontier does not explain it.
    pub rule: fn(&StepFacts) -> Option<Message>,
}

impl Sentences {
    pub(super) const UNINFORMED: Self = Self {
        begin: msg("The search begins with only the start, {start}."),
        expand: |_| msg("Expanded {cell} at distance {g}."),
        found: msg("It is a goal, so the search stops."),
        failed: msg("Nothing is left to expand, so there is no path."),
        generated: msg("Generated {generated}."),
        nothing_new: Some(msg("It generates nothing new.")),
        rule: |_| None,
    };
    /// The English is that of `UNINFORMED`. Other languages have words of their own for a queue's operations.
    pub(super) const WITH_QUEUE: Self = Self {
        begin: msg_in("queue", "The search begins with only the start, {start}."),
        expand: |_| msg_in("queue", "Expanded {cell} at distance {g}."),
        failed: msg_in("queue", "Nothing is left to expand, so there is no path."),
        generated: msg_in("queue", "Generated {generated}."),
        nothing_new: Some(msg_in("queue", "It generates nothing new.")),
        ..Self::UNINFORMED
    };
    /// As `WITH_QUEUE`, for a stack.
    pub(super) const WITH_STACK: Self = Self {
        begin: msg_in("stack", "The search begins with only the start, {start}."),
        expand: |_| msg_in("stack", "Expanded {cell} at distance {g}."),
        failed: msg_in("stack", "Nothing is left to expand, so there is no path."),
        generated: msg_in("stack", "Generated {generated}."),
        nothing_new: Some(msg_in("stack", "It generates nothing new.")),
        ..Self::UNINFORMED
    };
    pub(super) const ITERATIVE_DEEPENING: Self = Self {
        failed: msg("No new cell lies beyond the bound, so there is no path."),
        rule: |step| {
            Some(if step.begins_round {
                msg("The round is over, so the next begins at the start, {cell}.")
            } else {
                msg(
                    "It enters the first untried neighbour of its path that is within the bound and worth entering: {cell}.",
                )
            })
        },
        ..Self::UNINFORMED
    };
    pub(super) const INFORMED: Self =
        Self { expand: |_| msg("Expanded {cell}, with f = {g} + {h} = {f}."), ..Self::UNINFORMED };
}
