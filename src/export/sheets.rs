//! Chooses the mazes of a class set: no two with the same answer, and all about as hard.

use std::collections::HashSet;

use crate::generate::{Generator, Recipe};
use crate::maze::{Cell, Maze, Rules};
use crate::scene::Look;
use crate::search::{Question, Recording, Setting, Solver};
use crate::translation::{count, tr};

/// The search for new answers ends after this many mazes in a row have given none.
const MAX_REPEATS: usize = 2000;
/// The typical difficulty is the median of this many mazes.
const SAMPLE_SIZE: usize = 41;
/// A search for every path that takes more steps than this is too long to do by hand.
const MAX_STEPS_BY_HAND: &str = "150";

/// How alike the sheets have to be. These are tried in order, until one gives enough sheets.
const DEMANDS: [Demand; 4] = [
    Demand { tolerance: 0.15, needs_backtracking: true },
    Demand { tolerance: 0.3, needs_backtracking: true },
    Demand { tolerance: f64::INFINITY, needs_backtracking: true },
    Demand { tolerance: f64::INFINITY, needs_backtracking: false },
];

#[derive(Clone, Copy)]
struct Demand {
    /// How far a sheet's difficulty may be from the typical one, as a share of that.
    tolerance: f64,
    /// Whether a depth-first search has to meet a dead end.
    needs_backtracking: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ClassSet {
    pub count: usize,
    /// Its seed is the first that is tried.
    pub recipe: Recipe,
    pub rules: Rules,
    pub solver: Solver,
    pub look: Look,
    /// Whether each sheet has a table for the queue or the stack after each step.
    pub has_trace_table: bool,
}

pub(crate) struct Sheet {
    pub seed: u64,
    pub maze: Maze,
    pub recording: Recording,
}

impl Sheet {
    /// The number of regions, or else of steps.
    pub(crate) fn difficulty(&self) -> usize {
        match self.recording.solver().question() {
            Question::Regions => self.recording.result_steps().len(),
            Question::ShortestPath | Question::EveryPath => self.recording.outcome().expanded(),
        }
    }

    /// What a student could copy from another: the path, or else every step.
    fn answer(&self) -> Vec<Cell> {
        if self.recording.outcome().found() {
            return self.recording.outcome().path().collect();
        }
        (1..=self.recording.last_step()).filter_map(|step| self.recording.current(step)).collect()
    }

    fn lacks_backtracking(&self) -> bool {
        let (solver, outcome) = (self.recording.solver(), self.recording.outcome());
        solver.algorithm().is_depth_first() && outcome.expanded() <= outcome.path().len() + 1
    }
}

impl ClassSet {
    pub(crate) const MAX_SHEETS: usize = 500;
    /// In a larger maze, a cell on paper has no room for its number.
    pub(crate) const MAX_SIDE: u32 = 32;
    /// Its mazes have many different paths, even at the smallest sizes.
    pub(crate) const DEFAULT_GENERATOR: Generator = Generator::Scatter;

    pub(crate) fn sheets(&self) -> Result<Vec<Sheet>, String> {
        let size = self.recipe.size;
        if size.floors() > 1 || size.width().max(size.height()) > Self::MAX_SIDE {
            return Err(tr!(
                "{size} does not fit a page: a worksheet has one floor, and up to 32 cells per side",
                size
            ));
        }
        let mut sheets = Vec::new();
        for Demand { tolerance, needs_backtracking } in DEMANDS {
            let backtracks = |sheet: &Sheet| !(needs_backtracking && sheet.lacks_backtracking());
            let mut sample = self.first_sheets(SAMPLE_SIZE, backtracks)?;
            sample.sort_by_key(Sheet::difficulty);
            let typical = sample.get(sample.len() / 2).map_or(0, Sheet::difficulty);
            let allowed = (tolerance * typical as f64).max(1.0);
            let is_typical = |sheet: &Sheet| sheet.difficulty().abs_diff(typical) as f64 <= allowed;
            sheets =
                self.first_sheets(self.count, |sheet| backtracks(sheet) && is_typical(sheet))?;
            if sheets.len() == self.count {
                return Ok(sheets);
            }
        }
        Err(if self.solver.question() == Question::EveryPath {
            tr!(
                "too few mazes of {size} have several paths that can be found by hand; choose a size near 4x4, or fewer sheets",
                size
            )
        } else {
            count!(
                sheets.len(),
                "mazes of {size} gave only {n} different answer; choose a larger size, or fewer sheets",
                "mazes of {size} gave only {n} different answers; choose a larger size, or fewer sheets",
                size
            )
        })
    }

    /// Tries one seed after another, and keeps up to `wanted` sheets that `suit` and have new answers.
    fn first_sheets(
        &self,
        wanted: usize,
        suits: impl Fn(&Sheet) -> bool,
    ) -> Result<Vec<Sheet>, String> {
        let (mut sheets, mut answers, mut repeats) = (Vec::new(), HashSet::new(), 0);
        let mut seed = self.recipe.seed;
        while sheets.len() < wanted && repeats < MAX_REPEATS {
            repeats += 1;
            if let Some(sheet) = self.sheet_of(seed)?
                && suits(&sheet)
                && answers.insert(sheet.answer())
            {
                sheets.push(sheet);
                repeats = 0;
            }
            seed = seed.wrapping_add(1);
        }
        Ok(sheets)
    }

    /// `None` if the maze makes no exercise, or has none of the terrain that was asked for.
    fn sheet_of(&self, seed: u64) -> Result<Option<Sheet>, String> {
        let mut maze = self.recipe.with_seed(seed).generate().map_err(|error| error.to_string())?;
        maze.set_rules(self.rules);
        let (mut solver, question) = (self.solver, self.solver.question());
        if question == Question::EveryPath {
            solver = solver.with(Setting::MaxSteps, MAX_STEPS_BY_HAND).unwrap_or(solver);
        }
        let recording = match solver.record(&maze) {
            Ok(recording) => recording,
            // In this maze, the chosen cell is in no region.
            Err(_) if question == Question::Regions => return Ok(None),
            Err(error) => return Err(error.to_string()),
        };
        let is_an_exercise = match question {
            Question::ShortestPath => recording.outcome().found(),
            _ if solver.region_options().at.is_some() => true,
            _ => recording.result_steps().len() > 1 && !recording.outcome().gave_up(),
        };
        let is_usable = is_an_exercise && maze.has_terrain() == self.recipe.terrain;
        Ok(is_usable.then_some(Sheet { seed, maze, recording }))
    }
}
