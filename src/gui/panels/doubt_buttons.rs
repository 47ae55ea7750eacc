//! Offers what would settle a doubt of the judge, where that is a fact that only the user knows.

use egui::Ui;

use crate::gui::action::{Actions, EditAction, ProgramAction};
use crate::gui::widgets::{button, plain_button};
use crate::judge::{CheckSetup, Doubt, LengthUnit, OtherRules, Promise, Report};
use crate::maze::{Moves, PuzzleRules, Rules};
use crate::translation::tr;

pub(super) fn show(
    ui: &mut Ui,
    doubt: &Doubt,
    report: &Report,
    pane: usize,
    setup: &CheckSetup,
    actions: &mut Actions,
) {
    let (mut if_so, mut if_not) = (setup.clone(), setup.clone());
    let labels = match *doubt {
        Doubt::LengthUnit => {
            (if_so.overrides.count, if_not.overrides.count) =
                (Some(LengthUnit::Cells), Some(LengthUnit::Moves));
            vec![tr("It counts cells"), tr("It counts moves")]
        }
        Doubt::Cells { cell_order, base } => {
            let default = report.convention;
            (if_so.overrides.cell_order, if_so.overrides.base) = (Some(cell_order), Some(base));
            (if_not.overrides.cell_order, if_not.overrides.base) =
                (Some(default.cell_order), Some(default.base));
            vec![tr("It does"), tr("It does not")]
        }
        Doubt::NumberForNoPath(number) => {
            if_so.no_path = Some(number.to_string());
            vec![tr("That means no path")]
        }
        Doubt::AssumesAPath => {
            if_so.input.promises.push(Promise::Solvable);
            vec![tr("There is always a path")]
        }
        Doubt::OtherRules(OtherRules::Diagonals(corners)) => {
            let tip = tr("Change the rules of this maze");
            if ui.add(button(ui, tr("Allow diagonal moves"), true)).on_hover_text(tip).clicked() {
                let rules = Rules::new(Moves::Eight, corners);
                actions.push(EditAction::Rules(rules, PuzzleRules::default()));
                actions.push(ProgramAction::Judge(pane, if_so.into()));
            }
            return;
        }
        _ => return,
    };
    for (label, setup) in labels.into_iter().zip([if_so, if_not]) {
        if plain_button(ui, label, tr("Judge it again on that basis")).clicked() {
            actions.push(ProgramAction::Judge(pane, setup.into()));
        }
    }
}
