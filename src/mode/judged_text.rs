//! A user's saved run or source, with how it is judged, to and from the plain data that files hold.

use std::collections::BTreeMap;
use std::sync::Arc;

use clap::ValueEnum;

use super::UserSolver;
use crate::format::JudgedText;
use crate::judge::printed::PrintedRun;
use crate::judge::{CheckSetup, ExpectedAlgorithm, InputFormat, Overrides};

/// The flags of `check` without their dashes, each with its value.
type Options = BTreeMap<String, String>;

/// `None` for a program, which no file or link may start.
pub(super) fn run_view(code: &UserSolver) -> Option<JudgedText> {
    let text = Arc::clone(code.run_text()?);
    Some(JudgedText { name: code.name.clone(), text, options: options_of(&code.setup) })
}

/// `None` if the run or its algorithm cannot be read.
pub(super) fn code_of(view: &JudgedText) -> Option<UserSolver> {
    let setup = setup_of(&view.options, algorithm_in(&view.options)?);
    let run = PrintedRun::of_saved(&view.text, setup.no_path.as_deref()).ok()?;
    Some(UserSolver::of_saved_run(view.name.clone(), run, Arc::clone(&view.text), setup))
}

pub(super) fn options_of(setup: &CheckSetup) -> Options {
    let CheckSetup { expected, heuristic, overrides, no_path, sample, input, .. } = setup;
    let promises: Vec<String> = input.promises.iter().filter_map(name_of).collect();
    let (mut format, mut symbols) = (None, setup.symbols.as_ref());
    if !setup.detects_input {
        (format, symbols) = (Some(input.name.clone()), Some(&input.symbols));
    }
    let mut options = Options::new();
    for (name, value) in [
        ("algorithm", name_of(expected)),
        ("heuristic", heuristic.map(|heuristic| heuristic.name().to_owned())),
        ("cells", overrides.cell_order.as_ref().and_then(name_of)),
        ("base", overrides.base.map(|base| base.to_string())),
        ("count", overrides.count.as_ref().and_then(name_of)),
        ("no-path", no_path.clone()),
        ("sample", sample.clone()),
        ("input", format),
        ("symbols", symbols.map(ToString::to_string)),
        ("promise", (!promises.is_empty()).then(|| promises.join(","))),
        ("costs", input.has_costs.then(String::new)),
    ] {
        options.extend(value.map(|value| (name.to_owned(), value)));
    }
    options
}

pub(super) fn algorithm_in(options: &Options) -> Option<ExpectedAlgorithm> {
    named(options.get("algorithm"))
}

/// An option that cannot be read is left at its default.
pub(super) fn setup_of(options: &Options, expected: ExpectedAlgorithm) -> CheckSetup {
    let option = |name: &str| options.get(name);
    let mut setup = CheckSetup {
        heuristic: option("heuristic").and_then(|name| name.parse().ok()),
        overrides: Overrides {
            cell_order: named(option("cells")),
            base: option("base")
                .and_then(|base| base.parse().ok())
                .filter(|base| (0..=1).contains(base)),
            count: named(option("count")),
        },
        no_path: option("no-path").cloned(),
        sample: option("sample").cloned(),
        symbols: option("symbols").and_then(|symbols| symbols.parse().ok()),
        ..CheckSetup::new(expected)
    };
    if let Some(input) = option("input").and_then(|name| name.parse::<InputFormat>().ok()) {
        (setup.input, setup.detects_input) = (input, false);
        if let Some(symbols) = setup.symbols.take() {
            setup.input.replace_symbols(symbols);
        }
    }
    if let Some(promises) = option("promise") {
        let promise = |name| ValueEnum::from_str(name, true).ok();
        setup.input.promises = promises.split(',').filter_map(promise).collect();
    }
    setup.input.has_costs = options.contains_key("costs");
    setup
}

fn name_of(value: &impl ValueEnum) -> Option<String> {
    Some(value.to_possible_value()?.get_name().to_owned())
}

fn named<T: ValueEnum>(name: Option<&String>) -> Option<T> {
    T::from_str(name?, true).ok()
}
