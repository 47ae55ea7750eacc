//! Which cells a search has discovered and closed, and by which move it reached each.
//!
//! Each cell has one word:
//!
//! ```text
//!  | generation | closed | tag | arrival |
//!    7 and up       6      5-4     3-0
//! ```

use crate::maze::{CellArray, Direction, Directions, Index, Maze};

/// The direction by which a cell was reached, or [`ROOT`].
const ARRIVAL: u32 = 0xf;
const ROOT: u32 = 0xf;
const TAG_SHIFT: u32 = 4;
const CLOSED: u32 = 1 << 6;
const GENERATION: u32 = 1 << 7;

/// The integer type of a cell's word.
pub(in crate::search) trait Word: Copy + Default + Into<u32> {
    const MAX: u32;

    fn of(bits: u32) -> Self;
}

impl Word for u16 {
    const MAX: u32 = Self::MAX as u32;

    #[inline(always)]
    fn of(bits: u32) -> Self {
        bits as Self
    }
}

impl Word for u32 {
    const MAX: u32 = Self::MAX;

    #[inline(always)]
    fn of(bits: u32) -> Self {
        bits
    }
}

/// Each search has a new generation, and a word of an older one reads as undiscovered. So a reset
/// clears nothing until the generations run out. With `u16`, which is quicker for a search that
/// covers the maze, that is once in 511 searches; with `u32` it is almost never.
#[derive(Default)]
pub(in crate::search) struct VisitMap<W = u16, const HAS_MAP: bool = false> {
    words: CellArray<W, HAS_MAP>,
    generation: u32,
}

/// For a search that may touch only a few cells.
pub(in crate::search) type SparseVisitMap = VisitMap<u32, true>;

impl<W: Word, const HAS_MAP: bool> VisitMap<W, HAS_MAP> {
    /// Makes every cell of `maze` undiscovered.
    pub fn reset(&mut self, maze: &Maze) {
        let cells = maze.size().cell_count();
        if self.words.len() == cells && self.generation <= W::MAX - GENERATION {
            self.generation += GENERATION;
            // Searches that are restarted share the cost of the array, which is the quicker to use.
            self.words.use_array();
        } else {
            *self = Self { words: CellArray::new(cells), generation: GENERATION };
        }
    }

    #[inline(always)]
    fn get(&self, index: Index) -> u32 {
        self.words.get(index).into()
    }

    #[inline]
    pub fn is_discovered(&self, index: Index) -> bool {
        self.get(index) >= self.generation
    }

    #[inline]
    pub fn is_closed(&self, index: Index) -> bool {
        self.get(index) >= self.generation | CLOSED
    }

    /// Marks a cell as discovered by the move `arrival`. A source has none.
    #[inline]
    pub fn discover(&mut self, index: Index, arrival: Option<Direction>) {
        self.discover_with_tag(index, arrival, 0);
    }

    /// Also keeps `tag` modulo 4, in which the fast paths hold a distance or a key.
    #[inline]
    pub fn discover_with_tag(&mut self, index: Index, arrival: Option<Direction>, tag: u32) {
        let arrival = arrival.map_or(ROOT, |direction| direction as u32);
        self.words.set(index, W::of(self.generation | (tag & 3) << TAG_SHIFT | arrival));
    }

    #[inline]
    pub fn close(&mut self, index: Index) {
        self.words.set(index, W::of(self.get(index) | CLOSED));
    }

    #[inline]
    pub fn tag(&self, index: Index) -> u32 {
        self.get(index) >> TAG_SHIFT & 3
    }

    #[inline]
    pub fn arrival(&self, index: Index) -> Option<Direction> {
        let arrival = self.get(index) & ARRIVAL;
        (arrival != ROOT).then(|| Direction::numbered(arrival))
    }

    /// The exits of a cell that lead to undiscovered cells.
    #[inline(always)]
    pub fn undiscovered_exits(&self, maze: &Maze, index: Index) -> Directions {
        self.exits_to_words_below(maze, index, self.generation)
    }

    /// The exits of a cell that lead to cells not yet closed.
    #[inline(always)]
    pub fn unclosed_exits(&self, maze: &Maze, index: Index) -> Directions {
        self.exits_to_words_below(maze, index, self.generation | CLOSED)
    }

    /// Reads the words of all adjacent cells, walls or not, and masks afterwards. Testing each exit first
    /// would cost more in mispredicted branches than it saves in reads.
    #[inline(always)]
    fn exits_to_words_below(&self, maze: &Maze, index: Index, limit: u32) -> Directions {
        let probe = |directions: &[Direction]| {
            directions.iter().fold(Directions::NONE, |set, &direction| {
                set | Directions::when(self.get(maze.step(index, direction)) < limit, direction)
            })
        };
        let exits = maze.exits(index);
        let mut below = probe(&Direction::ALL[..4]);
        if !exits.without(Directions::SIDES).is_empty() {
            below |= probe(&Direction::ALL[4..]);
        }
        exits & below
    }

    /// The cells from `index` back to where its search began.
    pub fn path_back(&self, maze: &Maze, index: Index) -> Vec<Index> {
        let parent = |&index: &Index| Some(maze.step_back(index, self.arrival(index)?));
        std::iter::successors(Some(index), parent).collect()
    }

    /// The cells from where the search began to `end`, if there is one.
    pub fn path_to(&self, maze: &Maze, end: Option<Index>) -> Vec<Index> {
        let mut path = end.map_or_else(Vec::new, |end| self.path_back(maze, end));
        path.reverse();
        path
    }
}
