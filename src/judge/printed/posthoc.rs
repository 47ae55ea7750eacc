//! A search trace of the Posthoc visualiser, in YAML or JSON.
//!
//! Its `id` is only a name, so cells come from `x` and `y` alone.

use std::collections::HashMap;

use serde::{Deserialize, Deserializer};

use super::{CellOrder, Pair, PrintedNumber, PrintedRun, PrintedStep};
use crate::format::ReadError;
use crate::maze::Cell;
use crate::translation::tr;

#[derive(Deserialize)]
struct Trace {
    #[serde(alias = "eventList")]
    events: Vec<TraceEvent>,
}

#[derive(Deserialize)]
struct TraceEvent {
    #[serde(rename = "type", default)]
    kind: String,
    #[serde(default, deserialize_with = "name")]
    id: Option<String>,
    #[serde(rename = "pId", default, deserialize_with = "name")]
    parent: Option<String>,
    x: Option<f64>,
    y: Option<f64>,
    #[serde(default, deserialize_with = "distance")]
    g: Option<f64>,
    /// Older traces keep `x`, `y` and `g` here.
    variables: Option<Box<TraceEvent>>,
}

/// A value that traces write either as a number or in quotes.
#[derive(Deserialize)]
#[serde(untagged)]
enum NumberOrText<N> {
    Number(N),
    Text(String),
}

/// An id as text. Anything but text or a 64-bit number means "no parent".
#[expect(clippy::unnecessary_wraps, reason = "serde asks for this signature")]
fn name<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    Ok(match NumberOrText::<u64>::deserialize(deserializer) {
        Ok(NumberOrText::Number(number)) => Some(number.to_string()),
        Ok(NumberOrText::Text(text)) => Some(text),
        Err(_) => None,
    })
}

/// A finite number, perhaps in quotes. Anything else, such as `null`, means "no distance".
#[expect(clippy::unnecessary_wraps, reason = "serde asks for this signature")]
fn distance<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<f64>, D::Error> {
    let number = match NumberOrText::<f64>::deserialize(deserializer) {
        Ok(NumberOrText::Number(number)) => Some(number),
        Ok(NumberOrText::Text(text)) => text.parse().ok(),
        Err(_) => None,
    };
    Ok(number.filter(|number| number.is_finite()))
}

impl TraceEvent {
    fn step(&self) -> Option<PrintedStep> {
        let g = self.g.or(self.variables.as_ref().and_then(|variables| variables.g));
        Some(PrintedStep { cell: self.cell()?, distance: g.and_then(PrintedNumber::of) })
    }

    /// The column and the row, if it has whole ones.
    fn cell(&self) -> Option<Pair> {
        let Self { x, y, .. } =
            self.variables.as_deref().filter(|_| self.x.is_none()).unwrap_or(self);
        let whole = |number: f64| (number.fract() == 0.0).then_some(number as i32);
        Some([whole((*x)?)?, whole((*y)?)?])
    }
}

pub(super) fn recognises(text: &str) -> bool {
    let is_key =
        |key: &str| text.contains(&format!("{key}:")) || text.contains(&format!("\"{key}\""));
    (is_key("events") || is_key("eventList"))
        && is_key("type")
        && ["expand", "clos"].iter().any(|kind| text.contains(kind))
}

pub(super) fn read(text: &str) -> Result<PrintedRun, ReadError> {
    let events = parse(text)
        .map_err(|cause| ReadError::new(tr!("not a Posthoc trace: {cause}", cause)))?
        .events;
    let of_kinds = |kinds: [&str; 2]| -> Vec<&TraceEvent> {
        events.iter().filter(|event| kinds.contains(&event.kind.as_str())).collect()
    };
    let mut taken = of_kinds(["expanding", "expand"]);
    if taken.is_empty() {
        taken = of_kinds(["closing", "close"]);
    }
    // The goal may have only an `end`.
    let of_kind =
        |kind: &str| events.iter().find(|event| event.kind == kind && event.cell().is_some());
    if let Some(end) = of_kind("end")
        && taken.last().is_none_or(|last| last.cell() != end.cell())
    {
        taken.push(end);
    }
    let steps: Option<Vec<PrintedStep>> = taken.iter().map(|event| event.step()).collect();
    let steps = steps.filter(|steps| !steps.is_empty()).ok_or_else(|| {
        ReadError::new(tr(
            "this Posthoc trace is not of a grid: it needs expansions with a whole x and y",
        ))
    })?;
    let mut run = PrintedRun { cell_order: Some(CellOrder::ColumnFirst), ..PrintedRun::default() };
    run.steps = steps;
    run.other_distances = other_distances(&events, &taken);
    let cell_of = |kind| of_kind(kind).and_then(TraceEvent::cell);
    if let (Some(source), Some(destination)) = (cell_of("source"), cell_of("destination")) {
        run.endpoints = Some([source, destination].map(|[x, y]| Cell::new(x as u32, y as u32)));
        run.path = path(&taken, source, destination);
    }
    Ok(run)
}

/// The `g` of each event that is no step, with the number of steps before it.
fn other_distances(events: &[TraceEvent], taken: &[&TraceEvent]) -> Vec<(usize, PrintedStep)> {
    let (mut distances, mut steps_before) = (Vec::new(), 0);
    for event in events {
        if taken.get(steps_before).is_some_and(|&next| std::ptr::eq(next, event)) {
            steps_before += 1;
        } else if event.kind != "destination"
            && let Some(step) = event.step().filter(|step| step.distance.is_some())
        {
            // The destination is announced before the search has reached it, so its `g` means nothing.
            distances.push((steps_before, step));
        }
    }
    distances
}

fn parse(text: &str) -> Result<Trace, String> {
    if text.trim_start().starts_with('{') {
        return serde_json::from_str(text).map_err(|error| error.to_string());
    }
    // The length of the text is limited already. The limits on aliases and on depth stay.
    let budget = serde_saphyr::budget! { max_events: usize::MAX, max_nodes: usize::MAX, max_total_scalar_bytes: usize::MAX };
    let options = serde_saphyr::options! { budget: budget, with_snippet: false };
    serde_saphyr::from_str_with_options(text, options).map_err(|error| error.to_string())
}

/// The cells from the destination back to the source, if the parents lead there.
fn path(taken: &[&TraceEvent], source: Pair, destination: Pair) -> Option<Vec<Pair>> {
    let mut by_name: HashMap<&String, &TraceEvent> =
        taken.iter().filter_map(|&event| Some((event.id.as_ref()?, event))).collect();
    let mut event = *taken.iter().find(|event| event.cell() == Some(destination))?;
    let mut cells = vec![destination];
    while event.cell() != Some(source) {
        // Each parent is removed once it is used, so a cycle ends the loop too.
        event = by_name.remove(event.parent.as_ref()?)?;
        cells.push(event.cell()?);
    }
    Some(cells)
}
