//! On ice, a move goes on in one of four directions until a wall or the edge stops it.

use super::*;
use crate::maze::{Aim, Directions, Maze, Movement};
use crate::translation::msg;

struct Slide;

pub(super) fn build(maze: &Maze, _: &mut Setup) -> Result<Option<Box<dyn Rule>>, Unsupported> {
    let rules = maze.puzzle_rules();
    if rules.movement != Movement::Slide {
        return Ok(None);
    }
    let has_other_rules =
        rules.breaks > 0 || rules.aim != Aim::AnyGoal || maze.items().next().is_some();
    if has_other_rules || maze.size().floors() > 1 {
        return Err(Unsupported::new(msg(
            "Ice cannot be combined with floors, keys, doors, portals, broken walls or visits to every goal.",
        )));
    }
    Ok(Some(Box::new(Slide)))
}

impl Rule for Slide {
    fn successors(&self, maze: &Maze, _: PuzzleState, moves: &mut Vec<Move>) {
        moves.retain(|step| matches!(step.way, Way::Step(way) if Directions::SIDES.has(way)));
        for slide in moves {
            let Way::Step(direction) = slide.way else { continue };
            while maze.exits(slide.to.cell).has(direction) {
                slide.to.cell = maze.step(slide.to.cell, direction);
                slide.cost += maze.cost_into(slide.to.cell, direction);
            }
        }
    }
}
