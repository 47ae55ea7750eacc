//! No command destroys a file that it was not asked to.

use std::fs;

use crate::program::Folder;

const MAZE: &str = "S..#\n.#..\n...G\n";
const HOMEWORK: &str = "maze = [[0, 1],\n        [0, 0]]\n\ndef solve(maze):\n    return None\n";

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
    folder.write("a-00099.png", "not of this animation");
    folder.run("render maze.txt --frames --width 100 -o a.png");
    assert!(folder.path("a-00009.png").exists());
    folder.run("render maze.txt --frames --width 100 --step 2 -o a.png");
    let mut names: Vec<_> =
        fs::read_dir(folder.path("")).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, ["a-00000.png", "a-00001.png", "a-00002.png", "a-00099.png", "maze.txt"]);
}

#[test]
fn convert_refuses_to_replace_a_program_or_a_picture_with_its_bare_maze() {
    let folder = Folder::with(MAZE);
    folder.write("homework.py", HOMEWORK);
    folder.write("titled.txt", format!("My first maze\n\n{MAZE}"));
    folder.run("convert maze.txt -o plain.png");
    let plain = image::open(folder.path("plain.png")).unwrap();
    plain.resize(64, 48, image::imageops::Nearest).save(folder.path("picture.png")).unwrap();
    for name in ["homework.py", "titled.txt", "picture.png"] {
        let before = fs::read(folder.path(name)).unwrap();
        let refusal = folder.refusal(&format!("convert {name} -o ./{name}"));
        assert!(refusal.contains("--force"), "{refusal}");
        assert_eq!(fs::read(folder.path(name)).unwrap(), before);
        assert_eq!(folder.run(&format!("convert {name} -o {name} --force")).code, 0);
        assert_ne!(fs::read(folder.path(name)).unwrap(), before);
    }
}

#[test]
fn convert_works_in_place_on_a_file_that_holds_only_its_maze() {
    let folder = Folder::with(MAZE);
    folder.write("typed.txt", "\u{feff}A..X\r\n.X..\r\n...B");
    folder.write("matrix.csv", "0, 0, 1\n1, 0, 0\n");
    for name in ["a.maze.json", "a.py", "a.c", "a.csv", "a.map", "a.png"] {
        folder.run(&format!("convert maze.txt -o {name}"));
    }
    for name in "maze.txt typed.txt matrix.csv a.maze.json a.py a.c a.csv a.map a.png".split(' ') {
        let ran = folder.run(&format!("convert {name} -o {name} --start 1,0"));
        assert_eq!(ran.code, 0, "{name}: {}", ran.err);
    }
    assert_eq!(folder.read("typed.txt"), ".S.#\n.#..\n...G\n");
}

#[test]
fn a_file_is_safe_however_the_command_came_to_read_it() {
    let folder = Folder::with(MAZE);
    folder.write("homework.py", HOMEWORK);
    let mut command = folder.command("convert - -o homework.py");
    command.stdin(fs::File::open(folder.path("homework.py")).unwrap());
    assert_eq!(command.output().unwrap().status.code(), Some(2));

    folder.run("convert maze.txt -o room.png");
    folder.write("room.yaml", "image: room.png\nfree_thresh: 0.2\n");
    let before = fs::read(folder.path("room.png")).unwrap();
    for line in ["render room.yaml -o room.png", "convert room.yaml -o room.png"] {
        assert!(folder.refusal(line).contains("room.png"), "{line}");
    }
    assert_eq!(fs::read(folder.path("room.png")).unwrap(), before);
}

#[test]
fn no_derived_name_replaces_the_input() {
    let folder = Folder::with(MAZE);
    for (input, option) in [("a-answer.png", "--worksheet"), ("a-00002.png", "--frames")] {
        folder.run(&format!("convert maze.txt -o {input}"));
        let before = fs::read(folder.path(input)).unwrap();
        let refusal = folder.refusal(&format!("render {input} {option} --width 100 -o a.png"));
        assert!(refusal.contains("would replace the maze"), "{refusal}");
        assert_eq!(fs::read(folder.path(input)).unwrap(), before);
        assert!(!folder.path("a.png").exists() && !folder.path("a-00000.png").exists());
    }
}

#[test]
fn convert_in_place_loses_no_note_and_nothing_that_it_cannot_read() {
    let folder = Folder::with(MAZE);
    let clean = folder.run("convert maze.txt -o - --format json").out;
    let write = |view: &str| {
        folder.write("a.maze.json", clean.replacen('{', &format!("{{\"view\": {view},"), 1));
    };
    write(r#"{"note": "My note", "step": "3"}"#);
    assert_eq!(folder.run("convert a.maze.json -o a.maze.json").code, 0);
    let converted = fs::read_to_string(folder.path("a.maze.json")).unwrap();
    assert!(converted.contains(r#""step":3,"note":"My note""#), "{converted}");
    assert!(folder.refusal("convert a.maze.json -o a.maze.json --format text").contains("--force"));
    write(r#"{"step": "soon"}"#);
    assert!(folder.refusal("convert a.maze.json -o a.maze.json").contains("--force"));
}
