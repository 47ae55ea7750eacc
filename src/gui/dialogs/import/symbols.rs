//! The controls for what each symbol of a grid stands for.

use std::mem::discriminant;

use egui::{DragValue, Label, ScrollArea, Ui, WidgetInfo};

use super::tile_art;
use crate::format::{Role, SymbolUse, TileKind};
use crate::gui::style::control_height;
use crate::gui::widgets::{bold, button, faint, row};
use crate::translation::{Message, count, msg, msg_in, tr, tr_in};

const NAME_WIDTH: f32 = 68.0;
const COUNT_WIDTH: f32 = 70.0;
const ROW_GAP: f32 = 3.0;
const ROLES: [(Role, Message); 4] = [
    (Role::Wall, msg("Wall")),
    (Role::Open(1), msg_in("role of a symbol", "Floor")),
    (Role::Start, msg_in("role of a symbol", "Start")),
    (Role::Goal, msg("Goal")),
];

/// How high the table would be if it did not scroll.
pub(super) fn full_height(ui: &Ui, symbols: &[SymbolUse]) -> f32 {
    symbols.len() as f32 * (control_height(ui) + ROW_GAP)
}

/// Lists every symbol, and returns one whose role was changed. `given` are the roles chosen so far.
/// Where the symbols are `tiles`, each has its colour on the map.
pub(super) fn show(
    ui: &mut Ui,
    symbols: &[SymbolUse],
    tiles: Option<TileKind>,
    given: &[(String, Role)],
    height: f32,
) -> Option<(String, Role)> {
    let mut changed = None;
    ui.spacing_mut().item_spacing = egui::vec2(4.0, ROW_GAP);
    let area = ScrollArea::both().id_salt("symbols").max_height(height).auto_shrink([false, true]);
    area.show_rows(ui, control_height(ui), symbols.len(), |ui, rows| {
        for symbol in &symbols[rows] {
            let chosen = given.iter().find(|(name, _)| *name == symbol.name).map(|&(_, role)| role);
            let before = chosen.or(symbol.role);
            let mut role = before;
            row(ui, |ui| symbol_row(ui, symbol, tiles, &mut role));
            if let Some(role) = role.filter(|_| role != before) {
                changed = Some((symbol.name.clone(), role));
            }
        }
    });
    changed
}

fn symbol_row(ui: &mut Ui, symbol: &SymbolUse, tiles: Option<TileKind>, role: &mut Option<Role>) {
    let name = display_name(&symbol.name);
    let colour = tiles.and_then(|kind| Some(tile_art::colour(kind, kind.tile(&symbol.name)?)));
    let label = colour.map_or(bold(&name), |colour| {
        bold(format!(" {name} ")).background_color(colour).color(colour.contrasting_text())
    });
    let count = faint(count(symbol.count, "{n} cell", "{n} cells"));
    for (text, width) in [(label, NAME_WIDTH), (count, COUNT_WIDTH)] {
        ui.allocate_ui(egui::vec2(width, control_height(ui)), |ui| {
            ui.set_width(width);
            ui.add(Label::new(text).truncate());
        });
    }
    role_buttons(ui, &name, role);
}

/// `name` says whose role it is, for those who cannot see the row.
pub(super) fn role_buttons(ui: &mut Ui, name: &str, role: &mut Option<Role>) {
    for (choice, label) in ROLES {
        let is_chosen = role.is_some_and(|role| discriminant(&role) == discriminant(&choice));
        let response = ui.add(button(ui, label.text(), is_chosen));
        response.widget_info(|| {
            WidgetInfo::selected(
                egui::Role::Button,
                true,
                is_chosen,
                tr!("{name}: {role}", name, role = label),
            )
        });
        if response.on_hover_text(tr("What the symbol stands for")).clicked() && !is_chosen {
            *role = Some(choice);
        }
    }
    if let Some(Role::Open(cost)) = role {
        ui.add(DragValue::new(cost).range(1..=255).speed(0.2).prefix(tr("Cost ")))
            .on_hover_text(tr("What entering such a cell costs"));
    }
}

/// A symbol as it can be shown. The font has no glyph for most beyond ASCII, so those get a number too.
fn display_name(symbol: &str) -> String {
    match symbol.chars().find(|sign| !sign.is_ascii()) {
        _ if symbol == " " => tr_in("symbol", "Blank").to_owned(),
        Some(sign) => format!("{symbol} U+{:04X}", u32::from(sign)),
        None => symbol.to_owned(),
    }
}
