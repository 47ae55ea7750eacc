//! Works out a program's convention from its runs.
//!
//! A convention is chosen by how much of the output it explains: whether the cells are in the maze, and
//! follow one another from where a search begins. Whether the runs are then right plays no part.

use std::collections::HashSet;

use super::convention::{DistanceUnit, LengthUnit};
use super::graph::{Graph, SearchFrom};
use super::trial::RunRules;
use super::{Convention, Doubt, Overrides, Position, Trial};
use crate::judge::printed::{CellOrder, PrintedList};
use crate::maze::SOLID;

/// Only this many steps of a run are examined. One that never ends only repeats itself.
const MAX_STEPS: usize = 2000;
/// Runs that a convention explains less than this, from 0 to 1, are not of the mazes that they were given.
const MIN_FIT: f64 = 0.5;
/// That a length counts cells takes this many runs to tell from a length that is one too high.
const MIN_RUNS_FOR_UNIT: usize = 3;

/// The ways to read the cells of `trials`, the most common first.
pub(super) fn cell_conventions(trials: &[&Trial], overrides: Overrides) -> Vec<Convention> {
    let stated_order = trials.iter().find_map(|trial| trial.printed.cell_order);
    let orders = chosen_or_all(
        overrides.cell_order.or(stated_order),
        [CellOrder::RowFirst, CellOrder::ColumnFirst],
    );
    let bases = chosen_or_all(overrides.base.or(stated_order.and(Some(0))), [0, 1]);
    let mut candidates = Vec::new();
    for cell_order in orders {
        for &base in &bases {
            for from in [SearchFrom::Start, SearchFrom::Goal] {
                candidates.push(Convention { cell_order, base, from, ..Convention::DEFAULT });
            }
        }
    }
    if let Some(watched) = trials.iter().find_map(|trial| trial.watched.as_ref()) {
        candidates.retain(|candidate| candidate.from == watched.stream.from);
        return candidates;
    }
    // Read as a search from the goal, a run that begins at the start would be over at once.
    let leaves_elsewhere = |candidate: &Convention| {
        trials.iter().any(|trial| {
            let first = trial.positions(*candidate).next();
            first.is_some_and(|first| first != Position::of(trial.maze.start()))
        })
    };
    candidates
        .retain(|candidate| candidate.from == SearchFrom::Start || leaves_elsewhere(candidate));
    candidates
}

pub(super) fn chosen_or_all<T: Copy>(chosen: Option<T>, all: [T; 2]) -> Vec<T> {
    chosen.map_or(all.to_vec(), |chosen| vec![chosen])
}

/// Also returns a doubt if another convention fits as well and would change the verdict.
pub(super) fn learn(
    trials: &[&Trial],
    rules: &RunRules,
    overrides: Overrides,
    may_print_empty_path: bool,
) -> (Convention, Option<Doubt>) {
    let runs: Vec<_> = trials.iter().map(|&trial| (trial, trial.graph(rules))).collect();
    let faults = |convention| {
        runs.iter()
            .filter(|(trial, graph)| trial.fault_on(graph, rules, convention).is_some())
            .count()
    };
    let complete = |cells: Convention| {
        let mut convention = Convention { may_print_empty_path, ..cells };
        convention.prints_goal =
            runs.iter().any(|(trial, graph)| prints_goal(trial, graph, convention));
        let mut variants = vec![convention];
        if convention.from == SearchFrom::Goal {
            variants.push(Convention { from: SearchFrom::GoalAsStart, ..convention });
        }
        for variant in &mut variants {
            variant.distance_unit = distance_unit(&runs, *variant);
            variant.count = overrides.count.unwrap_or_else(|| length_unit(&runs, rules, *variant));
        }
        // Either way of paying for cells is a right search from the goal, as long as it keeps to one.
        if variants.len() > 1 {
            variants.sort_by_cached_key(|&variant| faults(variant));
        }
        variants[0]
    };
    let tied = best_fitting(&runs, cell_conventions(trials, overrides)).0;
    let convention = complete(tied[0]);

    let mut doubt = None;
    let counting_cells = Convention { count: LengthUnit::Cells, ..convention };
    if faults(convention) > 0 {
        let is_count_open =
            overrides.count.is_none() && votes(&runs, rules, convention) < MIN_RUNS_FOR_UNIT;
        if is_count_open && faults(counting_cells) == 0 {
            doubt = Some(Doubt::LengthUnit);
        } else if let Some(&other) = tied[1..].iter().find(|&&other| faults(complete(other)) == 0) {
            if (other.cell_order, other.base) == (convention.cell_order, convention.base) {
                // The cells are read alike, and a search may begin at the start or at the goal.
                return (complete(other), None);
            }
            doubt = Some(Doubt::Cells { cell_order: other.cell_order, base: other.base });
        }
    }
    (convention, doubt)
}

/// Whether the cells that `trials` print belong to their mazes, under some convention. `None` if they
/// print no cells.
pub(super) fn are_of_their_mazes(
    trials: &[&Trial],
    rules: &RunRules,
    overrides: Overrides,
) -> Option<bool> {
    let runs: Vec<_> = trials.iter().map(|&trial| (trial, trial.graph(rules))).collect();
    best_fitting(&runs, cell_conventions(trials, overrides)).1.map(|fit| fit >= MIN_FIT)
}

/// The candidates that explain the most, in their order, and their mean fit if there are any cells.
fn best_fitting(
    runs: &[(&Trial, Graph)],
    mut candidates: Vec<Convention>,
) -> (Vec<Convention>, Option<f64>) {
    let mean_fit = |convention: Convention| {
        let mut fits = Vec::new();
        for (trial, graph) in runs {
            let steps = trial.positions(convention).take(MAX_STEPS);
            fits.extend(fit(graph, convention.from, &steps.collect::<Vec<_>>()));
            if let Some(PrintedList::Cells(cells)) = trial.answer.lists.first() {
                // A path may be printed from either end.
                let path: Vec<Position> =
                    cells.iter().take(MAX_STEPS).map(|&cell| convention.position(cell)).collect();
                let both_ways =
                    [SearchFrom::Start, SearchFrom::Goal].map(|from| fit(graph, from, &path));
                fits.extend(both_ways.into_iter().flatten().reduce(f64::max));
            }
        }
        (!fits.is_empty()).then(|| fits.iter().sum::<f64>() / fits.len() as f64)
    };
    let fits: Vec<Option<f64>> = candidates.iter().map(|&candidate| mean_fit(candidate)).collect();
    let best = fits.iter().flatten().copied().reduce(f64::max);
    let mut fits = fits.into_iter();
    candidates.retain(|_| fits.next().flatten().unwrap_or(0.0) >= best.unwrap_or(0.0) - 1e-9);
    (candidates, best)
}

/// How much `cells` look like a search from this maze's start or goal, from 0 to 1. `None` if there are
/// none.
fn fit(graph: &Graph, from: SearchFrom, cells: &[Position]) -> Option<f64> {
    let sources: Vec<Position> =
        graph.sources(from).into_iter().map(|source| graph.position(source)).collect();
    let first = *cells.first()?;
    let is_beside_source = graph.beside(first).any(|beside| sources.contains(&beside));
    let beginning = if sources.contains(&first) {
        1.0
    } else if is_beside_source {
        0.5
    } else {
        0.0
    };

    let (mut reached, mut explained): (HashSet<Position>, f64) =
        (sources.into_iter().collect(), 0.0);
    for &cell in cells {
        if !reached.contains(&cell) && !graph.beside(cell).any(|beside| reached.contains(&beside)) {
            continue;
        }
        if graph.index(cell).is_some_and(|index| graph.maze.ground(index) != SOLID) {
            reached.insert(cell);
            // A program may take the goal and go on from there without printing it.
            let is_target = |beside: &Position| {
                graph.index(*beside).is_some_and(|index| graph.is_target(index, from))
            };
            reached.extend(graph.beside(cell).filter(is_target));
            explained += 1.0;
        } else {
            // A recursive search may print a cell before it tests for a wall, but most do not.
            explained += 0.8;
        }
    }
    let last = graph.index(cells[cells.len() - 1]);
    let ending = f64::from(last.is_some_and(|last| graph.is_target(last, from)));
    Some(0.4 * beginning + 0.45 * explained / cells.len() as f64 + 0.15 * ending)
}

pub(super) fn prints_goal(trial: &Trial, graph: &Graph, convention: Convention) -> bool {
    let mut cells = trial.positions(convention).filter_map(|step| graph.index(step));
    !trial.maze.is_goal(trial.maze.start())
        && cells.any(|cell| graph.is_target(cell, convention.from))
}

/// The unit in which most of the printed distances are right. One distance alone shows no habit, unless it
/// is the start's.
fn distance_unit(runs: &[(&Trial, Graph)], convention: Convention) -> DistanceUnit {
    let votes = |unit: DistanceUnit| {
        let mut votes = 0;
        for (trial, graph) in runs {
            for step in trial.printed.steps.iter().take(MAX_STEPS) {
                let (Some(printed), Some(cell)) =
                    (step.distance, graph.index(convention.position(step.cell)))
                else {
                    continue;
                };
                let distance = graph.distances(convention.from)[cell as usize].to_f64();
                if unit.agrees(printed, distance) {
                    // The start's distance is 0 in any power of ten, and tells only moves from cells.
                    let counts_cells = unit == DistanceUnit::Length(LengthUnit::Cells);
                    votes += if distance > 0.0 { 1 } else { 2 * usize::from(counts_cells) };
                }
            }
        }
        votes
    };
    let mut best = Convention::DEFAULT.distance_unit;
    let mut most_votes = votes(best).max(1);
    let powers = (1..=3).map(DistanceUnit::PowerOfTen);
    for unit in [DistanceUnit::Length(LengthUnit::Cells)].into_iter().chain(powers) {
        if votes(unit) > most_votes {
            (best, most_votes) = (unit, votes(unit));
        }
    }
    best
}

/// How many runs give a length that their path, or a right path, has in the convention's unit.
fn votes(runs: &[(&Trial, Graph)], rules: &RunRules, convention: Convention) -> usize {
    let fits = |(trial, graph): &&(&Trial, Graph)| {
        let rules = RunRules {
            is_shortest: rules.is_shortest && trial.answer.lists.is_empty(),
            ..rules.clone()
        };
        trial.answer.length.is_some()
            && trial.right_number(&rules).is_some()
            && trial.fault_in_ending(graph, &rules, convention).is_none()
    };
    runs.iter().filter(fits).count()
}

fn length_unit(runs: &[(&Trial, Graph)], rules: &RunRules, convention: Convention) -> LengthUnit {
    let [moves, cells] = [LengthUnit::Moves, LengthUnit::Cells]
        .map(|count| votes(runs, rules, Convention { count, ..convention }));
    // A list of that many cells, or distances that begin at 1, show the unit in one run.
    let is_shown = convention.distance_unit == DistanceUnit::Length(LengthUnit::Cells)
        || runs.iter().any(|(trial, _)| trial.answer.lists_cells());
    if cells > moves && (cells >= MIN_RUNS_FOR_UNIT || is_shown) {
        LengthUnit::Cells
    } else {
        LengthUnit::Moves
    }
}
