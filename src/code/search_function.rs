//! Finds the function that takes a grid and searches it, and what each of its parameters stands for.

use super::functions::{Definition, Parameter, definitions};
use super::tokens::{Kind, Tokens};
use super::{Language, SourceCode, WrittenGrid};

const GRID_NAMES: &str = "grid maze matrix mat board graph map rooms field labyrinth mg arr";
const SIZE_NAMES: &str = "n m h w rows cols columns height width size nrows ncols numrows numcols";
const BUDGET_NAMES: &str = "k breaks budget eliminations";
/// A function with one of these in its name is a helper, and not the search.
const HELPER_WORDS: &str = "print show draw display plot visual valid safe neighbo adjacent inside bound init check test render";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SearchFunction {
    pub class: Option<String>,
    pub name: String,
    pub arguments: Vec<Argument>,
    /// Whether it never asks how wide its grid is, and so is written for squares.
    pub assumes_a_square: bool,
    /// For C, the type of each parameter.
    pub(super) types: Vec<String>,
    pub(super) result: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    Grid(GridType),
    /// The height or the width.
    Side,
    /// The width of each row, as in C on practice sites.
    Widths,
    /// A row and a column in one value. In Python, it is a list if it is annotated as one.
    Cell {
        is_list: bool,
    },
    /// A row or a column.
    Coordinate,
    /// How many walls may be broken.
    Breaks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GridType {
    Numbers,
    Characters,
    /// In Python, a string for each row.
    Strings,
    /// In Python, with no annotation.
    Unknown,
}

impl SearchFunction {
    /// How many rows and columns it is given.
    pub(crate) fn coordinates(&self) -> usize {
        let count = |argument: &Argument| match argument {
            Argument::Cell { .. } => 2,
            Argument::Coordinate => 1,
            _ => 0,
        };
        self.arguments.iter().map(count).sum()
    }
}

impl SourceCode {
    /// The functions that can be called with a maze alone. Those that no other calls come first.
    pub(crate) fn search_functions(&self) -> Vec<SearchFunction> {
        let tokens = self.tokens();
        let all = definitions(&tokens);
        let mut found: Vec<(&Definition, SearchFunction)> = Vec::new();
        for definition in &all {
            let name = definition.name.to_lowercase();
            let is_helper =
                HELPER_WORDS.split(' ').any(|word| name.replace("shortest", "").contains(word));
            if !definition.is_nested
                && !is_helper
                && name != "main"
                && let Some(function) = search_function(&tokens, definition)
            {
                found.push((definition, function));
            }
        }
        let is_called = |name: &str| {
            let others = found.iter().filter(|(other, _)| other.name != name);
            others
                .flat_map(|(other, _)| other.body.clone())
                .any(|at| tokens.has_at(at, &[name, "("]))
        };
        let mut functions: Vec<SearchFunction> = found.iter().map(|(_, one)| one.clone()).collect();
        functions.sort_by_key(|function| is_called(&function.name));
        functions
    }

    /// Whether it can be started as it is.
    pub(crate) fn has_main_program(&self) -> bool {
        let tokens = self.tokens();
        if self.language != Language::Python {
            return tokens.all().any(|at| tokens.has_at(at, &["main", "("]));
        }
        let all = definitions(&tokens);
        let is_call = |&at: &usize| {
            tokens.is(at, Kind::Word)
                && tokens.text(at + 1) == "("
                && !["def", "class", "@"].contains(&tokens.before(at))
        };
        tokens.all().filter(is_call).any(|at| all.iter().all(|one| !one.body.contains(&at)))
    }

    /// Whether a function has the size of a grid written into it, as in `0 <= x < 8`.
    pub(crate) fn functions_have_sides_of(&self, grid: &WrittenGrid) -> bool {
        let (tokens, sides) = (self.tokens(), [grid.rows.len(), grid.rows[0].len()]);
        let is_side = |at: usize| {
            let is_compared = [tokens.before(at), tokens.text(at + 1)]
                .iter()
                .any(|sign| sign.contains(['<', '>', '=']));
            let number =
                tokens.text(at).parse::<usize>().ok().filter(|&number| number > 2 && is_compared);
            number
                .is_some_and(|number| sides.iter().any(|side| (side - 2..=*side).contains(&number)))
        };
        let functions = definitions(&tokens).into_iter().filter(|function| function.name != "main");
        functions.flat_map(|function| function.body).any(is_side)
    }

    /// Whether a Python function uses a global variable that belongs to one maze: a grid, a size, a
    /// cell, or a container that the search fills. A table of directions is none of those.
    pub(crate) fn functions_use_globals(&self) -> bool {
        let tokens = self.tokens();
        let all = definitions(&tokens);
        let is_global = |at: usize| all.iter().all(|one| !one.body.contains(&at));
        let mut globals = Vec::new();
        for at in tokens.all().filter(|&at| tokens.text(at) == "=" && is_global(at)) {
            let on_line = |other: &usize| tokens.line(*other) == tokens.line(at);
            let end = tokens.closing(at + 1).unwrap_or(at);
            let mut value = (at + 1..).take_while(|other| *other <= end || on_line(other));
            let is_symbol = !on_line(&(at + 2))
                && (tokens.is(at + 1, Kind::Quoted) || ["0", "1"].contains(&tokens.text(at + 1)));
            let is_table_of_moves = value
                .any(|at| tokens.has_at(at, &["-", "1"]) && tokens.is(at - 1, Kind::Sign))
                && !["len", "range"].iter().any(|word| tokens.text(at + 1) == *word);
            if tokens.parent(at).is_none() && !is_symbol && !is_table_of_moves {
                let names = (0..at).rev().take_while(on_line);
                globals.extend(
                    names.filter(|&at| tokens.is(at, Kind::Word)).map(|at| tokens.text(at)),
                );
            }
        }
        all.iter().filter(|one| !one.is_nested && one.name != "main").any(|function| {
            let uses = |name: &str| {
                function.body.clone().any(|at| tokens.text(at) == name && tokens.before(at) != ".")
            };
            globals.iter().any(|name| uses(name) && !is_local(&tokens, function, name))
        })
    }
}

/// Whether `name` is a parameter of a Python function, or a variable that it assigns to.
fn is_local(tokens: &Tokens, function: &Definition, name: &str) -> bool {
    let is_assigned = |at: usize| {
        let rest = (at + 1..).take_while(|&next| tokens.line(next) == tokens.line(at));
        let mut signs = rest
            .filter(|&next| tokens.text(next) != ",")
            .skip_while(|&next| tokens.is(next, Kind::Word) && tokens.text(next) != "in");
        signs.next().is_some_and(|next| ["=", "in"].contains(&tokens.text(next)))
    };
    let mut uses = function.body.clone().filter(|&at| tokens.text(at) == name);
    let is_declared_global = uses.clone().any(|at| tokens.before(at) == "global");
    function.parameters.iter().any(|parameter| parameter.name == name)
        || (!is_declared_global && uses.any(is_assigned))
}

fn search_function(tokens: &Tokens, definition: &Definition) -> Option<SearchFunction> {
    let needed =
        definition.parameters.iter().take_while(|one| !one.has_default || is_end(one.name));
    let mut arguments = Vec::new();
    for parameter in needed.clone() {
        let has_grid = arguments.iter().any(|argument| matches!(argument, Argument::Grid(_)));
        arguments.push(match grid_type(tokens, parameter) {
            Some(_) if has_grid => return None,
            Some(grid) => Argument::Grid(grid),
            None => argument(tokens, parameter)?,
        });
    }
    let count = |holds: fn(&Argument) -> bool| arguments.iter().filter(|one| holds(one)).count();
    let grids = count(|one| matches!(one, Argument::Grid(_)));
    let sides = count(|one| matches!(one, Argument::Side | Argument::Widths));
    let is_used = |name| definition.body.clone().any(|at| tokens.text(at) == name);
    let mut pairs = needed.clone().zip(&arguments);
    let ignores_widths = pairs
        .any(|(parameter, argument)| *argument == Argument::Widths && !is_used(parameter.name));
    let function = SearchFunction {
        class: definition.class.map(str::to_owned),
        name: definition.name.to_owned(),
        assumes_a_square: (sides < 2 || ignores_widths) && !asks_for_a_width(tokens),
        arguments,
        types: needed.map(|parameter| parameter.type_name.clone()).collect(),
        result: definition.result.to_owned(),
    };
    (grids == 1 && sides <= 2 && [0, 2, 4].contains(&function.coordinates())).then_some(function)
}

/// As `len(grid[0])`, `grid[0].length` and `for row in grid` do.
fn asks_for_a_width(tokens: &Tokens) -> bool {
    tokens.all().any(|at| {
        let is_length = ["length", "size"].contains(&tokens.text(at + 2))
            || tokens.opening(at).is_some_and(|at| tokens.text(at.wrapping_sub(3)) == "len");
        let is_row =
            tokens.text(at) == "]" || tokens.has_at(at.wrapping_sub(3), &["get", "(", "0"]);
        (is_row && is_length) || ["shape", "enumerate"].contains(&tokens.text(at))
    })
}

fn grid_type(tokens: &Tokens, parameter: &Parameter) -> Option<GridType> {
    let type_name = parameter.type_name.to_lowercase();
    let is_of_strings = type_name.contains("str") && !type_name.contains("struct");
    let levels = type_name.matches(['[', '*']).count()
        + type_name.matches("vector<").count()
        + type_name.matches("list<").count();
    if tokens.language == Language::Python && (type_name.is_empty() || type_name == "list") {
        let is_indexed_twice = tokens.all().any(|at| {
            tokens.has_at(at, &[parameter.name, "["])
                && tokens.closing(at + 1).is_some_and(|closing| tokens.text(closing + 1) == "[")
        });
        let is_grid = is_among(parameter.name, GRID_NAMES) || is_indexed_twice;
        return is_grid.then_some(GridType::Unknown);
    }
    match (levels, tokens.language) {
        _ if type_name.contains("tuple") || type_name.contains("pair") => None,
        (1, Language::Python) if is_of_strings => Some(GridType::Strings),
        (1, _) if is_of_strings => Some(GridType::Characters),
        (2, _) if is_of_strings || type_name.contains("char") => Some(GridType::Characters),
        (2, _) => Some(GridType::Numbers),
        _ => None,
    }
}

/// What a parameter other than the grid stands for.
fn argument(tokens: &Tokens, parameter: &Parameter) -> Option<Argument> {
    let (name, type_name) = (parameter.name.to_lowercase().replace('_', ""), &parameter.type_name);
    let is_number = ["int", "long", "size_t", "Integer"].contains(&type_name.as_str());
    let is_untyped = type_name.is_empty();
    let is_axis = name.ends_with(['x', 'y', 'r', 'c', 'i', 'j', '1', '2', '0']) && name.len() <= 2
        || ["x", "y", "row", "col", "column"].iter().any(|axis| name.ends_with(axis))
        || ["startr", "startc", "endr", "endc", "starti", "startj", "endi", "endj"]
            .contains(&&*name)
        || name.starts_with(['x', 'y']);
    if name.ends_with("colsize") {
        Some(Argument::Widths)
    } else if (is_number || is_untyped) && (is_among(&name, SIZE_NAMES) || name.ends_with("size")) {
        Some(Argument::Side)
    } else if (is_number || is_untyped) && is_among(&name, BUDGET_NAMES) {
        Some(Argument::Breaks)
    } else if is_number || (is_untyped && is_axis && name != "entry") {
        Some(Argument::Coordinate)
    } else if is_end(&name) || (is_untyped && name.len() == 1) {
        let is_list = tokens.language != Language::Python || type_name.starts_with(['L', 'l']);
        Some(Argument::Cell { is_list })
    } else {
        None
    }
}

/// Whether a name is that of a start or a goal.
fn is_end(name: &str) -> bool {
    const WORDS: &str =
        "start source src begin entr origin init pos goal end exit dest dst target finish from to";
    WORDS.split(' ').any(|word| name.to_lowercase().starts_with(word))
}

fn is_among(name: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed.eq_ignore_ascii_case(name))
}
