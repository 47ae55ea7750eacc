//! Verdicts on a user's own search: its first wrong step, the likely bug, and a small maze that shows it.
//! `mms` holds the rules for a user's own micromouse.

mod answer;
mod answer_form;
mod assignment;
mod check;
mod convention;
mod doubt;
mod error;
mod error_line;
mod evidence;
mod fault;
mod grade;
mod graph;
mod habits;
mod hint;
mod input;
mod learning;
mod mazes;
pub(crate) mod mms;
mod order;
pub(crate) mod printed;
mod promises;
mod report;
mod routes;
mod setup;
mod shape;
mod shrink;
mod signs;
mod steps;
mod suspicion;
mod trial;
pub(crate) mod watched;

pub(crate) use assignment::Assignment;
pub(crate) use check::{Checker, UserProgram};
pub(crate) use convention::{Convention, LengthUnit, Overrides};
pub(crate) use doubt::{Doubt, OtherRules, Untested};
pub(crate) use error::CheckError;
pub(crate) use error_line::line_in_errors;
pub(crate) use fault::{Cause, Fault, Position};
pub(crate) use grade::{Category, Scores};
pub(crate) use graph::SearchFrom;
pub(crate) use hint::Hint;
pub(crate) use input::{InputFormat, InputOrigin, InputSymbols};
pub(crate) use mazes::MazeKind;
pub(crate) use promises::Promise;
pub(crate) use report::{GivenAnswer, Missed, Outcome, Report};
pub(crate) use setup::{CheckSetup, ExpectedAlgorithm};
pub(crate) use shape::MazeShape;
pub(crate) use suspicion::{SuspectedBug, WrongPriority};
pub(crate) use trial::{Transcript, Trial};

#[cfg(test)]
mod tests;
