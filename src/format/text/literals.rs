//! Reads the lists and strings of a program. It is a recursive descent parser that knows only
//! brackets, commas, `=`, `*` and `+`.

use std::collections::HashMap;

use super::literal_grids::{Grids, Item};
use super::literal_values::{Value, flattened, rows_of_text};
use super::tokens::{Token, Tokens};
use crate::format::ReadError;
use crate::format::grid::{Candidate, Content, Context, Row};
use crate::format::lines::Line;
use crate::format::meanings::{default_role, is_symbol_word, role_of_word};
use crate::maze::Size;
use crate::translation::{Message, msg, tr};

const MAX_DEPTH: usize = 200;
const COMPUTED_ROW: Message =
    msg("the program works out this row; write it out, or print the maze");

/// What the contents of a pair of brackets have turned out to be, from the least to the most like code.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    #[default]
    Values,
    /// It has operators, so its cells are no row.
    Expression,
    /// It has keys, so its items need not belong together.
    Keys,
    Statements,
}

/// What stands between two brackets, or in the text as a whole.
#[derive(Default)]
struct Contents<'a> {
    kind: Kind,
    /// Its own cells, divided at line ends and semicolons.
    cells: Vec<Row>,
    items: Vec<Item<'a>>,
    /// The line of its first entry that is neither a string nor a list.
    other_entry: Option<usize>,
    is_closed: bool,
    /// Whether the next cell belongs to the last row of `cells`.
    is_row_open: bool,
}

struct Parser<'a, 'c, 'o> {
    tokens: Tokens<'a>,
    depth: usize,
    /// The variables that were given a whole number.
    constants: HashMap<&'a str, usize>,
    /// How many more cells repeats may make.
    budget: usize,
    grids: Grids<'c, 'o>,
}

/// `part` is some whole lines, with the number of the first.
pub(super) fn find(part: Line, context: &mut Context) -> Vec<Candidate> {
    let (tokens, grids) = (Tokens::of_code(part), Grids { context, found: Vec::new() });
    let mut parser =
        Parser { tokens, depth: 0, constants: HashMap::new(), budget: Size::MAX_CELLS, grids };
    let items = parser.contents(' ', None).items;
    parser.grids.add_separately(items);
    parser.grids.found
}

impl<'a> Parser<'a, '_, '_> {
    /// Reads up to the closing bracket. `bracket` is a space for the text as a whole.
    fn contents(&mut self, bracket: char, list_name: Option<&'a str>) -> Contents<'a> {
        let kind = if bracket == ' ' { Kind::Statements } else { Kind::Values };
        let mut list = Contents { kind, ..Contents::default() };
        // The last word, the name before the last `=` or `:`, and the token before this one in its entry.
        let (mut last_word, mut target, mut before) = (None, None, None);
        // The first line of this entry, and the number of items before it.
        let mut entry = None;
        while let (line, Some(token)) = (self.tokens.line, self.tokens.next()) {
            let mut kind = Kind::Values;
            match (token, before.take()) {
                (Token::Sign(sign @ (',' | ')' | ']' | '}')), _) => {
                    let other = entry.take().filter(|&(_, items)| items == list.items.len());
                    list.other_entry = list.other_entry.or(other.map(|(line, _)| line));
                    if sign != ',' && bracket != ' ' {
                        return Contents { is_closed: true, ..list };
                    }
                }
                (Token::Sign(sign @ (';' | '\n')), last) => {
                    list.is_row_open = false;
                    // Only MATLAB's square brackets have semicolons between rows.
                    if sign == ';' && bracket != '[' {
                        kind = Kind::Statements;
                    }
                    let goes_on = matches!(last, None | Some(Token::Sign('+' | '\\')));
                    if sign == ';' || !(goes_on || self.tokens.is_before('{')) {
                        (last_word, target) = (None, None);
                    }
                }
                (Token::Sign('=' | ':'), _) => {
                    (kind, target) = (Kind::Keys, last_word);
                    if let (Some(word), Some(Token::Number(digits))) = (target, self.tokens.peek())
                    {
                        self.constants.extend(Some(word).zip(digits.parse().ok()));
                    }
                }
                (Token::Word("for"), _) => kind = Kind::Statements,
                (Token::String(key), _) if self.tokens.is_before(':') => last_word = Some(key),
                (
                    Token::LongString(_)
                    | Token::Comment(_)
                    | Token::BlockComment(_)
                    | Token::Sign('`'),
                    last,
                ) => before = last,
                (_, last) => {
                    if last.is_some_and(|last| !may_be_cells(last, token, bracket)) {
                        kind = Kind::Expression;
                    }
                    // A size may stand among rows, and NULL after them.
                    if !matches!(token, Token::Number(_) | Token::String("") | Token::Word("NULL"))
                    {
                        entry.get_or_insert((line, list.items.len()));
                    }
                    let name =
                        if list.kind >= Kind::Keys { target.or(last_word) } else { list_name };
                    let value = self.sum(token, line, name);
                    let is_short = matches!(&value, Value::List(rows) if rows[0].cells.len() < 3);
                    let is_index = is_short
                        && matches!((last, token), (Some(Token::Word(_)), Token::Sign('[')));
                    if !is_index {
                        self.push(&mut list, (name, value), line);
                    }
                    before = Some(token);
                    if let Token::Word(word) = token {
                        last_word = Some(word);
                    }
                }
            }
            list.kind = list.kind.max(kind);
        }
        list
    }

    fn push(&mut self, list: &mut Contents<'a>, item: Item<'a>, line: usize) {
        match item.1 {
            Value::Other => {}
            Value::Text(_, ref text) if !is_symbol_word(text) => list.items.push(item),
            // The name of a function, as in `float("inf")`, is no cell.
            Value::Cell(_) if list.kind > Kind::Values || self.tokens.rest.starts_with('(') => {}
            Value::Cell(text) | Value::Text(_, text) => {
                let cell = self.grids.context.symbols.of_field(&text);
                match list.cells.last_mut() {
                    Some(row) if list.is_row_open => row.cells.push(cell),
                    _ => list.cells.push(Row { line, cells: vec![cell] }),
                }
                list.is_row_open = true;
            }
            _ => list.items.push(item),
        }
    }

    /// Reads `a + b + …` on one line, where `first` is the first token of `a`.
    fn sum(&mut self, first: Token<'a>, line: usize, name: Option<&'a str>) -> Value<'a> {
        let mut value = self.product(first, line, name);
        while !matches!(value, Value::Cell(_))
            && let Some(next) = self.operand_after('+')
        {
            value = value.joined(self.product(next, line, name));
        }
        value
    }

    /// Reads `a`, `a * 5` or `5 * a`.
    fn product(&mut self, first: Token<'a>, line: usize, name: Option<&'a str>) -> Value<'a> {
        let left = self.operand(first, line, name);
        // Between two cells, as in `[. * .]`, a star is a cell too.
        let is_row_next =
            || matches!(self.tokens.clone().nth(1), Some(Token::Sign('[') | Token::String(_)));
        if !self.tokens.is_before('*') || (matches!(left, Value::Cell(_)) && !is_row_next()) {
            return left;
        }
        let Some(second) = self.operand_after('*') else { return left };
        match (left, self.operand(second, line, name)) {
            (Value::Cell(count), row) | (row, Value::Cell(count)) => {
                let count = count.parse().ok().or(self.constants.get(&*count).copied());
                row.repeated(count, &mut self.budget)
            }
            _ => Value::Other,
        }
    }

    /// If the operator and an operand come next on this line, takes the operand's first token.
    fn operand_after(&mut self, operator: char) -> Option<Token<'a>> {
        let mut ahead = self.tokens.is_before(operator).then(|| self.tokens.clone())?;
        match ahead.nth(1)? {
            token @ (Token::Word(_) | Token::Number(_) | Token::String(_) | Token::Sign('[')) => {
                self.tokens = ahead;
                Some(token)
            }
            _ => None,
        }
    }

    fn operand(&mut self, token: Token<'a>, line: usize, name: Option<&'a str>) -> Value<'a> {
        match token {
            Token::Sign('(' | '[' | '{') if self.depth == MAX_DEPTH => {
                let cause = tr!("lists are nested past the limit of {limit}", limit = MAX_DEPTH);
                let fault = Content::Damaged(ReadError::at(line, cause));
                let rest = Candidate::new(fault, line..=usize::MAX, usize::MAX);
                self.grids.found.push(Candidate { doubt: Some(msg("nested lists")), ..rest });
                self.tokens.rest = "";
                Value::Other
            }
            Token::Sign(bracket @ ('(' | '[' | '{')) => {
                self.depth += 1;
                let contents = self.contents(bracket, name);
                self.depth -= 1;
                self.value_of(contents, bracket, line, name)
            }
            Token::Sign(sign) => Value::Cell(sign.to_string().into()),
            Token::Word(name)
                if let Some(value) = self.constants.get(name)
                    && is_meaningless_constant(name) =>
            {
                Value::Cell(value.to_string().into())
            }
            // The last part of `np.inf` or `Tile.WALL`.
            Token::Word(text) => Value::Cell(text.rsplit('.').next().unwrap_or(text).into()),
            Token::Number(text) => Value::Cell(text.into()),
            Token::String(text) => Value::Text(line, text.into()),
            _ => Value::Other,
        }
    }

    /// What a list is as a whole. If it is no cell, row or grid, the grids in it become candidates.
    fn value_of(
        &mut self,
        mut list: Contents<'a>,
        bracket: char,
        line: usize,
        name: Option<&'a str>,
    ) -> Value<'a> {
        let kind_of = |item: &Item<'a>| std::mem::discriminant(&item.1);
        let are_alike = list.kind < Kind::Keys
            && list.items.iter().all(|item| kind_of(item) == kind_of(&list.items[0]));
        let (mut rows, mut texts) = (Vec::new(), Vec::new());
        match &list.items[..] {
            [] if list.kind > Kind::Values || list.cells.is_empty() || !list.is_closed => {}
            [] if bracket != '(' => return Value::List(list.cells),
            [] => {
                let row = flattened(list.cells);
                let [only] = row.cells[..] else { return Value::List(vec![row]) };
                return Value::Cell(self.grids.context.symbols.name(only).to_owned().into());
            }
            // A call or braces may wrap one row: `list("#..#")`, `{"#..#"}`, `{"row": [1, 0]}`.
            [(_, Value::Text(..))] if bracket != '[' => return list.items.remove(0).1,
            [(_, Value::List(_))] if bracket == '(' || list.kind == Kind::Keys => {
                return list.items.remove(0).1;
            }
            [(_, Value::List(_) | Value::Text(..)), ..] if are_alike => {
                for (_, item) in list.items {
                    match item {
                        Value::List(parts) => rows.push(flattened(parts)),
                        Value::Text(line, text) => texts.extend(rows_of_text(line, &text)),
                        _ => {}
                    }
                }
                let grid = if texts.is_empty() { Value::Grid(rows) } else { Value::Texts(texts) };
                let fault = match list.other_entry {
                    _ if !list.is_closed => {
                        ReadError::at(line, tr("the list that opens here is never closed"))
                    }
                    Some(line) if bracket != '(' => ReadError::at(line, COMPUTED_ROW),
                    _ => return grid,
                };
                for one in self.grids.add(name, vec![grid]) {
                    one.content = Content::Damaged(fault.clone());
                }
            }
            _ if are_alike && bracket != '(' => {
                self.grids.add(name, list.items.into_iter().map(|(_, grid)| grid).collect());
            }
            _ => self.grids.add_separately(list.items),
        }
        Value::Other
    }
}

/// Whether two tokens with no comma between them may be cells, as in `[1 0]`, and not an expression.
fn may_be_cells(first: Token, second: Token, bracket: char) -> bool {
    let may_be_cell = |token| match token {
        Token::Word(word) => {
            bracket != '(' && (default_role(word).is_some() || word.len() == 1 && word < "a")
        }
        Token::Sign(sign) => bracket != '(' && !"+/<>&|!?".contains(sign),
        _ => true,
    };
    second == Token::Sign('(') || (may_be_cell(first) && may_be_cell(second))
}

/// Whether a name such as `W` says less about a cell than its value does.
fn is_meaningless_constant(name: &str) -> bool {
    !name.contains(char::is_lowercase) && default_role(name).or(role_of_word(name)).is_none()
}
