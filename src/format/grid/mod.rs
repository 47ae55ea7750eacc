//! Reads any grid of symbols: splits the text into a table, then gives each symbol a role.

mod blocks;
mod layout;
mod lists;
mod roles;
mod rows;
mod symbols;
mod table;

pub(super) use self::layout::has_word;
use self::roles::SymbolRoles;
pub(super) use self::roles::usual_role;
pub(super) use self::symbols::number;
use self::table::Table;
use super::loaded::Reading;
use super::{Decision, Detection, ReadError, ReadOptions};
use super::{MarkedEnds, Role};
use crate::maze::{Draft, PLAIN, SOLID};

pub(super) fn read(
    text: &str,
    options: &ReadOptions,
    detection: &mut Detection,
) -> Result<Reading, ReadError> {
    let mut table = split_into_table(text, options)?;
    let mut assumptions = std::mem::take(&mut table.assumptions);
    let roles = SymbolRoles::infer(&table, options, &mut assumptions);
    detection.set_symbols(roles.uses());
    let mut marked = MarkedEnds::default();
    let mut ground = Vec::with_capacity(table.cells.len());
    for (index, &symbol) in (0..).zip(&table.cells) {
        let cell = || table.size.cell(index);
        let refuse = |cause: String| ReadError::at(table.line_of(index), cause);
        ground.push(match roles.role(symbol) {
            Some(Role::Wall) => SOLID,
            Some(Role::Open(cost)) => cost,
            Some(Role::Goal) => {
                marked.goals.push(cell());
                PLAIN
            }
            Some(Role::Start) => {
                marked.set_start(cell(), options).map_err(refuse)?;
                PLAIN
            }
            None => {
                let name = table.symbols.name(symbol);
                let is_number = symbols::is_numeric(name);
                let costs =
                    if is_number { " (a cost is a whole number from 1 to 255)" } else { "" };
                let advice = options.advice(
                    "; give it one with --wall, --floor, --cost, --start-mark or --goal-mark",
                );
                let cause = format!("the symbol {name:?} at {} has no usual meaning", cell());
                return Err(refuse(cause + costs + advice));
            }
        });
    }
    let decisions =
        assumptions.iter().map(|said| Decision::new(said.trim_end_matches('.'))).collect();
    Ok(Reading { draft: Draft::new(table.size, ground), marked, decisions })
}

/// Parses the text both as nested lists and as lines, and keeps the result with more symbols.
fn split_into_table(text: &str, options: &ReadOptions) -> Result<Table, ReadError> {
    let layout = layout::Layout::detect(text, options);
    match (lists::largest(text), layout) {
        (Some(list), Some((_, symbol_count))) if list.symbol_count >= symbol_count => list.table,
        (Some(list), None) => list.table,
        (_, Some((layout, _))) => rows::read(text, layout, options),
        (None, None) => Err(ReadError::new("no line of it looks like a row of a maze")),
    }
}
