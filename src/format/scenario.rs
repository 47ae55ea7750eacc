//! Moving AI scenarios: problems on one map, each with its published length.

use std::path::Path;

use super::file::find_beside;
use super::read::load_referred;
use super::text::{excerpt, non_blank_lines};
use super::{Decision, Loaded, Problem, ReadError, ReadOptions, moving_ai};
use crate::maze::Cell;

/// Which map a line names, with its width and height.
type Map<'a> = (&'a str, [u32; 2]);

fn is_version(line: &str) -> bool {
    let mut words = line.split_whitespace();
    words.next().is_some_and(|word| word.eq_ignore_ascii_case("version"))
        && words.next().is_some_and(|number| number.parse::<f32>().is_ok())
        && words.next().is_none()
}

pub(super) fn recognises(text: &str) -> bool {
    non_blank_lines(text).take(4).any(|(_, line)| is_version(line)) && !moving_ai::recognises(text)
}

/// Reads the problems and their map, which is looked for in `folder`. The maze's ends are those of
/// the longest problem that fits.
pub(super) fn read(
    text: &str,
    folder: Option<&Path>,
    options: &ReadOptions,
) -> Result<Loaded, ReadError> {
    let mut problems = Vec::new();
    let mut named: Option<(usize, Map)> = None;
    let body = non_blank_lines(text).skip_while(|(_, line)| !is_version(line)).skip(1);
    for (number, line) in body.filter(|(_, line)| !line.starts_with('#')) {
        if Path::new(line).extension().is_some_and(|ending| ending == "3dmap") {
            let cause = format!(
                "a voxel scenario's lengths assume 26 moves, which Mazescope does not have; open {line} itself"
            );
            return Err(ReadError::at(number, cause));
        }
        let (map, problem) = read_problem(number, line)?;
        let (first, expected) = *named.get_or_insert((number, map));
        if map != expected {
            let cause = format!(
                "this problem is on another map than that of line {first}; give each map a scenario of its own"
            );
            return Err(ReadError::at(number, cause));
        }
        problems.push(problem);
    }
    let (number, (name, [width, height])) =
        named.ok_or_else(|| ReadError::new("the scenario has no problems"))?;
    let path = find_beside(name, folder, "map").map_err(|cause| ReadError::at(number, cause))?;
    let mut loaded = load_referred(&path, options)?;
    let size = loaded.maze.size();
    if [size.width(), size.height()] != [width, height] {
        let map = path.display();
        let cause = format!("the problems are for a {width} × {height} map, but {map} is {size}");
        return Err(ReadError::at(number, cause));
    }
    let fitting = problems.iter().filter(|problem| problem.fits(&loaded.maze));
    let longest = fitting.max_by(|a, b| a.length.total_cmp(&b.length));
    let ends_given = options.start.is_some() || !options.goals.is_empty();
    if !ends_given && let Some(problem @ Problem { line, .. }) = longest {
        problem.set_ends(&mut loaded.maze)?;
        let choice = format!("The start and the goal are those of the scenario's line {line}");
        loaded.decisions = vec![Decision::new(choice)];
    }
    Ok(Loaded { problems, native: false, view: None, referenced_file: Some(path), ..loaded })
}

fn read_problem(number: usize, line: &str) -> Result<(Map<'_>, Problem), ReadError> {
    let fault = || {
        let cause = format!(
            "{} is not a problem: expected a bucket, a map, its width and height, the start's x and y, the goal's, and a length",
            excerpt(line)
        );
        ReadError::at(number, cause)
    };
    // A map's name may hold spaces, so the numbers are taken from the end.
    let (mut rest, mut words) = (line, [""; 7]);
    for word in words.iter_mut().rev() {
        (rest, *word) = rest.trim_end().rsplit_once(char::is_whitespace).ok_or_else(fault)?;
    }
    let (_bucket, name) = rest.split_once(char::is_whitespace).ok_or_else(fault)?;
    let whole = |at: usize| words[at].parse::<u32>().map_err(|_| fault());
    let length =
        words[6].parse::<f64>().ok().filter(|length| length.is_finite()).ok_or_else(fault)?;
    let [start, goal] = [Cell::new(whole(2)?, whole(3)?), Cell::new(whole(4)?, whole(5)?)];
    let [width, height] = [whole(0)?, whole(1)?];
    if let Some(cell) = [start, goal].iter().find(|cell| cell.x >= width || cell.y >= height) {
        return Err(ReadError::at(number, format!("{cell} is outside the {width} × {height} map")));
    }
    Ok(((name.trim(), [width, height]), Problem { line: number, start, goal, length }))
}
