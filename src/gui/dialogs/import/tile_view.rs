//! A level's tiles or a picture's colours as a map, on which a click gives one a role.

use egui::{
    Align2, Color32, ColorImage, FontId, Rect, Response, Sense, TextureHandle, Ui, Vec2, WidgetInfo,
};

use super::symbols;
use super::tile_art::{self, colour};
use crate::format::{Correction, Role, TileKind, TileMap};
use crate::gui::dialogs::preview;
use crate::gui::widgets::{faint, row};
use crate::maze::Cell;
use crate::translation::tr;

/// The longest side of the texture, in pixels.
const MAX_SIDE: u32 = 1024;
/// Tiles show their numbers from this many points per cell.
const NUMBERED_FROM: f32 = 15.0;

/// What a click on the map does.
pub(super) struct RoleBrush {
    role: Role,
    last_tile: Option<u32>,
}

impl Default for RoleBrush {
    fn default() -> Self {
        Self { role: Role::Wall, last_tile: None }
    }
}

/// The tileset's art; or else a pixel per cell, or a sample of the cells if there are too many.
pub(super) fn picture(map: &TileMap) -> ColorImage {
    if let Some(art) = tile_art::draw(map) {
        return art;
    }
    let (width, height) = (map.size.width(), map.size.height());
    let step = width.max(height).div_ceil(MAX_SIDE);
    let mut pixels = Vec::new();
    for row in map.tiles.chunks(width as usize).step_by(step as usize) {
        pixels.extend(
            row.iter().step_by(step as usize).map(|&tile| Color32::from(colour(map.kind, tile))),
        );
    }
    ColorImage::new([width, height].map(|side| side.div_ceil(step) as usize), pixels)
}

impl RoleBrush {
    /// The map, and under it the roles to choose from.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        map: &TileMap,
        texture: &TextureHandle,
        room: Vec2,
    ) -> Option<Correction> {
        let rect = preview::show(ui, Some(texture), room, tr("The tiles"), "");
        let response = ui.interact(rect, ui.scope_id().with("tiles"), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(egui::Role::Image, true, tr("Map of tiles")));
        // Numbers would hide the art, which has more pixels than the map has cells.
        if texture.resolution()[0] <= map.size.width() as usize {
            draw_numbers(ui, map, rect);
        }
        row(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.label(faint(tr("A click makes it")));
            let mut role = Some(self.role);
            symbols::role_buttons(ui, tr("Click"), &mut role);
            self.role = role.unwrap_or(self.role);
        });
        self.paint(map, response)
    }

    fn paint(&mut self, map: &TileMap, response: Response) -> Option<Correction> {
        let (rect, size) = (response.rect, map.size);
        let share =
            (response.hover_pos().filter(|&at| rect.contains(at))? - rect.min) / rect.size();
        let cell = Cell::new(
            (share.x * size.width() as f32) as u32,
            (share.y * size.height() as f32) as u32,
        );
        let tile = map.tiles[size.locate(cell).ok()? as usize];
        let mut symbol = map.kind.symbol(tile);
        let tip = match map.kind {
            TileKind::Number => {
                tr!(
                    "Tile {symbol}. Shift+click takes every number from the last one clicked.",
                    symbol
                )
            }
            TileKind::Colour => symbol.clone(),
        };
        let response = response.on_hover_text_at_pointer(tip);
        if !response.clicked() && !response.dragged() {
            return None;
        }
        let takes_range =
            map.kind == TileKind::Number && response.ctx.input(|input| input.modifiers.shift);
        match self.last_tile {
            Some(last) if takes_range && last != tile && last.max(tile) != TileKind::SHAPE => {
                symbol = format!("{}-{}", last.min(tile), last.max(tile))
            }
            _ => self.last_tile = Some(tile),
        }
        Some(Correction::Roles(vec![(symbol, self.role)]))
    }
}

fn draw_numbers(ui: &Ui, map: &TileMap, rect: Rect) {
    let side = rect.width() / map.size.width() as f32;
    if map.kind != TileKind::Number || side < NUMBERED_FROM {
        return;
    }
    let font = FontId::proportional((side * 0.52).min(14.0));
    for (cell, &tile) in
        map.size.cells().zip(&map.tiles).filter(|(_, tile)| ![0, TileKind::SHAPE].contains(tile))
    {
        let centre = rect.min + Vec2::new(cell.x as f32 + 0.5, cell.y as f32 + 0.5) * side;
        let ink = colour(map.kind, tile).contrasting_text().into();
        ui.painter().text(centre, Align2::CENTER_CENTER, tile, font.clone(), ink);
    }
}
