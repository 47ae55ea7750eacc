//! One step as a PNG file.

use std::io::{self, Write};

use super::Figure;
use crate::format::IntoIoError;

pub(super) fn write_png(figure: &mut Figure, step: usize, out: &mut dyn Write) -> io::Result<()> {
    encode(figure.pixels().map(u32::from), &figure.rgba(step), out)
}

pub(super) fn encode(size: [u32; 2], rgba: &[u8], out: &mut dyn Write) -> io::Result<()> {
    let mut encoder = png::Encoder::new(out, size[0], size[1]);
    encoder.set_color(png::ColorType::Rgba);
    let write = || {
        let mut writer = encoder.write_header()?;
        writer.write_image_data(rgba)?;
        writer.finish()
    };
    write().map_err(IntoIoError::into_io_error)
}
