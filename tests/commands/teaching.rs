use crate::program::Folder;

#[test]
fn a_trace_lists_every_step_with_its_queue() {
    let folder = Folder::with("S.\n.G");
    assert_eq!(folder.run("solve maze.txt --trace steps.csv").code, 0);
    let expected = "step,cell,distance,frontier,frontier cells\n\
        0,,,1,\"(0, 0)\"\n\
        1,\"(0, 0)\",0,2,\"(0, 1) (1, 0)\"\n\
        2,\"(0, 1)\",1,2,\"(1, 0) (1, 1)\"\n\
        3,\"(1, 0)\",1,1,\"(1, 1)\"\n\
        4,\"(1, 1)\",2,0,\n";
    assert_eq!(folder.read("steps.csv"), expected);
    folder.run("render maze.txt --rows-first -o rows.csv");
    assert!(folder.read("rows.csv").contains("\n2,\"(1, 0)\",1,2,\"(0, 1) (1, 1)\"\n"));
}

#[test]
fn a_worksheet_has_no_distances_and_its_answer_has() {
    let folder = Folder::with(&format!("S{}G", "9".repeat(3)));
    folder.run("render maze.txt -a dijkstra --worksheet -o sheet.svg");
    assert!(
        !folder.read("sheet.svg").contains(">27<")
            && folder.read("sheet-answer.svg").contains(">27<")
    );
}

#[test]
fn a_carving_and_a_robot_become_films() {
    let folder = Folder::with("S.G");
    folder.run("generate --size 3x2 --thin-walls --seed 1 -o a.maze.json");
    let frames = folder.json("render a.maze.json --show carving --frames --width 200 -o f.png");
    assert!(
        frames["files"].as_array().unwrap().len() == 7
            && image::open(folder.path("f-00006.png")).unwrap().width() == 200
    );
    folder.run("render a.maze.json --show robot --width 200 -o robot.gif");
    assert_eq!(image::open(folder.path("robot.gif")).unwrap().width(), 200);
    assert!(folder.refusal("render maze.txt --show carving -o a.gif").contains("no recipe"));
}

#[test]
fn a_picture_of_a_small_maze_lists_the_queue_and_a_worksheet_does_not() {
    let folder = Folder::with("S..\n..G\n");
    folder.run("render maze.txt -a bfs --step 2 -o a.svg");
    assert!(folder.read("a.svg").contains("Queue, front first: (1, 0) (1, 1)<"));
    folder.run("render maze.txt -a bfs --worksheet -o b.svg");
    assert!(!folder.read("b.svg").contains("Queue"));
}

#[test]
fn a_worksheets_answer_is_whole_whatever_the_step() {
    let folder = Folder::with("S999G");
    folder.run("render maze.txt -a dijkstra --worksheet --step 1 -o sheet.svg");
    assert!(folder.read("sheet-answer.svg").contains(">27<"));
}

#[test]
fn a_trace_keeps_the_spaces_round_the_bar_beside_an_empty_frontier() {
    let trace = Folder::with("S#G\n.#.").run("solve maze.txt -a bidirectional --trace -").out;
    assert!(trace.contains("3,\"(0, 1)\",1,1,\" | (2, 1)\"\n"), "{trace}");
}
