//! What Mazescope adds to the time that a user's Python program takes by itself.

use std::io::Write;
use std::process::{Command, Stdio};
use std::thread;

use crate::timing::time_in_turn;

const BFS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/bfs.py");
const RUNS: usize = 200;

pub fn report(_: &[u32]) {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let mut check = || {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mazescope"));
        assert!(command.args(["check", "-a", "bfs", "--", BFS]).output().unwrap().status.success());
    };
    let mut alone = || {
        thread::scope(|scope| {
            for _ in 0..cores {
                scope.spawn(|| (0..RUNS / cores).for_each(|_| run_alone()));
            }
        });
    };
    let [check, alone] = time_in_turn([&mut check, &mut alone]);
    println!(
        "\n| Command, on {cores} cores | Time | The program alone | Our share |\n|---|---|---|---|"
    );
    println!(
        "| `check`, {RUNS} mazes | {check:.2} s | {alone:.2} s | {:.0}% |",
        100.0 * (1.0 - alone / check)
    );
}

/// On a maze about as large as the seeded ones.
fn run_alone() {
    let input = format!("8 8\n0 0\n7 7\n{}", "........\n".repeat(8));
    let mut python = Command::new("python3");
    let mut child = python.arg(BFS).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    assert!(child.wait_with_output().unwrap().status.success());
}
