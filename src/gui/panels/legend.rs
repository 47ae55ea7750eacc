//! The legend under the panes, and the choice of what their colours say.

use egui::{Align, Layout, Rect, Sense, Ui, UiBuilder, pos2};

use super::{GAP, ViewContext};
use crate::gui::action::Actions;
use crate::gui::paint::{TextureCache, rect_to_scene};
use crate::gui::widgets::{Framed, dropdown, faint, options};
use crate::mode::Mode;
use crate::scene::ColourBy;

const MENU_WIDTH: f32 = 96.0;
const COLOURINGS: [(ColourBy, &str, &str); 3] = [
    (ColourBy::Distance, "Distance", "How far each visited cell is from where its search began"),
    (ColourBy::Order, "Order", "The step that visited each cell"),
    (ColourBy::Flat, "Flat", "One colour for all visited cells"),
];

/// Draws at the foot of `room`, and returns what is left.
pub(super) fn show(
    ui: &mut Ui,
    view: &ViewContext,
    textures: &mut TextureCache,
    room: Rect,
    actions: &mut Actions,
) -> Rect {
    let menu_width = if view.workspace.mode() == Mode::Compare { MENU_WIDTH } else { 0.0 };
    let (legend, width) = (&view.stage.legend, f64::from(room.width() - GAP - menu_width));
    let height = legend.shapes(view.palette(), kurbo::Point::ZERO, width).1 as f32;
    let rect = Rect::from_min_max(pos2(room.left() + GAP, room.bottom() - height - 6.0), room.max);
    for shape in legend.shapes(view.palette(), rect_to_scene(rect).origin(), width).0 {
        textures.draw(ui.painter(), shape);
    }
    let response = ui.interact(rect, ui.scope_id().with("legend"), Sense::hover());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, legend.in_words()));
    if menu_width > 0.0 {
        let corner = Rect::from_min_max(
            pos2(rect.right() - menu_width - GAP, rect.top() - 3.0),
            pos2(rect.right(), rect.top() + 25.0),
        );
        let row = UiBuilder::new().max_rect(corner).layout(Layout::right_to_left(Align::Center));
        colouring(&mut ui.new_child(row), view, actions);
    }
    room.with_max_y(rect.top() - 6.0)
}

fn colouring(ui: &mut Ui, view: &ViewContext, actions: &mut Actions) {
    let mut look = view.look();
    let menu = dropdown(ui, faint("Colour by").size(12.5), Framed::OnHover, |ui| {
        options(ui, &mut look.colour_by, &COLOURINGS);
    });
    menu.on_hover_text("What the colour of a visited cell says");
    actions.change(view.look(), look);
}
