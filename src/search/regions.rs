//! The connected regions of a maze, with their sizes.

use super::fill::{Fill, NoEvents, Painter};
use super::solvers::queue_fill::QueueFill;
use super::solvers::recursive_fill::RecursiveFill;
use super::solvers::scanline_fill::ScanlineFill;
use super::{RegionOptions, Settings, Unsupported};
use crate::maze::{Cell, Index, Maze, Size};
use crate::platform::{self, Progress, Unwatched};
use crate::translation::msg;

/// A way to fill a region. All give the same regions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, clap::ValueEnum)]
#[non_exhaustive]
pub enum FillMethod {
    /// Breadth-first, with a queue
    #[default]
    Queue,
    /// Depth-first, in the order of the recursive version
    Recursive,
    /// A run of a row at a time, with a stack
    Scanline,
}

/// The connected regions of a maze. They are numbered from 1, in the order of their first cells, row by row.
/// The start and the goals play no part.
///
/// ```
/// use mazescope::{Cell, Maze, RegionOptions, Regions, RegionsOf};
///
/// let maze: Maze = "##..\n...#".parse()?;
/// let islands = Regions::find(&maze, RegionOptions::new(RegionsOf::Walls))?;
/// assert_eq!(islands.sizes(), [2, 1]);
/// assert_eq!(islands.label(Cell::new(3, 1)), Some(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Regions {
    size: Size,
    /// 0 for a cell in no region.
    labels: Vec<u32>,
    sizes: Vec<u32>,
    peak_frontier: usize,
}

impl Regions {
    /// The most that finding them takes besides the maze: the labels, the sizes, and a second maze.
    pub(crate) const BYTES_PER_CELL: usize = 12;

    /// Finds them with a queue.
    ///
    /// # Errors
    /// If the cell of [`RegionOptions::at`] is in no region.
    pub fn find(maze: &Maze, options: RegionOptions) -> Result<Self, Unsupported> {
        Self::find_by(FillMethod::Queue, maze, options)
    }

    /// As [`Regions::find`], by any method.
    ///
    /// # Errors
    /// If the cell of [`RegionOptions::at`] is in no region.
    pub fn find_by(
        method: FillMethod,
        maze: &Maze,
        options: RegionOptions,
    ) -> Result<Self, Unsupported> {
        options.check(maze)?;
        let regions = match method {
            FillMethod::Queue => Self::fill_all::<QueueFill>(maze, options, &Unwatched),
            FillMethod::Recursive => Self::fill_all::<RecursiveFill>(maze, options, &Unwatched),
            FillMethod::Scanline => Self::fill_all::<ScanlineFill>(maze, options, &Unwatched),
        };
        regions.ok_or(Unsupported::new(msg("The search for regions was cancelled.")))
    }

    /// For options that have been checked. `None` if it is cancelled.
    pub(crate) fn find_reporting(
        maze: &Maze,
        options: RegionOptions,
        progress: &dyn Progress,
    ) -> Option<Self> {
        Self::fill_all::<ScanlineFill>(maze, options, progress)
    }

    fn fill_all<F: Fill>(
        maze: &Maze,
        options: RegionOptions,
        progress: &dyn Progress,
    ) -> Option<Self> {
        let (graph, size) = (&*options.graph(maze), maze.size());
        let mut painter = Painter::new(&Settings::DEFAULT.with_region_options(options), maze);
        let (mut fill, mut sizes, mut peak_frontier) = (F::default(), Vec::new(), 0);
        let mut filled = 0u32;
        let mut next =
            options.at.map(|cell| size.index(cell)).or_else(|| painter.next_seed(graph, 0));
        while let Some(seed) = next {
            painter.label += 1;
            fill.begin(seed, &mut painter, &mut NoEvents);
            let filled_before = filled;
            while fill.step(graph, &mut painter, &mut NoEvents) {
                filled += 1;
                peak_frontier = peak_frontier.max(fill.waiting());
                if filled.is_multiple_of(1 << 14) {
                    platform::yield_now();
                    if progress.is_cancelled() {
                        return None;
                    }
                }
            }
            sizes.push(filled - filled_before);
            next = if options.at.is_some() { None } else { painter.next_seed(graph, seed) };
        }
        let peak_frontier = peak_frontier.max(sizes.len().min(1));
        Some(Self { size, labels: painter.labels, sizes, peak_frontier })
    }

    /// How many regions there are.
    pub fn count(&self) -> usize {
        self.sizes.len()
    }

    /// The number of cells in each region.
    pub fn sizes(&self) -> &[u32] {
        &self.sizes
    }

    /// The number of the region that `cell` is in, if it is in one.
    pub fn label(&self, cell: Cell) -> Option<u32> {
        let label = self.label_at(self.size.locate(cell).ok()?);
        (label != 0).then_some(label)
    }

    /// 0 for a cell in no region.
    #[inline]
    pub(crate) fn label_at(&self, index: Index) -> u32 {
        self.labels[index as usize]
    }

    /// The most entries that the fill's queue or stack held at once. For the recursive fill, that is its depth.
    pub fn peak_frontier(&self) -> usize {
        self.peak_frontier
    }

    /// For each region, how many sides of its cells face another region, no region or the edge.
    /// Only the four sides within a floor count.
    pub fn perimeters(&self) -> Vec<u32> {
        // Every cell has four sides, and two neighbours in one region hide one each.
        let mut perimeters: Vec<u32> = self.sizes.iter().map(|cells| 4 * cells).collect();
        let width = self.size.width() as usize;
        let mut hide_shared_sides = |ones: &[u32], others: &[u32]| {
            for (&label, &other) in ones.iter().zip(others) {
                if label == other && label != 0 {
                    perimeters[label as usize - 1] -= 2;
                }
            }
        };
        for floor in self.floors() {
            hide_shared_sides(floor, &floor[width..]);
            for row in floor.chunks(width) {
                hide_shared_sides(row, &row[1..]);
            }
        }
        perimeters
    }

    /// How many regions touch no edge of their floors.
    pub fn enclosed(&self) -> usize {
        let (width, mut touches_edge) = (self.size.width() as usize, vec![false; self.count() + 1]);
        for floor in self.floors() {
            for &label in floor[..width].iter().chain(&floor[floor.len() - width..]) {
                touches_edge[label as usize] = true;
            }
            for row in floor.chunks(width) {
                touches_edge[row[0] as usize] = true;
                touches_edge[row[width - 1] as usize] = true;
            }
        }
        touches_edge[1..].iter().filter(|&&touches| !touches).count()
    }

    /// The labels of each floor, row by row.
    pub(crate) fn floors(&self) -> impl Iterator<Item = &[u32]> {
        self.labels.chunks(self.size.area() as usize)
    }
}
