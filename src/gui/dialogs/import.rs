//! Corrects how a file is read, beside a preview of what comes of it.

use std::sync::Arc;

use egui::{
    Color32, ColorImage, DragValue, Grid, Rect, ScrollArea, Slider, Stroke, TextureHandle, Ui, vec2,
};
use image::imageops;

use super::preview::{self, Latest};
use super::{Reply, confirm};
use crate::export::{Figure, Framing};
use crate::format::{Loaded, PictureUse, ReadOptions, Role, Study, SymbolUse, View};
use crate::gui::files::{FileAction, Source};
use crate::gui::panels::Shown;
use crate::gui::widgets::{bold, button, checkbox, dropdown, faint, named, option};
use crate::mode::{Job, Workspace, pane_of};
use crate::scene::{Camera, Look, Stage, words};
use crate::search::Algorithm;

const ROOM: egui::Vec2 = vec2(390.0, 290.0);
/// The longest side of the original as it is kept for showing, in pixels.
const THUMBNAIL: u32 = 1200;
/// A file with more symbols than this is hardly a maze.
const MOST_SYMBOLS: usize = 48;
const ROLES: [(Role, &str); 4] =
    [(Role::Wall, "Wall"), (Role::Open(1), "Floor"), (Role::Start, "Start"), (Role::Goal, "Goal")];

pub(in crate::gui) struct ImportDialog {
    source: Arc<Source>,
    options: ReadOptions,
    latest: Latest<ReadOptions, Trial>,
    parts: Parts,
    original: Option<TextureHandle>,
    preview: Option<TextureHandle>,
    /// What was guessed, or why there is no maze.
    verdict: Option<Result<String, String>>,
}

/// What can be corrected.
enum Parts {
    None,
    Symbols(Vec<SymbolUse>),
    /// The lattice's lines are shares of the picture's width, then of its height.
    Picture {
        threshold: u8,
        pitch: f64,
        lines: [Vec<f32>; 2],
    },
}

/// One reading of the file.
struct Trial {
    parts: Parts,
    original: Option<ColorImage>,
    result: Result<(Option<ColorImage>, String), String>,
}

impl Trial {
    fn new(source: &Source, options: &ReadOptions, look: Look, width: u32) -> Self {
        let mut study = Study::Settled;
        let result = source.read(options, &mut study).map_err(|error| error.to_string()).map(
            |Loaded { maze, assumptions, .. }| {
                let workspace = Workspace::settled(
                    maze,
                    &View { panes: vec![pane_of(Algorithm::BFS.into())], ..View::default() },
                );
                let last = workspace.timeline().last();
                let figure = Figure::new(
                    Stage::of(&workspace, look),
                    last,
                    Camera::default(),
                    Framing::Whole,
                    width,
                );
                let words = format!(
                    "{} cells. {}",
                    workspace.document.maze().size(),
                    assumptions.join(" ")
                );
                (figure.ok().map(|mut figure| preview::picture_of(&mut figure, last)), words)
            },
        );
        let (parts, original) = match study {
            Study::Settled => (Parts::None, None),
            Study::Symbols(symbols) => (Parts::Symbols(symbols), None),
            Study::Picture(picture) => {
                let PictureUse { original, threshold, lines } = *picture;
                let sides = [original.width(), original.height()];
                let pitch = if lines[0].len() > 2 { lines[0][1] - lines[0][0] } else { 1.0 };
                let lines = [0, 1].map(|axis| {
                    lines[axis].iter().map(|at| (at / f64::from(sides[axis])) as f32).collect()
                });
                let [width, height] =
                    sides.map(|side| side.div_ceil(sides[0].max(sides[1]).div_ceil(THUMBNAIL)));
                let small = imageops::thumbnail(&original, width, height);
                (
                    Parts::Picture { threshold, pitch, lines },
                    Some(ColorImage::from_rgba_unmultiplied(
                        [width as usize, height as usize],
                        &small,
                    )),
                )
            }
        };
        Self { parts, original, result }
    }
}

impl ImportDialog {
    pub fn new(source: Source) -> Self {
        let (source, options) = match source {
            Source::Adjusted(source, options) => (source, options),
            source => (Arc::new(source), ReadOptions::new()),
        };
        Self {
            source,
            options,
            latest: Latest::new(),
            parts: Parts::None,
            original: None,
            preview: None,
            verdict: None,
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, shown: &Shown) -> Reply {
        self.catch_up(ui, shown.look());
        ui.set_width(2.0 * ROOM.x + 20.0);
        ui.add(
            egui::Label::new(
                egui::RichText::new(format!("Import {}", self.source.name())).heading(),
            )
            .truncate(),
        );
        ui.horizontal_top(|ui| {
            ui.allocate_ui_with_layout(ROOM, egui::Layout::top_down(egui::Align::Min), |ui| {
                ui.set_min_size(ROOM);
                match &self.parts {
                    Parts::None => {}
                    Parts::Symbols(symbols) => legend(ui, symbols, &mut self.options),
                    Parts::Picture { lines, .. } => {
                        let rect =
                            preview::show(ui, self.original.as_ref(), ROOM, "The original", "");
                        lattice(ui, rect, lines, shown.palette().accent.into());
                    }
                }
            });
            let otherwise = if self.verdict.is_some() { "No preview" } else { "Reading…" };
            preview::show(ui, self.preview.as_ref(), ROOM, "Preview", otherwise);
        });
        if let Parts::Picture { threshold, pitch, .. } = self.parts {
            ui.horizontal(|ui| picture_options(ui, threshold, pitch, &mut self.options));
        }
        ui.allocate_ui(vec2(ui.available_width(), 36.0), |ui| {
            ui.set_min_height(36.0);
            match &self.verdict {
                Some(Ok(words)) => ui.label(words),
                Some(Err(error)) => ui.colored_label(ui.visuals().error_fg_color, error),
                None => ui.label(""),
            }
        });
        let ready = self.latest.is_ready(&self.options) && matches!(self.verdict, Some(Ok(_)));
        confirm(
            ui,
            "Open",
            ready.then(|| {
                FileAction::Open(Source::Adjusted(Arc::clone(&self.source), self.options.clone()))
            }),
        )
    }

    fn catch_up(&mut self, ui: &Ui, look: Look) {
        let (source, options, width) = (
            Arc::clone(&self.source),
            self.options.clone(),
            (ROOM.x * ui.pixels_per_point() * 2.0) as u32,
        );
        let start = || Some(Job::spawn(move |_| Trial::new(&source, &options, look, width)));
        let Some(Trial { parts, original, result }) =
            self.latest.poll(ui.ctx(), &self.options, start)
        else {
            return;
        };
        if let Parts::Symbols(symbols) = &parts
            && self.verdict.is_none()
            && symbols.iter().any(|symbol| symbol.role.is_none())
        {
            self.options.roles = suggest(symbols);
        }
        // A choice that makes the grid unreadable must not take its own control away.
        if !matches!(parts, Parts::None) {
            self.parts = parts;
        }
        self.original = original.map(|picture| preview::texture(ui, picture));
        let (picture, verdict) =
            result.map_or_else(|error| (None, Err(error)), |(picture, words)| (picture, Ok(words)));
        (self.preview, self.verdict) =
            (picture.map(|picture| preview::texture(ui, picture)), Some(verdict));
    }
}

/// A role for every symbol. If none is a wall, the commonest unknown one is; lone ones are the ends.
fn suggest(symbols: &[SymbolUse]) -> Vec<(String, Role)> {
    let mut wanted: Vec<Role> = [Role::Wall, Role::Start, Role::Goal]
        .into_iter()
        .filter(|&role| symbols.iter().all(|symbol| symbol.role != Some(role)))
        .collect();
    let roles = symbols.iter().map(|symbol| {
        let guess = || {
            let fitting =
                wanted.iter().position(|&role| (role == Role::Wall) == (symbol.count > 1));
            fitting.map_or(Role::Open(1), |at| wanted.remove(at))
        };
        (symbol.name.clone(), symbol.role.unwrap_or_else(guess))
    });
    roles.collect()
}

fn legend(ui: &mut Ui, symbols: &[SymbolUse], options: &mut ReadOptions) {
    let before = if options.roles.is_empty() { suggest(symbols) } else { options.roles.clone() };
    let mut roles = before.clone();
    ui.label(faint("What each symbol stands for"));
    ScrollArea::vertical().max_height(ROOM.y - 30.0).auto_shrink([false, true]).show(ui, |ui| {
        Grid::new("symbols").min_col_width(70.0).show(ui, |ui| {
            for symbol in symbols.iter().take(MOST_SYMBOLS) {
                let Some((_, role)) = roles.iter_mut().find(|(name, _)| *name == symbol.name)
                else {
                    continue;
                };
                let name = if symbol.name == " " { "Blank" } else { &symbol.name };
                ui.label(bold(name));
                ui.label(faint(words::count(symbol.count, "cell")));
                let chosen = ROLES
                    .iter()
                    .find(|(other, _)| other == role)
                    .map_or("Floor", |(_, label)| label);
                let menu = dropdown(ui, chosen, true, |ui| {
                    for (other, label) in ROLES {
                        option(ui, role, other, label, "What the symbol stands for");
                    }
                });
                menu.widget_info(|| {
                    egui::WidgetInfo::labeled(
                        egui::Role::Button,
                        true,
                        format!("Role of {name}: {chosen}"),
                    )
                });
                if let Role::Open(cost) = role {
                    ui.horizontal(|ui| {
                        named(ui, "Cost", DragValue::new(cost).range(1..=255).speed(0.2))
                    });
                }
                ui.end_row();
            }
        });
    });
    if roles != before {
        options.roles = roles;
    }
}

fn picture_options(ui: &mut Ui, found_threshold: u8, found_pitch: f64, options: &mut ReadOptions) {
    ui.spacing_mut().item_spacing.x = 10.0;
    let mut threshold = options.threshold.unwrap_or(found_threshold);
    if named(ui, "Threshold", Slider::new(&mut threshold, 0..=255))
        .on_hover_text("Shades below this are walls")
        .changed()
    {
        options.threshold = Some(threshold);
    }
    checkbox(ui, &mut options.invert, "Light walls")
        .on_hover_text("Take light as wall and dark as floor");
    let mut pitch = options.cell_size_in_pixels().unwrap_or(found_pitch);
    let field =
        DragValue::new(&mut pitch).range(1.0..=2000.0).speed(0.05).max_decimals(2).suffix(" px");
    if named(ui, "Cell size", field).on_hover_text("The pixels from one cell to the next").changed()
    {
        *options = options.clone().cell_size(pitch);
    }
    let reset = button(ui, "As found", false);
    if ui
        .add_enabled(*options != ReadOptions::new(), reset)
        .on_hover_text("Find all three from the picture again")
        .clicked()
    {
        *options = ReadOptions::new();
    }
}

/// Lines too close to tell apart are left out, all but the outermost.
fn lattice(ui: &Ui, rect: Rect, [columns, rows]: &[Vec<f32>; 2], colour: Color32) {
    let span = |lines: &[f32]| {
        lines.first().zip(lines.last()).map_or([0.0; 2], |(&first, &last)| [first, last])
    };
    let stride = |lines: &[f32], room: f32| {
        if lines.len() as f32 * 4.0 > room { lines.len() - 1 } else { 1 }
    };
    let draw = |ends: [[f32; 2]; 2]| {
        ui.painter().line_segment(
            ends.map(|at| rect.lerp_inside(egui::Vec2::from(at))),
            Stroke::new(1.0, colour.gamma_multiply(0.8)),
        )
    };
    for &x in columns.iter().step_by(stride(columns, rect.width()).max(1)) {
        draw(span(rows).map(|y| [x, y]));
    }
    for &y in rows.iter().step_by(stride(rows, rect.height()).max(1)) {
        draw(span(columns).map(|x| [x, y]));
    }
}
