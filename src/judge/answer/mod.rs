//! The answer that a run ends with, and the verdict on it.

mod paths;
mod verdict;

pub(super) use paths::follow_path;
pub(super) use verdict::{is_length_of_a_walk, judge};

use crate::judge::printed::{PrintedList, PrintedNumber};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Answer {
    pub claim: Claim,
    pub length: Option<PrintedNumber>,
    /// Whether its label says that the length is the least, as against that of any one of its paths.
    pub is_length_least: bool,
    /// Whether its label says that it is a length or the answer.
    pub is_labelled: bool,
    /// Each holds one path or several.
    pub lists: Vec<PrintedList>,
    /// The lines that it was read from, or the first line of a list.
    pub lines: Vec<String>,
}

/// What a run says of whether there is a path.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Claim {
    /// It gives no answer, and perhaps never does.
    #[default]
    Nothing,
    /// It gives the answer in other runs, and leaves it out of this one. So it found no path, or one
    /// with no cells between the start and the goal.
    LeftOut,
    /// In place of its normal answer it prints something new.
    Unreadable,
    NoPath,
    /// It says `YES`, or gives a length or a path.
    Path,
}

impl Answer {
    pub(crate) fn lists_cells(&self) -> bool {
        self.lists.iter().any(|list| matches!(list, PrintedList::Cells(_)))
    }

    /// Whether it gives a path or a length.
    pub(crate) fn describes_a_path(&self) -> bool {
        self.length.is_some() || !self.lists.is_empty()
    }
}
