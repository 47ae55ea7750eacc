//! `check`: its verdicts and reports.

use serde_json::json;

use crate::program::{Folder, Ran};
use crate::solver::SOURCE;

/// The only way to the goal is through the first row.
const MAZE: &str = ".....\n.###.\nS.#.G\n";

#[test]
fn a_right_program_passes_with_its_steps_or_only_its_answers() {
    let folder = Folder::with(MAZE);
    let ran = folder.run_with_solver("check -a bfs --runs 40", &[]);
    assert_eq!(ran.code, 0);
    assert!(
        ran.out.contains("Every step and answer was judged. Mazes: 40. Seed: 1."),
        "{}",
        ran.out
    );
    let ran = folder.run_with_solver("check -a bfs --runs 40", &["silent"]);
    assert!(ran.code == 0 && ran.err.contains("Only its answers were judged"));
}

#[test]
fn a_failure_is_drawn_with_its_step_hint_seed_and_a_command_for_the_window() {
    let ran = Folder::with(MAZE).run_with_solver("check -a bfs --seed 5", &["stack"]);
    assert_eq!(ran.code, 1);
    for words in [
        "Failed (order)",
        "of seed 5, shrunk to",
        "X wrong",
        "It should have taken",
        "Wrong at step",
        "Hint: It takes the newest cell",
        "mazescope check --window -a bfs --seed 5 --",
    ] {
        assert!(ran.out.contains(words), "{words}: {}", ran.out);
    }
}

#[test]
fn the_saved_maze_fails_in_the_same_way_and_a_seed_always_gives_the_same() {
    let folder = Folder::with(MAZE);
    let first = folder.run_with_solver("check -a bfs -o small.txt --json", &["first-row"]).json();
    assert_eq!(first, folder.run_with_solver("check -a bfs --json", &["first-row"]).json());
    let again = folder.run_with_solver("check small.txt -a bfs --json", &["first-row"]).json();
    for field in ["verdict", "step", "cell", "maze", "hint"] {
        assert!(first[field] == again[field] && !first[field].is_null(), "{field}");
    }
}

#[test]
fn a_folder_of_mazes_names_the_one_that_fails_and_those_passed_over() {
    let folder = Folder::with(MAZE);
    folder.add_class(&[
        ("a.txt", "##\nSG"),
        ("b.txt", MAZE),
        ("floors.txt", "S.\n\n.G"),
        ("notes.txt", ""),
    ]);
    let answer = folder.run_with_solver("check class -a bfs --json", &["first-row"]).json();
    assert!(answer["maze_file"].as_str().unwrap().ends_with("b.txt"));
    assert_eq!(answer["warnings"].as_array().unwrap().len(), 2, "{answer}");
}

#[test]
fn what_the_judge_does_not_cover_is_refused_by_name() {
    for (maze, cause) in [
        ("S.\n\n.G", "several floors"),
        ("S.GG", "one goal"),
        ("+-+-+\n|S|G|\n+-+-+", "thin walls"),
    ] {
        let ran = Folder::with(maze).run_with_solver("check maze.txt -a bfs", &[]);
        assert!(ran.code == 2 && ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn our_own_traces_pass_as_saved_runs() {
    let folder = Folder::with("S..#...\n.#.#.#.\n.#...#.\n...#..G\n");
    for (ours, judged_as) in [
        ("bfs", "bfs"),
        ("dfs", "dfs"),
        ("dfs-stack", "dfs"),
        ("dijkstra", "dijkstra"),
        ("astar", "astar"),
    ] {
        assert_eq!(folder.run(&format!("render maze.txt -a {ours} -o {ours}.csv")).code, 0);
        let ran = folder.run(&format!("check maze.txt -a {judged_as} --run {ours}.csv"));
        assert_eq!(ran.code, 0, "{ours}: {}{}", ran.out, ran.err);
    }
    let piped = std::fs::File::open(folder.path("dfs.csv")).unwrap();
    let answer =
        Ran::of(folder.command("check maze.txt -a bfs --run - --json").stdin(piped)).json();
    assert_eq!(answer["verdict"], "order");
}

#[test]
fn a_class_is_a_table_or_a_csv_whose_names_stay_text() {
    let folder = Folder::with(MAZE);
    let wrong = SOURCE.replace("FIRST_ROW: i32 = 0", "FIRST_ROW: i32 = 1");
    folder.add_class(&[("Ada L.rs", SOURCE), ("broken.rs", "fn main() {"), ("notes.txt", "")]);
    folder.write("=1+1.rs", wrong);
    let ran = folder.run("check -a bfs --runs 30 -o marks.csv --each class =1+1.rs");
    assert!(ran.code == 1 && ran.out.ends_with("1 of 4 passed.\n"), "{}", ran.out);
    assert!(ran.err.contains("Each can do whatever you can"));
    let marks = folder.read("marks.csv");
    let rows: Vec<Vec<&str>> = marks.lines().map(|line| line.split(',').collect()).collect();
    assert_eq!(rows[0][..3], ["file", "passed", "verdict"]);
    assert!(rows[1][0].ends_with("Ada L.rs") && rows[1][1] == "true");
    assert_eq!(json!(rows[2][1..3]), json!(["false", "error"]));
    assert!(marks.contains("notes.txt,false,error,"), "{marks}");
    assert!(marks.contains("\n'=1+1.rs,false,"), "{marks}");
}

#[test]
fn the_output_never_replaces_an_input() {
    let folder = Folder::with(MAZE);
    folder.write("bfs.rs", SOURCE);
    assert!(folder.refusal("check -a bfs -o bfs.rs -- bfs.rs").contains("would replace an input"));
    assert_eq!(folder.read("bfs.rs"), SOURCE);
}

#[test]
fn a_program_with_steps_and_no_answer_is_not_a_pass() {
    let folder = Folder::with(MAZE);
    let ran = folder.run_with_solver("check -a bfs --runs 30", &["no-answer"]);
    assert!(ran.code == 2 && ran.err.contains("Its steps are right, but no answer"), "{}", ran.err);
    folder.add_class(&[("a.rs", &SOURCE.replace(r#"map_or("", "#, r#"map_or("no-answer", "#))]);
    let ran = folder.run("check -a bfs --runs 30 --each class");
    assert!(
        ran.out.contains("cannot-tell") && ran.out.ends_with("0 of 1 passed.\n"),
        "{}",
        ran.out
    );
}

#[test]
fn the_verdict_quotes_the_line_that_was_taken_as_the_answer() {
    let folder = Folder::with("S.\n.G");
    folder.write("run.txt", "起点 (0,0) 终点 (1,1)\n@ 0 0\n@ 0 1\n@ 1 0\n@ 1 1\n最短步数 4\n");
    let ran = folder.run("check maze.txt -a bfs --run run.txt");
    assert!(
        ran.code == 1 && ran.out.contains("Its answer was read from \"最短步数 4\"."),
        "{}",
        ran.out
    );
}

#[test]
fn exiting_with_the_message_that_there_is_no_path_is_no_crash() {
    let ran = Folder::with(MAZE).run_with_solver("check -a bfs --runs 30", &["exit-message"]);
    assert_eq!(ran.code, 0, "{}{}", ran.out, ran.err);
}

#[test]
fn a_start_that_is_the_goal_is_tested_or_said_not_to_be() {
    let folder = Folder::with(MAZE);
    let answer = folder.run_with_solver("check -a bfs --json", &["start-untested"]).json();
    assert_eq!(
        (&answer["verdict"], &answer["start"]),
        (&json!("missed-path"), &answer["goals"][0])
    );
    let line = "check -a bfs --runs 30 --promise distinct,solvable";
    let ran = folder.run_with_solver(line, &["start-untested"]);
    assert!(
        ran.code == 0
            && ran.out.contains("Not tested: a maze with no path; a start that is the goal.")
    );
}

#[test]
fn a_plain_queue_does_not_pass_as_dijkstra_unless_costs_are_ruled_out() {
    let folder = Folder::with("S9G\n...");
    let line = "check -a dijkstra --runs 30";
    for line in [line, "check maze.txt -a dijkstra"] {
        assert_eq!(
            folder.run_with_solver(&format!("{line} --json"), &["adds-costs"]).json()["verdict"],
            "order"
        );
    }
    let ran = folder.run_with_solver(line, &[]);
    assert!(ran.code == 2 && ran.err.contains("so is a plain queue"), "{}", ran.err);
    let ran = folder.run_with_solver(&format!("{line} --no-costs"), &[]);
    assert!(ran.code == 0 && ran.out.contains("Not tested: cells with costs."), "{}", ran.out);
}

#[test]
fn marking_a_cell_late_gets_its_hint_and_with_steps_a_small_maze() {
    let folder = Folder::with(MAZE);
    let answer = folder.run_with_solver("check -a bfs --json", &["marks-late"]).json();
    assert_eq!(answer["verdict"], "repeats");
    assert!(
        answer["width"].as_u64().unwrap() * answer["height"].as_u64().unwrap() <= 25,
        "{answer}"
    );
    let silent =
        folder.run_with_solver("check -a bfs --timeout 2 --json", &["silent-marks-late"]).json();
    assert_eq!(silent["verdict"], "runaway");
    for answer in [answer, silent] {
        assert!(
            answer["hint"].as_str().unwrap_or("").contains("Mark a cell when you add it"),
            "{answer}"
        );
    }
}

#[test]
fn seeded_mazes_take_the_start_and_the_goal_that_are_given_and_refuse_other_reading_options() {
    let folder = Folder::with(MAZE);
    let answer = folder
        .run_with_solver("check -a bfs --start 1,2 --goal 15,0 --json", &["first-row"])
        .json();
    assert_eq!((&answer["start"], &answer["goals"]), (&json!([1, 2, 0]), &json!([[15, 0, 0]])));
    assert_eq!(answer["passed"], false);
    for (options, cause) in
        [("--size 4x4 --goal 4,0", "must lie inside"), ("--wall 0", "not read from a file")]
    {
        let ran = folder.run_with_solver(&format!("check -a bfs {options}"), &[]);
        assert!(ran.code == 2 && ran.err.contains(cause), "{}", ran.err);
    }
}
