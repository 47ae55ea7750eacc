//! Finds the maze in a plot, which has a frame, ticks, numbers and perhaps a title or a colour bar.

use super::crop::{self, MazeBounds};
use super::ink::InkMap;
use super::lattice::{self, Lattice};

/// A lattice that ends this near the frame, in pixels, fills it.
const FRAME_TOLERANCE: f64 = 3.5;

/// `None` unless the picture has a frame with ink outside it, and a lattice inside it.
pub(super) fn find(ink: &InkMap, cell_size: Option<f64>) -> Option<(MazeBounds, Lattice)> {
    let inked = ink.whole.trimmed(|line| crop::is_paper(ink, line));
    // Ticks touch the frame, but cover little of a line.
    let frame =
        crop::largest_block(ink, &inked).trimmed(|line| 5 * ink.count(line) < 3 * line.count());
    if frame.is_empty()
        || frame == inked
        || 4 * frame.count() < inked.count()
        || !ink.encloses(&frame)
    {
        return None;
    }
    let slack = FRAME_TOLERANCE + frame.0[0].len() as f64 / 300.0;
    // The maze either fills the frame, or stands inside it with a margin.
    let whole = MazeBounds { area: frame.clone(), core: frame.clone(), enclosed: true };
    let filling =
        lattice::find(ink, &whole, cell_size).filter(|lattice| lattice.fills(&frame, slack));
    let mut inside = frame;
    for _ in 0..slack as usize {
        inside = inside.inset();
    }
    if inside.is_empty() {
        return None;
    }
    let inner = crop::crop(ink, inside);
    match (filling, lattice::find(ink, &inner, cell_size)) {
        // A margin can happen to be a whole number of cells, or of some fraction of a cell, but then
        // the outer wall is inside it.
        (Some(filling), Some(lattice))
            if inner.enclosed
                && (filling.is_thin() || 2.0 * filling.axes[0].pitch < lattice.axes[0].pitch) =>
        {
            Some((inner, lattice))
        }
        (Some(filling), _) => Some((whole, filling)),
        (None, lattice) => lattice.map(|lattice| (inner, lattice)),
    }
}
