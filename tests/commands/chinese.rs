//! `--language zh-CN`, on the commands that draw or judge.

use crate::program::{Folder, Ran};

/// The words in small Latin letters that a reader sees in an SVG or an HTML page.
fn english_in(markup: &str) -> Vec<String> {
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let document = roxmltree::Document::parse_with_options(markup, options).unwrap();
    let mut words = Vec::new();
    for node in document.descendants().filter(|node| !node.has_tag_name("style")) {
        let text = node.text().filter(|_| node.is_element()).unwrap_or_default();
        let runs = text.split(|letter: char| !letter.is_ascii_lowercase());
        words.extend(runs.filter(|word| word.len() > 2).map(str::to_owned));
    }
    words
}

#[test]
fn without_the_flag_a_command_is_english_whatever_the_system_says() {
    let folder = Folder::with("S..\n..G\n");
    let mut command = folder.command("render maze.txt -a bfs --step 2 -o a.svg");
    assert_eq!(Ran::of(command.env("LANG", "zh_CN.UTF-8").env("LC_ALL", "zh_CN.UTF-8")).code, 0);
    assert!(folder.read("a.svg").contains("Queue, front first: (1, 0) (1, 1)<"));
    assert!(folder.refusal("render maze.txt --language xx -o a.svg").contains("en, zh-CN"));
}

#[test]
fn a_slide_is_chinese_with_rows_first_and_needs_no_font() {
    let folder = Folder::with("S..\n..G\n");
    let line = "render maze.txt --language zh-CN -a bfs --step 2 --slide --title 迷宫 -o a.svg";
    folder.run(&format!("{line} --parts title,pseudocode"));
    let slide = folder.read("a.svg");
    assert_eq!(english_in(&slide), [""; 0]);
    assert!(slide.contains("入队") && slide.replace('\u{a0}', " ").contains("(1, 0) 出队"));
    let document = roxmltree::Document::parse(&slide).unwrap();
    let title = document.descendants().find(|node| node.text() == Some("迷宫")).unwrap();
    let outlines = title.prev_sibling_element().unwrap();
    assert_eq!(outlines.children().filter(|node| node.has_tag_name("path")).count(), 2);

    folder.run(&format!("{line} --cells col,row"));
    assert!(folder.read("a.svg").replace('\u{a0}', " ").contains("(0, 1) 出队"));
    let moved = folder.json("render maze.txt --language zh-CN --start 1,0 -o a.svg");
    assert_eq!(moved["start"], serde_json::json!([0, 1, 0]));
}

#[test]
fn worksheets_are_chinese_and_carry_their_font() {
    let folder = Folder::with("S..\n..G\n");
    folder.run("render maze.txt --language zh-CN -a astar --worksheet --trace-table -o a.svg");
    for name in ["a.svg", "a-answer.svg"] {
        assert_eq!(english_in(&folder.read(name)), [""; 0]);
    }
    let line = "worksheets --count 2 --size 5x4 -a bfs --trace-table --seed 1 -o a.html";
    folder.run(&format!("{line} --language zh-CN"));
    let page = folder.read("a.html");
    assert!(page.contains("<html lang=\"zh-CN\">") && page.contains("@font-face"));
    assert_eq!(english_in(&page), [""; 0]);
    folder.run(line);
    assert!(!folder.read("a.html").contains("@font-face"));
}

#[test]
fn a_verdict_is_chinese_and_its_json_differs_only_in_its_sentences() {
    let folder = Folder::with("S.G");
    let ran = folder.run_with_solver("check -a bfs --seed 5 --language zh-CN", &["stack"]);
    assert!(ran.code == 1 && ran.out.contains("提示：") && !ran.out.contains("It "), "{}", ran.out);

    let [english, chinese] = ["en", "zh-CN"].map(|language| {
        let line = format!("check -a bfs --seed 5 --json --language {language}");
        folder.run_with_solver(&line, &["stack"]).json()
    });
    let mut different = Vec::new();
    for (key, value) in english.as_object().unwrap() {
        if chinese[key] != *value {
            different.push(key.as_str());
        }
    }
    assert_eq!(different, ["assumptions", "hint", "message"]);
}

#[test]
fn an_error_in_reading_is_chinese() {
    let message = Folder::with("").refusal("render maze.txt --language zh-CN -o a.png");
    assert!(message.contains("maze.txt：") && message.contains("空"), "{message}");
}
