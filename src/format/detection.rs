//! What a reader detected in a file, for a preview in which the user can correct it.

use image::RgbaImage;

use super::Role;

/// A reader fills it in as far as it gets, whether or not a maze comes of it.
#[derive(Default)]
pub(crate) struct Detection {
    /// The commonest first.
    pub symbols: Vec<SymbolUse>,
    pub picture: Option<PictureUse>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SymbolUse {
    pub name: String,
    pub count: usize,
    /// `None` if it has no usual meaning.
    pub role: Option<Role>,
}

pub(crate) struct PictureUse {
    pub original: RgbaImage,
    pub threshold: u8,
    /// Where the cells meet, in pixels: the columns' edges, then the rows'.
    pub lines: [Vec<f64>; 2],
}

impl Detection {
    pub(super) fn set_symbols(&mut self, symbols: impl Iterator<Item = SymbolUse>) {
        self.symbols = symbols.filter(|symbol| symbol.count > 0).collect();
        self.symbols.sort_by_key(|symbol| std::cmp::Reverse(symbol.count));
    }

    /// Whether the import preview has anything to offer.
    pub(crate) fn has_choices(&self) -> bool {
        !self.symbols.is_empty() || self.picture.is_some()
    }
}
