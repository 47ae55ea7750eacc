//! A maze at coarser levels of detail, for panes with fewer pixels than cells.
//!
//! At level L a block covers 2^L × 2^L cells. Blocks are worked out a tile at a time when first
//! seen, and kept until an edit touches their tile.

use std::collections::HashMap;

use crate::maze::{Cell, Change, Index, Maze, Revision, SOLID, Tile};

/// The side of a tile, in blocks.
pub(super) const TILE: u32 = 32;
/// Up to this level, the sum over a column of a block fits 32 bits.
pub(super) const MAX_LEVEL: u32 = 24;
/// About 25 MB. Past this, the tiles are dropped and worked out again as they are needed.
const MAX_TILES: usize = 3000;

/// What one pixel's worth of cells looks like.
#[derive(Clone, Copy)]
pub(super) struct Block {
    /// The open cell whose colour the whole block takes; any cell if none is open.
    pub cell: Index,
    /// How much of the block is open, in 255ths.
    pub open: u8,
}

impl Block {
    #[inline]
    pub(super) fn of_cell(maze: &Maze, cell: Index, with_thin_walls: bool) -> Self {
        let walls = if with_thin_walls {
            (maze.tile(cell).walls & (Tile::RIGHT | Tile::DOWN)).count_ones()
        } else {
            0
        };
        Self { cell, open: if maze.ground(cell) == SOLID { 0 } else { 255 - 90 * walls as u8 } }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key {
    level: u32,
    /// In tiles.
    corner: Cell,
}

#[derive(Default)]
pub(crate) struct Overview {
    revision: Option<Revision>,
    tiles: HashMap<Key, Vec<Block>>,
}

impl Overview {
    /// Keeps the tiles that `change` left alone. It must be all that has happened to `maze` since
    /// this was last used; any other way for the maze to differ drops every tile.
    pub(crate) fn invalidate(&mut self, maze: &Maze, change: &Change) {
        if self.revision.is_some() {
            self.revision = Some(maze.revision());
        }
        let Some([low, high]) = change.bounds() else { return };
        self.tiles.retain(|&Key { level, corner }, _| {
            let spans = |low: u32, high: u32, at| {
                ((low >> level) / TILE..=(high >> level) / TILE).contains(&at)
            };
            !(spans(low.x, high.x, corner.x)
                && spans(low.y, high.y, corner.y)
                && (low.z..=high.z).contains(&corner.z))
        });
    }

    /// The blocks of the tile at `corner`, row by row, each row [`TILE`] long.
    pub(super) fn tile(&mut self, maze: &Maze, level: u32, corner: Cell) -> &[Block] {
        if self.revision != Some(maze.revision()) || self.tiles.len() > MAX_TILES {
            *self = Self { revision: Some(maze.revision()), tiles: HashMap::new() };
        }
        self.tiles
            .entry(Key { level, corner })
            .or_insert_with(|| summarise_tile(maze, level, corner))
    }
}

fn summarise_tile(maze: &Maze, level: u32, corner: Cell) -> Vec<Block> {
    let size = maze.size();
    let span = |first: u32, blocks: u32, side: u32| {
        let cell = |block: u32| (u64::from(block) << level).min(side.into()) as u32;
        cell(first)..cell(first + blocks)
    };
    let columns = span(corner.x * TILE, TILE, size.width());
    let mut blocks = vec![Block { cell: 0, open: 0 }; (TILE * TILE) as usize];
    let mut open_in_column = vec![0u32; columns.len()];
    for (y, row_of_blocks) in (corner.y * TILE..).zip(blocks.chunks_mut(TILE as usize)) {
        let rows = span(y, 1, size.height());
        let first_of = |y| size.index(Cell { x: columns.start, y, z: corner.z });

        // Add up whole rows of the tile, so that the compiler works on many cells at once.
        open_in_column.fill(0);
        for first in rows.clone().map(first_of) {
            let cells = first..first + columns.len() as Index;
            if maze.has_thin_walls() {
                for (open, cell) in open_in_column.iter_mut().zip(cells) {
                    *open += u32::from(Block::of_cell(maze, cell, true).open);
                }
            } else {
                for (open, &ground) in open_in_column.iter_mut().zip(maze.grounds(cells)) {
                    *open += 255 * u32::from(ground != SOLID);
                }
            }
        }

        for (x, (block, columns)) in
            row_of_blocks.iter_mut().zip(open_in_column.chunks(1 << level)).enumerate()
        {
            let open: u64 = columns.iter().map(|&open| u64::from(open)).sum();
            if open == 0 {
                continue;
            }
            // Only a block at the maze's edge needs a division, which is slow.
            let cells = (columns.len() * rows.len()) as u64;
            let is_whole = cells == 1 << (2 * level);
            block.open =
                if is_whole { (open + cells - 1) >> (2 * level) } else { open.div_ceil(cells) }
                    as u8;
            for first in rows.clone().map(|y| first_of(y) + ((x as Index) << level)) {
                let grounds = maze.grounds(first..first + columns.len() as Index);
                if let Some(at) = grounds.iter().position(|&ground| ground != SOLID) {
                    block.cell = first + at as Index;
                    break;
                }
            }
        }
    }
    blocks
}
