//! Where a straight jump ends, found 64 cells at a time.

use crate::maze::Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
use crate::maze::{Cell, CornerCutting, Direction, Directions, Index, Maze, Moves};

/// Which moves jump point search may leave out, since another route is at least as short.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::search) enum Pruning {
    /// Four moves. Vertical moves come first, as diagonal ones do with eight.
    Four,
    /// Eight moves that cut no corner.
    Square,
    /// Eight moves that may cut a corner.
    Cutting,
}

/// The two sides of a straight direction, each with the diagonal that leads onward on that side.
const fn sides_of(direction: Direction) -> [[Direction; 2]; 2] {
    match direction {
        Up => [[Left, UpLeft], [Right, UpRight]],
        Down => [[Left, DownLeft], [Right, DownRight]],
        Left => [[Up, UpLeft], [Down, DownLeft]],
        _ => [[Up, UpRight], [Down, DownRight]],
    }
}

impl Pruning {
    pub fn of(maze: &Maze) -> Self {
        match (maze.rules().moves(), maze.rules().corner_cutting()) {
            (Moves::Four, _) => Self::Four,
            (Moves::Eight, CornerCutting::Never) => Self::Square,
            (Moves::Eight, _) => Self::Cutting,
        }
    }

    /// The two straight jumps to try from every cell of a jump in `direction`.
    #[inline(always)]
    pub fn side_jumps(self, direction: Direction) -> Option<[Direction; 2]> {
        match direction {
            UpLeft => Some([Left, Up]),
            UpRight => Some([Right, Up]),
            DownLeft => Some([Left, Down]),
            DownRight => Some([Right, Down]),
            Up | Down if self == Self::Four => Some([Left, Right]),
            _ => None,
        }
    }

    /// The directions of a cell's natural and forced neighbours, given the move that entered it.
    #[inline(always)]
    pub fn directions(self, maze: &Maze, index: Index, arrival: Option<Direction>) -> Directions {
        let Some(arrival) = arrival else { return maze.exits(index) };
        let swept = self.side_jumps(arrival).into_iter().flatten();
        let natural = swept.fold(Directions::from(arrival), |set, side| set | side.into());
        natural & maze.exits(index) | self.forced(maze, index, arrival)
    }

    /// The forced neighbours, which a wall keeps any other shortest path from, of a cell which was entered in `direction`.
    #[inline(always)]
    pub fn forced(self, maze: &Maze, index: Index, direction: Direction) -> Directions {
        self.forced_by(maze.exits(index), maze.exits(maze.step_back(index, direction)), direction)
    }

    /// The same, from the exits of that cell and of the one `behind` it.
    #[inline(always)]
    pub fn forced_by(
        self,
        exits: Directions,
        behind: Directions,
        direction: Direction,
    ) -> Directions {
        let turns = match (self, self.side_jumps(direction)) {
            (Self::Cutting, Some([across, along])) => {
                let past = |solid: Direction, onward: Direction| {
                    let [first, second] = sides_of(onward);
                    Directions::when(
                        !exits.has(solid),
                        if first[0] == solid { first[1] } else { second[1] },
                    )
                };
                past(across.opposite(), along) | past(along.opposite(), across)
            }
            (_, Some(_)) => Directions::NONE,
            (Self::Cutting, None) => {
                let [first, second] = sides_of(direction)
                    .map(|[side, onward]| Directions::when(!exits.has(side), onward));
                first | second
            }
            (_, None) => {
                let [first, second] = sides_of(direction).map(|[side, onward]| {
                    let opens = exits.has(side) & !behind.has(side);
                    Directions::when(opens, side) | Directions::when(opens, onward)
                });
                first | second
            }
        };
        turns & exits
    }
}

/// Words are allocated this many at a time, when the first of them is needed.
const BLOCK_WORDS: usize = 64;
type WordBlock = [[u64; 2]; BLOCK_WORDS];

/// For each straight direction, a bit for each cell: rows one after another, or columns.
///
/// A word is worked out when a jump first crosses it, and then serves every later search of the
/// same maze. So nothing is prepared, and a short search touches little.
pub(in crate::search) struct JumpTable {
    pruning: Pruning,
    /// A pair of words for each 64 cells. If both are 0, they have not been computed yet.
    ///
    /// | First word | Second word | A jump that reaches the cell |
    /// |---|---|---|
    /// | 1 | 1 | Goes on |
    /// | 0 | 1 | Meets a wall next, and fails |
    /// | 0 | 0 | Has found a jump point: a goal, or a cell with a forced neighbour |
    words: [Vec<Option<Box<WordBlock>>>; 4],
    /// The goals that the words were worked out for.
    goals: Vec<Cell>,
}

impl JumpTable {
    pub fn new(maze: &Maze) -> Self {
        let words =
            [(); 4].map(|()| vec![None; maze.size().cell_count().div_ceil(64 * BLOCK_WORDS)]);
        Self { pruning: Pruning::of(maze), words, goals: Vec::new() }
    }

    /// Forgets the words that hold an old goal or a new one.
    pub fn set_goals(&mut self, maze: &Maze) {
        for &goal in self.goals.iter().chain(maze.goals()) {
            for direction in Directions::SIDES {
                let word = bit_of(maze, goal, direction) / 64;
                if let Some(block) = &mut self.words[direction as usize][word / BLOCK_WORDS] {
                    block[word % BLOCK_WORDS] = [0; 2];
                }
            }
        }
        maze.goals().clone_into(&mut self.goals);
    }

    /// The moves from `cell` to the next jump point that way, or `None` if a wall comes first.
    /// A jump that gets past `limit` moves lands there. The first move must be legal.
    #[inline(always)]
    pub fn scan(
        &mut self,
        maze: &Maze,
        cell: Cell,
        direction: Direction,
        limit: u32,
    ) -> Option<u32> {
        let (from, forward) = (bit_of(maze, cell, direction), matches!(direction, Down | Right));
        let mut bit = if forward { from + 1 } else { from - 1 };
        while bit.abs_diff(from) <= limit as usize {
            // Fetch the words that hold this cell.
            let (word, place) = (bit / 64, bit % 64);
            let block = self.words[direction as usize][word / BLOCK_WORDS].as_ref();
            let [passes, not_jump_points] =
                match block.map_or([0; 2], |block| block[word % BLOCK_WORDS]) {
                    [0, 0] => self.compute_word(maze, direction, word),
                    known => known,
                };
            // The jump ends at the nearest cell ahead that it does not pass.
            let ahead = if forward { u64::MAX << place } else { u64::MAX >> (63 - place) };
            let stops = !passes & ahead;
            if stops != 0 {
                let stop = if forward { stops.trailing_zeros() } else { stops.ilog2() };
                let moves = (word * 64 + stop as usize).abs_diff(from) as u32;
                let is_jump_point = not_jump_points >> stop & 1 == 0;
                return (is_jump_point || moves > limit).then_some(moves.min(limit));
            }
            // It passes them all, so go on at the near end of the next word.
            bit = if forward { (word + 1) * 64 } else { word * 64 - 1 };
        }
        Some(limit)
    }

    #[cold]
    fn compute_word(&mut self, maze: &Maze, direction: Direction, word: usize) -> [u64; 2] {
        let (width, cells) = (maze.size().width(), maze.size().indices().end);
        let (first, by_rows) = (word as u32 * 64, matches!(direction, Left | Right));
        let height = maze.size().height();
        let mut index = if by_rows { first } else { first % height * width + first / height };
        let [mut passes, mut not_jump_points] = [0, 0];
        for place in 0..(cells - first).min(64) {
            let exits = maze.exits(index);
            let turns = exits.has(direction.opposite())
                && !self.pruning.forced(maze, index, direction).is_empty();
            let ordinary = !turns && !maze.goal_at(index);
            passes |= u64::from(ordinary && exits.has(direction)) << place;
            not_jump_points |= u64::from(ordinary) << place;
            index += if by_rows { 1 } else { width };
            if index >= cells {
                index = index - cells + 1;
            }
        }
        let block = self.words[direction as usize][word / BLOCK_WORDS]
            .get_or_insert_with(|| Box::new([[0; 2]; BLOCK_WORDS]));
        block[word % BLOCK_WORDS] = [passes, not_jump_points];
        [passes, not_jump_points]
    }
}

#[inline(always)]
fn bit_of(maze: &Maze, cell: Cell, direction: Direction) -> usize {
    let size = maze.size();
    (if matches!(direction, Left | Right) {
        cell.y * size.width() + cell.x
    } else {
        cell.x * size.height() + cell.y
    }) as usize
}
