//! Decides whether 0 or 1 is the wall of a 0/1 matrix. Both are common.

use super::legend::LegendEntry;
use super::{FLOOR, Hints, SymbolRoles};
use crate::format::ends::border;
use crate::format::grid::symbols::Symbol;
use crate::format::{Correction, Decision, ReadOptions, Role};
use crate::maze::{Cell, Draft, Maze, PLAIN, SOLID};

/// A border with more gaps than this is not the outer wall of a maze.
const MAX_GAPS: usize = 2;

/// One of the two digits.
#[derive(Clone, Copy, PartialEq)]
enum Digit {
    Zero,
    One,
}

impl Digit {
    fn name(self) -> &'static str {
        if self == Self::Zero { "0" } else { "1" }
    }

    fn symbol(self) -> Symbol {
        self.name().as_bytes()[0].into()
    }

    fn other(self) -> Self {
        if self == Self::Zero { Self::One } else { Self::Zero }
    }
}

impl SymbolRoles<'_> {
    /// Gives 0 and 1 their roles, by the first piece of evidence that applies.
    pub(super) fn decide_polarity(&mut self, hints: &Hints, options: &ReadOptions) -> Decision {
        let given = ["0", "1"].into_iter().filter_map(|symbol| {
            Some(LegendEntry { symbol, role: options.role_of(symbol)?, line: 0 })
        });
        let mut is_evident = true;
        let (wall, reason) = if let Some((wall, _)) = stated_wall(&given.collect::<Vec<_>>()) {
            (wall, None)
        } else if let Some((wall, line)) = stated_wall(&hints.legend) {
            (wall, Some(format!("line {line} says so")))
        } else if let Some(wall) = self.wall_by_ends(&hints.ends) {
            (wall, Some(format!("the ends that are given lie on {}", wall.other().name())))
        } else {
            let (wall, reason) = self.wall_by_shape();
            is_evident = false;
            (wall, reason.map(str::to_owned))
        };
        let (floor, is_usual) = (wall.other(), wall == Digit::One);
        self.set(wall.name(), Role::Wall);
        self.set(floor.name(), FLOOR);

        let [wall, floor] = [wall.name(), floor.name()];
        let swapped = vec![(floor.to_owned(), Role::Wall), (wall.to_owned(), FLOOR)];
        let decision = Decision::new(format!("{wall} was read as the wall and {floor} as floor"))
            .or(format!("{floor} is the wall"), Correction::Roles(swapped));
        match reason {
            Some(reason) if is_usual && is_evident => decision.because(reason).certain(),
            Some(reason) => decision.because(reason),
            None => decision.certain(),
        }
    }

    fn symbol_at(&self, cell: Cell) -> Symbol {
        self.table.cells[self.table.size.index(cell) as usize]
    }

    /// How many cells of the border hold a digit, and how many it has in all.
    fn on_border(&self, digit: Digit) -> (usize, usize) {
        let holding =
            border(self.table.size).filter(|&cell| self.symbol_at(cell) == digit.symbol());
        (holding.count(), border(self.table.size).count())
    }

    fn is_walled_in_by(&self, digit: Digit) -> bool {
        let (size, (holding, all)) = (self.table.size, self.on_border(digit));
        size.width().min(size.height()) > 2 && all - holding <= MAX_GAPS
    }

    /// The maze that has this wall, between its first and last open cells.
    fn maze_with(&self, wall: Digit) -> Option<Maze> {
        let ground = |&symbol: &Symbol| if symbol == wall.symbol() { SOLID } else { PLAIN };
        Draft::new(self.table.size, self.table.cells.iter().map(ground).collect()).finish()
    }

    fn joins_corners(&self, wall: Digit) -> bool {
        self.maze_with(wall).is_some_and(|maze| maze.has_path())
    }

    /// The ends lie on floor. `readings` holds their cells for each way of counting, likeliest first.
    fn wall_by_ends(&self, readings: &[Vec<Cell>]) -> Option<Digit> {
        let lie_on = |ends: &[Cell], digit: Digit| {
            ends.iter().all(|&end| self.symbol_at(end) == digit.symbol())
        };
        let on_zeros = readings.iter().position(|ends| lie_on(ends, Digit::Zero));
        let on_ones = readings.iter().position(|ends| lie_on(ends, Digit::One));
        match (on_zeros, on_ones) {
            (Some(zeros), Some(ones)) if ones < zeros && !self.is_walled_in_by(Digit::One) => {
                let (ends, maze) = (&readings[ones], self.maze_with(Digit::Zero)?);
                let is_joined = ends.len() == 1 || maze.connects(ends[0], &ends[1..]);
                Some(if is_joined { Digit::Zero } else { Digit::One })
            }
            (Some(_), _) => Some(Digit::One),
            // One end on the outer wall is more likely counted in another way.
            (None, Some(ones)) if readings[ones].len() > 1 || !self.is_walled_in_by(Digit::One) => {
                Some(Digit::Zero)
            }
            _ => None,
        }
    }

    /// The wall by the border and the corners, with a reason unless there is no doubt.
    fn wall_by_shape(&self) -> (Digit, Option<&'static str>) {
        let (cells, (ones, border)) = (&self.table.cells, self.on_border(Digit::One));
        if self.count("1") == 0 || self.is_walled_in_by(Digit::One) && !self.is_open_ground() {
            return (Digit::One, None);
        }
        if ones == 0 && self.count("2") == 1 && self.count("3") == 1 {
            return (Digit::Zero, Some("the border is all 0"));
        }
        let has_markers =
            self.used().any(|(_, role)| matches!(role, Some(Role::Start | Role::Goal)));
        let corners_are_ones = [cells[0], cells[cells.len() - 1]] == [Digit::One.symbol(); 2];
        // A thick outer wall with a few gaps joins the corners too.
        let is_outer_wall = || 5 * ones >= 4 * border && self.joins_corners(Digit::One);
        if corners_are_ones
            && !has_markers
            && self.count("0") > 0
            && !is_outer_wall()
            && self.joins_corners(Digit::Zero)
        {
            return (Digit::Zero, Some("only the cells of 1 join the first corner to the last"));
        }
        let is_doubtful = !has_markers || corners_are_ones || self.is_walled_in_by(Digit::Zero);
        (Digit::One, is_doubtful.then_some("that is the more usual way"))
    }

    /// Whether the zeros are so few that they are obstacles, and not the corridors of a maze.
    fn is_open_ground(&self) -> bool {
        let size = self.table.size;
        let inner = (size.width() - 2) as usize * (size.height() - 2) as usize;
        3 * self.count("0") < inner * size.floors() as usize
    }
}

/// The wall that the entries state or imply, and the line. What is said of walls counts first.
fn stated_wall(entries: &[LegendEntry]) -> Option<(Digit, usize)> {
    for role in [Role::Wall, FLOOR] {
        let line_for = |digit: Digit| {
            let says = |entry: &&LegendEntry| entry.symbol == digit.name() && entry.role == role;
            entries.iter().find(says).map(|entry| entry.line)
        };
        let (digit, line) = match (line_for(Digit::Zero), line_for(Digit::One)) {
            (Some(line), None) => (Digit::Zero, line),
            (None, Some(line)) => (Digit::One, line),
            _ => continue,
        };
        return Some((if role == Role::Wall { digit } else { digit.other() }, line));
    }
    None
}
