//! A door lets the walker in only with its key. The walker remembers the set of keys that it holds.

use super::*;
use crate::maze::{Aim, Item, Maze};
use crate::translation::{msg, tr};

struct Keys {
    /// For each key's number, its bit of the memory, or 0 if the maze has no such key.
    bits: [u32; Item::MAX_KEYS as usize],
    needs_all: bool,
}

pub(super) fn build(maze: &Maze, setup: &mut Setup) -> Result<Option<Box<dyn Rule>>, Unsupported> {
    let needs_all = maze.puzzle_rules().aim == Aim::EveryKey;
    if !needs_all && maze.items().all(|(_, item)| matches!(item, Item::Portal(_))) {
        return Ok(None);
    }
    let mut bits = [0; Item::MAX_KEYS as usize];
    for number in 0..Item::MAX_KEYS {
        if maze.items().any(|(_, item)| item == Item::Key(number)) {
            bits[usize::from(number)] = setup.set_of(1).mask;
        }
    }
    if needs_all && bits.iter().all(|&bit| bit == 0) {
        return Err(Unsupported::new(msg(
            "The aim is to hold every key, but the maze has no key.",
        )));
    }
    Ok(Some(Box::new(Keys { bits, needs_all })))
}

impl Rule for Keys {
    fn acts_only_on_items_and_goals(&self) -> bool {
        true
    }

    fn successors(&self, maze: &Maze, from: PuzzleState, moves: &mut Vec<Move>) {
        moves.retain_mut(|step| match maze.item_at(step.to.cell) {
            Some(Item::Door(number)) => from.memory & self.bits[usize::from(number)] != 0,
            Some(Item::Key(number)) => {
                step.to.memory |= self.bits[usize::from(number)];
                true
            }
            _ => true,
        });
    }

    fn first_memory(&self, maze: &Maze) -> u32 {
        match maze.item_at(maze.start_index()) {
            Some(Item::Key(number)) => self.bits[usize::from(number)],
            _ => 0,
        }
    }

    fn needed_bits(&self) -> Option<u32> {
        self.needs_all.then(|| self.bits.iter().sum())
    }

    fn words(&self, memory: u32) -> Option<MemoryWords> {
        let held = (0..Item::MAX_KEYS).filter(|number| self.keys_held(memory) >> number & 1 == 1);
        let letters: String = held.map(|number| Item::Key(number).letter()).collect();
        let long = if letters.is_empty() {
            tr("No keys").to_owned()
        } else {
            tr!("Keys: {letters}", letters)
        };
        Some(MemoryWords { short: format!("{{{letters}}}"), long })
    }

    fn keys_held(&self, memory: u32) -> u8 {
        (0..).zip(self.bits).map(|(number, bit)| u8::from(memory & bit != 0) << number).sum()
    }
}
