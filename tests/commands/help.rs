use crate::program::{Folder, Ran};
use crate::solver::{MOUSE, SOURCE};

const MAZE: &str = "S....\n.#...\n....G\n";

/// The names under "Commands:" in the help.
fn commands(folder: &Folder) -> Vec<String> {
    let help = folder.run("--help").out;
    let lines = help
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let names = lines.filter_map(|line| line.split_whitespace().next());
    names.filter(|name| *name != "help").map(str::to_owned).collect()
}

#[test]
fn every_command_has_examples_and_they_run() {
    let folder = Folder::with(MAZE);
    folder.write("arena.map", "type octile\nheight 1\nwidth 3\nmap\n...\n");
    folder.write("arena.map.scen", "version 1\n0 arena.map 3 1 0 0 2 0 2\n");
    folder.write("steps.txt", "@ 0 0\n@ 1 0\n@ 2 0\n@ 2 1\n@ 2 2\n@ 2 3\n@ 2 4\n");
    folder.write("example.in", "2 3\n0 0\n1 2\n.#.\n...\n");
    folder.add_class(&[("bfs.rs", SOURCE)]);
    std::fs::create_dir(folder.path("mazes")).unwrap();
    folder.write("mazes/maze.txt", MAZE);
    let commands = commands(&folder);
    assert!(commands.len() >= 10, "{commands:?}");
    for command in commands {
        let help = folder.run(&format!("{command} --help")).out;
        let (_, examples) = help.split_once("Examples:\n").expect(&command);
        for example in examples.lines() {
            let line =
                example.trim().strip_prefix("mazescope ").unwrap().split(" > ").next().unwrap();
            // The test's solver and mouse stand in for the user's, and may well fail.
            let ran = match line.split_once(" -- ") {
                Some((options, _)) if command == "mouse" => {
                    Ran::of(folder.command(options).arg("--").arg(&*MOUSE))
                }
                Some((options, _)) => folder.run_with_solver(options, &[]),
                None => folder.run(line),
            };
            let has_run =
                ran.code == 0 || (["check", "mouse"].contains(&&*command) && ran.code == 1);
            assert!(line.starts_with(&command) && has_run, "{line}: {}", ran.err);
        }
    }
}

#[test]
fn completions_name_every_command() {
    let folder = Folder::with(MAZE);
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = folder.run(&format!("completions {shell}")).out;
        assert!(commands(&folder).iter().all(|command| script.contains(command)), "{shell}");
    }
}

#[test]
fn help_lists_only_the_options_that_apply_and_the_others_are_still_accepted() {
    let folder = Folder::with(MAZE);
    let help = |command: &str| folder.run(&format!("{command} --help")).out;
    assert!(help("solve").contains("--threshold") && help("solve").contains("landmarks"));
    for (command, option) in [
        ("check", "--threshold"),
        ("scenario", "--goal "),
        ("bench", "--start"),
        ("route", "--moves"),
        ("mouse", "--moves"),
    ] {
        assert!(!help(command).contains(option), "{command} {option}");
    }
    assert!(help("check").contains("--moves"));
    assert_eq!(folder.run("bench maze.txt --start 0,0").code, 0);
}
