//! Asks how many worksheets to make, and of what kind.

use egui::{DragValue, Ui};

use super::export::{question_field, trace_table_switch};
use super::reply::{Reply, confirm};
use crate::export::ClassSet;
use crate::generate::Recipe;
use crate::gui::action::{Actions, ExportAction, FileAction, PathPurpose};
use crate::gui::view_context::ViewContext;
use crate::gui::widgets::{checkbox, faint, named, set_width};
use crate::maze::Size;
use crate::mode::Workspace;
use crate::scene::{self, Look};
use crate::search::Question;
use crate::translation::{sentences, tr, tr_in};

pub(in crate::gui) struct ClassSetDialog {
    set: ClassSet,
    /// The rules of a sample sheet or the reason why there is none, with the set that it is of.
    sample: Option<(ClassSet, Result<String, String>)>,
}

impl ClassSetDialog {
    /// With the selected pane's solver and the open maze's rules.
    pub fn new(workspace: &Workspace, look: Look) -> Self {
        let solver = workspace.compare.panes()[workspace.compare.selected()].solver();
        let [width, height] =
            if solver.question() == Question::EveryPath { [4, 4] } else { [8, 6] };
        let size = Size::new(width, height, 1).expect("a small size is within the limits");
        let recipe = Recipe::new(ClassSet::DEFAULT_GENERATOR, size).reseeded();
        let rules = workspace.document.maze().rules();
        Self {
            set: ClassSet { count: 30, recipe, rules, solver, look, has_trace_table: false },
            sample: None,
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, view: &ViewContext, actions: &mut Actions) -> Reply {
        let set = &mut self.set;
        set_width(ui, 480.0);
        ui.heading(tr!("Worksheets for {solver}", solver = set.solver.title()));
        ui.label(tr("A printable page for each student, all about as hard and with no two answers alike, and then the key."));
        let [mut width, mut height] = [set.recipe.size.width(), set.recipe.size.height()];
        ui.horizontal_wrapped(|ui| {
            let sheets = DragValue::new(&mut set.count).range(1..=ClassSet::MAX_SHEETS);
            named(ui, tr_in("how many", "Sheets"), sheets.speed(0.2));
            for (name, side) in [
                (tr_in("how many", "Columns"), &mut width),
                (tr_in("how many", "Rows"), &mut height),
            ] {
                named(ui, name, DragValue::new(side).range(2..=ClassSet::MAX_SIDE).speed(0.1));
            }
            named(ui, tr("Seed"), DragValue::new(&mut set.recipe.seed))
                .on_hover_text(tr("The same seed gives the same set"));
        });
        set.recipe.size = Size::new(width, height, 1).unwrap_or(set.recipe.size);
        ui.horizontal_wrapped(|ui| {
            checkbox(ui, &mut set.recipe.thin_walls, tr("Thin walls"));
            checkbox(ui, &mut set.recipe.terrain, tr("Random terrain"));
            trace_table_switch(ui, &mut set.has_trace_table);
        });
        let mut text = view.workspace.export_text.clone();
        question_field(ui, &mut text.question);
        if text != view.workspace.export_text {
            actions.push(ExportAction::SetText(text));
        }
        // One sheet is enough to show the rules, or why the solver cannot search such mazes.
        let one = ClassSet { count: 1, ..*set };
        self.sample.take_if(|(old, _)| *old != one);
        let rules = || Ok(scene::sentences::rules(one.solver, &one.sheets()?[0].maze, one.look));
        let (_, sample) = self.sample.get_or_insert_with(|| (one, rules()));
        match &sample {
            Ok(rules) => ui.label(faint(sentences([rules, tr("These follow the selected pane.")]))),
            Err(error) => ui.colored_label(ui.visuals().error_fg_color, error),
        };
        let save = FileAction::Choose(PathPurpose::ClassSet(*set));
        confirm(ui, tr("Save as…"), sample.is_ok().then_some(save))
    }
}
