//! A command line as words, which quotes may join. No shell is involved.

/// Stands in for a literal backslash while `shlex` works. It is a Unicode noncharacter, which no
/// typed text holds.
const HIDDEN_BACKSLASH: &str = "\u{fdd0}";

/// What a backslash does in a command line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Backslash {
    Escapes,
    /// As on Windows, where it separates folders.
    IsLiteral,
}

impl Backslash {
    pub(crate) const OF_THIS_SYSTEM: Self =
        if cfg!(windows) { Self::IsLiteral } else { Self::Escapes };

    fn hide_in(self, text: &str) -> String {
        if self == Self::IsLiteral { text.replace('\\', HIDDEN_BACKSLASH) } else { text.to_owned() }
    }
}

/// `None` if a quote is left open.
pub(super) fn split_words(line: &str, backslash: Backslash) -> Option<Vec<String>> {
    let words = shlex::split(&backslash.hide_in(line))?;
    Some(words.iter().map(|word| word.replace(HIDDEN_BACKSLASH, "\\")).collect())
}

/// The line that [`split_words`] reads back.
pub(crate) fn join_words(
    words: impl IntoIterator<Item = impl AsRef<str>>,
    backslash: Backslash,
) -> String {
    let words: Vec<String> =
        words.into_iter().map(|word| backslash.hide_in(word.as_ref())).collect();
    let line = shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default();
    line.replace(HIDDEN_BACKSLASH, "\\")
}

#[test]
fn on_windows_a_backslash_reaches_the_program_as_it_was_typed() {
    let line = r#"C:\mice\run.exe "\\server\my maze\" \d+"#;
    let words = split_words(line, Backslash::IsLiteral).unwrap();
    assert_eq!(words, [r"C:\mice\run.exe", r"\\server\my maze\", r"\d+"]);
    for backslash in [Backslash::IsLiteral, Backslash::Escapes] {
        assert_eq!(split_words(&join_words(&words, backslash), backslash).unwrap(), words);
    }
}
