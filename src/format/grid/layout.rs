//! How a line divides into cells, and whether it is a row at all.

use super::roles::usual_role;
use super::symbols::{is_numeric, number};
use crate::format::ReadOptions;
use crate::format::text::{is_invisible, lines};

/// The lines that decide the layout. Reading them all would only take longer.
const SAMPLE_LINES: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layout {
    /// Characters side by side.
    Characters,
    /// Symbols with spaces between them.
    Spaced,
    /// Symbols parted by either of these characters. An empty cell is floor.
    Delimited([char; 2]),
}

/// What a line of the file is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LineKind {
    /// Nothing but spaces and delimiters.
    Blank,
    Prose,
    Row,
}

impl Layout {
    /// The layout whose rows account for most of the text, and how many symbols that is.
    pub(super) fn detect(text: &str, options: &ReadOptions) -> Option<(Self, usize)> {
        let delimited = [[',', '，'], [';', '；'], ['\t', '\t']].map(Self::Delimited);
        let non_blank = lines(text).map(|(_, line)| line).filter(|line| !line.trim().is_empty());
        let sample = || non_blank.clone().take(SAMPLE_LINES);
        let rows =
            |layout: Self| sample().filter(move |line| layout.kind(line, options) == LineKind::Row);
        // Spaces that part symbols are not floor, so something else must be.
        let has_floor =
            |line: &str| line.chars().any(|c| c == '.' || c == '-' || c.is_ascii_digit());
        let spaced_floor = rows(Self::Spaced).any(has_floor)
            || rows(Self::Spaced).all(|row| !row.trim().contains("  "))
                && rows(Self::Spaced).count() > 2;
        // Among equals the last wins, so the more particular layouts come later.
        let mut layouts = vec![Self::Characters];
        if spaced_floor {
            layouts.push(Self::Spaced);
        }
        layouts.extend(delimited);
        let counts =
            layouts.into_iter().map(|layout| (layout, rows(layout).map(symbol_count).sum()));
        counts.filter(|&(_, count)| count > 0).max_by_key(|&(_, count)| count)
    }

    pub(super) fn kind(self, line: &str, options: &ReadOptions) -> LineKind {
        if line.chars().all(|c| c.is_whitespace() || is_invisible(c)) {
            return LineKind::Blank;
        }
        let is_row = match self {
            Self::Characters => !has_word(line, options) && !is_delimited(line, options),
            Self::Delimited(_) if self.fields(line).all(str::is_empty) => return LineKind::Blank,
            Self::Spaced | Self::Delimited(_) => {
                let is_symbol = |field| is_symbol(field, options);
                self.fields(line.trim_end_matches(' ')).nth(1).is_some()
                    && (self.fields(line).all(is_symbol) || self.is_malformed_row(line, options))
                    && (self != Self::Delimited(['\t'; 2]) || line.trim_start().contains('\t'))
            }
        };
        if is_row { LineKind::Row } else { LineKind::Prose }
    }

    /// Whether a line would be a row but for one bad field, or for numbers that are not costs.
    /// Such a line is reported as an error, not skipped as prose.
    fn is_malformed_row(self, line: &str, options: &ReadOptions) -> bool {
        let fields = || self.fields(line).filter(|field| !field.is_empty());
        let bad_fields = || fields().filter(|field| !is_symbol(field, options));
        let bad = bad_fields().count();
        let good = fields().count() - bad;
        let one_typo = self != Self::Spaced && bad == 1 && good >= 3;
        (one_typo || (good >= bad.max(2) && bad_fields().all(is_numeric)))
            && !line.contains(['[', ']', '{', '}', '(', ')'])
    }

    /// The fields of a line, without the spaces and quotes round them.
    pub(super) fn fields(self, line: &str) -> impl Iterator<Item = &str> {
        let parts = move |c: char| match self {
            Self::Delimited(delimiters) => delimiters.contains(&c),
            _ => c.is_whitespace(),
        };
        let fields = line.split(parts).map(|field| field.trim().trim_matches(['"', '\'']).trim());
        fields.filter(move |field| self != Self::Spaced || !field.is_empty())
    }
}

/// The characters of a row, without delimiters and quotes, so that layouts compare fairly.
pub(super) fn symbol_count(line: &str) -> usize {
    let is_delimiter = |c| matches!(c, ',' | '，' | ';' | '；' | '"' | '\'');
    line.chars().filter(|&c| !c.is_whitespace() && !is_delimiter(c)).count()
}

fn is_symbol(field: &str, options: &ReadOptions) -> bool {
    field.chars().filter(|&c| !is_invisible(c)).nth(1).is_none()
        || number(field).is_some_and(|number| number <= 255)
        || options.role_of(field).is_some()
}

/// Whether a line has the punctuation of a matrix or of code, which no grid of characters has.
fn is_delimited(line: &str, options: &ReadOptions) -> bool {
    line.chars().any(|c| {
        matches!(c, ',' | '，' | ';' | '[' | ']' | '{' | '}' | '"' | '`')
            && !has_given_role(c, options)
    })
}

/// Whether a line has a run of three or more different letters. X and O, the letters that mazes
/// are drawn with, do not count.
pub(in crate::format) fn has_word(line: &str, options: &ReadOptions) -> bool {
    let mut letters: Vec<char> = Vec::new();
    line.chars().any(|character| {
        let letter = character.to_ascii_lowercase();
        if !character.is_alphabetic() {
            letters.clear();
        } else if !matches!(letter, 'x' | 'o')
            && !letters.contains(&letter)
            && !has_given_role(character, options)
        {
            letters.push(letter);
        }
        letters.len() >= 3
    })
}

fn has_given_role(character: char, options: &ReadOptions) -> bool {
    options.roles.iter().any(|(symbol, _)| symbol.chars().eq([character]))
}

/// Whether most of a line's characters have a meaning.
pub(super) fn is_mostly_known(line: &str, options: &ReadOptions) -> bool {
    let known =
        |c: char| usual_role(c.encode_utf8(&mut [0; 4])).is_some() || has_given_role(c, options);
    2 * line.chars().filter(|&c| !c.is_whitespace() && known(c)).count() > symbol_count(line)
}
