//! Readers and writers, one file for each format.

mod atomic;
mod characters;
mod ends;
mod error;
mod grid;
mod line_art;
mod moving_ai;
mod native;
mod options;
mod read;
mod scenario;
mod text;
mod view;
mod write;

pub(crate) use atomic::write_atomically;
pub(crate) use characters::symbol_of;
pub use error::{ReadError, WriteError};
pub(crate) use line_art::write_line_art;
pub use options::ReadOptions;
pub(crate) use read::read_stream;
pub use read::{Loaded, load, read};
pub(crate) use scenario::Problem;
pub(crate) use view::{FloodView, PaneView, RecipeView, View};
pub use write::{Format, save, write};
pub(crate) use write::{save_with_view, write_with_view};

#[cfg(test)]
mod tests;
