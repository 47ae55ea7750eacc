//! A choice made in reading a file that could have gone another way.

use super::options::range_holds;
use super::{Grouping, Letters, ReadOptions, Role};
use crate::maze::{Cell, Item};
use crate::translation::tr;

/// What one stage of reading chose, why, and what else it could have chosen.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Decision {
    /// A sentence without its full stop.
    choice: String,
    reason: Option<String>,
    pub alternatives: Vec<Alternative>,
    /// Whether it is among the assumptions. The import preview shows the others too.
    pub is_assumption: bool,
    pub(super) is_about_ends: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Alternative {
    /// A short statement, such as "0 is the wall".
    pub label: String,
    pub correction: Correction,
}

/// A change to the reading options.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Correction {
    /// Another maze of the file, from 0.
    Maze(usize),
    Grouping(Grouping),
    /// Whether labels and blank cells around the grid are part of it.
    KeepEdges(bool),
    Roles(Vec<(String, Role)>),
    Ends {
        start: Option<Cell>,
        goals: Vec<Cell>,
    },
    Letters(Letters),
    LightWalls(bool),
    /// Each colour of a picture is a symbol, and this one is floor. `None` reads it by shade.
    ByColour(Option<String>),
    /// A level's layer; `None` for those that seem to hold the walls.
    Layer(Option<String>),
}

impl Decision {
    pub(super) fn new(choice: impl Into<String>) -> Self {
        Self {
            choice: choice.into(),
            reason: None,
            alternatives: Vec::new(),
            is_assumption: true,
            is_about_ends: false,
        }
    }

    pub(super) fn because(self, reason: impl Into<String>) -> Self {
        Self { reason: Some(reason.into()), ..self }
    }

    pub(super) fn or(mut self, label: impl Into<String>, correction: Correction) -> Self {
        self.alternatives.push(Alternative { label: label.into(), correction });
        self
    }

    /// Keeps it out of the assumptions, since the file or the user left no doubt.
    pub(super) fn certain(self) -> Self {
        Self { is_assumption: false, ..self }
    }

    /// As [`Decision::certain`], unless it `is_guess`.
    pub(super) fn certain_unless(self, is_guess: bool) -> Self {
        Self { is_assumption: is_guess, ..self }
    }

    pub(crate) fn sentence(&self) -> String {
        let choice = &self.choice;
        match &self.reason {
            Some(reason) => tr!("{choice}: {reason}.", choice, reason),
            None => tr!("{choice}.", choice),
        }
    }
}

impl Correction {
    /// Returns the options with this change. Earlier choices that it may not fit are dropped.
    pub(crate) fn applied_to(&self, options: &ReadOptions) -> ReadOptions {
        let mut options = options.clone();
        options.start = None;
        options.goals.clear();
        match self {
            Self::Maze(index) => {
                options.maze = Some(*index);
                options.roles.clear();
            }
            Self::Grouping(grouping) => {
                options.maze = None;
                options.grouping = Some(*grouping);
            }
            Self::KeepEdges(keep) => options.keeps_edges = Some(*keep),
            Self::Roles(roles) => {
                for (symbol, role) in roles {
                    // A range replaces earlier clicks within it. Otherwise a single number always wins.
                    options.roles.retain(|(other, _)| !range_holds(symbol, other));
                    options = options.with_role(symbol, *role);
                }
            }
            Self::Ends { start, goals } => {
                options.start = *start;
                options.goals.clone_from(goals);
            }
            Self::Letters(letters) => {
                options.letters = Some(*letters);
                options.roles.retain(|(name, _)| Item::portal(name).is_none());
            }
            Self::LightWalls(light) => options.invert = Some(*light),
            Self::ByColour(floor) => {
                options = options.cell_size(None);
                (options.threshold, options.invert) = (None, None);
                options.by_colour = floor.is_some();
                options.roles.clear();
            }
            Self::Layer(layer) => {
                options.layer.clone_from(layer);
                options.roles.clear();
            }
        }
        options
    }
}
