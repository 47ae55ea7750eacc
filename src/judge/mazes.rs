//! The seeded mazes that a program is checked on.
//!
//! Perfect mazes with a border hide many bugs. So two kinds alternate: small borderless ones with
//! any ends, some unsolvable; and larger ones with distant ends and a wall to go round, on which a
//! wrong A* shows. A seed's mazes are the same in every release.

use super::input::MOST_COST;
use super::promises::is_solvable;
use super::{InputFormat, Promise};
use crate::generate::{StableRng, noise};
use crate::maze::{Cell, Draft, Maze, PLAIN, Rules, SOLID, Size};

/// A maze that should have a path, or should have none, is drawn up to this many times.
const ATTEMPTS: usize = 20;

/// What binds the generator and the shrinker alike.
#[derive(Clone, Debug)]
pub(crate) struct MazeKind {
    pub(super) promises: Vec<Promise>,
    has_costs: bool,
    rules: Rules,
    /// The size of every maze, if that is fixed.
    pub(super) size: Option<Size>,
}

/// The inside of a maze: all of it but a promised border.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct MazeInterior {
    pub rows: Vec<Vec<u8>>,
    /// The start and the goal, each as a row and a column.
    pub ends: [[usize; 2]; 2],
}

impl MazeKind {
    pub(crate) fn new(
        input: &InputFormat,
        rules: Rules,
        size: Option<Size>,
    ) -> Result<Self, &'static str> {
        let kind = Self { promises: input.all_promises(), has_costs: input.has_costs, rules, size };
        match (size, kind.fixed_sides()) {
            (Some(size), _) if size.floors() > 1 || size.width().max(size.height()) > 1024 => {
                Err("a checked size is at most 1024 a side, on one floor")
            }
            (_, Some([height, width])) if height * width < 2 => {
                Err("that size leaves no room for a start and a goal")
            }
            (_, Some([height, width])) if height != width && kind.has(Promise::Square) => {
                Err("that size is not square, as was promised")
            }
            _ => Ok(kind),
        }
    }

    pub(super) fn has(&self, promise: Promise) -> bool {
        self.promises.contains(&promise)
    }

    fn border(&self) -> usize {
        usize::from(self.has(Promise::Border))
    }

    /// The interior's height and width, if the size is fixed.
    fn fixed_sides(&self) -> Option<[usize; 2]> {
        let size = self.size?;
        Some(
            [size.height(), size.width()]
                .map(|side| (side as usize).saturating_sub(2 * self.border())),
        )
    }

    /// The maze with this number among a seed's.
    pub(super) fn generate(&self, seed: u64, number: usize) -> MazeInterior {
        let rng = &mut StableRng::new(noise(seed, number as u64));
        let is_large = number % 2 == 1;
        let mut side = || if is_large { 11 + rng.below(4) } else { 2 + rng.below(8) };
        let (height, width) = (side(), side());
        // Some are square on purpose, which tells a mix-up of width and height from other bugs.
        let is_square = self.has(Promise::Square) || number % 5 == 4;
        let sides = self.fixed_sides().unwrap_or([height, if is_square { height } else { width }]);
        let must_be_solvable = is_large || self.has(Promise::Solvable);
        // Few mazes are unsolvable by chance, so some are drawn until they are.
        let should_be_unsolvable = !must_be_solvable && number % 8 == 6;
        let mut interior = self.draw(rng, sides, is_large);
        for _ in 0..ATTEMPTS {
            let has_path = is_solvable(&self.maze(&interior));
            let is_unwanted = if has_path { should_be_unsolvable } else { must_be_solvable };
            if !is_unwanted {
                return interior;
            }
            interior = self.draw(rng, sides, is_large);
        }
        if must_be_solvable {
            interior.open_a_path();
        }
        interior
    }

    fn draw(
        &self,
        rng: &mut StableRng,
        [height, width]: [usize; 2],
        is_large: bool,
    ) -> MazeInterior {
        let walls = if is_large { 8 + rng.below(13) } else { rng.below(36) } as u8;
        let costly = if self.has_costs { 20 + rng.below(70) as u8 } else { 0 };
        let mut ground = || {
            if rng.chance(walls) {
                SOLID
            } else if rng.chance(costly) {
                2 + rng.below(usize::from(MOST_COST) - 1) as u8
            } else {
                PLAIN
            }
        };
        let rows = (0..height).map(|_| (0..width).map(|_| ground()).collect()).collect();
        let mut interior = MazeInterior { rows, ends: [[0, 0], [height - 1, width - 1]] };
        while !self.has(Promise::Corners) {
            interior.ends = [(); 2].map(|()| [rng.below(height), rng.below(width)]);
            let [start, goal] = interior.ends;
            let apart = start[0].abs_diff(goal[0]) + start[1].abs_diff(goal[1]);
            if apart > if is_large { (height + width - 2) / 2 } else { 0 } {
                break;
            }
        }
        if is_large {
            interior.add_barrier(rng);
        }
        interior.open_ends();
        interior
    }

    pub(super) fn maze(&self, interior: &MazeInterior) -> Maze {
        let border = self.border();
        let [height, width] = interior.sides().map(|side| side + 2 * border);
        let size = Size::new(width as u32, height as u32, 1).expect("the sides have been checked");
        let index = |[row, column]: [usize; 2]| {
            size.index(Cell::new((column + border) as u32, (row + border) as u32))
        };
        let mut ground = vec![SOLID; size.cell_count()];
        for (row, cells) in interior.rows.iter().enumerate() {
            ground[index([row, 0]) as usize..][..cells.len()].copy_from_slice(cells);
        }
        let [start, goal] = interior.ends.map(index);
        Draft { rules: self.rules, ..Draft::new(size, ground) }.finish_between(start, goal)
    }
}

impl MazeInterior {
    /// Its height and its width.
    pub(super) fn sides(&self) -> [usize; 2] {
        [self.rows.len(), self.rows[0].len()]
    }

    /// The ends cost 1, so that a path costs the same in both directions.
    pub(super) fn open_ends(&mut self) {
        for [row, column] in self.ends {
            self.rows[row][column] = PLAIN;
        }
    }

    /// Builds a wall across the middle between the ends, open only on the side that is farther from them.
    fn add_barrier(&mut self, rng: &mut StableRng) {
        let [start, goal] = self.ends;
        // The wall is a row if the ends differ most in their rows, and otherwise a column.
        let axis = usize::from(start[1].abs_diff(goal[1]) > start[0].abs_diff(goal[0]));
        let length = self.sides()[1 - axis];
        let mut cell = [start[axis].midpoint(goal[axis]); 2];
        let gap = 1 + rng.below(2);
        let are_ends_far_along = start[1 - axis] + goal[1 - axis] >= length;
        for along in if are_ends_far_along { gap..length } else { 0..length.saturating_sub(gap) } {
            cell[1 - axis] = along;
            self.rows[cell[0]][cell[1]] = SOLID;
        }
    }

    /// Opens the start's row and the goal's column.
    fn open_a_path(&mut self) {
        let [[start_row, _], [_, goal_column]] = self.ends;
        self.rows[start_row].fill(PLAIN);
        for row in &mut self.rows {
            row[goal_column] = PLAIN;
        }
    }
}
