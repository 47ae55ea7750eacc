//! A grid of numbered tiles or of colours, each of which is a symbol with a role.

use rustc_hash::FxHashMap;

use super::{Detection, MarkedEnds, ReadError, ReadOptions, Reading, Role, SymbolUse};
use crate::maze::{Draft, Size};

const MAX_DIFFERENT_TILES: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum TileKind {
    /// A level editor's number, where 0 is no tile.
    Number,
    /// `0xRRGGBB`, or [`TileKind::TRANSPARENT`].
    Colour,
}

impl TileKind {
    pub const TRANSPARENT: u32 = u32::MAX;

    pub fn symbol(self, tile: u32) -> String {
        match (self, tile) {
            (Self::Number, _) => tile.to_string(),
            (Self::Colour, Self::TRANSPARENT) => "transparent".to_owned(),
            (Self::Colour, _) => format!("#{tile:06x}"),
        }
    }

    /// The inverse of [`TileKind::symbol`], but for the transparent.
    pub fn tile(self, symbol: &str) -> Option<u32> {
        match self {
            Self::Number => symbol.parse().ok(),
            Self::Colour => u32::from_str_radix(symbol.strip_prefix('#')?, 16).ok(),
        }
    }
}

pub(crate) struct TileMap {
    pub kind: TileKind,
    pub size: Size,
    /// In reading order.
    pub tiles: Vec<u32>,
}

impl TileMap {
    /// Gives each tile the role that the options name, or else `usual(tile, count)`.
    pub(super) fn read(
        self,
        usual: impl Fn(u32, usize) -> Role,
        options: &ReadOptions,
        detection: &mut Detection,
    ) -> Result<Reading, ReadError> {
        let counts = self.counts()?;
        let (mut roles, mut uses) = (FxHashMap::default(), Vec::new());
        for (tile, count) in counts {
            let (name, usual) = (self.kind.symbol(tile), usual(tile, count));
            let role = options.role_of_tile(&name, usual);
            roles.insert(tile, role);
            uses.push(SymbolUse { name, count, role: Some(role) });
        }
        detection.set_symbols(uses.into_iter());
        let Self { size, tiles, .. } = detection.tile_map.insert(self);

        let (mut ground, mut marked) = (Vec::with_capacity(tiles.len()), MarkedEnds::default());
        for (index, tile) in (0..).zip(tiles) {
            let role = roles[tile];
            ground.push(role.ground());
            if role == Role::Start {
                marked.set_start(size.cell(index), options).map_err(ReadError::new)?;
            } else if role == Role::Goal {
                marked.goals.push(size.cell(index));
            }
        }
        Ok(Reading::new(Draft::new(*size, ground), marked))
    }

    /// Each tile with how often it occurs, in the order of their numbers.
    fn counts(&self) -> Result<Vec<(u32, usize)>, ReadError> {
        let mut counts = FxHashMap::default();
        for run in self.tiles.chunk_by(|a, b| a == b) {
            *counts.entry(run[0]).or_insert(0) += run.len();
            if counts.len() > MAX_DIFFERENT_TILES {
                return Err(ReadError::too_large(
                    "it has more than 65,536 different tiles or colours",
                ));
            }
        }
        let mut counts = Vec::from_iter(counts);
        counts.sort_unstable();
        Ok(counts)
    }
}
