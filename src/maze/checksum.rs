//! Tells in constant time whether two mazes are the same, by Zobrist hashing (Zobrist, 1970).
//!
//! Every cell adds a hash of its index and its contents to a sum. An edit subtracts the old hashes
//! and adds the new, so a maze that is edited and then restored has its old sum again.

use super::{Cell, Index, Maze, Rules, Size, Tile};

/// Equal for equal mazes, and all but certainly different for others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Checksum {
    /// Of the walls, the costs and the rules.
    pub layout: (Size, Rules, u64),
    pub goals: u64,
    start: Cell,
}

#[inline]
pub(super) fn hash(index: Index, tile: Tile) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let word = (u64::from(index) << 16 | u64::from(tile.walls) << 8 | u64::from(tile.ground)) + 1;
    let spread = word.wrapping_mul(ODD);
    (spread ^ spread >> 32).wrapping_mul(spread | 1)
}

impl Maze {
    pub(crate) fn checksum(&self) -> Checksum {
        Checksum {
            layout: (self.size, self.rules, self.tile_sum),
            goals: self.goal_sum,
            start: self.start,
        }
    }

    pub(super) fn sum_of_tiles(&self) -> u64 {
        let tiles =
            self.ground.iter().zip(&self.links).map(|(&ground, &link)| Tile::of_link(ground, link));
        (0..).zip(tiles).fold(0, |sum, (index, tile)| sum.wrapping_add(hash(index, tile)))
    }

    pub(super) fn sum_of_goals(&self) -> u64 {
        self.goal_indices().fold(0, |sum, goal| sum.wrapping_add(hash(goal, Tile::default())))
    }
}
