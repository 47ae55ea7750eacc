//! Pictures of mazes, recovered as true cells.
//!
//! Pixels become ink and paper, margins are cut off, and the lattice is found from where ink and
//! paper meet. A picture with no lattice is read at one pixel per cell.

mod analysis;
mod cells;
mod colours;
mod crop;
mod decode;
mod ink;
mod lattice;
mod markers;
mod own_png;
mod period;
mod pixelwise;
mod plot;
mod rect;
mod tilt;

pub(crate) use decode::decode;
pub(super) use decode::recognises;
use image::RgbaImage;
pub(super) use own_png::write;

use super::detection::PictureUse;
use super::{Attempt, Reading};
use super::{Correction, Decision, ReadError};
use crate::translation::tr;
use analysis::Analysis;
use ink::WallShade;

pub(super) fn read(bytes: &[u8], attempt: &mut Attempt) -> Result<Reading, ReadError> {
    let pixels = decode(bytes)?;
    if !attempt.options.has_picture_options()
        && !attempt.options.reads_by_colour()
        && let Some(reading) = own_png::read(bytes, &pixels)
    {
        return Ok(reading);
    }
    read_pixels(pixels, attempt)
}

pub(super) fn read_pixels(
    mut original: RgbaImage,
    attempt: &mut Attempt,
) -> Result<Reading, ReadError> {
    let options = attempt.options;
    decode::check_size(original.dimensions())?;
    if options.reads_by_colour() {
        return colours::read(&original, attempt);
    }
    let mut decisions = Vec::new();
    let is_pixelwise = options.cell_size_in_pixels().is_some_and(|size| size <= 1.0);
    if !is_pixelwise && let Some(angle) = tilt::angle_of(&original) {
        original = tilt::straightened(&original, angle);
        let degrees = format!("{:.1}", angle.to_degrees().abs());
        decisions.push(Decision::new(tr!(
            "The picture was turned by {degrees}° to straighten it",
            degrees
        )));
    }
    let dark = Analysis::new(&original, WallShade::Dark, options);
    let as_dark = Decision::new(tr("Dark was read as the wall"))
        .or(tr("Light walls"), Correction::LightWalls(true));
    let as_light = Decision::new(tr("Light was read as the wall"))
        .or(tr("Dark walls"), Correction::LightWalls(false));
    let (Analysis { reading, threshold, lines, doubtful_walls, .. }, decision) =
        match options.invert {
            Some(true) => (dark.with_light_walls(&original, options), as_light.certain()),
            None if dark.is_doubtful()
                && let light = dark.with_light_walls(&original, options)
                && light.looks_like_a_maze() =>
            {
                (light, as_light.because(tr("the picture then looks more like a maze")))
            }
            Some(false) | None => (dark, as_dark.certain()),
        };
    let has_pixel_cells = lines[0].len() == 2 || lines[0].len() > original.width() as usize / 2;
    decisions.push(decision);
    decisions.extend(colours::offer(&original, has_pixel_cells));
    attempt.detection.picture = Some(PictureUse { original, threshold, lines, doubtful_walls });
    Ok(reading?.after(decisions))
}
