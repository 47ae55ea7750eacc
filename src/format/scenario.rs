//! Moving AI scenarios: problems on one map, each with its published length.

use std::path::Path;

use super::file::{has_extension, parse_file};
use super::lines::non_blank_lines;
use super::{Attempt, Decision, Loaded, Problem, ReadError, ReadOptions, moving_ai};
use crate::maze::Cell;
use crate::platform;
use crate::translation::tr;

/// Which map a line names, with its width and height. Version 0 gives no size.
type Map<'a> = (&'a str, Option<[u32; 2]>);

/// The number on a line such as `version 1`.
fn version(line: &str) -> Option<f32> {
    let (word, number) = line.split_once(char::is_whitespace)?;
    if word.eq_ignore_ascii_case("version") { number.trim().parse().ok() } else { None }
}

/// A scenario of version 0 may begin with its first problem.
fn begins_scenario(line: &str) -> bool {
    let names_a_map = |((name, _), _): (Map, Problem)| has_extension(Path::new(name), "map");
    version(line).is_some() || read_problem(0, line, 0.0).is_ok_and(names_a_map)
}

pub(super) fn recognises(text: &str) -> bool {
    non_blank_lines(text).take(4).any(|(_, line)| begins_scenario(line))
        && !moving_ai::recognises(text)
}

/// Reads the problems and their map. The start and the goal are those of the longest problem that fits.
pub(super) fn read(
    text: &str,
    attempt: &mut Attempt,
    read_map: impl Fn(&[u8], &ReadOptions) -> Result<Loaded, ReadError>,
) -> Result<Loaded, ReadError> {
    let mut problems = Vec::new();
    let mut named: Option<(usize, Map)> = None;
    let mut body = non_blank_lines(text).skip_while(|(_, line)| !begins_scenario(line)).peekable();
    let stated = body.next_if(|(_, line)| version(line).is_some());
    let version = stated.and_then(|(_, line)| version(line)).unwrap_or(0.0);
    for (number, line) in body.filter(|(_, line)| !line.starts_with('#')) {
        if has_extension(Path::new(line), "3dmap") {
            let cause = tr!(
                "a voxel scenario's lengths assume 26 moves, which Mazescope does not have; open {line} itself",
                line
            );
            return Err(ReadError::at(number, cause));
        }
        let (map, problem) = read_problem(number, line, version)?;
        let (first, expected) = *named.get_or_insert((number, map));
        if map != expected {
            let cause = tr!(
                "this problem is on another map than that of line {first}; give each map a scenario of its own",
                first
            );
            return Err(ReadError::at(number, cause));
        }
        problems.push(problem);
    }
    let (number, (name, stated_size)) =
        named.ok_or_else(|| ReadError::new(tr("the scenario has no problems")))?;
    let path = attempt.find_referenced(name).map_err(|error| error.on_line(number))?;
    let options = attempt.options;
    let ends_given = options.start.is_some() || !options.goals.is_empty();
    // Given the cells of the longest problem, the map's reader need not look for two that are far apart.
    let mut with_ends = options.clone();
    if !ends_given
        && let Some(problem) = problems.iter().max_by(|a, b| a.length.total_cmp(&b.length))
    {
        (with_ends.start, with_ends.goals) = (Some(problem.start), vec![problem.goal]);
    }
    let mut loaded =
        parse_file(&path, |map| read_map(map, &with_ends).or_else(|_| read_map(map, options)))?;
    let size = loaded.maze.size();
    if let Some([width, height]) = stated_size
        && [size.width(), size.height()] != [width, height]
    {
        let map = platform::shown_path(&path);
        let cause = tr!(
            "the problems are for a {width} × {height} map, but {map} is {size}",
            width,
            height,
            map,
            size
        );
        return Err(ReadError::at(number, cause));
    }
    let fitting = problems.iter().filter(|problem| problem.fits(&loaded.maze));
    let longest = fitting.max_by(|a, b| a.length.total_cmp(&b.length));
    if !ends_given && let Some(problem @ Problem { line, .. }) = longest {
        problem.set_endpoints(&mut loaded.maze)?;
        let choice = tr!("The start and the goal are those of the scenario's line {line}", line);
        loaded.decisions = vec![Decision::new(choice)];
    }
    Ok(Loaded { problems, native: false, view: None, ..loaded })
}

fn read_problem(number: usize, line: &str, version: f32) -> Result<(Map<'_>, Problem), ReadError> {
    let has_size = version >= 1.0;
    let expected = if has_size {
        tr(
            "is not a problem: expected a bucket, a map, its width and height, the start's x and y, the goal's, and a length",
        )
    } else {
        tr(
            "is not a problem: expected a bucket, a map, the start's x and y, the goal's, and a length",
        )
    };
    let fault = || ReadError::quoting(number, line, expected);
    // A map's name may hold spaces, so the numbers are taken from the end.
    let (mut rest, mut words) = (line, [""; 7]);
    for word in words[if has_size { 0 } else { 2 }..].iter_mut().rev() {
        (rest, *word) = rest.trim_end().rsplit_once(char::is_whitespace).ok_or_else(fault)?;
    }
    let (_bucket, name) = rest.split_once(char::is_whitespace).ok_or_else(fault)?;
    let whole = |at: usize| words[at].parse::<u32>().map_err(|_| fault());
    let length =
        words[6].parse::<f64>().ok().filter(|length| length.is_finite()).ok_or_else(fault)?;
    let [start, goal] = [Cell::new(whole(2)?, whole(3)?), Cell::new(whole(4)?, whole(5)?)];
    let size = if has_size { Some([whole(0)?, whole(1)?]) } else { None };
    if let Some([width, height]) = size
        && let Some(cell) = [start, goal].iter().find(|cell| cell.x >= width || cell.y >= height)
    {
        return Err(ReadError::at(
            number,
            tr!("{cell} is outside the {width} × {height} map", cell, width, height),
        ));
    }
    Ok(((name.trim(), size), Problem { line: number, start, goal, length }))
}
