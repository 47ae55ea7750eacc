//! Why a check cannot be made.

use crate::process::StartError;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum CheckError {
    #[error(transparent)]
    Start(#[from] StartError),
    /// The maze cannot be judged, or given to the program.
    #[error("{0}")]
    Unfit(String),
}
