//! From a distance, or a step, to a colour.

use super::legend::Ramp;
use super::{Colour, Palette};
use crate::translation::number;

/// One scale for all panes.
///
/// A depth-first search can wander a hundred times as far as the others, which would leave them a
/// single colour. So the scale may end at the typical value, and all beyond it have the last colour.
#[derive(Clone, Debug)]
pub(super) struct Scale {
    colours: [Colour; 256],
    top: f64,
    /// Whether some values lie beyond `top`.
    is_cut: bool,
    colours_per_unit: f32,
}

impl Scale {
    pub(super) fn new(palette: &Palette, typical: f64, greatest: f64) -> Self {
        let is_cut = typical > 0.0 && typical.ceil() * 2.0 < greatest;
        let top = if is_cut { typical.ceil() } else { greatest.max(1.0) };
        Self { colours: palette.heat(), top, is_cut, colours_per_unit: (255.0 / top) as f32 }
    }

    #[inline]
    pub(super) fn colour(&self, value: f32) -> Colour {
        // The conversion to `u8` stops at 255.
        self.colours[usize::from((self.colours_per_unit * value + 0.5) as u8)]
    }

    pub(super) fn ramp(&self, title: &str) -> Ramp {
        let top = number(self.top.ceil());
        let high = if self.is_cut { format!("{top}+") } else { top };
        Ramp { title: title.to_owned(), low: "0".to_owned(), high }
    }
}
