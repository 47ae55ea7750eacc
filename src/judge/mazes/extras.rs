//! What a seeded maze holds besides walls and costs: keys, doors, portals, further goals, and the symbols
//! of a sample whose meaning is not known.

use super::{MazeInterior, MazeKind};
use crate::format::Letters;
use crate::generate::StableRng;
use crate::judge::Assignment;
use crate::maze::{Aim, Cell, Draft, Index, Item, Maze, PLAIN};

// In an interior, each of these plus an item's number stands in place of a cost.
const KEY: u8 = 100;
const DOOR: u8 = 110;
const PORTAL: u8 = 120;
const GOAL: u8 = 200;
/// The cost that stands for the first of the input's other symbols.
const FIRST_OTHER: u8 = 2;

impl MazeKind {
    /// Whether each maze must have room for some of these.
    pub(super) fn has_extras(&self) -> bool {
        !self.single_extras(1).is_empty()
    }

    /// Those that take one cell each, with `count` of each kind of item.
    fn single_extras(&self, count: u8) -> Vec<u8> {
        let others = (FIRST_OTHER..).zip(&self.other_symbols);
        let mut extras: Vec<u8> =
            others.filter(|(_, percent)| **percent == 0).map(|(cost, _)| cost).collect();
        let Assignment::Puzzle(rules, letters) = self.assignment else { return extras };
        for number in 0..count {
            match letters {
                Letters::Keys => extras.extend([KEY + number, DOOR + number]),
                Letters::Portals => extras.extend([PORTAL + number; 2]),
                Letters::None => {}
            }
            if rules.aim == Aim::EveryGoal {
                extras.push(GOAL);
            }
        }
        extras
    }

    pub(super) fn add_extras(&self, interior: &mut MazeInterior, rng: &mut StableRng) {
        if !self.has_extras() && self.other_symbols.is_empty() {
            return;
        }
        let [height, width] = interior.sides();
        let mut free: Vec<[usize; 2]> =
            (0..height * width).map(|at| [at / width, at % width]).collect();
        free.retain(|cell| !(interior.has_endpoints && interior.endpoints.contains(cell)));
        let count = 1 + rng.below(3).min(free.len() / 16) as u8;
        for extra in self.single_extras(count) {
            if !free.is_empty() {
                let [row, column] = free.swap_remove(rng.below(free.len()));
                interior.rows[row][column] = extra;
            }
        }
        for [row, column] in free {
            for (cost, &percent) in (FIRST_OTHER..).zip(&self.other_symbols) {
                if rng.chance(percent) {
                    interior.rows[row][column] = cost;
                }
            }
        }
    }

    /// Those of which a simpler maze must have as many, in order.
    pub(super) fn counted_extras(&self, interior: &MazeInterior) -> Vec<u8> {
        let counted = self.single_extras(3);
        let mut extras: Vec<u8> = interior.rows.concat();
        extras.retain(|extra| counted.contains(extra));
        extras.sort_unstable();
        extras
    }

    /// The maze of a draft whose ground still holds the items.
    pub(super) fn with_extras(&self, mut draft: Draft, start: Index, goal: Index) -> Maze {
        let Assignment::Puzzle(rules, _) = self.assignment else {
            return draft.finish_between(start, goal);
        };
        let (mut items, mut goals): (Vec<(Cell, Item)>, _) =
            (Vec::new(), vec![draft.size.cell(goal)]);
        for (cell, ground) in draft.size.cells().zip(&mut draft.ground) {
            match *ground {
                GOAL => goals.push(cell),
                PORTAL.. => items.push((cell, Item::Portal(*ground - PORTAL))),
                DOOR.. => items.push((cell, Item::Door(*ground - DOOR))),
                KEY.. => items.push((cell, Item::Key(*ground - KEY))),
                _ => continue,
            }
            *ground = PLAIN;
        }
        let mut maze = draft.finish_between(start, goal);
        maze.set_goals(goals).expect("the goals are open cells");
        maze.set_items(items)
            .expect("the items are on open cells, and each portal stands twice at most");
        maze.set_puzzle_rules(rules);
        maze
    }
}
