//! Whole frames of the app with four panes, on the smallest maze and on the largest.

use egui::{Event, Key, Modifiers, Pos2, pos2};
use mazescope::{Format, Maze};

use crate::timing::median;
use crate::window::Window;
use crate::workloads;

const FRAMES: u16 = 90;
/// On a pane's maze, in Compare and in Distances.
const ON_THE_MAZE: Pos2 = pos2(300.0, 260.0);

/// Sets a scene, and returns the times of the frames that count.
type Scene = fn(&mut Window) -> Vec<f64>;

/// In this order, since each begins where the one before left off.
const SCENES: [(&str, Scene); 10] = [
    ("Opening and recording", open),
    ("Paused", paused),
    ("Playing", play),
    ("Scrubbing", scrub),
    ("Playing, zoomed in", |window| zoomed(window, play)),
    ("Scrubbing, zoomed in", |window| zoomed(window, scrub)),
    ("Brush in Compare", brush),
    ("Flooding", flood),
    ("Brush in Distances", brush),
    ("Generating and recording", generate),
];

pub fn report(sides: &[u32]) {
    let sides = [sides[0], sides[sides.len() - 1]];
    let [small, large] = sides;
    println!(
        "\n| Maze | Frames while | {small}², ms | {large}², ms | Ratio | Longest at {large}², ms |"
    );
    println!("|---|---|--:|--:|--:|--:|");
    for ((name, small), (_, large)) in workloads::all(small).zip(workloads::all(large)) {
        let mut windows =
            [small, large].map(|maze| beside_a_file(&maze, &["bfs", "dfs", "flood", "astar"]));
        for (doing, scene) in SCENES {
            let [mut small, mut large] = windows.each_mut().map(scene);
            let longest = large.iter().copied().fold(0.0, f64::max) * 1e3;
            let [small, large] = [&mut small, &mut large].map(|times| median(times) * 1e3);
            println!(
                "| {name} | {doing} | {small:.1} | {large:.1} | {:.2}× | {longest:.0} |",
                large / small
            );
        }
    }
}

/// From the switch to Distances until the largest maze is flooded and its paths are counted.
pub fn flooding(sides: &[u32]) {
    let side = sides[sides.len() - 1];
    println!(
        "\n| {side}² | Frames | Median, ms | Longest, ms | Frames over 16 ms |\n|---|--:|--:|--:|--:|"
    );
    for (name, maze) in workloads::all(side) {
        let mut window = beside_a_file(&maze, &["bfs", "dfs", "flood", "astar"]);
        open(&mut window);
        let mut times = flood(&mut window);
        let longest = times.iter().copied().fold(0.0, f64::max) * 1e3;
        let slow = times.iter().filter(|&&seconds| seconds > 0.016).count();
        let (frames, median) = (times.len(), median(&mut times) * 1e3);
        println!("| {name} | {frames} | {median:.1} | {longest:.0} | {slow} |");
    }
}

/// One pane of a solver that is recorded as events.
pub fn events(sides: &[u32]) {
    println!("\n| Maze | Solver | Steps | Paused, ms | Scrubbing, ms | Ratio |");
    println!("|---|---|--:|--:|--:|--:|");
    for (name, maze) in workloads::all(sides[0]) {
        for solver in ["iddfs", "turns", "tremaux"] {
            let mut window = beside_a_file(&maze, &[solver]);
            open(&mut window);
            let [paused, scrubbing] =
                [paused, scrub].map(|scene| median(&mut scene(&mut window)) * 1e3);
            let steps = window.step().0.rsplit(' ').next().unwrap_or_default().to_owned();
            let ratio = scrubbing / paused;
            println!(
                "| {name} | `{solver}` | {steps} | {paused:.1} | {scrubbing:.1} | {ratio:.2}× |"
            );
        }
    }
}

/// A fresh window, with the maze in its folder.
fn beside_a_file(maze: &Maze, solvers: &[&str]) -> Window {
    let mut json = Vec::new();
    mazescope::write(maze, Format::Json, &mut json).expect("memory takes it");
    let mut json: serde_json::Value = serde_json::from_slice(&json).expect("it is JSON");
    let panes: Vec<_> =
        solvers.iter().map(|name| serde_json::json!({ "algorithm": name })).collect();
    let size = [maze.size().width(), maze.size().height(), 1];
    json["view"] = serde_json::json!({ "panes": panes, "recipe": { "generator": "backtracker", "size": size } });
    let mut window = Window::new();
    std::fs::write(window.folder.path().join("given.maze.json"), json.to_string())
        .expect("there is room");
    window.settle();
    window
}

fn open(window: &mut Window) -> Vec<f64> {
    let path = window.folder.path().join("given.maze.json").display().to_string();
    let times = window.time(|window| {
        window.frame([Event::Paste(path)]);
        window.settle();
    });
    window.expect("given");
    times
}

fn seek(window: &mut Window, share: f32) {
    window.drag(&[window.on_chart(share)]);
    window.settle();
}

fn paused(window: &mut Window) -> Vec<f64> {
    seek(window, 0.5);
    window.time(|window| (0..FRAMES).for_each(|_| window.frame([])))
}

/// Checks that the step moves meanwhile.
fn moving(window: &mut Window, work: impl FnOnce(&mut Window)) -> Vec<f64> {
    seek(window, 0.45);
    let before = window.step().0;
    let times = window.time(work);
    assert_ne!(window.step().0, before);
    times
}

fn play(window: &mut Window) -> Vec<f64> {
    moving(window, |window| {
        window.key(Modifiers::NONE, Key::Space);
        (0..FRAMES).for_each(|_| window.frame([]));
    })
}

fn scrub(window: &mut Window) -> Vec<f64> {
    let leap = |frame: u16| window.on_chart(f32::from(frame * 37 % FRAMES) / f32::from(FRAMES));
    let points: Vec<Pos2> = (0..FRAMES).map(leap).collect();
    moving(window, |window| window.drag(&points))
}

/// So close that the cells show their numbers.
fn zoomed(window: &mut Window, scene: Scene) -> Vec<f64> {
    let press =
        |window: &mut Window, key, times| (0..times).for_each(|_| window.key(Modifiers::NONE, key));
    press(window, Key::I, 24);
    press(window, Key::O, 4);
    let times = scene(window);
    press(window, Key::F, 1);
    times
}

fn flood(window: &mut Window) -> Vec<f64> {
    window.time(|window| {
        window.key(Modifiers::COMMAND, Key::Num2);
        window.settle()
    })
}

fn brush(window: &mut Window) -> Vec<f64> {
    let along = |frame: u16| ON_THE_MAZE + egui::vec2(0.7, 0.4) * f32::from(frame);
    window.key(Modifiers::NONE, Key::End);
    window.key(Modifiers::NONE, Key::Num1);
    let times = window.time(|window| window.drag(&(0..FRAMES).map(along).collect::<Vec<_>>()));
    window.settle();
    window.expect("given.maze.json · unsaved");
    window.key(Modifiers::COMMAND, Key::Z);
    window.key(Modifiers::NONE, Key::Num0);
    window.settle();
    times
}

fn generate(window: &mut Window) -> Vec<f64> {
    window.key(Modifiers::COMMAND, Key::Num1);
    window.settle();
    let times = window.time(|window| {
        window.key(Modifiers::NONE, Key::G);
        window.settle();
    });
    window.expect("Generated maze");
    times
}
