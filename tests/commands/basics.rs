use std::fs::File;
use std::process::Stdio;

use serde_json::json;

use crate::program::{Folder, Ran};

#[test]
fn solve_prints_every_promised_field() {
    let expected = json!({
        "width": 3, "height": 2, "floors": 1, "start": [0, 0, 0], "goals": [[2, 0, 0]], "assumptions": [],
        "algorithm": "bfs", "title": "Breadth-first", "found": true, "gave_up": false, "moves": 4, "cost": 6, "expanded": 5, "peak_frontier": 1,
        "path": [[0, 0, 0], [0, 1, 0], [1, 1, 0], [2, 1, 0], [2, 0, 0]],
    });
    assert_eq!(Folder::with("S#G\n.3.").json("solve maze.txt -a bfs"), expected);
}

#[test]
fn solve_draws_a_small_maze_read_from_standard_input() {
    let folder = Folder::with("S#G\n...");
    let ran =
        Ran::of(folder.command("solve -").stdin(File::open(folder.path("maze.txt")).unwrap()));
    assert!(ran.out.ends_with("S#G\n***\n") && ran.out.contains("4 moves"), "{}", ran.out);
}

#[test]
fn no_path_is_exit_one_with_nulls() {
    let folder = Folder::with("S#G");
    assert_eq!([folder.run("solve maze.txt").code, folder.run("compare maze.txt").code], [1, 1]);
    let answer = folder.json("solve maze.txt");
    assert_eq!(
        [&answer["moves"], &answer["cost"], &answer["path"]],
        [&json!(null), &json!(null), &json!([])]
    );
}

#[test]
fn compare_says_how_far_each_path_is_from_the_shortest() {
    let ran = Folder::with("S9G\n...").run("compare maze.txt --algorithm bfs,flood");
    let rows: Vec<&str> = ran.out.lines().skip(1).collect();
    assert!(rows[0].ends_with("no, 6 over") && rows[1].ends_with("yes"), "{}", ran.out);
}

#[test]
fn bad_input_is_exit_two_with_the_file_the_place_and_the_cause() {
    let folder = Folder::with("0,0,0\n0,1\n0,0,0");
    let message = folder.refusal("solve maze.txt");
    assert!(message.contains("maze.txt") && message.contains("line 2"), "{message}");
    assert!(folder.refusal("solve gone.txt").contains("gone.txt"));
    folder.write("good.txt", "S#G");
    assert!(folder.refusal("solve good.txt --start 1,0").contains("wall"));
    assert!(folder.refusal("convert good.txt -o out.xyz").contains("--format"));
}

#[test]
fn a_closed_pipe_is_no_panic() {
    let folder = Folder::with(&".".repeat(200_000));
    let mut child = folder
        .command("solve maze.txt --json")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn the_first_version_of_the_format_is_read_and_written_whole() {
    let (folder, fixture) = (Folder::with(""), include_str!("../fixtures/v1.maze.json"));
    folder.write("old.maze.json", fixture);
    assert_eq!(folder.run("convert old.maze.json -o new.maze.json").err, "");
    assert_eq!(folder.read("new.maze.json"), fixture);
    assert_eq!(
        folder.json("solve old.maze.json -a flood")["path"],
        json!([[0, 0, 0], [0, 1, 0], [0, 1, 1]])
    );
}

#[test]
fn convert_says_what_a_format_loses() {
    let folder = Folder::with("S.\n.G");
    let ran = folder.run("convert maze.txt --moves 8 -o out.txt");
    assert_eq!((ran.code, ran.err.trim()), (0, "The rules of movement are left out."));
    assert_eq!(folder.read("out.txt"), "S.\n.G\n");
}

#[test]
fn render_needs_no_display_and_shows_the_step_asked_for() {
    let folder = Folder::with("S...\n.#..\n...G");
    assert_eq!(folder.json("render maze.txt --step 2 --width 800 -o early.png")["step"], 2);
    assert_eq!(folder.run("render maze.txt --width 800 -o last.png").code, 0);
    let [early, last] =
        ["early.png", "last.png"].map(|name| image::open(folder.path(name)).unwrap());
    assert_eq!((early.width(), early == last), (800, false));
}

#[cfg(all(target_os = "linux", feature = "gui"))]
#[test]
fn with_no_display_the_window_says_so_and_points_to_the_commands() {
    let message = Folder::with("").refusal("");
    assert!(message.contains("no display") && message.contains("--help"), "{message}");
}

#[test]
fn ordinary_slips_are_caught_before_they_cost_anything() {
    let folder = Folder::with("S.G\n");
    folder.run("convert maze.txt -o maze.png");
    for line in ["solve maze.txt --trace ./maze.txt", "render maze.png -o maze.png"] {
        assert!(folder.refusal(line).contains("would replace the maze"), "{line}");
    }
    assert_eq!(folder.read("maze.txt"), "S.G\n");
    assert!(folder.refusal("slove maze.txt").contains("'solve'"));
    assert_eq!(folder.json("solve maze.txt -a A*")["algorithm"], "astar");
}
