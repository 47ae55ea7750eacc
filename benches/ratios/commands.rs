//! Whole commands, as processes: `solve` against the peer, and each at ten times its normal size.

use std::hint::black_box;

use mazescope::Format;

use crate::peer::Grid;
use crate::programs::{BFS, MOUSE, mazescope};
use crate::timing::time_in_turn;
use crate::workloads;

/// The peer is given its grid for nothing, and only searches.
pub fn solve_a_file(_: &[u32]) {
    let folder = tempfile::tempdir().expect("there is room");
    let path = folder.path().join("maze.txt");
    println!(
        "\n| 2048² text file | `solve`, ms | Of which reading | Peer, ms | Faster by |\n|---|--:|--:|--:|--:|"
    );
    for (name, maze) in workloads::all(2048) {
        mazescope::save(&maze, Format::Text, &path).expect("there is room");
        let grid = Grid::new(&maze);
        let [ours, reading, theirs] = time_in_turn([
            &mut || mazescope(&["solve", &path.to_string_lossy()]),
            &mut || drop(black_box(mazescope::load(&path, &mazescope::ReadOptions::new()))),
            &mut || {
                black_box(grid.bfs(grid.start, grid.goal));
            },
        ]);
        println!(
            "| {name} | {:.0} | {:.0} | {:.0} | {:.1}× |",
            ours * 1e3,
            reading * 1e3,
            theirs * 1e3,
            theirs / ours
        );
    }
}

/// In a line, `N` is the size, `MAZE` a perfect maze of N × 101 cells, and `OUT` a path.
const SCALED: [(&str, u32); 15] = [
    ("generate --size Nx101 --seed 1 -o OUT.txt", 1001),
    ("convert MAZE -o OUT.maze.json", 1001),
    ("solve MAZE --json", 1001),
    ("solve MAZE --trace OUT.csv", 1001),
    ("compare MAZE", 1001),
    ("flood MAZE -o OUT.csv", 1001),
    ("paths MAZE --blocking", 1001),
    ("render MAZE -o OUT.png", 1001),
    ("bench MAZE --pairs 10", 101),
    ("explore MAZE --planner dstar-lite", 101),
    ("route MAZE", 61),
    ("scenario SCENARIO", 101),
    ("worksheets --count N --size 8x6 -a bfs --seed 1 -o OUT.html", 30),
    ("check -a bfs --runs N -- BFS", 50),
    ("mouse MICE -- MOUSE", 10),
];

pub fn ten_times_the_size(_: &[u32]) {
    let folder = tempfile::tempdir().expect("there is room");
    println!("\n| Command | N | Time, ms | At 10 × N |\n|---|--:|--:|--:|");
    for (line, normal) in SCALED {
        let [small, large] = [normal, 10 * normal].map(|size| {
            let path =
                |name: &str| folder.path().join(format!("{size}-{name}")).display().to_string();
            let [maze, contest, scenario] = ["maze.map", "contest.num", "maze.scen"].map(path);
            mazescope(&["generate", "--size", &format!("{size}x101"), "--seed", "1", "-o", &maze]);
            mazescope(&[
                "generate",
                "--size",
                "16x16",
                "--thin-walls",
                "--seed",
                "1",
                "-o",
                &contest,
            ]);
            // Each problem starts on its goal, so that only the fixed cost of one is measured.
            let problems = format!("0 {maze} {size} 101 1 1 1 1 0\n").repeat(size as usize);
            std::fs::write(&scenario, format!("version 1\n{problems}")).expect("there is room");
            let mut words = Vec::new();
            for word in line.split(' ') {
                match word {
                    "MAZE" => words.extend([&maze, "--moves", "4"].map(str::to_owned)),
                    "MICE" => words.extend(vec![contest.clone(); size as usize]),
                    "SCENARIO" => words.push(scenario.clone()),
                    "BFS" => words.push(BFS.to_owned()),
                    "MOUSE" => words.push(MOUSE.to_owned()),
                    output if output.starts_with("OUT") => words.push(path(output)),
                    other => words.push(other.replace('N', &size.to_string())),
                }
            }
            words
        });
        let run =
            |words: &[String]| mazescope(&words.iter().map(String::as_str).collect::<Vec<_>>());
        let [small, large] = time_in_turn([&mut || run(&small), &mut || run(&large)]);
        println!("| `{line}` | {normal} | {:.0} | {:.1}× |", small * 1e3, large / small);
    }
}
