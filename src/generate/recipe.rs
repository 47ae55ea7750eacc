//! A generator with its size, seed and options.

use super::Generator;
use super::room_grid::{ROOMS_PER_STAIR, RoomGrid};
use crate::maze::Size;
use crate::translation::tr;

/// Wilson's walks take about rooms × length ÷ breadth steps. Past this, that is minutes.
const MAX_WALK_STEPS: u64 = 1 << 29;

/// Everything that decides a generated maze. The same recipe gives the same maze on every platform
/// and in every release. It has exactly the size asked for, and its goal can be reached.
///
/// ```
/// use mazescope::{Algorithm, Generator, Recipe, Solver};
///
/// let maze = Recipe::new(Generator::Prim, "40x30".parse()?).with_seed(7).with_loops(20).generate()?;
/// assert!(Solver::new(Algorithm::BFS).solve(&maze)?.found());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Recipe {
    pub(crate) generator: Generator,
    pub(crate) size: Size,
    pub(crate) seed: u64,
    pub(crate) thin_walls: bool,
    pub(crate) loops: u8,
    pub(crate) density: u8,
    pub(crate) terrain: bool,
    pub(crate) keys: u8,
}

/// Why a recipe cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Unfit(pub(super) String);

impl Recipe {
    pub(crate) const DEFAULT_DENSITY: u8 = 25;

    /// With seed 0, solid walls, no loops and no terrain.
    pub const fn new(generator: Generator, size: Size) -> Self {
        Self {
            generator,
            size,
            seed: 0,
            thin_walls: false,
            loops: 0,
            density: Self::DEFAULT_DENSITY,
            terrain: false,
            keys: 0,
        }
    }

    /// Chooses one among all the mazes that the other settings allow.
    pub const fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Puts thin walls between the cells, in place of solid cells. Caves cannot have them.
    pub const fn with_thin_walls(self, thin_walls: bool) -> Self {
        Self { thin_walls, ..self }
    }

    /// Opens this percentage of a perfect maze's dead ends into loops. More than 100 is all.
    pub const fn with_loops(self, percent: u8) -> Self {
        Self { loops: percent, ..self }
    }

    /// Sets the percentage of cells, or of their sides, that [`Generator::Scatter`] blocks. It is 25 unless set.
    pub const fn with_density(self, percent: u8) -> Self {
        Self { density: percent, ..self }
    }

    /// Lays patches of ground that cost 2, 3, 5 and 10.
    pub const fn with_terrain(self, terrain: bool) -> Self {
        Self { terrain, ..self }
    }

    /// Adds up to six keys with their doors. With four moves, each is needed and can be reached. A
    /// maze gets at most one for every three moves of its shortest path.
    pub const fn with_keys(self, keys: u8) -> Self {
        Self { keys, ..self }
    }

    /// With another seed, which is short enough to read out.
    pub(crate) fn reseeded(self) -> Self {
        let offset = 1 + crate::platform::random_seed() % 999_999;
        self.with_seed((self.seed % 1_000_000 + offset) % 1_000_000)
    }

    /// Whether it can be made, found without any of the work.
    pub(crate) fn check(&self) -> Result<(), Unfit> {
        self.room_grid().map(drop)
    }

    pub(super) fn room_grid(&self) -> Result<RoomGrid, Unfit> {
        let Self { generator, size, thin_walls, seed, .. } = *self;
        if generator == Generator::Caves && thin_walls {
            let cause = tr("caves are dug out of solid cells, and cannot have thin walls");
            return Err(Unfit(cause.to_owned()));
        }
        let thin = thin_walls || generator == Generator::Scatter;
        let Some(room_grid) = RoomGrid::new(size, thin, seed) else {
            return Err(Unfit(if thin {
                tr!("{size} is too small: {generator} needs at least two cells", size, generator)
            } else {
                tr!(
                    "{size} is too small: {generator} needs at least 5 × 3 cells with solid walls",
                    size,
                    generator
                )
            }));
        };
        let rooms = room_grid.rooms;
        let [width, height, floors] = rooms.sides().map(u64::from);
        let stairs = (width * height / ROOMS_PER_STAIR).max(1);
        let aspect_ratio = (width / height).max(height / width).max(floors / stairs);
        let walk_steps = width * height * floors * aspect_ratio;
        if generator == Generator::Wilson && walk_steps > MAX_WALK_STEPS {
            return Err(Unfit(tr!(
                "{size} is too long and narrow for wilson, whose random walks would take minutes or far longer; the other generators can make it",
                size
            )));
        }
        Ok(room_grid)
    }
}
