//! Readers and writers, one file for each format.

mod attempt;
mod characters;
mod decision;
mod detection;
mod diagnosis;
mod documents;
mod ends;
mod error;
mod file;
mod grid;
mod input;
mod level;
pub(crate) mod lines;
mod link;
mod loaded;
mod meanings;
mod moving_ai;
mod named_ends;
mod native;
mod npy;
mod options;
mod overwrite;
mod partial_view;
mod picture;
mod problem;
mod read;
mod read_choices;
mod review;
mod ros;
mod scenario;
mod symbols;
mod table;
mod tables;
mod text;
mod thin;
mod tiles;
mod view;
mod voxels;
mod write;

use attempt::Attempt;
pub(crate) use characters::{GROUND_SYMBOLS, symbol_of};
pub(crate) use decision::{Alternative, Correction, Decision};
pub(crate) use detection::{
    Detection, PictureUse, SourceExcerpt, SymbolUse, WallLine, suggest_roles,
};
use ends::{DefaultEndpoints, MarkedEndpoints};
pub use error::{ReadError, ReadErrorKind, WriteError};
pub(crate) use file::{has_extension, read_file, write_atomically};
#[cfg(feature = "gui")]
pub(crate) use grid::suggest_letters;
pub(crate) use input::{Input, name_of};
pub(crate) use lines::excerpt;
pub(crate) use link::{is_link, write_link};
pub use loaded::Loaded;
use loaded::Reading;
pub(crate) use meanings::{default_role, role_of_word};
pub(crate) use options::{Grouping, Purpose, Role};
pub use options::{Letters, ReadOptions};
pub(crate) use overwrite::holds_only_its_maze;
pub(crate) use picture::decode as decode_picture;
pub(crate) use problem::Problem;
pub(crate) use read::read_stream;
pub use read::{load, read};
pub(crate) use read_choices::{ReadChoices, TileChoices};
pub(crate) use thin::write::write_line_art;
pub(crate) use tiles::{TileKind, TileMap, TileSheet};
pub(crate) use view::{
    ExploreView, FloodView, GameView, JudgedText, MotionView, PaneView, RecipeView, View,
};
pub use write::{Format, save, write};
pub(crate) use write::{save_with_view, to_bytes, write_with_view};

#[cfg(test)]
mod tests;
