//! The error of a solver that cannot search a maze.

use std::fmt;

use crate::translation::{Message, fill};

/// An algorithm's reason for not searching a maze that it does not suit.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Unsupported {
    reason: Message,
    /// The number that stands in place of `{count}`, if the reason has one.
    count: String,
}

impl Unsupported {
    pub(crate) fn new(reason: Message) -> Self {
        Self::with_count(reason, String::new())
    }

    pub(super) fn with_count(reason: Message, count: String) -> Self {
        Self { reason, count }
    }
}

impl fmt::Display for Unsupported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&fill(self.reason.text(), &[("count", &self.count)]))
    }
}
