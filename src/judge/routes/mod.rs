//! The ways in which a program may get its maze, as its source and its sample suggest.
//!
//! Each is a guess. `check/detecting.rs` runs the program to find the one that holds.

mod function;
mod sample;
mod sample_grid;
mod symbols;
mod wall_list;
mod written;
mod written_ends;

use super::{CheckSetup, InputFormat, InputOrigin};
use crate::code::{Language, MazeEntry, SourceCode, WrittenGrid};
use crate::translation::tr;
use sample_grid::SampleText;

/// Each needs a build of its own.
const MAX_GRIDS: usize = 2;
const MAX_FUNCTIONS: usize = 2;
/// A maze with no sample is taken to have this many rows and columns at least.
const MIN_SIDES: [usize; 2] = [5, 5];

pub(super) struct Route {
    pub entry: MazeEntry,
    /// The most likely first.
    pub formats: Vec<InputFormat>,
    /// Whether a wrong answer may come from the way that it is called, and so shows nothing.
    pub is_doubtful: bool,
}

/// The most likely first. `code` is `None` for a command.
pub(super) fn routes(code: Option<&SourceCode>, setup: &CheckSetup) -> Result<Vec<Route>, String> {
    let reading = |formats| Route { entry: MazeEntry::Input, formats, is_doubtful: false };
    if !setup.detects_input {
        return Ok(vec![reading(vec![setup.input.clone()])]);
    }
    let sample = setup.sample.as_deref().map(SampleText::read).transpose()?.flatten();
    let grids = code.map_or(Vec::new(), SourceCode::written_grids);
    let wall_lists = setup.sample.as_deref().map_or(Vec::new(), wall_list::formats);
    let sample = sample.filter(|_| wall_lists.is_empty());
    if setup.sample.is_some() && sample.is_none() && grids.is_empty() && wall_lists.is_empty() {
        return Err(
            tr("the sample holds no grid; it needs a line for each row of the maze").to_owned()
        );
    }
    let mut formats = match &sample {
        Some(sample) => sample::formats(sample, setup),
        None if wall_lists.is_empty() => presets(setup),
        None => wall_lists,
    };
    let known_sides = sample.as_ref().map_or(MIN_SIDES, |sample| sample.grid.sides());
    for format in &mut formats {
        format.shape.max_side = code.and_then(|code| code.max_side(known_sides));
        format.file = code.and_then(SourceCode::input_file_name);
    }
    // A file may be only one of its ways to read a maze.
    let on_standard_input = formats.iter().filter(|format| format.file.is_some()).cloned();
    formats.extend(
        on_standard_input.map(|format| InputFormat { file: None, ..format }).collect::<Vec<_>>(),
    );

    let mut routes = Vec::new();
    if let Some(code) = code {
        routes = routes_in_source(code, &grids, sample.as_ref(), setup);
        if routes.is_empty()
            && !code.has_main_program()
            && code.has_a_search()
            && code.language != Language::Python
        {
            return Err(tr("it has no main function, and none that takes a grid with only its sizes, its start and its goal").to_owned());
        }
    }
    // A program with no other route is run all the same, to show what it does.
    if code.is_none_or(SourceCode::has_main_program) || routes.is_empty() {
        let reads_a_maze =
            code.is_none_or(SourceCode::reads_input) && (sample.is_some() || grids.is_empty());
        routes.insert(if reads_a_maze { 0 } else { routes.len() }, reading(formats));
    }
    for format in routes.iter_mut().flat_map(|route| &mut route.formats) {
        apply_stated(format, &setup.input);
    }
    routes.retain(|route| !route.formats.is_empty());
    Ok(routes)
}

fn presets(setup: &CheckSetup) -> Vec<InputFormat> {
    let mut formats = Vec::new();
    for (name, _) in InputFormat::NAMES {
        let Ok(mut format) = name.parse::<InputFormat>() else { continue };
        if let Some(symbols) = setup.symbols.clone() {
            format.set_symbols(symbols);
        }
        formats.push(InputFormat { origin: InputOrigin::Preset, ..format });
    }
    formats
}

/// A function takes mazes of any size, so it comes before a written maze, unless it depends on that.
fn routes_in_source(
    code: &SourceCode,
    grids: &[WrittenGrid],
    sample: Option<&SampleText>,
    setup: &CheckSetup,
) -> Vec<Route> {
    let has_main = code.has_main_program();
    let mut routes: Vec<Route> = Vec::new();
    if has_main {
        routes.extend(
            grids.iter().take(MAX_GRIDS).map(|grid| written::route(code, grid, grids, setup)),
        );
    }
    let example = sample.map(|sample| &sample.grid.rows).or(grids.first().map(|grid| &grid.rows));
    let mut leading = 0;
    for called in code.search_functions().into_iter().take(MAX_FUNCTIONS) {
        let formats = function::formats(code, &called, example.map(Vec::as_slice), setup);
        let takes_endpoints = called.coordinates() == 4;
        let is_independent = code.language == Language::Python
            && !code.functions_use_globals()
            && grids
                .first()
                .is_none_or(|grid| takes_endpoints && !code.functions_have_sides_of(grid));
        let is_doubtful = has_main && !is_independent;
        let route = Route { entry: MazeEntry::Function(called), formats, is_doubtful };
        routes.insert(if is_doubtful { routes.len() } else { leading }, route);
        leading += usize::from(!is_doubtful);
    }
    routes
}

/// What the user has said holds for every format.
fn apply_stated(format: &mut InputFormat, stated: &InputFormat) {
    format.promises.extend(&stated.promises);
    format.has_room_for_costs &= stated.has_room_for_costs;
    format.file = stated.file.clone().or(format.file.take());
    format.shape.has_few_paths |= stated.shape.has_few_paths;
    if format.origin != InputOrigin::WrittenGrid {
        format.has_costs = stated.has_costs;
        format.shape.size = stated.shape.size.or(format.shape.size);
    }
    for (own, stated) in format.shape.endpoints.iter_mut().zip(stated.shape.endpoints) {
        *own = stated.or(*own);
    }
}

#[cfg(test)]
mod tests;
