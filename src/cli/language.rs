//! The flag `--language`, for the commands that draw or judge.

use clap::Args;

use crate::translation::Locale;

// The arguments of a command, and the language of its output. A doc comment would replace its help.
#[derive(Args)]
pub(super) struct Translated<T: Args> {
    #[command(flatten)]
    arguments: T,
    /// The language of sentences and pictures, such as zh-CN [default: en]
    #[arg(long, value_name = "TAG")]
    language: Option<Locale>,
}

impl<T: Args> Translated<T> {
    /// `None` if the flag was not given.
    pub(super) fn language(&self) -> Option<Locale> {
        self.language
    }

    /// Switches to the language, and returns the other arguments.
    pub(super) fn begin(&self) -> &T {
        self.language.unwrap_or(Locale::ENGLISH).make_current();
        &self.arguments
    }
}
