//! Decides whether 0 or 1 is the wall of a 0/1 matrix. Both are common.

use super::symbol_roles::{Claim, Origin, SymbolRoles};
use crate::format::ends::border;
use crate::format::meanings::FLOOR;
use crate::format::{Purpose, Role};
use crate::maze::{Cell, Draft, Maze, PLAIN, SOLID};
use crate::translation::{Message, msg, tr};

/// A border with more gaps than this is not the outer wall of a maze.
const MAX_GAPS: usize = 2;

#[derive(Clone, Copy, PartialEq)]
enum Wall {
    Zero,
    /// It is 1, but the user is told that 0 is possible.
    ProbablyOne,
    One,
}

/// The wall, the reason, and when the rule applies.
type Rule = (Wall, Message, fn(&Matrix) -> bool);

/// The first row that applies decides.
const RULES: &[Rule] = &[
    (Wall::Zero, msg("the start and the goal are not on 0"), |matrix| matrix.has_ends_on_ones()),
    (Wall::One, msg("the start and the goal are on 0"), |matrix| matrix.ends_on("0").is_some()),
    (Wall::One, msg("the grid has no other number"), |matrix| matrix.roles.count(matrix.one) == 0),
    (Wall::One, msg("it is the chance, in percent, that a cell is occupied"), |matrix| {
        matrix.one == "100"
    }),
    (Wall::Zero, msg("in a picture, 0 is black"), |matrix| {
        matrix.one == "255" && matrix.has_corners_joined_by_ones()
    }),
    (Wall::One, msg("it runs around the border"), |matrix| matrix.has_corridors_of_zeros()),
    (Wall::Zero, msg("the border is all 0"), |matrix| matrix.has_zeros_round_markers()),
    (Wall::Zero, msg("it runs around the border"), |matrix| matrix.has_corridors_of_ones()),
    (Wall::Zero, msg("only the other cells join the first corner to the last"), |matrix| {
        matrix.has_corners_joined_by_ones()
    }),
    (Wall::Zero, msg("in a picture, 0 is black"), |matrix| {
        matrix.one == "255" && !matrix.has_corners_joined_by_zeros()
    }),
    (Wall::One, msg("that is the more common way"), |matrix| {
        matrix.has_markers() && !matrix.has_in_corners(matrix.one) && !matrix.is_walled_in_by("0")
    }),
    (Wall::ProbablyOne, msg("that is the more common way"), |_| true),
];

struct Matrix<'r, 'a> {
    roles: &'r SymbolRoles<'a>,
    /// The number beside 0.
    one: &'static str,
    /// The cells of the known start and goals, for each way of counting them, likeliest first.
    ends: &'r [Vec<Cell>],
}

/// Returns the wall and the floor, the reason, and whether that is a guess. `None` if the grid is
/// no 0/1 matrix, and its legend does not say that it is one.
pub(super) fn decide(
    roles: &SymbolRoles,
    ends: &[Vec<Cell>],
    purpose: Purpose,
) -> Option<(Claim<'static>, String, bool)> {
    let partner = roles.partner_of_zero();
    let matrix = Matrix { roles, one: partner.unwrap_or("1"), ends };
    let (wall, reason, is_given) = match matrix.stated_wall() {
        Some((wall, Origin::Line(line))) if partner.is_some() || !matrix.has_other_walls() => {
            (wall, tr!("line {line} says so", line), false)
        }
        Some((_, Origin::Rule)) => return None,
        _ if partner.is_none() => return None,
        Some((wall, _)) => (wall, tr("an option says so").to_owned(), true),
        None if !purpose.needs_a_path() => {
            (Wall::One, tr("that is how regions are written").to_owned(), false)
        }
        None => {
            let &(wall, reason, _) = RULES.iter().find(|(.., applies)| applies(&matrix))?;
            (wall, reason.to_string(), false)
        }
    };
    let is_guess = !is_given && (wall != Wall::One || partner != Some("1"));
    let [wall, floor] = if wall == Wall::Zero { ["0", matrix.one] } else { [matrix.one, "0"] };
    Some((vec![(wall, Role::Wall), (floor, FLOOR)], reason, is_guess))
}

impl Matrix<'_, '_> {
    /// The wall that an option or a legend names, or implies by naming the floor.
    fn stated_wall(&self) -> Option<(Wall, Origin)> {
        let statements = [
            ("0", Role::Wall, Wall::Zero),
            (self.one, Role::Wall, Wall::One),
            ("0", FLOOR, Wall::One),
            (self.one, FLOOR, Wall::Zero),
        ];
        let stated = statements.into_iter().filter_map(|(name, role, wall)| {
            let symbol = self.roles.get(name).filter(|symbol| symbol.role == Some(role))?;
            (symbol.origin != Origin::Default).then_some((wall, symbol.origin))
        });
        stated.min_by_key(|&(_, origin)| origin != Origin::Option)
    }

    fn has_other_walls(&self) -> bool {
        let mut walls = self.roles.used.iter().filter(|symbol| symbol.role == Some(Role::Wall));
        walls.any(|symbol| !matches!(symbol.name, "0" | "1"))
    }

    fn has_markers(&self) -> bool {
        self.roles.has(Role::Start) || self.roles.has(Role::Goal)
    }

    fn is_walled_in_by(&self, number: &str) -> bool {
        let size = self.roles.grid.size;
        size.width().min(size.height()) > 2 && self.roles.border_gaps(number).0 <= MAX_GAPS
    }

    /// The maze that has this wall, between its first and last open cells.
    fn maze_with(&self, wall: &str) -> Option<Maze> {
        let (grid, wall) = (self.roles.grid, self.roles.get(wall).map(|wall| wall.symbol));
        let ground = grid.cells.iter().map(|&cell| if Some(cell) == wall { SOLID } else { PLAIN });
        Draft::new(grid.size, ground.collect()).finish()
    }

    /// The position of the first way of counting that puts the start and the goals on this number.
    fn ends_on(&self, number: &str) -> Option<usize> {
        let is_on_number = |&end: &Cell| self.roles.grid.name_at(end) == number;
        self.ends.iter().position(|ends| ends.iter().all(is_on_number))
    }

    fn has_ends_on_ones(&self) -> bool {
        let Some(on_ones) = self.ends_on(self.one) else { return false };
        let (ends, is_walled_in) = (&self.ends[on_ones], self.is_walled_in_by(self.one));
        let is_joined = |maze: Maze| ends.len() == 1 || maze.connects(ends[0], &ends[1..]);
        match self.ends_on("0") {
            Some(on_zeros) => {
                on_ones < on_zeros && !is_walled_in && self.maze_with("0").is_some_and(is_joined)
            }
            // A single start or goal on the outer wall is more likely counted in another way.
            None => ends.len() > 1 || !is_walled_in,
        }
    }

    /// How many cells are inside the border.
    fn inner_cells(&self) -> usize {
        let size = self.roles.grid.size;
        size.cell_count() / (size.width() * size.height()) as usize
            * (size.width().saturating_sub(2) * size.height().saturating_sub(2)) as usize
    }

    /// With few zeros inside a border of ones, the zeros may instead be obstacles on open ground.
    fn has_corridors_of_zeros(&self) -> bool {
        self.is_walled_in_by(self.one) && 3 * self.roles.count("0") >= self.inner_cells()
    }

    /// An open ring around a few obstacles looks the same, so the inside must be dense, and its
    /// ones must join the two gaps in the border, or the maze be large and have no gap.
    fn has_corridors_of_ones(&self) -> bool {
        let (grid, side) =
            (self.roles.grid, self.roles.grid.size.width().min(self.roles.grid.size.height()));
        if !self.is_walled_in_by("0") || 5 * self.roles.count(self.one) <= 2 * self.inner_cells() {
            return false;
        }
        match border(grid.size).filter(|&cell| grid.name_at(cell) != "0").collect::<Vec<_>>()[..] {
            [from, to] => {
                side >= 5 && self.maze_with("0").is_some_and(|maze| maze.connects(from, &[to]))
            }
            _ => side >= 7 && self.maze_with("0").is_some_and(|maze| maze.has_path()),
        }
    }

    fn has_zeros_round_markers(&self) -> bool {
        let (others, length) = self.roles.border_gaps(self.one);
        others == length && self.roles.count("2") == 1 && self.roles.count("3") == 1
    }

    fn has_in_corners(&self, number: &str) -> bool {
        let (grid, last) = (self.roles.grid, self.roles.grid.cells.len() - 1);
        [0, last].iter().all(|&corner| grid.symbols.name(grid.cells[corner]) == number)
    }

    fn has_corners_joined_by_zeros(&self) -> bool {
        self.has_in_corners("0") && self.maze_with(self.one).is_some_and(|maze| maze.has_path())
    }

    fn has_corners_joined_by_ones(&self) -> bool {
        let has_path = |wall| self.maze_with(wall).is_some_and(|maze| maze.has_path());
        // A thick outer wall with a few gaps joins the corners too.
        let (gaps, length) = self.roles.border_gaps(self.one);
        self.has_in_corners(self.one)
            && !self.has_markers()
            && self.roles.count("0") > 0
            && !(5 * gaps <= length && has_path(self.one))
            && has_path("0")
    }
}
