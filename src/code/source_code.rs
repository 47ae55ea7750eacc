//! The text of a user's program.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use encoding_rs::Encoding;

use super::Language;
use super::tokens::Tokens;
use crate::format::name_of;
use crate::platform;
use crate::translation::tr;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SourceCode {
    /// A file's name, whose ending is that of its language.
    pub name: String,
    pub language: Language,
    pub text: Arc<str>,
    /// That of its file. A copy is written in it too, so that a compiler sees the same bytes.
    pub encoding: &'static Encoding,
    /// The file that it was read from. Its headers and modules are beside that.
    pub path: Option<PathBuf>,
}

impl Language {
    /// The language of a text that has no file. Python is the default.
    pub(crate) fn of_text(text: &str) -> Self {
        let tokens = Tokens::of(text, Self::C);
        let has_blocks = tokens.all().any(|at| tokens.has_at(at, &[";", "}"]));
        let has_at = |texts: &[&str]| tokens.all().any(|at| tokens.has_at(at, texts));
        if !has_blocks && !text.contains("#include") {
            Self::Python
        } else if has_at(&["public", ":"])
            || tokens.has_any(&["vector", "std", "cout", "namespace"])
        {
            Self::Cpp
        } else if tokens.has_any(&["public", "System", "boolean"]) || has_at(&["]", "[", "]"]) {
            Self::Java
        } else if tokens.has_any(&["new", "class"]) {
            Self::Cpp
        } else {
            Self::C
        }
    }
}

impl SourceCode {
    pub(crate) const MAX_BYTES: usize = 1 << 20;

    /// Code that was typed or pasted. Its language is that of `name`, or else Python.
    pub(crate) fn new(name: &str, text: &str) -> Self {
        let name = name_of(Path::new(name));
        let language = Language::of(Path::new(&name)).unwrap_or(Language::Python);
        Self { name, language, text: text.into(), encoding: encoding_rs::UTF_8, path: None }
    }

    pub(crate) fn read(path: &Path) -> io::Result<Self> {
        let mut bytes = Vec::new();
        platform::open_file(path)?.0.take(Self::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > Self::MAX_BYTES {
            return Err(io::Error::other(tr("it is past the limit of 1 MiB for a source file")));
        }
        let (text, encoding) = decode(&bytes);
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let path_to_keep = platform::reopenable_path(path);
        Ok(Self { encoding, path: path_to_keep, ..Self::new(&name_of(path), &text) })
    }

    /// In the encoding of its file or, if that lacks one of its characters, in UTF-8.
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let (bytes, _, lacks_a_character) = self.encoding.encode(&self.text);
        if lacks_a_character { self.text.as_bytes().to_vec() } else { bytes.into_owned() }
    }

    pub(super) fn tokens(&self) -> Tokens<'_> {
        Tokens::of(&self.text, self.language)
    }
}

/// Source files and their output are often in GBK, so the encoding is left to a library to find.
pub(crate) fn decode(bytes: &[u8]) -> (String, &'static Encoding) {
    let mut detector = chardetng::EncodingDetector::new(chardetng::Iso2022JpDetection::Deny);
    detector.feed(bytes, false);
    let (text, encoding, _) =
        detector.guess(Some(b"cn"), chardetng::Utf8Detection::Allow).decode(bytes);
    (text.into_owned(), encoding)
}
