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
