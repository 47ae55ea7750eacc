//! What there is to teach about an algorithm.

/// When a line of pseudocode is lit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trigger {
    /// At step 0.
    Setup,
    /// When a cell is taken.
    Take,
    /// When the step ends the search with a path.
    Found,
    /// When the cell's neighbours are looked at.
    Look,
    /// When one of them joins the frontier or gets a cheaper route.
    Offer,
    /// When a depth-first search backs out first.
    Back,
    /// When a flood walks, or a repair fills.
    Later,
    /// When the step ends the search with no path.
    Failed,
    Never,
}

/// Lines of pseudocode, each at most 34 characters, with their cues.
pub(crate) type Code = &'static [(Trigger, &'static str)];

pub(crate) struct Pseudocode {
    pub code: Code,
    /// These are in terms of n, the number of cells.
    pub time: &'static str,
    pub memory: &'static str,
    /// When its path is the shortest.
    pub shortest: &'static str,
}
