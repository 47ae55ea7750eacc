//! Finds a maze that is written into a program, and the place of each of its rows.

use std::collections::BTreeSet;
use std::ops::Range;

use super::constants::Constants;
use super::tokens::{Kind, Tokens};
use super::{Language, SourceCode};

/// A smaller table is more likely a list of directions.
const MIN_SIDE: usize = 3;
/// The maze is passed to the program in an environment variable, which some systems limit.
const MAX_CELLS: usize = 10_000;
const MAX_SYMBOLS: usize = 12;
/// No more tokens than this stand between two rows, as in `; maze[3] = new int[]`.
const MAX_GAP: usize = 12;
const PRINTING: [&str; 6] = ["print", "printf", "println", "puts", "cout", "outtextxy"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WrittenGrid {
    /// The symbols of its cells, without quotes.
    pub rows: Vec<Vec<String>>,
    /// What stands between two cells of a row that is a string.
    pub separator: &'static str,
    pub(super) places: Vec<RowPlace>,
    /// From its first token to its last.
    pub(super) tokens: Range<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum RowPlace {
    /// The tokens of each cell.
    Cells(Vec<Range<usize>>),
    /// The token of a string.
    String(usize),
    /// The bytes of one line of a string that has several.
    Line(Range<usize>),
}

struct Row {
    symbols: Vec<String>,
    separator: &'static str,
    place: RowPlace,
    tokens: Range<usize>,
}

impl SourceCode {
    /// The largest comes first.
    pub(crate) fn written_grids(&self) -> Vec<WrittenGrid> {
        let tokens = self.tokens();
        let (constants, mut rows) = (Constants::of(&tokens), Vec::new());
        for at in tokens.all() {
            rows.extend(rows_of_list(&tokens, &constants, at));
            rows.extend(rows_of_string(&tokens, at));
        }
        let mut grids = Vec::new();
        for run in rows.chunk_by(|row, next| belong_together(&tokens, row, next)) {
            let grid = WrittenGrid {
                rows: run.iter().map(|row| row.symbols.clone()).collect(),
                separator: run[0].separator,
                places: run.iter().map(|row| row.place.clone()).collect(),
                tokens: run[0].tokens.start..run[run.len() - 1].tokens.end,
            };
            if grid.may_be_a_maze() && !grid.has_rows_of_another_length(&tokens) {
                grids.push(grid);
            }
        }
        grids.sort_by_key(|grid| std::cmp::Reverse(grid.cell_count()));
        grids
    }
}

impl WrittenGrid {
    fn cell_count(&self) -> usize {
        self.rows.len() * self.rows[0].len()
    }

    pub(super) fn symbols(&self) -> BTreeSet<&str> {
        self.rows.iter().flatten().map(String::as_str).collect()
    }

    /// C fills a row such as `{0}` with zeros, so the rows that were found are then only part of the maze.
    fn has_rows_of_another_length(&self, tokens: &Tokens) -> bool {
        let between_rows = |at| tokens.has_at(at, &["}", ",", "{"]);
        between_rows(self.tokens.start.wrapping_sub(3)) || between_rows(self.tokens.end)
    }

    fn may_be_a_maze(&self) -> bool {
        let symbols = self.symbols();
        let is_table_of_moves = self.rows[0].len() == MIN_SIDE && symbols.contains("-1");
        self.rows.len() >= MIN_SIDE
            && self.cell_count() <= MAX_CELLS
            && (2..=MAX_SYMBOLS).contains(&symbols.len())
            && !is_table_of_moves
    }

    /// The character that stands for a symbol in the text that a copy of the program is given.
    pub(crate) fn key(&self, symbol: &str) -> String {
        let is_plain = |one: &str| one.len() == 1 && !["'", "\\"].contains(&one);
        if is_plain(symbol) || !matches!(self.places[0], RowPlace::Cells(_)) {
            return symbol.to_owned();
        }
        let symbols = self.symbols();
        let number = symbols.iter().filter(|one| !is_plain(one)).position(|one| *one == symbol);
        let mut unused = ('a'..='z').map(String::from).filter(|key| !symbols.contains(&**key));
        unused.nth(number.unwrap_or(MAX_SYMBOLS)).unwrap_or_default()
    }

    /// The text with which a copy of the program has the original's own maze.
    pub(crate) fn own_input(&self) -> String {
        let keys =
            |row: &Vec<String>| row.iter().map(|symbol| self.key(symbol)).collect::<Vec<_>>();
        self.rows
            .iter()
            .fold(String::new(), |text, row| text + "\n" + &keys(row).join(self.separator))
    }

    /// Whether a copy of the program can be given a symbol that is not in the grid.
    pub(crate) fn takes_other_symbols(&self) -> bool {
        !matches!(self.places[0], RowPlace::Cells(_))
    }
}

/// The cells of a list that opens at `at`: one row, or the rows of a flat list.
fn rows_of_list(tokens: &Tokens, constants: &Constants, at: usize) -> Vec<Row> {
    let is_call = tokens.text(at) == "(" && tokens.is(at.wrapping_sub(1), Kind::Word);
    let cells = tokens.items(at);
    let symbols: Option<Vec<String>> = cells.iter().map(|cell| symbol(tokens, cell)).collect();
    let Some(symbols) = symbols.filter(|symbols| symbols.len() >= MIN_SIDE) else {
        return Vec::new();
    };
    if is_call && !["asList", "of"].contains(&tokens.before(at)) {
        return Vec::new();
    }
    let lines: Vec<_> =
        cells.chunk_by(|cell, next| tokens.line(cell.start) == tokens.line(next.start)).collect();
    let is_flat_grid =
        lines.len() >= MIN_SIDE && lines.iter().all(|line| line.len() == lines[0].len());
    let width = match declared_width(tokens, constants, at) {
        Some(width) if width >= MIN_SIDE && cells.len().is_multiple_of(width) => width,
        _ if is_flat_grid && lines[0].len() >= MIN_SIDE => lines[0].len(),
        _ => cells.len(),
    };
    let row = |(cells, symbols): (&[Range<usize>], &[String])| Row {
        symbols: symbols.to_vec(),
        separator: "",
        place: RowPlace::Cells(cells.to_vec()),
        tokens: cells[0].start..cells[cells.len() - 1].end,
    };
    cells.chunks(width).zip(symbols.chunks(width)).map(row).collect()
}

/// The second size in `maze[5][6] = {`, whose brace is at `at`.
fn declared_width(tokens: &Tokens, constants: &Constants, at: usize) -> Option<usize> {
    let second = tokens.opening(at.checked_sub(2)?)?;
    let is_declaration = tokens.has_at(at - 2, &["]", "=", "{"]) && tokens.before(second) == "]";
    usize::try_from(constants.subscript_at(second)?).ok().filter(|_| is_declaration)
}

/// The symbol of a cell such as `1`, `-1`, `'#'` or `Cell.WALL`.
fn symbol(tokens: &Tokens, cell: &Range<usize>) -> Option<String> {
    let (first, last) = (cell.start, cell.end - 1);
    match cell.len() {
        1 if let Some(text) = tokens.unquoted(first) => {
            (1..MIN_SIDE).contains(&text.chars().count()).then(|| text.to_owned())
        }
        1 if !tokens.is(first, Kind::Sign) => Some(tokens.text(first).to_owned()),
        2 if tokens.text(first) == "-" && tokens.is(last, Kind::Number) => {
            Some(format!("-{}", tokens.text(last)))
        }
        3 if [".", "::"].contains(&tokens.text(first + 1)) && tokens.is(last, Kind::Word) => {
            Some(tokens.text(last).to_owned())
        }
        _ => None,
    }
}

/// A string at `at` as a row or, in Python, as one for each of its lines.
fn rows_of_string(tokens: &Tokens, at: usize) -> Vec<Row> {
    let Some(text) = tokens.unquoted(at) else { return Vec::new() };
    if !text.contains('\n') {
        return Vec::from_iter(row_of_text(text, RowPlace::String(at), at));
    }
    let (mut rows, mut start) = (Vec::new(), tokens.bytes(&(at..at + 1)).start + 3);
    for line in text.split('\n').filter(|_| tokens.language == Language::Python) {
        let first = start + line.len() - line.trim_start().len();
        let place = RowPlace::Line(first..first + line.trim().len());
        rows.extend(row_of_text(line.trim(), place, at));
        start += line.len() + 1;
    }
    rows
}

fn row_of_text(text: &str, place: RowPlace, at: usize) -> Option<Row> {
    let mut symbols: Vec<String> = text.chars().map(String::from).collect();
    let mut separator = "";
    for candidate in [" ", ","] {
        let fields: Vec<&str> = text.split(candidate).collect();
        if fields.len() >= MIN_SIDE && fields.iter().all(|field| field.chars().count() == 1) {
            (symbols, separator) = (fields.into_iter().map(String::from).collect(), candidate);
        }
    }
    let is_row = symbols.len() >= MIN_SIDE && !text.contains('\\');
    is_row.then(|| Row { symbols, separator, place, tokens: at..at + 1 })
}

fn belong_together(tokens: &Tokens, row: &Row, next: &Row) -> bool {
    let mut gap = row.tokens.end..next.tokens.start;
    // Two grids side by side each have their own outer brackets.
    let closed =
        gap.clone().filter(|&at| tokens.opening(at).is_some_and(|at| at < row.tokens.start));
    let is_string = matches!(row.place, RowPlace::String(_));
    let lists_closed = closed.filter(|&at| tokens.text(at) != ")").count();
    row.symbols.len() == next.symbols.len()
        && row.separator == next.separator
        && std::mem::discriminant(&row.place) == std::mem::discriminant(&next.place)
        && gap.len() <= MAX_GAP
        && lists_closed <= usize::from(!is_string || tokens.text(row.tokens.end + 1) == ",")
        && !gap.any(|at| PRINTING.contains(&tokens.text(at)))
        && (!matches!(row.place, RowPlace::Line(_)) || row.tokens == next.tokens)
}
