//! An sRGB colour with straight alpha.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Colour(pub [u8; 4]);

impl Colour {
    pub(crate) const WHITE: Self = Self::hex(0xff_ffff);
    pub(crate) const INK: Self = Self::hex(0x0b_0d12);

    pub(crate) const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, 255])
    }

    pub(crate) const fn with_alpha(self, alpha: u8) -> Self {
        Self([self.0[0], self.0[1], self.0[2], alpha])
    }

    /// This colour, moved `share` 255ths of the way to `other`.
    #[inline]
    pub(crate) fn mix(self, other: Self, share: u8) -> Self {
        let (theirs, ours) = (u16::from(share), u16::from(255 - share));
        let blend = |at: usize| {
            (u16::from(self.0[at]) * ours + u16::from(other.0[at]) * theirs + 127) / 255
        };
        Self(std::array::from_fn(|at| blend(at) as u8))
    }

    /// Black or white, whichever is easier to read on this colour.
    pub(crate) fn contrasting_text(self) -> Self {
        let [red, green, blue, _] = self.0.map(u32::from);
        if 30 * red + 59 * green + 11 * blue > 11_500 { Self::INK } else { Self::WHITE }
    }
}
