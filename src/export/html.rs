//! The frame of an exported HTML page.

use std::io::{self, Write};

use super::svg::xml_text;
use super::web_font::font_face;
use crate::translation::Locale;

/// Writes a page whose body is what `write_body` writes. If it has Chinese, it carries the font for that.
pub(super) fn write_page(
    title: &str,
    style: &str,
    out: &mut dyn Write,
    write_body: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut body = Vec::new();
    write_body(&mut body)?;
    let language = Locale::current().tag();
    writeln!(out, "<!DOCTYPE html>\n<html lang=\"{language}\">")?;
    writeln!(out, "<head>\n<meta charset=\"utf-8\"/>\n<title>{}</title>", xml_text(title))?;
    writeln!(out, "<style>\n{style}")?;
    if let Some(font_face) = font_face(&String::from_utf8_lossy(&body)) {
        writeln!(out, "{font_face}")?;
        writeln!(
            out,
            "body {{ font-family: \"Mazescope Chinese\", Inter, Helvetica, Arial, sans-serif }}"
        )?;
        writeln!(out, "pre {{ font-family: \"Mazescope Chinese\", monospace }}")?;
    }
    writeln!(out, "</style>\n</head>\n<body>")?;
    out.write_all(&body)?;
    writeln!(out, "</body>\n</html>")
}
