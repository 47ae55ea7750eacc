//! A place in a file that could be a maze.

use std::ops::RangeInclusive;

use super::facts::{Evidence, Facts};
use super::roles;
use super::rows::Rows;
use crate::format::named_ends::NamedEndpoints;
use crate::format::symbols::Symbols;
use crate::format::{Attempt, Decision, ReadError, Reading, SymbolUse};
use crate::translation::Message;

pub(in crate::format) enum Content {
    Rows(Rows),
    /// A maze of thin walls, and the marks in its cells.
    Walls(Box<Reading>, Vec<SymbolUse>),
    Damaged(ReadError),
}

pub(in crate::format) struct Candidate {
    pub content: Content,
    /// The variable, the key or the sheet that holds it.
    pub name: Option<String>,
    pub lines: RangeInclusive<usize>,
    /// Roughly how many cells it has.
    pub cell_count: usize,
    /// Whether it is a list or a string in a program, and not plain lines.
    pub is_literal: bool,
    pub evidence: Evidence,
    /// Tells apart the functions and branches of a program.
    pub block: usize,
    /// What it seems to be, if it does not look like a maze.
    pub doubt: Option<Message>,
    /// The start and the goal that bare numbers beside it give.
    pub ends: Option<NamedEndpoints>,
    pub decisions: Vec<Decision>,
}

impl Candidate {
    pub fn new(content: Content, lines: RangeInclusive<usize>, cell_count: usize) -> Self {
        Self {
            content,
            name: None,
            lines,
            cell_count,
            is_literal: false,
            evidence: Evidence::Live,
            block: 0,
            doubt: None,
            ends: None,
            decisions: Vec::new(),
        }
    }

    pub fn has_floors(&self) -> bool {
        matches!(&self.content, Content::Rows(rows) if rows.floors > 1)
    }

    pub fn read(
        self,
        mut facts: Facts,
        symbols: Symbols,
        attempt: &mut Attempt,
    ) -> Result<Reading, ReadError> {
        facts.ends = self.ends.or(facts.ends);
        let mut reading = match self.content {
            Content::Rows(rows) => roles::read(&rows.into_grid(symbols)?, &facts, attempt)?,
            Content::Walls(reading, marks) => {
                attempt.detection.set_symbols(marks);
                *reading
            }
            Content::Damaged(fault) => return Err(fault),
        };
        reading.marked.named = facts.ends;
        Ok(reading.after(self.decisions))
    }
}
