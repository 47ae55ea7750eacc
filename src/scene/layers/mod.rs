//! One file for each thing that can be shown, with the stage that shows it.

pub(super) mod field;
mod overlay;
pub(super) mod search;
