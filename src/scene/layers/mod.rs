//! One file for each thing that can be shown, with the stage that shows it.

pub(super) mod carving;
pub(super) mod field;
pub(super) mod game;
pub(super) mod mouse;
mod overlay;
mod own;
pub(super) mod robot;
pub(super) mod search;
mod worksheet;
