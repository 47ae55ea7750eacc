//! Checks a reading: whether its options were used, and whether its alternatives open.

use super::lines::quoted;
use super::options::range_holds;
use super::{
    Alternative, Correction, Decision, Detection, Letters, Loaded, ReadError, ReadOptions,
};
use crate::maze::Maze;
use crate::translation::tr;

/// Other readings are tried only for mazes of up to this many cells.
const MAX_CELLS_TO_RETRY: usize = 1 << 20;
/// Up to this many cells, every alternative is tried before it is offered.
const MAX_CELLS_TO_CHECK: usize = 1 << 14;
const MAX_MAZES_TO_TRY: usize = 4;

/// Says which of the options had nothing to apply to.
pub(super) fn unused_options(
    options: &ReadOptions,
    detection: &Detection,
    maze: &Maze,
) -> Vec<Decision> {
    let mut decisions = Vec::new();
    for (name, _) in &options.roles {
        if !detection
            .symbols
            .iter()
            .any(|symbol| symbol.name.eq_ignore_ascii_case(name) || range_holds(name, &symbol.name))
        {
            let choice = tr!("The role given to {name} was not used", name = quoted(name));
            decisions.push(Decision::new(choice).because(tr("no cell holds that symbol")));
        }
    }
    if options.has_picture_options() && detection.picture.is_none() {
        let choice = tr("The options for pictures (threshold, invert and cell size) were not used");
        decisions.push(
            Decision::new(choice)
                .because(tr("the file was not read as a picture of dark and light")),
        );
    }
    if matches!(options.letters, Some(Letters::Keys | Letters::Portals))
        && maze.items().next().is_none()
    {
        decisions.push(Decision::new(tr("No letter was read as a key, a door or a portal")));
    }
    if options.layer.is_some() && detection.layers.is_empty() {
        decisions.push(
            Decision::new(tr("The layer was not used")).because(tr("the file is no game level")),
        );
    }
    decisions
}

/// Removes the alternatives that do not open. If the maze has no path, offers the first of the
/// others that gives one. `read_again` reads the same file with a correction.
pub(super) fn try_alternatives(
    loaded: &mut Loaded,
    options: &ReadOptions,
    detection: &Detection,
    read_again: impl Fn(&Correction) -> Option<Maze>,
) {
    let cell_count = loaded.maze.size().cell_count();
    if cell_count > MAX_CELLS_TO_RETRY || loaded.decisions.is_empty() {
        return;
    }
    // A large maze or a picture is read again only if it has no path.
    let is_quick = cell_count <= MAX_CELLS_TO_CHECK && detection.picture.is_none();
    let has_choices = loaded.decisions.iter().any(|decision| !decision.alternatives.is_empty());
    let should_have_path = options.purpose.needs_a_path() && !loaded.maze.is_puzzle();
    let lacks_path = has_choices && should_have_path && !loaded.maze.has_path();
    if !is_quick && !lacks_path {
        return;
    }
    let mut with_path = None;
    for decision in &mut loaded.decisions {
        decision.alternatives.retain(|other| {
            let Some(maze) = read_again(&other.correction) else { return false };
            let is_same_maze = !matches!(other.correction, Correction::Maze(_));
            if lacks_path && is_same_maze && with_path.is_none() && maze.has_path() {
                with_path = Some(other.clone());
            }
            true
        });
    }
    if let Some(Alternative { label, correction }) = with_path.clone() {
        let choice = tr("As it was read there is no path, but another reading has one");
        loaded.decisions.push(Decision::new(choice).because(label.clone()).or(label, correction));
    }
    loaded.reading_with_a_path = with_path;
}

/// Keeps an error's remedy only if the file opens with it. Otherwise offers another of the
/// file's mazes.
pub(super) fn with_working_remedy(
    mut error: ReadError,
    detection: &Detection,
    read_again: impl Fn(&Correction) -> Option<Maze>,
) -> ReadError {
    error.remedy = error.remedy.filter(|remedy| read_again(&remedy.correction).is_some());
    for index in 0..detection.mazes.len().min(MAX_MAZES_TO_TRY) {
        let other = Correction::Maze(index);
        if error.remedy.is_none() && index != detection.chosen && read_again(&other).is_some() {
            error = error.or(tr!("Open maze {number}", number = index + 1), other);
        }
    }
    error
}
