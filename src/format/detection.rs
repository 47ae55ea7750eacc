//! What a reader detected in a file, for a preview in which the user can correct it.

use image::RgbaImage;

use super::Role;

/// A reader fills it in as far as it gets, whether or not a maze comes of it.
#[derive(Default)]
pub(crate) enum Detection {
    /// The format leaves nothing to choose.
    #[default]
    NoChoices,
    /// The commonest first.
    Symbols(Vec<SymbolUse>),
    Picture(Box<PictureUse>),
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
    pub(super) fn of_symbols(symbols: impl Iterator<Item = SymbolUse>) -> Self {
        let mut symbols: Vec<SymbolUse> = symbols.filter(|symbol| symbol.count > 0).collect();
        symbols.sort_by_key(|symbol| std::cmp::Reverse(symbol.count));
        Self::Symbols(symbols)
    }
}
