//! What a solver and its frontier are called, and what is said of its settings.

use super::Solver;
use crate::maze::Maze;
use crate::search::spec::{Family, FrontierOrder};
use crate::search::{Setting, StateSpace, Ties, Trigger, Weight};
use crate::translation::{Message, msg, tr};

impl Solver {
    /// The algorithm's title, followed by the settings that differ from their defaults.
    pub(crate) fn title(&self) -> String {
        let mut title = self.algorithm.title().to_owned();
        for setting in self.changed_settings() {
            let setting = (setting.declaration().in_title)(&self.settings);
            if !setting.is_empty() {
                title = tr!("{title}, {setting}", title, setting);
            }
        }
        title
    }

    /// A sentence on why these settings may miss the shortest path of this maze, if they may.
    pub(crate) fn warning(&self, maze: &Maze) -> Option<String> {
        if self.forgets_states(maze) {
            Some(
                tr("It marks cells and not states, so it may miss a path, or the shortest one.")
                    .into(),
            )
        } else if self.can_overestimate(maze) && self.weight() > Weight::ONE {
            let weight = self.weight();
            Some(tr!(
                "With a weight of {weight} the estimate can be too high, so the path may not be the shortest.",
                weight
            ))
        } else if self.can_overestimate(maze) {
            Some(tr("Manhattan distance overestimates a diagonal move, so the path may not be the shortest.").into())
        } else if self.may_close_too_early() {
            Some(tr("The heuristic is not consistent and no cell is reopened, so the path may not be the shortest.").into())
        } else {
            None
        }
    }

    /// What the frontier is called, with the order in which it is listed.
    pub(crate) fn frontier_name(&self, maze: &Maze) -> &'static str {
        if self.spec().family == Family::Walking && self.frontier_is_path() {
            return tr("Its path, last cell first");
        }
        self.frontier_order(maze).names().0.text()
    }

    /// The words after the size of the frontier.
    pub(crate) fn frontier_place(&self) -> &'static str {
        if !self.spec().frontier_order.is_stack() {
            tr("in the queue")
        } else if self.spec().family == Family::Walking {
            tr("on its path")
        } else {
            tr("in the stack")
        }
    }

    /// What the frontier's key is called, if it is a priority queue. It is never translated.
    pub(crate) fn key_name(&self) -> Option<&'static str> {
        self.spec().frontier_order.names().1.map(Message::english)
    }

    /// The same in the user's language.
    pub(crate) fn key_label(&self) -> Option<&'static str> {
        self.spec().frontier_order.names().1.map(Message::text)
    }

    /// The same as one letter: g, h or f.
    pub(crate) fn key_letter(&self, maze: &Maze) -> Option<&'static str> {
        match self.frontier_order(maze) {
            FrontierOrder::MinG => Some("g"),
            order => order.names().1.map(Message::english),
        }
    }

    /// Its pseudocode on this maze. Where a state is more than a cell, a first line says which is marked.
    pub(crate) fn lines_of_pseudocode(&self, maze: &Maze) -> Vec<(Trigger, Message)> {
        let (solver, mut lines) = (self.on(maze), Vec::new());
        if solver.searches_states && StateSpace::has_memory_in(maze) {
            let line = if self.marks_only_cells() {
                msg("visited ← a set of cells only")
            } else {
                msg("visited ← a set of states")
            };
            lines.push((Trigger::Setup, line));
        }
        lines.extend(solver.pseudocode().code);
        lines
    }

    /// The template of the sentence for step 0.
    pub(crate) fn first_sentence(&self) -> Message {
        self.spec().sentences.begin
    }

    /// Which of several equally good cells comes next.
    pub(crate) fn tie_rule(&self) -> &'static str {
        match (self.spec().frontier_order, self.ties_in_effect()) {
            _ if self.algorithm.has(Setting::Hand) => tr(
                "that order picks the wall that it faces at the start, and then its hand decides",
            ),
            (FrontierOrder::Stack, _) => {
                tr("the cell that was pushed last goes first, and no cell is pushed twice")
            }
            (order, _) if order.is_path() => tr("the first neighbour in that order goes first"),
            (_, Ties::Newest) => tr("the cell that joined the frontier last goes first"),
            (_, Ties::Oldest) => tr("the cell that joined the frontier first goes first"),
            (_, Ties::Nearest) => {
                tr("the lowest h goes first, and then the cell that joined the frontier last")
            }
        }
    }
}
