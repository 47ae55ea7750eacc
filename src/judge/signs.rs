//! Symptoms of bugs that cannot be modelled as another graph or another order of expansion.

use std::collections::{HashMap, VecDeque};

use super::graph::{Graph, SearchFrom};
use super::order::PriorityRule;
use super::{Convention, Position, Trial};
use crate::maze::{Cell, Cost, Index, SOLID};
use crate::search::Heuristic;

/// A search of fewer steps than this never runs out of time.
const MIN_SLOW_STEPS: f64 = 5_000.0;

/// Whether it goes back to its first cell again and again, as only a search with no visited set does.
pub(super) fn returns_to_its_first_cell(trial: &Trial) -> bool {
    let steps = &trial.printed.steps;
    steps.iter().filter(|step| step.cell == steps[0].cell).count() > 4
}

/// Whether it takes nothing but the goal after the first cell from which one move leads there.
pub(super) fn ends_beside_the_goal(trial: &Trial, graph: &Graph, convention: Convention) -> bool {
    let is_goal = |cell| graph.is_target(cell, convention.from);
    let cells = trial.positions(convention).filter_map(|step| graph.index(step));
    let from_first_sight = cells
        .skip_while(|&cell| !graph.moves(cell, convention.from).any(|(next, _)| is_goal(next)));
    from_first_sight.skip(1).all(is_goal)
}

/// Whether the runs that never ended are just those in which a breadth-first search takes very many
/// steps if it marks a cell only when it takes it. This needs no printed steps.
pub(super) fn is_slow_from_marking_late(trials: &[&Trial]) -> bool {
    let (mut endless, mut ended) = (Vec::new(), Vec::new());
    for trial in trials {
        let steps =
            steps_if_marked_late(&Graph::new(std::borrow::Cow::Borrowed(&trial.maze), true));
        if trial.ran_out_of_time() { &mut endless } else { &mut ended }.push(steps);
    }
    let fewest_endless = endless.iter().copied().fold(f64::INFINITY, f64::min);
    // Some runs must have ended, and none of them with far more steps. The times are only a rough guide.
    !endless.is_empty()
        && ended.len() >= endless.len().max(3)
        && fewest_endless >= MIN_SLOW_STEPS
        && ended.iter().all(|&steps| steps < 100.0 * fewest_endless)
}

/// Such a search takes each cell once for every shortest path to it.
fn steps_if_marked_late(graph: &Graph) -> f64 {
    let start = graph.maze.start_index();
    // For each cell, its distance and the number of shortest paths to it.
    let (mut found, mut queue) = (HashMap::from([(start, (0, 1.0))]), VecDeque::from([start]));
    let mut steps = 0.0;
    while let Some(cell) =
        queue.pop_front().filter(|&cell| !graph.is_target(cell, SearchFrom::Start))
    {
        let (distance, paths) = found[&cell];
        steps += paths;
        for (neighbour, _) in graph.moves(cell, SearchFrom::Start) {
            let entry = found.entry(neighbour).or_insert_with(|| {
                queue.push_back(neighbour);
                (distance + 1, 0.0)
            });
            if entry.0 == distance + 1 {
                entry.1 += paths;
            }
        }
    }
    steps
}

/// Whether each step takes a cell with the greatest g + h, as from a max-heap. Only the steps up to the
/// first dead end are looked at: after that, programs differ in what they do with old entries.
pub(super) fn takes_greatest_key(
    trial: &Trial,
    graph: &Graph,
    convention: Convention,
    heuristic: Heuristic,
) -> bool {
    let (size, from) = (graph.maze.size(), convention.from);
    let targets: Vec<Cell> =
        graph.targets(from).into_iter().map(|target| size.cell(target)).collect();
    let key = |g: Cost, cell: Index| {
        PriorityRule::g_plus(heuristic).key(g, size.cell(cell), &targets).to_f64()
    };
    let mut current = graph.sources(from)[0];
    let mut g = HashMap::from([(current, Cost::ZERO)]);
    for position in trial.positions(convention) {
        let Some(next) = graph.index(position) else { return false };
        if next == current {
            continue;
        }
        let mut greatest: Option<f64> = None;
        for (neighbour, cost) in graph.moves(current, from) {
            let through_current = g[&current] + cost;
            if let std::collections::hash_map::Entry::Vacant(entry) = g.entry(neighbour) {
                entry.insert(through_current);
                greatest = Some(greatest.unwrap_or(0.0).max(key(through_current, neighbour)));
            }
        }
        let Some(greatest) = greatest.filter(|_| !graph.is_target(next, from)) else { return true };
        match g.get(&next) {
            Some(&own) if key(own, next) >= greatest - 1e-6 => current = next,
            // A program that queues a cell again, by a longer route, may take that entry.
            Some(_) => {
                return graph.moves(current, from).any(|(cell, cost)| {
                    cell == next && key(g[&current] + cost, cell) >= greatest - 1e-6
                });
            }
            None => return false,
        }
    }
    true
}

/// Whether the length that it gives is the number of cells that it took, give or take the start and the goal.
pub(super) fn gives_its_steps_as_length(trial: &Trial) -> bool {
    let counts = [trial.visit_counts().len(), trial.printed.steps.len()];
    trial
        .answer
        .length
        .is_none_or(|length| counts.iter().any(|&count| (length.value - count as f64).abs() <= 1.0))
}

/// Whether it never goes on from an earlier cell: each of its steps is beside the one before, or all are
/// beside its first.
pub(super) fn never_goes_back(trial: &Trial, graph: &Graph, convention: Convention) -> bool {
    let mut cells: Vec<Position> = trial.positions(convention).collect();
    cells.retain(|&cell| graph.index(cell).is_some_and(|at| graph.maze.ground(at) != SOLID));
    let source = graph.position(graph.sources(convention.from)[0]);
    let is_beside = |cell: Position, next: &Position| {
        cell == *next || graph.beside(cell).any(|one| one == *next)
    };
    cells.windows(2).all(|pair| is_beside(pair[0], &pair[1]))
        || cells.iter().all(|cell| is_beside(source, cell))
}
