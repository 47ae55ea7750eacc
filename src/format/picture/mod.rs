//! Pictures of mazes, recovered as true cells.
//!
//! Pixels become ink and paper, margins are cut off, and the lattice is found from where ink and
//! paper meet. A picture with no lattice is read at a pixel a cell.

mod area;
mod cells;
mod crop;
mod decode;
mod ink;
mod lattice;
mod outline;
mod patches;
mod plain;
mod rhythm;

pub(super) use decode::{decode, recognises};
use image::RgbaImage;
pub(super) use plain::write;

use super::read::Reading;
use super::study::PictureUse;
use super::{ReadError, ReadOptions, Study};
use ink::Ink;

pub(super) fn read(
    bytes: &[u8],
    options: &ReadOptions,
    study: &mut Study,
) -> Result<Reading, ReadError> {
    let pixels = decode(bytes)?;
    match plain::read(bytes, &pixels).filter(|_| !options.touch_pictures()) {
        Some(reading) => Ok(reading),
        None => read_pixels(pixels, options, study),
    }
}

pub(super) fn read_pixels(
    original: RgbaImage,
    options: &ReadOptions,
    study: &mut Study,
) -> Result<Reading, ReadError> {
    decode::check_size(original.dimensions())?;
    let ink = Ink::new(&original, options);
    let frame = crop::crop(&ink);
    let (reading, lines) = match lattice::find(&ink, &frame, options.cell_size_in_pixels()) {
        Some(lattice) => {
            (cells::read(&ink, &lattice), lattice.axes.map(|axis| axis.lines().collect()))
        }
        None => outline::read(&ink, &frame),
    };
    *study = Study::Picture(Box::new(PictureUse { original, threshold: ink.threshold, lines }));
    reading
}
