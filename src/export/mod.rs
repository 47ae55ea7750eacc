//! A stage as a picture or a film, and a run as a table, with no display or GPU.

mod figure;
mod film;
mod gif;
mod order;
mod png;
mod rasterise;
mod svg;
mod trace;

pub(crate) use figure::{Figure, Framing, TooLarge};
pub(crate) use film::Film;
pub(crate) use order::{Medium, Order, Progress};
pub(crate) use trace::write_trace;

#[cfg(test)]
mod tests;
