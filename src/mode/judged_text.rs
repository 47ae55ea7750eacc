//! A user's saved run to and from the plain data that files hold.

use std::collections::BTreeMap;
use std::sync::Arc;

use clap::ValueEnum;

use super::UserSolver;
use crate::format::JudgedText;
use crate::judge::printed::PrintedRun;
use crate::judge::{CheckSetup, Overrides};

/// `None` for a program, which no file or link may start.
pub(super) fn run_view(code: &UserSolver) -> Option<JudgedText> {
    let CheckSetup { expected, heuristic, overrides, no_path, .. } = &code.setup;
    let mut options = BTreeMap::new();
    for (name, value) in [
        ("algorithm", name_of(expected)),
        ("heuristic", heuristic.map(|heuristic| heuristic.name().to_owned())),
        ("cells", overrides.cell_order.as_ref().and_then(name_of)),
        ("base", overrides.base.map(|base| base.to_string())),
        ("count", overrides.count.as_ref().and_then(name_of)),
        ("no-path", no_path.clone()),
    ] {
        options.extend(value.map(|value| (name.to_owned(), value)));
    }
    Some(JudgedText { name: code.name.clone(), text: Arc::clone(code.run_text()?), options })
}

/// `None` if the run or its algorithm cannot be read.
pub(super) fn code_of(view: &JudgedText) -> Option<UserSolver> {
    let option = |name: &str| view.options.get(name);
    let setup = CheckSetup {
        heuristic: option("heuristic").and_then(|name| name.parse().ok()),
        overrides: Overrides {
            cell_order: named(option("cells")),
            base: option("base")
                .and_then(|base| base.parse().ok())
                .filter(|base| (0..=1).contains(base)),
            count: named(option("count")),
        },
        no_path: option("no-path").cloned(),
        ..CheckSetup::new(named(option("algorithm"))?)
    };
    let run = PrintedRun::of_saved(&view.text, setup.no_path.as_deref()).ok()?;
    Some(UserSolver::of_saved_run(view.name.clone(), run, Arc::clone(&view.text), setup))
}

fn name_of(value: &impl ValueEnum) -> Option<String> {
    Some(value.to_possible_value()?.get_name().to_owned())
}

fn named<T: ValueEnum>(name: Option<&String>) -> Option<T> {
    T::from_str(name?, true).ok()
}
