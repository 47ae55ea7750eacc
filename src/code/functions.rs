//! Finds the functions that a program defines, with their parameters.

use std::ops::Range;

use super::Language;
use super::tokens::{Kind, Tokens};

/// These are followed by brackets and a block too.
const STATEMENTS: [&str; 7] = ["if", "for", "while", "switch", "catch", "synchronized", "try"];

pub(super) struct Definition<'a> {
    pub class: Option<&'a str>,
    pub name: &'a str,
    /// The word before its name in C, C++ and Java.
    pub result: &'a str,
    pub parameters: Vec<Parameter<'a>>,
    pub body: Range<usize>,
    /// Whether it stands inside another function.
    pub is_nested: bool,
}

pub(super) struct Parameter<'a> {
    pub name: &'a str,
    /// Its type or its annotation, with no spaces, as `int[][N]` or `List[str]`.
    pub type_name: String,
    pub has_default: bool,
}

pub(super) fn definitions<'a>(tokens: &Tokens<'a>) -> Vec<Definition<'a>> {
    let mut found: Vec<Definition> = Vec::new();
    for at in tokens.all().filter(|&at| tokens.is(at, Kind::Word) && tokens.text(at + 1) == "(") {
        let is_python = tokens.language == Language::Python;
        let head = if is_python { python_head(tokens, at) } else { head_with_braces(tokens, at) };
        let Some((class, body)) = head else { continue };
        let mut parameters = parameters(tokens, at + 1);
        parameters.retain(|parameter| !["self", "cls", "void"].contains(&parameter.name));
        let is_nested = found.iter().any(|outer| outer.body.contains(&at));
        let (name, result) = (tokens.text(at), tokens.before(at));
        found.push(Definition { class, name, result, parameters, body, is_nested });
    }
    found
}

/// The class and the body of a Python function whose name is at `at`.
fn python_head<'a>(tokens: &Tokens<'a>, at: usize) -> Option<(Option<&'a str>, Range<usize>)> {
    if tokens.before(at) != "def" {
        return None;
    }
    let (indent, first) = (tokens.column(at - 1), tokens.closing(at + 1)? + 1);
    let begins_line = |at: usize| {
        tokens.parent(at).is_none() && tokens.line(at) > tokens.line(at.wrapping_sub(1))
    };
    let ends_body = |&at: &usize| {
        begins_line(at) && tokens.opening(at).is_none() && tokens.column(at) <= indent
    };
    let end = (first..tokens.all().end).find(ends_body).unwrap_or(tokens.all().end);
    let outer = (0..at).rev().find(|&at| begins_line(at) && tokens.column(at) < indent);
    let class = outer.filter(|&at| tokens.text(at) == "class").map(|at| tokens.text(at + 1));
    Some((class, first..end))
}

/// The same in C, C++ and Java.
fn head_with_braces<'a>(tokens: &Tokens<'a>, at: usize) -> Option<(Option<&'a str>, Range<usize>)> {
    let mut opening = tokens.closing(at + 1)? + 1;
    // Such as `const` or `throws IOException`.
    while tokens.is(opening, Kind::Word) || tokens.text(opening) == "," {
        opening += 1;
    }
    let is_after_type = tokens.is(at.wrapping_sub(1), Kind::Word)
        || [">", "*", "&", "]"].contains(&tokens.before(at));
    if tokens.text(opening) != "{"
        || STATEMENTS.contains(&tokens.text(at))
        || ["new", "else"].contains(&tokens.before(at))
        || !is_after_type
    {
        return None;
    }
    let class = tokens.parent(at).and_then(|block| {
        let head = (0..block).rev().take_while(|&at| ![";", "}", "{"].contains(&tokens.text(at)));
        let mut keywords = head.filter(|&at| ["class", "struct"].contains(&tokens.text(at)));
        keywords.next().map(|keyword| tokens.text(keyword + 1))
    });
    Some((class, opening..tokens.closing(opening)?))
}

fn parameters<'a>(tokens: &Tokens<'a>, opening: usize) -> Vec<Parameter<'a>> {
    // The comma of `pair<int, int>` does not end a parameter.
    let mut items: Vec<Range<usize>> = Vec::new();
    for item in tokens.items(opening) {
        let count =
            |item: &Range<usize>, sign| item.clone().filter(|&at| tokens.text(at) == sign).count();
        match items.last_mut() {
            Some(last) if count(last, "<") > count(last, ">") => last.end = item.end,
            _ => items.push(item),
        }
    }
    let mut parameters = Vec::new();
    for item in items {
        let end = item.clone().find(|&at| tokens.text(at) == "=").unwrap_or(item.end);
        let is_name = |&at: &usize| tokens.is(at, Kind::Word) && tokens.parent(at) == Some(opening);
        let mut words = (item.start..end).filter(is_name);
        let name =
            if tokens.language == Language::Python { words.next() } else { words.next_back() };
        let Some(name) = name else { continue };
        let type_tokens = (item.start..end).filter(|&at| at != name).map(|at| tokens.text(at));
        parameters.push(Parameter {
            name: tokens.text(name),
            type_name: type_tokens.filter(|text| ![":", "const", "final"].contains(text)).collect(),
            has_default: end < item.end,
        });
    }
    parameters
}
