//! One way to read a picture, with dark walls or with light ones, and how much that looks like a maze.

use image::RgbaImage;

use super::crop::{self, MazeBounds};
use super::ink::{InkMap, WallShade};
use super::lattice::{self, Lattice};
use super::{cells, pixelwise, plot};
use crate::format::detection::WallLine;
use crate::format::ends::border;
use crate::format::{Decision, ReadError, ReadOptions, Reading};
use crate::maze::{Cell, Draft, Maze, RegionLabels};
use crate::platform::Unwatched;
use crate::translation::tr;

/// An outer wall has at most this many gaps.
const MAX_GAPS: usize = 4;

pub(super) struct Analysis {
    pub reading: Result<Reading, ReadError>,
    pub threshold: u8,
    /// Where the cells meet, in pixels: the columns' edges, then the rows'.
    pub lines: [Vec<f64>; 2],
    pub doubtful_walls: Vec<WallLine>,
    lattice: Option<Lattice>,
    is_plot: bool,
    /// Whether the ground around the maze may be dark.
    is_on_ink: bool,
    /// Whether it is tiles with lines between them.
    is_ruled: bool,
}

impl Analysis {
    pub fn new(picture: &RgbaImage, walls: WallShade, options: &ReadOptions) -> Self {
        let ink = InkMap::new(picture, walls, options.threshold);
        let cell_size = options.cell_size_in_pixels();
        let bounds = crop::crop(&ink, ink.whole.clone());
        let whole = lattice::find(&ink, &bounds, cell_size);
        // Pale lines between dark tiles show their lattice only when light is taken as ink.
        if walls == WallShade::Dark
            && 5 * ink.count(&bounds.area) > bounds.area.count()
            && whole.as_ref().is_none_or(|whole| whole.is_thin() && !whole.is_ruled(&ink))
            && let light = InkMap::new(picture, WallShade::Light, options.threshold)
            && let Some(lines) = lattice::find(&light, &bounds, cell_size)
            && lines.has_line_walls()
            && lines.is_ruled(&light)
        {
            return Self { is_ruled: true, ..Self::of_lattice(&ink, lines.as_tiles()) };
        }
        // Numbers and titles lie off the lattice, whereas obstacles outside a room lie on it.
        let fits_better = |(inner, framed): &(MazeBounds, Lattice)| {
            inner.area != bounds.area
                && whole.as_ref().is_none_or(|whole| {
                    let is_finer = whole.axes[0].pitch < 0.9 * framed.axes[0].pitch;
                    !bounds.enclosed
                        && (is_finer || whole.mismatch_rate(&ink) > framed.mismatch_rate(&ink))
                })
        };
        match (plot::find(&ink, cell_size).filter(fits_better), whole) {
            (Some((_, framed)), _) => Self::of_plot(&ink, framed),
            (None, Some(lattice)) => Self::of_lattice(&ink, lattice),
            // A plot's lines are in colour, while its frame and its numbers are black.
            (None, None)
                if walls == WallShade::Dark
                    && ink.has_much_colour()
                    && let coloured = Self::new(picture, WallShade::Coloured, options)
                    && coloured.lattice.as_ref().is_some_and(Lattice::has_line_walls) =>
            {
                coloured
            }
            (None, None) => {
                let (reading, lines) = pixelwise::read(&ink, &bounds);
                Self {
                    reading,
                    threshold: ink.threshold,
                    lines,
                    doubtful_walls: Vec::new(),
                    lattice: None,
                    is_plot: false,
                    is_on_ink: false,
                    is_ruled: false,
                }
            }
        }
    }

    /// The same picture with light walls. A plot's frame is dark either way, so its tiles are kept.
    pub fn with_light_walls(&self, picture: &RgbaImage, options: &ReadOptions) -> Self {
        let Some(tiles) = self.lattice.clone().filter(|lattice| self.is_plot && !lattice.is_thin())
        else {
            return Self::new(picture, WallShade::Light, options);
        };
        let same_tiles =
            Self::of_plot(&InkMap::new(picture, WallShade::Light, options.threshold), tiles);
        if !same_tiles.looks_like_a_maze()
            && let from_scratch = Self::new(picture, WallShade::Light, options)
            && from_scratch.looks_like_a_maze()
        {
            return from_scratch;
        }
        same_tiles
    }

    /// Whether the walls may well be light: it is no maze like this, or it lies on a dark ground.
    pub fn is_doubtful(&self) -> bool {
        !self.is_ruled && (self.is_on_ink || !self.looks_like_a_maze())
    }

    fn of_lattice(ink: &InkMap, lattice: Lattice) -> Self {
        let mut doubtful_walls = Vec::new();
        let reading = cells::read(ink, &lattice, &mut doubtful_walls);
        let lines = lattice.axes.map(|axis| axis.lines().collect());
        let is_mostly_ink = || 2 * ink.count(&ink.whole) > ink.whole.count();
        let is_on_ink = ink.is_ink([0, 0]) && (!lattice.is_thin() || is_mostly_ink());
        let is_ruled = lattice.is_ruled(ink);
        Self {
            reading,
            threshold: ink.threshold,
            lines,
            doubtful_walls,
            lattice: Some(lattice),
            is_plot: false,
            is_on_ink,
            is_ruled,
        }
    }

    fn of_plot(ink: &InkMap, lattice: Lattice) -> Self {
        let mut analysis = Self { is_plot: true, ..Self::of_lattice(ink, lattice) };
        if let Ok(reading) = &mut analysis.reading {
            reading.decisions.push(Decision::new(tr("What stands outside the frame was left out")));
        }
        analysis
    }

    /// Whether its walls are drawn lines; or else a wall runs round narrow corridors that are joined.
    pub fn looks_like_a_maze(&self) -> bool {
        match (&self.lattice, &self.reading) {
            (Some(lattice), _) if lattice.is_thin() => lattice.has_line_walls(),
            (_, Ok(Reading { draft, .. })) => Draft::new(draft.size, draft.ground.clone())
                .finish()
                .is_some_and(|maze| has_corridors(&maze)),
            (_, Err(_)) => false,
        }
    }
}

fn has_corridors(maze: &Maze) -> bool {
    let size = maze.size();
    let (width, height) = (size.width(), size.height());
    if width.min(height) < 5 || border(size).filter(|&cell| maze.is_open(cell)).count() > MAX_GAPS {
        return false;
    }
    // Read the wrong way round, the outer wall is an open ring just inside the border.
    let is_in_ring =
        |cell: &Cell| cell.x.min(cell.y).min(width - 1 - cell.x).min(height - 1 - cell.y) == 1;
    if size.cells().filter(is_in_ring).filter(|&cell| !maze.is_open(cell)).count() <= 2
        && width.min(height) > 5
    {
        return false;
    }
    let Some(regions) = RegionLabels::of(maze, &Unwatched) else { return false };
    let (mut region_sizes, mut in_rooms) = (vec![0; regions.count() + 1], 0);
    for cell in size.cells().filter(|&cell| maze.is_open(cell)) {
        region_sizes[regions.label(size.index(cell)) as usize] += 1;
        let square = [[1, 0], [0, 1], [1, 1]].map(|[x, y]| Cell::new(cell.x + x, cell.y + y));
        in_rooms += usize::from(square.iter().all(|&other| maze.is_open(other)));
    }
    let (open, largest) =
        (region_sizes.iter().sum::<usize>(), region_sizes.into_iter().max().unwrap_or(0));
    10 * largest >= 9 * open && 4 * open >= size.cell_count() && 10 * in_rooms <= open
}
