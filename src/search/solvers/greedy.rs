//! Greedy best-first search: expands the cell with the lowest estimate h, whatever its cost g.
//!
//! Its loop is that of `astar.rs`, with h in place of f = g + h as the priority.
//! Doran and Michie, "Experiments with the Graph Traverser program" (1966).

use super::*;

pub(in crate::search) static SPEC: Spec = Spec {
    name: "greedy",
    title: msg_in("algorithm", "Greedy"),
    about: msg("Expands the cell that looks nearest to a goal. Often quick, but not shortest."),
    family: Family::Informed,
    sources: Sources::Start,
    measure: Measure::Cost,
    frontier_order: FrontierOrder::MinH,
    shortest: false,
    reports_events: false,
    pseudocode: Pseudocode {
        code: &[
            (Trigger::Setup, msg("frontier ← start")),
            (Trigger::Never, msg("while frontier is not empty")),
            (Trigger::Expand, msg("  cell ← pop the lowest h")),
            (Trigger::Found, msg("  if cell is a goal: stop")),
            (Trigger::Neighbours, msg("  for each neighbour not expanded")),
            (Trigger::Generate, msg("    if new or cheaper: push it")),
            (Trigger::Failed, msg("there is no path")),
        ],
        time: msg("O(n log n), often far less"),
        memory: msg("O(n)"),
        shortest: msg_in("finds the shortest path", "No"),
    },
    sentences: Sentences {
        expand: |_| msg("Expanded {cell}, with h = {h}."),
        ..Sentences::INFORMED
    },
    build: |settings, maze| {
        Ok(Box::new(astar::AStar::<_, true>::new(settings, maze, HeapQueue::new(settings.ties))))
    },
};
