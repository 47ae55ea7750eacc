use serde_json::json;

use crate::program::Folder;

#[test]
fn flood_repairs_each_toggle_in_turn() {
    let answer = Folder::with("S.G\n...").json("flood maze.txt --toggle 1,0 --toggle 1,1");
    let repairs = json!([
        {"cell": [1, 0, 0], "cost": 4, "changed": 2, "touched": 2},
        {"cell": [1, 1, 0], "cost": null, "changed": 3, "touched": 2},
    ]);
    assert_eq!(
        (&answer["repairs"], &answer["distances"]),
        (&repairs, &json!([[[null, null, 0], [null, null, 1]]]))
    );
}

#[test]
fn a_toggle_on_a_marker_or_outside_is_refused() {
    let folder = Folder::with("S.G");
    assert!(folder.refusal("flood maze.txt --toggle 0,0").contains("start"));
    assert!(folder.refusal("render maze.txt --toggle 9,0 -o a.png").contains("outside"));
}

#[test]
fn paths_counts_and_lists() {
    let ran = Folder::with("S.\n.G").run("paths maze.txt --list 1");
    assert_eq!(ran.out, "Shortest paths: 2, each of 2 moves.\n(0, 0) (0, 1) (1, 1)\n");
    let sealed = Folder::with("S#G");
    assert_eq!(
        (sealed.run("paths maze.txt").code, &sealed.json("paths maze.txt")["count"]),
        (1, &json!("0"))
    );
}

#[test]
fn render_draws_a_repair_on_its_own_timeline() {
    let folder = Folder::with("S.G\n...");
    assert_eq!(folder.json("render maze.txt --toggle 1,0 -o repair.png")["last_step"], 2);
    assert_eq!(folder.json("render maze.txt --show field -o field.png")["last_step"], 6);
}

#[test]
fn a_repair_begins_from_the_true_cost_of_a_toggled_cell() {
    let folder = Folder::with("S.9.G");
    folder.run("render maze.txt --toggle 2,0 --step 0 -o before.svg");
    assert!(folder.read("before.svg").contains(">11<"));
}

#[test]
fn the_fastest_route_goes_round_a_staircase_unless_it_may_take_the_diagonal() {
    let folder = Folder::with("S.......\n..#####.\n#..####.\n##..###.\n###.G...\n");
    // From rest at 2 m/s², a straight of n cells of 0.5 m takes the square root of n seconds.
    let line = "route maze.txt --acceleration 2 --top-speed 9 --turn-speed 0 --cell-length 0.5";
    let is_near =
        |value: &serde_json::Value, right: f64| (value.as_f64().unwrap() - right).abs() < 1e-9;
    let round = folder.json(line);
    assert!(
        is_near(&round["seconds"], 7f64.sqrt() + 2.0 + 3f64.sqrt()) && round["turns"] == 2,
        "{round}"
    );
    assert!(is_near(&round["shortest_seconds"], 2f64.sqrt() + 6.0), "{round}");
    let diagonal = folder.json(&format!("{line} --diagonals"));
    assert!(
        is_near(&diagonal["seconds"], 2.0 * 0.5f64.sqrt() + (7.0 * 0.5f64.sqrt()).sqrt()),
        "{diagonal}"
    );
    assert_eq!([&round, &diagonal].map(|route| route["path"].as_array().unwrap().len()), [15, 9]);

    folder.write("shut.txt", "S#G\n");
    let ran = folder.run("route shut.txt --json");
    assert!(ran.code == 1 && ran.json()["seconds"].is_null());
    assert!(folder.refusal("route maze.txt --top-speed 0").contains("from 0.001"));
}

#[test]
fn the_flow_field_is_written_as_a_table_as_arrays_and_as_a_texture() {
    let folder = Folder::with("S#\n3G");
    for name in ["f.csv", "f.json", "f.png"] {
        assert_eq!(folder.run(&format!("flood maze.txt -o {name}")).code, 0);
    }
    assert_eq!(
        folder.read("f.csv"),
        "x,y,z,distance,dx,dy,dz\n0,0,0,4,0,1,0\n0,1,0,1,1,0,0\n1,1,0,0,0,0,0\n"
    );
    let arrays: serde_json::Value = serde_json::from_str(&folder.read("f.json")).unwrap();
    assert_eq!(arrays["distances"], json!([[[4, null], [1, 0]]]));
    assert_eq!(arrays["directions"], json!([[[[0, 1, 0], null], [[1, 0, 0], [0, 0, 0]]]]));
    let pixels = image::open(folder.path("f.png")).unwrap().into_bytes();
    assert_eq!(
        pixels,
        [[128, 255, 255, 255], [128, 128, 0, 0], [255, 128, 64, 255], [128, 128, 0, 255]].concat()
    );
    assert!(folder.refusal("flood maze.txt -o f.txt").contains(".csv, .json or .png"));
    folder.write("m.csv", "S,G\n0,0");
    assert!(folder.refusal("flood m.csv -o m.csv").contains("would replace"));
}

#[test]
fn cells_can_be_given_and_printed_with_the_row_first() {
    let folder = Folder::with("S.#\n..G");
    assert_eq!(folder.json("paths maze.txt --blocking")["blocking"], json!([[1, 1, 0]]));
    let ran =
        folder.run("paths maze.txt --cells row,col --start 0,1 --goal 1,2 --list 1 --blocking");
    assert!(ran.out.ends_with("(0, 1) (1, 1) (1, 2)\nBlocking cells: 1.\n(1, 1)\n"), "{}", ran.out);
    assert!(
        folder.refusal("solve maze.txt --cells row,col --start 0,2").contains("0, 2 is a wall")
    );
    assert!(
        folder
            .refusal("flood maze.txt --cells row,col --toggle 2,0")
            .contains("2, 0 is outside the 2 × 3 maze (cells are row, column")
    );
}
