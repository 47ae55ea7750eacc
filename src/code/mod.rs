//! The source of a user's program in Python, C, C++ or Java: where its maze is, and copies that take another.

mod constants;
mod copy;
mod facts;
mod functions;
mod language;
mod search_function;
mod source_code;
mod tokens;
mod written_grid;
mod written_numbers;

pub(crate) use copy::{CodeCopy, Logging, MazeEntry};
pub(crate) use language::Language;
pub(crate) use search_function::{Argument, GridType, SearchFunction};
pub(crate) use source_code::{SourceCode, decode};
pub(crate) use written_grid::WrittenGrid;
pub(crate) use written_numbers::WrittenNumber;

#[cfg(test)]
mod tests;
