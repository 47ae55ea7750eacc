use image::AnimationDecoder;

use super::png::write_png;
use super::*;
use crate::format::View;
use crate::mode::Workspace;
use crate::scene::{Camera, Colour, Look, Palette, Stage};

fn figure(maze: &str, width: u32) -> Result<Figure, TooLarge> {
    let workspace = Workspace::settled(maze.parse().unwrap(), &View::default());
    let stage = Stage::of(&workspace, Look::default());
    Figure::new(stage, workspace.timeline().last(), Camera::default(), Framing::Whole, width)
}

fn count(picture: &image::RgbaImage, colour: Colour) -> usize {
    picture.pixels().filter(|pixel| pixel.0 == colour.0).count()
}

fn png_at(figure: &mut Figure, step: usize) -> image::RgbaImage {
    let mut bytes = Vec::new();
    write_png(figure, step, &mut bytes).unwrap();
    image::load_from_memory(&bytes).unwrap().into_rgba8()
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
    gif::write_gif(&mut figure, animation, &mut bytes, &|_, _| Ok(())).unwrap();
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
    };
    let stop = |done, _| if done < 3 { Ok(()) } else { Err(std::io::Error::other("cancelled")) };
    assert!(job.save(&folder.path().join("run.gif"), &stop).is_err());
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn an_svg_keeps_its_text_as_text_whatever_it_says() {
    let workspace = Workspace::settled(SMALL.parse().unwrap(), &View::default());
    let mut stage = Stage::of(&workspace, Look::default());
    stage.panes[0].title = "<script>\"R&D\"\u{1}".to_owned();
    let mut bytes = Vec::new();
    svg::write_svg(
        &mut Figure::new(stage, 30, Camera::default(), Framing::Whole, 900).unwrap(),
        30,
        &mut bytes,
    )
    .unwrap();
    let text = String::from_utf8(bytes).unwrap();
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
    assert!(text.contains("z\" fill=\"#0b0d12\"/>"));
    assert!(text.len() < 40_000, "{}", text.len());
}
