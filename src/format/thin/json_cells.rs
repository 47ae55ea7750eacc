//! JSON with an object for each cell, which has a flag for each side.

use serde_json::{Map, Value};

use super::wall_bits::BitTable;
use crate::format::ReadError;
use crate::maze::{Cell, MemoryShortage, Size};
use crate::translation::tr;

/// The names of north, east, south and west, without any "wall" or "has".
const SIDES: [[&str; 4]; 4] = [
    ["north", "n", "top", "up"],
    ["east", "e", "right", "r"],
    ["south", "s", "bottom", "down"],
    ["west", "w", "left", "l"],
];
/// Parsed JSON takes about this many times the bytes of its text.
const BYTES_PER_BYTE: u64 = 16;

/// Every maze of cells in a text, if that is JSON.
pub(in crate::format) fn find(text: &str) -> Result<Vec<BitTable>, ReadError> {
    let mut found = Vec::new();
    let has_west = || {
        ["\"w\"", "\"W\"", "est", "eft", "EST", "EFT", "alls\""]
            .iter()
            .any(|part| text.contains(part))
    };
    if let Some(start) = memchr::memchr2(b'{', b'[', text.as_bytes())
        && text.contains('}')
        && has_west()
    {
        MemoryShortage::check_bytes(BYTES_PER_BYTE * text.len() as u64)?;
        // A title before the JSON, and whatever follows it, are skipped.
        if let Some(Ok(document)) =
            serde_json::Deserializer::from_str(&text[start..]).into_iter().next()
        {
            search(&document, None, &mut found)?;
        }
    }
    Ok(found)
}

/// `width` is what the object around the value states.
fn search(value: &Value, width: Option<u32>, found: &mut Vec<BitTable>) -> Result<(), ReadError> {
    match value {
        Value::Array(items) if items.first().and_then(sides).is_some() => {
            found.push(from_flat_list(items, width)?)
        }
        Value::Array(rows) if value[0].get(0).and_then(sides).is_some() => {
            found.push(from_rows(rows)?)
        }
        Value::Array(items) => {
            for item in items {
                search(item, width, found)?;
            }
        }
        Value::Object(fields) => {
            let width = whole_number(fields, &["width", "cols", "columns"]).or(width);
            for field in fields.values() {
                search(field, width, found)?;
            }
        }
        _ => {}
    }
    Ok(())
}

fn whole_number(fields: &Map<String, Value>, names: &[&str]) -> Option<u32> {
    names.iter().find_map(|&name| fields.get(name)?.as_u64()?.try_into().ok())
}

fn flag(value: &Value) -> Option<bool> {
    value.as_bool().or_else(|| Some(value.as_u64().filter(|&number| number <= 1)? == 1))
}

/// A cell's flags as bits 1, 2, 4 and 8; `None` if it is no cell.
fn sides(cell: &Value) -> Option<u8> {
    let fields = cell.as_object()?;
    let mut flags = [None; 4];
    for (key, value) in fields {
        let key = key.to_ascii_lowercase();
        if key == "walls" {
            // A list of four runs clockwise from the top.
            let listed = value.as_array().filter(|list| list.len() == 4);
            let Some(listed) = listed else { return sides(value) };
            flags = std::array::from_fn(|side| flag(&listed[side]));
            break;
        }
        let name = key.replace("wall", "").replace("has", "").replace('_', "");
        if let Some(side) = SIDES.iter().position(|names| names.contains(&name.as_str())) {
            flags[side] = flags[side].or(flag(value));
        }
    }
    flags.into_iter().zip(0..).map(|(flag, bit)| Some(u8::from(flag?) << bit)).sum()
}

fn sides_of_each<'a>(cells: impl Iterator<Item = &'a Value>) -> Result<Vec<u8>, ReadError> {
    let lacking = |number: usize| {
        ReadError::new(tr!("cell {number} lacks a flag for one of its four sides", number))
    };
    cells.zip(1..).map(|(cell, number)| sides(cell).ok_or_else(|| lacking(number))).collect()
}

fn from_rows(rows: &[Value]) -> Result<BitTable, ReadError> {
    let length = |row: &Value| row.as_array().map_or(0, Vec::len);
    let width = length(&rows[0]);
    if let Some(row) = rows.iter().position(|row| length(row) != width) {
        let cause = tr!(
            "row {row} has {cells} cells, but the first has {width}",
            width,
            row = row + 1,
            cells = length(&rows[row])
        );
        return Err(ReadError::new(cause));
    }
    let size = Size::checked([width as u64, rows.len() as u64, 1])?;
    Ok(BitTable { size, values: sides_of_each(rows.iter().filter_map(Value::as_array).flatten())? })
}

/// The cells are placed by their own coordinates, or else in rows of the stated width, or else in a square.
fn from_flat_list(cells: &[Value], width: Option<u32>) -> Result<BitTable, ReadError> {
    let mut values = sides_of_each(cells.iter())?;
    let place = |cell: &Value| {
        let coordinate = |names| whole_number(cell.as_object()?, names);
        Some(Cell::new(coordinate(&["col", "column", "x", "j"])?, coordinate(&["row", "y", "i"])?))
    };
    let places: Vec<Cell> = cells.iter().map(place).collect::<Option<_>>().unwrap_or_default();
    let spanned =
        Cell::bounds(places.iter().copied()).map(|[first, last]| u64::from(last.x - first.x) + 1);
    let count = cells.len() as u64;
    let width = spanned.or(width.map(u64::from)).unwrap_or(count.isqrt());
    if !count.is_multiple_of(width) {
        return Err(ReadError::new(tr!(
            "its {count} cells do not fill rows of {width}",
            count,
            width
        )));
    }
    if !places.is_empty() {
        let mut placed: Vec<(Cell, u8)> = places.into_iter().zip(values).collect();
        placed.sort_by_key(|(cell, _)| (cell.y, cell.x));
        values = placed.into_iter().map(|(_, value)| value).collect();
    }
    Ok(BitTable { size: Size::checked([width, count / width, 1])?, values })
}
