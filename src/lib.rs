//! Mazes, and searches through them that can be stepped, recorded and replayed.
//!
//! This is the library behind the Mazescope window and commands. Turn off the default `gui`
//! feature to build it without egui.
//!
//! ```
//! use mazescope::{Algorithm, Maze, Solver};
//!
//! let maze: Maze = "S..#\n.#..\n...G".parse()?;
//! let mut search = Solver::new(Algorithm::BFS).search(&maze)?;
//! for step in search.steps(&maze) {
//!     println!("expanded {} at distance {}", step.cell(), step.distance());
//! }
//! assert_eq!(search.finish(&maze).moves(), Some(5));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]
#![cfg_attr(not(test), warn(clippy::unwrap_used))]
// Editing and playback have no caller without the window. The default build finds dead code.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

mod cli;
mod code;
mod document;
mod export;
mod field;
mod format;
mod generate;
#[cfg(feature = "gui")]
mod gui;
mod judge;
mod maze;
mod mode;
mod platform;
mod process;
mod scene;
mod search;
mod translation;

pub use field::{Field, Repair, RepairKind, RepairStep, RepairSummary};
pub use format::{
    Format, Letters, Loaded, ReadError, ReadErrorKind, ReadOptions, WriteError, load, read, save,
    write,
};
pub use generate::{CarveKind, CarveStep, Carving, Generator, Recipe, Unfit};
pub use maze::{
    Aim, Cell, Change, CornerCutting, Cost, Direction, Item, Maze, MazeError, Movement, Moves,
    PuzzleRules, Rules, Size,
};
pub use search::{
    Algorithm, AllPaths, CellState, FillMethod, Heuristic, Outcome, PathError, PathFinder,
    Recording, RegionOptions, Regions, RegionsOf, Search, Solver, Step, StepKind, Unsupported,
    Weight,
};

/// What the binary and the benchmarks need to reach. It is not part of the library's interface.
#[doc(hidden)]
pub mod internal {
    pub use crate::cli::Allocator;
    pub use crate::field::count_paths;
    #[cfg(feature = "gui")]
    pub use crate::gui::headless;
}

/// The `mazescope` program. It is not part of the library's interface.
#[doc(hidden)]
pub fn main() -> std::process::ExitCode {
    #[cfg(feature = "gui")]
    if platform::IN_BROWSER {
        return std::process::ExitCode::from(u8::from(
            gui::run(cli::Launch::File(None), None).is_err(),
        ));
    }
    #[cfg(feature = "gui")]
    let code = cli::run(gui::run);
    #[cfg(not(feature = "gui"))]
    let code = cli::run(|_, _| {
        Err("this build has no window; `mazescope --help` lists its commands".into())
    });
    process::clean_up();
    code
}
