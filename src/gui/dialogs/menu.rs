//! The one menu of a phone, which holds all that has no room on its screen.

use egui::{Align, Button, Layout, Ui};

use super::reply::{Reply, buttons};
use crate::gui::action::{Action, Actions};
use crate::gui::command::Command as C;
use crate::gui::paint::TextureCache;
use crate::gui::panels::menus::{MENUS, MODES};
use crate::gui::panels::{legend, results, sidebar, solver_menu, tool_options};
use crate::gui::view_context::ViewContext;
use crate::gui::widgets::set_width;
use crate::mode::Mode;
use crate::translation::{tr, tr_in};

#[derive(Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    First,
    Solver,
    Details,
    Legend,
    /// One of [`MENUS`].
    Menu(usize),
}

#[derive(Default)]
pub(in crate::gui) struct MenuDialog {
    page: Page,
    textures: TextureCache,
}

impl MenuDialog {
    pub(super) fn show(&mut self, ui: &mut Ui, view: &ViewContext, actions: &mut Actions) -> Reply {
        set_width(ui, 480.0);
        ui.spacing_mut().item_spacing.y = 4.0;
        let (earlier_actions, is_comparing) =
            (actions.0.len(), view.workspace.mode() == Mode::Compare);
        let lines = Layout::top_down_justified(Align::Min);
        match self.page {
            Page::First => self.first_page(ui, view, actions),
            Page::Solver => solver_menu::show(ui, view, view.workspace.compare.selected(), actions),
            Page::Details => {
                sidebar::mode_section(ui, view, &mut Vec::new(), actions);
                if is_comparing {
                    results::show(ui, view);
                }
            }
            Page::Legend => {
                self.textures.begin_frame();
                ui.with_layout(lines, |ui| legend::whole(ui, view, &mut self.textures, actions));
            }
            Page::Menu(at) => {
                ui.visuals_mut().widgets.inactive.weak_bg_fill = view.palette().card.into();
                ui.with_layout(lines, |ui| MENUS[at].1(ui, view, actions));
                ui.reset_style();
            }
        }
        let has_chosen = actions.0[earlier_actions..].iter().any(|action| {
            matches!(
                action,
                Action::Command(_) | Action::File(_) | Action::Export(_) | Action::Code(_)
            )
        });
        let labels = [tr("Close"), tr_in("to the menu", "Back")];
        let labels = if self.page == Page::First { &labels[..1] } else { &labels };
        match buttons(ui, labels, true) {
            Some(1) => self.page = Page::First,
            Some(_) => return Reply::Closed,
            None if has_chosen => return Reply::Closed,
            None => {}
        }
        Reply::Open
    }

    fn first_page(&mut self, ui: &mut Ui, view: &ViewContext, actions: &mut Actions) {
        ui.heading(view.workspace.document.origin.shown_name());
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            view.buttons(ui, &MODES, actions);
        });
        ui.horizontal_wrapped(|ui| {
            view.buttons(ui, &[C::DrawWalls], actions);
            if view.workspace.is_filling_regions() {
                view.buttons(ui, &[C::Bucket], actions);
            }
            tool_options::show(ui, view, actions);
        });
        ui.separator();
        let mut pages = vec![(tr("Details"), Page::Details), (tr("Legend"), Page::Legend)];
        if view.workspace.mode() == Mode::Compare {
            pages.push((tr("Solver"), Page::Solver));
        }
        pages.extend(
            MENUS.iter().enumerate().map(|(at, (title, _))| (title.text(), Page::Menu(at))),
        );
        ui.columns(3, |columns| {
            for (at, (title, page)) in pages.into_iter().enumerate() {
                if columns[at % 3].add(Button::new(title)).clicked() {
                    self.page = page;
                }
            }
        });
    }
}
