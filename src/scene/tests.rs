use kurbo::{Point, Rect, Size as Extent, Vec2};
use rand::RngExt;

use super::*;
use crate::Algorithm;
use crate::document::DocumentChange;
use crate::format::View;
use crate::generate::{Generator, Recipe};
use crate::maze::testing::{random_cell, random_maze, seeded};
use crate::maze::{Cell, Maze, Size, WallLattice};
use crate::mode::Workspace;
use crate::translation::number;

const PANE: Rect = Rect::new(10.0, 20.0, 410.0, 320.0);

fn stage_of(maze: &str) -> Stage {
    Stage::of(&Workspace::comparing(maze.parse().unwrap(), &[]), Look::default())
}

fn painted(
    workspace: &Workspace,
    step: usize,
    camera: Camera,
    overview: &mut Overview,
) -> Vec<Shape> {
    let stage = Stage::of(workspace, Look::default());
    let view = camera.project(stage.panes[0].maze.size(), PANE, 1.0, Camera::RULER_TEXT);
    match Canvas::new(&stage.panes[0], step, &view, stage.look).paint(overview, &[]) {
        Shape::Clipped(_, shapes) => shapes,
        shape => panic!("{shape:?}"),
    }
}

fn raster(shapes: &[Shape]) -> &Raster {
    shapes
        .iter()
        .find_map(|shape| if let Shape::Raster(raster) = shape { Some(raster) } else { None })
        .unwrap()
}

fn colour_at(raster: &Raster, at: Point) -> Colour {
    let x = (at.x - raster.rect.x0) / raster.rect.width() * raster.size[0] as f64;
    let y = (at.y - raster.rect.y0) / raster.rect.height() * raster.size[1] as f64;
    raster.pixels[y as usize * raster.size[0] + x as usize]
}

/// The colour of the first shape at a point.
fn cell_colour(shapes: &[Shape], at: Point) -> Colour {
    shapes.iter().find_map(|shape| top_colour(std::slice::from_ref(shape), at)).unwrap()
}

#[test]
fn each_cell_is_painted_as_the_recording_has_it() {
    for seed in 0..100 {
        let rng = &mut seeded(seed);
        let workspace = Workspace::settled(random_maze(rng), &View::default());
        let (maze, run) =
            (workspace.document.maze(), workspace.compare.panes()[0].current().unwrap());
        let step = rng.random_range(0..=run.recording.last_step());
        let shapes = painted(&workspace, step, Camera::default(), &mut Overview::default());
        let (view, palette) =
            (Camera::default().project(maze.size(), PANE, 1.0, Camera::RULER_TEXT), Palette::DARK);
        for cell in maze.size().cells().filter(|cell| cell.z == 0) {
            // The colour of the cell is under all its marks.
            let colour = cell_colour(&shapes, view.centre(cell));
            let is_floor = colour == palette.floor || colour == palette.empty_tile();
            match run.recording.cell(maze, cell, step) {
                None if maze.is_open(cell) => assert!(is_floor),
                None => assert_eq!(colour, palette.wall),
                Some(state) if state.in_frontier() => {
                    let centre = view.centre(cell);
                    let is_its_disc = |shape: &Shape| {
                        let Shape::Fill { rect, radius, colour } = shape else { return false };
                        *colour == palette.frontier
                            && rect.contains(centre)
                            && 2.0 * radius > rect.width() - 0.01
                    };
                    assert!(shapes.iter().any(is_its_disc) && is_floor);
                }
                Some(_) => assert!(palette.heat().contains(&colour)),
            }
        }
    }
}

#[test]
fn far_out_the_raster_fits_the_pane_and_a_frontier_of_one_cell_still_shows() {
    let mut maze = Maze::new(Size::new(1500, 900, 1).unwrap());
    maze.paint(std::iter::once(1500..3000), |tile| tile.with_ground(0));
    let workspace = Workspace::settled(maze, &View::default());
    let shapes = painted(&workspace, 777, Camera::default(), &mut Overview::default());
    assert!(raster(&shapes).pixels.len() <= PANE.area() as usize);
    assert_eq!(
        raster(&shapes).pixels.iter().filter(|&&pixel| pixel == Palette::DARK.frontier).count(),
        1
    );
}

#[test]
fn an_overview_that_follows_edits_paints_as_a_fresh_one_does() {
    let rng = &mut seeded(3);
    let size = Size::new(900, 500, 1).unwrap();
    let mut workspace = Workspace::settled(Maze::new(size), &View::default());
    let mut overview = Overview::default();
    for _ in 0..8 {
        let first = size.index(random_cell(rng, size)).min(400_000);
        let span = first..first + rng.random_range(1..1200);
        workspace.document.edit(|maze| maze.paint([span], |tile| tile.with_ground(0)));
        let DocumentChange::Edited(change) = workspace.update(0.0) else { panic!("no edit") };
        overview.invalidate(workspace.document.maze(), &change);
        let [kept, fresh] = [&mut overview, &mut Overview::default()]
            .map(|overview| painted(&workspace, 0, Camera::default(), overview));
        assert!(kept == fresh);
    }
}

#[test]
fn a_new_level_of_detail_takes_several_frames_and_ends_as_an_export_draws_it() {
    let mut maze = Maze::new(Size::new(1500, 1500, 1).unwrap());
    maze.paint((1..100).map(|at| at * 22_003..at * 22_003 + 900), |tile| tile.with_ground(0));
    let pane = Pane::plain(maze, Colour::WHITE);
    let paint = |density: f64, overview: &mut Overview| {
        let view = Camera::default().project(pane.maze.size(), PANE, density, Camera::RULER_TEXT);
        Canvas::new(&pane, 0, &view, Look::default()).paint(overview, &[])
    };
    let mut overview = Overview::default();
    overview.begin_frame();
    // With no level to show meanwhile, the first is made at once.
    assert!(paint(1.0, &mut overview) == paint(1.0, &mut Overview::default()));
    assert!(!overview.is_unfinished());

    let finished = paint(2.0, &mut Overview::default());
    for frame in 1.. {
        overview.begin_frame();
        let is_finished = paint(2.0, &mut overview) == finished;
        assert_eq!(overview.is_unfinished(), !is_finished);
        if is_finished {
            return assert!(frame > 1);
        }
        assert!(frame < 20);
    }
}

#[test]
fn zooming_keeps_the_cell_under_the_pointer_and_ends_at_the_fitted_view() {
    let (size, mut camera, anchor) =
        (Size::new(300, 200, 1).unwrap(), Camera::default(), Point::new(300.0, 100.0));
    let under =
        |camera: Camera| camera.project(size, PANE, 1.5, Camera::RULER_TEXT).pointer(anchor, None);
    let before = under(camera);
    for _ in 0..20 {
        camera.zoom(&camera.project(size, PANE, 1.5, Camera::RULER_TEXT), anchor, 1.2);
    }
    assert!((under(camera).x - before.x).hypot(under(camera).y - before.y) < 1.0);
    camera.zoom(&camera.project(size, PANE, 1.5, Camera::RULER_TEXT), anchor, 1e-3);
    assert_eq!(camera, Camera::default());
}

#[test]
fn a_cell_is_found_where_it_is_drawn_on_any_floor() {
    let maze = Maze::new(Size::new(7, 3, 5).unwrap());
    let mut camera = Camera::default();
    camera.show_all_floors(true);
    let view = camera.project(maze.size(), PANE, 1.25, Camera::RULER_TEXT);
    for cell in maze.size().cells() {
        assert!(PANE.contains_rect(view.cell_rect(cell)));
        assert_eq!(view.pointer(view.centre(cell), None).cell(&maze), Some(cell));
    }
}

#[test]
fn panes_tile_to_suit_the_shape_of_the_maze() {
    let (room, chrome) = (Extent::new(1100.0, 600.0), Vec2::new(20.0, 80.0));
    let columns =
        |count, width, height| best_columns(count, Extent::new(width, height), room, chrome);
    assert_eq!(columns(3, 20.0, 30.0), 3);
    assert_eq!(columns(3, 200.0, 10.0), 1);
    assert_eq!(columns(4, 30.0, 15.0), 2);
    assert_eq!(columns(6, 1.0, 1.0), 3);
}

#[test]
fn a_finished_pane_says_whether_its_path_is_shortest_and_by_how_much_not() {
    let verdicts = |maze: &str| {
        let stage = stage_of(maze);
        stage.panes.iter().map(|pane| pane.caption(usize::MAX).verdict).collect::<Vec<_>>()
    };
    assert_eq!(
        verdicts("SG\n.."),
        ["1 move, shortest", "3 moves (2 too many)", "1 move, shortest"]
    );
    assert_eq!(
        verdicts("S9G\n..."),
        ["cost 10 (6 too much)", "cost 12 (8 too much)", "cost 4, shortest"]
    );
    assert_eq!(verdicts("S#G"), ["No path"; 3]);
}

#[test]
fn a_hovered_cell_gives_its_distance_step_and_parent() {
    let stage = stage_of("S..G");
    let described = |step| stage.panes[0].describe(Cell::new(2, 0), step).unwrap();
    assert_eq!(
        [1, 2, 3].map(described),
        [
            "Not reached",
            "Distance 2 · in the frontier · from (1, 0)",
            "Distance 2 · step 3 · from (1, 0)"
        ]
    );
}

#[test]
fn numbers_read_easily() {
    assert_eq!(
        [number(999), number(1000), number(1_234_567.125)],
        ["999", "1,000", "1,234,567.125"]
    );
    assert_eq!(
        [3.12e-6, 0.000_999_7, 0.042, 12.0].map(words::duration),
        ["3.1 μs", "1.0 ms", "42 ms", "12 s"]
    );
}

#[test]
fn a_depth_first_path_over_open_ground_leaves_most_of_its_pane_to_the_cells() {
    for (width, height) in [(100, 60), (300, 200)] {
        let maze = Maze::new(Size::new(width, height, 1).unwrap());
        let workspace = Workspace::comparing(maze, &[Algorithm::DFS.into()]);
        let shapes = painted(&workspace, usize::MAX, Camera::default(), &mut Overview::default());
        let mut covered = 0.0;
        for shape in &shapes {
            if let Shape::Line { points, width, .. } = shape {
                covered +=
                    width * points.windows(2).map(|ends| ends[0].distance(ends[1])).sum::<f64>();
            }
        }
        assert!(covered < raster(&shapes).rect.area() / 3.0);
        assert!(!raster(&shapes).pixels.contains(&Palette::DARK.path));
    }
}

#[test]
fn a_cell_shows_the_number_that_is_chosen_and_greedy_shows_h() {
    let solvers = [Algorithm::ASTAR.into(), Algorithm::GREEDY.into()];
    let workspace = Workspace::comparing("S.....G".parse().unwrap(), &solvers);
    let shown = |pane: usize, number| {
        let pane = &Stage::of(&workspace, Look { number, ..Look::default() }).panes[pane];
        pane.layer.label(&pane.maze, Cell::new(2, 0), 5).number.unwrap()
    };
    let numbers = [
        CellNumber::Default,
        CellNumber::Distance,
        CellNumber::Order,
        CellNumber::H,
        CellNumber::F,
    ];
    assert_eq!(numbers.map(|number| shown(0, number)), ["2", "2", "3", "4", "6"]);
    assert_eq!(numbers.map(|number| shown(1, number)), ["4", "2", "3", "4", "6"]);
}

#[test]
fn the_scale_of_estimates_reaches_the_middle_of_a_maze_with_a_goal_in_each_corner() {
    let mut maze = Maze::new(Size::new(9, 9, 1).unwrap());
    maze.set_goals([[0, 0], [8, 0], [0, 8], [8, 8]].map(|[x, y]| Cell::new(x, y))).unwrap();
    let view: View = serde_json::from_str(r#"{"panes": [{"algorithm": "astar"}]}"#).unwrap();
    let look = Look { colour_by: ColourBy::Estimate, ..Look::default() };
    assert_eq!(Stage::of(&Workspace::settled(maze, &view), look).legend.ramp.unwrap().high, "8");
}

#[test]
fn flood_shows_the_pseudocode_of_the_fill_until_an_edit_needs_a_repair() {
    let view = View { mode: "flood".to_owned(), ..View::default() };
    let mut workspace = Workspace::settled("S.G\n...".parse().unwrap(), &view);
    let lines_and_first_lit = |workspace: &Workspace, step| {
        let code = Stage::of(workspace, Look::default()).panes[0].pseudocode(step);
        (code.len(), code.iter().find(|(_, is_lit)| *is_lit).unwrap().0.trim())
    };
    assert_eq!(lines_and_first_lit(&workspace, 0), (4, "frontier ← the goals, at 0"));
    assert_eq!(lines_and_first_lit(&workspace, 1), (4, "fill the lowest distance"));

    workspace.document.edit(|maze| maze.toggle(Cell::new(1, 0)).unwrap());
    workspace.settle();
    assert_eq!(lines_and_first_lit(&workspace, 0), (8, "candidates ← the edited cells"));
    assert_eq!(lines_and_first_lit(&workspace, 1), (8, "if its shortest path is gone"));
    assert_eq!(lines_and_first_lit(&workspace, 2), (8, "fill the lowest distance"));
}

/// The colour that the last opaque shape over a point gives it. Rounded corners are ignored.
fn top_colour(shapes: &[Shape], at: Point) -> Option<Colour> {
    shapes.iter().rev().find_map(|shape| match shape {
        Shape::Fill { rect, colour, .. } if rect.contains(at) && colour.0[3] == 255 => {
            Some(*colour)
        }
        Shape::Raster(raster) if raster.rect.contains(at) => Some(colour_at(raster, at)),
        Shape::Clipped(rect, shapes) if rect.contains(at) => top_colour(shapes, at),
        _ => None,
    })
}

#[test]
fn between_slim_walls_the_centre_of_each_cell_shows_what_the_cell_is() {
    for (seed, side) in [(1, 17), (2, 23), (3, 35), (4, 61)] {
        let size = Size::new(side, side, 1).unwrap();
        let recipe = Recipe { seed, loops: 30, ..Recipe::new(Generator::default(), size) };
        let mut workspace = Workspace::settled(recipe.generate().unwrap(), &View::default());
        // Strokes put walls in rooms and take posts away, which the lattice does not foresee.
        let rng = &mut seeded(seed);
        for _ in 0..60 {
            workspace.document.draw(|maze| maze.toggle(random_cell(rng, size))).ok();
        }
        workspace.settle();
        let shapes = painted(&workspace, 0, Camera::default(), &mut Overview::default());
        let view = Camera::default().project(size, PANE, 1.0, Camera::RULER_TEXT);
        let (maze, wall) = (workspace.document.maze(), Some(Palette::DARK.wall));
        let is_near_a_marker = |cell: Cell| {
            let is_near = |marker: &Cell| view.centre(*marker).distance(view.centre(cell)) < 18.0;
            is_near(&maze.start()) || maze.goals().iter().any(is_near)
        };
        let mut slim_cells = 0;
        for cell in size.cells().filter(|&cell| !is_near_a_marker(cell)) {
            assert_eq!(
                top_colour(&shapes, view.centre(cell)) == wall,
                !maze.is_open(cell),
                "{cell}"
            );
            let corner = view.centre(cell) + Vec2::new(0.4, 0.4) * view.scale;
            slim_cells += usize::from(!maze.is_open(cell) && top_colour(&shapes, corner) != wall);
        }
        assert!(slim_cells > size.cell_count() / 4, "{slim_cells}");
    }
}

#[test]
fn scattered_walls_and_open_ground_have_no_lattice() {
    let size = Size::new(41, 31, 1).unwrap();
    assert_eq!(WallLattice::of(&Maze::new(size)), None);
    for &generator in Generator::all() {
        let maze = Recipe::new(generator, size).generate().unwrap();
        assert_eq!(WallLattice::of(&maze).is_some(), generator.is_perfect(), "{generator:?}");
    }
}

#[test]
fn a_slow_step_eases_in_and_the_path_grows_but_a_fast_one_is_drawn_at_once() {
    let stage = stage_of("S.....G");
    let view = Camera::default().project(stage.panes[0].maze.size(), PANE, 1.0, Camera::RULER_TEXT);
    let picture = |step, speed, seconds| {
        let mut motion = Motion::default();
        motion.rest_at(step - 1);
        motion.follow(step, speed, 0.0);
        motion.follow(step, speed, seconds);
        let canvas = Canvas::new(&stage.panes[0], step, &view, stage.look).in_motion(&motion);
        (canvas.paint(&mut Overview::default(), &[]), stage.is_animated(&motion))
    };
    // Step 7 finds the path.
    for (step, seconds) in [(3, 0.1), (7, 0.5)] {
        let (at_rest, is_animated) = picture(step, 0.0, 1.0);
        assert!(!is_animated);
        let (on_the_way, is_animated) = picture(step, 2.0, seconds);
        assert!(is_animated && on_the_way != at_rest);
        assert!(picture(step, 500.0, 0.01) == (at_rest, false));
    }
}
