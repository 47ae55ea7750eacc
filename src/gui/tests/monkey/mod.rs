//! Thousands of seeded random actions in the real app. For a long run, set `MAZESCOPE_ROUNDS`.

mod work;

use std::collections::BTreeSet;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, pos2};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

use super::chinese::use_chinese;
use super::window::Window;
use crate::document::{Brush, StrokeShape};
use crate::field::Field;
use crate::format::{Format, write};
use crate::generate::{Generator, Recipe};
use crate::gui::action::{Action, AfterSaving, EditAction, FileAction, ViewAction};
use crate::gui::command::Command as C;
use crate::maze::testing::{random_maze, random_rules, reference_cost, seeded};
use crate::maze::{Aim, Item, Maze, Movement, PuzzleRules, Size};
use crate::mode::{CompareAction, Mode, Shortest, TimelineAction};
use crate::search::{Question, Setting, Solver};

/// These leave the window, wait for the system, pick a seed of their own, or run Python.
const EXCLUDED: [C; 8] =
    [C::RunCode, C::FreshMaze, C::Quit, C::Open, C::Save, C::SaveAs, C::Paste, C::CopyPicture];
const SHAPES: [StrokeShape; 5] = [
    StrokeShape::Freehand,
    StrokeShape::Line,
    StrokeShape::Rectangle,
    StrokeShape::Frame,
    StrokeShape::Fill,
];

struct Monkey {
    window: Window,
    rng: Pcg64,
    /// The maze at the bottom of the undo history.
    first: Maze,
    /// How many notes and files have been written, which makes each one differ.
    written: usize,
}

impl Monkey {
    fn apply(&mut self, action: impl Into<Action>) {
        self.window.app_mut().apply(action);
    }

    /// Within a pane, and now and then just outside its maze.
    fn spot(&mut self) -> Pos2 {
        let rect = self.window.viewport().canvases.choose(&mut self.rng).unwrap().rect;
        pos2(
            self.rng.random_range(rect.x0..rect.x1) as f32,
            self.rng.random_range(rect.y0..rect.y1) as f32,
        )
    }

    fn size(&mut self) -> Size {
        let rng = &mut self.rng;
        Size::new(rng.random_range(1..16), rng.random_range(1..12), rng.random_range(1..3)).unwrap()
    }

    fn command(&mut self) {
        let commands: Vec<C> = C::all().filter(|command| !EXCLUDED.contains(command)).collect();
        let command = *commands.choose(&mut self.rng).unwrap();
        match command.keys().first() {
            Some(keys) => self.window.harness.key_press_modifiers(keys.modifiers, keys.logical_key),
            None => self.apply(command),
        }
    }

    fn act(&mut self) {
        let (pane, number) = (self.rng.random_range(0..6), self.rng.random_range(0..60));
        match self.rng.random_range(0..100) {
            0..30 => self.command(),
            30..50 => {
                let button =
                    [PointerButton::Primary, PointerButton::Secondary][usize::from(pane == 0)];
                let (from, to) = (self.spot(), self.spot());
                self.window.button(from, button, true);
                // Some strokes are interrupted.
                if number < 12 {
                    self.command();
                }
                self.window.button(if number % 3 == 0 { from } else { to }, button, false);
            }
            50..60 => {
                // Whatever control is there, below the menus.
                let at =
                    pos2(self.rng.random_range(0.0..1440.0), self.rng.random_range(60.0..860.0));
                self.window.drag_with(PointerButton::Primary, at, at);
            }
            60..65 => self.apply(
                [Mode::Compare, Mode::Compare, Mode::Flood, Mode::Flood, Mode::Explore, Mode::Play]
                    [pane],
            ),
            65..70 => self.apply([C::Undo, C::Redo][number % 2]),
            70..75 => self.apply(TimelineAction::Seek(number)),
            75..78 => self.apply(ViewAction::Floor(pane as u32 % 3)),
            78..81 => self.apply(CompareAction::Close(pane)),
            81..85 => {
                let question = Question::ALL[(number % 4).saturating_sub(1)];
                let solver = Solver::new(*question.algorithms().choose(&mut self.rng).unwrap());
                // Some run out of steps, and none makes the test slow.
                let solver = solver
                    .with(Setting::MaxSteps, ["20", "3000"][usize::from(number > 9)])
                    .unwrap();
                self.apply(CompareAction::Find(question));
                self.apply(CompareAction::SetSolver(0, solver));
                self.apply(CompareAction::SetSolver(pane % 3, solver));
            }
            85..88 => self.apply(Brush {
                shape: SHAPES[number % 5],
                size: 1 + pane as u32 / 4,
                adds_goals: number < 30,
                item: [Item::Key(0), Item::Door(0), Item::Portal(0)][number % 3],
                ..self.window.app().editor.brush
            }),
            88..90 => {
                let rules = random_rules(&mut self.rng);
                let mut puzzle = PuzzleRules::default();
                if number < 20 {
                    puzzle.movement = Movement::ALL[number % 3];
                    (puzzle.breaks, puzzle.aim) = (pane as u8 / 4, Aim::ALL[pane % 3]);
                }
                self.apply(EditAction::Rules(rules, puzzle))
            }
            90..92 => {
                let size = self.size();
                self.apply(EditAction::Resize(size))
            }
            92..96 => {
                let at = self.spot();
                self.window.event(Event::PointerMoved(at));
                self.window.event(Event::Zoom([0.5, 2.0][number % 2]));
            }
            _ => self.replace(),
        }
        self.window.settle();
        while self.window.has_dialog()
            || self.window.harness.ctx.any_popup_open()
            || self.window.harness.ctx.text_edit_focused()
        {
            self.window.chord(Modifiers::NONE, Key::Escape);
        }
    }

    fn undo_everything(&mut self) {
        loop {
            // In a game, Undo would take back a move.
            self.apply(Mode::Compare);
            let workspace = self.window.workspace();
            if workspace.can_undo_opening() {
                self.apply(FileAction::Proceed(AfterSaving::Undo));
            } else if workspace.document.can_undo() {
                self.apply(C::Undo);
            } else {
                break;
            }
        }
        self.window.settle();
        assert_eq!(self.window.maze(), &self.first);
    }

    /// Asks for another maze, which is generated, dropped or pasted.
    fn replace(&mut self) {
        let mut json = Vec::new();
        write(&random_maze(&mut self.rng), Format::Json, &mut json).unwrap();
        self.written += 1;
        match self.rng.random_range(0..4) {
            0 => self.window.drop_file(&format!("dropped-{}.maze.json", self.written), json),
            1 => self.window.paste(str::from_utf8(&json).unwrap()),
            _ => {
                let generator = *Generator::all().choose(&mut self.rng).unwrap();
                let recipe = Recipe::new(generator, self.size()).with_seed(self.rng.random());
                let (recipe, watch) =
                    (recipe.with_thin_walls(self.rng.random()), self.rng.random());
                self.apply(FileAction::Generate(recipe, watch));
                self.window.settle();
            }
        }
    }

    /// Every built-in pane agrees with a fresh solve, and the shortest path with the reference solver's.
    fn check(&self) {
        let workspace = self.window.workspace();
        let mut maze = self.window.maze();
        match workspace.mode() {
            Mode::Compare => {
                for pane in workspace.compare.panes().iter().filter(|pane| !pane.has_program()) {
                    let shown = pane.current().map(|run| run.recording.outcome());
                    assert_eq!(shown, pane.solver().solve(maze).ok().as_ref());
                }
            }
            Mode::Flood => {
                maze = workspace.flood.maze(&workspace.document);
                let (shown, fresh) = (workspace.flood.current().unwrap().field(), Field::new(maze));
                assert!(
                    maze.size().cells().all(|cell| shown.distance(cell) == fresh.distance(cell))
                );
            }
            Mode::Explore => assert!(workspace.shortest().is_some()),
            Mode::Play | Mode::Carve => {}
        }
        if maze.is_puzzle() {
            return assert_eq!(workspace.mode().why_unsuited(maze), None);
        }
        let expected = reference_cost(maze, maze.start()).map_or(Shortest::NoPath, Shortest::Path);
        assert_eq!(workspace.shortest().unwrap_or(expected), expected);
    }
}

fn rounds() -> usize {
    std::env::var("MAZESCOPE_ROUNDS").map_or(1000, |rounds| rounds.parse().unwrap())
}

fn run_random_actions(seed: u64) {
    let window = Window::with("S...#...\n.##.#.#.\n......#G");
    let mut monkey = Monkey { first: window.maze().clone(), window, rng: seeded(seed), written: 0 };
    for round in 0..rounds() {
        println!("round {round}");
        let before = monkey.work();
        match monkey.rng.random_range(0..100) {
            0..2 => monkey = monkey.kill_or_quit(),
            2..5 => monkey.save(),
            5..7 => monkey.write_note(),
            7 => monkey.change_the_file(),
            8..12 => monkey.replace_on_purpose(),
            _ => {
                monkey.act();
                monkey.check_nothing_was_given_up(&before);
            }
        }
        monkey.check_the_file();
        monkey.check();
    }
    monkey.undo_everything();
}

#[test]
fn no_run_of_random_actions_leaves_a_pane_wrong() {
    run_random_actions(1);
}

#[test]
fn random_actions_from_another_seed_leave_no_pane_wrong() {
    run_random_actions(2);
}

#[test]
fn random_actions_in_chinese_show_no_english() {
    use_chinese();
    let window = Window::with("S...#...\n.##.#.#.\n......#G");
    let mut monkey = Monkey { first: window.maze().clone(), window, rng: seeded(3), written: 0 };
    let mut english = BTreeSet::new();
    for _ in 0..rounds() {
        monkey.act();
        monkey.check();
        english.extend(monkey.window.english());
    }
    assert_eq!(english, BTreeSet::new());
}
