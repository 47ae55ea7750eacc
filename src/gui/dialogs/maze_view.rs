//! A maze in a dialog, drawn with dark walls on white in every theme.

use egui::{Role, Sense, Ui, Vec2, WidgetInfo};

use crate::gui::paint::{TextureCache, rect_to_scene};
use crate::gui::style::CARD_RADIUS;
use crate::scene::{Camera, Canvas, Look, Overview, Palette, Pane, Theme};
use crate::translation::tr;

pub(super) struct MazeView {
    pub pane: Pane,
    overview: Overview,
    textures: TextureCache,
}

impl MazeView {
    pub fn new(pane: Pane) -> Self {
        Self { pane, overview: Overview::default(), textures: TextureCache::default() }
    }

    pub fn show(&mut self, ui: &mut Ui, room: Vec2, look: Look) {
        let (rect, response) = ui.allocate_exact_size(room, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr("Preview")));
        ui.painter().rect_filled(rect, CARD_RADIUS, Palette::PRINT.card);
        let mut camera = Camera::default();
        camera.show_all_floors(true);
        let (inside, density) = (rect_to_scene(rect.shrink(6.0)), ui.pixels_per_point().into());
        let projection = camera.project(self.pane.maze.size(), inside, density, Camera::RULER_TEXT);
        let canvas = Canvas::new(&self.pane, 0, &projection, Look { theme: Theme::Print, ..look });
        self.textures.begin_frame();
        self.textures.draw(ui.painter(), canvas.paint(&mut self.overview, &[]));
    }
}
