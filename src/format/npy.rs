//! `NumPy`'s `.npy`: a header that gives the type and the shape of an array, and then its values.

use super::ReadError;
use super::grid::SymbolGrid;
use super::lines::quoted;
use super::symbols::{Symbol, Symbols};
use crate::maze::{Maze, MemoryShortage, Size};
use crate::translation::tr;

const MAGIC: &[u8] = b"\x93NUMPY";

pub(super) fn recognises(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

/// The header's text and the values. The header's length takes 2 bytes in version 1, and later 4.
fn split(bytes: &[u8]) -> Option<(&str, &[u8])> {
    let (&[major, _minor], rest) = bytes[MAGIC.len()..].split_first_chunk()?;
    let (length, rest) = rest.split_at_checked(if major == 1 { 2 } else { 4 })?;
    let (header, values) = rest.split_at_checked(little_endian(length.iter()) as usize)?;
    Some((str::from_utf8(header).ok()?, values))
}

fn little_endian<'a>(bytes: impl DoubleEndedIterator<Item = &'a u8>) -> u64 {
    bytes.rev().fold(0, |value, &byte| value << 8 | u64::from(byte))
}

/// What follows a key in the header, which is a Python dictionary, up to the character `end`.
fn field<'a>(header: &'a str, key: &str, end: char) -> Option<&'a str> {
    let (_, rest) = header.split_once(key)?.1.split_once(':')?;
    Some(rest.split(end).next()?.trim_matches([' ', '\'', '"', '(']))
}

pub(super) fn read(bytes: &[u8]) -> Result<SymbolGrid, ReadError> {
    let damaged = || ReadError::new(tr("the header of this NumPy array is damaged"));
    let (header, values) = split(bytes).ok_or_else(damaged)?;
    let shape = field(header, "shape", ')').ok_or_else(damaged)?;
    let sides = shape
        .split(',')
        .map(str::trim)
        .filter(|side| !side.is_empty())
        .map(|side| side.parse().ok());
    let size = match sides.collect::<Option<Vec<u64>>>().ok_or_else(damaged)?[..] {
        [height, width] | [height, width, 1] => Size::checked([width, height, 1])?,
        [height, width, 3 | 4] if height.min(width) > 4 => {
            return Err(ReadError::new(tr!(
                "an array of shape ({shape}) seems to be a picture; save it as PNG",
                shape
            )));
        }
        [floors, height, width] => Size::checked([width, height, floors])?,
        _ => {
            return Err(ReadError::new(tr!(
                "the array has the shape ({shape}), but a maze has two axes or three",
                shape
            )));
        }
    };

    // A type such as `<i8` is the byte order, the kind and the size.
    let name = field(header, "descr", ',').ok_or_else(damaged)?;
    let (order, kind, length) = match *name.as_bytes() {
        [order, b'U', b'1'] => (order, b'U', 4),
        [order, kind @ (b'b' | b'S'), b'1'] => (order, kind, 1),
        [order, kind @ (b'i' | b'u'), digit @ (b'1' | b'2' | b'4' | b'8')]
        | [order, kind @ b'f', digit @ (b'4' | b'8')] => (order, kind, usize::from(digit - b'0')),
        _ => {
            let cause = tr!(
                "an array of type {name} cannot be read; save it with astype(int)",
                name = quoted(name)
            );
            return Err(ReadError::new(cause));
        }
    };
    if values.len() / length < size.cell_count() {
        let cause = tr!(
            "the array is cut short: it has {found} of its {count} values",
            found = values.len() / length,
            count = size.cell_count()
        );
        return Err(ReadError::new(cause));
    }
    MemoryShortage::check(size, Maze::BYTES_PER_CELL)?;

    let is_column_major = field(header, "fortran_order", ',') == Some("True");
    let mut grid = SymbolGrid::new(size, Symbols::for_text());
    for cell in size.cells() {
        let column_major = (cell.x * size.height() + cell.y) * size.floors() + cell.z;
        let at = if is_column_major { column_major } else { size.index(cell) } as usize;
        let bytes = values[at * length..][..length].iter();
        let bits = if order == b'>' { little_endian(bytes.rev()) } else { little_endian(bytes) };
        let unused = 64 - 8 * length;
        let symbols = &mut grid.symbols;
        grid.cells.push(match (kind, length) {
            (b'U' | b'S', _) => {
                symbols.of_char(char::from_u32(bits as u32).filter(|&c| c != '\0').unwrap_or(' '))
            }
            (b'f', 4) => symbol_of(f32::from_bits(bits as u32).into(), symbols),
            (b'f', _) => symbol_of(f64::from_bits(bits), symbols),
            (b'i', _) => symbol_of(((bits << unused) as i64 >> unused) as f64, symbols),
            _ => symbol_of(bits as f64, symbols),
        });
    }
    Ok(grid)
}

fn symbol_of(number: f64, symbols: &mut Symbols) -> Symbol {
    match char::from_digit(number as u32, 10) {
        Some(digit) if number.fract() == 0.0 && number >= 0.0 => symbols.of_char(digit),
        _ => symbols.of_field(&number.to_string()),
    }
}
