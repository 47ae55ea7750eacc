//! Colour-coded pictures: a pixel is a cell, and each colour is a symbol.

use image::{Rgba, RgbaImage};

use super::ink::{Hue, hue, luma};
use crate::format::grid::read_tiles;
use crate::format::tiles::{TileKind, TileMap};
use crate::format::{Attempt, Correction, Decision, DefaultEndpoints, ReadError, Reading, Role};
use crate::maze::{PLAIN, Size};
use crate::translation::tr;

/// A picture with more colours than this is not offered as colour-coded.
const MAX_CODED_COLOURS: usize = 64;

fn tile_of(Rgba([red, green, blue, alpha]): Rgba<u8>) -> u32 {
    if alpha < 128 { TileKind::TRANSPARENT } else { u32::from_be_bytes([0, red, green, blue]) }
}

fn channels(tile: u32) -> [u8; 3] {
    let [_, red, green, blue] = tile.to_be_bytes();
    [red, green, blue]
}

pub(super) fn read(picture: &RgbaImage, attempt: &mut Attempt) -> Result<Reading, ReadError> {
    let size = Size::new(picture.width(), picture.height(), 1)?;
    let tiles: Vec<u32> = picture.pixels().copied().map(tile_of).collect();
    let default = |tile, count| match hue(channels(tile)) {
        Hue::Green if count == 1 => Role::Start,
        Hue::Red if count == 1 => Role::Goal,
        Hue::Grey if luma(channels(tile)) < 128 => Role::Wall,
        _ => Role::Open(PLAIN),
    };
    let kind = TileKind::Colour;
    let reading = read_tiles(size, &tiles, |tile| kind.symbol(tile), default, attempt);
    attempt.detection.tile_map =
        Some(TileMap { kind, size, tiles, layers: Vec::new(), sheets: Vec::new() });
    let mut reading = reading?;
    reading.marked.default_ends = DefaultEndpoints::FarApart;
    let decision =
        Decision::new(tr("Each pixel was read as a cell, and each colour as a symbol")).certain();
    Ok(reading.after(vec![decision.or(tr("Read by shade"), Correction::ByColour(None))]))
}

/// Offers to read a picture of a few colours by its colours. That is in doubt if it has no larger
/// cells than its pixels, and some colour is too common to be a marker.
pub(super) fn offer(picture: &RgbaImage, is_pixelwise: bool) -> Option<Decision> {
    let mut counts: Vec<(u32, usize)> = Vec::new();
    for tile in picture.pixels().copied().map(tile_of) {
        match counts.iter().position(|&(other, _)| other == tile) {
            Some(at) => counts[at].1 += 1,
            None if counts.len() < MAX_CODED_COLOURS => counts.push((tile, 1)),
            None => return None,
        }
    }
    let is_ground = |&(tile, count): &(u32, usize)| {
        hue(channels(tile)) != Hue::Grey && count > super::markers::MAX_MARKED_CELLS
    };
    let &(lightest, _) = counts.iter().max_by_key(|&&(tile, _)| luma(channels(tile)))?;
    let floor = TileKind::Colour.symbol(lightest);
    let decision = Decision::new(tr!(
        "Its {count} colours were read only as dark or light",
        count = counts.len()
    ))
    .or(tr("Each colour is a symbol"), Correction::ByColour(Some(floor)));
    let is_doubtful = is_pixelwise && counts.iter().any(is_ground);
    (counts.len() > 2).then(|| decision.certain_unless(is_doubtful))
}
