//! Why a check gives no verdict.

use super::Transcript;
use crate::format::excerpt;
use crate::process::StartError;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum CheckError {
    #[error(transparent)]
    Start(#[from] StartError),
    /// The maze cannot be judged, or given to the program.
    #[error("{0}")]
    Unfit(String),
    #[error(
        "nothing in its output can be read. It printed {}; looked for steps such as \"@ 2 3\", a number, a list of cells, a string of UDLR, or -1, NO, None or No path",
        quoted(&.0.finished.stdout)
    )]
    Unreadable(Box<Transcript>),
    #[error("it gives no answer, and without an algorithm only the answer can be judged")]
    NoAnswer,
}

fn quoted(output: &str) -> String {
    if output.trim().is_empty() { "nothing".to_owned() } else { excerpt(output) }
}
