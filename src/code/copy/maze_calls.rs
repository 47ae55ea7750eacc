//! Replaces a maze in the source by calls that fetch another, so that one build serves every maze.

use std::collections::BTreeSet;
use std::ops::Range;

use super::Edits;
use crate::code::tokens::Tokens;
use crate::code::written_grid::RowPlace;
use crate::code::{Language, WrittenGrid, WrittenNumber};

pub(super) fn add(tokens: &Tokens, grid: &WrittenGrid, ends: &[WrittenNumber], edits: &mut Edits) {
    let mut calls = Edits::default();
    add_for_grid(tokens, grid, &mut calls);
    for (at, number) in ends.iter().enumerate() {
        let call = format!("{}({at}, ", tokens.language.helper("number"));
        calls.surround(tokens.bytes(&number.tokens), call, ")");
    }
    let places = ends.iter().map(|number| number.tokens.start).chain([grid.tokens.start]);
    let declarations: BTreeSet<_> =
        places.filter_map(|at| Declaration::around(tokens, at)).collect();
    for declaration in &declarations {
        declaration.allow_calls(tokens, &mut calls, edits);
    }
    edits.0.append(&mut calls.0);
}

fn add_for_grid(tokens: &Tokens, grid: &WrittenGrid, edits: &mut Edits) {
    let language = tokens.language;
    let cell = |row: usize, column: usize| format!("{}({row},{column})", language.helper("cell"));
    let spellings = spellings(tokens, grid);
    for (row, place) in grid.places.iter().enumerate() {
        let whole_row = format!("{}({row})", language.helper("row"));
        match place {
            RowPlace::Cells(cells) => {
                for (column, place) in cells.iter().enumerate() {
                    edits.replace(
                        tokens.bytes(place),
                        choice(language, &cell(row, column), &spellings),
                    );
                }
            }
            // An array of characters cannot be given a pointer.
            &RowPlace::String(at) if is_in_array_of_characters(tokens, at) => {
                let length = tokens.unquoted(at).map_or(0, str::len);
                let cells: Vec<String> = (0..length).map(|column| cell(row, column)).collect();
                let has_braces = tokens.before(at) == "{" && tokens.text(at + 1) == "}";
                let list =
                    if has_braces { cells.join(",") } else { format!("{{{}}}", cells.join(",")) };
                edits.replace(tokens.bytes(&(at..at + 1)), list);
            }
            &RowPlace::String(at) => edits.replace(tokens.bytes(&(at..at + 1)), whole_row),
            RowPlace::Line(bytes) => {
                let quote = &tokens.text(grid.tokens.start)[..3];
                edits.replace(bytes.clone(), format!("{quote} + {whole_row} + {quote}"));
            }
        }
    }
    if let RowPlace::Line(_) = grid.places[0] {
        edits.surround(tokens.bytes(&grid.tokens), "(", ")");
    }
}

/// For each symbol, its key and how the source writes it.
fn spellings(tokens: &Tokens, grid: &WrittenGrid) -> Vec<(String, String)> {
    let mut spellings: Vec<(String, String)> = Vec::new();
    for (symbols, place) in grid.rows.iter().zip(&grid.places) {
        let RowPlace::Cells(cells) = place else { continue };
        for (symbol, cell) in symbols.iter().zip(cells) {
            let key = grid.key(symbol);
            if spellings.iter().all(|(known, _)| *known != key) {
                spellings.push((key, tokens.joined(cell)));
            }
        }
    }
    spellings
}

/// An expression such as `(cell == '1' ? WALL : FLOOR)`.
fn choice(language: Language, cell: &str, spellings: &[(String, String)]) -> String {
    let mut expression = spellings[0].1.clone();
    for (key, spelling) in &spellings[1..] {
        expression = if language == Language::Python {
            format!("{spelling} if {cell} == '{key}' else {expression}")
        } else {
            format!("{cell}=='{key}'?{spelling}:{expression}")
        };
    }
    format!("({expression})")
}

fn is_in_array_of_characters(tokens: &Tokens, at: usize) -> bool {
    matches!(tokens.language, Language::C | Language::Cpp)
        && Declaration::around(tokens, at).is_some_and(|declaration| {
            let subscripts =
                (declaration.name..declaration.equals).filter(|&at| tokens.text(at) == "[");
            subscripts.count() == 2
        })
}

/// The tokens of a variable with its first value, as in `const int maze[5][5] = {…}`.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Declaration {
    name: usize,
    equals: usize,
    /// The comma or the semicolon after its value.
    end: usize,
}

impl Declaration {
    /// The one whose value holds the token `at`.
    fn around(tokens: &Tokens, mut at: usize) -> Option<Self> {
        if !matches!(tokens.language, Language::C | Language::Cpp) {
            return None;
        }
        while tokens.before(at) != "=" {
            at = tokens.parent(at).filter(|&opening| tokens.text(opening) == "{")?;
        }
        let (equals, mut name, mut end) = (at - 1, at.checked_sub(2)?, at);
        while let Some(opening) = tokens.opening(name) {
            name = opening.checked_sub(1)?;
        }
        while ![",", ";", ""].contains(&tokens.text(end)) {
            end = tokens.closing(end).unwrap_or(end) + 1;
        }
        Some(Self { name, equals, end })
    }

    /// The tokens of its statement before its name.
    fn type_tokens(&self, tokens: &Tokens) -> Range<usize> {
        let line = tokens.line(self.name);
        let is_before = |&at: &usize| tokens.line(at) < line || tokens.text(at) == ";";
        (0..self.name).rev().find(is_before).map_or(0, |at| at + 1)..self.name
    }

    /// A constant cannot be given its value by a call. Nor can a global variable in C, so that keeps its
    /// own value, and is written over before `main` starts.
    fn allow_calls(&self, tokens: &Tokens, calls: &mut Edits, edits: &mut Edits) {
        let (is_c, is_global) =
            (tokens.language == Language::C, tokens.parent(self.name).is_none());
        for at in self.type_tokens(tokens) {
            let bytes = tokens.bytes(&(at..at + 1));
            match tokens.text(at) {
                "constexpr" => edits.replace(bytes, "const"),
                "const" | "static" if is_c => edits.replace(bytes, ""),
                _ => {}
            }
        }
        if !(is_c && is_global) || self.equals + 1 == self.end {
            return;
        }
        let (name, bytes) = (tokens.text(self.name), tokens.bytes(&(self.equals + 1..self.end)));
        let value = calls.applied_within(tokens.source, bytes.clone());
        calls.0.retain(|(edited, _)| edited.end < bytes.start || edited.start > bytes.end);
        let constructor = format!(
            "\n__attribute__((constructor)) static void mazescope_set_{name}(void) {{\n\
             __typeof__({name}) mazescope_new = {value};\n\
             __builtin_memcpy(&{name}, &mazescope_new, sizeof {name});\n}}\n"
        );
        edits.insert(tokens.source.len(), constructor);
    }
}
