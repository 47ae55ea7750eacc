//! The text in which a program is given its maze.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use super::{MazeShape, Promise, promises};
use crate::maze::{Cell, Draft, Maze, PLAIN, SOLID};
use crate::translation::{Message, list, msg, tr};

const PLACEHOLDERS: [&str; 11] =
    ["h", "w", "grid", "sr", "sc", "gr", "gc", "sr1", "sc1", "gr1", "gc1"];
/// The highest cost that one digit can show.
pub(super) const MAX_COST: u8 = 9;

/// It parses from a format's name or from a template.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct InputFormat {
    /// What it was parsed from.
    pub name: String,
    pub template: String,
    pub symbols: InputSymbols,
    /// What stands between two cells of a row.
    pub separator: &'static str,
    pub row_separator: &'static str,
    pub promises: Vec<Promise>,
    pub shape: MazeShape,
    pub origin: InputOrigin,
    /// Whether costly cells are written as digits. If not, they are given as plain floor.
    pub has_costs: bool,
    /// Whether costs may be tried without being asked for. The format of a known problem has none.
    pub has_room_for_costs: bool,
    /// The name of the file that the program reads in place of its standard input.
    pub file: Option<String>,
}

/// Where a format comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum InputOrigin {
    /// The user chose it.
    Stated,
    /// It is one of the formats with a name, which were tried in turn.
    Preset,
    Sample,
    /// It stands in place of the maze in the program's source.
    WrittenGrid,
    /// It holds the arguments of the function with this name.
    Function(String),
}

/// It parses from a wall's and a floor's symbol, and perhaps the start's and the goal's: `#.AB` or `#,.,A,B`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct InputSymbols {
    pub(super) wall: String,
    pub(super) floor: String,
    /// One of them is the floor's if only the other is marked.
    pub(super) endpoints: Option<[String; 2]>,
    /// Symbols whose meaning only the program knows, each with the percentage of the cells that have it,
    /// or with 0 if it stands once. In a maze they are the costs from 2.
    pub(super) others: Vec<(String, u8)>,
}

impl InputSymbols {
    pub(super) fn new(wall: &str, floor: &str) -> Self {
        Self { wall: wall.to_owned(), floor: floor.to_owned(), endpoints: None, others: Vec::new() }
    }

    pub(super) fn with_endpoints(self, start: &str, goal: &str) -> Self {
        Self { endpoints: Some([start.to_owned(), goal.to_owned()]), ..self }
    }
}

impl InputFormat {
    /// Each with a few words on it.
    pub(crate) const NAMES: [(&str, Message); 4] = [
        (
            "plain",
            msg("H W; the start's row and column; the goal's; then rows of # and . (from 0)"),
        ),
        ("cses", msg("H W; then rows of #, ., A for the start and B for the goal")),
        (
            "atcoder",
            msg("As plain, but from 1. There is always a border, and a path of one move or more."),
        ),
        (
            "matrix",
            msg(
                "H W; then rows of spaced 0 and 1, with 1 for a wall. The start and the goal are in opposite corners.",
            ),
        ),
    ];

    /// Checks a name for [`InputFormat::file`], which must not lead out of the program's folder.
    pub(crate) fn file_name(name: &str) -> Result<String, &'static str> {
        if Path::new(name).file_name() == Some(name.as_ref()) {
            Ok(name.to_owned())
        } else {
            Err(tr("expected a file's name with no folder, such as maze.txt"))
        }
    }

    /// Keeps the symbols of the start and the goal unless `symbols` has its own.
    pub(crate) fn set_symbols(&mut self, symbols: InputSymbols) {
        let endpoints = symbols.endpoints.or(self.symbols.endpoints.take());
        self.replace_symbols(InputSymbols { endpoints, ..symbols });
    }

    pub(crate) fn replace_symbols(&mut self, symbols: InputSymbols) {
        self.symbols = symbols;
        // A cost would be taken for one of the symbols, or run into them.
        self.has_room_for_costs &=
            !self.symbols.to_string().contains(|one: char| one.is_ascii_digit() || one == ',');
    }

    /// Whether the start and the goal are anywhere but in the corners.
    pub(super) fn places_endpoints(&self) -> bool {
        self.symbols.endpoints.is_some()
            || self.template.contains("{sr")
            || self.template.contains("{gc")
            || self.shape.endpoints != [None; 2] && self.origin != InputOrigin::Stated
    }

    /// With `Corners` added if nothing says where the start and the goal are, and `Distinct` if each has
    /// a symbol.
    pub(super) fn all_promises(&self) -> Vec<Promise> {
        let mut promises = self.promises.clone();
        if !self.places_endpoints() {
            promises.push(Promise::Corners);
        }
        if self.symbols.endpoints.is_some() {
            promises.push(Promise::Distinct);
        }
        promises
    }

    /// The maze as a program will know it, or why it cannot be given this one.
    pub(super) fn as_given(&self, maze: &Maze) -> Result<Maze, String> {
        let (size, start, goal) =
            (maze.size(), maze.start_index(), maze.size().index(maze.goals()[0]));
        let mut ground = maze.grounds(size.indices()).to_vec();
        if maze.has_thin_walls() {
            return Err(tr(
                "a program's input cannot hold thin walls; save the maze as a grid of # first",
            )
            .to_owned());
        } else if maze.goals().len() > 1 {
            return Err(tr("a program's input has one goal, and this maze has several").to_owned());
        } else if self.has_costs && ground.iter().any(|&cost| cost > MAX_COST) {
            return Err(tr!(
                "a program's input holds costs up to {limit}, and this maze has higher ones",
                limit = MAX_COST
            ));
        } else if let Some(message) = self.misfit(maze) {
            return Err(message);
        }
        if !self.has_costs {
            for cost in &mut ground {
                *cost = PLAIN.min(*cost);
            }
        }
        if self.symbols.endpoints.is_some() {
            (ground[start as usize], ground[goal as usize]) = (PLAIN, PLAIN);
        }
        Ok(Draft { rules: maze.rules(), ..Draft::new(size, ground) }.finish_between(start, goal))
    }

    /// Which promise or which part of its shape a maze breaks, if any.
    pub(super) fn misfit(&self, maze: &Maze) -> Option<String> {
        let broken = || promises::broken(&self.all_promises(), maze).map(str::to_owned);
        self.shape.misfit(maze).or_else(broken)
    }

    /// `maze` must have come from [`InputFormat::as_given`].
    pub(super) fn text(&self, maze: &Maze) -> String {
        let (size, start, goal) = (maze.size(), maze.start(), maze.goals()[0]);
        let mut text = self
            .template
            .replace("{h}", &size.height().to_string())
            .replace("{w}", &size.width().to_string());
        for (name, number) in [("sr", start.y), ("sc", start.x), ("gr", goal.y), ("gc", goal.x)] {
            text = text.replace(&format!("{{{name}}}"), &number.to_string());
            text = text.replace(&format!("{{{name}1}}"), &(number + 1).to_string());
        }
        if text.contains("{count}") {
            text = with_wall_list(&text, maze);
        }
        let letters: Vec<(Cell, String)> =
            maze.items().map(|(cell, item)| (cell, item.letter().into())).collect();
        let InputSymbols { wall, floor, endpoints, others } = &self.symbols;
        let symbol = |cell: Cell| match (maze.ground(size.index(cell)), endpoints) {
            _ if let Some((_, letter)) = letters.iter().find(|(at, _)| *at == cell) => {
                letter.as_str()
            }
            (_, Some([symbol, _])) if cell == start => symbol,
            (_, Some([_, symbol])) if maze.is_goal(cell) => symbol,
            (SOLID, _) => wall,
            (PLAIN, _) => floor,
            (cost, _) if let Some((symbol, _)) = others.get(usize::from(cost) - 2) => symbol,
            (cost, _) => &"0123456789"[cost.into()..][..1],
        };
        let row = |y| {
            (0..size.width())
                .map(|x| symbol(Cell::new(x, y)))
                .collect::<Vec<_>>()
                .join(self.separator)
        };
        let rows: Vec<String> = (0..size.height()).map(row).collect();
        text.replace("{grid}", &rows.join(self.row_separator)) + "\n"
    }
}

/// Fills in the number of the walls, and a line for each: from 0 for `{walls}`, and from 1 for `{walls1}`.
fn with_wall_list(template: &str, maze: &Maze) -> String {
    let walls: Vec<Cell> = maze.size().cells().filter(|&cell| !maze.is_open(cell)).collect();
    let mut text = template.replace("{count}", &walls.len().to_string());
    for (name, base) in [("\n{walls}", 0), ("\n{walls1}", 1)] {
        let lines: Vec<String> =
            walls.iter().map(|wall| format!("\n{} {}", wall.y + base, wall.x + base)).collect();
        text = text.replace(name, &lines.concat());
    }
    text
}

impl Default for InputFormat {
    fn default() -> Self {
        Self {
            name: "plain".to_owned(),
            template: "{h} {w}\n{sr} {sc}\n{gr} {gc}\n{grid}".to_owned(),
            symbols: InputSymbols::new("#", "."),
            separator: "",
            row_separator: "\n",
            promises: Vec::new(),
            shape: MazeShape::default(),
            origin: InputOrigin::Stated,
            has_costs: false,
            has_room_for_costs: true,
            file: None,
        }
    }
}

impl FromStr for InputFormat {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let plain = Self { name: text.to_owned(), ..Self::default() };
        let known_problem = Self { has_room_for_costs: false, ..plain.clone() };
        let sized_grid = "{h} {w}\n{grid}".to_owned();
        Ok(match text.trim().to_lowercase().as_str() {
            "plain" => plain,
            "cses" => Self { template: sized_grid, symbols: "#.AB".parse()?, ..known_problem },
            "atcoder" => Self {
                template: "{h} {w}\n{sr1} {sc1}\n{gr1} {gc1}\n{grid}".to_owned(),
                promises: vec![Promise::Border, Promise::Solvable, Promise::Distinct],
                ..known_problem
            },
            "matrix" => Self {
                template: sized_grid,
                symbols: "10".parse()?,
                separator: " ",
                ..known_problem
            },
            _ => Self { template: checked_template(text)?, ..plain },
        })
    }
}

/// `\n` may be typed for a line's end.
fn checked_template(text: &str) -> Result<String, String> {
    let names = text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    for name in names.filter(|name| name.chars().all(char::is_alphanumeric)) {
        if !PLACEHOLDERS.contains(&name) {
            let known = list(PLACEHOLDERS.map(|known| format!("{{{known}}}")));
            return Err(tr!("a template has no {{{name}}}; it has {known}", name, known));
        }
    }
    if !text.contains("{grid}") {
        return Err(
            tr("expected plain, cses, atcoder, matrix, or a template with {grid} in it").to_owned()
        );
    }
    Ok(text
        .replace("\\n", "\n")
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .trim_end_matches('\n')
        .to_owned())
}

impl fmt::Display for InputSymbols {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let all = [&self.wall, &self.floor].into_iter().chain(self.endpoints.iter().flatten());
        let symbols: Vec<&str> = all.map(String::as_str).collect();
        let are_letters = symbols.iter().all(|symbol| symbol.chars().count() == 1);
        f.write_str(&symbols.join(if are_letters { "" } else { "," }))
    }
}

impl FromStr for InputSymbols {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut symbols: Vec<String> = text.split(',').map(str::to_owned).collect();
        if symbols.len() == 1 || symbols.iter().any(String::is_empty) {
            symbols = text.chars().map(String::from).collect();
        }
        let are_distinct =
            symbols.iter().enumerate().all(|(at, symbol)| !symbols[..at].contains(symbol));
        match symbols.as_slice() {
            [wall, floor, endpoints @ ..] if are_distinct && matches!(endpoints.len(), 0 | 2) => {
                Ok(Self { endpoints: endpoints.to_vec().try_into().ok(), ..Self::new(wall, floor) })
            }
            _ => Err(tr("expected different symbols for wall and floor, and perhaps start and goal, such as #.SG").to_owned()),
        }
    }
}
