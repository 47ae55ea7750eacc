//! Every colour of the product, for each theme.

#![allow(clippy::unreadable_literal, reason = "colours are known by their six digits")]

use std::sync::LazyLock;

use super::Colour;

const fn hex(rgb: u32) -> Colour {
    Colour::hex(rgb)
}

#[derive(Debug, PartialEq)]
pub(crate) struct Palette {
    pub background: Colour,
    pub card: Colour,
    pub control: Colour,
    pub text: Colour,
    pub faint: Colour,
    pub accent: Colour,
    pub good: Colour,
    pub warning: Colour,
    pub bad: Colour,
    /// One for each pane, for its dot, its row in the table and its line in the chart.
    pub panes: [Colour; 6],
    pub wall: Colour,
    pub thin_wall: Colour,
    pub floor: Colour,
    pub terrain: Colour,
    pub visited: Colour,
    pub frontier: Colour,
    pub invalidated: Colour,
    pub fog: Colour,
    pub stairs: Colour,
    pub path: Colour,
    /// The edge that keeps a path visible on any colour.
    pub path_outline: Colour,
    pub start: Colour,
    pub goal: Colour,
    /// The part of viridis that stands out from this theme's walls and floor, in 255ths.
    heat: [u8; 2],
}

static VIRIDIS: LazyLock<[Colour; 256]> = LazyLock::new(|| {
    std::array::from_fn(|at| {
        let colour = colorous::VIRIDIS.eval_rational(at, 256);
        Colour([colour.r, colour.g, colour.b, 255])
    })
});

impl Palette {
    pub(crate) const DARK: Self = Self {
        background: hex(0x12151b),
        card: hex(0x1b1f27),
        control: hex(0x272c37),
        text: hex(0xe8ebf1),
        faint: hex(0x98a1b2),
        accent: hex(0x5b9dff),
        good: hex(0x4fdcab),
        warning: hex(0xffa245),
        bad: hex(0xff6b84),
        panes: [
            hex(0x5b9dff),
            hex(0xff8fd0),
            hex(0x4fdcab),
            hex(0xf5d565),
            hex(0xb79cff),
            hex(0x6fdcf0),
        ],
        wall: hex(0x0b0d12),
        thin_wall: hex(0x05060a),
        floor: hex(0x3a4252),
        terrain: hex(0x9a6a3a),
        visited: hex(0x3f7fb8),
        frontier: hex(0xffa245),
        invalidated: hex(0xc9a2ff),
        fog: hex(0x2b2540),
        stairs: hex(0x8be9ff),
        path: Colour::WHITE,
        path_outline: hex(0x0b0d12),
        start: hex(0x2ecc8f),
        goal: hex(0xff5c7a),
        heat: [42, 255],
    };

    pub(crate) const LIGHT: Self = Self {
        background: hex(0xe7eaf0),
        card: hex(0xf9fafc),
        control: hex(0xe4e8ef),
        text: hex(0x1a1f2b),
        faint: hex(0x5a6476),
        accent: hex(0x2166d6),
        good: hex(0x0a7d55),
        warning: hex(0xb25400),
        bad: hex(0xc8274b),
        panes: [
            hex(0x2166d6),
            hex(0xc2338f),
            hex(0x0a8560),
            hex(0x9a7200),
            hex(0x7348d6),
            hex(0x087f99),
        ],
        wall: hex(0x232936),
        thin_wall: hex(0x161a23),
        floor: hex(0xe9edf3),
        terrain: hex(0xa9743c),
        visited: hex(0x8dbbea),
        frontier: hex(0xff9326),
        fog: hex(0x9aa3b3),
        heat: [64, 255],
        ..Self::DARK
    };

    pub(crate) const PRINT: Self = Self {
        background: Colour::WHITE,
        card: Colour::WHITE,
        text: hex(0x000000),
        faint: hex(0x444444),
        wall: hex(0x555b66),
        thin_wall: hex(0x000000),
        floor: Colour::WHITE,
        visited: hex(0xdfe9f5),
        frontier: hex(0xffc27d),
        path: hex(0x111111),
        path_outline: Colour::WHITE,
        heat: [128, 255],
        ..Self::LIGHT
    };

    /// One of a ring of colours that tell neighbouring regions apart.
    pub(crate) fn region(label: u32) -> Colour {
        let colour = colorous::SET2[label as usize % 7];
        Colour([colour.r, colour.g, colour.b, 255])
    }

    /// What a mouse means by one of mms's letters.
    pub(crate) fn mms_colour(letter: char) -> Colour {
        hex(match letter {
            'b' => 0x2f5fe0,
            'a' => 0x9a9fa8,
            'c' => 0x1fb5c4,
            'g' => 0x35b556,
            'o' => 0xf08c28,
            'r' => 0xe04040,
            'w' => 0xffffff,
            'y' => 0xe6cf3a,
            'B' => 0x23407f,
            'C' => 0x14626b,
            'A' => 0x585d66,
            'G' => 0x1f6635,
            'O' => 0x8a4f14,
            'R' => 0x7f2525,
            'V' => 0x5a2f8a,
            'Y' => 0x756a1a,
            _ => 0x000000,
        })
    }

    /// The colour-blind-safe scale, from near at 0 to far at 255.
    pub(crate) fn heat(&self) -> [Colour; 256] {
        let [low, high] = self.heat.map(usize::from);
        std::array::from_fn(|at| VIRIDIS[low + at * (high - low) / 255])
    }
}
