//! The tokens of a program in Python, C, C++ or Java, without its comments, and with its brackets paired.

use std::ops::Range;

use super::Language;

/// Signs of two characters. Any other is one character.
const LONG_SIGNS: [&str; 16] = [
    "==", "!=", "<=", ">=", "+=", "-=", "*=", "|=", "&=", "^=", "++", "--", "->", "::", "&&", "||",
];
const LONG_QUOTES: [&str; 2] = ["\"\"\"", "'''"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Word,
    Number,
    /// A string or a character, with its quotes.
    Quoted,
    Sign,
}

#[derive(Clone, Copy, Debug)]
struct Token {
    kind: Kind,
    start: usize,
    end: usize,
    line: usize,
    /// For a bracket, the other one of its pair.
    partner: Option<usize>,
    /// The opening bracket that it stands inside.
    parent: Option<usize>,
}

/// A token is named by its position. A position past either end has no text and no kind.
pub(super) struct Tokens<'a> {
    pub source: &'a str,
    pub language: Language,
    list: Vec<Token>,
}

impl<'a> Tokens<'a> {
    pub fn of(source: &'a str, language: Language) -> Self {
        let (mut tokens, mut open) = (Self { source, language, list: Vec::new() }, Vec::new());
        let (mut start, mut line) = (0, 1);
        while start < source.len() {
            let (kind, length) = next_token(&source[start..], language);
            let text = &source[start..start + length];
            if let Some(kind) = kind {
                let (at, mut partner) = (tokens.list.len(), None);
                if matches!(text, ")" | "]" | "}") {
                    partner = open.pop();
                }
                if let Some(opening) = partner {
                    let opening: &mut Token = &mut tokens.list[opening];
                    opening.partner = Some(at);
                }
                let (end, parent) = (start + length, open.last().copied());
                tokens.list.push(Token { kind, start, end, line, partner, parent });
                if matches!(text, "(" | "[" | "{") {
                    open.push(at);
                }
            }
            (start, line) = (start + length, line + text.matches('\n').count());
        }
        tokens
    }

    pub fn all(&self) -> Range<usize> {
        0..self.list.len()
    }

    pub fn text(&self, at: usize) -> &'a str {
        self.list.get(at).map_or("", |token| &self.source[token.start..token.end])
    }

    /// The text of the token before `at`.
    pub fn before(&self, at: usize) -> &'a str {
        self.text(at.wrapping_sub(1))
    }

    pub fn is(&self, at: usize, kind: Kind) -> bool {
        self.list.get(at).is_some_and(|token| token.kind == kind)
    }

    /// From 1.
    pub fn line(&self, at: usize) -> usize {
        self.list.get(at).map_or(0, |token| token.line)
    }

    /// The bytes before a token on its line.
    pub fn column(&self, at: usize) -> usize {
        let start = self.list[at].start;
        start - self.source[..start].rfind('\n').map_or(0, |line_end| line_end + 1)
    }

    pub fn parent(&self, at: usize) -> Option<usize> {
        self.list.get(at)?.parent
    }

    /// The bracket that closes `at`, if that is an opening one.
    pub fn closing(&self, at: usize) -> Option<usize> {
        self.list.get(at)?.partner.filter(|&partner| partner > at)
    }

    /// The bracket that opens `at`, if that is a closing one.
    pub fn opening(&self, at: usize) -> Option<usize> {
        self.list.get(at)?.partner.filter(|&partner| partner < at)
    }

    /// The bytes of one or more tokens.
    pub fn bytes(&self, tokens: &Range<usize>) -> Range<usize> {
        self.list[tokens.start].start..self.list[tokens.end - 1].end
    }

    /// Their text on one line.
    pub fn joined(&self, tokens: &Range<usize>) -> String {
        tokens.clone().map(|at| self.text(at)).collect::<Vec<_>>().join(" ")
    }

    /// What stands between the commas inside an opening bracket.
    pub fn items(&self, opening: usize) -> Vec<Range<usize>> {
        let Some(closing) = self.closing(opening) else { return Vec::new() };
        let (mut items, mut first, mut at) = (Vec::new(), opening + 1, opening + 1);
        while at <= closing {
            if at == closing || self.text(at) == "," {
                items.push(first..at);
                first = at + 1;
            }
            at = self.closing(at).unwrap_or(at) + 1;
        }
        items.retain(|item| !item.is_empty());
        items
    }

    /// What is between the quotes of a string or a character.
    pub fn unquoted(&self, at: usize) -> Option<&'a str> {
        let text = self.text(at);
        let is_long = LONG_QUOTES.iter().any(|quote| text.starts_with(quote));
        let quote = if is_long { 3 } else { 1 };
        let inside = text.get(quote..text.len().checked_sub(quote)?)?;
        self.is(at, Kind::Quoted).then_some(inside)
    }

    /// Whether these tokens stand in a row from `at`.
    pub fn has_at(&self, at: usize, texts: &[&str]) -> bool {
        (0..).zip(texts).all(|(offset, text)| self.text(at.saturating_add(offset)) == *text)
    }

    pub fn has_any(&self, words: &[&str]) -> bool {
        self.all().any(|at| words.contains(&self.text(at)))
    }
}

/// The kind and the length of what `rest` begins with. Spaces and comments have no kind.
fn next_token(rest: &str, language: Language) -> (Option<Kind>, usize) {
    let length_while =
        |holds: fn(char) -> bool| rest.find(|next| !holds(next)).unwrap_or(rest.len());
    let length_through = |skipped: usize, closing: &str| {
        rest[skipped..].find(closing).map_or(rest.len(), |at| skipped + at + closing.len())
    };
    let first = rest.chars().next().unwrap_or(' ');
    let is_python = language == Language::Python;
    let is_include = first == '#' && rest[1..].trim_start().starts_with("include");
    if first.is_whitespace() {
        (None, length_while(char::is_whitespace))
    } else if is_include || rest.starts_with(if is_python { "#" } else { "//" }) {
        (None, length_while(|next| next != '\n'))
    } else if !is_python && rest.starts_with("/*") {
        (None, length_through(2, "*/"))
    } else if let Some(quote) = LONG_QUOTES.iter().find(|quote| rest.starts_with(**quote)) {
        (Some(Kind::Quoted), length_through(3, quote))
    } else if let Some(length) = quoted_length(rest) {
        (Some(Kind::Quoted), length)
    } else if first.is_ascii_digit() {
        (Some(Kind::Number), length_while(|next| next.is_ascii_alphanumeric() || next == '.'))
    } else if first.is_alphabetic() || first == '_' {
        (Some(Kind::Word), length_while(|next| next.is_alphanumeric() || next == '_'))
    } else if LONG_SIGNS.iter().any(|sign| rest.starts_with(sign)) {
        (Some(Kind::Sign), 2)
    } else {
        (Some(Kind::Sign), first.len_utf8())
    }
}

/// `None` unless `rest` begins with a quote that is closed on its line.
fn quoted_length(rest: &str) -> Option<usize> {
    let quote = rest.bytes().next().filter(|first| b"\"'".contains(first))?;
    let mut at = 1;
    loop {
        match *rest.as_bytes().get(at)? {
            b'\n' => return None,
            b'\\' => at += 2,
            next if next == quote => return Some(at + 1),
            _ => at += 1,
        }
    }
}
