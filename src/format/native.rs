//! Mazescope's own format, `.maze.json`. `docs/formats.md` describes it.

use std::collections::BTreeMap;
use std::fmt::Write as _;
use std::io::{self, Write};

use serde::{Deserialize, Serialize};
use serde_ignored::Path;

use super::lines::excerpt;
use super::loaded::{Reading, finish};
use super::partial_view::readable_part;
use super::{Decision, Loaded, MarkedEndpoints, ReadError, ReadOptions, View};
use crate::maze::{
    Aim, Cell, Draft, Item, Maze, MazeError, Movement, PLAIN, PuzzleRules, Rules, SOLID, Size, Tile,
};
use crate::translation::tr;

/// It adds `puzzle`, which an older Mazescope would skip. A plain maze is still written as version 1.
const VERSION: u64 = 2;
/// How many unknown keys are named one by one.
const MAX_KEYS_NAMED: usize = 8;

#[derive(Deserialize)]
struct VersionOnly {
    version: u64,
}

#[derive(Deserialize)]
struct File {
    // These two are named so that they do not count as unknown keys.
    #[serde(rename = "format")]
    _format: Option<serde_json::Value>,
    #[serde(rename = "version")]
    _version: u64,
    width: u64,
    height: u64,
    floors: u64,
    moves: u8,
    corner_cutting: String,
    start: [u32; 3],
    goals: Vec<[u32; 3]>,
    cells: Vec<Vec<String>>,
    thin_walls: Option<Vec<Vec<String>>>,
    puzzle: Option<PuzzleFields>,
    view: Option<serde_json::Value>,
}

/// An unknown key here is refused, since without it the puzzle could have another answer.
#[derive(Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
struct PuzzleFields {
    movement: Option<String>,
    breaks: u8,
    aim: Option<String>,
    /// Each by its letter, with its cells.
    keys: BTreeMap<String, Vec<[u32; 3]>>,
    doors: BTreeMap<String, Vec<[u32; 3]>>,
    portals: BTreeMap<String, Vec<[u32; 3]>>,
}

impl PuzzleFields {
    fn of(maze: &Maze) -> Self {
        let PuzzleRules { movement, breaks, aim } = maze.puzzle_rules();
        let (movement, aim) = (Some(movement.name().to_owned()), Some(aim.name().to_owned()));
        let mut fields = Self { movement, breaks, aim, ..Self::default() };
        for (cell, item) in maze.items() {
            let by_letter = match item {
                Item::Key(_) => &mut fields.keys,
                Item::Door(_) => &mut fields.doors,
                Item::Portal(_) => &mut fields.portals,
            };
            by_letter.entry(item.letter().into()).or_default().push(cell.into());
        }
        fields
    }

    fn add_to(self, reading: &mut Reading) -> Result<(), MazeError> {
        reading.puzzle_rules = PuzzleRules {
            movement: self.movement.map_or(Ok(Movement::Walk), |name| name.parse())?,
            breaks: self.breaks,
            aim: self.aim.map_or(Ok(Aim::AnyGoal), |name| name.parse())?,
        };
        let keys = self.keys.iter().map(|(key, at)| (Item::key_or_door(&key.to_lowercase()), at));
        let doors =
            self.doors.iter().map(|(door, at)| (Item::key_or_door(&door.to_uppercase()), at));
        let portals = self.portals.iter().map(|(portal, at)| (Item::portal(portal), at));
        for (item, cells) in keys.chain(doors).chain(portals) {
            let item = item.ok_or(MazeError::NoSuchItem)?;
            reading.items.extend(cells.iter().map(|&cell| (Cell::from(cell), item)));
        }
        Ok(())
    }
}

/// Whether this is meant as our format, even if it is damaged. Other people's JSON is a grid.
pub(super) fn recognises(text: &str) -> bool {
    text.contains("\"version\"")
        && (text.contains("\"mazescope\"")
            || text.contains("\"corner_cutting\"")
            || (text.trim_start().starts_with('{') && !text.contains('[')))
}

pub(super) fn read(text: &str, options: &ReadOptions) -> Result<Loaded, ReadError> {
    let version = parse::<VersionOnly>(text, |_| {})?.version;
    if !(1..=VERSION).contains(&version) {
        return Err(ReadError::new(if version > VERSION {
            tr!(
                "it is in format version {version}, and this Mazescope knows versions 1 to {newest}; open it with a newer Mazescope",
                version,
                newest = VERSION
            )
        } else {
            tr!(
                "it is in format version {version}, and this Mazescope knows versions 1 to {newest}",
                version,
                newest = VERSION
            )
        }));
    }
    let mut unknown_keys = Vec::new();
    let file: File = parse(text, |key| unknown_keys.push(key.to_string()))?;
    let size = Size::checked([file.width, file.height, file.floors])?;
    let ground = read_layer("cells", &file.cells, size, read_ground)?;
    let walls = file.thin_walls.map(|rows| read_layer("thin_walls", &rows, size, read_walls));
    let rules = Rules::new(file.moves.to_string().parse()?, file.corner_cutting.parse()?);
    let goals = file.goals.into_iter().map(Cell::from).collect();
    let note_key = |key: Path| unknown_keys.push(format!("view.{key}"));
    let (view, unreadable) = file.view.map(readable_part).unwrap_or_default();
    let view: Option<View> = view
        .map(|view| serde_ignored::deserialize(view, note_key))
        .transpose()
        .map_err(ReadError::new)?;
    let draft = Draft { size, ground, walls: walls.transpose()?.unwrap_or_default(), rules };
    let mut reading = Reading::new(draft, MarkedEndpoints::new(Some(file.start.into()), goals));
    file.puzzle.unwrap_or_default().add_to(&mut reading)?;
    reading.decisions = describe_left_out(&unknown_keys, &unreadable);
    let left_out = reading.decisions.iter().map(Decision::sentence).collect();
    Ok(Loaded { view, native: true, left_out, ..finish(reading, options)? })
}

fn describe_left_out(unknown_keys: &[String], unreadable: &[String]) -> Vec<Decision> {
    // In the path of a key, `?` stands for a value that may be absent.
    let quoted = |key: &String| excerpt(&key.replace(".?", ""));
    let keys =
        unknown_keys.iter().map(|key| tr!("The unknown key {key} is left out", key = quoted(key)));
    let values = unreadable
        .iter()
        .map(|key| tr!("The unreadable value {key} is left out", key = quoted(key)));
    let mut decisions: Vec<Decision> =
        keys.take(MAX_KEYS_NAMED).chain(values.take(MAX_KEYS_NAMED)).map(Decision::new).collect();
    let count = unknown_keys.len() + unreadable.len();
    if count > decisions.len() {
        decisions.push(Decision::new(tr!("In all, {count} keys and values are left out", count)));
    }
    decisions
}

fn parse<'a, T: Deserialize<'a>>(
    text: &'a str,
    unknown_key: impl FnMut(Path),
) -> Result<T, ReadError> {
    // What stands around the object, such as the fence of a chat message, is skipped.
    let (before, object) = text.split_at(text.find('{').unwrap_or(0));
    let mut json = serde_json::Deserializer::from_str(object);
    serde_ignored::deserialize(&mut json, unknown_key).map_err(|error| {
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause);
        let line = before.matches('\n').count() + error.line();
        ReadError::at(line, tr!("{cause} (column {column})", cause, column = error.column()))
    })
}

/// Reads one value from the front of a row, and returns it with the rest of the row.
type ReadValue = fn(&[u8]) -> Option<(u8, &[u8])>;

fn read_ground(row: &[u8]) -> Option<(u8, &[u8])> {
    match row.split_first()? {
        (b'#', rest) => Some((SOLID, rest)),
        (b'.', rest) => Some((PLAIN, rest)),
        (digit @ b'1'..=b'9', rest) => Some((digit - b'0', rest)),
        (b'(', rest) => {
            let (digits, rest) = rest.split_at(rest.iter().position(|&byte| byte == b')')?);
            let cost: u8 = str::from_utf8(digits).ok()?.parse().ok()?;
            (cost > 0).then_some((cost, &rest[1..]))
        }
        _ => None,
    }
}

fn read_walls(row: &[u8]) -> Option<(u8, &[u8])> {
    match row.split_first()? {
        (b'.', rest) => Some((0, rest)),
        (digit @ b'0'..=b'7', rest) => Some((digit - b'0', rest)),
        _ => None,
    }
}

fn read_layer(
    name: &str,
    floors: &[Vec<String>],
    size: Size,
    read_value: ReadValue,
) -> Result<Vec<u8>, ReadError> {
    let (found, wanted) = (floors.len(), size.floors() as usize);
    if found != wanted {
        return Err(ReadError::new(tr!(
            "\"{name}\" has {found} floors, not {wanted}",
            name,
            found,
            wanted
        )));
    }
    let mut values = Vec::new();
    for (z, rows) in floors.iter().enumerate() {
        let (found, wanted) = (rows.len(), size.height() as usize);
        if found != wanted {
            let cause = tr!(
                "\"{name}\", floor {z}, has {found} rows, not {wanted}",
                name,
                z,
                found,
                wanted
            );
            return Err(ReadError::new(cause));
        }
        for (y, row) in rows.iter().enumerate() {
            let (first, mut rest) = (values.len(), row.as_bytes());
            while !rest.is_empty() {
                let x = values.len() - first;
                let unknown = || {
                    tr!(
                        "\"{name}\", floor {z}, row {y}, has an unknown value in column {x}",
                        name,
                        z,
                        y,
                        x
                    )
                };
                let (value, after) = read_value(rest).ok_or_else(|| ReadError::new(unknown()))?;
                values.push(value);
                rest = after;
            }
            let (found, wanted) = (values.len() - first, size.width() as usize);
            if found != wanted {
                let cause = tr!(
                    "\"{name}\", floor {z}, row {y}, has {found} cells, not {wanted}",
                    name,
                    z,
                    y,
                    found,
                    wanted
                );
                return Err(ReadError::new(cause));
            }
        }
    }
    Ok(values)
}

/// Writes a row to a line and each small value on one, which a pretty-printer would not.
pub(super) fn write(maze: &Maze, view: Option<&View>, out: &mut dyn Write) -> io::Result<()> {
    let (size, rules) = (maze.size(), maze.rules());
    let goals: Vec<[u32; 3]> = maze.goals().iter().map(|&goal| goal.into()).collect();
    let version = if maze.is_puzzle() { VERSION } else { 1 };
    writeln!(out, "{{\n  \"format\": \"mazescope\",\n  \"version\": {version},")?;
    writeln!(out, "  \"width\": {},\n  \"height\": {},", size.width(), size.height())?;
    writeln!(out, "  \"floors\": {},\n  \"moves\": {},", size.floors(), rules.moves().name())?;
    writeln!(out, "  \"corner_cutting\": \"{}\",", rules.corner_cutting().name())?;
    writeln!(out, "  \"start\": {:?},\n  \"goals\": {goals:?},", <[u32; 3]>::from(maze.start()))?;
    if maze.is_puzzle() {
        writeln!(out, "  \"puzzle\": {},", serde_json::to_string(&PuzzleFields::of(maze))?)?;
    }
    if let Some(view) = view {
        writeln!(out, "  \"view\": {},", serde_json::to_string(view)?)?;
    }
    write_layer(maze, "cells", out, |tile, row| match tile.ground {
        SOLID => row.push('#'),
        PLAIN => row.push('.'),
        cost @ 2..=9 => row.push(char::from(b'0' + cost)),
        cost => write!(row, "({cost})").expect("a String takes any text"),
    })?;
    if maze.has_thin_walls() {
        writeln!(out, ",")?;
        write_layer(maze, "thin_walls", out, |tile, row| {
            row.push(if tile.walls == 0 { '.' } else { char::from(b'0' + tile.walls) });
        })?;
    }
    writeln!(out, "\n}}")
}

fn write_layer(
    maze: &Maze,
    name: &str,
    out: &mut dyn Write,
    push_tile: impl Fn(Tile, &mut String),
) -> io::Result<()> {
    let size = maze.size();
    let comma = |at: u32, count: u32| if at + 1 < count { "," } else { "" };
    let mut row = String::new();
    writeln!(out, "  \"{name}\": [")?;
    for z in 0..size.floors() {
        writeln!(out, "    [")?;
        for y in 0..size.height() {
            row.clear();
            let first = size.index(Cell { x: 0, y, z });
            for index in first..first + size.width() {
                push_tile(maze.tile(index), &mut row);
            }
            writeln!(out, "      \"{row}\"{}", comma(y, size.height()))?;
        }
        writeln!(out, "    ]{}", comma(z, size.floors()))?;
    }
    write!(out, "  ]")
}
