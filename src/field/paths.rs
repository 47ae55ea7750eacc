//! Counts and lists the shortest paths from the start, in little memory.

use std::collections::BTreeMap;

use num_bigint::BigUint;

use super::Field;
use crate::maze::{Index, Maze};

/// The exact number of shortest paths.
pub fn count_paths(maze: &Maze, field: &Field) -> BigUint {
    visit_path_cells(maze, field, |_, _| true).unwrap_or_default()
}

/// Counts the shortest paths, keeping big numbers for the advancing front only.
///
/// `visit` is given each cell that lies on one, in topological order, with whether all of them
/// cross it. It returns whether to continue.
pub(super) fn visit_path_cells(
    maze: &Maze,
    field: &Field,
    mut visit: impl FnMut(Index, bool) -> bool,
) -> Option<BigUint> {
    let start = maze.start_index();
    let mut front: BTreeMap<u64, Vec<(Index, BigUint)>> = BTreeMap::new();
    if let Some(distance) = field.at(start).finite() {
        front.insert(distance.whole(), vec![(start, 1u32.into())]);
    }
    let mut total = BigUint::ZERO;
    // Every move costs at least 1, so no path has two cells of one whole distance.
    while let Some((_, mut cells)) = front.pop_last() {
        cells.sort_by_key(|&(index, _)| index);
        cells.dedup_by(|(index, path_count), (kept, sum)| {
            if index == kept {
                *sum += &*path_count;
            }
            index == kept
        });
        let alone = cells.len() == 1 && front.is_empty();
        for (index, mut path_count) in cells {
            if !visit(index, alone) {
                return None;
            }
            if maze.goal_at(index) {
                total += &path_count;
            }
            let mut successors = field.downhill(maze, index).peekable();
            while let Some((_, next)) = successors.next() {
                let path_count = if successors.peek().is_some() {
                    path_count.clone()
                } else {
                    std::mem::take(&mut path_count)
                };
                front.entry(field.at(next).whole()).or_default().push((next, path_count));
            }
        }
    }
    Some(total)
}

/// Every shortest path, in neighbour order.
pub(crate) fn list_paths<'a>(
    maze: &'a Maze,
    field: &'a Field,
) -> impl Iterator<Item = Vec<Index>> + 'a {
    let first: Vec<Index> = field.downhill_path(maze, maze.start_index()).collect();
    std::iter::successors(Some(first).filter(|path| !path.is_empty()), |path: &Vec<Index>| {
        let fork = |at: usize| {
            let mut later =
                field.downhill(maze, path[at - 1]).skip_while(|&(_, next)| next != path[at]);
            later.nth(1).map(|(_, next)| (at, next))
        };
        let (at, next) = (1..path.len()).rev().find_map(fork)?;
        Some(path[..at].iter().copied().chain(field.downhill_path(maze, next)).collect())
    })
}
