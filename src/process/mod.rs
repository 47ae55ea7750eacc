//! Starting, limiting and ending a user's program, and spreading work over the cores.

mod build_cache;
mod built;
mod child;
mod cleanup;
mod conversation;
mod executable;
mod log_file;
mod output;
mod page;
mod program;
mod project;
mod reply_writer;
mod run;
mod run_input;
mod source;
mod threads;
mod words;

pub(crate) use build_cache::BuildCache;
pub(crate) use built::BuiltProgram;
pub(crate) use cleanup::{TemporaryFolder, clean_up, lock};
pub(crate) use conversation::LineResponse;
pub(crate) use executable::{Executable, StartError};
pub(crate) use log_file::LogFile;
pub(crate) use program::Program;
pub(crate) use project::Project;
pub(crate) use run::{Exit, Limits, ProgramResult};
pub(crate) use run_input::RunInput;
pub(crate) use source::{is_source_file, read_source};
pub(crate) use threads::{CORES, first_match, in_parallel, map_in_parallel};
pub(crate) use words::{Backslash, join_words};

#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
