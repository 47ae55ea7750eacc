//! The one definition of a legal move.
//!
//! Every cell caches its legal moves as a bit set, so that no solver looks at walls, edges or
//! rules, and a plain maze pays nothing for them. The cache is worked out a chunk of a row at a
//! time, without branches, which lets the compiler vectorise it.

use std::ops::Range;

use super::{
    CornerCutting, Direction, Directions, Index, Maze, Moves, Rules, SOLID, Tile, WALLS_SHIFT,
};

const CHUNK: usize = 128;
const OPEN: u16 = 8;

/// A chunk of a row with one more cell at each end. In each entry, bits 0 to 2 are [`Tile::walls`]
/// and bit 3 is [`OPEN`]; a cell outside the maze is 0.
type PaddedChunk = [u16; CHUNK + 2];

impl Maze {
    /// Recomputes the exits of a range of cells.
    pub(super) fn refresh_exits(&mut self, cells: Range<Index>) {
        let mut first = cells.start;
        while first < cells.end {
            let rest_of_row = self.size.width() - first % self.size.width();
            let length = rest_of_row.min(cells.end - first).min(CHUNK as u32);
            self.refresh_chunk(first, length as usize);
            first += length;
            crate::platform::yield_now();
        }
    }

    fn refresh_chunk(&mut self, first: Index, length: usize) {
        let cell = self.size.cell(first);
        let chunk = |direction| match self.size.beside(cell, direction) {
            Some(beside) => self.chunk(self.size.index(beside), length),
            None => [0; CHUNK + 2],
        };
        let (up, down) = (chunk(Direction::Up), chunk(Direction::Down));
        let (below, above) = (chunk(Direction::Below), chunk(Direction::Above));
        let row = self.chunk(first, length);
        let rules = self.rules;
        let links = &mut self.links[first as usize..][..length];
        let chunks = [&up, &row, &down, &below, &above];
        // With constant rules, the compiler leaves out of each copy of the loop what it does not need.
        let never = CornerCutting::Never;
        match rules.moves() {
            Moves::Four => write_exits(links, chunks, Rules::new(Moves::Four, never)),
            Moves::Eight if rules.corner_cutting() == never => {
                write_exits(links, chunks, Rules::new(Moves::Eight, never))
            }
            Moves::Eight => write_exits(links, chunks, rules),
        }
    }

    fn chunk(&self, first: Index, length: usize) -> PaddedChunk {
        let x = (first % self.size.width()) as usize;
        let before = usize::from(x > 0);
        let after = usize::from(x + length < self.size.width() as usize);
        let cells = first as usize - before..first as usize + length + after;
        let mut chunk = [0; CHUNK + 2];
        let sources = self.ground[cells.clone()].iter().zip(&self.links[cells]);
        for (slot, (&ground, &link)) in chunk[1 - before..].iter_mut().zip(sources) {
            *slot = link >> WALLS_SHIFT & 7 | if ground == SOLID { 0 } else { OPEN };
        }
        chunk
    }
}

#[inline(always)]
fn write_exits(links: &mut [u16], [up, row, down, below, above]: [&PaddedChunk; 5], rules: Rules) {
    for (x, link) in (0..CHUNK).zip(links) {
        // From a function, and not an array, the compiler loads them for eight cells at once.
        let around = |dx: usize, dy: usize| [up, row, down][dy][x + dx];
        let exits = exits(around, below[x + 1], above[x + 1], rules);
        *link = *link & !Directions::ALL.bits() | exits.bits();
    }
}

/// The legal moves from the middle of a 3 × 3 block, whose cells `around` gives by column and row.
/// `below` and `above` are the cells under and over it.
#[inline(always)]
fn exits(around: impl Fn(usize, usize) -> u16, below: u16, above: u16, rules: Rules) -> Directions {
    // Each condition is 1 or 0. As `bool`s, the compiler would take half as many cells at once.
    let open = |cell: u16| (cell / OPEN) & 1;
    let no_wall = |owner: u16, wall: u8| (!owner / u16::from(wall)) & 1;
    let here = around(1, 1);
    let exit = |direction, to: u16, way: u16| {
        Directions::from_bits((open(here) & open(to) & way) << direction as u16)
    };
    let corner_rule_is = |rule| u16::from(rules.corner_cutting() == rule);
    let diagonal = |direction, x: usize, y: usize| {
        // A diagonal has two L-shaped ways around it. A wall is owned by its left or upper cell.
        let (left, top) = (x.min(1), y.min(1));
        let sideways_first =
            no_wall(around(left, 1), Tile::RIGHT) & no_wall(around(x, top), Tile::DOWN);
        let sideways_last =
            no_wall(around(1, top), Tile::DOWN) & no_wall(around(left, y), Tile::RIGHT);
        let passable = [sideways_first & open(around(x, 1)), sideways_last & open(around(1, y))];
        let way = (passable[0] & passable[1])
            | (corner_rule_is(CornerCutting::OneSide) & (passable[0] | passable[1]))
            | (corner_rule_is(CornerCutting::Always) & (sideways_first | sideways_last));
        exit(direction, around(x, y), u16::from(rules.moves() == Moves::Eight) & way)
    };
    exit(Direction::Up, around(1, 0), no_wall(around(1, 0), Tile::DOWN))
        | exit(Direction::Down, around(1, 2), no_wall(here, Tile::DOWN))
        | exit(Direction::Left, around(0, 1), no_wall(around(0, 1), Tile::RIGHT))
        | exit(Direction::Right, around(2, 1), no_wall(here, Tile::RIGHT))
        | diagonal(Direction::UpLeft, 0, 0)
        | diagonal(Direction::UpRight, 2, 0)
        | diagonal(Direction::DownLeft, 0, 2)
        | diagonal(Direction::DownRight, 2, 2)
        | exit(Direction::Below, below, no_wall(below, Tile::ABOVE))
        | exit(Direction::Above, above, no_wall(here, Tile::ABOVE))
}
