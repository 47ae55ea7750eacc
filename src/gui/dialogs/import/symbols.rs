//! The controls for what each symbol of a grid stands for.

use egui::{DragValue, Grid, ScrollArea, Ui};

use super::ROOM;
use crate::format::{ReadOptions, Role, SymbolUse};
use crate::gui::widgets::{Framed, bold, dropdown, faint, named, option};
use crate::scene::words;

/// A file with more symbols than this is hardly a maze.
const MOST_SYMBOLS: usize = 48;
const ROLES: [(Role, &str); 4] =
    [(Role::Wall, "Wall"), (Role::Open(1), "Floor"), (Role::Start, "Start"), (Role::Goal, "Goal")];

/// Guesses a role for each unknown symbol. If there is no wall yet, the commonest becomes the wall.
/// Symbols that occur once become a missing start or goal, and the rest become floor.
pub(super) fn suggest_roles(symbols: &[SymbolUse]) -> Vec<(String, Role)> {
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

pub(super) fn symbol_table(ui: &mut Ui, symbols: &[SymbolUse], options: &mut ReadOptions) {
    let before =
        if options.roles.is_empty() { suggest_roles(symbols) } else { options.roles.clone() };
    let mut roles = before.clone();
    ui.label(faint("What each symbol stands for"));
    ScrollArea::vertical().max_height(ROOM.y - 30.0).auto_shrink([false, true]).show(ui, |ui| {
        Grid::new("symbols").min_col_width(70.0).show(ui, |ui| {
            for symbol in symbols.iter().take(MOST_SYMBOLS) {
                let Some((_, role)) = roles.iter_mut().find(|(name, _)| *name == symbol.name)
                else {
                    continue;
                };
                let name = display_name(&symbol.name);
                ui.label(bold(&name));
                ui.label(faint(words::count(symbol.count, "cell")));
                let listed = ROLES.iter().find(|(other, _)| other == role);
                let chosen = listed.map_or("Floor", |(_, label)| label);
                let menu = dropdown(ui, chosen, Framed::Always, |ui| {
                    for (other, label) in ROLES {
                        option(ui, role, other, label, "What the symbol stands for");
                    }
                });
                let spoken = format!("Role of {name}: {chosen}");
                menu.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, &spoken));
                if let Role::Open(cost) = role {
                    let field = DragValue::new(cost).range(1..=255).speed(0.2);
                    ui.horizontal(|ui| named(ui, "Cost", field));
                }
                ui.end_row();
            }
        });
    });
    if roles != before {
        options.roles = roles;
    }
}

/// A symbol as it can be shown. The font has no glyph for most beyond ASCII, so those get a number too.
fn display_name(symbol: &str) -> String {
    match symbol.chars().find(|sign| !sign.is_ascii()) {
        _ if symbol == " " => "Blank".to_owned(),
        Some(sign) => format!("{symbol} U+{:04X}", u32::from(sign)),
        None => symbol.to_owned(),
    }
}
