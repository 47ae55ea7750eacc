//! The queue of cells that water is about to fill.

use crate::maze::{Cost, Index, Maze};

pub(super) type Offer = (Cost, Index);

/// Gives up its offers a whole cost at a time.
///
/// Every move costs at least 1, so no cell can improve on another of the same whole cost, and
/// they need no sorting among themselves.
#[derive(Clone, Default)]
pub(super) struct Tide {
    /// The offers that it began with, which may lie any distance apart; the cheapest is last.
    seeds: Vec<Offer>,
    /// The offers made since, which all lie within one move of the level.
    ring: Vec<Vec<Offer>>,
    in_ring: usize,
    current: Vec<Offer>,
    cursor: usize,
    level: u64,
}

impl Tide {
    pub(super) fn new(maze: &Maze, mut seeds: Vec<Offer>) -> Self {
        seeds.sort_unstable_by_key(|&offer| std::cmp::Reverse(offer));
        // The ring is longer than the dearest move: 255 × √2, or √2 on even ground.
        let ring = vec![Vec::new(); if maze.has_terrain() { 512 } else { 4 }];
        Self { seeds, ring, ..Self::default() }
    }

    #[inline]
    pub(super) fn push(&mut self, offer: Offer) {
        let slot = offer.0.whole() as usize & (self.ring.len() - 1);
        self.ring[slot].push(offer);
        self.in_ring += 1;
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<Offer> {
        while self.cursor == self.current.len() {
            self.level =
                if self.in_ring == 0 { self.seeds.last()?.0.whole() } else { self.level + 1 };
            self.current.clear();
            self.cursor = 0;
            let slot = self.level as usize & (self.ring.len() - 1);
            std::mem::swap(&mut self.current, &mut self.ring[slot]);
            self.in_ring -= self.current.len();
            while let Some(seed) = self.seeds.pop_if(|seed| seed.0.whole() == self.level) {
                self.current.push(seed);
            }
        }
        self.cursor += 1;
        Some(self.current[self.cursor - 1])
    }
}
