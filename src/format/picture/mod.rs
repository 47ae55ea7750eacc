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
mod period;
mod plain;

pub(super) use decode::{decode, recognises};
use image::RgbaImage;
pub(super) use plain::write;

use super::detection::PictureUse;
use super::read::Reading;
use super::{Detection, ReadError, ReadOptions};
use ink::InkMap;

pub(super) fn read(
    bytes: &[u8],
    options: &ReadOptions,
    detection: &mut Detection,
) -> Result<Reading, ReadError> {
    let pixels = decode(bytes)?;
    match plain::read(bytes, &pixels).filter(|_| !options.touch_pictures()) {
        Some(reading) => Ok(reading),
        None => read_pixels(pixels, options, detection),
    }
}

pub(super) fn read_pixels(
    original: RgbaImage,
    options: &ReadOptions,
    detection: &mut Detection,
) -> Result<Reading, ReadError> {
    decode::check_size(original.dimensions())?;
    let ink = InkMap::new(&original, options);
    let frame = crop::crop(&ink);
    let (reading, lines) = match lattice::find(&ink, &frame, options.cell_size_in_pixels()) {
        Some(lattice) => {
            (cells::read(&ink, &lattice), lattice.axes.map(|axis| axis.lines().collect()))
        }
        None => outline::read(&ink, &frame),
    };
    *detection =
        Detection::Picture(Box::new(PictureUse { original, threshold: ink.threshold, lines }));
    reading
}
