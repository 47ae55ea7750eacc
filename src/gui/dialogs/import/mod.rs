//! Lets the user choose how a file is read, beside a preview of the result.

mod import_preview;
mod picture;
mod source_text;
mod symbols;
mod tile_art;
mod tile_view;

use super::maze_view::MazeView;
use egui::{Align, DragValue, Layout, RichText, ScrollArea, TextureHandle, Ui, Vec2, vec2};
use import_preview::{ImportPreview, PictureGrid};
use tile_view::RoleBrush;

use super::preview::{self, PreviewJob};
use super::reply::{Reply, confirm};
use crate::document::Origin;
use crate::format::{
    Correction, Decision, Detection, Input, Letters, ReadOptions, suggest_letters, suggest_roles,
};
use crate::gui::action::FileAction;
use crate::gui::source::Source;
use crate::gui::style::control_height;
use crate::gui::view_context::ViewContext;
use crate::gui::widgets::{
    Framed, button, dropdown, faint, fixed_height, from_right, label_at_left, named, option,
    options, plain_button, row, set_width, toggle,
};
use crate::maze::Item;
use crate::mode::Job;
use crate::scene::{Look, words};
use crate::translation::{Message, count, msg, msg_in, tr, tr_in};

const LEFT_WIDTH: f32 = 444.0;
const LARGEST_PREVIEW: Vec2 = vec2(700.0, 560.0);
/// What the dialog takes besides the preview, with a margin around it.
const CHROME: Vec2 = vec2(LEFT_WIDTH + 100.0, 300.0);
const COMPACT_PREVIEW_HEIGHT: f32 = 300.0;
const DECISIONS_HEIGHT: f32 = 96.0;
/// More mazes than this are chosen by typing a number.
const MAX_MAZE_BUTTONS: usize = 12;
const LETTERS: [(Option<Letters>, Message, Message); 3] = [
    (Some(Letters::Keys), msg("Keys and doors"), msg("a to f are keys, and A to F their doors")),
    (
        Some(Letters::Portals),
        msg("Portals"),
        msg("A letter that stands twice is a pair of portals"),
    ),
    (
        Some(Letters::None),
        msg_in("letters", "Neither"),
        msg("They are walls, floor, the start or goals"),
    ),
];

pub(in crate::gui) struct ImportDialog {
    input: Input,
    options: ReadOptions,
    job: PreviewJob<ReadOptions, ImportPreview>,
    detection: Detection,
    picture: Option<(TextureHandle, PictureGrid)>,
    tiles: Option<TextureHandle>,
    brush: RoleBrush,
    /// `None` until the first reading is done.
    result: Option<Result<(MazeView, Vec<Decision>), String>>,
}

impl ImportDialog {
    pub fn new(input: Input, options: ReadOptions) -> Self {
        Self {
            input,
            options,
            job: PreviewJob::new(),
            detection: Detection::default(),
            picture: None,
            tiles: None,
            brush: RoleBrush::default(),
            result: None,
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, view: &ViewContext) -> Reply {
        self.update_preview(ui, view.look());
        let mut room =
            (ui.ctx().content_rect().size() - CHROME).clamp(vec2(240.0, 200.0), LARGEST_PREVIEW);
        let mut left_width = LEFT_WIDTH;
        set_width(ui, LEFT_WIDTH + ui.spacing().item_spacing.x + room.x);
        let mut layout = Layout::left_to_right(Align::Min);
        if view.is_compact {
            (layout, left_width) = (Layout::top_down(Align::Min), ui.available_width());
            room = vec2(left_width, COMPACT_PREVIEW_HEIGHT);
        }
        let mut corrections = Vec::new();
        row(ui, |ui| self.heading(ui, &mut corrections));
        ui.with_layout(layout, |ui| {
            let height = room.y + ui.spacing().item_spacing.y + control_height(ui);
            column(ui, vec2(left_width, height), |ui| self.original(ui, view, &mut corrections));
            column(ui, vec2(room.x, height), |ui| self.maze(ui, room, view, &mut corrections));
        });
        fixed_height(ScrollArea::vertical().id_salt("decisions"), DECISIONS_HEIGHT)
            .show(ui, |ui| self.decisions(ui, &mut corrections));
        for correction in corrections {
            self.options = correction.applied_to(&self.options);
        }
        let ready = self.job.is_ready(&self.options) && matches!(self.result, Some(Ok(_)));
        let source = || Source::Adjusted(self.input.clone(), self.options.clone());
        confirm(ui, tr_in("a file", "Open"), ready.then(|| FileAction::Open(source())))
    }

    /// The title, and the choice among the file's mazes.
    fn heading(&mut self, ui: &mut Ui, corrections: &mut Vec<Correction>) {
        let Detection { mazes, chosen, layers, symbols, .. } = &self.detection;
        let noun = if layers.is_empty() { tr("Maze") } else { tr("Level") };
        from_right(ui, |ui| {
            let reset = ui
                .add_enabled(self.options != ReadOptions::new(), button(ui, tr("As found"), false));
            if reset.on_hover_text(tr("Take back every choice made here")).clicked() {
                self.options = ReadOptions::new();
            }
            let is_a_letter =
                |name: &str| Item::portal(name).is_some() && !matches!(name, "S" | "G");
            if symbols.iter().any(|symbol| is_a_letter(&symbol.name)) {
                let mut letters = self.options.letters;
                let lines = LETTERS.map(|(choice, label, tip)| (choice, label.text(), tip.text()));
                dropdown(ui, tr("Letters"), Framed::Always, |ui| options(ui, &mut letters, &lines))
                    .on_hover_text(tr("Whether the letters make a puzzle"));
                if letters != self.options.letters {
                    corrections.extend(letters.map(Correction::Letters));
                }
            }
            if mazes.len() > MAX_MAZE_BUTTONS {
                let mut number = self.options.maze.unwrap_or(*chosen) + 1;
                let field = DragValue::new(&mut number)
                    .range(1..=mazes.len())
                    .speed(0.1)
                    .suffix(tr_in!("after a number", " of {total}", total = mazes.len()));
                if ui.horizontal(|ui| named(ui, noun, field).changed()).inner {
                    corrections.push(Correction::Maze(number - 1));
                }
            } else if mazes.len() > 1 {
                for (index, place) in mazes.iter().enumerate().rev() {
                    let label = if mazes.len() > 5 {
                        (index + 1).to_string()
                    } else {
                        format!("{noun} {}", index + 1)
                    };
                    if toggle(ui, &label, index == *chosen).on_hover_text(place).clicked() {
                        corrections.push(Correction::Maze(index));
                    }
                }
            }
            let title = tr!("Import {name}", name = Origin::translate_name(&self.input.name()));
            label_at_left(ui, RichText::new(title).heading());
        });
    }

    /// The picture with its grid, or the text and its symbols.
    fn original(&mut self, ui: &mut Ui, view: &ViewContext, corrections: &mut Vec<Correction>) {
        let (accent, gap) = (view.palette().accent.into(), ui.spacing().item_spacing.y);
        if !self.detection.layers.is_empty() {
            row(ui, |ui| corrections.extend(self.layer_menu(ui)));
        }
        let mut room = ui.available_size() - vec2(0.0, control_height(ui) + gap);
        if let Some((texture, grid)) = &self.picture {
            let rect = preview::show(ui, Some(texture), room, tr("The original"), "");
            picture::draw_grid(ui, rect, grid, accent);
            return row(ui, |ui| picture::picture_options(ui, grid, &mut self.options));
        }
        let Detection { source, symbols, tile_map, .. } = &self.detection;
        let share = if tile_map.is_some() {
            0.3
        } else if source.is_some() {
            0.5
        } else {
            1.0
        };
        let table_height = symbols::full_height(ui, symbols).min(share * room.y);
        if let Some((map, texture)) = tile_map.as_ref().zip(self.tiles.as_ref()) {
            room.y -= table_height + control_height(ui) + gap;
            corrections.extend(self.brush.show(ui, map, texture, room));
        }
        if let Some(source) = source {
            source_text::show(ui, source, room.y - table_height, accent);
        }
        if !symbols.is_empty() {
            ui.label(faint(count(
                symbols.len(),
                "What its {n} symbol stands for",
                "What each of its {n} symbols stands for",
            )));
            let tiles = tile_map.as_ref().map(|map| map.kind);
            if let Some(changed) =
                symbols::show(ui, symbols, tiles, &self.options.roles, table_height)
            {
                // In a text, naming one wall would make the default walls floor, so every symbol is named.
                let names_all = tile_map.is_none() && self.options.roles.is_empty();
                let mut roles = if names_all { suggest_roles(symbols) } else { Vec::new() };
                roles.push(changed);
                corrections.push(Correction::Roles(roles));
            }
        }
    }

    fn layer_menu(&self, ui: &mut Ui) -> Option<Correction> {
        let automatic = tr("Automatic");
        let mut layer = self.options.layer.clone();
        ui.label(faint(tr("Layer")));
        dropdown(ui, layer.clone().unwrap_or(automatic.to_owned()), Framed::Always, |ui| {
            option(
                ui,
                &mut layer,
                None,
                automatic,
                tr("The layers named for walls, or else all of them"),
            );
            ScrollArea::vertical().show(ui, |ui| {
                for name in self.detection.layers.iter().rev() {
                    option(ui, &mut layer, Some(name.clone()), name, tr("Read only this layer"));
                }
            });
        });
        (layer != self.options.layer).then_some(Correction::Layer(layer))
    }

    /// The preview, and under it the size and the path.
    fn maze(
        &mut self,
        ui: &mut Ui,
        room: Vec2,
        view: &ViewContext,
        corrections: &mut Vec<Correction>,
    ) {
        let Some(Ok((maze_view, _))) = &mut self.result else {
            let placeholder = match (&self.result, &self.tiles) {
                (None, _) => tr("Reading…"),
                (Some(_), Some(_)) if self.options.roles.is_empty() => {
                    tr("Click the tiles that are walls, or choose their layer.")
                }
                (Some(_), _) => tr("No preview"),
            };
            preview::show(ui, None, room, "", placeholder);
            return;
        };
        maze_view.show(ui, room, view.look());
        let (maze, caption) = (&maze_view.pane.maze, maze_view.pane.caption(0));
        row(ui, |ui| {
            ui.label(caption.counts + " ·");
            ui.colored_label(caption.tone.colour(view.palette()), caption.verdict);
            from_right(ui, |ui| {
                if let &[goal] = maze.goals()
                    && plain_button(
                        ui,
                        tr("Swap start and goal"),
                        tr("Put each where the other is"),
                    )
                    .clicked()
                {
                    corrections
                        .push(Correction::Ends { start: Some(goal), goals: vec![maze.start()] });
                }
            });
        });
    }

    /// Each decision with a button for each of its alternatives; or why there is no maze.
    fn decisions(&self, ui: &mut Ui, corrections: &mut Vec<Correction>) {
        ui.spacing_mut().item_spacing.y = 4.0;
        let decisions = match &self.result {
            Some(Ok((_, decisions))) => decisions,
            Some(Err(error)) => {
                ui.colored_label(ui.visuals().error_fg_color, error);
                return;
            }
            None => return,
        };
        // The mazes have buttons of their own.
        let is_about_mazes = |decision: &&Decision| {
            decision
                .alternatives
                .iter()
                .any(|other| matches!(other.correction, Correction::Maze(_)))
        };
        // Those that can be changed come first.
        let mut shown: Vec<&Decision> =
            decisions.iter().filter(|decision| !is_about_mazes(decision)).collect();
        shown.sort_by_key(|decision| decision.alternatives.is_empty());
        for decision in shown {
            ui.horizontal_wrapped(|ui| {
                ui.label(words::unbroken(&decision.sentence()));
                for other in &decision.alternatives {
                    if plain_button(ui, &other.label, tr("Read it this way instead")).clicked() {
                        corrections.push(other.correction.clone());
                    }
                }
            });
        }
    }

    fn update_preview(&mut self, ui: &Ui, look: Look) {
        let start = || {
            let (input, options) = (self.input.clone(), self.options.clone());
            Some(Job::spawn(move |_| ImportPreview::new(&input, &options, look)))
        };
        let Some(reading) = self.job.poll(ui.ctx(), &self.options, start) else { return };
        let ImportPreview { detection, picture, tiles, result } = reading;
        let has_unknown = detection.symbols.iter().any(|symbol| symbol.role.is_none());
        if has_unknown && self.options.roles.is_empty() && self.job.is_ready(&self.options) {
            match suggest_letters(&detection.symbols).filter(|_| self.options.letters.is_none()) {
                Some((_, letters)) => self.options.letters = Some(letters),
                None => self.options.roles = suggest_roles(&detection.symbols),
            }
        }
        // A choice that makes the file unreadable must not take its own control away.
        if result.is_ok() || detection.has_choices() || self.result.is_none() {
            self.detection = detection;
            self.tiles = tiles.map(|tiles| preview::texture(ui, tiles));
        }
        self.picture = picture.map(|(original, grid)| (preview::texture(ui, original), grid));
        self.result = Some(result.map(|(pane, decisions)| (MazeView::new(pane), decisions)));
    }
}

fn column(ui: &mut Ui, size: Vec2, contents: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(size, Layout::top_down(Align::Min), |ui| {
        ui.set_min_size(size);
        contents(ui);
    });
}
