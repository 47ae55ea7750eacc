use image::AnimationDecoder;

use super::png::write_png;
use super::*;
use crate::Algorithm;
use crate::format::View;
use crate::mode::{Workspace, pane_of};
use crate::platform::Unwatched;
use crate::scene::{Camera, Colour, Look, Palette, Stage};

const CARDS: FigureStyle = FigureStyle::PLAIN;

fn figure(maze: &str, width: u32) -> Result<Figure, TooLarge> {
    let workspace = Workspace::settled(maze.parse().unwrap(), &View::default());
    let stage = Stage::of(&workspace, Look::default());
    Figure::new(stage, workspace.timeline().last(), Camera::default(), Framing::Whole, CARDS, width)
}

fn count(picture: &image::RgbaImage, colour: Colour) -> usize {
    picture.pixels().filter(|pixel| pixel.0 == colour.0).count()
}

fn png_at(figure: &mut Figure, step: usize) -> image::RgbaImage {
    let mut bytes = Vec::new();
    write_png(figure, step, &mut bytes).unwrap();
    image::load_from_memory(&bytes).unwrap().into_rgba8()
}

fn svg_at(figure: &mut Figure, step: usize) -> String {
    let mut bytes = Vec::new();
    svg::write_svg(figure, step, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

#[test]
fn a_png_has_the_width_asked_for_and_shows_its_step() {
    let mut figure = figure("S....\n.....\n..#..\n....G", 1200).unwrap();
    let [first, third, last] = [0, 3, usize::MAX].map(|step| png_at(&mut figure, step));
    assert_eq!(first.dimensions(), (1200, figure.pixels()[1].into()));
    let palette = Palette::DARK;
    assert!(count(&first, palette.floor) > count(&third, palette.floor));
    assert!(count(&third, palette.frontier) > count(&first, palette.frontier) + 5000);
    assert!(count(&last, palette.path) > count(&first, palette.path) + 500);
    assert!(count(&last, palette.start) > 1000 && count(&last, palette.goal) > 1000);
}

#[test]
fn a_picture_past_the_limit_is_refused_before_it_is_drawn() {
    assert!(
        figure(&"..\n".repeat(32), 16_384).is_err_and(|error| error.to_string().contains("limit"))
    );
}

const SMALL: &str = "S....\n.....\n..#..\n....G";

#[test]
fn a_gif_lasts_as_long_as_asked_and_its_frames_are_the_pictures_of_its_steps() {
    let mut figure = figure(SMALL, 500).unwrap();
    let (animation, mut bytes) = (Animation::new(19, 0.5), Vec::new());
    gif::write_gif(&mut figure, animation, &mut bytes, &Unwatched).unwrap();
    let frames = image::codecs::gif::GifDecoder::new(std::io::Cursor::new(bytes))
        .unwrap()
        .into_frames()
        .collect_frames()
        .unwrap();
    assert_eq!(
        (frames.len(), frames[..10].iter().map(|frame| frame.delay().numer_denom_ms().0).sum()),
        (11, 500)
    );
    for (frame, step) in [(0, 0), (5, 9), (10, 19)] {
        let picture = png_at(&mut figure, step);
        let errors = frames[frame]
            .buffer()
            .iter()
            .zip(picture.iter())
            .map(|(ours, truth)| usize::from(ours.abs_diff(*truth)));
        assert!(errors.sum::<usize>() < picture.len() / 2, "frame {frame}");
    }
}

#[test]
fn a_cancelled_animation_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let job = PictureJob {
        format: ExportFormat::Gif,
        figure: figure(SMALL, 200).unwrap(),
        blank: None,
        step: 19,
        seconds: 2.0,
        warning: None,
    };
    let checks = std::sync::atomic::AtomicUsize::new(0);
    let stop = crate::platform::CancelWhen(|| {
        checks.fetch_add(1, std::sync::atomic::Ordering::Relaxed) > 2
    });
    assert!(job.save(&folder.path().join("run.gif"), &stop).is_err());
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn an_svg_keeps_its_text_as_text_whatever_it_says() {
    let workspace = Workspace::settled(SMALL.parse().unwrap(), &View::default());
    let mut stage = Stage::of(&workspace, Look::default());
    stage.panes[0].title = "<script>\"R&D\"\u{1}".to_owned();
    let figure = Figure::new(stage, 30, Camera::default(), Framing::Whole, CARDS, 900);
    let text = svg_at(&mut figure.unwrap(), 30);
    let document = roxmltree::Document::parse(&text).unwrap();
    let words: Vec<&str> = document
        .descendants()
        .filter(|node| node.has_tag_name("text"))
        .filter_map(|node| node.text())
        .collect();
    assert!(
        ["<script>\"R&D\" ", "Flood fill", "7 moves, shortest", "S", "6"]
            .iter()
            .all(|wanted| words.contains(wanted))
    );
    assert_eq!(document.root_element().attribute("width"), Some("900"));
    assert!(text.contains("fill=\"#d3d9e4\"/>"), "the walls are shapes");
    assert!(text.len() < 40_000, "{}", text.len());
}

fn svg_texts(figure: &mut Figure, step: usize) -> Vec<(String, f64)> {
    let text = svg_at(figure, step);
    let document = roxmltree::Document::parse(&text).unwrap();
    // The panes' own text is inside groups.
    let texts = document.root_element().children().filter(|node| node.has_tag_name("text"));
    texts
        .map(|node| {
            (node.text().unwrap().to_owned(), node.attribute("font-size").unwrap().parse().unwrap())
        })
        .collect()
}

#[test]
fn a_slide_is_16_to_9_and_its_text_survives_shrinking_to_480_pixels() {
    let view = View {
        panes: vec![pane_of(Algorithm::ASTAR.into())],
        note: "Watch f.".to_owned(),
        ..View::default()
    };
    let workspace = Workspace::settled(SMALL.parse().unwrap(), &view);
    let slide = |parts| {
        let options = ExportOptions { slide: Some(parts), ..ExportOptions::new(Look::default()) };
        options.picture(&workspace, Camera::default()).unwrap().figure
    };
    let mut whole = slide(SlideParts { pseudocode: true, ..SlideParts::DEFAULT });
    assert_eq!(whole.pixels(), [1920, 1080]);
    let texts = svg_texts(&mut whole, 1);
    let bare = svg_texts(
        &mut slide(SlideParts { title: false, note: false, pseudocode: false, priorities: false }),
        1,
    );
    let has =
        |texts: &[(String, f64)], words: &str| texts.iter().any(|(text, _)| text.contains(words));
    for words in ["Finding a path", "Watch f.", "while", "f=7"] {
        assert!(has(&texts, words) && !has(&bare, words), "{words}");
    }
    assert!(has(&bare, "Expanded") && has(&bare, "(1, 0)"));
    assert!(texts.iter().all(|(_, size)| size * 480.0 / 1280.0 >= 9.0), "{texts:?}");
}

#[test]
fn a_worksheet_states_all_that_decides_its_answer() {
    let solver = "astar:ties=oldest:order=right+down:heuristic=euclidean".parse().unwrap();
    let mut workspace = Workspace::comparing(SMALL.parse().unwrap(), &[solver]);
    workspace.export_text.question = "Which cell is third?".to_owned();
    let options = ExportOptions { worksheet: true, ..ExportOptions::new(Look::default()) };
    let mut blank = options.picture(&workspace, Camera::default()).unwrap().blank.unwrap();
    let text =
        svg_texts(&mut blank, 0).into_iter().map(|(line, _)| line).collect::<Vec<_>>().join(" ");
    for words in [
        "Name: __",
        "Which cell is third?",
        "right, down, up, left.",
        "Heuristic: euclidean",
        "joined the frontier first",
    ] {
        assert!(text.contains(words), "{words}: {text}");
    }
}

#[test]
fn every_sheet_for_a_depth_first_search_backtracks_and_is_about_as_long_as_the_others() {
    for algorithm in [Algorithm::DFS, Algorithm::BACKTRACK] {
        let size = crate::Size::new(8, 6, 1).unwrap();
        let set = ClassSet {
            count: 40,
            recipe: crate::Recipe::new(ClassSet::DEFAULT_GENERATOR, size).with_seed(1),
            rules: crate::Rules::default(),
            solver: algorithm.into(),
            look: Look::default(),
            has_trace_table: false,
        };
        let mut steps = Vec::new();
        for sheet in set.sheets().unwrap() {
            let outcome = set.solver.solve(&sheet.maze).unwrap();
            assert!(outcome.expanded() > outcome.path().len(), "seed {}", sheet.seed);
            steps.push(outcome.expanded());
        }
        steps.sort_unstable();
        assert!(steps.len() == 40 && 10 * steps[39] <= 14 * steps[0], "{steps:?}");
    }
}
