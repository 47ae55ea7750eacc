//! Wilson's algorithm: random walks, with their loops erased, until each meets the maze.

use super::{Carver, Stroke};
use crate::generate::CarveKind;
use crate::generate::lattice::Lattice;
use crate::generate::plot::Plot;
use crate::maze::{Cell, Direction, Index};

pub(super) struct Wilson {
    lattice: Lattice,
    /// The rooms of the maze so far. An open room that is not among them is on the walk.
    settled: Vec<bool>,
    /// Every room before this one is settled.
    next: Index,
    /// Where the walk has come to, and the moves that took it there.
    head: Option<Cell>,
    moves: Vec<Direction>,
}

impl Wilson {
    pub fn new(lattice: Lattice) -> Self {
        Self {
            lattice,
            settled: vec![false; lattice.rooms.cell_count()],
            next: 0,
            head: None,
            moves: Vec::new(),
        }
    }

    fn is_settled(&self, room: Cell) -> bool {
        self.settled[self.lattice.rooms.index(room) as usize]
    }

    fn settle(&mut self, mut room: Cell) {
        self.settled[self.lattice.rooms.index(room) as usize] = true;
        while let Some(way) = self.moves.pop() {
            room = room.moved(way.opposite(), 1);
            self.settled[self.lattice.rooms.index(room) as usize] = true;
        }
        self.head = None;
    }

    fn set_out(&mut self, plot: &mut Plot) -> Stroke {
        let rooms = self.lattice.rooms;
        // The first walk is the longest, and is shortest if it has the middle to aim for.
        let middle = Cell { x: rooms.width() / 2, y: rooms.height() / 2, z: rooms.floors() / 2 };
        let room = if self.is_settled(middle) {
            self.next =
                (self.next..rooms.indices().end).find(|&room| !self.settled[room as usize])?;
            *self.head.insert(rooms.cell(self.next))
        } else {
            self.settle(middle);
            middle
        };
        Some((CarveKind::Open, self.lattice.set_open(plot, room, true)))
    }
}

impl Carver for Wilson {
    fn step(&mut self, plot: &mut Plot) -> Stroke {
        let Some(mut head) = self.head else { return self.set_out(plot) };
        let lattice = self.lattice;
        let way = plot.dice.pick(lattice.around(head).map(|(way, _)| way).collect())?;
        let next = head.moved(way, 1);
        self.head = Some(next);
        if self.is_settled(next) {
            self.settle(head);
        } else if lattice.is_open(plot, next) {
            while head != next {
                let back = self.moves.pop()?.opposite();
                lattice.set_open(plot, head, false);
                lattice.set_joined(plot, head, back, false);
                head = head.moved(back, 1);
            }
            return Some((CarveKind::Close, lattice.index(next)));
        } else {
            self.moves.push(way);
        }
        Some((CarveKind::Open, lattice.enter(plot, head, way)))
    }

    fn expected_steps(&self, _: &Plot) -> usize {
        let rooms = self.lattice.rooms.cell_count();
        rooms * rooms.ilog2() as usize / 2
    }
}
