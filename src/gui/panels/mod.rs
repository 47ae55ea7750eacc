//! The parts of the window, and how they are laid out.

mod caption;
mod chart;
mod code;
mod desktop;
mod doubt_buttons;
mod fastest_route;
mod flood;
mod game;
mod inspector;
pub(super) mod legend;
mod lesson;
pub(super) mod menus;
mod mouse;
mod mouse_stats;
mod moves_menu;
mod narration;
mod panes;
mod phone;
mod problems;
mod pseudocode;
mod question;
mod rail;
pub(super) mod results;
mod robot;
mod scrubber;
pub(super) mod sidebar;
pub(super) mod solver_menu;
mod status;
mod tool_marks;
pub(super) mod tool_options;
mod transport;
mod tree;
mod verdict;

use egui::{CentralPanel, Frame, Margin, Ui};

use super::action::Actions;
use super::notices::Notices;
use super::paint::TextureCache;
use super::style::CARD_RADIUS;
use super::view_context::ViewContext;
use super::viewport::Viewport;
use crate::scene::Mark;

const GAP: f32 = 6.0;

/// Draws everything but the dialogs.
pub(super) fn show(
    ui: &mut Ui,
    view: &ViewContext,
    viewport: &mut Viewport,
    textures: &mut TextureCache,
    notices: &mut Notices,
    actions: &mut Actions,
) {
    ui.painter().rect_filled(ui.max_rect(), 0.0, view.palette().background);
    let mut marks = Vec::from_iter(view.cursor.map(Mark::Highlight));
    if view.is_compact && !view.presenting {
        phone::surround(ui, view, &mut marks, notices, actions);
    } else {
        desktop::surround(ui, view, &mut marks, textures, notices, actions);
    }
    CentralPanel::default().frame(Frame::NONE).show(ui, |ui| {
        let mut room = ui.max_rect();
        if view.is_compact || view.presenting {
            room = room.shrink(GAP);
        }
        if let Some(tree) = &view.stage.tree {
            let is_alone = view.maximised.is_some() || view.stage.panes.len() == 1;
            let share = if is_alone { 0.45 } else { 0.6 };
            let card;
            if room.width() > room.height() {
                (room, card) =
                    room.split_left_right_at_x((room.left() + room.width() * share).round());
                room.max.x -= GAP;
            } else {
                (room, card) = room.split_top_bottom_at_y(room.center().y.round());
                room.max.y -= GAP;
            }
            tree::show(ui, view, tree, card, &mut marks, textures, actions);
        }
        panes::show(ui, view, room, &marks, viewport, textures, actions);
    });
}

/// The frame of a card, with `outside` between it and its neighbours.
fn card(view: &ViewContext, outside: Margin) -> Frame {
    Frame::new().fill(view.palette().card.into()).corner_radius(CARD_RADIUS).outer_margin(outside)
}
