//! Finds the grids in the sheets of an Excel workbook, by their values and their colours.

use std::collections::{BTreeMap, HashSet};
use std::io::{self, Cursor, Read};

use calamine::{Data, Reader, Xlsx};

use crate::format::grid::{self, Context, Facts, RowStyle};
use crate::format::lines::{Line, excerpt, quoted};
use crate::format::meanings::{default_role, role_of_word};
use crate::format::symbols::{is_numeric, number};
use crate::format::table::{self, TableLine, kind_of_fields};
use crate::format::{Attempt, Decision, ReadError, Reading, Role};
use crate::maze::{Cell, MemoryShortage, Size};
use crate::translation::tr;

/// A sheet takes about 40 bytes per cell, so this is room for 2,500 × 2,500 cells.
const MAX_UNPACKED_BYTES: u64 = 1 << 28;
/// A cell with more characters than this is a note.
const MAX_CHARACTERS: usize = 64;
/// The lightness of a colour is the sum of its red, green and blue.
const WHITE: u32 = 3 * 255;

/// The cells that have a value, a fill or a border, by row and then column.
type Sheet = BTreeMap<(u32, u32), SheetCell>;

struct SheetCell {
    text: String,
    /// The lightness of its fill, if it has one.
    fill: Option<u32>,
}

fn damaged(error: impl std::fmt::Display) -> ReadError {
    ReadError::new(tr!("the workbook is damaged: {error}", error))
}

/// A ZIP archive's own sizes may be false, so its files are unpacked and counted, but not kept.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), ReadError> {
    let too_large = || {
        ReadError::too_large(tr(
            "unpacked, the workbook is past the limit of 256 MiB; save the maze as CSV",
        ))
    };
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if archive.decompressed_size() > Some(MAX_UNPACKED_BYTES.into()) {
        return Err(too_large());
    }
    let mut total = 0;
    for number in 0..archive.len() {
        let file = archive.by_index(number).map_err(damaged)?;
        total += io::copy(&mut file.take(MAX_UNPACKED_BYTES + 1 - total), &mut io::sink())
            .map_err(damaged)?;
        if total > MAX_UNPACKED_BYTES {
            return Err(too_large());
        }
    }
    Ok(MemoryShortage::check_bytes(4 * total)?)
}

pub(in crate::format) fn read(bytes: &[u8], attempt: &mut Attempt) -> Result<Reading, ReadError> {
    check_unpacked_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut sheets, mut decisions) = (Vec::new(), Vec::new());
    for name in workbook.sheet_names() {
        let mut sheet = read_sheet(&mut workbook, &name)?;
        if let Some(wall) = wall_colour(&sheet) {
            draw_walls(&mut sheet, wall);
            let choice = tr!(
                "In the sheet {name}, the cells of the darkest colour were read as walls",
                name = quoted(&name)
            );
            decisions.push(Decision::new(choice).because(tr("no value there is a wall")));
            decisions.extend(remove_notes(&mut sheet));
        }
        if sheet.values().any(|cell| is_wall(cell) || number(&cell.text) > Some(0)) {
            sheets.push((name, row_texts(&sheet), sheet));
        }
    }
    let (mut context, mut tables, mut cell_count) = (Context::new(attempt.options), Vec::new(), 0);
    for (name, texts, sheet) in &sheets {
        tables.push((Some(name.as_str()), table_of(sheet, texts, &mut cell_count, &mut context)?));
    }
    let mazes = grid::likely(table::find(tables, RowStyle::Fields, &context));
    if mazes.is_empty() {
        return Err(ReadError::new(tr(
            "no value or fill colour in the workbook is a wall; borders and conditional colours are not read as walls, so type 1 or # in each wall",
        )));
    }
    let maze = grid::choose(mazes, false, attempt)?;
    Ok(maze.read(Facts::default(), context.symbols, attempt)?.after(decisions))
}

fn read_sheet(workbook: &mut Xlsx<Cursor<&[u8]>>, name: &str) -> Result<Sheet, ReadError> {
    let mut sheet = Sheet::new();
    let mut cells = match workbook.worksheet_cells_reader(name) {
        Err(calamine::XlsxError::NotAWorksheet(_)) => return Ok(sheet),
        cells => cells.map_err(damaged)?,
    };
    while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
        let value = Data::from(cell.get_value().clone()).to_string();
        let text: String = value.trim().chars().take(MAX_CHARACTERS).collect();
        let style = cells.styles().get(style);
        let fill = style.and_then(|style| style.fill.as_ref()).filter(|fill| fill.is_visible());
        let lightness =
            |rgb: calamine::Color| u32::from(rgb.red) + u32::from(rgb.green) + u32::from(rgb.blue);
        let fill = fill.map(|fill| fill.get_color().map_or(0, lightness));
        let is_ruled = style
            .and_then(|style| style.borders.as_ref())
            .is_some_and(calamine::Borders::has_visible_borders);
        if !text.is_empty() || fill.is_some() || is_ruled {
            sheet.insert(cell.get_position(), SheetCell { text, fill });
        }
    }
    Ok(sheet)
}

fn is_bare(cell: &SheetCell) -> bool {
    cell.text.is_empty() || cell.text == "0"
}

/// A single character with no known meaning may be a wall too.
fn is_wall(cell: &SheetCell) -> bool {
    let role = default_role(&cell.text).or_else(|| role_of_word(&cell.text));
    role.map_or(cell.text.chars().count() == 1, |role| role == Role::Wall)
}

/// The darkest fill that only empty cells have is the wall, unless the walls are typed. Labels and a
/// few costs are no walls; many ones are, unless that fill is dark and on no zero.
fn wall_colour(sheet: &Sheet) -> Option<u32> {
    let count = |text: &str| sheet.values().filter(|cell| cell.text == text).count();
    let fills_of_numbers = fills_of_numbers(sheet);
    let bare =
        sheet.values().filter(|cell| is_bare(cell) && !fills_of_numbers.contains(&cell.fill));
    let darkest = bare.filter_map(|cell| cell.fill).min().filter(|&lightness| lightness < WHITE)?;
    let filled = sheet.values().filter(|cell| cell.fill == Some(darkest)).count();
    let has_typed_walls = 2 * sheet
        .values()
        .filter(|cell| is_wall(cell) && !cell.text.chars().all(char::is_alphabetic))
        .count()
        > filled
        || count("X") + count("x") > 2
        || (count("1") > 2 && (2 * darkest > WHITE || count("0") > 2));
    (!has_typed_walls).then_some(darkest)
}

/// Writes a wall in the empty cells of that fill. Other fills are floor, unless labels have them too.
fn draw_walls(sheet: &mut Sheet, wall: u32) {
    let labels = fills_of_numbers(sheet);
    for cell in sheet
        .values_mut()
        .filter(|cell| is_bare(cell) && cell.fill.is_some() && !labels.contains(&cell.fill))
    {
        if cell.fill == Some(wall) { "#" } else { "." }.clone_into(&mut cell.text);
    }
}

fn fills_of_numbers(sheet: &Sheet) -> HashSet<Option<u32>> {
    sheet.values().filter(|cell| number(&cell.text) > Some(0)).map(|cell| cell.fill).collect()
}

/// Removes words, and numbers that do not touch the rectangle of the drawn cells.
fn remove_notes(sheet: &mut Sheet) -> Option<Decision> {
    let has_meaning = |cell: &SheetCell| {
        cell.text.chars().nth(1).is_none()
            || default_role(&cell.text).or(role_of_word(&cell.text)).is_some()
    };
    let drawn = sheet.iter().filter(|(_, cell)| has_meaning(cell) && number(&cell.text).is_none());
    let [first, last] = Cell::bounds(drawn.map(|(&(row, column), _)| Cell::new(column, row)))?;
    let is_near = |row, column| {
        (first.y..=last.y + 2).contains(&(row + 1))
            && (first.x..=last.x + 2).contains(&(column + 1))
    };
    let is_note = |&(row, column): &(u32, u32), cell: &mut SheetCell| {
        !is_near(row, column) || !(has_meaning(cell) || is_numeric(&cell.text))
    };
    let notes: Vec<_> = sheet.extract_if(.., is_note).collect();
    let ((row, _), note) = notes.first()?;
    Some(Decision::new(tr!(
        "Notes, such as {text} in row {row}, were left out",
        text = excerpt(&note.text),
        row = row + 1
    )))
}

/// The first values of each row that has any.
fn row_texts(sheet: &Sheet) -> BTreeMap<u32, String> {
    let mut texts: BTreeMap<u32, String> = BTreeMap::new();
    for (&(row, _), cell) in sheet {
        let text = texts.entry(row).or_default();
        if text.len() < MAX_CHARACTERS && !cell.text.is_empty() {
            *text = format!("{text}{} ", cell.text);
        }
    }
    texts
}

/// `cell_count` counts the cells of all the sheets so far.
fn table_of<'a>(
    sheet: &Sheet,
    texts: &'a BTreeMap<u32, String>,
    cell_count: &mut u64,
    context: &mut Context,
) -> Result<Vec<TableLine<'a>>, ReadError> {
    let rows = *texts.keys().next().unwrap_or(&0)..=*texts.keys().next_back().unwrap_or(&0);
    let used = || sheet.keys().map(|&(_, column)| column);
    let columns = used().min().unwrap_or(0)..=used().max().unwrap_or(0);
    *cell_count += (u64::from(rows.end() - rows.start()) + 1)
        * (u64::from(columns.end() - columns.start()) + 1);
    if *cell_count > Size::MAX_CELLS as u64 {
        return Err(ReadError::too_large(tr("its sheets are past the limit of 67,108,864 cells")));
    }
    let mut lines = Vec::new();
    for row in rows {
        let field = |column| sheet.get(&(row, column)).map_or("", |cell| cell.text.as_str());
        let fields: Vec<&str> = columns.clone().map(field).collect();
        let line =
            Line { number: row as usize + 1, text: texts.get(&row).map_or("", String::as_str) };
        let cells = fields.iter().map(|field| context.symbols.of_field(field)).collect();
        lines.push(TableLine::new(
            line,
            kind_of_fields(&fields, true, context.options),
            cells,
            fields.len(),
        ));
    }
    Ok(lines)
}
