//! One step as a PNG file.

use std::io::{self, Write};

use super::Figure;

pub(crate) fn write_png(figure: &mut Figure, step: usize, out: &mut dyn Write) -> io::Result<()> {
    let [width, height] = figure.pixels();
    let mut encoder = png::Encoder::new(out, width.into(), height.into());
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&figure.rgba(step))?;
    Ok(writer.finish()?)
}
