//! `check`: programs that hang, flood, crash, leave children or cannot start.

use std::fs::File;
use std::time::{Duration, Instant};

use crate::program::{Folder, Ran};
#[cfg(unix)]
use crate::solver::SOLVER;
use crate::solver::SOURCE;

const MAZE: &str = "S.G\n";

/// The deadline only turns a hang into a failure.
fn wait_until(is_done: impl Fn() -> bool) {
    let began = Instant::now();
    while !is_done() {
        assert!(began.elapsed() < Duration::from_mins(1), "it never came to that");
        std::thread::sleep(Duration::from_millis(5));
    }
}

fn wait_for_the_child_to_end(folder: &Folder) {
    wait_until(|| File::open(folder.path("lock")).unwrap().try_lock().is_ok());
}

#[test]
fn each_way_of_going_wrong_has_a_verdict_and_a_plain_message() {
    let folder = Folder::with(MAZE);
    for (options, mode, verdict, words) in [
        ("--timeout 0.2", "hang", "runaway", "was still running after 0.2 s"),
        ("--timeout 60", "flood", "runaway", "printed more than"),
        ("--timeout 60", "flood-errors", "runaway", "printed more than"),
        ("", "crash", "crash", "the queue is on fire"),
        ("", "flaky", "flaky", "Run again on the same maze, it was right."),
    ] {
        let ran = folder.run_with_solver(
            &format!("check maze.txt -a bfs --input plain {options}"),
            &[mode, "first"],
        );
        assert_eq!(ran.code, 1, "{mode}: {}", ran.err);
        assert!(
            ran.out.starts_with(&format!("Failed ({verdict})")) && ran.out.contains(words),
            "{}",
            ran.out
        );
        assert!(ran.out.len() < 10_000);
    }
}

#[test]
fn a_child_that_is_left_behind_is_ended() {
    let folder = Folder::with(MAZE);
    assert_eq!(folder.run_with_solver("check maze.txt -a bfs", &["leave-child", "lock"]).code, 0);
    wait_for_the_child_to_end(&folder);
}

#[cfg(unix)]
#[test]
fn an_interrupt_ends_the_program_and_its_child() {
    let folder = Folder::with(MAZE);
    let mut command = folder.command("check maze.txt -a bfs --timeout 600 --");
    let mut check = command.arg(&*SOLVER).args(["hang-with-child", "lock"]).spawn().unwrap();
    wait_until(|| folder.path("lock.held").exists());
    let interrupt = format!("kill -INT {}", check.id());
    assert!(std::process::Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());
    assert!(!check.wait().unwrap().success());
    wait_for_the_child_to_end(&folder);
}

#[test]
fn a_source_file_runs_from_a_path_with_spaces() {
    let folder = Folder::with(MAZE);
    folder.add_class(&[("my first; bfs.rs", SOURCE)]);
    let mut command = folder.command("check maze.txt -a bfs --");
    let ran = Ran::of(command.args(["class/my first; bfs.rs", "file", "{file}"]));
    assert!(ran.code == 0 && ran.out.contains("my first; bfs.rs is right"), "{}", ran.err);
}

#[test]
fn what_cannot_start_or_be_read_exits_with_2_and_says_why() {
    let folder = Folder::with(MAZE);
    folder.write("broken.rs", "fn main() { missing(); }");
    for (program, words) in [
        ("no-such-solver", "it is not installed, or not on the PATH"),
        ("gone.py", "there is no such file"),
        ("broken.rs", "cannot find function `missing`"),
    ] {
        assert!(folder.refusal(&format!("check -a bfs -- {program}")).contains(words), "{program}");
    }
    let ran = folder.run_with_solver("check -a bfs", &["chatter"]);
    assert!(ran.code == 2 && ran.err.contains("Hello there") && ran.err.contains("--sample"));
}

#[test]
fn a_crash_is_not_called_wrong_with_no_sign_that_the_maze_was_read() {
    let ran = Folder::with(MAZE).run_with_solver("check -a bfs", &["crash"]);
    assert!(ran.code == 2 && ran.err.contains("the queue is on fire"), "{}", ran.err);
}
