//! Excel workbooks and SVG, whose crates are behind the `documents` feature.

#[cfg(feature = "documents")]
mod svg;
#[cfg(feature = "documents")]
mod workbook;

#[cfg(not(feature = "documents"))]
pub(super) use unavailable as draw_svg;
#[cfg(feature = "documents")]
pub(super) use {svg::draw as draw_svg, workbook::read as read_workbook};

/// Whether the bytes are a ZIP archive that has a workbook in it.
pub(super) fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") && memchr::memmem::find(bytes, b"xl/workbook.xml").is_some()
}

/// Whether the first element of an XML text is `svg`.
pub(super) fn is_svg(text: &str) -> bool {
    if !text.trim_start().starts_with('<') {
        return false;
    }
    let first_element = text.split('<').skip(1).find(|tag| tag.starts_with(char::is_alphabetic));
    first_element.is_some_and(|tag| tag.starts_with("svg"))
}

#[cfg(not(feature = "documents"))]
pub(super) fn unavailable<T>(_: impl AsRef<[u8]>) -> Result<T, super::ReadError> {
    Err(super::ReadError::new(crate::translation::tr(
        "this build reads no workbooks and no SVG; build it with the feature `documents`",
    )))
}

#[cfg(not(feature = "documents"))]
pub(super) fn read_workbook(
    bytes: &[u8],
    _: &mut super::Attempt,
) -> Result<super::Reading, super::ReadError> {
    unavailable(bytes)
}
