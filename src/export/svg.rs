//! One step as SVG, with its text as text.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Write as _};
use std::io::{self, Write};

use base64::Engine;
use kurbo::{Point, Rect};
use skrifa::instance::{NormalizedCoord, Size};
use skrifa::outline::pen::SvgPen;
use skrifa::{FontRef, MetadataProvider};

use super::Figure;
use super::png::encode;
use crate::scene::{Align, Colour, Raster, Shape, Text, font};

/// A raster with more runs of colour than this is smaller as a PNG.
const MAX_RUNS: usize = 30_000;

/// A length that is written with at most two decimals.
struct TwoDecimals(f64);

impl Display for TwoDecimals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        ((self.0 * 100.0).round() / 100.0 + 0.0).fmt(f)
    }
}

fn paint(kind: &str, Colour([red, green, blue, alpha]): Colour) -> String {
    let solid = format!("{kind}=\"#{red:02x}{green:02x}{blue:02x}\"");
    let opacity = TwoDecimals(f64::from(alpha) / 255.0);
    if alpha < 255 { format!("{solid} {kind}-opacity=\"{opacity}\"") } else { solid }
}

fn geometry(rect: Rect, radius: f64) -> String {
    let [x, y, width, height] = [rect.x0, rect.y0, rect.width(), rect.height()].map(TwoDecimals);
    let corners =
        if radius > 0.0 { format!(" rx=\"{}\"", TwoDecimals(radius)) } else { String::new() };
    format!("x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\"{corners}")
}

fn coordinates(points: &[Point]) -> String {
    let pairs =
        points.iter().map(|point| format!("{} {}", TwoDecimals(point.x), TwoDecimals(point.y)));
    pairs.collect::<Vec<_>>().join(" ")
}

pub(super) fn write_svg(figure: &mut Figure, step: usize, out: &mut dyn Write) -> io::Result<()> {
    write_svg_among_others(figure, step, &mut 0, out)
}

/// `clips` counts the clipping paths of the whole document, since each needs a name of its own.
pub(super) fn write_svg_among_others(
    figure: &mut Figure,
    step: usize,
    clips: &mut usize,
    out: &mut dyn Write,
) -> io::Result<()> {
    let [width, height] = figure.pixels();
    let [wide, high] = [width, height].map(|side| TwoDecimals(f64::from(side) / figure.density()));
    writeln!(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {wide} {high}\" \
         font-family=\"Inter, Helvetica, Arial, sans-serif\" text-anchor=\"middle\" stroke-linecap=\"round\" stroke-linejoin=\"round\">"
    )?;
    write_shapes(&figure.shapes(step), clips, out)?;
    writeln!(out, "</svg>")
}

fn write_shapes(shapes: &[Shape], clips: &mut usize, out: &mut dyn Write) -> io::Result<()> {
    let stroke = |colour: &Colour, width: &f64| {
        let (paint, width) = (paint("stroke", *colour), TwoDecimals(*width));
        format!("fill=\"none\" {paint} stroke-width=\"{width}\"")
    };
    for shape in shapes {
        match shape {
            Shape::Fill { rect, radius, colour } => {
                writeln!(out, "<rect {} {}/>", geometry(*rect, *radius), paint("fill", *colour))?
            }
            Shape::Outline { rect, radius, width, colour } => {
                writeln!(out, "<rect {} {}/>", geometry(*rect, *radius), stroke(colour, width))?
            }
            Shape::Line { points, width, colour } => {
                writeln!(out, "<path d=\"M{}\" {}/>", coordinates(points), stroke(colour, width))?
            }
            Shape::Triangle { corners, colour } => writeln!(
                out,
                "<path d=\"M{}z\" {}/>",
                coordinates(corners),
                paint("fill", *colour)
            )?,
            Shape::Text(text) => write_text(text, out)?,
            Shape::Raster(raster) => write_raster(raster, out)?,
            Shape::Clipped(rect, shapes) => {
                *clips += 1;
                write!(out, "<clipPath id=\"pane{clips}\"><rect {}/>", geometry(*rect, 0.0))?;
                writeln!(out, "</clipPath><g clip-path=\"url(#pane{clips})\">")?;
                write_shapes(shapes, clips, out)?;
                writeln!(out, "</g>")?;
            }
        }
    }
    Ok(())
}

/// `text` as the content of an element. XML 1.0 has no way to write most control characters,
/// U+FFFE or U+FFFF, so each becomes a space.
pub(super) fn xml_text(text: &str) -> String {
    let is_unwritable = |character: char| {
        (character.is_control() && character != '\n')
            || matches!(character, '\u{fffe}' | '\u{ffff}')
    };
    quick_xml::escape::escape(text.replace(is_unwritable, " ")).into_owned()
}

fn write_text(text: &Text, out: &mut dyn Write) -> io::Result<()> {
    if text.words.is_empty() {
        return Ok(());
    }
    let anchor = match text.align {
        Align::Left => " text-anchor=\"start\"",
        Align::Centre => "",
        Align::Right => " text-anchor=\"end\"",
    };
    let weight = if text.bold { " font-weight=\"600\"" } else { "" };
    let [x, y, size] =
        [text.at.x, text.at.y + font::BASELINE * text.size, text.size].map(TwoDecimals);
    let words = xml_text(&text.words.replace('\n', " "));
    let mut fill = paint("fill", text.colour);
    // Many viewers have no Chinese font, and most ignore one in the file. So Chinese is drawn as
    // outlines, under invisible text that can be searched and copied.
    if text.words.contains(font::is_chinese) && font::missing_letters(&text.words).is_none() {
        writeln!(out, "<g {fill}>")?;
        write_outlines(text, out)?;
        writeln!(out, "</g>")?;
        "fill-opacity=\"0\"".clone_into(&mut fill);
    }
    write!(out, "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\"{anchor}{weight} {fill}>")?;
    writeln!(out, "{words}</text>")
}

fn write_outlines(text: &Text, out: &mut dyn Write) -> io::Result<()> {
    /// Outlines are written as whole numbers of this many to the font's size.
    const UNITS: f32 = 1000.0;
    let (left, baseline) = (text.left(), text.at.y + font::BASELINE * text.size);
    let scale = text.size / f64::from(UNITS);
    for run in font::glyph_runs(&text.words, text.size, text.bold) {
        let face = FontRef::from_index(run.font.data.data(), run.font.index);
        let outlines = face.map_err(io::Error::other)?.outline_glyphs();
        let variation: Vec<_> = run.variation.into_iter().map(NormalizedCoord::from_bits).collect();
        for (glyph, [x, y]) in run.glyphs {
            let mut path = SvgPen::with_precision(0);
            if let Some(outline) = outlines.get(glyph.into())
                && outline.draw((Size::new(UNITS), &variation[..]), &mut path).is_ok()
                && !path.is_empty()
            {
                let [x, y] = [left + f64::from(x), baseline + f64::from(y)].map(TwoDecimals);
                let matrix = format!("matrix({scale:.5} 0 0 -{scale:.5} {x} {y})");
                writeln!(out, "<path transform=\"{matrix}\" d=\"{path}\"/>")?;
            }
        }
    }
    Ok(())
}

/// As a path for each colour, which stays sharp in any viewer; or as a PNG if that is far smaller.
fn write_raster(
    Raster { rect, size: [width, height], pixels, smooth }: &Raster,
    out: &mut dyn Write,
) -> io::Result<()> {
    // Run-length encoding: equal rows form a band, and equal pixels in a band one rectangle.
    let rows: Vec<&[Colour]> = pixels.chunks(*width).collect();
    let bands = || rows.chunk_by(|a, b| a == b);
    let runs: usize = bands().map(|band| band[0].chunk_by(|a, b| a == b).count()).sum();
    let is_gradient = *smooth && *height == 1 && runs > width / 2;
    if runs > MAX_RUNS || is_gradient {
        let mut file = Vec::new();
        let rgba: Vec<u8> = pixels.iter().flat_map(|pixel| pixel.0).collect();
        encode([*width as u32, *height as u32], &rgba, &mut file)?;
        let data = base64::engine::general_purpose::STANDARD.encode(file);
        write!(out, "<image {} preserveAspectRatio=\"none\"", geometry(*rect, 0.0))?;
        return writeln!(out, " xlink:href=\"data:image/png;base64,{data}\"/>");
    }
    let (mut paths, mut y) = (BTreeMap::<[u8; 4], String>::new(), 0);
    for band in bands() {
        let mut x = 0;
        for run in band[0].chunk_by(|a, b| a == b) {
            let path = paths.entry(run[0].0).or_default();
            let (wide, high) = (run.len(), band.len());
            write!(path, "M{x} {y}h{wide}v{high}h-{wide}z").map_err(io::Error::other)?;
            x += run.len();
        }
        y += band.len();
    }
    let [across, down] = [rect.width() / *width as f64, rect.height() / *height as f64];
    let [left, top] = [rect.x0, rect.y0].map(TwoDecimals);
    let matrix = format!("matrix({across:.6} 0 0 {down:.6} {left} {top})");
    writeln!(out, "<g transform=\"{matrix}\" shape-rendering=\"crispEdges\">")?;
    for (colour, path) in paths {
        writeln!(out, "<path d=\"{path}\" {}/>", paint("fill", Colour(colour)))?;
    }
    writeln!(out, "</g>")
}
