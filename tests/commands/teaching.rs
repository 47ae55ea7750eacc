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

#[test]
fn a_class_set_has_no_two_answers_alike_and_its_key_is_right() {
    let folder = Folder::with("");
    let line = "worksheets --count 30 --size 7x6 -a astar --seed 3 --question <b>R&D -o class.html";
    let sheets = folder.json(line)["sheets"].as_array().unwrap().clone();
    let paths: std::collections::HashSet<String> =
        sheets.iter().map(|sheet| sheet["path"].to_string()).collect();
    assert_eq!(paths.len(), 30);
    folder
        .run(&format!("generate -a scatter --size 7x6 --seed {} -o maze.txt", sheets[17]["seed"]));
    assert_eq!(folder.json("solve maze.txt -a astar")["path"], sheets[17]["path"]);

    let html = folder.read("class.html");
    let page = roxmltree::Document::parse(html.strip_prefix("<!DOCTYPE html>").unwrap()).unwrap();
    let of_class =
        |class| page.descendants().filter(move |node| node.attribute("class") == Some(class));
    assert_eq!([of_class("sheet").count(), of_class("key").count()], [30, 30]);
    assert_eq!(of_class("question").next().unwrap().text(), Some("<b>R&D"));
    assert!(html.contains("Heuristic: manhattan. Ties:") && html.contains("Sheet 30 <span>Name:"));
    folder.run(line);
    assert_eq!(folder.read("class.html"), html);

    assert!(
        folder
            .refusal("worksheets --count 30 --size 2x2 -a bfs -o few.html")
            .contains("only 2 different answers")
    );
    assert!(
        folder.refusal("worksheets --count 3 --size 90x9 -a bfs -o few.html").contains("32 cells")
    );
    assert!(!folder.path("few.html").exists());
}

#[test]
fn a_slide_shows_the_files_own_panes_step_and_note() {
    let folder = Folder::with("S...\n...G\n");
    folder.run("convert maze.txt -o plain.maze.json");
    let mut lesson: serde_json::Value =
        serde_json::from_str(&folder.read("plain.maze.json")).unwrap();
    lesson["view"] = serde_json::json!({"panes": [{"algorithm": "greedy"}], "step": 2, "note": "Watch h \u{10FFF0}"});
    folder.write("lesson.maze.json", lesson.to_string());
    let result = folder.json("render lesson.maze.json --slide -o slide.svg");
    assert_eq!((&result["step"], &result["pixels"]), (&2.into(), &serde_json::json!([1920, 1080])));
    assert!(result["warnings"][0].as_str().unwrap().contains("no font"));
    assert!(
        ["Greedy", "Watch h", ">lesson<"]
            .iter()
            .all(|words| folder.read("slide.svg").contains(words))
    );
    folder.run("render lesson.maze.json --slide -a bfs --parts none -o slide.svg");
    assert!(
        ["Greedy", "Watch h", ">lesson<"]
            .iter()
            .all(|words| !folder.read("slide.svg").contains(words))
    );
}

#[test]
fn a_worksheet_of_any_width_prints_each_cost() {
    for columns in [5, 12, 20, 32, 60] {
        let folder = Folder::with(&format!("S{}G", ".".repeat(columns - 2)));
        let sevens = |folder: &Folder| {
            folder.run("render maze.txt -a dijkstra --worksheet -o sheet.svg");
            folder.read("sheet.svg").matches(">7<").count()
        };
        let on_the_ruler = sevens(&folder);
        folder.write("maze.txt", format!("S{}G", "7".repeat(columns - 2)));
        assert!(sevens(&folder) >= on_the_ruler + columns - 2, "{columns}");
    }
}

#[test]
fn every_sheet_of_a_class_set_with_terrain_has_some() {
    let folder = Folder::with("");
    let set =
        folder.json("worksheets --count 30 --size 8x6 -a dijkstra --terrain --seed 1 -o a.html");
    for sheet in set["sheets"].as_array().unwrap() {
        let line =
            format!("generate -a scatter --size 8x6 --terrain --seed {} -o -", sheet["seed"]);
        assert!(folder.run(&line).out.contains(|symbol: char| symbol.is_ascii_digit()), "{line}");
    }
}

#[test]
fn characters_that_xml_cannot_hold_leave_an_svg_and_a_class_set_well_formed() {
    let (folder, words) = (Folder::with("S.G"), "a\u{ffff}b\u{fffe}c\u{1}d");
    folder.run(&format!("render maze.txt --slide --title {words} -o slide.svg"));
    folder.run(&format!("worksheets --count 1 --size 3x3 -a bfs --question {words} -o class.html"));
    for file in ["slide.svg", "class.html"] {
        let text = folder.read(file);
        let page = roxmltree::Document::parse(text.trim_start_matches("<!DOCTYPE html>")).unwrap();
        assert!(page.descendants().any(|node| node.text() == Some("a b c d")), "{file}");
    }
}
