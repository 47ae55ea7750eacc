//! What a search notes on each cell.

use crate::maze::{Direction, Directions, Index, Maze, pages};

/// The direction by which a cell was reached, or [`ROOT`].
const ARRIVAL: u32 = 0xf;
const ROOT: u32 = 0xf;
const NOTE_SHIFT: u32 = 4;
const CLOSED: u32 = 1 << 6;
const GENERATION: u32 = 1 << 7;

/// What a mark is kept in.
pub(in crate::search) trait Word: Copy + Default + Into<u32> {
    const MOST: u32;

    fn of(bits: u32) -> Self;
}

impl Word for u16 {
    const MOST: u32 = Self::MAX as u32;

    #[inline(always)]
    fn of(bits: u32) -> Self {
        bits as Self
    }
}

impl Word for u32 {
    const MOST: u32 = Self::MAX;

    #[inline(always)]
    fn of(bits: u32) -> Self {
        bits
    }
}

/// For each cell: whether it has been seen or closed, how it was reached, and a two-bit note.
///
/// Each mark carries the era in which it was made, and older marks read as unseen. So starting
/// afresh costs nothing until the eras run out: once in 511 times with the narrow word, which is
/// the quicker for a search that covers the maze, and as good as never with the wide one.
#[derive(Default)]
pub(in crate::search) struct VisitMap<W = u16> {
    marks: Vec<W>,
    generation: u32,
}

impl<W: Word> VisitMap<W> {
    /// Makes every cell of `maze` unseen.
    pub fn reset(&mut self, maze: &Maze) {
        match self.generation.checked_add(GENERATION).filter(|&generation| generation <= W::MOST) {
            Some(generation) if self.marks.len() == maze.size().cell_count() => {
                self.generation = generation
            }
            _ => {
                *self =
                    Self { marks: pages::zeroed(maze.size().cell_count()), generation: GENERATION }
            }
        }
    }

    #[inline(always)]
    fn get(&self, index: Index) -> u32 {
        self.marks[index as usize].into()
    }

    #[inline]
    pub fn is_seen(&self, index: Index) -> bool {
        self.get(index) >= self.generation
    }

    #[inline]
    pub fn is_closed(&self, index: Index) -> bool {
        self.get(index) >= self.generation | CLOSED
    }

    /// Marks a cell as seen and open. A cell with no `arrival` is where a search began.
    #[inline]
    pub fn discover(&mut self, index: Index, arrival: Option<Direction>, note: u32) {
        let arrival = arrival.map_or(ROOT, |direction| direction as u32);
        self.marks[index as usize] = W::of(self.generation | (note & 3) << NOTE_SHIFT | arrival);
    }

    #[inline]
    pub fn close(&mut self, index: Index) {
        self.marks[index as usize] = W::of(self.get(index) | CLOSED);
    }

    #[inline]
    pub fn note(&self, index: Index) -> u32 {
        self.get(index) >> NOTE_SHIFT & 3
    }

    #[inline]
    pub fn arrival(&self, index: Index) -> Option<Direction> {
        let arrival = self.get(index) & ARRIVAL;
        (arrival != ROOT).then(|| Direction::numbered(arrival))
    }

    /// The exits of a cell that lead to unseen cells.
    #[inline(always)]
    pub fn unseen_exits(&self, maze: &Maze, index: Index) -> Directions {
        self.exits_marked_below(maze, index, self.generation)
    }

    /// The exits of a cell that lead to cells not yet closed.
    #[inline(always)]
    pub fn unclosed_exits(&self, maze: &Maze, index: Index) -> Directions {
        self.exits_marked_below(maze, index, self.generation | CLOSED)
    }

    /// Reads the marks all round, walls or not, and masks afterwards. Testing each exit first
    /// would cost more in mispredicted branches than it saves in reads.
    #[inline(always)]
    fn exits_marked_below(&self, maze: &Maze, index: Index, limit: u32) -> Directions {
        let probe = |directions: &[Direction]| {
            directions.iter().fold(Directions::NONE, |set, &direction| {
                let mark = self.marks.get(maze.step(index, direction) as usize);
                set | Directions::when(mark.is_some_and(|&mark| mark.into() < limit), direction)
            })
        };
        let exits = maze.exits(index);
        let mut below = probe(&Direction::ALL[..4]);
        if !exits.without(Directions::SIDES).is_empty() {
            below |= probe(&Direction::ALL[4..]);
        }
        exits & below
    }

    /// A queue's entries as its frontier: each cell once, unless it is closed.
    #[cfg(test)]
    pub fn waiting(&self, entries: impl IntoIterator<Item = Index>) -> Vec<Index> {
        let mut listed = std::collections::HashSet::new();
        entries
            .into_iter()
            .filter(|&index| !self.is_closed(index) && listed.insert(index))
            .collect()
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
