//! What Mazescope adds to the time that a user's Python program takes by itself.

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::thread;

use crate::timing::time_in_turn;

pub const BFS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/bfs.py");
pub const MOUSE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/mouse.py");
const FUNCTION: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/templates/bfs.py");
const COMPILED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/written.c");
/// Calls the function in the file of its first argument, with no tracing.
const CALL_FUNCTION: &str = "
import sys
exec(open(sys.argv[1]).read())
print(bfs([[0] * 8] * 8, (0, 0), (7, 7)))
";
const RUNS: usize = 200;
const MOUSE_RUNS: usize = 60;
/// Runs the mouse of its first argument, and copies each reply to the file of its second.
const KEEP_REPLIES: &str = "
import runpy, sys
def keep():
    reply = sys.stdin.readline()
    replies.write(reply)
    return reply.strip()
with open(sys.argv[2], 'w') as replies:
    runpy.run_path(sys.argv[1], {'input': keep}, '__main__')
";

pub fn report(_: &[u32]) {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    println!(
        "\n| Command, on {cores} cores | Time | The program alone | Our share |\n|---|---|---|---|"
    );
    let row = |name: &str, arguments: &[&str], runs: usize, run_alone: &(dyn Fn() + Sync)| {
        let mut alone = || {
            thread::scope(|scope| {
                for _ in 0..cores {
                    scope.spawn(|| (0..runs / cores).for_each(|_| run_alone()));
                }
            });
        };
        let [ours, alone] = time_in_turn([&mut || mazescope(arguments), &mut alone]);
        println!(
            "| {name}, {runs} mazes | {ours:.2} s | {alone:.2} s | {:.0}% |",
            100.0 * (1.0 - alone / ours)
        );
    };
    row("`check`", &["check", "-a", "bfs", "--", BFS], RUNS, &solve_alone);
    row("`check` of a function, traced", &["check", "-a", "bfs", "--", FUNCTION], RUNS, &|| {
        let output = Command::new("python3").args(["-c", CALL_FUNCTION, FUNCTION]).output();
        assert_eq!(output.unwrap().stdout, b"14\n");
    });

    // Alone, the mouse reads from a file the replies that it got in one run.
    let folder = tempfile::tempdir().unwrap();
    let [maze, replies] =
        ["maze.num", "replies"].map(|name| folder.path().join(name).display().to_string());
    mazescope(&[
        "generate",
        "--size",
        "16x16",
        "--thin-walls",
        "--loops",
        "30",
        "--seed",
        "1",
        "-o",
        &maze,
    ]);
    mazescope(&["mouse", &maze, "--", "python3", "-c", KEEP_REPLIES, MOUSE, &replies]);
    let arguments = [&["mouse"][..], &[maze.as_str(); MOUSE_RUNS], &["--", MOUSE]].concat();
    row("`mouse`, against replies from a file", &arguments, MOUSE_RUNS, &|| {
        let mut python = Command::new("python3");
        python
            .arg(MOUSE)
            .stdin(File::open(&replies).unwrap())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        assert!(python.status().unwrap().success());
    });
    let replies = std::fs::read_to_string(&replies).unwrap();
    row("`mouse`, against a bare loop that replies", &arguments, MOUSE_RUNS, &|| {
        reply_to_mouse(&replies)
    });
    #[cfg(unix)]
    for runs in ["40", "400"] {
        println!("A C program is compiled {} times for {runs} mazes.", count_builds(runs));
    }
}

/// It puts a `gcc` first on the PATH, which notes each call and then runs the real one.
#[cfg(unix)]
fn count_builds(runs: &str) -> usize {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("gcc");
    std::fs::write(&script, "#!/bin/sh\necho >>\"$0.calls\"\nPATH=${PATH#*:} exec gcc \"$@\"\n")
        .unwrap();
    std::fs::set_permissions(&script, std::fs::Permissions::from_mode(0o755)).unwrap();
    let path = format!("{}:{}", folder.path().display(), std::env::var("PATH").unwrap());
    let mut check = Command::new(env!("CARGO_BIN_EXE_mazescope"));
    check.args(["check", "-a", "bfs", "--runs", runs, "--", COMPILED]).env("PATH", path);
    assert!(check.output().unwrap().status.success());
    std::fs::read(script.with_extension("calls")).unwrap().len()
}

/// The least that any simulator must do: wait for each question, and write a reply that is ready.
fn reply_to_mouse(replies: &str) {
    let mut python = Command::new("python3");
    python.arg(MOUSE).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = python.spawn().unwrap();
    let (mut stdin, stdout) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    let questions = stdout.lines().map(Result::unwrap).filter(|line| !line.starts_with("set"));
    for (_, reply) in questions.zip(replies.split_inclusive('\n')) {
        stdin.write_all(reply.as_bytes()).unwrap();
    }
    assert!(child.wait().unwrap().success());
}

pub fn mazescope(arguments: &[&str]) {
    let output = Command::new(env!("CARGO_BIN_EXE_mazescope")).args(arguments).output().unwrap();
    assert!(output.status.success(), "{arguments:?}: {}", String::from_utf8_lossy(&output.stderr));
}

/// On a maze about as large as the seeded ones.
fn solve_alone() {
    let input = format!("8 8\n0 0\n7 7\n{}", "........\n".repeat(8));
    let mut python = Command::new("python3");
    let mut child = python.arg(BFS).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    assert!(child.wait_with_output().unwrap().status.success());
}
