//! A stage as a picture, with no display or GPU.

mod figure;
mod png;
mod rasterise;

pub(crate) use figure::{Figure, Framing, TooLarge};
pub(crate) use png::write_png;

#[cfg(test)]
mod tests;
