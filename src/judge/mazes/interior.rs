//! The cells of a seeded maze, as the generator and the shrinker change them.

use crate::generate::StableRng;
use crate::maze::{PLAIN, SOLID};

/// The inside of a maze: all of it but a promised border.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::judge) struct MazeInterior {
    pub rows: Vec<Vec<u8>>,
    /// The start and the goal, each as a row and a column.
    pub endpoints: [[usize; 2]; 2],
    /// If not, those two cells mean nothing, and may be walls.
    pub has_endpoints: bool,
}

impl MazeInterior {
    /// Its height and its width.
    pub(in crate::judge) fn sides(&self) -> [usize; 2] {
        [self.rows.len(), self.rows[0].len()]
    }

    /// The start and the goal cost 1, so that a path costs the same in both directions.
    pub(in crate::judge) fn open_endpoints(&mut self) {
        if self.has_endpoints {
            for [row, column] in self.endpoints {
                self.rows[row][column] = PLAIN;
            }
        }
    }

    /// Builds a wall across the middle between the start and the goal, open only on the side that is
    /// farther from them.
    pub(super) fn add_barrier(&mut self, rng: &mut StableRng) {
        let [start, goal] = self.endpoints;
        // The wall is a row if the start and the goal differ most in their rows, and otherwise a column.
        let axis = usize::from(start[1].abs_diff(goal[1]) > start[0].abs_diff(goal[0]));
        let length = self.sides()[1 - axis];
        let mut cell = [start[axis].midpoint(goal[axis]); 2];
        let gap = 1 + rng.below(2);
        let are_endpoints_far_along = start[1 - axis] + goal[1 - axis] >= length;
        for along in
            if are_endpoints_far_along { gap..length } else { 0..length.saturating_sub(gap) }
        {
            cell[1 - axis] = along;
            self.rows[cell[0]][cell[1]] = SOLID;
        }
    }

    /// Opens the start's row and the goal's column.
    pub(super) fn open_a_path(&mut self) {
        let [[start_row, _], [_, goal_column]] = self.endpoints;
        self.rows[start_row].fill(PLAIN);
        for row in &mut self.rows {
            row[goal_column] = PLAIN;
        }
    }
}
