//! The habits of a program that are neither right nor wrong, and how they are worked out.

use super::graph::SearchFrom;
use super::{Position, Trial};
use crate::format::{CellOrder, Pair, PrintedAnswer, PrintedNumber, PrintedPath, PrintedRun};
use crate::maze::{Cell, Maze};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Convention {
    pub cell_order: CellOrder,
    /// What rows and columns count from: 0 or 1.
    pub base: i32,
    pub count: LengthUnit,
    pub from: SearchFrom,
    /// Whether it gives a path or a length when there is one, so that silence means there is none.
    pub describes_paths: bool,
}

/// What the length of a path counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum LengthUnit {
    /// Its moves, or their cost
    #[value(alias = "cost")]
    Moves,
    /// The start too, which is one more
    Cells,
}

/// The parts of a convention that the user has stated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Overrides {
    pub cell_order: Option<CellOrder>,
    pub base: Option<i32>,
    pub count: Option<LengthUnit>,
}

/// A printed step, in our own coordinates.
#[derive(Clone, Copy, Debug)]
pub(super) struct RunStep {
    pub position: Position,
    pub distance: Option<PrintedNumber>,
}

impl Convention {
    /// Those that `trials` could follow, the most usual first.
    pub(super) fn candidates(trials: &[&Trial], overrides: Overrides) -> Vec<Self> {
        let stated_order = trials.iter().find_map(|trial| trial.printed.cell_order);
        let orders = chosen_or_all(
            overrides.cell_order.or(stated_order),
            [CellOrder::RowFirst, CellOrder::ColumnFirst],
        );
        let bases = chosen_or_all(overrides.base.or(stated_order.and(Some(0))), [0, 1]);
        let counts = chosen_or_all(overrides.count, [LengthUnit::Moves, LengthUnit::Cells]);
        let describes_paths = trials.iter().any(|trial| trial.printed.answer.describes_a_path());
        let mut candidates = Vec::new();
        for from in [SearchFrom::Start, SearchFrom::Goal, SearchFrom::GoalAsStart] {
            for &cell_order in &orders {
                for &base in &bases {
                    for &count in &counts {
                        candidates.push(Self { cell_order, base, count, from, describes_paths });
                    }
                }
            }
        }
        // Read as a search from the goal, a run that begins at the start would be over at once.
        let leaves_elsewhere = |candidate: &Self| {
            let first = |trial: &Trial| Some(candidate.position(trial.printed.steps.first()?.cell));
            trials.iter().any(|trial| {
                first(trial).is_some_and(|first| first != Position::of(trial.maze.start()))
            })
        };
        candidates
            .retain(|candidate| candidate.from == SearchFrom::Start || leaves_elsewhere(candidate));
        candidates
    }

    /// How well a run's first step, or else an end of its path, fits: 2 on the cell where it
    /// should begin, 1 beside that cell, and otherwise 0.
    pub(super) fn fit_of_beginning(self, printed: &PrintedRun, maze: &Maze) -> usize {
        let beginnings = match (printed.steps.first(), &printed.answer.path) {
            (Some(first), _) => vec![first.cell],
            (None, Some(PrintedPath::Cells(cells))) => vec![cells[0], cells[cells.len() - 1]],
            _ => Vec::new(),
        };
        let start = [maze.start()];
        let sources: &[Cell] = if self.from == SearchFrom::Start { &start } else { maze.goals() };
        let mut nearest = 2;
        for position in beginnings.into_iter().map(|pair| self.position(pair)) {
            for source in sources.iter().map(|&source| Position::of(source)) {
                nearest =
                    nearest.min(source.x.abs_diff(position.x).max(source.y.abs_diff(position.y)));
            }
        }
        2 - nearest as usize
    }

    pub(super) fn position(self, pair: Pair) -> Position {
        let [first, second] = pair.map(|number| number.saturating_sub(self.base));
        match self.cell_order {
            CellOrder::RowFirst => Position { x: second, y: first },
            CellOrder::ColumnFirst => Position { x: first, y: second },
        }
    }

    pub(super) fn steps(self, printed: &PrintedRun) -> Vec<RunStep> {
        let steps = printed.steps.iter();
        steps
            .map(|step| RunStep { position: self.position(step.cell), distance: step.distance })
            .collect()
    }

    /// The cells of the answer's path as they were printed. Moves are made from `start`.
    pub(super) fn path(self, answer: &PrintedAnswer, start: Position) -> Option<Vec<Position>> {
        match answer.path.as_ref()? {
            PrintedPath::Cells(cells) => {
                Some(cells.iter().map(|&pair| self.position(pair)).collect())
            }
            PrintedPath::Moves(moves) => {
                let mut path = vec![start];
                for direction in moves {
                    path.push(path[path.len() - 1].moved(direction.delta()));
                }
                Some(path)
            }
        }
    }
}

fn chosen_or_all<T: Copy>(chosen: Option<T>, all: [T; 2]) -> Vec<T> {
    chosen.map_or(all.to_vec(), |chosen| vec![chosen])
}
