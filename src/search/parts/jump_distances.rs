//! How far every jump from every cell goes if there is no goal. This table is known as JPS+.
//!
//! Harabor and Grastien, "Improving jump point search" (2014).

use super::Pruning;
use crate::maze::Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
use crate::maze::{Direction, Directions, Index, Maze, pages};

/// For each direction and cell, the moves to the next jump point. If a wall comes first, it is the
/// number of moves that can be made, negated.
pub(in crate::search) struct JumpDistances([Vec<i16>; 8]);

impl JumpDistances {
    /// No side of the maze may have more than 32,767 cells.
    pub fn new(maze: &Maze) -> Self {
        // With constants for these and for the direction, the compiler works on many cells at once.
        match Pruning::of(maze) {
            Pruning::Four => Self::with_pruning(maze, Pruning::Four),
            Pruning::Square => Self::with_pruning(maze, Pruning::Square),
            Pruning::Cutting => Self::with_pruning(maze, Pruning::Cutting),
        }
    }

    /// A direction comes after those of its side jumps.
    #[inline(always)]
    fn with_pruning(maze: &Maze, pruning: Pruning) -> Self {
        let exits: Vec<Directions> = maze.size().indices().map(|index| maze.exits(index)).collect();
        let (width, mut table) = (maze.size().width() as usize, Self(Default::default()));
        table.fill_along_rows(&exits, pruning, Left);
        table.fill_along_rows(&exits, pruning, Right);
        table.fill_across_rows(&exits, width, pruning, Up);
        table.fill_across_rows(&exits, width, pruning, Down);
        table.fill_across_rows(&exits, width, pruning, UpLeft);
        table.fill_across_rows(&exits, width, pruning, UpRight);
        table.fill_across_rows(&exits, width, pruning, DownLeft);
        table.fill_across_rows(&exits, width, pruning, DownRight);
        table
    }

    #[inline(always)]
    fn fill_along_rows(&mut self, exits: &[Directions], pruning: Pruning, direction: Direction) {
        let mut moves = pages::filled(0, exits.len());
        let (mut next_exits, mut onward) = (Directions::NONE, 0);
        for count in 0..exits.len() {
            let at = if direction == Left { count } else { exits.len() - 1 - count };
            let turns = !pruning.forced_by(next_exits, exits[at], direction).is_empty();
            onward = distance(exits[at].has(direction), turns, onward);
            (moves[at], next_exits) = (onward, exits[at]);
        }
        self.0[direction as usize] = moves;
    }

    /// Each row follows from the one that its jumps enter first.
    #[inline(always)]
    fn fill_across_rows(
        &mut self,
        exits: &[Directions],
        width: usize,
        pruning: Pruning,
        direction: Direction,
    ) {
        let ([dx, dy, _], height) = (direction.delta(), exits.len() / width);
        let mut moves = pages::filled(0, exits.len());
        // A cell in the first or the last column has no diagonal move out of the maze.
        let (columns, mut row) = (width - usize::from(dx != 0), vec![0; width]);
        let row = &mut row[..columns];
        for count in 1..height {
            let y = if dy < 0 { count } else { height - 1 - count };
            let first = y * width + usize::from(dx < 0);
            let next = first.wrapping_add_signed(dy as isize * width as isize + dx as isize);
            let (own_exits, next_exits) = (&exits[first..][..columns], &exits[next..][..columns]);
            let onward = &moves[next..][..columns];
            let sides = pruning
                .side_jumps(direction)
                .map(|sides| sides.map(|side| &self.0[side as usize][next..][..columns]));
            for x in 0..columns {
                let mut turns =
                    !pruning.forced_by(next_exits[x], own_exits[x], direction).is_empty();
                if let Some([first_side, second_side]) = sides {
                    turns |= (first_side[x] > 0) | (second_side[x] > 0);
                }
                row[x] = distance(own_exits[x].has(direction), turns, onward[x]);
            }
            moves[first..][..columns].copy_from_slice(row);
        }
        self.0[direction as usize] = moves;
    }

    /// How many moves a jump makes, and whether it ends at a jump point and not at a wall.
    #[inline(always)]
    pub fn jump(&self, index: Index, direction: Direction) -> (u32, bool) {
        let moves = self.0[direction as usize][index as usize];
        (moves.unsigned_abs().into(), moves > 0)
    }

    pub fn jump_points_entered_by(&self, direction: Direction) -> usize {
        self.0[direction as usize].iter().filter(|&&moves| moves == 1).count()
    }

    /// The most moves of any jump.
    pub fn longest(&self) -> u32 {
        let longest_of =
            |moves: &Vec<i16>| moves.iter().fold(0, |longest, moves| moves.abs().max(longest));
        self.0.iter().map(longest_of).fold(0, i16::max) as u32
    }
}

/// A cell's entry, from whether the next cell is a jump point and from that one's entry.
#[inline(always)]
fn distance(can_move: bool, next_is_jump_point: bool, onward: i16) -> i16 {
    let one_more = if onward > 0 { onward + 1 } else { onward - 1 };
    i16::from(can_move) * if next_is_jump_point { 1 } else { one_more }
}
