//! Pictures of mazes, recovered as true cells.
//!
//! Pixels become ink and paper, margins are cut off, and the lattice is found from where ink and
//! paper meet. A picture with no lattice is read at a pixel a cell.

mod cells;
mod crop;
mod decode;
mod ink;
mod lattice;
mod markers;
mod own_png;
mod period;
mod pixelwise;
mod rect;

pub(super) use decode::{decode, recognises};
use image::RgbaImage;
pub(super) use own_png::write;

use super::Reading;
use super::detection::PictureUse;
use super::{Detection, ReadError, ReadOptions};
use ink::InkMap;

pub(super) fn read(
    bytes: &[u8],
    options: &ReadOptions,
    detection: &mut Detection,
) -> Result<Reading, ReadError> {
    let pixels = decode(bytes)?;
    if !options.has_picture_options()
        && let Some(reading) = own_png::read(bytes, &pixels)
    {
        return Ok(reading);
    }
    read_pixels(pixels, options, detection)
}

pub(super) fn read_pixels(
    original: RgbaImage,
    options: &ReadOptions,
    detection: &mut Detection,
) -> Result<Reading, ReadError> {
    decode::check_size(original.dimensions())?;
    let ink = InkMap::new(&original, options);
    let bounds = crop::crop(&ink);
    let (reading, lines) = match lattice::find(&ink, &bounds, options.cell_size_in_pixels()) {
        Some(lattice) => {
            (cells::read(&ink, &lattice), lattice.axes.map(|axis| axis.lines().collect()))
        }
        None => pixelwise::read(&ink, &bounds),
    };
    detection.picture = Some(PictureUse { original, threshold: ink.threshold, lines });
    reading
}
