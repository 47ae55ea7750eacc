//! One file for each thing that can be shown, with the stage that shows it.

pub(super) mod carving;
pub(super) mod compare;
mod field;
pub(super) mod flood;
pub(super) mod game;
pub(super) mod mouse;
mod overlay;
mod own;
mod plain;
pub(super) mod robot;
mod search;
mod worksheet;
