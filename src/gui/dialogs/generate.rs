//! Asks for a generator and its settings.

use egui::{Slider, TextEdit, Ui};

use super::reply::{Reply, confirm};
use super::size::SizeFields;
use crate::generate::{Generator, Recipe};
use crate::gui::action::FileAction;
use crate::gui::style;
use crate::gui::widgets::{checkbox, choices, faint, named, plain_button, set_width};
use crate::maze::Item;
use crate::mode::Carve;
use crate::translation::{tr, tr_in};

pub(in crate::gui) struct GenerateDialog {
    recipe: Recipe,
    sides: SizeFields,
    /// As typed, since a number field would round a long one.
    seed: String,
    watch: bool,
}

impl GenerateDialog {
    pub fn new(recipe: Recipe, watch: bool) -> Self {
        Self { recipe, sides: recipe.size.into(), seed: recipe.seed.to_string(), watch }
    }

    pub(super) fn show(&mut self, ui: &mut Ui) -> Reply {
        set_width(ui, 580.0);
        ui.heading(tr("Generate a maze"));
        let generators: Vec<_> =
            Generator::all().iter().map(|&one| (one, one.title(), one.about())).collect();
        choices(ui, &mut self.recipe.generator, &generators);
        ui.label(faint(self.recipe.generator.about()));
        let size = self.sides.show(ui);
        self.options(ui);
        ui.horizontal_wrapped(|ui| {
            named(ui, tr("Seed"), TextEdit::singleline(&mut self.seed).desired_width(170.0))
                .on_hover_text(tr("The same seed and settings always give the same maze"));
            if plain_button(ui, tr_in("seed", "Another"), tr("Pick a seed at random")).clicked() {
                self.seed = self.recipe.reseeded().seed.to_string();
            }
        });
        let watchable = size.is_some_and(Carve::can_record);
        ui.add_enabled(watchable, |ui: &mut Ui| {
            checkbox(ui, &mut self.watch, tr("Watch the carving"))
        })
        .on_hover_text(tr("Play the generator's steps on the timeline"))
        .on_disabled_hover_text(tr("For mazes of up to about a million cells"));

        let thin_walls = self.recipe.thin_walls && self.recipe.generator != Generator::Caves;
        let recipe = size.map(|size| {
            let seed = self.seed.trim().parse();
            let seed =
                seed.map_err(|_| tr("The seed must be a whole number from 0.").to_owned())?;
            let recipe = Recipe { size, seed, thin_walls, ..self.recipe };
            recipe.check().map(|()| recipe).map_err(|unfit| tr!("{reason}.", reason = unfit))
        });
        match &recipe {
            Some(Err(reason)) => ui.colored_label(ui.visuals().error_fg_color, reason),
            _ => ui.label(faint(tr("It takes the place of the open maze. Undo brings that back."))),
        };
        let recipe = recipe.and_then(Result::ok);
        confirm(ui, tr("Generate"), recipe.map(|recipe| FileAction::Generate(recipe, self.watch)))
    }

    fn options(&mut self, ui: &mut Ui) {
        let Recipe { generator, thin_walls, loops, density, terrain, keys, .. } = &mut self.recipe;
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 14.0;
            ui.add_enabled(*generator != Generator::Caves, |ui: &mut Ui| {
                checkbox(ui, thin_walls, tr("Thin walls"))
            })
            .on_hover_text(tr("Walls between the cells, in place of solid cells"));
            checkbox(ui, terrain, tr("Random terrain"))
                .on_hover_text(tr("Patches of cells that cost more to enter"));
            named(
                ui,
                tr_in("how many", "Keys"),
                egui::DragValue::new(keys).range(0..=Item::MAX_KEYS).speed(0.05),
            )
            .on_hover_text(tr("Keys, with doors that every path has to pass"));
            let percent = |value| Slider::new(value, 0..=100).suffix("%");
            if style::is_compact(ui.ctx()) {
                ui.end_row();
            }
            if generator.is_perfect() {
                named(ui, tr("Loops"), percent(loops))
                    .on_hover_text(tr("The share of dead ends to open"));
            } else if *generator == Generator::Scatter {
                named(ui, tr("Density"), percent(density))
                    .on_hover_text(tr("The share of the maze to block"));
            }
        });
    }
}
