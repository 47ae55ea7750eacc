//! The formats in which a maze may take the place of the one that is written into a program.

use std::sync::Arc;

use super::Route;
use super::sample_grid::numbers_in;
use super::symbols::Example;
use super::written_ends::{Ends, guesses};
use crate::code::{MazeEntry, SourceCode, WrittenGrid};
use crate::judge::{Assignment, CheckSetup, InputFormat, InputOrigin, InputSymbols, Promise};
use crate::maze::{Cell, Draft, Maze, PLAIN, SOLID};

const MAX_FORMATS: usize = 20;

/// `all_grids` are those of the program, among whose numbers no start or goal is looked for.
pub(super) fn route(
    code: &SourceCode,
    grid: &WrittenGrid,
    all_grids: &[WrittenGrid],
    setup: &CheckSetup,
) -> Route {
    let (example, runs) = (Example(&grid.rows), code.number_runs(all_grids));
    let typed: Vec<i32> =
        setup.sample.iter().flat_map(|text| numbers_in(text)).map(|(_, number)| number).collect();
    let (mut ranked, mut replaced_numbers) = (Vec::new(), None);
    for (reading, symbols) in example.readings(setup).into_iter().enumerate() {
        let is_written =
            |symbol: &String| example.cell_with(symbol).is_some() || grid.takes_other_symbols();
        if !is_written(&symbols.wall) || !is_written(&symbols.floor) {
            continue;
        }
        let format = format_with(grid, &symbols);
        if matches!(setup.assignment, Assignment::RegionCount(_)) {
            ranked.push((reading, format));
            continue;
        }
        for (guess, ends) in guesses(example, &symbols, &runs, &typed).into_iter().enumerate() {
            let maze = maze_of(example, &symbols, ends.cells);
            // An author's own maze nearly always has a path.
            let rank = 2 * guess + reading + if maze.has_path() { 0 } else { 6 };
            let mut format = format.clone();
            format.shape.own_maze = Some(Arc::new(maze));
            // One copy serves every format, so only the first guess with numbers can have them replaced.
            let has_numbers = !ends.numbers.is_empty()
                && *replaced_numbers.get_or_insert(ends.numbers.clone()) == ends.numbers;
            let has_markers = symbols.markers().iter().all(Option::is_some);
            if (has_numbers || has_markers) && !format.shape.has_walls_around {
                ranked.push((
                    rank,
                    with_free_ends(format.clone(), Some(&ends).filter(|_| has_numbers)),
                ));
            }
            format.shape.endpoints = ends.cells.map(Some);
            ranked.push((rank, format));
        }
    }
    ranked.sort_by_key(|(rank, _)| *rank);
    let formats = ranked.into_iter().map(|(_, format)| format).take(MAX_FORMATS).collect();
    let entry = MazeEntry::WrittenGrid(grid.clone(), replaced_numbers.unwrap_or_default());
    Route { entry, formats, is_doubtful: false }
}

/// Its first line is empty, so the program keeps its own start and goal.
fn format_with(grid: &WrittenGrid, symbols: &InputSymbols) -> InputFormat {
    let (example, mut keys) = (Example(&grid.rows), symbols.clone());
    for symbol in
        [&mut keys.wall, &mut keys.floor].into_iter().chain(keys.endpoints.iter_mut().flatten())
    {
        *symbol = grid.key(symbol);
    }
    let mut format = InputFormat {
        name: "written".to_owned(),
        template: "\n{grid}".to_owned(),
        symbols: keys,
        separator: grid.separator,
        promises: vec![Promise::Distinct],
        origin: InputOrigin::WrittenGrid,
        has_room_for_costs: false,
        ..InputFormat::default()
    };
    format.shape.size = Some(example.size());
    match example.gaps_in_border(symbols).as_deref() {
        Some([]) => format.promises.push(Promise::Border),
        Some(_) => format.shape.has_walls_around = true,
        None => {}
    }
    format
}

fn with_free_ends(mut format: InputFormat, numbers: Option<&Ends>) -> InputFormat {
    if let Some(ends) = numbers {
        let line = if ends.is_column_first { "{sc} {sr} {gc} {gr}" } else { "{sr} {sc} {gr} {gc}" };
        format.template.insert_str(0, line);
    }
    format
}

fn maze_of(example: Example, symbols: &InputSymbols, [start, goal]: [Cell; 2]) -> Maze {
    let size = example.size();
    let ground =
        size.cells().map(|cell| if example.is_open(cell, symbols) { PLAIN } else { SOLID });
    Draft::new(size, ground.collect()).finish_between(size.index(start), size.index(goal))
}
