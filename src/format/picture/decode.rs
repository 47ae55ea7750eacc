//! From a picture file to its pixels.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};

use crate::format::ReadError;
use crate::maze::{MemoryShortage, Size};
use crate::translation::tr;

/// The pixels as they are decoded, and again as RGBA.
const BYTES_PER_PIXEL: u64 = 8;

/// A text maze may begin with a format's magic bytes, such as `P1` or `BM`, so more is checked.
pub(in crate::format) fn recognises(bytes: &[u8]) -> bool {
    match image::guess_format(bytes) {
        Ok(ImageFormat::Pnm) => {
            bytes.get(2).is_some_and(u8::is_ascii_whitespace)
                && reader(bytes).is_ok_and(|reader| reader.into_dimensions().is_ok())
        }
        Ok(ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::Gif) => true,
        Ok(_) => bytes.iter().take(32).any(|&byte| byte == 0),
        Err(_) => false,
    }
}

fn reader(bytes: &[u8]) -> Result<ImageReader<Cursor<&[u8]>>, ImageError> {
    Ok(ImageReader::with_format(Cursor::new(bytes), image::guess_format(bytes)?))
}

/// Returns the number of pixels.
pub(super) fn check_size((width, height): (u32, u32)) -> Result<u64, ReadError> {
    let pixels = u64::from(width) * u64::from(height);
    if pixels == 0 || pixels > Size::MAX_CELLS as u64 {
        return Err(ReadError::too_large(tr!(
            "a picture must have from 1 to 67,108,864 pixels, and this one has {width} × {height}",
            width,
            height
        )));
    }
    Ok(pixels)
}

pub(crate) fn decode(bytes: &[u8]) -> Result<RgbaImage, ReadError> {
    let explain = |error: ImageError| match error {
        ImageError::Unsupported(_) => ReadError::new(tr(
            "this kind of picture cannot be read; save it as PNG, JPEG, GIF, BMP or PGM",
        )),
        damage => ReadError::new(tr!("the picture is damaged: {damage}", damage)),
    };
    let mut decoder = reader(bytes).and_then(ImageReader::into_decoder).map_err(explain)?;
    MemoryShortage::check_bytes(check_size(decoder.dimensions())? * BYTES_PER_PIXEL)?;
    let orientation = decoder.orientation().map_err(explain)?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(explain)?;
    picture.apply_orientation(orientation);
    Ok(picture.into_rgba8())
}
