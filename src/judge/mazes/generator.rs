//! Draws the seeded mazes.
//!
//! Perfect mazes with a border hide many bugs. So two kinds alternate: small borderless ones with the
//! start and the goal anywhere, some unsolvable; and larger ones with a distant goal and a wall to go
//! around, on which a wrong A* shows. A few are made on purpose for a bug that chance seldom exposes.

use std::borrow::Cow;

use super::{MazeInterior, MazeKind};
use crate::generate::{StableRng, noise};
use crate::judge::Promise;
use crate::judge::graph::{Graph, SearchFrom};
use crate::judge::input::MAX_COST;
use crate::maze::{Maze, Moves, PLAIN, SOLID};
use crate::search::AllPaths;

/// A maze that should have a path, or should have none, is drawn up to this many times.
const ATTEMPTS: usize = 20;
/// The search for a maze that exposes a search that stops when it first sees the goal draws up to this
/// many cells.
const MAX_EARLY_STOP_CELLS: usize = 500_000;
/// The side of the open maze. A search that queues a cell once for each path to it takes 40 million steps there.
const OPEN_SIDE: usize = 14;
/// Of this many mazes, the one with the longest path is kept.
const DETOUR_ATTEMPTS: usize = 80;
/// In a maze with few paths, backtracking through all of them takes no more pushes and pops than this.
const MAX_BACKTRACKING_STEPS: u64 = 2000;

impl MazeKind {
    /// The maze with this number among a seed's.
    pub(in crate::judge) fn generate(&self, seed: u64, number: usize) -> MazeInterior {
        let rng = &mut StableRng::new(noise(seed, number as u64));
        let is_confined = self.size.is_some() || self.has(Promise::Corners);
        let special = match number {
            _ if self.has_extras() => None,
            1 => self.open_maze(),
            _ if number % 32 == 4 => self.maze_with_start_as_goal(rng),
            _ if number % 16 == 2 => self.maze_that_exposes_early_stop(rng),
            _ if number.is_multiple_of(8) && is_confined && self.has_endpoints => {
                self.maze_with_detours(rng)
            }
            _ => None,
        };
        let mut interior = special.unwrap_or_else(|| {
            self.random_maze(&mut StableRng::new(noise(seed, number as u64)), number)
        });
        if self.shape.has_few_paths && self.has_endpoints {
            self.close_loops(&mut interior, rng);
        }
        interior
    }

    fn interior(&self, rows: Vec<Vec<u8>>, endpoints: [[usize; 2]; 2]) -> MazeInterior {
        MazeInterior { rows, endpoints, has_endpoints: self.has_endpoints }
    }

    pub(super) fn has_few_paths(&self, interior: &MazeInterior) -> bool {
        let maze = self.maze(interior);
        let mut paths = AllPaths::new(&maze).max_steps(MAX_BACKTRACKING_STEPS);
        paths.count_the_rest();
        !paths.gave_up()
    }

    /// Adds walls until the maze has few paths, but never its last one.
    fn close_loops(&self, interior: &mut MazeInterior, rng: &mut StableRng) {
        let ([height, width], had_a_path) = (interior.sides(), self.is_solvable(interior));
        let mut cells: Vec<[usize; 2]> =
            (0..height * width).map(|at| [at / width, at % width]).collect();
        cells.retain(|cell| {
            !interior.endpoints.contains(cell) && interior.rows[cell[0]][cell[1]] == PLAIN
        });
        // The paths are counted after each few walls, since that takes long.
        let mut walls_before_counting = 0;
        while !cells.is_empty() {
            if walls_before_counting == 0 {
                if self.has_few_paths(interior) {
                    return;
                }
                walls_before_counting = 1 + cells.len() / 20;
            }
            let [row, column] = cells.swap_remove(rng.below(cells.len()));
            interior.rows[row][column] = SOLID;
            if had_a_path && !self.is_solvable(interior) {
                interior.rows[row][column] = PLAIN;
            }
            walls_before_counting -= 1;
        }
    }

    /// Between fixed ends, few paths ever need to turn back, and so a missing direction would not show.
    fn maze_with_detours(&self, rng: &mut StableRng) -> Option<MazeInterior> {
        let sides = self.sides([6 + rng.below(3), 6 + rng.below(3)]);
        let attempts = DETOUR_ATTEMPTS.min(MAX_EARLY_STOP_CELLS / (sides[0] * sides[1]));
        let mut longest = None;
        for _ in 0..attempts {
            let interior = self.draw_with_walls(rng, sides, 32, false);
            let length =
                Graph::new(Cow::Owned(self.maze(&interior)), true).least_cost(SearchFrom::Start);
            if length > longest.as_ref().map(|(length, _)| *length) {
                longest = length.zip(Some(interior));
            }
        }
        Some(longest?.1)
    }

    /// The fixed height and width; or else these, made square if promised and large enough for a fixed
    /// start and goal.
    fn sides(&self, mut sides: [usize; 2]) -> [usize; 2] {
        if let Some(limit) = self.shape.max_side {
            // Sides that differ must still do so.
            let limit = limit.saturating_sub(2 * self.border()).max(2);
            sides = sides
                .map(|side| if side > limit { (limit - (side - limit) % 3).max(2) } else { side });
        }
        if self.has(Promise::Square) {
            sides[1] = sides[0];
        }
        for end in self.fixed_endpoints.iter().flatten() {
            sides = [sides[0].max(end[0] + 1), sides[1].max(end[1] + 1)];
        }
        if self.has(Promise::Square) {
            sides = [sides[0].max(sides[1]); 2];
        }
        self.fixed_sides().unwrap_or(sides)
    }

    /// It has no walls, and so the most shortest paths.
    fn open_maze(&self) -> Option<MazeInterior> {
        let [height, width] = self.sides([OPEN_SIDE; 2]);
        let endpoints = [
            self.fixed_endpoints[0].unwrap_or([0, 0]),
            self.fixed_endpoints[1].unwrap_or([height - 1, width - 1]),
        ];
        (endpoints[0] != endpoints[1])
            .then(|| self.interior(vec![vec![PLAIN; width]; height], endpoints))
    }

    fn maze_with_start_as_goal(&self, rng: &mut StableRng) -> Option<MazeInterior> {
        if self.has(Promise::Distinct) || self.fixed_endpoints != [None; 2] {
            return None;
        }
        if self.has(Promise::Corners) {
            return self.size.is_none().then(|| self.interior(vec![vec![PLAIN]], [[0, 0]; 2]));
        }
        let sides = self.sides([2 + rng.below(4), 2 + rng.below(4)]);
        let mut interior = self.draw(rng, sides, false);
        interior.endpoints[1] = interior.endpoints[0];
        Some(interior)
    }

    /// With diagonals, the nearest cell beside the goal may not be the last of a shortest path. About
    /// one maze in 150 is such, so they are drawn until one is.
    fn maze_that_exposes_early_stop(&self, rng: &mut StableRng) -> Option<MazeInterior> {
        if self.rules.moves() != Moves::Eight {
            return None;
        }
        let sides = self.sides([7 + rng.below(3), 7 + rng.below(3)]);
        let mut drawn =
            (0..MAX_EARLY_STOP_CELLS / (sides[0] * sides[1])).map(|_| self.draw(rng, sides, false));
        drawn.find(|interior| exposes_early_stop(&self.maze(interior)))
    }

    fn random_maze(&self, rng: &mut StableRng, number: usize) -> MazeInterior {
        let is_large = number % 2 == 1;
        let mut side = || if is_large { 11 + rng.below(4) } else { 2 + rng.below(8) };
        let (mut height, mut width) = (side(), side());
        if self.has_extras() {
            (height, width) = (height.max(3), width.max(4));
        }
        // Some are square on purpose, which tells a mix-up of width and height from other bugs.
        let sides = self.sides([height, if number % 5 == 4 { height } else { width }]);
        let must_be_solvable = is_large || self.has(Promise::Solvable);
        // Few mazes are unsolvable by chance, so some are drawn until they are.
        let should_be_unsolvable = !must_be_solvable && self.has_endpoints && number % 8 == 6;
        let mut interior = self.draw(rng, sides, is_large);
        for _ in 0..ATTEMPTS {
            let has_path = self.is_solvable(&interior);
            let is_unwanted = if has_path { should_be_unsolvable } else { must_be_solvable };
            if !is_unwanted {
                return interior;
            }
            interior = self.draw(rng, sides, is_large);
        }
        if must_be_solvable && !self.has_extras() {
            interior.open_a_path();
            // That path may lie in the edge.
            if !self.is_solvable(&interior) {
                interior.rows = vec![vec![PLAIN; sides[1]]; sides[0]];
            }
        }
        interior
    }

    fn draw(&self, rng: &mut StableRng, sides: [usize; 2], is_large: bool) -> MazeInterior {
        let walls = match (self.has_endpoints, is_large) {
            (false, _) => 10 + rng.below(70),
            (true, true) => 8 + rng.below(13),
            (true, false) => rng.below(36),
        };
        self.draw_with_walls(rng, sides, walls as u8, is_large && self.has_endpoints)
    }

    /// `walls` is a percentage. A large maze has distant ends, and a barrier between them.
    fn draw_with_walls(
        &self,
        rng: &mut StableRng,
        [height, width]: [usize; 2],
        walls: u8,
        is_large: bool,
    ) -> MazeInterior {
        let costly = if self.has_costs { 20 + rng.below(70) as u8 } else { 0 };
        let mut ground = || {
            if rng.chance(walls) {
                SOLID
            } else if rng.chance(costly) {
                2 + rng.below(usize::from(MAX_COST) - 1) as u8
            } else {
                PLAIN
            }
        };
        let rows = (0..height).map(|_| (0..width).map(|_| ground()).collect()).collect();
        let mut interior = self.interior(rows, [[0, 0], [height - 1, width - 1]]);
        while !self.has(Promise::Corners) {
            interior.endpoints = [(); 2].map(|()| [rng.below(height), rng.below(width)]);
            let [start, goal] = interior.endpoints;
            let apart = start[0].abs_diff(goal[0]) + start[1].abs_diff(goal[1]);
            if apart > if is_large { (height + width - 2) / 2 } else { 0 } {
                break;
            }
        }
        self.fix_endpoints(&mut interior);
        if is_large {
            interior.add_barrier(rng);
        }
        interior.open_endpoints();
        self.add_extras(&mut interior, rng);
        interior
    }

    fn fix_endpoints(&self, interior: &mut MazeInterior) {
        let drawn = interior.endpoints;
        for (end, other) in [(0, 1), (1, 0)] {
            interior.endpoints[end] = match self.fixed_endpoints {
                fixed if let Some(place) = fixed[end] => place,
                // If the free endpoint was drawn on the fixed one, it takes the other drawn cell.
                fixed if fixed[other] == Some(drawn[end]) => drawn[other],
                _ => drawn[end],
            };
        }
    }
}

/// Whether every nearest cell beside the goal leads to it by a route that is not a shortest one.
fn exposes_early_stop(maze: &Maze) -> bool {
    let (graph, goal) =
        (Graph::new(Cow::Borrowed(maze), false), maze.size().index(maze.goals()[0]));
    let Some(least) = graph.least_cost(SearchFrom::Start) else { return false };
    let distances = graph.distances(SearchFrom::Start);
    // Each is the distance of a cell beside the goal, and the cost of the move from it into the goal.
    let beside =
        graph.moves(goal, SearchFrom::Goal).map(|(cell, cost)| (distances[cell as usize], cost));
    beside.min().is_some_and(|(distance, cost)| distance + cost > least)
}
