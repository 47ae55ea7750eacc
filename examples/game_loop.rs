//! A game loop that keeps a distance field right as doors open and close.
//!
//!     cargo run --no-default-features --example game_loop
//!
//! Any number of monsters can share the one field: each just steps downhill.

use mazescope::{Cell, Field, Maze};

const LEVEL: &str = "\
S....#.........
.###.#.#####.#.
...#.......#.#.
##.#####.#.#.#.
.........#...#G";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut maze: Maze = LEVEL.parse()?;
    let mut field = Field::new(&maze);
    let (mut monster, doors) = (maze.start(), [Cell::new(9, 0), Cell::new(9, 2)]);

    for tick in 1.. {
        let door = doors[tick / 5 % 2];
        if tick % 5 == 0 && tick <= 15 && door != monster {
            let change = maze.toggle(door)?;
            let repair = field.repair(&maze, &change).finish();
            let verb = if maze.is_open(door) { "opens" } else { "closes" };
            println!(
                "The door at {door} {verb}: {} of {} distances change.",
                repair.changed(),
                field.reachable()
            );
        }
        monster = field.next(&maze, monster).unwrap_or(monster);
        match field.distance(monster) {
            Some(left) => println!("Tick {tick:2}: at {monster}, {left} to go"),
            None => println!("Tick {tick:2}: at {monster}, shut in"),
        }
        if maze.is_goal(monster) || tick == 100 {
            break;
        }
    }
    Ok(())
}
