//! Makes a program in C, C++ or Java log the cells that it marks, takes and adds.

use std::ops::Range;

use super::Edits;
use crate::code::Language;
use crate::code::tokens::{Kind, Tokens};

const ASSIGNMENTS: [&str; 6] = ["=", "+=", "-=", "|=", "++", "--"];
/// An index with one of these cannot be worked out a second time.
const SIDE_EFFECTS: [&str; 9] =
    ["++", "--", "=", "nextInt", "read", "pop", "poll", "remove", "rand"];
const CPP_CONTAINERS: [&str; 6] = ["queue", "stack", "deque", "priority_queue", "vector", "list"];
const CPP_TAKING: [&str; 3] = ["front", "top", "back"];
const CPP_ADDING: [&str; 5] = ["push", "push_back", "push_front", "emplace", "emplace_back"];
const JAVA_TAKING: [&str; 9] = [
    "poll",
    "pop",
    "peek",
    "remove",
    "pollFirst",
    "pollLast",
    "removeFirst",
    "removeLast",
    "dequeue",
];
const JAVA_ADDING: [&str; 8] =
    ["add", "offer", "push", "addLast", "addFirst", "offerLast", "offerFirst", "enqueue"];

/// Turns `seen[r][c] = 1` into `seen[mark(site, r, c)][c] = 1`.
pub(super) fn add_to_writes(tokens: &Tokens, edits: &mut Edits) {
    for name in tokens.all().filter(|&at| tokens.is(at, Kind::Word)) {
        let Some(row) = subscript(tokens, name + 1) else { continue };
        let Some(column) = subscript(tokens, row.end + 1) else { continue };
        // A third index, or a field such as `.visited`, may follow.
        let mut after = subscript(tokens, column.end + 1).map_or(column.end, |third| third.end) + 1;
        while [".", "->"].contains(&tokens.text(after)) {
            after += 2;
        }
        let is_declaration = tokens.text(after + 1) == "{" || tokens.before(name) == "new";
        let has_side_effects = column.clone().any(|at| SIDE_EFFECTS.contains(&tokens.text(at)));
        if ASSIGNMENTS.contains(&tokens.text(after)) && !is_declaration && !has_side_effects {
            let call =
                format!("{}({}, ", tokens.language.helper("mark"), site(tokens, "mark", name));
            edits.surround(tokens.bytes(&row), call, format!(", {})", tokens.joined(&column)));
        }
    }
}

/// Returns whether the program has any such calls.
pub(super) fn add_to_containers(tokens: &Tokens, edits: &mut Edits) -> bool {
    let count = edits.0.len();
    for name in tokens.all().filter(|&at| tokens.is(at, Kind::Word)) {
        let is_method_call = tokens.text(name + 1) == "." && tokens.text(name + 3) == "(";
        let Some(closing) = tokens.closing(name + 3).filter(|_| is_method_call) else { continue };
        let first =
            if tokens.has_at(name.wrapping_sub(2), &["this", "."]) { name - 2 } else { name };
        if [".", "->", "::"].contains(&tokens.before(first)) {
            continue;
        }
        let call = first..closing + 1;
        match tokens.language {
            Language::Cpp if is_standard_container(tokens, name) => {
                add_in_cpp(tokens, name, &call, edits)
            }
            Language::Java => add_in_java(tokens, name, &call, edits),
            _ => {}
        }
    }
    edits.0.len() > count
}

fn add_in_cpp(tokens: &Tokens, name: usize, call: &Range<usize>, edits: &mut Edits) {
    let method = tokens.text(name + 2);
    if CPP_TAKING.contains(&method) {
        let log = format!("mazescope::log({}, ", site(tokens, "take", name));
        edits.surround(tokens.bytes(call), log, ")");
    } else if CPP_ADDING.contains(&method) {
        let adder = format!("mazescope::adder({}, ", site(tokens, "add", name));
        edits.surround(tokens.bytes(&(name..name + 1)), adder, ")");
    }
}

fn add_in_java(tokens: &Tokens, name: usize, call: &Range<usize>, edits: &mut Edits) {
    let method = tokens.text(name + 2);
    // On its own, `stack.pop();` only removes what `peek` has given.
    let is_statement = tokens.text(call.end) == ";"
        && [";", "{", "}", ")", "else"].contains(&tokens.before(call.start));
    if JAVA_TAKING.contains(&method) && !is_statement {
        let log = format!("Mazescope.log({}, ", site(tokens, "take", name));
        edits.surround(tokens.bytes(call), log, ")");
    } else if let [entry] = &tokens.items(name + 3)[..]
        && JAVA_ADDING.contains(&method)
    {
        let log = format!("Mazescope.log({}, ", site(tokens, "add", name));
        edits.surround(tokens.bytes(entry), log, ")");
    }
}

/// Whether the program declares a variable of this name as `queue<…> name` or the like.
fn is_standard_container(tokens: &Tokens, name: usize) -> bool {
    let declares_it = |at: usize| {
        let statement =
            (at..).take_while(|&next| ![";", "{", ")", ""].contains(&tokens.text(next)));
        let mut names = statement.filter(|&next| [">", ",", "&"].contains(&tokens.before(next)));
        CPP_CONTAINERS.contains(&tokens.text(at))
            && tokens.text(at + 1) == "<"
            && names.any(|next| tokens.text(next) == tokens.text(name))
    };
    tokens.all().any(declares_it)
}

/// The tokens in the square brackets that open at `at`, if there are any.
fn subscript(tokens: &Tokens, at: usize) -> Option<Range<usize>> {
    let inside = at + 1..tokens.closing(at)?;
    (tokens.text(at) == "[" && !inside.is_empty()).then_some(inside)
}

/// A string with the kind of an event, its container and its line.
fn site(tokens: &Tokens, kind: &str, name: usize) -> String {
    format!("\"{kind} {} {}\"", tokens.text(name), tokens.line(name))
}
