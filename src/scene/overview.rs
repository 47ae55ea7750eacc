//! A maze at coarser levels of detail, for panes with fewer pixels than cells.
//!
//! At level L a block covers 2^L × 2^L cells. Blocks are worked out a tile at a time when first
//! seen, and kept until an edit touches their tile. In the window, a new level may take a few frames,
//! and a coarser one is shown meanwhile.

use std::collections::HashMap;
use std::ops::Range;

use super::camera::VisibleCells;
use crate::maze::{Cell, Change, Index, Maze, Revision, SOLID, Tile};

/// The side of a tile, in blocks.
const TILE: u32 = 32;
/// Up to this level, the sum over a column of a block fits 32 bits.
pub(super) const MAX_LEVEL: u32 = 24;
/// About 25 MB. Past this, the tiles are dropped and worked out again as they are needed.
const MAX_TILES: usize = 3000;
/// The work that one frame may do on a new level, in cells read. It takes about 3 ms.
const WORK_PER_FRAME: u64 = 1 << 22;
/// Finishing a block takes about as long as reading this many cells.
const WORK_PER_BLOCK: u64 = 32;

/// What one pixel's worth of cells looks like.
#[derive(Clone, Copy)]
pub(super) struct Block {
    /// The open cell whose colour the whole block takes; any cell if none is open.
    pub cell: Index,
    /// How much of the block is open, in 255ths.
    pub open: u8,
}

impl Block {
    const SOLID: Self = Self { cell: 0, open: 0 };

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
    /// What is left of [`WORK_PER_FRAME`]. With `None`, as in an export, there is no limit.
    work_left: Option<u64>,
    is_unfinished: bool,
}

impl Overview {
    pub(crate) fn begin_frame(&mut self) {
        (self.work_left, self.is_unfinished) = (Some(WORK_PER_FRAME), false);
    }

    /// Whether this frame has shown a coarser level than it wanted, so that another frame is needed.
    pub(crate) fn is_unfinished(&self) -> bool {
        self.is_unfinished
    }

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

    /// The level at which to draw these cells: `wanted`, or a coarser one until that is ready.
    pub(super) fn level_to_draw(&mut self, maze: &Maze, wanted: u32, cells: &VisibleCells) -> u32 {
        if wanted == 0 {
            return wanted;
        }
        if self.revision != Some(maze.revision()) || self.tiles.len() > MAX_TILES {
            self.revision = Some(maze.revision());
            self.tiles.clear();
        }
        let Some(work_left) = &mut self.work_left else { return wanted };
        let work_per_tile = u64::from(TILE * TILE) * ((1 << (2 * wanted)) + WORK_PER_BLOCK);
        for key in keys(wanted, cells) {
            if *work_left > 0 && !self.tiles.contains_key(&key) {
                self.tiles.insert(key, summarise_tile(maze, key));
                *work_left = work_left.saturating_sub(work_per_tile);
            }
        }
        for level in wanted..=MAX_LEVEL {
            if keys(level, cells).all(|key| self.tiles.contains_key(&key)) {
                self.is_unfinished |= level > wanted;
                return level;
            }
        }
        wanted
    }

    /// The blocks that hold these cells, row by row. `level` must come from [`Self::level_to_draw`].
    pub(super) fn blocks(&mut self, maze: &Maze, level: u32, cells: &VisibleCells) -> Vec<Block> {
        let [columns, rows] = cells.in_blocks(level);
        let mut blocks = vec![Block::SOLID; columns.len() * rows.len()];
        for key in keys(level, cells) {
            let tile = self.tiles.entry(key).or_insert_with(|| summarise_tile(maze, key));
            let (left, top) = (key.corner.x * TILE, key.corner.y * TILE);
            let first_column = left.max(columns.start);
            let width = ((left + TILE).min(columns.end) - first_column) as usize;
            for y in top.max(rows.start)..(top + TILE).min(rows.end) {
                let from = ((y - top) * TILE + first_column - left) as usize;
                let to = (y - rows.start) as usize * columns.len()
                    + (first_column - columns.start) as usize;
                blocks[to..to + width].copy_from_slice(&tile[from..from + width]);
            }
        }
        blocks
    }
}

/// The tiles that hold these cells.
fn keys(level: u32, cells: &VisibleCells) -> impl Iterator<Item = Key> {
    let in_tiles = |blocks: Range<u32>| blocks.start / TILE..blocks.end.div_ceil(TILE);
    let ([columns, rows], z) = (cells.in_blocks(level).map(in_tiles), cells.floor);
    rows.flat_map(move |y| columns.clone().map(move |x| Key { level, corner: Cell { x, y, z } }))
}

/// The blocks of a tile, row by row, each row [`TILE`] long.
fn summarise_tile(maze: &Maze, Key { level, corner }: Key) -> Vec<Block> {
    let size = maze.size();
    let span = |first: u32, blocks: u32, side: u32| {
        let cell = |block: u32| (u64::from(block) << level).min(side.into()) as u32;
        cell(first)..cell(first + blocks)
    };
    let columns = span(corner.x * TILE, TILE, size.width());
    let mut blocks = vec![Block::SOLID; (TILE * TILE) as usize];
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
