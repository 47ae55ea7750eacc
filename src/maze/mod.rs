//! The maze: cells, walls, costs, markers, legal moves and connected regions.

mod blocking;
mod bounds;
mod cell;
mod cell_array;
mod change;
mod checksum;
mod contest;
mod cost;
mod direction;
mod disjoint_sets;
mod draft;
mod edit;
mod error;
mod exits;
mod half_cell;
mod landmark_table;
pub(crate) mod memory;
mod notation;
mod openings;
pub(crate) mod pages;
mod parse;
mod puzzle;
mod puzzle_edit;
mod regions;
mod route;
mod rules;
mod sense;
mod sight;
mod size;
#[cfg(test)]
pub(crate) mod testing;
mod thicken;
mod tile;
mod wall_lattice;

use std::fmt;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

pub use cell::Cell;
pub(crate) use cell_array::CellArray;
pub use change::Change;
pub(crate) use checksum::Checksum;
pub use cost::Cost;
pub use direction::Direction;
pub(crate) use direction::Directions;
pub(crate) use disjoint_sets::DisjointSets;
pub(crate) use draft::Draft;
pub use error::MazeError;
pub(crate) use half_cell::HalfCellPoint;
use landmark_table::SharedLandmarks;
pub(crate) use landmark_table::{LANDMARKS, LandmarkTable};
pub(crate) use memory::MemoryShortage;
pub(crate) use notation::Notation;
pub(crate) use openings::Opening;
pub(crate) use parse::{choose, parse_by_name};
use puzzle::Puzzle;
pub use puzzle::{Aim, Item, Movement, PuzzleRules};
pub(crate) use regions::RegionLabels;
pub(crate) use route::Route;
pub use rules::{CornerCutting, Moves, Rules};
pub use size::Size;
pub(crate) use size::{Index, Strides};
pub(crate) use tile::{PLAIN, SOLID, Tile};
pub(crate) use wall_lattice::WallLattice;

/// A cell's link word:
///
/// ```text
/// bit  14     13     12 11 10       9 … 0
///      item   goal   Tile::walls    exits, a bit for each Direction
/// ```
const WALLS_SHIFT: u16 = 10;
const GOAL_BIT: u16 = 1 << 13;
const ITEM_BIT: u16 = 1 << 14;

/// A grid of solid and open cells on one or more floors, with thin walls, a start and goals.
///
/// The start and the goals are always on open cells, and there is always a goal. Every edit
/// returns the [`Change`] that it made.
///
/// A [`Search`](crate::Search), a [`Recording`](crate::Recording), a [`Field`](crate::Field) and a
/// [`Change`] are each right for one maze, or for any that equals it in what they depend on. Given
/// another, their methods panic. Ask first with their `is_current`, or with [`Maze::can_undo`].
///
/// ```
/// use mazescope::{Cell, Maze, Size};
///
/// let mut maze = Maze::new(Size::new(3, 2, 1)?);
/// maze.set_solid(Cell::new(1, 0), true)?;
/// let from_start: Vec<Cell> = maze.neighbours(maze.start()).map(|(cell, _)| cell).collect();
/// assert_eq!(from_start, [Cell::new(0, 1)]);
/// # Ok::<(), mazescope::MazeError>(())
/// ```
pub struct Maze {
    size: Size,
    strides: Strides,
    ground: Vec<u8>,
    /// For each solid cell, the cost that it had when it was closed. It is empty until a costly cell is.
    closed_costs: Vec<u8>,
    /// For each cell: its exits, the thin walls that it owns, and whether it is a goal.
    links: Vec<u16>,
    start: Cell,
    goals: Vec<Cell>,
    rules: Rules,
    puzzle: Puzzle,
    terrain_cells: u32,
    thin_walled_cells: u32,
    /// The parts of the [`Checksum`] that edits keep up to date.
    tile_sum: u64,
    goal_sum: u64,
    puzzle_sum: u64,
    revision: Revision,
    /// The revision that last changed anything but the start and the goals.
    layout: Revision,
    landmarks: SharedLandmarks,
}

/// Names one state of one maze. No two states share one, so it is a safe key for any cache.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Revision(u64);

impl Revision {
    pub(crate) fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

impl Maze {
    pub(crate) const BYTES_PER_CELL: usize = 3;

    /// Open ground, with the start in the first cell and the goal in the last.
    pub fn new(size: Size) -> Self {
        Draft::new(size, vec![PLAIN; size.cell_count()]).finish_between(0, size.indices().end - 1)
    }

    /// A maze in which entering each cell costs what `cost` says, where 0 is a wall. The start is the
    /// first open cell and the goal the last.
    ///
    /// # Errors
    /// If every cell is a wall.
    pub fn from_fn(size: Size, cost: impl FnMut(Cell) -> u8) -> Result<Self, MazeError> {
        Draft::new(size, size.cells().map(cost).collect()).finish().ok_or(MazeError::NoOpenCell)
    }

    /// As [`Maze::from_fn`], from a cost for each cell in reading order.
    ///
    /// # Errors
    /// If there is not one for each cell, or every cell is a wall.
    pub fn from_costs(size: Size, costs: &[u8]) -> Result<Self, MazeError> {
        if costs.len() != size.cell_count() {
            return Err(MazeError::WrongLength(costs.len(), size));
        }
        Draft::new(size, costs.to_vec()).finish().ok_or(MazeError::NoOpenCell)
    }

    /// The width, height and floors.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Where every search begins.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// The goals: at least one, and none twice.
    pub fn goals(&self) -> &[Cell] {
        &self.goals
    }

    /// The rules of movement.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// What it costs to enter `cell`, from 1 to 255; `None` if it is solid or outside.
    pub fn cost(&self, cell: Cell) -> Option<u8> {
        let ground = self.ground(self.size.locate(cell).ok()?);
        (ground != SOLID).then_some(ground)
    }

    /// Whether `cell` is inside the maze and not solid.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.cost(cell).is_some()
    }

    /// Whether `cell` is one of the goals.
    pub fn is_goal(&self, cell: Cell) -> bool {
        self.size.locate(cell).is_ok_and(|index| self.goal_at(index))
    }

    /// Whether a thin wall stands on that side of `cell`. The maze's outer edge has none.
    pub fn has_thin_wall(&self, cell: Cell, side: Direction) -> bool {
        self.wall_owner(cell, side).is_ok_and(|(owner, wall)| self.tile(owner).walls & wall != 0)
    }

    /// The legal moves from `cell` and what each costs, in the default neighbour order.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = (Cell, Cost)> + '_ {
        self.size.locate(cell).into_iter().flat_map(move |from| {
            self.exits(from).into_iter().map(move |direction| {
                let to = self.step(from, direction);
                (self.size.cell(to), self.cost_into(to, direction))
            })
        })
    }

    pub(crate) fn revision(&self) -> Revision {
        self.revision
    }

    pub(crate) fn layout_revision(&self) -> Revision {
        self.layout
    }

    pub(crate) fn has_terrain(&self) -> bool {
        self.terrain_cells > 0
    }

    pub(crate) fn has_thin_walls(&self) -> bool {
        self.thin_walled_cells > 0
    }

    /// Whether every move costs 1, so that a path's cost is its number of moves.
    pub(crate) fn has_unit_moves(&self) -> bool {
        !self.has_terrain()
            && self.rules.moves() == Moves::Four
            && self.puzzle.rules.movement != Movement::Slide
    }

    /// Whether the rules and the floors have moves in that direction.
    pub(crate) fn allows(&self, direction: Direction) -> bool {
        match direction {
            Direction::Above | Direction::Below => self.size.floors() > 1,
            _ => !direction.is_diagonal() || self.rules.moves() == Moves::Eight,
        }
    }

    pub(crate) fn start_index(&self) -> Index {
        self.size.index(self.start)
    }

    pub(crate) fn goal_indices(&self) -> impl Iterator<Item = Index> + '_ {
        self.goals.iter().map(|&goal| self.size.index(goal))
    }

    /// The legal moves from a cell. Each is legal backward too.
    #[inline]
    pub(crate) fn exits(&self, index: Index) -> Directions {
        Directions::from_bits(self.links[index as usize])
    }

    #[inline]
    pub(crate) fn goal_at(&self, index: Index) -> bool {
        self.links[index as usize] & GOAL_BIT != 0
    }

    #[inline]
    pub(crate) fn step(&self, index: Index, direction: Direction) -> Index {
        self.strides.step(index, direction)
    }

    /// The cell from which a move in `direction` arrives at `index`.
    #[inline]
    pub(crate) fn step_back(&self, index: Index, direction: Direction) -> Index {
        self.strides.back(index, direction)
    }

    /// The cost of arriving at `index` by a move in `direction`, or in its opposite.
    #[inline]
    pub(crate) fn cost_into(&self, index: Index, direction: Direction) -> Cost {
        Cost::of_move(self.ground(index), direction)
    }

    /// The same for a cell that is open. Without terrain it reads nothing, which saves a cache miss.
    #[inline]
    pub(crate) fn cost_into_open(&self, index: Index, direction: Direction) -> Cost {
        Cost::of_move(if self.has_terrain() { self.ground(index) } else { PLAIN }, direction)
    }

    #[inline]
    pub(crate) fn ground(&self, index: Index) -> u8 {
        self.ground[index as usize]
    }

    pub(crate) fn grounds(&self, cells: Range<Index>) -> &[u8] {
        &self.ground[cells.start as usize..cells.end as usize]
    }

    #[inline]
    pub(crate) fn tile(&self, index: Index) -> Tile {
        Tile::of_link(self.ground(index), self.links[index as usize])
    }

    /// The cell that owns the thin wall on one side of `cell`, and that wall's bit.
    pub(crate) fn wall_owner(&self, cell: Cell, side: Direction) -> Result<(Index, u8), MazeError> {
        let index = self.size.locate(cell)?;
        match self.size.beside(cell, side) {
            Some(beside) if !side.is_diagonal() => {
                Ok((index.min(self.size.index(beside)), Tile::wall_across(side)))
            }
            _ => Err(MazeError::NoSuchSide(cell)),
        }
    }
}

impl Clone for Maze {
    fn clone(&self) -> Self {
        Self {
            ground: pages::copied(&self.ground),
            closed_costs: self.closed_costs.clone(),
            links: pages::copied(&self.links),
            goals: self.goals.clone(),
            puzzle: self.puzzle.clone(),
            landmarks: self.landmarks.clone(),
            ..*self
        }
    }
}

impl PartialEq for Maze {
    fn eq(&self, other: &Self) -> bool {
        (self.size, self.start, self.rules) == (other.size, other.start, other.rules)
            && self.ground == other.ground
            && self.links == other.links
            && self.puzzle == other.puzzle
    }
}

impl Eq for Maze {}

impl fmt::Debug for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Maze")
            .field("size", &self.size)
            .field("start", &self.start)
            .field("goals", &self.goals)
            .field("rules", &self.rules)
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests;
