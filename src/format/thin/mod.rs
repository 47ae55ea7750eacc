//! The formats whose walls stand between the cells.

pub(super) mod hex;
pub(super) mod json_cells;
pub(super) mod line_art;
pub(super) mod maz;
pub(super) mod mms;
pub(super) mod pyamaze;
mod rooms;
pub(super) mod wall_bits;
pub(super) mod write;

pub(super) use rooms::Rooms;
