//! Solvers as iterators of steps, and recordings of their runs.

mod algorithm;
mod parts;
mod pseudocode;
mod recording;
mod run;
mod settings;
mod solver;
mod solvers;
mod step;
mod stepper;

pub use algorithm::Algorithm;
pub(crate) use algorithm::{FrontierOrder, Measure, Sources};
pub(crate) use parts::DialQueue;
pub(crate) use pseudocode::{Code, Trigger};
pub use recording::{CellState, Recording};
pub(crate) use recording::{FrontierEntry, Queue, Recorder, StepReport};
pub use run::{Outcome, Search};
pub use settings::{Heuristic, Ties, Weight};
pub use solver::{Declined, Solver};
pub use step::{Step, StepKind};

#[cfg(test)]
mod tests;
