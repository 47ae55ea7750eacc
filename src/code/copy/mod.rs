//! A copy of a program that takes other mazes and logs its steps. Every line keeps its number.

mod caller;
mod logging;
mod maze_calls;

use std::ops::Range;

use super::{Language, SearchFunction, SourceCode, WrittenGrid, WrittenNumber};

/// How a copy gets its maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum MazeEntry {
    /// It reads its input, as the original does.
    Input,
    /// In place of a grid in its source, and perhaps of the four numbers of its start and its goal.
    WrittenGrid(WrittenGrid, Vec<WrittenNumber>),
    Function(SearchFunction),
}

/// What a copy in C, C++ or Java logs. In Python, `assets/tracing` adds the logging.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Logging {
    Nothing,
    /// Writes to two-dimensional arrays.
    Writes,
    /// Also what it takes from a queue, a stack or a heap, and what it adds.
    Containers,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CodeCopy {
    pub text: String,
    /// The function to call in place of the main program, after its class and a dot if it has one.
    pub function: Option<String>,
    pub logs_containers: bool,
}

/// Replacements of some bytes of a text. They must not overlap, though several may insert at one place.
#[derive(Default)]
struct Edits(Vec<(Range<usize>, String)>);

impl SourceCode {
    pub(crate) fn copy(&self, entry: &MazeEntry, logging: Logging) -> CodeCopy {
        let (tokens, mut edits, mut function) = (self.tokens(), Edits::default(), None);
        match entry {
            MazeEntry::Input => {}
            MazeEntry::WrittenGrid(grid, ends) => maze_calls::add(&tokens, grid, ends, &mut edits),
            MazeEntry::Function(called) => {
                function = Some(caller::add(&tokens, called, &mut edits))
            }
        }
        // Some textbooks write `void main`, which g++ refuses, and whose exit code is any number.
        for at in tokens.all().filter(|&at| tokens.has_at(at, &["void", "main", "("])) {
            if self.language != Language::Java {
                edits.replace(tokens.bytes(&(at..at + 1)), "int");
            }
        }
        let mut logs_containers = false;
        if self.language != Language::Python && logging >= Logging::Writes {
            logging::add_to_writes(&tokens, &mut edits);
        }
        if self.language != Language::Python && logging == Logging::Containers {
            logs_containers = logging::add_to_containers(&tokens, &mut edits);
        }
        CodeCopy { text: edits.applied_to(&self.text), function, logs_containers }
    }
}

impl Language {
    /// The full name of one of the functions in `assets/tracing`.
    fn helper(self, name: &str) -> String {
        if self == Self::Java { format!("Mazescope.{name}") } else { format!("mazescope_{name}") }
    }
}

impl Edits {
    fn replace(&mut self, bytes: Range<usize>, text: impl Into<String>) {
        self.0.push((bytes, text.into()));
    }

    fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.replace(at..at, text);
    }

    fn surround(
        &mut self,
        bytes: Range<usize>,
        before: impl Into<String>,
        after: impl Into<String>,
    ) {
        self.insert(bytes.start, before);
        // What closes must come before what was closed here earlier, which began further out.
        self.0.insert(0, (bytes.end..bytes.end, after.into()));
    }

    fn applied_to(&self, text: &str) -> String {
        self.applied_within(text, 0..text.len())
    }

    /// A part of the text, with the edits that lie in it.
    fn applied_within(&self, text: &str, part: Range<usize>) -> String {
        let is_within =
            |edit: &&(Range<usize>, String)| part.start <= edit.0.start && edit.0.end <= part.end;
        let mut edits: Vec<_> = self.0.iter().filter(is_within).collect();
        edits.sort_by_key(|(bytes, _)| (bytes.start, bytes.end));
        let (mut result, mut copied_to) = (String::new(), part.start);
        for (bytes, replacement) in edits {
            result += &text[copied_to..bytes.start.max(copied_to)];
            result += replacement;
            copied_to = copied_to.max(bytes.end);
        }
        result + &text[copied_to..part.end]
    }
}
