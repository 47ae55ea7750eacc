//! The layout for a large window.

use egui::{Frame, Margin, Panel, Ui};

use super::{
    ViewContext, card, code, legend, menus, narration, rail, sidebar, status, tool_options,
    transport, verdict,
};
use crate::gui::action::Actions;
use crate::gui::notices::Notices;
use crate::gui::paint::TextureCache;
use crate::gui::widgets::{from_right, row};
use crate::mode::Mode;
use crate::scene::Mark;

const RAIL_WIDTH: f32 = 46.0;
/// The row above the panes has one height, so that nothing in it can move them.
const OPTIONS_HEIGHT: f32 = 36.0;
/// Between the cards, and between them and the edge of the window.
const GAP: i8 = 6;

/// Draws what stands around the panes, and leaves the rest of `ui` to them.
pub(super) fn surround(
    ui: &mut Ui,
    view: &ViewContext,
    marks: &mut Vec<Mark>,
    textures: &mut TextureCache,
    notices: &mut Notices,
    actions: &mut Actions,
) {
    let bare = |panel: Panel, margin| {
        panel.resizable(false).show_separator_line(false).frame(Frame::new().inner_margin(margin))
    };
    let below = Margin { left: 0, right: GAP, top: 0, bottom: GAP };
    let in_card = |panel, outside, inside: Margin| {
        bare(panel, Margin::ZERO).frame(card(view, outside).inner_margin(inside))
    };
    if view.presenting {
        bare(Panel::top("lesson"), Margin::symmetric(16, 3))
            .show(ui, |ui| narration::presenting_bar(ui, view, actions));
    } else {
        bare(Panel::top("menus"), Margin::symmetric(8, 7))
            .show(ui, |ui| menus::bar(ui, view, actions));
        if view.preferences.status_bar {
            bare(Panel::bottom("status"), Margin { left: 16, right: 16, top: 0, bottom: 3 })
                .show(ui, |ui| status::show(ui, view));
        }
        bare(Panel::left("rail").exact_size(RAIL_WIDTH), Margin::symmetric(5, 0))
            .show(ui, |ui| rail::column(ui, view, actions));
        let panel = Panel::bottom("transport");
        if view.workspace.mode() == Mode::Play {
            bare(panel.exact_size(GAP.into()), Margin::ZERO).show(ui, |_| {});
        } else {
            in_card(panel, Margin { top: GAP, ..below }, Margin::symmetric(10, 5))
                .show(ui, |ui| transport::bar(ui, view, actions));
        }
    }
    let has_side_panel = view.preferences.side_panel && !view.presenting;
    let beside = Margin { left: GAP, bottom: 0, ..below };
    if has_side_panel && let Some(code) = view.workspace.shown_code() {
        let width = (ui.available_width() * 0.44).clamp(380.0, 820.0).round();
        in_card(Panel::right("code").exact_size(width), beside, Margin::same(10))
            .show(ui, |ui| code::show(ui, view, code, marks, notices, actions));
        if let Some(pane) = view.workspace.compare.code_pane() {
            let height = (ui.available_height() * 0.25).clamp(150.0, 190.0).round();
            let (above, inside) = (Margin { top: GAP, ..Margin::ZERO }, Margin::symmetric(14, 8));
            in_card(Panel::bottom("verdict").exact_size(height), above, inside)
                .show(ui, |ui| verdict::card(ui, view, pane, actions));
        }
    } else if has_side_panel {
        let width = (ui.available_width() * 0.2).clamp(280.0, 380.0).round();
        let width = if view.workspace.mode() == Mode::Compare { width } else { width + 24.0 };
        in_card(Panel::right("sidebar").exact_size(width + 12.0), beside, Margin::ZERO)
            .show(ui, |ui| sidebar::show(ui, view, marks, notices, actions));
    } else {
        if view.workspace.is_predicting()
            || (view.presenting && view.workspace.mode().is_editable())
        {
            bare(Panel::bottom("narration"), Margin::symmetric(16, 6))
                .show(ui, |ui| narration::show(ui, view));
        }
        if !notices.is_empty() {
            bare(Panel::bottom("notices"), Margin::same(GAP))
                .show(ui, |ui| notices.show(ui, view.palette(), actions));
        }
        if !view.presenting {
            bare(Panel::right("margin").exact_size(GAP.into()), Margin::ZERO).show(ui, |_| {});
        }
    }
    if !view.presenting {
        let margin = Margin { top: 2, ..Margin::ZERO };
        bare(Panel::top("options").exact_size(OPTIONS_HEIGHT), margin).show(ui, |ui| {
            row(ui, |ui| {
                tool_options::show(ui, view, actions);
                from_right(ui, |ui| legend::line(ui, view, textures, actions));
            });
        });
    }
}
