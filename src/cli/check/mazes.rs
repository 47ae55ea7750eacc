//! The mazes that a check runs on: given files, or seeded ones.

use std::path::PathBuf;

use super::Arguments;
use crate::cli::{Failure, folders};
use crate::judge::{CheckError, CheckSetup, Checker, Outcome, Report};
use crate::maze::{Maze, Moves, Rules};
use crate::platform::Progress;
use crate::translation::tr;

pub(super) enum MazeSource {
    Seeded { rules: Rules, seed: u64, runs: usize },
    Given(GivenMazes),
}

#[derive(Clone, Default)]
pub(super) struct GivenMazes {
    files: Vec<GivenMaze>,
    /// A sentence for each file of a folder that was skipped.
    skipped: Vec<String>,
}

#[derive(Clone)]
struct GivenMaze {
    maze: Maze,
    path: PathBuf,
    is_from_folder: bool,
    /// The guesses made in reading it.
    assumptions: Vec<String>,
}

/// A report, with where its maze came from.
pub(super) struct NamedReport {
    pub name: String,
    pub report: Report,
    pub file: Option<PathBuf>,
    pub seed: Option<u64>,
}

impl MazeSource {
    pub(super) fn new(arguments: &Arguments, setup: &CheckSetup) -> Result<Self, Failure> {
        if arguments.mazes.is_empty() {
            let (rules, runs) = (arguments.rules(), arguments.runs as usize);
            return Ok(Self::Seeded { rules, seed: arguments.seed, runs });
        }
        let mut given = GivenMazes::default();
        for file in folders::expand(&arguments.mazes)? {
            let loaded = match arguments.reading.read_for(setup.assignment, &file.path) {
                Ok(loaded) => loaded,
                Err(error) if file.is_from_folder => {
                    given.skipped.push(tr!("Skipped {error}.", error));
                    continue;
                }
                Err(error) => return Err(error.into()),
            };
            let (mut maze, mut assumptions) = (loaded.maze, loaded.assumptions);
            if maze.rules().moves() == Moves::Eight
                && arguments.reading.moves().is_none()
                && !loaded.native
            {
                maze.set_rules(Rules::default());
                assumptions.push(
                    tr("The program makes four moves; --moves 8 adds the diagonals.").to_owned(),
                );
            }
            given.files.push(GivenMaze {
                maze,
                path: file.path,
                is_from_folder: file.is_from_folder,
                assumptions,
            });
        }
        given.require_some()?;
        Ok(Self::Given(given))
    }

    pub(super) fn seed(&self) -> Option<u64> {
        if let Self::Seeded { seed, .. } = self { Some(*seed) } else { None }
    }

    /// Those of its first maze.
    pub(super) fn rules(&self) -> Rules {
        match self {
            Self::Seeded { rules, .. } => *rules,
            Self::Given(given) => given.files[0].maze.rules(),
        }
    }

    /// All of them, as a program is given them.
    pub(super) fn mazes_for(&self, checker: &Checker) -> Result<Vec<Maze>, CheckError> {
        Ok(match self {
            Self::Seeded { rules, seed, runs } => checker.kind(*rules)?.mazes(*seed, *runs),
            Self::Given(given) => given.as_given(checker)?.mazes(),
        })
    }

    pub(super) fn check(
        &self,
        checker: &Checker,
        name: String,
        progress: &dyn Progress,
    ) -> Result<NamedReport, CheckError> {
        let (mut report, file) = match self {
            Self::Seeded { rules, seed, runs } => {
                (checker.check_seeded(&checker.kind(*rules)?, *seed, *runs, progress)?, None)
            }
            Self::Given(given) => {
                let mut given = given.as_given(checker)?;
                let mut report = checker.check_given(&given.mazes(), progress)?;
                let is_alone = given.files.len() == 1;
                let file = given.files.swap_remove(report.maze_number);
                if file.maze.has_terrain() && !report.trial.maze.has_terrain() {
                    report.assumptions.push(
                        tr("It does not read costs, so the maze's were left out.").to_owned(),
                    );
                }
                report.warnings.extend(given.skipped);
                if report.outcome != Outcome::Right || is_alone {
                    report.assumptions.extend(file.assumptions);
                }
                (report, Some(file.path))
            }
        };
        if report.fault().is_some_and(|fault| !fault.right_cells.is_empty()) {
            checker.log_lines(&mut report, progress)?;
        }
        Ok(NamedReport { name, report, file, seed: self.seed() })
    }
}

impl GivenMazes {
    fn mazes(&self) -> Vec<Maze> {
        self.files.iter().map(|file| file.maze.clone()).collect()
    }

    fn require_some(&self) -> Result<(), String> {
        if self.files.is_empty() {
            let first = self.skipped.first().map_or(tr("The folder is empty."), String::as_str);
            return Err(tr!("there is no maze to check. {first}", first));
        }
        Ok(())
    }

    /// The mazes as a program will know them. One from a folder is skipped if it cannot be given that.
    fn as_given(&self, checker: &Checker) -> Result<Self, CheckError> {
        let mut given = Self { files: Vec::new(), skipped: self.skipped.clone() };
        for file in &self.files {
            match checker.as_given(&file.maze) {
                Ok(maze) => {
                    let mut assumptions = file.assumptions.clone();
                    if file.maze.has_terrain()
                        && !maze.has_terrain()
                        && !checker.setup.input.has_costs
                    {
                        assumptions.push(
                            tr("The maze's costs were left out; --costs gives them.").to_owned(),
                        );
                    }
                    given.files.push(GivenMaze {
                        maze,
                        path: file.path.clone(),
                        assumptions,
                        ..*file
                    });
                }
                Err(error) if file.is_from_folder => {
                    let file = file.path.display();
                    given.skipped.push(tr!("Skipped {file}: {error}.", file, error));
                }
                Err(error) => {
                    let file = file.path.display();
                    return Err(CheckError::Unfit(tr!("{file}: {error}", file, error)));
                }
            }
        }
        given.require_some().map_err(CheckError::Unfit)?;
        Ok(given)
    }
}
