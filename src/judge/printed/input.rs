//! Reads a run from a file or from the clipboard.

use std::io::Read;

use super::{PrintedRun, read_run_text};
use crate::format::{Input, ReadError, is_link};
use crate::platform;
use crate::translation::tr;

/// This many bytes are read to distinguish a run from a maze.
const SAMPLE_BYTES: u64 = 1 << 16;

impl PrintedRun {
    /// Whether the input begins like a run of a search, and not like a maze.
    pub(crate) fn is_in(input: &Input) -> bool {
        text_of(input, SAMPLE_BYTES).is_ok_and(|text| !is_link(&text) && Self::recognises(&text))
    }

    /// The run, and its text.
    pub(crate) fn read(input: &Input) -> Result<(Self, String), ReadError> {
        let name =
            if let Input::File(_) = input { input.name() } else { tr("The clipboard").to_owned() };
        let run =
            text_of(input, u64::MAX).and_then(|text| Ok((Self::of_saved(&text, None)?, text)));
        run.map_err(|error| error.in_file(name))
    }
}

fn text_of(input: &Input, max_bytes: u64) -> Result<String, ReadError> {
    match input {
        Input::File(path) if platform::is_file(path) => {
            read_run_text(platform::open_file(path).map_err(ReadError::of_io)?.0.take(max_bytes))
        }
        Input::PastedText(text) => read_run_text(text.as_bytes().take(max_bytes)),
        _ => Err(ReadError::new(tr("it holds no text"))),
    }
}
