//! A table of numbers up to 15, in which each bit is one side of a cell.
//!
//! Programs number the sides in many ways. The right way is the one in which neighbours agree on
//! the walls that they share.

use super::Rooms;
use crate::format::{Decision, Reading};
use crate::maze::{Cell, Size};
use crate::translation::tr;

/// The bits for the top, right, bottom and left of an entry as it stands in the table.
type Sides = [u8; 4];

/// The ways to lay out a table whose bits 1, 2, 4 and 8 are north, east, south and west.
const ROWS: Sides = [1, 2, 4, 8];
const ROWS_FROM_BOTTOM: Sides = [4, 2, 1, 8];
const COLUMNS: Sides = [8, 4, 2, 1];
const COLUMNS_FROM_BOTTOM: Sides = [8, 1, 2, 4];

/// Fewer sides than those of 3 × 3 cells could agree by chance.
const MIN_SHARED_SIDES: usize = 12;

/// One floor of values up to 15, in the order of the file.
pub(in crate::format) struct BitTable {
    pub size: Size,
    pub values: Vec<u8>,
}

/// How often each pair of values stands side by side, and one above the other.
struct Pairs([[[usize; 16]; 16]; 2]);

impl Pairs {
    /// How many shared sides have their bit set in neither cell, in one, and in both.
    fn agreement(&self, [top, right, bottom, left]: Sides) -> [usize; 3] {
        let mut counts = [0; 3];
        for (pairs, [near, far]) in self.0.iter().zip([[right, left], [bottom, top]]) {
            for first in 0..16 {
                for second in 0..16 {
                    let set = usize::from(first & near != 0) + usize::from(second & far != 0);
                    counts[set] += pairs[usize::from(first)][usize::from(second)];
                }
            }
        }
        counts
    }
}

impl BitTable {
    fn at(&self, x: u32, y: u32) -> u8 {
        self.values[self.size.index(Cell::new(x, y)) as usize]
    }

    fn pairs(&self) -> Pairs {
        let mut pairs = [[[0; 16]; 16]; 2];
        for Cell { x, y, .. } in self.size.cells() {
            let value = usize::from(self.at(x, y));
            if x > 0 {
                pairs[0][usize::from(self.at(x - 1, y))][value] += 1;
            }
            if y > 0 {
                pairs[1][usize::from(self.at(x, y - 1))][value] += 1;
            }
        }
        Pairs(pairs)
    }

    /// The share of the border's outer sides that have their bit set.
    fn border_share(&self, [top, right, bottom, left]: Sides) -> f64 {
        let (width, height) = (self.size.width(), self.size.height());
        let rows = (0..width).flat_map(|x| [self.at(x, 0) & top, self.at(x, height - 1) & bottom]);
        let columns =
            (0..height).flat_map(|y| [self.at(0, y) & left, self.at(width - 1, y) & right]);
        rows.chain(columns).filter(|&bit| bit != 0).count() as f64 / f64::from(2 * (width + height))
    }

    /// Reads numbers whose bits have no known meaning. `None` if in no way they are walls.
    pub fn read_numbers(&self) -> Option<Reading> {
        let pairs = self.pairs();
        let bits = [1, 2, 4, 8];
        let numberings =
            (0..256).map(|code: usize| [0, 2, 4, 6].map(|shift| bits[code >> shift & 3]));
        let fits = |sides: &Sides| {
            let [neither, one, both] = pairs.agreement(*sides);
            let is_permutation = sides.iter().fold(0, |all, bit| all | bit) == 15;
            is_permutation
                && neither + both >= MIN_SHARED_SIDES
                && neither.min(both) > 10 * one
                && (self.border_share(*sides) - 0.5).abs() >= 0.25
        };
        let sides = numberings.filter(fits).min_by_key(|&sides| pairs.agreement(sides)[1])?;
        // In rows, the bits of `COLUMNS` are a common numbering too: 8 at the top, and then clockwise.
        let is_compass = [ROWS_FROM_BOTTOM, COLUMNS_FROM_BOTTOM].contains(&sides);
        let (compass, layout) = if is_compass { (ROWS, sides) } else { (sides, ROWS) };
        let rooms = self.rooms(layout, compass, self.border_share(sides) > 0.5);
        let [north, east, south, west] = compass;
        let choice = tr!(
            "The numbers were read as the sides of cells (north {north}, east {east}, south {south}, west {west})",
            north,
            east,
            south,
            west
        );
        Some(
            rooms
                .finish()
                .after(vec![Decision::new(choice).because(tr("neighbours agree on them"))]),
        )
    }

    /// Reads values whose bits 1, 2, 4 and 8 are known to be north, east, south and west.
    pub fn read_flags(&self) -> Reading {
        let pairs = self.pairs();
        let layouts = [ROWS, COLUMNS, ROWS_FROM_BOTTOM, COLUMNS_FROM_BOTTOM];
        let layout =
            layouts.into_iter().min_by_key(|&layout| pairs.agreement(layout)[1]).unwrap_or(ROWS);
        self.rooms(layout, ROWS, self.border_share(layout) >= 0.25).finish()
    }

    /// `compass` holds the bits for north, east, south and west.
    fn rooms(&self, layout: Sides, compass: Sides, set_is_wall: bool) -> Rooms {
        let is_columns = layout == COLUMNS || layout == COLUMNS_FROM_BOTTOM;
        let is_from_bottom = layout == ROWS_FROM_BOTTOM || layout == COLUMNS_FROM_BOTTOM;
        let size = if is_columns { self.size.transposed() } else { self.size };
        let mut rooms = Rooms::new(size);
        rooms.may_be_micromouse = is_from_bottom || size.width() >= 16;
        for (entry, &value) in self.size.cells().zip(&self.values) {
            let [x, y] = if is_columns { [entry.y, entry.x] } else { [entry.x, entry.y] };
            let cell = Cell::new(x, if is_from_bottom { size.height() - 1 - y } else { y });
            let walls = compass.map(|bit| u8::from((value & bit != 0) == set_is_wall));
            rooms.set_bits(cell, walls[0] | walls[1] << 1 | walls[2] << 2 | walls[3] << 3);
        }
        let order = match layout {
            ROWS_FROM_BOTTOM => Some(tr("The cells were read in rows, from the bottom left")),
            COLUMNS => Some(tr("The cells were read in columns, from the top left")),
            COLUMNS_FROM_BOTTOM => Some(tr("The cells were read in columns, from the bottom left")),
            _ => None,
        };
        rooms.decisions.extend(order.map(Decision::new));
        if !set_is_wall {
            let choice = tr("A side that is set was read as open");
            rooms
                .decisions
                .push(Decision::new(choice).because(tr("those of the border are not set")));
        }
        rooms
    }
}
