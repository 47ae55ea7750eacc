use serde_json::{Value, json};

use crate::program::{Folder, Ran};
use crate::solver::{MOUSE, MOUSE_SOURCE};

/// A mouse that follows the left wall reaches the centre in six moves.
const OPEN: &str = "\
+---+---+---+
|           |
+   +---+   +
|   |       |
+   +---+---+
|   |       |
+---+---+---+
";
/// Here it goes round the centre for ever.
const ISLAND: &str = "\
+---+---+---+
|           |
+   +---+   +
|   |       |
+   +---+   +
|           |
+---+---+---+
";

fn run(folder: &Folder, line: &str, arguments: &[&str]) -> Ran {
    Ran::of(folder.command(line).arg("--").arg(&*MOUSE).args(arguments))
}

fn only_result(line: &str, arguments: &[&str]) -> (i32, Value) {
    let ran = run(&Folder::with(OPEN), &format!("mouse maze.txt --json {line}"), arguments);
    (ran.code, ran.json()["results"][0].clone())
}

fn collection() -> Folder {
    let folder = Folder::with(OPEN);
    let shut = OPEN.replace("|   |       |\n+   +---+---+", "|   |   |   |\n+   +---+---+");
    folder.add_class(&[
        ("a-island.txt", ISLAND),
        ("=broken.txt", ""),
        ("open.txt", OPEN),
        ("shut.txt", &shut),
        ("README.md", "Mazes"),
    ]);
    folder
}

#[test]
fn a_mouse_that_reaches_the_centre_gets_the_stats_of_mms() {
    let (code, result) = only_result("", &[]);
    // Six moves of two half-steps and three turns, in the run and in all.
    let expected = json!({
        "file": "maze.txt", "reached": true, "ending": "exited", "crashes": 0, "moves_to_goal": 6,
        "total_distance": 12, "total_turns": 3, "best_run_effective_distance": 12, "score": 16.5,
        "start": [0, 2, 0], "goals": [[1, 1, 0]],
    });
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(&result[field], value, "{field}");
    }
    assert_eq!(code, 0);
}

#[test]
fn a_limit_ends_a_mouse_and_is_no_failure_once_it_has_reached_the_goal() {
    let (code, result) = only_result("--move-limit 7 --goal 0,1", &["shuttle"]);
    assert_eq!((code, &result["ending"], &result["moves"]), (0, &json!("move-limit"), &json!(7)));
    let (code, result) = only_result("--timeout 1 --goal 0,1", &["script", "moveForward", "!hang"]);
    assert_eq!((code, &result["ending"]), (0, &json!("timeout")));
}

#[test]
fn the_limit_does_not_set_the_score_of_a_mouse_that_never_stops() {
    // Its best run is one move of two half-steps, and it has made no other by then.
    for limit in ["--move-limit 20", "--move-limit 5000"] {
        let (_, result) = only_result(&format!("{limit} --goal 0,1"), &["shuttle"]);
        assert_eq!((&result["score"], &result["total_distance"]), (&json!(2.2), &json!(2)));
    }
}

#[test]
fn the_goal_is_the_centre_as_in_mms_unless_the_files_own_is_chosen() {
    let folder = Folder::with(&OPEN.replacen("|           |", "|         G |", 1));
    for (option, goal, moves) in [("", [1, 1, 0], 6), ("--file-goal", [2, 0, 0], 4)] {
        let result =
            &run(&folder, &format!("mouse maze.txt --json {option}"), &[]).json()["results"][0];
        assert_eq!((&result["goals"][0], &result["moves_to_goal"]), (&json!(goal), &json!(moves)));
        let text = run(&folder, &format!("mouse maze.txt {option}"), &[]).err;
        assert_eq!(text.contains("In 1 maze: The goal is the centre"), option.is_empty(), "{text}");
    }
}

#[test]
fn a_mouse_may_read_its_replies_late_or_never() {
    assert_eq!(only_result("--move-limit 5000", &["never-reads"]).1["ending"], "move-limit");
    assert_eq!(only_result("", &["reads-late"]).1["ending"], "exited");
}

#[test]
fn a_mouse_that_goes_wrong_is_told_why() {
    let folder = Folder::with(OPEN);
    let ran = run(&folder, "mouse maze.txt", &["script", "!setWall 0 0 n", "!go", "!panic"]);
    let note = "The program exited with code 101. 1 false wall. 1 invalid command: \"go\": mms has no such command";
    assert!(
        ran.code == 1 && ran.out.contains(note) && ran.out.contains("out of cheese"),
        "{}",
        ran.out
    );
    let ran = run(&folder, "mouse maze.txt --timeout 0.3", &["script", "!hang"]);
    assert!(ran.out.contains("Does it flush"), "{}", ran.out);
    assert!(
        folder.refusal("mouse maze.txt -- no-such-mouse").contains("cannot start no-such-mouse")
    );
    assert!(folder.refusal("mouse nothing.txt -- mouse").contains("nothing.txt"));
}

#[test]
fn a_folder_ends_with_its_failures_and_a_bad_file_does_not_stop_it() {
    let ran = run(&collection(), "mouse class", &[]);
    let rows: Vec<Vec<&str>> =
        ran.out.lines().map(|line| line.split_whitespace().collect()).collect();
    let verdicts: Vec<&str> = rows[1..5].iter().map(|row| row[1]).collect();
    assert_eq!(
        (ran.code, verdicts),
        (1, vec!["reached", "no", "unreadable", "MISSED"]),
        "{}",
        ran.out
    );
    assert!(
        ran.out.contains("1 of 4 mazes. Mazes with no path: 1. Unreadable files: 1.\n")
            && ran.err.contains("README.md")
    );
}

#[test]
fn the_csv_keeps_names_as_text_and_numbers_as_numbers() {
    let folder = collection();
    let mut command = folder.command("mouse =broken.txt shut.txt --csv --");
    let out = Ran::of(command.arg(&*MOUSE).current_dir(folder.path("class"))).out;
    let lines: Vec<&str> = out.lines().collect();
    assert!(lines[0].starts_with("file,reached,ending,crashes,moves_to_goal,total_distance,"));
    assert!(
        lines[1].starts_with("'=broken.txt,false,") && lines[2].contains(",-1,-1,-1,2000,"),
        "{out}"
    );
}

#[test]
fn a_source_file_is_built_and_the_mouse_starts_at_the_bottom_left_whatever_is_marked() {
    let folder = Folder::with("S.G\n...\n");
    folder.write("mouse.rs", MOUSE_SOURCE);
    let result = &folder.run("mouse maze.txt --file-goal --json -- mouse.rs").json()["results"][0];
    assert_eq!((&result["start"], &result["moves_to_goal"]), (&json!([0, 1, 0]), &json!(3)));
    assert!(result["assumptions"][0].as_str().unwrap().contains("not at the marked start"));
}

#[test]
fn explore_states_each_guess_about_several_mazes_once() {
    let folder = Folder::with("...\n.#.\n...\n");
    folder.write("same.txt", "...\n.#.\n...\n");
    let notes = folder.run("explore maze.txt same.txt").err;
    assert_eq!(notes.matches("In 2 mazes: No start or goal is marked").count(), 1, "{notes}");
}

#[test]
fn explore_takes_a_folder_and_either_planner() {
    let folder = collection();
    let [repair, dstar_lite] = ["repair", "dstar-lite"]
        .map(|name| folder.json(&format!("explore class --planner {name}")));
    for results in [&repair["results"], &dstar_lite["results"]] {
        let moves: Vec<&Value> = (0..4).map(|at| &results[at]["moves"]).collect();
        assert_eq!(json!(moves), json!([null, 4, 6, null]));
        assert!(results[0]["error"].as_str().unwrap().contains("empty"));
    }
    assert_eq!(repair["results"][2]["flood_steps"], dstar_lite["results"][2]["flood_steps"]);
    assert_ne!(repair["results"][2]["repair_steps"], dstar_lite["results"][2]["repair_steps"]);
    let ran = folder.run("explore maze.txt class");
    assert!(
        ran.code == 1 && ran.out.ends_with("It found the goal in 3 of 5 mazes.\n"),
        "{}",
        ran.out
    );
}

#[test]
fn explore_plans_with_d_star_lite_in_a_maze_larger_than_a_contests() {
    let folder = Folder::with("");
    for (size, planner) in [("32x32", "repair"), ("33x33", "dstar-lite")] {
        folder.run(&format!("generate --size {size} --thin-walls --seed 1 -o a.maze.json"));
        let named = folder.json(&format!("explore a.maze.json --planner {planner}"));
        assert_eq!(folder.json("explore a.maze.json"), named);
    }
}
