//! Every public item, used as a client uses it. A released line may be added to, but never changed.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use mazescope::{
    Algorithm, CarveKind, CarveStep, Carving, Cell, CellState, Change, CornerCutting, Cost,
    Declined, Direction, Field, Format, Generator, Heuristic, Loaded, Maze, MazeError, Moves,
    Outcome, ReadError, ReadOptions, Recipe, Recording, Repair, RepairKind, RepairStep,
    RepairSummary, Rules, Search, Size, Solver, Step, StepKind, Ties, Unfit, Weight, WriteError,
};

type Checked = Result<(), Box<dyn Error>>;

/// Fails to compile unless each of the types has all of the traits.
macro_rules! implement {
    ([$($bounds:tt)+] $($type:ty),+) => {
        const _: fn() = || {
            fn check<T: $($bounds)+>() {}
            $(check::<$type>();)+
        };
    };
}

implement!([Copy + Eq + Hash + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe]
    Algorithm, CarveKind, Cell, CornerCutting, Cost, Direction, Format, Generator, Heuristic, Moves,
    Recipe, RepairKind, Rules, Size, Solver, StepKind, Ties, Weight);
implement!([Copy + Eq + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe]
    CarveStep, CellState, RepairStep, RepairSummary, Step);
implement!([Clone + Eq + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe]
    Change, Declined, Maze, MazeError, Outcome, ReadError, ReadOptions, Unfit);
implement!([Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe] Field, Loaded);
implement!([Debug + Send + Sync + Unpin] Recording, Repair<'static>);
implement!([Debug + Send + Unpin] Carving, Search, mazescope::PathFinder);
implement!([Error + Send + Sync + 'static] Declined, MazeError, ReadError, Unfit, WriteError);
implement!([Default] Cell, CornerCutting, Cost, Generator, Moves, ReadOptions, RepairSummary, Rules, Ties);
implement!([Display] Algorithm, Cell, Cost, Generator, Size, Weight);
implement!([Ord] Cost, Weight);
implement!([FromStr<Err = MazeError>]
    Algorithm, Cell, CornerCutting, Direction, Format, Generator, Heuristic, Moves, Size, Ties, Weight);
implement!([FromStr<Err = MazeError>] Solver);
implement!([FromStr<Err = ReadError>] Maze);
implement!([Iterator<Item = CarveStep>] Carving);
implement!([Iterator<Item = RepairStep>] Repair<'static>);

#[test]
fn what_could_be_a_constant_still_can() -> Checked {
    const CELL: Cell = Cell::new(1, 2).on_floor(3);
    const RULES: Rules = Rules::new(Moves::Eight, CornerCutting::OneSide);
    const SOLVER: Solver = Solver::new(Algorithm::ASTAR);
    const SETTINGS: (Algorithm, Option<Heuristic>, Weight, Ties) =
        (SOLVER.algorithm(), SOLVER.heuristic(), SOLVER.weight(), SOLVER.ties());
    const NAMES: [&str; 5] = [
        RULES.moves().name(),
        RULES.corner_cutting().name(),
        Direction::UpLeft.opposite().name(),
        Heuristic::Octile.name(),
        Ties::Oldest.name(),
    ];
    const fn measure(size: Size) -> ([u32; 3], usize, bool) {
        let inside = size.contains(CELL) && Direction::UpLeft.is_diagonal();
        ([size.width(), size.height(), size.floors()], size.cell_count(), inside)
    }
    const fn recipe(size: Size) -> Recipe {
        let recipe = Recipe::new(Generator::Prim, size).with_seed(1).with_thin_walls(true);
        recipe.with_loops(5).with_density(5).with_terrain(true)
    }

    let size = Size::new(2, 3, 4)?;
    assert_eq!(CELL, Cell { x: 1, y: 2, z: 3 });
    assert_eq!(SETTINGS, (Algorithm::ASTAR, None, Weight::ONE, Ties::Newest));
    assert_eq!(NAMES, ["8", "one-side", "down-right", "octile", "oldest"]);
    assert_eq!(measure(size), ([2, 3, 4], 24, true));
    assert_eq!(recipe(size).generate()?.size(), size);
    Ok(())
}

/// Checks that the names parse to the values, in order.
fn parse_to<T: FromStr<Err = MazeError> + PartialEq + Debug>(names: &str, values: &[T]) {
    let parsed: Vec<T> = names.split(' ').map(|name| name.parse().unwrap()).collect();
    assert_eq!(parsed, values);
}

#[test]
fn every_name_parses_to_its_value() {
    use Direction::{Above, Below, Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
    use Generator::{Backtracker, Caves, Division, Kruskal, Prim, Scatter, Wilson};
    use Heuristic::{Chebyshev, Euclidean, Manhattan, Octile, Zero};
    use {Algorithm as A, Format as F};

    let algorithms = [
        A::BFS,
        A::DFS,
        A::DFS_STACK,
        A::FLOOD,
        A::DIJKSTRA,
        A::ASTAR,
        A::GREEDY,
        A::BIDIRECTIONAL,
        A::JPS,
    ];
    parse_to("bfs dfs dfs-stack flood dijkstra astar greedy bidirectional jps", &algorithms);
    assert_eq!(Algorithm::all(), algorithms);
    assert_eq!((A::DFS_STACK.name(), A::DFS_STACK.title()), ("dfs-stack", "Depth-first (stack)"));

    let generators = [Backtracker, Prim, Kruskal, Wilson, Division, Caves, Scatter];
    parse_to("backtracker prim kruskal wilson division caves scatter", &generators);
    assert!(Generator::all().starts_with(&generators));
    assert_eq!((Prim.name(), Prim.title()), ("prim", "Prim"));

    let formats = [F::Json, F::Text, F::Micromouse, F::Python, F::C, F::Csv, F::MovingAi, F::Png];
    parse_to("json text micromouse python c csv movingai png", &formats);
    assert!(Format::all().starts_with(&formats));
    assert_eq!((F::Json.name(), F::Json.extension()), ("json", "maze.json"));

    parse_to(
        "up down left right up-left up-right down-left down-right below above",
        &[Up, Down, Left, Right, UpLeft, UpRight, DownLeft, DownRight, Below, Above],
    );
    parse_to(
        "manhattan octile euclidean chebyshev zero",
        &[Manhattan, Octile, Euclidean, Chebyshev, Zero],
    );
    parse_to("newest oldest nearest", &[Ties::Newest, Ties::Oldest, Ties::Nearest]);
    parse_to("4 8", &[Moves::Four, Moves::Eight]);
    parse_to(
        "never one-side always",
        &[CornerCutting::Never, CornerCutting::OneSide, CornerCutting::Always],
    );
}

#[test]
fn cells_sizes_and_costs_convert_and_print() -> Checked {
    let (cell, size): (Cell, Size) = ("1,2".parse()?, "3x4x2".parse()?);
    assert_eq!(<[u32; 3]>::from(Cell::from([1, 2, 0])), [cell.x, cell.y, cell.z]);
    assert_eq!((cell.to_string(), size.to_string()), ("1, 2".into(), "3 × 4 × 2".into()));
    assert_eq!(size.cells().next_back(), Some(Cell::new(2, 3).on_floor(1)));
    assert_eq!(size.beside(cell, Direction::Up), Some(Cell::new(1, 1)));
    assert_eq!(Size::MAX_CELLS, 1 << 26);
    let cost: Cost = [Cost::ZERO + Cost::from(2), Cost::from(3)].into_iter().sum();
    assert_eq!(format!("{cost} {cost:.1} {}", cost.to_f64()), "5 5.0 5");
    assert_eq!(format!("{} {}", Weight::new(1.5)?, "2".parse::<Weight>()?.to_f64()), "1.5 2");
    Ok(())
}

#[test]
fn a_maze_is_edited_and_each_change_can_be_undone() -> Checked {
    let mut maze = Maze::new(Size::new(3, 2, 1)?);
    let (blank, middle) = (maze.clone(), Cell::new(1, 0));
    let mut change: Change = maze.set_solid(middle, true)?;
    assert!(!change.is_empty() && change.cells().eq([middle]) && !maze.is_open(middle));
    change.merge(maze.toggle(middle)?);
    change.merge(maze.set_cost(middle, 7)?);
    change.merge(maze.set_thin_wall(middle, Direction::Down, true)?);
    change.merge(maze.set_start(Cell::new(2, 0))?);
    change.merge(maze.set_goals([middle])?);
    change.merge(maze.set_rules(Rules::new(Moves::Four, CornerCutting::Always)));
    assert!(maze.is_goal(middle) && maze.has_thin_wall(middle, Direction::Down));
    assert_eq!((maze.cost(middle), maze.goals()), (Some(7), &[middle][..]));
    assert_eq!(maze.rules().corner_cutting(), CornerCutting::Always);
    assert_eq!(maze.neighbours(maze.start()).last(), Some((middle, Cost::from(7))));
    let _redo: Change = maze.undo(change);
    assert_eq!(maze, blank);
    Ok(())
}

#[test]
fn every_refusal_has_its_variant() -> Checked {
    let mut maze: Maze = "S#G".parse()?;
    let [start, wall, goal, outside] = [0, 1, 2, 3].map(|x| Cell::new(x, 0));
    assert_eq!(Size::new(0, 1, 1), Err(MazeError::Empty));
    assert_eq!(Size::new(9000, 9000, 1), Err(MazeError::TooLarge([9000, 9000, 1])));
    assert_eq!(maze.toggle(outside), Err(MazeError::Outside(outside, maze.size())));
    assert_eq!(maze.set_start(wall), Err(MazeError::MarkerOnWall(wall)));
    assert_eq!(maze.toggle(start), Err(MazeError::WallOnStart(start)));
    assert_eq!(maze.toggle(goal), Err(MazeError::WallOnGoal(goal)));
    assert_eq!(maze.set_goals([]), Err(MazeError::NoGoal));
    assert_eq!(maze.set_cost(wall, 0), Err(MazeError::ZeroCost));
    assert_eq!(maze.set_thin_wall(goal, Direction::Up, true), Err(MazeError::NoSuchSide(goal)));
    assert!(matches!(
        "5".parse::<Moves>(),
        Err(MazeError::Unreadable { text, expected, .. }) if text == "5" && expected.contains('8')
    ));
    Ok(())
}

#[test]
fn a_solver_takes_its_settings() -> Checked {
    let solver = Solver::from(Algorithm::ASTAR)
        .with_order(&[Direction::Right])
        .with_heuristic(None)
        .with_heuristic(Heuristic::Chebyshev)
        .with_weight(Weight::new(2.0)?)
        .with_ties(Ties::Nearest);
    assert_eq!(solver.order()[..2], [Direction::Right, Direction::Up]);
    assert_eq!((solver.heuristic(), solver.ties()), (Some(Heuristic::Chebyshev), Ties::Nearest));
    assert!(solver.can_overestimate(&"S.G".parse()?));
    let declined: Declined = Solver::new(Algorithm::JPS).solve(&"S5G".parse()?).unwrap_err();
    assert!(declined.to_string().contains("terrain"));
    Ok(())
}

#[test]
fn the_further_solvers_are_named_and_take_their_settings_as_text() -> Checked {
    use Algorithm as A;
    let further =
        [A::IDDFS, A::IDASTAR, A::TURNS, A::THETA, A::WALL_FOLLOWER, A::TREMAUX, A::DEAD_ENDS];
    parse_to("iddfs idastar turns theta wall-follower tremaux dead-ends", &further);
    parse_to("ucs", &[A::DIJKSTRA]);
    parse_to("inconsistent", &[Heuristic::Inconsistent]);
    assert!(further.iter().chain(A::all()).all(|algorithm| A::catalogue().contains(algorithm)));

    let mut maze: Maze = "S..\n..G".parse()?;
    let turns: Outcome = "turns:turn-cost=10".parse::<Solver>()?.solve(&maze)?;
    assert_eq!((turns.turns(), turns.cost()), (Some(1.0), Some(Cost::from(13))));
    assert!("bfs:max-steps=1".parse::<Solver>()?.solve(&maze)?.gave_up());
    let first = Solver::new(A::TREMAUX).search(&maze)?.step(&maze);
    assert_eq!(first.map(Step::kind), Some(StepKind::Move));
    let dead_end: Maze = ".SG".parse()?;
    let first = Solver::new(A::DEAD_ENDS).search(&dead_end)?.step(&dead_end);
    assert_eq!(first.map(Step::kind), Some(StepKind::Fill));
    maze.set_rules(Rules::new(Moves::Eight, CornerCutting::Never));
    let theta = Solver::new(A::THETA).solve(&maze)?;
    assert!(theta.waypoints().eq([Cell::new(0, 0), Cell::new(2, 1)]));
    Ok(())
}

#[test]
fn a_search_is_stepped_finished_and_restarted() -> Checked {
    let mut maze: Maze = "S.G".parse()?;
    let mut search: Search = Solver::new(Algorithm::FLOOD).search(&maze)?;
    let step: Step = search.step(&maze).unwrap();
    assert_eq!((step.kind(), step.cell()), (StepKind::Backward, Cell::new(2, 0)));
    assert_eq!((step.distance(), step.frontier()), (Cost::ZERO, 1));
    assert!(step.queued().eq([Direction::Left]));
    assert_eq!(search.steps(&maze).last().map(Step::kind), Some(StepKind::Walk));

    maze.set_start(Cell::new(1, 0))?;
    search.restart(&maze)?;
    let outcome: Outcome = search.finish(&maze);
    assert!(outcome.found() && outcome.path().len() == 2);
    assert_eq!(outcome.path().next_back(), Some(Cell::new(2, 0)));
    assert_eq!((outcome.moves(), outcome.cost()), (Some(1), Some(Cost::from(1))));
    assert_eq!((outcome.expanded(), outcome.peak_frontier()), (2, 1));
    let first = Solver::new(Algorithm::BFS).search(&maze)?.step(&maze);
    assert_eq!(first.map(Step::kind), Some(StepKind::Forward));
    Ok(())
}

#[test]
fn a_recording_answers_for_any_step() -> Checked {
    let (maze, solver) = ("S.G".parse()?, Solver::new(Algorithm::ASTAR));
    let recording: Recording = solver.record(&maze)?;
    assert_eq!((recording.solver(), recording.outcome()), (solver, &solver.solve(&maze)?));
    assert_eq!((recording.last_step(), recording.frontier_size(1)), (3, 1));
    assert!(recording.bytes() > 0);
    let middle = recording.current(2).unwrap();
    let state: CellState = recording.cell(&maze, middle, 2).unwrap();
    assert_eq!((state.expanded_at(), state.reached_at(), state.in_frontier()), (Some(2), 1, false));
    assert_eq!((state.distance(), state.estimate()), (Cost::from(1), Some(Cost::from(1))));
    assert_eq!(state.parent(), Some(maze.start()));
    Ok(())
}

#[test]
fn a_field_is_followed_and_repaired() -> Checked {
    let mut maze: Maze = "S.G\n...".parse()?;
    let (mut field, start) = (Field::new(&maze), maze.start());
    assert_eq!((field.distance(start), field.reachable()), (Some(Cost::from(2)), 6));
    assert_eq!(field.next(&maze, start), field.path(&maze, start).nth(1));

    let change = maze.toggle(Cell::new(1, 0))?;
    let mut repair: Repair = field.repair(&maze, &change);
    let steps: Vec<RepairStep> = repair.by_ref().collect();
    let steps = steps.iter().map(|step| (step.kind(), step.cell(), step.distance()));
    assert!(steps.eq([(RepairKind::Dry, start, None), (RepairKind::Fill, start, Some(4.into()))]));
    let summary: RepairSummary = repair.finish();
    let counts = [summary.changed(), summary.dried(), summary.filled(), summary.touched()];
    assert_eq!((counts, summary.flooded_afresh()), ([2, 1, 1, 2], false));
    Ok(())
}

#[test]
fn a_recipe_is_carved_a_step_at_a_time() -> Checked {
    let size = Size::new(9, 7, 1)?;
    let mut kinds = std::collections::HashSet::new();
    for &generator in Generator::all() {
        let recipe = Recipe::new(generator, size);
        let mut carving: Carving = recipe.carve()?;
        for step in carving.by_ref() {
            assert!(size.contains(step.cell()));
            kinds.insert(step.kind());
        }
        assert_eq!(carving.finish(), recipe.generate()?);
    }
    assert!(kinds.is_superset(&[CarveKind::Open, CarveKind::Close, CarveKind::Row].into()));
    let unfit: Unfit = Recipe::new(Generator::Prim, Size::new(1, 1, 1)?).generate().unwrap_err();
    assert!(unfit.to_string().contains("too small"));
    Ok(())
}

#[test]
fn a_maze_is_read_with_options_and_written_back() -> Checked {
    let symbols = ReadOptions::new().wall("w").floor("f").cost("c", 4);
    let symbols = symbols.start_mark("a").goal_mark("b");
    let loaded: Loaded = mazescope::read(b"awb\nfcf", &symbols)?;
    assert!(loaded.assumptions().is_empty());
    let mut text = Vec::new();
    mazescope::write(loaded.maze(), Format::Text, &mut text)?;
    assert_eq!(text, b"S#G\n.4.\n");

    let folder = tempfile::tempdir()?;
    let path = folder.path().join("a.png");
    assert_eq!(Format::of_path(&path), Some(Format::Png));
    assert_eq!(Format::Png.losses(loaded.maze()), ["The costs are left out."]);
    mazescope::save(loaded.maze(), Format::Png, &path)?;
    let options = ReadOptions::new().start(Cell::new(0, 1)).goal(Cell::new(2, 1));
    let options = options.moves(Moves::Eight).corner_cutting(CornerCutting::Always);
    let options = options.threshold(20).invert(false).cell_size(None).cell_size(1.0);
    let maze: Maze = mazescope::load(&path, &options)?.into_maze();
    assert_eq!((maze.start(), maze.rules().moves()), (Cell::new(0, 1), Moves::Eight));

    let unread: ReadError = mazescope::read(b"0,0\n0\n0,0", &ReadOptions::new()).unwrap_err();
    assert_eq!(unread.line(), Some(2));
    let unsaved: WriteError = mazescope::save(&maze, Format::Json, path.join("a")).unwrap_err();
    assert!(unsaved.source().is_some());
    Ok(())
}

#[test]
fn what_was_worked_out_from_a_maze_knows_whether_it_is_still_right() {
    fn panics<T>(work: impl FnOnce() -> T) -> bool {
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(work)).is_err()
    }
    let (text, door) = ("S..\n..G", Cell::new(1, 0));
    let mut maze: Maze = text.parse().unwrap();
    let solver = Solver::new(Algorithm::BFS);
    let (mut search, recording) = (solver.search(&maze).unwrap(), solver.record(&maze).unwrap());
    let field = Field::new(&maze);

    let closing = maze.toggle(door).unwrap();
    assert!(!search.is_current(&maze) && !recording.is_current(&maze) && !field.is_current(&maze));
    assert!(panics(|| search.step(&maze)) && panics(|| recording.cell(&maze, door, 1)));
    assert!(panics(|| field.next(&maze, door)));

    // An undo out of order is allowed unless the two edits meet.
    let opening = maze.set_cost(door, 5).unwrap();
    assert!(!maze.can_undo(&closing) && panics(|| maze.clone().undo(closing.clone())));
    let moving = maze.set_start(door).unwrap();
    assert!(!maze.can_undo(&opening));
    maze.undo(moving);
    let elsewhere = maze.toggle(Cell::new(0, 1)).unwrap();
    for change in [opening, closing, elsewhere] {
        maze.undo(change);
    }
    for same in [&maze, &text.parse().unwrap()] {
        assert!(search.is_current(same) && recording.is_current(same) && field.is_current(same));
    }
    maze.set_start(door).unwrap();
    assert!(field.is_current(&maze) && !recording.is_current(&maze));
}

#[test]
fn the_textbook_dijkstra_compiles_against_our_types() {
    use std::cmp::Reverse;
    let maze: Maze = "S5.\n..G".parse().unwrap();
    let mut best = std::collections::BTreeMap::from([(maze.start(), Cost::ZERO)]);
    let mut frontier = std::collections::BinaryHeap::from([Reverse((Cost::ZERO, maze.start()))]);
    while let Some(Reverse((distance, cell))) = frontier.pop() {
        for (next, mut cost) in maze.neighbours(cell) {
            cost += distance;
            if cost < *best.get(&next).unwrap_or(&Cost::INFINITE) {
                best.insert(next, cost);
                frontier.push(Reverse((cost, next)));
            }
        }
    }
    assert_eq!(best[&maze.goals()[0]], Cost::ONE * 5 - Cost::from(2));
    assert!(best.into_keys().eq(maze.size().cells()));
}

#[test]
fn a_read_error_has_a_kind_and_a_source() {
    use mazescope::ReadErrorKind;
    let missing = mazescope::load("no such file", &ReadOptions::new()).unwrap_err();
    let source = std::error::Error::source(&missing).unwrap().downcast_ref::<std::io::Error>();
    assert_eq!(
        (missing.kind(), source.unwrap().kind()),
        (ReadErrorKind::Io, std::io::ErrorKind::NotFound)
    );
    let kind = |text: &str| text.parse::<Maze>().unwrap_err().kind();
    assert_eq!(kind("voxel 9999 9999 9999"), ReadErrorKind::TooLarge);
    assert_eq!(kind("S.S"), ReadErrorKind::Invalid);
}

#[test]
fn a_game_builds_its_maze_and_asks_about_any_cells() {
    let (size, at) = (Size::new(3, 3, 1).unwrap(), Cell::new);
    let mut maze = Maze::from_costs(size, &[1, 1, 1, 1, 0, 4, 1, 1, 1]).unwrap();
    assert_eq!(Maze::from_fn(size, |cell| maze.cost(cell).unwrap_or(0)).as_ref(), Ok(&maze));
    assert!(Maze::from_costs(size, &[1]).is_err() && Maze::from_fn(size, |_| 0).is_err());
    assert!(
        maze.has_line_of_sight(at(0, 0), at(2, 0)) && !maze.has_line_of_sight(at(0, 0), at(2, 2))
    );
    assert!(
        !maze.has_line_of_sight(at(0, 1), at(1, 0))
            && Maze::new(size).has_line_of_sight(at(0, 0), at(2, 2))
    );

    let mut finder = mazescope::PathFinder::new(Algorithm::DIJKSTRA);
    assert_eq!(finder.find(&maze, at(2, 0), at(2, 2)).unwrap().cost(), Some(5.into()));
    assert!(!maze.would_block(at(0, 1), at(0, 0)));
    maze.toggle(at(2, 1)).unwrap();
    assert_eq!(finder.find(&maze, at(2, 0), at(2, 2)).unwrap().cost(), Some(6.into()));
    assert!(
        maze.would_block(at(0, 1), at(0, 0)) && finder.find(&maze, at(1, 1), at(0, 0)).is_err()
    );
}
