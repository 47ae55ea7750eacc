//! Why a check cannot be made.

use std::sync::Arc;

use crate::maze::Maze;
use crate::process::StartError;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum CheckError {
    #[error(transparent)]
    Start(#[from] StartError),
    /// The maze cannot be judged, or given to the program.
    #[error("{0}")]
    Unfit(String),
    /// The program takes only mazes of another shape, such as this one.
    #[error("{0}")]
    OtherShape(String, Arc<Maze>),
}
