//! The parts of the window, and how they are laid out.

mod chart;
mod code;
mod fastest_route;
mod flood;
mod game;
mod inspector;
mod legend;
mod menus;
mod mouse;
mod mouse_stats;
mod panes;
mod problems;
mod results;
mod robot;
mod sidebar;
mod solver_menu;
mod status;
mod tools;
mod transport;
mod tree;
mod verdict;

use egui::{CentralPanel, Frame, Margin, Panel, Rect, Ui, UiBuilder};

use super::action::Actions;
use super::paint::TextureCache;
use super::view_context::ViewContext;
use super::viewport::Viewport;
use crate::mode::Mode;

const GAP: f32 = 10.0;
/// Of the width beside the side panel.
const TREE_SHARE: f32 = 0.55;

/// Draws everything but the dialogs, and returns where the panes are.
pub(super) fn show(
    ui: &mut Ui,
    view: &ViewContext,
    viewport: &mut Viewport,
    textures: &mut TextureCache,
    actions: &mut Actions,
) -> Rect {
    let palette = view.palette();
    let bar = |x, y| Frame::new().fill(palette.card.into()).inner_margin(Margin::symmetric(x, y));
    let width = ui.available_width();
    Panel::top("menus").frame(bar(12, 7)).show(ui, |ui| menus::show(ui, view, actions));
    if !view.presenting {
        Panel::top("tools").frame(bar(12, 7)).show(ui, |ui| tools::show(ui, view, actions));
        Panel::bottom("status").frame(bar(16, 3)).show(ui, |ui| status::show(ui, view));
    }
    let side =
        Panel::right("sidebar").exact_size((width * 0.22).clamp(264.0, 340.0)).resizable(false);
    let mut marks = Vec::new();
    side.frame(bar(0, 0)).show(ui, |ui| sidebar::show(ui, view, &mut marks, actions));
    let centre = CentralPanel::default()
        .frame(Frame::new().fill(palette.background.into()).inner_margin(GAP));
    let drawn = centre.show(ui, |ui| {
        let mut room = ui.max_rect();
        if view.workspace.mode() != Mode::Play {
            let height = (room.height() * 0.2).clamp(104.0, 170.0).round();
            let below;
            (room, below) = room.split_top_bottom_at_y(room.bottom() - height);
            ui.scope_builder(UiBuilder::new().max_rect(below), |ui| {
                transport::show(ui, view, actions)
            });
        }
        room = legend::show(ui, view, textures, room, actions);
        panes::show(ui, view, room, &marks, viewport, textures, actions);
        room
    });
    drawn.inner
}
