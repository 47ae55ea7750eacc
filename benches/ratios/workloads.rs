//! The seeded mazes that every side is timed on.

use mazescope::{Algorithm, Cell, Maze, Solver};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

type Maker = fn(usize) -> Maze;

pub fn all(side: u32) -> impl Iterator<Item = (&'static str, Maze)> {
    let makers: [(_, Maker); 3] =
        [("perfect maze", perfect), ("open ground", open), ("25% walls", scattered)];
    makers.into_iter().map(move |(name, make)| (name, make(side as usize)))
}

fn from_rows(rows: &[Vec<u8>]) -> Maze {
    let text = String::from_utf8(rows.join(&b'\n')).expect("the rows are ASCII");
    text.parse().expect("the rows are a grid")
}

fn open(side: usize) -> Maze {
    from_rows(&vec![vec![b'.'; side]; side])
}

/// The first seed whose corners are connected.
fn scattered(side: usize) -> Maze {
    let mazes = (0..100).map(|seed| {
        let mut rng = Pcg64::seed_from_u64(seed);
        let mut cell = || if rng.random_bool(0.25) { b'#' } else { b'.' };
        from_rows(&(0..side).map(|_| (0..side).map(|_| cell()).collect()).collect::<Vec<_>>())
    });
    let solvable =
        |maze: &Maze| Solver::new(Algorithm::BFS).solve(maze).is_ok_and(|run| run.found());
    mazes.into_iter().find(solvable).expect("one in a hundred is solvable")
}

/// A depth-first carving, with the goal as far from the start as can be.
fn perfect(side: usize) -> Maze {
    let mut rng = Pcg64::seed_from_u64(1);
    let mut rows = vec![vec![b'#'; side]; side];
    rows[0][0] = b'.';
    let mut path = vec![(0usize, 0usize)];
    let mut deepest = (0, (0, 0));
    while let Some(&(x, y)) = path.last() {
        deepest = deepest.max((path.len(), (x, y)));
        let around = [(x.wrapping_sub(2), y), (x + 2, y), (x, y.wrapping_sub(2)), (x, y + 2)];
        let fresh: Vec<_> = around
            .into_iter()
            .filter(|&(x, y)| x < side && y < side && rows[y][x] == b'#')
            .collect();
        if let Some(&(to_x, to_y)) = fresh.choose(&mut rng) {
            rows[y.midpoint(to_y)][x.midpoint(to_x)] = b'.';
            rows[to_y][to_x] = b'.';
            path.push((to_x, to_y));
        } else {
            path.pop();
        }
    }
    let mut maze = from_rows(&rows);
    let (x, y) = deepest.1;
    maze.set_goals([Cell::new(x as u32, y as u32)]).expect("the cell was carved");
    maze
}
