//! The legend above the panes, and the choice of what their colours and numbers say.

use egui::{Role, Sense, Ui, WidgetInfo, vec2};

use super::ViewContext;
use crate::gui::action::Actions;
use crate::gui::paint::{TextureCache, to_scene};
use crate::gui::widgets::{Framed, dropdown, faint, options};
use crate::mode::{Colouring, Mode};
use crate::scene::{CellNumber, ColourBy, Legend};
use crate::translation::{Message, msg, msg_in, tr, tr_in};

/// The width of the whole legend in its menu.
const MENU_WIDTH: f32 = 290.0;
const COLOURINGS: [(ColourBy, Message, Message); 4] = [
    (
        ColourBy::Distance,
        msg("Distance"),
        msg("How far each visited cell is from where its search began"),
    ),
    (ColourBy::Order, msg_in("colouring", "Order"), msg("The step that visited each cell")),
    (
        ColourBy::Estimate,
        msg("Estimate"),
        msg("The heuristic's h in every cell, which shows where it misleads"),
    ),
    (ColourBy::Flat, msg("Flat"), msg("One colour for all visited cells")),
];
const FLOOD_COLOURINGS: [(Colouring, Message, Message); 4] = [
    (Colouring::Distance, msg("Distance"), msg("The cost to the nearest goal")),
    (
        Colouring::Paths,
        msg_in("colouring", "Paths"),
        msg("The share of the shortest paths that cross each cell"),
    ),
    (Colouring::Region, msg("Region"), msg("Which cells can reach one another")),
    (
        Colouring::NearestGoal,
        msg("Nearest goal"),
        msg("Which goal each cell is nearest to, and the largest distance"),
    ),
];
const NUMBERS: [(Option<CellNumber>, Message, Message); 6] = [
    (None, msg_in("number in a cell", "None"), msg("Leave the cells blank")),
    (Some(CellNumber::Default), msg("Default"), msg("The distance, or h for greedy search")),
    (Some(CellNumber::Order), msg("Order of expansion"), msg("The step that expanded each cell")),
    (
        Some(CellNumber::Distance),
        msg("g, the distance"),
        msg("The cost of the best route that is known to each cell"),
    ),
    (
        Some(CellNumber::H),
        msg("h, the estimate"),
        msg("The heuristic; 0 for a search that has none"),
    ),
    (Some(CellNumber::F), msg("f = g + h"), msg("The estimate of a whole path through each cell")),
];

/// As much of the legend as fits in a row that is filled from the right, with a menu that holds all of it.
pub(super) fn line(
    ui: &mut Ui,
    view: &ViewContext,
    textures: &mut TextureCache,
    actions: &mut Actions,
) {
    ui.spacing_mut().item_spacing.x = 0.0;
    let menu = dropdown(ui, "", Framed::OnHover, |ui| {
        ui.set_width(MENU_WIDTH);
        whole(ui, view, textures, actions);
    });
    menu.on_hover_text(tr("The whole legend, and what the colour and the number of a cell say"))
        .widget_info(|| WidgetInfo::labeled(Role::Button, true, tr("Cells show")));
    let (shown, width) = view.stage.legend.first_line((ui.available_width() - 16.0).into());
    paint(ui, view, &shown, width as f32 + 1.0, textures);
}

pub(in crate::gui) fn whole(
    ui: &mut Ui,
    view: &ViewContext,
    textures: &mut TextureCache,
    actions: &mut Actions,
) {
    paint(ui, view, &view.stage.legend, ui.available_width(), textures);
    let mode = view.workspace.mode();
    if !matches!(mode, Mode::Compare | Mode::Flood) {
        return;
    }
    let (mut look, mut flood) = (view.look(), view.workspace.flood.options());
    ui.separator();
    ui.label(faint(tr("Colour")));
    if mode == Mode::Compare {
        options(ui, &mut look.colour_by, &COLOURINGS);
    } else {
        options(ui, &mut flood.colouring, &FLOOD_COLOURINGS);
    }
    ui.separator();
    ui.label(faint(tr_in("legend", "Number")));
    let mut number = look.numbers.then_some(look.number);
    options(ui, &mut number, if mode == Mode::Compare { &NUMBERS } else { &NUMBERS[..3] });
    (look.numbers, look.number) = (number.is_some(), number.unwrap_or(look.number));
    actions.change(view.look(), look);
    actions.change(view.workspace.flood.options(), flood);
}

fn paint(
    ui: &mut Ui,
    view: &ViewContext,
    legend: &Legend,
    width: f32,
    textures: &mut TextureCache,
) {
    let shapes_at = |corner| legend.shapes(view.palette(), corner, width.into());
    let height = shapes_at(kurbo::Point::ZERO).1 as f32;
    let (rect, response) = ui.allocate_exact_size(vec2(width, height), Sense::hover());
    for shape in shapes_at(to_scene(rect.min)).0 {
        textures.draw(ui.painter(), shape);
    }
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, view.stage.legend.in_words()));
}
