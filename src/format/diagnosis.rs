//! Says what a binary file with no maze seems to be, and what to do next.

use super::ReadError;
use crate::translation::{Message, msg};

pub(super) const NOT_UTF8: Message =
    msg("some symbols are in another encoding than UTF-8; save the file as UTF-8");

/// How binary files begin, with what they are and what to do.
const SIGNATURES: [(&[u8], Message); 6] = [
    (
        b"%PDF",
        msg("it seems to be a PDF; take a screenshot of the maze, or copy its text, and open that"),
    ),
    (
        b"PK\x03\x04",
        msg(
            "it seems to be a ZIP archive or an office document; unpack it, or save the maze as text, CSV, .xlsx or a picture",
        ),
    ),
    (
        b"\xd0\xcf\x11\xe0",
        msg(
            "it seems to be an old or encrypted office document; save the maze as .xlsx, CSV or text",
        ),
    ),
    (b"\x1f\x8b", msg("it seems to be a gzip archive; unpack it first")),
    (b"MATLAB 5", msg("it seems to be a MATLAB data file; save the matrix with writematrix")),
    (
        b"\x80\x04\x95",
        msg(
            "it seems to be a Python pickle, which is never opened, since it can run code; save the maze as text or .npy",
        ),
    ),
];

/// Fails if the bytes begin like a kind of file that cannot hold a maze that can be read.
pub(super) fn check_signature(bytes: &[u8]) -> Result<(), ReadError> {
    match SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature)) {
        Some((_, cause)) => Err(ReadError::new(cause)),
        None => Ok(()),
    }
}
