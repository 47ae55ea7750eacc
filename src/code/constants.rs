//! The whole numbers that a program names, as in `#define N 8` or `ROWS = 10`.

use std::collections::HashMap;
use std::ops::Range;

use super::tokens::{Kind, Tokens};

pub(super) struct Constants<'a> {
    tokens: &'a Tokens<'a>,
    /// `None` for a name that is given several values.
    values: HashMap<&'a str, Option<i32>>,
}

impl<'a> Constants<'a> {
    pub fn of(tokens: &'a Tokens<'a>) -> Self {
        let mut constants = Self { tokens, values: HashMap::new() };
        for at in tokens.all().filter(|&at| tokens.is(at, Kind::Word)) {
            let value = match tokens.text(at + 1) {
                _ if tokens.before(at) == "define" => constants.number_at(at + 1),
                "=" if tokens.before(at) != "." => constants.number_at(at + 2),
                "++" | "--" | "+=" | "-=" => None,
                _ => continue,
            };
            let value = value.map(|(value, _)| value);
            let known = constants.values.entry(tokens.text(at)).or_insert(value);
            if *known != value {
                *known = None;
            }
        }
        constants
    }

    /// The value of a sum such as `3`, `N` or `N - 1` that begins at `at`, and its tokens. `None` if it is
    /// only part of an expression.
    pub fn number_at(&self, at: usize) -> Option<(i32, Range<usize>)> {
        let term = |at: usize| {
            let text = self.tokens.text(at);
            text.parse::<i32>().ok().or_else(|| *self.values.get(text)?)
        };
        let (mut value, mut end) = (term(at)?, at + 1);
        loop {
            match self.tokens.text(end) {
                "+" => value = value.checked_add(term(end + 1)?)?,
                "-" => value = value.checked_sub(term(end + 1)?)?,
                "*" if end == at + 1 => value = value.checked_mul(term(end + 1)?)?,
                "*" | "/" | "%" | "." => return None,
                "(" | "[" if self.tokens.line(end) == self.tokens.line(at) => return None,
                _ => return Some((value, at..end)),
            }
            end += 2;
        }
    }

    /// The number in the square brackets that open at `at`.
    pub fn subscript_at(&self, at: usize) -> Option<i32> {
        let (value, place) = self.number_at(at + 1)?;
        (self.tokens.text(at) == "[" && self.tokens.text(place.end) == "]").then_some(value)
    }
}
