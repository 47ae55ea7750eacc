use serde_json::json;

use crate::program::Folder;

#[test]
fn generate_prints_a_seed_that_makes_the_same_maze_again() {
    let folder = Folder::with("");
    let first = folder.run("generate --size 20x10 -a wilson -o -");
    let seed = first.err.trim_matches(|character: char| !character.is_ascii_digit());
    assert_eq!(
        folder.run(&format!("generate --size 20x10 -a wilson --seed {seed} -o -")).out,
        first.out
    );
    assert_eq!(first.out.lines().map(str::len).collect::<Vec<_>>(), [20; 10]);
}

#[test]
fn a_generated_file_has_its_size_and_a_path() {
    let folder = Folder::with("");
    assert_eq!(
        folder.json(
            "generate --size 8x6x3 --thin-walls --loops 30% --terrain --seed 4 -o a.maze.json"
        )["seed"],
        4
    );
    let solved = folder.json("solve a.maze.json");
    assert_eq!([&solved["found"], &solved["goals"]], [&json!(true), &json!([[7, 5, 2]])]);
}

#[test]
fn generate_refuses_what_it_cannot_make() {
    let folder = Folder::with("");
    let refusal = |options: &str| folder.refusal(&format!("generate -o a.txt {options}"));
    assert!(refusal("--size 2x2").contains("too small"));
    assert!(refusal("--size 99999x99999").contains("limit"));
    assert!(refusal("--size 9x9 --density 5").contains("only scatter"));
    assert!(refusal("--size 9x9 -a scatter --density 0.3").contains("percentage"));
    assert!(!folder.path("a.txt").exists());
}

#[test]
fn the_robot_is_led_astray_once_and_then_proves_the_shortest_path() {
    let answer = Folder::with("S..#G\n.###.\n.....").json("explore maze.txt");
    assert_eq!([&answer["first_run_moves"], &answer["moves"], &answer["total_moves"]], [12, 8, 28]);
    let sealed = Folder::with("S.#G");
    assert_eq!(
        (sealed.run("explore maze.txt").code, &sealed.json("explore maze.txt")["total_moves"]),
        (1, &json!(1))
    );
}
