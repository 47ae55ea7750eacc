//! Draws an SVG, so that it can be read as a picture.

use image::RgbaImage;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{ImageHrefResolver, Options, Resolvers, Tree};

use crate::format::ReadError;
use crate::maze::MemoryShortage;
use crate::translation::tr;

/// A small drawing is enlarged to the first of these, and a large one reduced to the second.
const MAX_SIDE: [f32; 2] = [1200.0, 4096.0];
/// The parsed drawing takes about this many times the bytes of its text.
const BYTES_PER_BYTE: u64 = 32;

/// Text is not drawn, and the files that the drawing names are not read.
pub(in crate::format) fn draw(text: &str) -> Result<RgbaImage, ReadError> {
    MemoryShortage::check_bytes(BYTES_PER_BYTE * text.len() as u64)?;
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(|_, _, _, _| None),
        resolve_string: Box::new(|_, _, _| None),
    };
    let tree = Tree::from_str(text.trim_start(), &Options::default(), &Resolvers { image_href })
        .map_err(|error| ReadError::new(tr!("the SVG is damaged: {error}", error)))?;
    if text.contains("<image") {
        return Err(ReadError::new(tr(
            "this SVG holds a picture, which is not drawn; save it as PNG",
        )));
    }
    if !tree.root().has_children() {
        return Err(ReadError::new(tr("this SVG has no lines or shapes in it")));
    }
    let (width, height) = (tree.size().width(), tree.size().height());
    let longest = width.max(height);
    // A whole number keeps the edges of the cells on the edges of pixels.
    let scale = (MAX_SIDE[0] / longest).ceil().min(MAX_SIDE[1] / longest);
    let [width, height] = [width, height].map(|side| (side * scale).ceil() as u32);
    let no_area = || ReadError::new(tr("this SVG has no area"));
    let mut pixmap = Pixmap::new(width, height).ok_or_else(no_area)?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    RgbaImage::from_raw(width, height, pixmap.take_demultiplied()).ok_or_else(no_area)
}
