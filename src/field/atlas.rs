//! All the shortest paths from the start at once, for browsing and colouring.

use super::Field;
use super::paths::descend;
use crate::maze::{Direction, Directions, Index, Maze, pages};

/// What is known of a cell that lies on a shortest path.
#[derive(Clone, Copy, Default)]
struct Stop {
    /// The paths from here to a goal, or the most that fits.
    ways: u64,
    /// The share of all paths that cross here.
    share: f32,
    unavoidable: bool,
    /// The first moves of the paths from here with the fewest turns.
    straightest: Directions,
}

pub(crate) struct Atlas {
    /// In decimal.
    count: String,
    /// For each cell, its place in `stops` plus one; or 0.
    places: Vec<u32>,
    stops: Vec<Stop>,
    unavoidable: Vec<Index>,
    fewest_turns: u32,
}

impl Atlas {
    /// `None` if `carry_on` says to stop.
    pub(crate) fn new(maze: &Maze, field: &Field, carry_on: impl Fn() -> bool) -> Option<Self> {
        let wanted = |done: usize| !done.is_multiple_of(2048) || carry_on();
        let (mut order, mut stops, mut unavoidable) = (Vec::new(), Vec::new(), Vec::new());
        let mut places = pages::zeroed(maze.size().cell_count());
        let count = descend(maze, field, |index, alone| {
            order.push(index);
            stops.push(Stop { unavoidable: alone, ..Stop::default() });
            unavoidable.extend(alone.then_some(index));
            places[index as usize] = order.len() as u32;
            wanted(order.len())
        })?;
        let onward = |at: usize| {
            field
                .downhill(maze, order[at])
                .map(|(direction, next)| (direction, places[next as usize] as usize - 1))
        };
        // Logarithms of the numbers of paths, which no float could hold.
        let (mut logs, mut turns) = (vec![0f64; order.len()], vec![0u32; order.len()]);
        for at in (0..order.len()).rev() {
            wanted(at).then_some(())?;
            if maze.goal_at(order[at]) {
                (stops[at].ways, stops[at].straightest) = (1, Directions::ALL);
                continue;
            }
            let (mut stop, mut log, mut fewest) = (stops[at], f64::NEG_INFINITY, u32::MAX);
            for (direction, next) in onward(at) {
                stop.ways = stop.ways.saturating_add(stops[next].ways);
                log = log.max(logs[next]) + (-(log - logs[next]).abs()).exp().ln_1p();
                let through = turns[next] + u32::from(!stops[next].straightest.has(direction));
                if through < fewest {
                    (fewest, stop.straightest) = (through, Directions::NONE);
                }
                stop.straightest |= Directions::when(through == fewest, direction);
            }
            (stops[at], logs[at], turns[at]) = (stop, log, fewest);
        }
        for at in 0..order.len() {
            wanted(at).then_some(())?;
            let share = if stops[at].unavoidable { 1.0 } else { stops[at].share };
            stops[at].share = share;
            onward(at).for_each(|(_, next)| {
                stops[next].share += share * (logs[next] - logs[at]).exp() as f32
            });
        }
        Some(Self {
            count: count.to_string(),
            places,
            stops,
            unavoidable,
            fewest_turns: turns.first().copied().unwrap_or(0),
        })
    }

    pub(crate) fn count(&self) -> &str {
        &self.count
    }

    /// How many paths can be asked for by number.
    pub(crate) fn browsable(&self) -> u64 {
        self.stops.first().map_or(0, |start| start.ways.min(1 << 32))
    }

    /// The share of the paths that cross a cell; `None` if none does.
    #[inline]
    pub(crate) fn share(&self, index: Index) -> Option<f32> {
        self.stop(index).map(|stop| stop.share)
    }

    /// Whether every path crosses a cell. This is exact, and owes nothing to the shares.
    pub(crate) fn is_unavoidable(&self, index: Index) -> bool {
        self.stop(index).is_some_and(|stop| stop.unavoidable)
    }

    pub(crate) fn unavoidable(&self) -> &[Index] {
        &self.unavoidable
    }

    pub(crate) fn fewest_turns(&self) -> usize {
        self.fewest_turns as usize
    }

    /// The path that is `number` places after the first in neighbour order.
    pub(crate) fn path(&self, maze: &Maze, field: &Field, mut number: u64) -> Vec<Index> {
        self.walk(maze, |index| {
            let mut onward = field.downhill(maze, index).map(|(_, next)| next);
            onward.find(|&next| {
                let passed = number.checked_sub(self.stop(next).map_or(0, |stop| stop.ways));
                number = passed.unwrap_or(number);
                passed.is_none()
            })
        })
    }

    /// The shortest path with the fewest turns.
    pub(crate) fn straightest(&self, maze: &Maze) -> Vec<Index> {
        let mut heading: Option<Direction> = None;
        self.walk(maze, |index| {
            let best = self.stop(index).filter(|_| !maze.goal_at(index))?.straightest;
            heading =
                heading.filter(|&heading| best.has(heading)).or_else(|| best.into_iter().next());
            Some(maze.step(index, heading?))
        })
    }

    fn walk(&self, maze: &Maze, mut onward: impl FnMut(Index) -> Option<Index>) -> Vec<Index> {
        let start = self.stops.first().map(|_| maze.start_index());
        std::iter::successors(start, |&index| onward(index)).collect()
    }

    #[inline]
    fn stop(&self, index: Index) -> Option<&Stop> {
        self.stops.get((self.places[index as usize] as usize).checked_sub(1)?)
    }
}
