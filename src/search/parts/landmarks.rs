//! The landmark heuristic, also called ALT or the differential heuristic.
//!
//! For any landmark L, the triangle inequality gives d(cell, goal) ≥ |d(L, cell) − d(L, goal)|. That is
//! exact if the goal lies on a shortest path from the cell to L, so it knows about walls.
//! Goldberg and Harrelson, "Computing the shortest path: A* search meets graph theory" (2005).
//!
//! On terrain a move costs more one way than the other. The table takes the lower of the two, which keeps
//! d symmetric, and the estimate admissible and consistent.

use std::sync::Arc;

use super::DialQueue;
use crate::maze::{Cell, Cost, Directions, Index, LANDMARKS, LandmarkTable, Maze, Size, pages};
use crate::platform;

#[derive(Clone)]
pub(super) struct Landmarks {
    table: Arc<LandmarkTable>,
    size: Size,
    /// For each landmark, the least and the greatest of its distances to the goals.
    to_goals: [[u64; 2]; LANDMARKS],
}

impl Landmarks {
    pub fn new(maze: &Maze) -> Self {
        let table = maze.landmarks().unwrap_or_else(|| maze.keep_landmarks(build_table(maze)));
        Self { table: Arc::clone(table), size: maze.size(), to_goals: [[0; 2]; LANDMARKS] }
    }

    pub fn cells(&self) -> &[Cell] {
        &self.table.cells
    }

    pub fn set_goals(&mut self, maze: &Maze) {
        self.to_goals = [[u64::MAX, 0]; LANDMARKS];
        for goal in maze.goal_indices() {
            for ([least, greatest], distance) in
                self.to_goals.iter_mut().zip(self.table.distances[goal as usize])
            {
                (*least, *greatest) = (distance.min(*least), distance.max(*greatest));
            }
        }
    }

    /// The greatest of the landmarks' bounds.
    #[inline(always)]
    pub fn estimate(&self, cell: Cell) -> Cost {
        let mut bound = 0;
        for (&distance, &[least, greatest]) in
            self.table.distances[self.size.index(cell) as usize].iter().zip(&self.to_goals)
        {
            // Distances are below 2^63, so a difference that is negative as a signed number is no bound.
            bound = bound
                .max(distance.wrapping_sub(greatest) as i64)
                .max(least.wrapping_sub(distance) as i64);
        }
        Cost::from_bits(bound as u64)
    }
}

/// The first landmark is at one end of the largest region. Each of the others is the cell farthest
/// from those before it.
fn build_table(maze: &Maze) -> LandmarkTable {
    let count = maze.size().cell_count();
    let mut table = LandmarkTable { cells: Vec::new(), distances: pages::zeroed(count) };
    let mut landmark = maze.far_apart_cells()[0];
    let mut to_nearest = vec![Cost::INFINITE; count];
    for column in 0..LANDMARKS {
        table.cells.push(maze.size().cell(landmark));
        let mut farthest = (Cost::ZERO, landmark);
        for_each_distance(maze, landmark, |cell, distance| {
            table.distances[cell as usize][column] = distance.bits();
            let nearest = &mut to_nearest[cell as usize];
            *nearest = distance.min(*nearest);
            farthest = farthest.max((*nearest, cell));
        });
        landmark = farthest.1;
    }
    table
}

/// Dijkstra's algorithm, where a move costs the lower of its two directions.
fn for_each_distance(maze: &Maze, source: Index, mut visit: impl FnMut(Index, Cost)) {
    let mut distances = pages::filled(Cost::INFINITE, maze.size().cell_count());
    distances[source as usize] = Cost::ZERO;
    let mut queue = DialQueue::unsorted(maze, vec![(Cost::ZERO, source)]);
    while let Some((distance, cell)) = queue.pop_entry() {
        if distance > distances[cell as usize] {
            continue;
        }
        visit(cell, distance);
        let through = |direction| {
            let next = maze.step(cell, direction);
            (distance + Cost::of_move(maze.ground(cell).min(maze.ground(next)), direction), next)
        };
        // Which neighbours improve is hard to predict, so they are found first with no branch.
        let mut improved = Directions::NONE;
        for direction in maze.exits(cell) {
            let (new, next) = through(direction);
            improved |= Directions::when(new < distances[next as usize], direction);
        }
        for (new, next) in improved.into_iter().map(through) {
            distances[next as usize] = new;
            queue.push_entry(new, next);
        }
        platform::pause_at_times(cell);
    }
}
