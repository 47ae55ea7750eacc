//! The colours of the visible cells of one floor: one sample for each cell, or for each block.

use std::collections::HashMap;
use std::ops::Range;

use kurbo::Rect;

use super::Overview;
use super::overview::{Block, MAX_LEVEL};

use crate::maze::{Cell, Index, Maze, PLAIN, Tile};
use crate::scene::camera::VisibleCells;
use crate::scene::{Colour, Palette, Projection, Raster};

/// A sample is at least this many pixels wide. Any finer, and a maze's regular walls would alias
/// into moiré patterns.
const MIN_SAMPLE_PIXELS: f64 = 0.95;
/// From this many pixels per cell, a thin wall has pixels of its own.
const WALL_PIXELS_FROM: f64 = 2.0;
/// From this many pixels per cell, thin walls are lines. Below, they are part of the raster.
pub(super) const LINES_FROM: f64 = 7.0;
const OUTLINES_FROM: f64 = 8.0;

pub(crate) struct CellColours<'a> {
    maze: &'a Maze,
    palette: &'static Palette,
    pub(super) level: u32,
    floor: u32,
    /// In blocks.
    columns: Range<u32>,
    rows: Range<u32>,
    blocks: Vec<Block>,
    colours: Vec<Colour>,
    /// Whether cells are large enough to be outlined.
    can_outline: bool,
    pub(super) outlines: Vec<(Index, Colour)>,
    /// The cells that hold a disc of the frontier's colour, each with its share of the full size.
    pub(super) discs: HashMap<Index, f64>,
}

impl<'a> CellColours<'a> {
    pub(super) fn new(
        maze: &'a Maze,
        in_view: &VisibleCells,
        pixels: f64,
        overview: &mut Overview,
        palette: &'static Palette,
    ) -> Self {
        // The level of detail, as in a mipmap: a sample covers 2^level × 2^level cells.
        let wanted = ((MIN_SAMPLE_PIXELS / pixels).log2().ceil() as u32).min(MAX_LEVEL);
        let level = overview.level_to_draw(maze, wanted, in_view);
        let ([columns, rows], z) = (in_view.in_blocks(level), in_view.floor);
        let blocks = if level == 0 {
            let shades_walls = maze.has_thin_walls() && pixels < WALL_PIXELS_FROM;
            let mut blocks = Vec::with_capacity(columns.len() * rows.len());
            for y in rows.clone() {
                let first = maze.size().index(Cell { x: 0, y, z });
                blocks
                    .extend(columns.clone().map(|x| Block::of_cell(maze, first + x, shades_walls)));
            }
            blocks
        } else {
            overview.blocks(maze, level, in_view)
        };
        let colours = vec![palette.floor; blocks.len()];
        let (can_outline, outlines) = (pixels >= OUTLINES_FROM, Vec::new());
        Self {
            maze,
            palette,
            level,
            floor: z,
            columns,
            rows,
            blocks,
            colours,
            can_outline,
            outlines,
            discs: HashMap::new(),
        }
    }

    pub(crate) fn maze(&self) -> &'a Maze {
        self.maze
    }

    /// The number of samples. Colouring should take no more work than about this many steps.
    pub(crate) fn samples(&self) -> usize {
        self.blocks.len()
    }

    /// Gives each open sample the colour of its cell, if that has one.
    #[inline]
    pub(crate) fn tint(&mut self, colour_of: impl Fn(Index) -> Option<Colour>) {
        self.recolour(|cell, old| colour_of(cell).unwrap_or(old));
    }

    /// Gives `colour` to the open samples that are `chosen`.
    pub(crate) fn tint_where(&mut self, colour: Colour, chosen: impl Fn(Index) -> bool) {
        self.recolour(|cell, old| if chosen(cell) { colour } else { old });
    }

    /// Moves the open samples that are `chosen` `share` 255ths of the way to `colour`.
    pub(crate) fn blend(&mut self, colour: Colour, share: u8, chosen: impl Fn(Index) -> bool) {
        // With no branch on the answer, the processor waits for many cells' memory at once.
        self.recolour(|cell, old| old.mix(colour, share * u8::from(chosen(cell))));
    }

    /// Outlines the open cells that are `chosen` or, if they are too small for that, tints them.
    pub(crate) fn outline(&mut self, colour: Colour, chosen: impl Fn(Index) -> bool) {
        if !self.can_outline {
            return self.blend(colour, 120, chosen);
        }
        let cells = self.blocks.iter().filter(|block| block.open > 0 && chosen(block.cell));
        self.outlines.extend(cells.map(|block| (block.cell, colour)));
    }

    /// Whether a sample stands for several cells, so that `tint` may miss a cell that `plot` shows.
    pub(crate) fn is_coarse(&self) -> bool {
        self.level > 0
    }

    /// Colours whichever samples hold these cells, so that none is lost at any zoom.
    pub(crate) fn plot(&mut self, cells: impl IntoIterator<Item = Index>, colour: Colour) {
        for index in cells {
            if let Some(at) = self.sample_of(self.maze.size().cell(index))
                && self.blocks[at].open > 0
            {
                self.colours[at] = colour;
                self.blocks[at].open = 255;
            }
        }
    }

    /// As [`CellColours::plot`], but only part of the way to `colour`.
    pub(super) fn plot_faintly(&mut self, cells: impl IntoIterator<Item = Index>, colour: Colour) {
        let old = self.colours.clone();
        for index in cells {
            if let Some(at) = self.sample_of(self.maze.size().cell(index)) {
                self.colours[at] = old[at].mix(colour, 90);
            }
        }
    }

    /// Turns each cell of the frontier's colour into a disc on the floor, if there is room for one.
    /// Colour alone would not set the frontier apart from the heat scale for colour-blind viewers.
    pub(crate) fn round_frontier(&mut self) {
        for (block, colour) in self.blocks.iter().zip(&mut self.colours) {
            if self.can_outline && *colour == self.palette.frontier {
                self.discs.insert(block.cell, 1.0);
                *colour = self.palette.floor;
            }
        }
    }

    /// Goes back towards the colours of an earlier step, but for `share` of the way.
    pub(super) fn ease_from(&mut self, earlier: &CellColours, share: f64) {
        for (colour, earlier) in self.colours.iter_mut().zip(&earlier.colours) {
            *colour = earlier.mix(*colour, (share * 255.0) as u8);
        }
        for (cell, size) in &mut self.discs {
            if !earlier.discs.contains_key(cell) {
                *size = share;
            }
        }
        for &cell in earlier.discs.keys() {
            self.discs.entry(cell).or_insert(1.0 - share);
        }
    }

    pub(super) fn shade_terrain(&mut self) {
        let (maze, palette) = (self.maze, self.palette);
        if maze.has_terrain() {
            self.recolour(|cell, old| match maze.ground(cell) {
                PLAIN => old,
                cost if old == palette.floor => old.mix(palette.terrain, terrain_strength(cost)),
                cost => old.mix(palette.terrain, terrain_strength(cost) / 2),
            });
        }
    }

    pub(super) fn colour_of(&self, cell: Cell) -> Colour {
        self.sample_of(cell).map_or(self.palette.floor, |at| self.colours[at])
    }

    #[inline]
    fn recolour(&mut self, colour_of: impl Fn(Index, Colour) -> Colour) {
        for (block, colour) in self.blocks.iter().zip(&mut self.colours) {
            if block.open > 0 {
                *colour = colour_of(block.cell, *colour);
            }
        }
    }

    #[inline]
    fn sample_of(&self, cell: Cell) -> Option<usize> {
        let (x, y) = (cell.x >> self.level, cell.y >> self.level);
        let inside = cell.z == self.floor && self.columns.contains(&x) && self.rows.contains(&y);
        inside.then(|| {
            (y - self.rows.start) as usize * self.columns.len() + (x - self.columns.start) as usize
        })
    }

    pub(super) fn raster(&self, view: &Projection) -> Raster {
        let (size, wall) = (self.maze.size(), self.palette.wall);
        let corner = |x: u32, y: u32| {
            let (x, y) =
                ((x << self.level).min(size.width()), (y << self.level).min(size.height()));
            view.corner(Cell { x, y, z: self.floor })
        };
        let top_left = corner(self.columns.start, self.rows.start);
        let rect = Rect::from_points(top_left, corner(self.columns.end, self.rows.end));
        // A strip a million cells long is still a line to be seen.
        let rect = rect.with_size((rect.width().max(2.0), rect.height().max(2.0)));
        // Mix each sample with the walls' colour, by the square of the share of its block that is solid.
        // A half-solid maze then keeps most of its colour, as it does between slim walls.
        // With no branch for a block that is all open, the compiler works on several samples at once.
        let blend = |(block, colour): (&Block, &Colour)| {
            colour.mix(wall, (u16::from(255 - block.open).pow(2) / 255) as u8)
        };
        let samples: Vec<Colour> = self.blocks.iter().zip(&self.colours).map(blend).collect();
        let pixels = view.scale * view.density;
        let smooth = (pixels - pixels.round()).abs() > 1e-6 || self.level > 0;
        let draws_walls =
            self.maze.has_thin_walls() && (WALL_PIXELS_FROM..LINES_FROM).contains(&pixels);
        // Blending between enlarged samples keeps edges sharp and cells even, at any scale.
        let enlargement = if smooth || draws_walls { (pixels as usize).clamp(1, 6) } else { 1 };
        let size = [self.columns.len(), self.rows.len()].map(|side| side * enlargement);
        let pixels = if enlargement == 1 {
            samples
        } else {
            self.enlarge(&samples, enlargement, draws_walls)
        };
        Raster { rect, size, pixels, smooth }
    }

    /// Repeats each sample `times` × `times`, with any thin walls in its last column and row.
    fn enlarge(&self, samples: &[Colour], times: usize, draws_walls: bool) -> Vec<Colour> {
        let mut pixels = Vec::with_capacity(samples.len() * times * times);
        let width = self.columns.len();
        for (colours, blocks) in samples.chunks(width).zip(self.blocks.chunks(width)) {
            let first = pixels.len();
            pixels.extend(colours.iter().flat_map(|&colour| std::iter::repeat_n(colour, times)));
            for _ in 1..times {
                pixels.extend_from_within(first..first + width * times);
            }
            if !draws_walls {
                continue;
            }
            for (x, block) in blocks.iter().enumerate() {
                let walls = self.maze.tile(block.cell).walls;
                let at = |across: usize, down: usize| first + (down * width + x) * times + across;
                for along in 0..times {
                    let post = along == times - 1;
                    if walls & Tile::RIGHT != 0 || post {
                        pixels[at(times - 1, along)] = self.palette.wall;
                    }
                    if walls & Tile::DOWN != 0 {
                        pixels[at(along, times - 1)] = self.palette.wall;
                    }
                }
            }
        }
        pixels
    }
}

/// How strongly a cost shows, in 255ths. Small costs are the most common, so they get most of the range.
pub(super) fn terrain_strength(cost: u8) -> u8 {
    (255 - 560 / (u32::from(cost) + 1)).min(255) as u8
}
