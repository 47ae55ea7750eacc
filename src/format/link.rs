//! A maze with its view, in the fragment of an address: `#mazescope=1.` and then its `.maze.json`,
//! compressed by zlib and written in URL-safe base64.

use std::io::{self, Read};

use base64::Engine;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;

use super::{Format, Loaded, ReadError, ReadOptions, View, lines, native, to_bytes};
use crate::maze::Maze;
use crate::platform;
use crate::translation::tr;

const MARKER: &str = "#mazescope=";
const VERSION: &str = "1";
/// Chromium does not open a longer address.
const MAX_LENGTH: usize = 2_000_000;
const MAX_INFLATED_BYTES: u64 = 16 << 20;
/// Words that follow a link run into its last letter, whose unused bits must therefore be ignored.
const BASE64: GeneralPurpose =
    GeneralPurpose::new(&base64::alphabet::URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

/// A link may come after some lines of a message. In JSON, it is only part of a note.
pub(crate) fn is_link(text: &str) -> bool {
    const MAX_BYTES_BEFORE: usize = 4096;
    let beginning = &text[..text.floor_char_boundary(MAX_BYTES_BEFORE)];
    beginning.split_once(MARKER).is_some_and(|(before, _)| !before.contains('{'))
}

/// The fragment, from its `#`.
pub(crate) fn write_link(maze: &Maze, view: &View) -> io::Result<String> {
    let too_large =
        || io::Error::other(tr("the maze is too large for one; save it, and send the file"));
    if maze.size().cell_count() as u64 > MAX_INFLATED_BYTES {
        return Err(too_large());
    }
    let json = to_bytes(maze, Some(view), Format::Json)?;
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    for part in json.chunks(1 << 15) {
        io::Write::write_all(&mut encoder, part)?;
        platform::yield_now();
    }
    let link = format!("{MARKER}{VERSION}.{}", BASE64.encode(encoder.finish()?));
    if link.len() > MAX_LENGTH || json.len() as u64 > MAX_INFLATED_BYTES {
        Err(too_large())
    } else {
        Ok(link)
    }
}

/// A link may have been broken into lines, and may have words before and after it.
pub(super) fn read(text: &str, options: &ReadOptions) -> Result<Loaded, ReadError> {
    let damaged = || {
        ReadError::new(tr(
            "it is damaged or cut short; ask for it again, or for the maze as a file",
        ))
    };
    let (version, rest) =
        text.split_once(MARKER).and_then(|(_, link)| link.split_once('.')).ok_or_else(damaged)?;
    if version != VERSION {
        let newer = version.parse::<u32>().map_err(|_| damaged())?;
        return Err(ReadError::new(tr!(
            "it is a link of version {newer}; open it with a newer Mazescope",
            newer
        )));
    }
    let letters = rest.bytes().filter(|byte| !byte.is_ascii_whitespace());
    let mut letters: Vec<u8> = letters
        .take_while(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(byte))
        .take(MAX_LENGTH)
        .collect();
    // One letter alone holds no whole byte.
    letters.truncate(letters.len() - usize::from(letters.len() % 4 == 1));
    let packed = BASE64.decode(letters).map_err(|_| damaged())?;
    let mut json = Vec::new();
    ZlibDecoder::new(&packed[..])
        .take(MAX_INFLATED_BYTES + 1)
        .read_to_end(&mut json)
        .map_err(|_| damaged())?;
    if json.len() as u64 > MAX_INFLATED_BYTES {
        return Err(ReadError::too_large(tr("it unpacks to more than the limit of 16 MiB")));
    }
    let json = lines::decode(&json);
    if !native::recognises(&json) {
        return Err(damaged());
    }
    Ok(Loaded { native: false, left_out: Vec::new(), ..native::read(&json, options)? })
}
