//! A small tower defence. Monsters follow one distance field, which is repaired as towers go up, and
//! a tower that would block their way is refused.
//!
//!     cargo run --no-default-features --example game_loop

use std::error::Error;

use mazescope::{Cell, Field, Maze};

const LEVEL: &str = "\
S....#.........
.###.#.#####.#.
...#.......#.#.
##.#####.#.#.#.
.........#...#G";

/// Where the player tries to build, one a tick.
const ORDERS: [Cell; 4] = [Cell::new(3, 0), Cell::new(5, 4), Cell::new(9, 0), Cell::new(14, 2)];
const MONSTERS: usize = 3;
const HEALTH: u32 = 6;
/// A tower hits a monster that it can see within this many columns and rows.
const RANGE: u32 = 3;

struct Monster {
    cell: Cell,
    health: u32,
}

struct Game {
    /// The level without its towers, which do not block one another's sight.
    level: Maze,
    maze: Maze,
    field: Field,
    towers: Vec<Cell>,
    monsters: Vec<Monster>,
}

impl Game {
    /// Builds a tower, unless it would cut the spawn point or a monster off from the goal.
    fn build(&mut self, cell: Cell) -> Result<(), Box<dyn Error>> {
        let mut walkers =
            self.monsters.iter().map(|monster| monster.cell).chain([self.maze.start()]);
        if walkers.any(|from| from == cell || self.maze.would_block(cell, from)) {
            return Err("it would block the way".into());
        }
        let change = self.maze.set_solid(cell, true)?;
        self.field.repair(&self.maze, &change).finish();
        self.towers.push(cell);
        Ok(())
    }

    /// Every monster steps downhill, and then each tower hits the first that it can.
    fn tick(&mut self) {
        for monster in &mut self.monsters {
            monster.cell = self.field.next(&self.maze, monster.cell).unwrap_or(monster.cell);
        }
        for &tower in &self.towers {
            let can_hit = |monster: &&mut Monster| {
                let distance =
                    tower.x.abs_diff(monster.cell.x).max(tower.y.abs_diff(monster.cell.y));
                distance <= RANGE && self.level.has_line_of_sight(tower, monster.cell)
            };
            if let Some(monster) = self.monsters.iter_mut().find(can_hit) {
                monster.health = monster.health.saturating_sub(1);
            }
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let level: Maze = LEVEL.parse()?;
    let (maze, field) = (level.clone(), Field::new(&level));
    let mut game = Game { level, maze, field, towers: Vec::new(), monsters: Vec::new() };
    for tick in 0.. {
        if let Some(&cell) = ORDERS.get(tick) {
            match game.build(cell) {
                Ok(()) => println!("Tick {tick}: a tower goes up at {cell}."),
                Err(reason) => println!("Tick {tick}: no tower at {cell}, since {reason}."),
            }
        }
        if tick < MONSTERS {
            game.monsters.push(Monster { cell: game.maze.start(), health: HEALTH });
        }
        game.tick();
        let is_out = |monster: &mut Monster| monster.health == 0 || game.maze.is_goal(monster.cell);
        for Monster { cell, health } in game.monsters.extract_if(.., is_out) {
            let fate = if health == 0 { "falls" } else { "reaches the goal" };
            println!("Tick {tick}: a monster {fate} at {cell}.");
        }
        if game.monsters.is_empty() {
            break;
        }
    }
    Ok(())
}
