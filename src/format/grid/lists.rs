//! Finds a grid written as nested lists, as Python, `NumPy`, C, Java, JSON and MATLAB write them.

use super::symbols::{Symbol, Symbols};
use super::table::{Table, checked_size, common_height, common_width};
use crate::format::ReadError;
use crate::maze::Size;

const MAX_DEPTH: usize = 16;

/// The largest grid among a text's lists, or what is wrong with it.
pub(super) struct LargestGrid {
    /// How many cells it has.
    pub symbol_count: usize,
    pub table: Result<Table, ReadError>,
}

pub(super) fn largest(text: &str) -> Option<LargestGrid> {
    if !['[', '{', '('].into_iter().any(|bracket| text.contains(bracket)) {
        return None;
    }
    let mut scanner = ListScanner::default();
    let fault = scanner.run(text).err();
    scanner.finish_grid();
    let symbol_count = scanner.best.cells.len().max(scanner.innermost.cells.len());
    let table = match fault {
        Some(fault) => Err(fault),
        None => scanner.best.into_table(scanner.symbols),
    };
    let only_brackets = table.is_err() && symbol_count == 0 && scanner.open.len() > MAX_DEPTH;
    (symbol_count > 1 || only_brackets).then_some(LargestGrid { symbol_count, table })
}

/// A bracket that has not been closed yet.
struct OpenBracket {
    line: usize,
    id: usize,
    has_lists: bool,
    /// It is a JSON object or a call, which wraps a row without being a floor.
    is_wrapper: bool,
}

/// The values of the innermost open list.
#[derive(Default)]
struct InnermostList {
    cells: Vec<Symbol>,
    /// Where line ends and semicolons would divide it into rows: each one's line and first cell.
    rows: Vec<(usize, usize)>,
    /// It is a list of strings, each of which is a row.
    has_strings: bool,
    row_ended: bool,
}

#[derive(Clone, Copy)]
struct Row {
    line: usize,
    length: usize,
    floor: usize,
}

/// A run of rows at one depth of one outermost list.
#[derive(Default)]
struct Grid {
    cells: Vec<Symbol>,
    rows: Vec<Row>,
    depth: usize,
    /// How the first list would divide into rows, should it turn out to be the only one.
    first_list_rows: Vec<Row>,
}

#[derive(Default)]
struct ListScanner {
    symbols: Symbols,
    open: Vec<OpenBracket>,
    lists_opened: usize,
    innermost: InnermostList,
    current: Grid,
    best: Grid,
}

impl ListScanner {
    fn run(&mut self, text: &str) -> Result<(), ReadError> {
        let mut in_comment = false;
        for (line, mut rest) in crate::format::text::lines(text) {
            self.innermost.row_ended = true;
            while let Some(first) = rest.chars().next() {
                let after = &rest[first.len_utf8()..];
                rest = match first {
                    _ if in_comment => {
                        let end = rest.split_once("*/");
                        in_comment = end.is_none();
                        end.map_or("", |(_, rest)| rest)
                    }
                    '/' if after.starts_with('*') => {
                        in_comment = true;
                        &after[1..]
                    }
                    '/' if after.starts_with('/') => "",
                    '#' | '%' if self.begins_comment(after) => "",
                    '[' | '{' | '(' => {
                        self.open_list(line, first)?;
                        after
                    }
                    ']' | '}' | ')' => {
                        self.close_list()?;
                        after
                    }
                    _ if self.open.is_empty() => after,
                    '"' | '\'' | '‘' | '“' => self.read_string(line, first, after),
                    _ if is_separator(first) => {
                        self.read_separator(first);
                        after
                    }
                    _ => {
                        let ends = |c| is_separator(c) || "[]{}()#%/\"'".contains(c);
                        let end = after.find(ends).map_or(rest.len(), |end| first.len_utf8() + end);
                        self.read_value(line, &rest[..end]);
                        &rest[end..]
                    }
                };
            }
        }
        match self.open.last() {
            Some(open) => Err(ReadError::at(open.line, "the list that opens here is never closed")),
            None => Ok(()),
        }
    }

    /// In `[#, ., #]` the `#` is a wall, and everywhere else a comment.
    fn begins_comment(&self, after: &str) -> bool {
        self.open.is_empty() || !after.trim_start().starts_with([',', ']', '}'])
    }

    fn open_list(&mut self, line: usize, bracket: char) -> Result<(), ReadError> {
        if let Some(outer) = self.open.last_mut() {
            outer.has_lists = true;
        }
        self.lists_opened += 1;
        let is_wrapper = bracket == '(';
        self.open.push(OpenBracket { line, id: self.lists_opened, has_lists: false, is_wrapper });
        self.innermost = InnermostList::default();
        if self.open.len() > MAX_DEPTH {
            let cause = format!("lists are nested past the limit of {MAX_DEPTH}");
            return Err(ReadError::at(line, cause));
        }
        Ok(())
    }

    fn read_separator(&mut self, separator: char) {
        self.innermost.row_ended |= separator == ';';
        if separator == ':'
            && let Some(open) = self.open.last_mut()
        {
            open.is_wrapper = true;
        }
    }

    fn read_value(&mut self, line: usize, field: &str) {
        if std::mem::take(&mut self.innermost.row_ended) || self.innermost.rows.is_empty() {
            self.innermost.rows.push((line, self.innermost.cells.len()));
        }
        self.innermost.cells.push(self.symbols.of_field(field));
    }

    /// Reads a string, and returns what follows it.
    fn read_string<'a>(&mut self, line: usize, quote: char, after: &'a str) -> &'a str {
        let closing = match quote {
            '‘' => '’',
            '“' => '”',
            _ => quote,
        };
        let Some((content, rest)) = after.split_once(closing) else { return after };
        if content.chars().nth(1).is_none() {
            self.read_value(line, content);
        } else {
            self.innermost.has_strings = true;
            self.innermost.rows.push((line, self.innermost.cells.len()));
            self.innermost.cells.extend(content.chars().map(|c| self.symbols.of_char(c)));
        }
        rest
    }

    fn close_list(&mut self) -> Result<(), ReadError> {
        let Some(list) = self.open.pop() else { return Ok(()) };
        let innermost = std::mem::take(&mut self.innermost);
        if !list.has_lists && !innermost.cells.is_empty() {
            if self.current.depth != self.open.len() {
                self.finish_grid();
            }
            let outer =
                self.open.iter().rev().find(|open| !open.is_wrapper).map_or(0, |open| open.id);
            // A list of strings is a floor, unless it only wraps one row.
            let floor =
                if innermost.has_strings && innermost.rows.len() > 1 { list.id } else { outer };
            self.current.depth = self.open.len();
            self.current.add(innermost, floor);
            if self.current.cells.len() > Size::MAX_CELLS {
                let cause = "the list is past the limit of 67,108,864 cells";
                return Err(ReadError::at(list.line, cause));
            }
        }
        if self.open.is_empty() {
            self.finish_grid();
        }
        Ok(())
    }

    fn finish_grid(&mut self) {
        let grid = std::mem::take(&mut self.current);
        if grid.cells.len() > self.best.cells.len() {
            self.best = grid;
        }
    }
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | '，' | ';' | ':')
}

impl Grid {
    fn add(&mut self, innermost: InnermostList, floor: usize) {
        let InnermostList { cells, rows, has_strings, .. } = innermost;
        let ends = rows.iter().skip(1).map(|&(_, first)| first).chain([cells.len()]);
        let row = |(&(line, first), end)| Row { line, length: end - first, floor };
        let divided = rows.iter().zip(ends).map(row);
        if has_strings {
            self.rows.extend(divided);
        } else {
            self.first_list_rows =
                if self.rows.is_empty() { divided.collect() } else { Vec::new() };
            self.rows.push(Row { line: rows[0].0, length: cells.len(), floor });
        }
        self.cells.extend(cells);
    }

    fn into_table(self, symbols: Symbols) -> Result<Table, ReadError> {
        let is_one_list = self.rows.len() == 1 && !self.first_list_rows.is_empty();
        let rows = if is_one_list { self.first_list_rows } else { self.rows };
        let width = common_width(rows.iter().map(|row| (row.line, row.length)))?;
        let floors = rows.chunk_by(|a, b| a.floor == b.floor);
        let floors: Vec<_> = floors.map(|floor| (floor[0].line, floor.len())).collect();
        let height = common_height(floors.iter().copied())?;
        let size =
            checked_size([width, height, floors.len()], rows.first().map_or(1, |row| row.line))?;
        let lines = rows.iter().map(|row| row.line).collect();
        Ok(Table { size, cells: self.cells, symbols, lines, assumptions: Vec::new() })
    }
}
