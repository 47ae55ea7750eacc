//! Reads a maze from any text that holds one, or says what the text seems to be.

use super::code_blocks::CodeBlocks;
use super::passages::is_program;
use super::scope::Scope;
use super::{candidates, end_statements, legend};
use crate::format::diagnosis::NOT_UTF8;
use crate::format::grid::{self, Candidate, Context, Facts};
use crate::format::lines::non_blank_lines;
use crate::format::{Attempt, ReadError, Reading, SourceExcerpt};
use crate::translation::tr;

/// A grid that does not look like a maze opens only if it has at most this many other lines around it.
const MAX_OTHER_LINES: usize = 6;

pub(in crate::format) fn read(text: &str, attempt: &mut Attempt) -> Result<Reading, ReadError> {
    let mut context = Context::new(attempt.options);
    let mut mazes = grid::likely(candidates::find(text, &mut context)?);
    if mazes.first().is_none_or(|first| first.doubt.is_some() && !stands_alone(first, text)) {
        return Err(no_maze_in(text, mazes.first()));
    }
    let places = mazes.iter().map(|maze| maze.lines.clone()).collect();
    // The keys of JSON and the examples of an article do not replace each other.
    let is_code =
        mazes.len() > 1 && !text.trim_start().starts_with(['{', '[']) && !text.contains("```");
    if is_code {
        let blocks = CodeBlocks::of(text);
        for maze in &mut mazes {
            maze.block =
                blocks.block_of(maze.name.as_deref().unwrap_or_default(), *maze.lines.start());
        }
    }
    let maze = grid::choose(mazes, is_code, attempt)?;
    attempt.detection.source = Some(SourceExcerpt::new(text, maze.lines.clone()));
    crate::platform::yield_now();

    let scope = Scope::new(text, places, attempt.detection.chosen);
    let facts =
        Facts { legend: legend::entries(&scope), ends: end_statements::find(&scope, &maze) };
    maze.read(facts, context.symbols, attempt)
}

fn stands_alone(candidate: &Candidate, text: &str) -> bool {
    let others = non_blank_lines(text).filter(|(number, _)| !candidate.lines.contains(number));
    others.count() <= if is_program(text) { 1 } else { MAX_OTHER_LINES }
}

fn no_maze_in(text: &str, largest: Option<&Candidate>) -> ReadError {
    let start = text.trim_start();
    let is_garbled = |line: &str| line.matches(char::REPLACEMENT_CHARACTER).count() > 2;
    let cause = if is_program(text) {
        tr(
            "it seems to be a program with no maze written out in it; if it builds or reads its maze as it runs, print the maze and open that",
        )
    } else if let Some((line, _)) = non_blank_lines(text).find(|(_, line)| is_garbled(line)) {
        return ReadError::at(line, NOT_UTF8);
    } else if start.starts_with('<') {
        tr(
            "it seems to be HTML or XML with no rows of a maze; copy the maze from the page and open that",
        )
    } else if start.starts_with('{')
        && let Err(error) = serde_json::from_str::<serde::de::IgnoredAny>(text)
    {
        return ReadError::new(tr!("it seems to be JSON, but is damaged: {error}", error));
    } else if start.starts_with(['{', '[']) {
        tr(
            "it seems to be JSON or a list with no grid in it; a maze is a list of rows, or of cells with a flag for each wall",
        )
    } else {
        tr("it seems to be text with no grid in it; a maze has a row on each line, such as #S..#")
    };
    match largest {
        Some(Candidate { doubt: Some(doubt), lines, .. }) if lines.start() < lines.end() => {
            ReadError::new(tr!(
                "{cause} (skipped, on line {line}: {doubt})",
                cause,
                doubt,
                line = lines.start()
            ))
        }
        _ => ReadError::new(cause),
    }
}
