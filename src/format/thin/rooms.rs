//! Collects the walls of one floor as a reader meets them.

use crate::format::loaded::Reading;
use crate::format::{Decision, DefaultEndpoints, MarkedEndpoints, ReadError};
use crate::maze::{Cell, Direction, Draft, PLAIN, SOLID, Size, Tile};
use crate::translation::tr;

/// The wall bits that micromouse formats share: north, east, south and west from the lowest.
pub(super) const COMPASS: [Direction; 4] =
    [Direction::Up, Direction::Right, Direction::Down, Direction::Left];
/// A border with more gaps than this is no border, and marks no start or goal.
const MAX_GAPS: usize = 4;

pub(in crate::format) struct Rooms {
    draft: Draft,
    /// The sides that the file says are open, as bits like [`Tile::walls`].
    openings: Vec<u8>,
    gaps: Vec<Cell>,
    /// Whether a square maze with no gaps in its border gets the start and goal of a micromouse contest.
    pub may_be_micromouse: bool,
    pub marked: MarkedEndpoints,
    pub decisions: Vec<Decision>,
}

impl Rooms {
    pub fn new(size: Size) -> Self {
        let cells = size.cell_count();
        let draft = Draft { walls: vec![0; cells], ..Draft::new(size, vec![PLAIN; cells]) };
        Self {
            draft,
            openings: vec![0; cells],
            gaps: Vec::new(),
            may_be_micromouse: true,
            marked: MarkedEndpoints::default(),
            decisions: Vec::new(),
        }
    }

    /// From a list of every cell, each with its line in the file and its wall bits.
    pub(super) fn from_records(records: &[(usize, Cell, u8)]) -> Result<Self, ReadError> {
        let [_, last] = Cell::bounds(records.iter().map(|record| record.1))
            .ok_or_else(|| ReadError::new(tr("it lists no cells")))?;
        let size = Size::checked([last.x, last.y, 0].map(|at| u64::from(at) + 1))?;
        if records.len() < size.cell_count() {
            let (listed, cells) = (records.len(), size.cell_count());
            let cause = tr!(
                "it lists {listed} cells, but a maze of {size} has {cells}",
                listed,
                size,
                cells
            );
            return Err(ReadError::new(cause));
        }
        let mut rooms = Self::new(size);
        let mut seen = vec![false; size.cell_count()];
        for &(line, cell, bits) in records {
            if std::mem::replace(&mut seen[size.index(cell) as usize], true) {
                return Err(ReadError::at(line, tr("this cell is listed twice")));
            }
            rooms.set_bits(cell, bits);
        }
        Ok(rooms)
    }

    pub fn fill(&mut self, cell: Cell) {
        self.draft.ground[self.draft.size.index(cell) as usize] = SOLID;
    }

    /// Notes what is on one side of a cell. On the border, no wall is a gap.
    pub fn set(&mut self, cell: Cell, side: Direction, walled: bool) {
        let size = self.draft.size;
        let Some(beside) = size.beside(cell, side) else {
            if !walled {
                self.gaps.push(cell);
            }
            return;
        };
        let layer = if walled { &mut self.draft.walls } else { &mut self.openings };
        layer[size.index(cell).min(size.index(beside)) as usize] |= Tile::wall_across(side);
    }

    /// Notes all four sides, from bits in the order of [`COMPASS`].
    pub(super) fn set_bits(&mut self, cell: Cell, bits: u8) {
        for (side, bit) in COMPASS.into_iter().zip(0..) {
            self.set(cell, side, bits >> bit & 1 != 0);
        }
    }

    /// Suggests the start and goal of a micromouse contest, whatever the maze's shape, unless it has gaps.
    pub(super) fn set_contest_ends(&mut self) {
        if self.gaps.is_empty() {
            self.marked.default_ends = contest_ends(self.draft.size);
        }
    }

    pub fn finish(mut self) -> Reading {
        let size = self.draft.size;
        let mut sides = self.draft.walls.iter().zip(&self.openings);
        if let Some(index) = sides.position(|(walls, openings)| walls & openings != 0) {
            let cell = size.cell(index as u32);
            let choice =
                tr!("Walls given from one side only, such as one at {cell}, were kept", cell);
            self.decisions.push(Decision::new(choice));
        }
        self.gaps.retain(|&gap| self.draft.ground[size.index(gap) as usize] != SOLID);
        self.gaps.sort_by_key(|&gap| size.index(gap));
        self.gaps.dedup();
        if self.marked.default_ends == DefaultEndpoints::GapsOrCorners {
            let is_square = size.width() == size.height() && size.width() > 2;
            self.marked.default_ends = match self.gaps[..] {
                [] if self.may_be_micromouse && is_square => contest_ends(size),
                [_, ..] if self.gaps.len() <= MAX_GAPS => DefaultEndpoints::Gaps(self.gaps),
                _ => DefaultEndpoints::Gaps(Vec::new()),
            };
        }
        Reading::new(self.draft, self.marked).after(self.decisions)
    }
}

fn contest_ends(size: Size) -> DefaultEndpoints {
    let (start, goals) = (size.bottom_left(), size.centre_cells());
    DefaultEndpoints::Suggested { start, goals, why: tr("as in a micromouse contest") }
}
