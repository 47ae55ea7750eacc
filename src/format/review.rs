//! Looks over a maze that has been read, for signs that it was not read as its author meant.

use super::options::range_holds;
use super::{Correction, Decision, Detection, Loaded, ReadOptions};
use crate::maze::Maze;

/// Other readings are tried only for mazes of up to this many cells.
const MAX_CELLS_TO_RETRY: usize = 1 << 20;

/// Says which of the options had nothing to apply to.
pub(super) fn unused_options(options: &ReadOptions, detection: &Detection) -> Vec<Decision> {
    let mut decisions = Vec::new();
    for (name, _) in &options.roles {
        if !detection
            .symbols
            .iter()
            .any(|symbol| symbol.name.eq_ignore_ascii_case(name) || range_holds(name, &symbol.name))
        {
            let choice = format!("The role given to {name:?} was not used");
            decisions.push(Decision::new(choice).because("no cell holds that symbol"));
        }
    }
    if options.has_picture_options() && detection.picture.is_none() {
        let choice = "The options for pictures (threshold, invert and cell size) were not used";
        decisions.push(
            Decision::new(choice).because("the file was not read as a picture of dark and light"),
        );
    }
    if options.layer.is_some() && detection.layers.is_empty() {
        decisions
            .push(Decision::new("The layer was not used").because("the file is no game level"));
    }
    decisions
}

/// If the maze has no path, offers the first alternative of its decisions that gives one.
/// `read_again` reads the same file with other options.
pub(super) fn reading_with_a_path(
    loaded: &Loaded,
    options: &ReadOptions,
    read_again: impl Fn(&ReadOptions) -> Option<Maze>,
) -> Option<Decision> {
    let alternatives = loaded.decisions.iter().flat_map(|decision| &decision.alternatives);
    let mut alternatives =
        alternatives.filter(|other| !matches!(other.correction, Correction::Maze(_))).peekable();
    if alternatives.peek().is_none()
        || loaded.maze.size().cell_count() > MAX_CELLS_TO_RETRY
        || loaded.maze.has_path()
    {
        return None;
    }
    let other = alternatives.find(|other| {
        let mut corrected = other.correction.applied_to(options);
        // The user's own ends still hold.
        corrected.start = options.start.or(corrected.start);
        if !options.goals.is_empty() {
            corrected.goals.clone_from(&options.goals);
        }
        read_again(&corrected).is_some_and(|maze| maze.has_path())
    })?;
    let decision = Decision::new("As it was read there is no path, but another reading has one");
    let has_flags = other.correction.flags(options).is_some();
    let decision = if has_flags { decision } else { decision.because(other.label.to_lowercase()) };
    Some(decision.or(&other.label, other.correction.clone()))
}
