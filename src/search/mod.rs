//! Solvers as iterators of steps, and recordings of their runs.

mod algorithm;
mod parts;
mod primer;
mod recording;
mod run;
mod settings;
mod solver;
mod solvers;
mod step;
mod walker;

pub use algorithm::Algorithm;
pub(crate) use algorithm::{Discipline, Measure, Origin};
pub(crate) use primer::{Code, Cue};
pub use recording::{CellState, Recording};
pub(crate) use recording::{Deeds, Queue, Recorder, Waiting};
pub use run::{Outcome, Search};
pub use settings::{Heuristic, Ties, Weight};
pub use solver::{Declined, Solver};
pub use step::{Step, StepKind};

#[cfg(test)]
mod tests;
