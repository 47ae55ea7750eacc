//! Asks which algorithm a saved run should be. A wrong run of one is often a right run of another, so
//! only the user can say.

use egui::Ui;

use super::reply::{Reply, close_with};
use crate::gui::action::ProgramAction;
use crate::gui::widgets::{plain_button, set_width};
use crate::judge::{CheckSetup, ExpectedAlgorithm};
use crate::mode::UserSolver;
use crate::translation::tr;

pub(in crate::gui) struct AlgorithmDialog {
    pub code: UserSolver,
    pub pane: usize,
}

impl AlgorithmDialog {
    pub(super) fn show(&self, ui: &mut Ui) -> Reply {
        set_width(ui, 420.0);
        ui.heading(tr("Which search is this run?"));
        ui.label(tr("Its steps are judged by the rules of the one that you meant to write."));
        let mut chosen = None;
        ui.horizontal_wrapped(|ui| {
            for (expected, label, tip) in ExpectedAlgorithm::CHOICES {
                if plain_button(ui, label.text(), tip.text()).clicked() {
                    chosen = Some(self.code.renewed(CheckSetup::new(expected)));
                }
            }
        });
        let reply = close_with(ui, tr("Cancel"));
        chosen.map_or(reply, |code| Reply::Chose(ProgramAction::Run(code.into(), self.pane).into()))
    }
}
