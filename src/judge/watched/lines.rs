//! Each line that a Python program ran, and its variables after that line.
//!
//! A moment is a position among those lines. Only changes are kept, so a query replays them.

use std::collections::HashMap;

use serde::Deserialize;

#[derive(Clone, Debug, Default)]
pub(crate) struct LineTrace {
    moments: Vec<Moment>,
    /// Whether the program went on past the limit, unlogged.
    pub is_cut: bool,
}

/// A record of `assets/tracing/mazescope_variables.py`, which writes its fields as a list.
#[derive(Clone, Debug, Deserialize)]
struct Moment {
    line: usize,
    /// Each variable that changed, with no value if it is gone.
    variables: Vec<(String, Option<Value>)>,
    /// Each entry that changed: the number of its collection, its key, and nothing if it is gone.
    entries: Vec<(usize, String, Option<Entry>)>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Value {
    /// Its text, and the numbers in it.
    Plain(String, Vec<i32>),
    /// Its number, its shape, and its length or, for a grid, its height and its width.
    Collection(usize, Shape, Vec<usize>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Shape {
    Grid,
    Map,
    Set,
    List,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub(crate) struct Entry {
    /// A grid's row and column, a list's index, or the numbers in a key.
    pub key: Vec<i32>,
    pub text: String,
    pub numbers: Vec<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Variable<'a> {
    pub name: &'a str,
    pub value: &'a Value,
}

impl LineTrace {
    pub(super) fn push(&mut self, json: &str) {
        self.moments.extend(serde_json::from_str(json));
    }

    pub(crate) fn len(&self) -> usize {
        self.moments.len()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.moments.is_empty()
    }

    /// The line of the source, from 1.
    pub(crate) fn line(&self, moment: usize) -> Option<usize> {
        Some(self.moments.get(moment)?.line)
    }

    /// In the order in which they came to be.
    pub(crate) fn variables(&self, moment: usize) -> Vec<Variable<'_>> {
        let mut variables = Vec::new();
        for earlier in 0..self.len().min(moment + 1) {
            self.apply(earlier, &mut variables);
        }
        variables
    }

    /// Turns the variables before a moment into those after it.
    pub(super) fn apply<'a>(&'a self, moment: usize, variables: &mut Vec<Variable<'a>>) {
        for (name, value) in &self.moments[moment].variables {
            match (variables.iter().position(|known| known.name == name), value) {
                (Some(at), Some(value)) => variables[at].value = value,
                (Some(at), None) => _ = variables.remove(at),
                (None, Some(value)) => variables.push(Variable { name, value }),
                (None, None) => {}
            }
        }
    }

    /// The entries of a collection, in the order of their keys.
    pub(crate) fn entries(&self, collection: usize, moment: usize) -> Vec<&Entry> {
        let mut by_key = HashMap::new();
        let changes = self.moments.iter().take(moment + 1).flat_map(|moment| &moment.entries);
        for (_, key, entry) in changes.filter(|(own, ..)| *own == collection) {
            by_key.insert(key, entry.as_ref());
        }
        let mut entries: Vec<&Entry> = by_key.into_values().flatten().collect();
        entries.sort_by_key(|entry| &entry.key);
        entries
    }
}

impl Variable<'_> {
    /// Its value, if that is one whole number.
    pub(crate) fn number(self) -> Option<i32> {
        let Value::Plain(text, _) = self.value else { return None };
        text.parse().ok()
    }
}
