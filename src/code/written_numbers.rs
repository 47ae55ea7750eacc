//! Finds the numbers in a program that may be its start and its goal.

use std::ops::Range;

use super::constants::Constants;
use super::tokens::{Kind, Tokens};
use super::{SourceCode, WrittenGrid};

/// No more tokens than this stand between two numbers that belong together, as in `); Point end = new Point(`.
const MAX_GAP: usize = 9;

/// A whole number that is given to a variable or a function, or compared with one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WrittenNumber {
    pub value: i32,
    /// Whether the program only compares something with it.
    pub is_compared: bool,
    /// The variable or the function that it is given to, in lower case.
    pub name: String,
    pub(super) tokens: Range<usize>,
}

impl SourceCode {
    /// Runs of two or more numbers that stand close together outside every grid, as in
    /// `find(1, 1, M, N)`, `start = (0, 0)` or `x == 8 && y == 8`.
    pub(crate) fn number_runs(&self, grids: &[WrittenGrid]) -> Vec<Vec<WrittenNumber>> {
        let tokens = self.tokens();
        let (constants, mut numbers) = (Constants::of(&tokens), Vec::new());
        for at in tokens.all() {
            let before = tokens.before(at);
            let is_subscript = before == "["
                && (tokens.is(at.wrapping_sub(2), Kind::Word) || tokens.before(at - 1) == "]")
                && tokens.before(at - 1) != "return";
            let is_value = ["=", "==", "(", "[", "{", ","].contains(&before) && !is_subscript;
            if let Some((value, place)) = constants.number_at(at)
                && (is_value || tokens.before(at.wrapping_sub(1)) == "define")
                && !["=", "==", "<", "<=", ">", ">="].contains(&tokens.text(place.end))
                && !grids.iter().any(|grid| grid.tokens.contains(&at))
                && !is_among_moves(&tokens, at)
            {
                let (is_compared, name) = (before == "==", name_before(&tokens, at));
                numbers.push(WrittenNumber { value, is_compared, name, tokens: place });
            }
        }
        let runs = numbers.chunk_by(|one, next| next.tokens.start <= one.tokens.end + MAX_GAP);
        runs.filter(|run| run.len() >= 2).map(<[_]>::to_vec).collect()
    }
}

/// Whether it is in a table of directions, which has negative numbers, or in the head of a loop.
fn is_among_moves(tokens: &Tokens, at: usize) -> bool {
    let lists = std::iter::successors(tokens.parent(at), |&inner| tokens.parent(inner));
    for opening in lists.take(2) {
        let mut inside = opening..tokens.closing(opening).unwrap_or(opening);
        if ["for", "range"].contains(&tokens.before(opening)) {
            return true;
        }
        let is_block = inside.clone().any(|at| tokens.text(at) == ";");
        let is_call = tokens.text(opening) == "(" && tokens.is(opening.wrapping_sub(1), Kind::Word);
        let is_negative =
            |at: usize| tokens.text(at) == "-" && ["(", "[", "{", ","].contains(&tokens.before(at));
        if !is_block && !is_call && inside.any(is_negative) {
            return true;
        }
    }
    false
}

/// The words on its line before a number, as far back as the number before it.
fn name_before(tokens: &Tokens, at: usize) -> String {
    let mut words = Vec::new();
    for earlier in (0..at).rev().take(MAX_GAP) {
        let is_size = tokens.before(earlier) == "[" && tokens.text(earlier + 1) == "]";
        if tokens.line(earlier) != tokens.line(at) || (tokens.is(earlier, Kind::Number) && !is_size)
        {
            break;
        }
        if tokens.is(earlier, Kind::Word) {
            words.insert(0, tokens.text(earlier));
        }
    }
    words.join(" ").to_lowercase()
}
