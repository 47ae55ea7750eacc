//! No command destroys a file that it was not asked to.

use std::fs;

use crate::program::Folder;

const MAZE: &str = "S..#\n.#..\n...G\n";

#[test]
fn the_null_device_takes_a_maze() {
    let null = if cfg!(windows) { "NUL" } else { "/dev/null" };
    let answer = Folder::with(MAZE).json(&format!("convert maze.txt -o {null}"));
    assert_eq!(answer["format"], "text");
}

#[cfg(unix)]
#[test]
fn a_log_that_is_standard_output_is_added_to() {
    let folder = Folder::with(MAZE);
    folder.write("log", "Earlier.\n");
    for output in ["/dev/stdout", "/dev/fd/1", "/dev/stderr"] {
        let log = || fs::File::options().append(true).open(folder.path("log")).unwrap();
        let mut command = folder.command(&format!("convert maze.txt --format text -o {output}"));
        assert!(command.stdout(log()).stderr(log()).status().unwrap().success());
    }
    assert_eq!(folder.read("log"), format!("Earlier.\n{}", MAZE.repeat(3)));
}

#[test]
fn a_trace_goes_to_standard_output_for_a_dash() {
    let folder = Folder::with(MAZE);
    folder.run("solve maze.txt --trace steps.csv");
    let ran = folder.run("solve maze.txt --trace -");
    assert_eq!((ran.out, folder.path("-").exists()), (folder.read("steps.csv"), false));
    assert!(ran.err.contains("5 moves"));
    assert!(folder.refusal("solve maze.txt --trace - --json").contains("both"));
}

#[test]
fn a_reader_that_has_had_enough_is_no_failure() {
    let folder = Folder::with(MAZE);
    folder.run("generate --size 301x301 --seed 1 -o big.txt");
    let mut lines = vec!["solve big.txt --trace -".to_owned()];
    for format in mazescope::Format::all() {
        lines.push(format!("convert big.txt --format {} -o -", format.name()));
    }
    if cfg!(unix) {
        lines.push("convert big.txt --format png -o /dev/stdout".to_owned());
    }
    for line in lines {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = folder.command(&line).stdout(writer).output().unwrap();
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    }
}

#[test]
fn a_note_and_an_unknown_key_are_among_the_losses() {
    let folder = Folder::with(MAZE);
    folder.run("convert maze.txt -o a.maze.json");
    let extras = r#""author": "me", "view": {"note": "Look.", "zoom": 2}, "width""#;
    folder.write("a.maze.json", folder.read("a.maze.json").replace("\"width\"", extras));
    let keys = ["author", "view.zoom"].map(|key| format!("The unknown key \"{key}\" is left out."));
    assert_eq!(
        folder.json("convert a.maze.json -o b.maze.json")["losses"],
        serde_json::json!(keys)
    );
    assert_eq!(
        folder.json("convert a.maze.json -o b.txt")["losses"],
        serde_json::json!(["The note is left out.", keys[0], keys[1]])
    );
}

#[test]
fn a_shorter_film_takes_the_frames_of_the_longer_one_away() {
    let folder = Folder::with(MAZE);
    folder.write("a-00099.png", "not of this film");
    folder.run("render maze.txt --frames --width 100 -o a.png");
    assert!(folder.path("a-00009.png").exists());
    folder.run("render maze.txt --frames --width 100 --step 2 -o a.png");
    let mut names: Vec<_> =
        fs::read_dir(folder.path("")).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, ["a-00000.png", "a-00001.png", "a-00002.png", "a-00099.png", "maze.txt"]);
}
