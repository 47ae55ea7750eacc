//! A start and goals that a file gives as numbers, which may count in several ways.

use super::{Correction, Decision, ReadOptions};
use crate::maze::{Cell, Maze, Size};
use crate::translation::tr;

/// A floor, then a row and a column in either order.
pub(super) type Coordinates = [u32; 3];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum AxisOrder {
    /// The file labels the row and the column, and the row has been put first.
    Labelled,
    RowFirst,
    ColumnFirst,
}

#[derive(Clone)]
pub(super) struct NamedEndpoints {
    pub start: Option<Coordinates>,
    pub goals: Vec<Coordinates>,
    pub line: usize,
    /// The order to try first.
    pub order: AxisOrder,
    /// The number of the first row to try first: 0, or 1 as in MATLAB.
    pub base: u32,
}

/// The cells that the numbers mean in one way of counting.
#[derive(Default, PartialEq)]
pub(super) struct Ends {
    pub start: Option<Cell>,
    pub goals: Vec<Cell>,
}

/// Which number comes first, and from what they count.
#[derive(Clone, Copy, PartialEq)]
struct Counting(AxisOrder, u32);

impl Ends {
    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.start.into_iter().chain(self.goals.iter().copied())
    }
}

impl NamedEndpoints {
    /// From bare pairs of numbers, each with its line. The first is the start, and the second the goal.
    pub fn of_pairs(pairs: &[(usize, [usize; 2])]) -> Option<Self> {
        let number = |number: usize| number.try_into().unwrap_or(u32::MAX);
        let mut cells =
            pairs.iter().take(2).map(|&(_, [first, second])| [0, number(first), number(second)]);
        let line = pairs.first()?.0;
        Some(Self {
            start: cells.next(),
            goals: cells.collect(),
            line,
            order: AxisOrder::RowFirst,
            base: 0,
        })
    }

    /// The cells of each way of counting that stays inside the maze, likeliest first.
    pub fn possible_cells(&self, size: Size) -> Vec<Vec<Cell>> {
        self.readings(size).iter().map(|(ends, _)| ends.cells().collect()).collect()
    }

    fn readings(&self, size: Size) -> Vec<(Ends, Counting)> {
        let orders: &[AxisOrder] = match self.order {
            AxisOrder::Labelled => &[AxisOrder::Labelled],
            AxisOrder::RowFirst => &[AxisOrder::RowFirst, AxisOrder::ColumnFirst],
            AxisOrder::ColumnFirst => &[AxisOrder::ColumnFirst, AxisOrder::RowFirst],
        };
        let mut readings: Vec<(Ends, Counting)> = Vec::new();
        for &order in orders {
            for base in [self.base, 1 - self.base] {
                let cell = |&[floor, first, second]: &Coordinates| {
                    let [y, x] = if order == AxisOrder::ColumnFirst {
                        [second, first]
                    } else {
                        [first, second]
                    };
                    let cell = Cell::new(x.checked_sub(base)?, y.checked_sub(base)?);
                    Some(cell.on_floor(floor.saturating_sub(base)))
                        .filter(|&cell| size.contains(cell))
                };
                let start = self.start.as_ref().map(cell);
                let goals: Option<Vec<Cell>> = self.goals.iter().map(cell).collect();
                let (None | Some(Some(_)), Some(goals)) = (start, goals) else { continue };
                let ends = Ends { start: start.flatten(), goals };
                if readings.iter().all(|(earlier, _)| *earlier != ends) {
                    readings.push((ends, Counting(order, base)));
                }
            }
        }
        readings
    }

    /// The first way of counting that puts the start and the goals on open cells: its start, its goals, and
    /// the decision, whose alternatives are the other such ways.
    pub fn choose(&self, maze: &Maze, options: &ReadOptions) -> (Ends, Decision) {
        let (line, size) = (self.line, maze.size());
        let mut readings = self.readings(size);
        readings.retain(|(ends, _)| ends.cells().all(|end| maze.is_open(end)));
        if readings.is_empty() {
            let decision = Decision::new(tr!(
                "The start and the goal that line {line} gives were left out",
                line
            ));
            return (
                Ends::default(),
                decision.because(tr("no way of counting puts them on open cells")),
            );
        }
        let (Ends { start, goals }, counting) = readings.remove(0);
        let [start_at, goal_at] =
            [start, goals.first().copied()].map(|cell| cell.map(|cell| options.cell(cell, size)));
        let choice = match (start_at, goal_at.unwrap_or_default()) {
            (None, goal) => tr!("Line {line} puts the goal at {goal}", line, goal),
            (Some(start), _) if goals.is_empty() => {
                tr!("Line {line} puts the start at {start}", line, start)
            }
            (Some(start), goal) => {
                tr!(
                    "Line {line} puts the start at {start} and the goal at {goal}",
                    line,
                    start,
                    goal
                )
            }
        };
        let mut decision = Decision::new(choice).because(match counting {
            Counting(AxisOrder::ColumnFirst, base) => {
                tr!("its numbers were read column first, from {base}", base)
            }
            Counting(_, base) => tr!("its numbers were read row first, from {base}", base),
        });
        decision = decision.certain_unless(counting != Counting(AxisOrder::Labelled, 0));
        for (other, Counting(order, base)) in readings {
            let label = match order {
                AxisOrder::ColumnFirst => tr!("Count column first, from {base}", base),
                _ => tr!("Count row first, from {base}", base),
            };
            let correction = Correction::Ends { start: other.start, goals: other.goals };
            decision = decision.or(label, correction);
        }
        (Ends { start, goals }, decision)
    }
}
