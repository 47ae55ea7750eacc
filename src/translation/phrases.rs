//! Numbers, plurals and lists, which each language writes in its own way.

use std::fmt::Display;

use super::Locale;
use super::message::tr_in;
use super::template::fill;

/// A number with its thousands separated by commas.
pub(crate) fn number(value: impl Display) -> String {
    let text = value.to_string();
    let whole = text.find('.').unwrap_or(text.len());
    let mut grouped = String::with_capacity(text.len() * 4 / 3);
    for (at, digit) in text.char_indices() {
        if at > 0 && at < whole && (whole - at).is_multiple_of(3) {
            grouped.push(',');
        }
        grouped.push(digit);
    }
    grouped
}

/// The text for one thing or the text for several, with the number in place of `{n}`.
pub(crate) fn count(things: usize, one: &'static str, several: &'static str) -> String {
    count_and_fill(things, one, several, &[])
}

pub(crate) fn count_and_fill(
    things: usize,
    one: &'static str,
    several: &'static str,
    values: &[(&str, &dyn Display)],
) -> String {
    let translated = Locale::current().catalogue().and_then(|found| found.plural(things, one));
    let template = translated.unwrap_or(if things == 1 { one } else { several });
    fill(template, &[values, &[("n", &number(things))]].concat())
}

/// As [`count()`], with more values, which are listed as for `tr!`. One named `n` replaces the number.
macro_rules! count_with_values {
    ($things:expr, $one:literal, $several:literal $(, $name:ident $(= $value:expr)?)+ $(,)?) => {
        $crate::translation::count_and_fill(
            $things,
            $one,
            $several,
            &[$((stringify!($name), &$crate::translation::value_of!($name $(, $value)?))),+],
        )
    };
}

pub(crate) use count_with_values as count;

/// "a, b, c"
pub(crate) fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(tr_in("between the items of a list", ", "))
}

/// "a, b and c"
pub(crate) fn list_with_and(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [others @ .., last] if !others.is_empty() => {
            tr_in!("list", "{others} and {last}", others = list(others), last)
        }
        _ => items.concat(),
    }
}

/// Whole sentences as one text, without the empty ones. Chinese puts no space between them.
pub(crate) fn sentences(parts: impl IntoIterator<Item = impl Display>) -> String {
    let mut text = String::new();
    for part in parts {
        let next = part.to_string();
        if text.is_empty() {
            text = next;
        } else if !next.is_empty() {
            text = tr_in!("two sentences", "{first} {next}", first = text, next);
        }
    }
    text
}
