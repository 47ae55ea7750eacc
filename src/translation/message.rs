//! Marks English text for translation, and looks it up.

use std::fmt::{self, Display};

use super::Locale;

/// English text that is translated when it is shown. Constants and long-lived state hold these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Message {
    /// Tells two meanings of the same English apart. It is usually empty.
    context: &'static str,
    english: &'static str,
}

pub(crate) const fn msg(english: &'static str) -> Message {
    Message { context: "", english }
}

pub(crate) const fn msg_in(context: &'static str, english: &'static str) -> Message {
    Message { context, english }
}

impl Message {
    /// In the current language.
    pub(crate) fn text(self) -> &'static str {
        let catalogue = Locale::current().catalogue();
        catalogue.and_then(|found| found.text(self.context, self.english)).unwrap_or(self.english)
    }

    /// For what is never translated, such as the help for a flag.
    pub(crate) const fn english(self) -> &'static str {
        self.english
    }
}

impl Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.text())
    }
}

/// `english` in the current language. It is called in so many places that inlining would enlarge the page.
#[inline(never)]
pub(crate) fn tr(english: &'static str) -> &'static str {
    msg(english).text()
}

#[inline(never)]
pub(crate) fn tr_in(context: &'static str, english: &'static str) -> &'static str {
    msg_in(context, english).text()
}

/// Translates text from a file if it is one of ours, such as a lesson's note. Any other stays as it is.
pub(crate) fn translate_if_known<'a>(context: &str, text: &'a str) -> &'a str {
    Locale::current().catalogue().and_then(|found| found.text(context, text)).unwrap_or(text)
}

/// Like `format!`, in the current language. Each name in braces must be listed after the text, alone
/// if it is a variable, or else as `name = value`.
macro_rules! translate {
    ($english:literal $(, $name:ident $(= $value:expr)?)+ $(,)?) => {
        $crate::translation::tr_in!("", $english $(, $name $(= $value)?)+)
    };
}

macro_rules! translate_in {
    ($context:literal, $english:literal $(, $name:ident $(= $value:expr)?)+ $(,)?) => {
        (
            // It is never called. It has the compiler check the names against the text.
            || format!(concat!($english), $($name = ""),+),
            $crate::translation::fill(
                $crate::translation::tr_in($context, $english),
                &[$((stringify!($name), &$crate::translation::value_of!($name $(, $value)?))),+],
            ),
        ).1
    };
}

macro_rules! value_of {
    ($name:ident) => {
        $name
    };
    ($name:ident, $value:expr) => {
        $value
    };
}

pub(crate) use {translate as tr, translate_in as tr_in, value_of};
