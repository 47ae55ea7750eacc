//! The formats of the arguments with which a function may be called: one on each line, as in Python.

use super::symbols::{Example, usual_role};
use crate::code::{Argument, GridType, SearchFunction, SourceCode};
use crate::format::Role;
use crate::judge::{Assignment, CheckSetup, InputFormat, InputOrigin, InputSymbols, Promise};

const MAX_FORMATS: usize = 24;
const MAX_CHARACTERS: usize = 5;

/// The most likely first. `example` is a grid from its sample or its source.
pub(super) fn formats(
    code: &SourceCode,
    function: &SearchFunction,
    example: Option<&[Vec<String>]>,
    setup: &CheckSetup,
) -> Vec<InputFormat> {
    let example = example.map(Example);
    let mut formats = Vec::new();
    for (grid_type, symbols) in spellings(code, function, example, setup) {
        let (grid, separator, row_separator) = match grid_type {
            GridType::Numbers | GridType::Unknown => ("[[{grid}]]", ",", "],["),
            GridType::Characters => ("[[\"{grid}\"]]", "\",\"", "\"],[\""),
            GridType::Strings => ("[\"{grid}\"]", "", "\",\""),
        };
        let mut format = InputFormat {
            name: "function".to_owned(),
            separator,
            row_separator,
            origin: InputOrigin::Function(function.name.clone()),
            has_room_for_costs: false,
            symbols,
            ..InputFormat::default()
        };
        format.shape.max_side = code.max_side([5, 5]);
        if function.assumes_a_square {
            format.promises.push(Promise::Square);
        }
        if example.is_some_and(|example| example.gaps_in_border(&format.symbols).is_some()) {
            format.promises.push(Promise::Border);
        }
        for (coordinates, is_in_corners) in
            coordinate_orders(function, &format.symbols, setup.assignment)
        {
            for sides in side_orders(function) {
                let template = template(function, grid, &coordinates, &sides, setup.assignment);
                let mut format = InputFormat { template, ..format.clone() };
                if is_in_corners {
                    format.promises.push(Promise::Corners);
                }
                formats.push(format);
            }
        }
    }
    formats.truncate(MAX_FORMATS);
    formats
}

/// The types and the symbols that its grid may have.
fn spellings(
    code: &SourceCode,
    function: &SearchFunction,
    example: Option<Example>,
    setup: &CheckSetup,
) -> Vec<(GridType, InputSymbols)> {
    let declared = function.arguments.iter().find_map(|argument| match argument {
        Argument::Grid(declared) => Some(*declared),
        _ => None,
    });
    let (declared, mut characters) = (declared.unwrap_or(GridType::Unknown), code.characters());
    characters.retain(|one| !["\"", "\\", ",", "\n"].contains(&one.as_str()));
    let compared = code.compared_numbers();
    let mut all = Vec::new();
    for symbols in
        example.map_or(Vec::from_iter(setup.symbols.clone()), |example| example.readings(setup))
    {
        let are_numbers =
            symbols.wall.parse::<i32>().is_ok() && symbols.floor.parse::<i32>().is_ok();
        let are_quoted = characters.contains(&symbols.wall) || characters.contains(&symbols.floor);
        let is_safe = |one: &String| {
            one.parse::<i32>().is_ok() || (one.chars().count() == 1 && !"\"\\".contains(one))
        };
        let others = symbols.others.iter().map(|(one, _)| one);
        if [&symbols.wall, &symbols.floor]
            .into_iter()
            .chain(symbols.endpoints.iter().flatten())
            .chain(others)
            .all(is_safe)
        {
            all.push((are_numbers && !are_quoted, symbols));
        }
    }
    if all.is_empty() {
        let numbers =
            symbols_among(&compared, ["1", "0"]).into_iter().map(|symbols| (true, symbols));
        all.extend(numbers.chain(
            symbols_among(&characters, ["#", "."]).into_iter().map(|symbols| (false, symbols)),
        ));
        let has_symbols = characters.iter().any(|one| usual_role(one) == Some(Role::Wall));
        all.sort_by_key(|(are_numbers, _)| *are_numbers == (has_symbols && compared.is_empty()));
    }
    let typed = |(are_numbers, symbols): (bool, InputSymbols)| match declared {
        GridType::Unknown if are_numbers => Some((GridType::Numbers, symbols)),
        GridType::Unknown if !characters.is_empty() || example.is_some() => {
            Some((GridType::Characters, symbols))
        }
        GridType::Numbers if symbols.wall.parse::<i32>().is_ok() => Some((declared, symbols)),
        GridType::Characters | GridType::Strings if !are_numbers || example.is_some() => {
            Some((declared, symbols))
        }
        _ => None,
    };
    all.into_iter().filter_map(typed).collect()
}

/// Each way to take a wall and a floor, and perhaps a start and a goal, from the symbols that a program
/// mentions. It may test only for a wall, or only for floor, so the `usual` two are added.
fn symbols_among(mentioned: &[String], usual: [&str; 2]) -> Vec<InputSymbols> {
    let with_role = |role| mentioned.iter().find(|one| usual_role(one) == Some(role));
    let (start, goal) = (with_role(Role::Start), with_role(Role::Goal));
    let mut ground: Vec<&str> = mentioned.iter().map(String::as_str).collect();
    ground.retain(|one| !matches!(usual_role(one), Some(Role::Start | Role::Goal)));
    ground.sort_by_key(|one| usual_role(one).is_none());
    ground.truncate(MAX_CHARACTERS);
    let digits = if ground.iter().any(|one| ["0", "1"].contains(one)) { ["1", "0"] } else { usual };
    ground.extend(digits.into_iter().filter(|one| !mentioned.iter().any(|known| known == one)));
    let mut pairs = Vec::new();
    for wall in &ground {
        pairs.extend(
            ground
                .iter()
                .filter(|floor| *floor != wall)
                .map(|floor| InputSymbols::new(wall, floor)),
        );
    }
    pairs.sort_by_key(|symbols| {
        let is_floor = matches!(usual_role(&symbols.floor), Some(Role::Open(_)));
        usize::from(usual_role(&symbols.wall) != Some(Role::Wall)) + usize::from(!is_floor)
    });
    let mut all = Vec::new();
    for symbols in pairs {
        if start.is_some() || goal.is_some() {
            let [start, goal] = [start, goal].map(|marker| marker.unwrap_or(&symbols.floor));
            all.push(symbols.clone().with_endpoints(start, goal));
        }
        all.push(symbols);
    }
    all
}

/// The placeholders for its rows and columns, each with whether the ends must then be in the corners.
fn coordinate_orders(
    function: &SearchFunction,
    symbols: &InputSymbols,
    assignment: Assignment,
) -> Vec<(Vec<&'static str>, bool)> {
    let needs_no_goal = assignment.needs_no_goal();
    let (start, goal) = (["{sr}", "{sc}"], ["{gr}", "{gc}"]);
    match (function.coordinates(), symbols.markers().map(|marker| marker.is_some())) {
        (4, _) => {
            vec![([start, goal].concat(), false), (vec!["{sc}", "{sr}", "{gc}", "{gr}"], false)]
        }
        (2, [_, true]) => vec![(start.to_vec(), false), (vec!["{sc}", "{sr}"], false)],
        (2, _) => vec![(start.to_vec(), !needs_no_goal), (goal.to_vec(), true)],
        (_, [has_start, has_goal]) => vec![(Vec::new(), has_start != has_goal && !needs_no_goal)],
    }
}

fn side_orders(function: &SearchFunction) -> Vec<[&'static str; 2]> {
    let sides = function.arguments.iter().filter(|argument| **argument == Argument::Side).count();
    [["{h}", "{w}"], ["{w}", "{h}"]][..sides.max(1)].to_vec()
}

fn template(
    function: &SearchFunction,
    grid: &str,
    coordinates: &[&str],
    sides: &[&str],
    assignment: Assignment,
) -> String {
    let (mut coordinates, mut sides) = (coordinates.iter().copied(), sides.iter().copied());
    let mut coordinate = || coordinates.next().unwrap_or_default();
    let breaks = if let Assignment::Puzzle(rules, _) = assignment { rules.breaks } else { 0 };
    let mut lines = Vec::new();
    for argument in &function.arguments {
        lines.push(match argument {
            Argument::Grid(_) => grid.to_owned(),
            Argument::Side => sides.next().unwrap_or_default().to_owned(),
            Argument::Widths => "[{w}]".to_owned(),
            Argument::Cell { is_list: true } => format!("[{},{}]", coordinate(), coordinate()),
            Argument::Cell { is_list: false } => format!("({},{})", coordinate(), coordinate()),
            Argument::Coordinate => coordinate().to_owned(),
            Argument::Breaks => breaks.to_string(),
        });
    }
    lines.join("\n")
}
