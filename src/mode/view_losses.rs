//! What a saved view asks for that this version cannot show.

use super::explore::ExploreOptions;
use super::flood::FloodOptions;
use super::view::{motion_of, recipe_of, source_of};
use super::{Compare, Mode};
use crate::format::{PaneView, View, excerpt};
use crate::maze::Direction;
use crate::search::{Algorithm, Heuristic, Setting, Solver, Ties, Weight};

/// A sentence for each such thing.
pub(crate) fn view_losses(view: &View) -> Vec<String> {
    let mut lost = Vec::new();
    if Mode::named(&view.mode).is_none() {
        lost.push(format!("mode {}", excerpt(&view.mode)));
    }
    for pane in view.panes.iter().take(Compare::MAX_PANES) {
        lost.extend(lost_from_pane(pane));
    }
    if view.panes.len() > Compare::MAX_PANES {
        lost.push(format!("list of panes after the first {}", Compare::MAX_PANES));
    }
    let colouring = &view.flood.colouring;
    if !["", "distance", FloodOptions::of(&view.flood).colouring.name()]
        .contains(&colouring.as_str())
    {
        lost.push(format!("colouring {}", excerpt(colouring)));
    }
    if let Some(asked) = view.flood.fastest {
        let used = motion_of(asked);
        for (name, asked, used) in [
            ("acceleration", asked.acceleration, used.acceleration),
            ("top speed", asked.top_speed, used.top_speed),
            ("turn speed", asked.turn_speed, used.turn_speed),
            ("cell length", asked.cell_length, used.cell_length),
        ] {
            let asked = asked.filter(|asked| asked.total_cmp(&used).is_ne());
            lost.extend(asked.map(|asked| format!("{name} {asked}")));
        }
    }
    let planners = &view.explore.planners;
    if !planners.is_empty() && ExploreOptions::of(&view.explore).view().planners != *planners {
        lost.push(format!("planner {}", excerpt(&planners.join("+"))));
    }
    if let Some(recipe) = view.recipe.as_ref().filter(|recipe| recipe_of(recipe).is_none()) {
        lost.push(format!("recipe for {}", excerpt(&recipe.generator)));
    }
    lost.iter()
        .map(|thing| format!("The view's {thing} cannot be used, and is left out."))
        .collect()
}

fn lost_from_pane(pane: &PaneView) -> Vec<String> {
    if let Some(run) = &pane.run {
        return source_of(pane)
            .is_none()
            .then(|| format!("run {}", excerpt(&run.name)))
            .into_iter()
            .collect();
    }
    let Ok(algorithm) = pane.algorithm.parse::<Algorithm>() else {
        return vec![format!("algorithm {}", excerpt(&pane.algorithm))];
    };
    let mut lost = Vec::new();
    for name in pane.order.iter().filter(|name| name.parse::<Direction>().is_err()) {
        lost.push(format!("direction {}", excerpt(name)));
    }
    if !pane.heuristic.is_empty() && pane.heuristic.parse::<Heuristic>().is_err() {
        lost.push(format!("heuristic {}", excerpt(&pane.heuristic)));
    }
    if let Some(weight) = pane.weight.filter(|&weight| Weight::new(weight).is_err()) {
        lost.push(format!("weight {weight}"));
    }
    if !pane.ties.is_empty() && pane.ties.parse::<Ties>().is_err() {
        lost.push(format!("rule for ties {}", excerpt(&pane.ties)));
    }
    for (name, value) in &pane.settings {
        let setting = Setting::ALL.iter().find(|setting| setting.name() == name);
        if setting.is_none_or(|&setting| Solver::new(algorithm).with(setting, value).is_err()) {
            lost.push(format!("setting {}", excerpt(&format!("{name}={value}"))));
        }
    }
    lost
}
