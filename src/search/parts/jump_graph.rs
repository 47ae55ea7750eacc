//! The jump points that searches of one maze have found, and the jumps between them.

use std::ops::Range;

use crate::maze::{Cell, Direction, Maze};

/// A cell that some search has generated, numbered from 1. 0 stands for none.
pub(in crate::search) type Node = u32;
/// A node together with the move that enters it, which decides the jumps that leave it.
pub(in crate::search) type Entrance = u32;

#[derive(Clone, Copy)]
pub(in crate::search) struct Jump {
    pub to: Node,
    pub entrance: Entrance,
    pub moves: u16,
    pub direction: Direction,
}

/// The jumps that follow an entrance.
#[derive(Clone, Copy, Default)]
pub(in crate::search) struct Successors {
    first_jump: u32,
    jump_count: u8,
    pub are_known: bool,
    /// Holds every cell that the jumps cross, those that end at a wall included.
    pub crossed: CellBox,
}

impl Successors {
    pub fn new(jumps: Range<usize>, crossed: CellBox) -> Self {
        Self {
            first_jump: jumps.start as u32,
            jump_count: jumps.len() as u8,
            are_known: true,
            crossed,
        }
    }

    /// Their positions in [`JumpGraph::jumps`].
    #[inline(always)]
    pub fn jumps(self) -> Range<usize> {
        self.first_jump as usize..self.first_jump as usize + usize::from(self.jump_count)
    }
}

/// A rectangle of cells, with its last column and row.
#[derive(Clone, Copy, Default)]
pub(in crate::search) struct CellBox {
    left: u16,
    right: u16,
    top: u16,
    bottom: u16,
}

impl CellBox {
    pub fn of(cell: Cell) -> Self {
        Self {
            left: cell.x as u16,
            right: cell.x as u16,
            top: cell.y as u16,
            bottom: cell.y as u16,
        }
    }

    /// Grows it to hold `cell`.
    pub fn add(&mut self, cell: Cell) {
        let (x, y) = (cell.x as u16, cell.y as u16);
        (self.left, self.right) = (self.left.min(x), self.right.max(x));
        (self.top, self.bottom) = (self.top.min(y), self.bottom.max(y));
    }

    #[inline(always)]
    pub fn overlaps(self, other: Self) -> bool {
        (self.left <= other.right)
            & (other.left <= self.right)
            & (self.top <= other.bottom)
            & (other.top <= self.bottom)
    }
}

/// Its types are small, so that what a search reads fits in the processor's cache.
pub(in crate::search) struct JumpGraph {
    node_of_cell: Vec<Node>,
    /// For each node and each move that can enter it.
    entrances: Vec<[Entrance; 8]>,
    /// For each entrance. Those of entrance 0, which a start has, are never known.
    pub successors: Vec<Successors>,
    pub jumps: Vec<Jump>,
}

impl JumpGraph {
    /// The graph may take a few hundred bytes for each cell, so a larger maze does without it.
    const MAX_SIDE: u32 = 1024;

    pub fn suits(maze: &Maze) -> bool {
        maze.size().width().max(maze.size().height()) <= Self::MAX_SIDE
    }

    pub fn new(maze: &Maze) -> Self {
        Self {
            node_of_cell: vec![0; maze.size().cell_count()],
            entrances: vec![[0; 8]],
            successors: vec![Successors::default()],
            jumps: Vec::new(),
        }
    }

    #[inline(always)]
    pub fn node_at(&self, index: u32) -> Node {
        self.node_of_cell[index as usize]
    }

    /// Adds the cell's node if it has none.
    pub fn add_node(&mut self, index: u32) -> Node {
        let node = &mut self.node_of_cell[index as usize];
        if *node == 0 {
            *node = self.entrances.len() as Node;
            self.entrances.push([0; 8]);
        }
        *node
    }

    /// Adds a jump at the end of `jumps`.
    pub fn add_jump(&mut self, to: Node, direction: Direction, moves: u32) {
        let entrance = &mut self.entrances[to as usize][direction as usize];
        if *entrance == 0 {
            *entrance = self.successors.len() as Entrance;
            self.successors.push(Successors::default());
        }
        self.jumps.push(Jump { to, entrance: *entrance, moves: moves as u16, direction });
    }
}
