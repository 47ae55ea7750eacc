//! Finds the line at which a Python program looked at a cell and did not go there.

use std::ops::Range;

use super::{LineTrace, Value, Variable, WatchedSteps};
use crate::code::SourceCode;
use crate::judge::Position;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rejection {
    pub moment: usize,
    pub line: usize,
    /// The variables on that line that held the cell, each with its value.
    pub values: Vec<(String, String)>,
}

impl LineTrace {
    /// The last test that the program made while its variables held `cell`, during `moments`.
    pub(in crate::judge) fn rejection(
        &self,
        cell: Position,
        moments: &Range<usize>,
        steps: &WatchedSteps,
        code: &SourceCode,
        width: u32,
    ) -> Option<Rejection> {
        let (pairs, source): (_, Vec<&str>) = (code.cell_variables(), code.text.lines().collect());
        let is_cell = |numbers: &[i32]| steps.cell_of(numbers, width) == Some(cell);
        let mut variables = self.variables(moments.start);
        let held_before = holders(&variables, &pairs, is_cell);
        let mut rejection: Option<Rejection> = None;
        for moment in moments.start + 1..moments.end.min(self.len()) {
            self.apply(moment, &mut variables);
            let mut holders = holders(&variables, &pairs, is_cell);
            // A variable such as `goal` holds the cell all along.
            holders.retain(|holder| !held_before.contains(holder));
            let line = self.line(moment)?;
            let text = source.get(line.wrapping_sub(1)).copied().unwrap_or_default();
            let words: Vec<&str> =
                text.split(|one: char| !one.is_alphanumeric() && one != '_').collect();
            let is_next_round = words.contains(&"for") && !words.contains(&"if");
            if rejection.is_some() && (holders.is_empty() || is_next_round) {
                break;
            }
            let is_test = ["if", "elif", "return"].iter().any(|word| words.contains(word));
            holders.retain(|holder| words.contains(&holder.name));
            if is_test && !holders.is_empty() {
                let values = holders.iter().filter_map(|holder| match holder.value {
                    Value::Plain(text, _) => Some((holder.name.to_owned(), text.clone())),
                    Value::Collection(..) => None,
                });
                rejection = Some(Rejection { moment, line, values: values.collect() });
            }
        }
        rejection
    }
}

/// The variables that hold a cell, alone or as a pair such as `row` and `column`.
fn holders<'a>(
    variables: &[Variable<'a>],
    pairs: &[[String; 2]],
    is_cell: impl Fn(&[i32]) -> bool,
) -> Vec<Variable<'a>> {
    let named = |name: &String| variables.iter().copied().find(|one| one.name == name);
    let mut holders = Vec::new();
    for [first, second] in pairs {
        if let (Some(first), Some(second)) = (named(first), named(second))
            && let (Some(row), Some(column)) = (first.number(), second.number())
            && is_cell(&[row, column])
        {
            holders.extend([first, second]);
        }
    }
    for &variable in variables {
        if matches!(variable.value, Value::Plain(_, numbers) if numbers.len() > 1 && is_cell(numbers))
        {
            holders.push(variable);
        }
    }
    holders
}
