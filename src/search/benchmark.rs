//! Runs solvers over random pairs of a start and a goal, and measures their time, their work and their excess cost.

use super::{Algorithm, PathError, PathFinder, Solver};
use crate::generate::StableRng;
use crate::maze::{Cell, Index, Maze, RegionLabels, SOLID};
use crate::platform::{Progress, time_work};
use crate::translation::tr;

pub(crate) struct Benchmark {
    /// A start and a goal each.
    pub pairs: Vec<[Cell; 2]>,
    pub results: Vec<SolverResults>,
}

pub(crate) struct SolverResults {
    pub solver: Solver,
    /// One for each pair for which it found a path.
    pub measurements: Vec<Measurement>,
    /// Why it refused a pair, if it did.
    pub declined: Option<PathError>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Measurement {
    /// A position in [`Benchmark::pairs`].
    pub pair: usize,
    pub seconds: f64,
    pub expanded: f64,
    /// 0.1 is a tenth over the least cost. An any-angle path may be under it.
    pub excess: f64,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum BenchmarkError {
    #[error("{}", tr("no two cells are connected, so there is nothing to search for"))]
    NoPairs,
    #[error("{}", tr("it was cancelled"))]
    Cancelled,
}

impl Benchmark {
    pub const DEFAULT_PAIRS: u32 = 100;
    pub const MAX_PAIRS: u32 = 1_000_000;

    /// An estimate of its peak memory per cell: for the regions, a copy of the maze, and one search.
    pub fn bytes_per_cell(maze: &Maze, solvers: &[Solver]) -> usize {
        let searches = solvers.iter().copied().chain([Solver::new(Algorithm::ASTAR)]);
        12 + searches.map(|solver| solver.search_bytes(maze)).max().unwrap_or(0)
    }

    pub fn run(
        maze: &Maze,
        solvers: &[Solver],
        count: u32,
        seed: u64,
        progress: &dyn Progress,
    ) -> Result<Self, BenchmarkError> {
        let pairs = connected_pairs(maze, count, seed, progress)?;
        let (done, total) = (std::cell::Cell::new(0), pairs.len() * (solvers.len() + 1));
        let advance = || {
            done.set(done.get() + 1);
            progress.check(done.get(), total).or(Err(BenchmarkError::Cancelled))
        };
        let (mut finder, mut least_costs) = (PathFinder::new(Algorithm::ASTAR), Vec::new());
        for &[start, goal] in &pairs {
            let cost = finder.find(maze, start, goal).ok().and_then(|outcome| outcome.cost());
            least_costs.push(cost.expect("A* finds a path between connected cells").to_f64());
            advance()?;
        }
        let mut results = Vec::new();
        for &solver in solvers {
            solver.prepare(maze, progress).ok_or(BenchmarkError::Cancelled)?;
            finder = PathFinder::new(solver);
            // The first search also allocates, so it is run once without timing.
            let (mut measurements, mut declined) =
                (Vec::new(), finder.find(maze, pairs[0][0], pairs[0][1]).err());
            for (pair, &[start, goal]) in pairs.iter().enumerate() {
                let (outcome, seconds) = timed(|| finder.find(maze, start, goal));
                match outcome {
                    Ok(outcome) if let Some(cost) = outcome.cost() => {
                        let excess = cost.to_f64() / least_costs[pair] - 1.0;
                        measurements.push(Measurement {
                            pair,
                            seconds,
                            expanded: outcome.expanded() as f64,
                            excess,
                        });
                    }
                    Ok(_) => {}
                    Err(error) => declined = Some(error),
                }
                advance()?;
            }
            results.push(SolverResults { solver, measurements, declined });
        }
        Ok(Self { pairs, results })
    }
}

impl SolverResults {
    /// `None` if it found no path at all.
    pub fn mean(&self, value: impl Fn(&Measurement) -> f64) -> Option<f64> {
        let count = self.measurements.len();
        (count > 0).then(|| self.measurements.iter().map(value).sum::<f64>() / count as f64)
    }

    pub fn worst_excess(&self) -> Option<f64> {
        self.measurements.iter().map(|measurement| measurement.excess).max_by(f64::total_cmp)
    }
}

/// A short search is run three times and the least time taken, since one pause by the system would
/// distort the result.
fn timed<T>(mut search: impl FnMut() -> T) -> (T, f64) {
    const SHORT_SECONDS: f64 = 0.02;
    let mut run = || time_work(&mut search);
    let (result, seconds) = run();
    (result, if seconds < SHORT_SECONDS { seconds.min(run().1).min(run().1) } else { seconds })
}

/// Each start is any open cell that has a move, and its goal any other cell of its region.
fn connected_pairs(
    maze: &Maze,
    count: u32,
    seed: u64,
    progress: &dyn Progress,
) -> Result<Vec<[Cell; 2]>, BenchmarkError> {
    let regions = RegionLabels::of(maze, progress).ok_or(BenchmarkError::Cancelled)?;
    let has_move =
        |&cell: &Index| maze.ground(cell) != SOLID && maze.exits(cell).into_iter().next().is_some();
    let mut cells: Vec<Index> = maze.size().indices().filter(has_move).collect();
    if cells.is_empty() {
        return Err(BenchmarkError::NoPairs);
    }
    cells.sort_by_key(|&cell| regions.label(cell));
    let (mut rng, mut pairs) = (StableRng::new(seed), Vec::new());
    for _ in 0..count.max(1) {
        let start = rng.below(cells.len());
        let region = regions.label(cells[start]);
        let first = cells.partition_point(|&cell| regions.label(cell) < region);
        let end = cells.partition_point(|&cell| regions.label(cell) <= region);
        let other = first + rng.below(end - first - 1);
        let goal = other + usize::from(other >= start);
        pairs.push([start, goal].map(|at| maze.size().cell(cells[at])));
    }
    Ok(pairs)
}
