//! Text in the user's language.
//!
//! The English stands in the source, and is the key to a gettext catalogue in `assets/languages/`.
//! `tests/catalogues.rs` checks that each catalogue holds exactly the texts that are marked here.
//!
//! | To translate | Write |
//! |---|---|
//! | A fixed text | `tr("Save")` |
//! | A text with values | `tr!("{cell} is in row {row}.", cell, row = cell.y)` |
//! | A text with a number of things | `count(n, "{n} move", "{n} moves")`, or `count!` with more values |
//! | A text in a constant, to be shown later | `msg("Save")` |
//! | English that has two meanings | `tr_in("direction", "Right")`, `tr_in!` or `msg_in` |

mod catalogue;
mod locale;
mod message;
mod phrases;
mod template;

pub(crate) use locale::Locale;
pub(crate) use message::{Message, msg, msg_in, tr, tr_in, translate_if_known, value_of};
pub(crate) use phrases::{count, count_and_fill, list, list_with_and, number, sentences};
pub(crate) use template::fill;
