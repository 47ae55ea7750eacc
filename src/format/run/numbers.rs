//! Finds numbers and cells in a line, whatever its punctuation.

use super::PrintedStep;

/// A number as it was printed, and so perhaps rounded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PrintedNumber {
    pub value: f64,
    decimals: u8,
}

impl PrintedNumber {
    /// Whether it could be `exact`, rounded. A program may also take √2 as 1.414.
    pub(crate) fn agrees_with(self, exact: f64) -> bool {
        if exact.fract() == 0.0 {
            return (self.value - exact).abs() < 1e-3;
        }
        let rounding =
            if self.decimals == 0 { 0.0 } else { 0.5 / 10f64.powi(self.decimals.into()) };
        (self.value - exact).abs() <= rounding + 2e-4 * exact
    }

    pub(super) fn whole(self) -> Option<i32> {
        (self.value.fract() == 0.0).then_some(self.value as i32)
    }
}

/// Every number in `text`. A minus straight after a digit is punctuation, as in `3-4`, and digits
/// between a letter and a bracket are part of a name, as in `np.int64(3)`.
pub(super) fn in_text(text: &str) -> Vec<PrintedNumber> {
    let bytes = text.as_bytes();
    let end_of_digits =
        |from: usize| from + bytes[from..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    let (mut numbers, mut at) = (Vec::new(), 0);
    while at < bytes.len() {
        if !bytes[at].is_ascii_digit() {
            at += 1;
            continue;
        }
        let (before, whole_end) = (&bytes[..at], end_of_digits(at));
        let has_decimals = matches!(bytes[whole_end..], [b'.', b'0'..=b'9', ..]);
        let end = if has_decimals { end_of_digits(whole_end + 1) } else { whole_end };
        let is_name =
            before.last().is_some_and(u8::is_ascii_alphabetic) && bytes.get(end) == Some(&b'(');
        let is_negative =
            before.ends_with(b"-") && !matches!(before, [.., b'0'..=b'9' | b')' | b']', b'-']);
        if !is_name && let Ok(value) = text[at..end].parse::<f64>() {
            let decimals = (end - whole_end).saturating_sub(1).min(12) as u8;
            numbers
                .push(PrintedNumber { value: if is_negative { -value } else { value }, decimals });
        }
        at = end;
    }
    numbers
}

/// A line, parted into the cells that it has in brackets and the text round them.
#[derive(Default)]
pub(super) struct BracketedCells<'a> {
    pub cells: Vec<PrintedStep>,
    /// What stands before each cell, and then what follows the last.
    pub between: Vec<&'a str>,
}

/// A cell is the smallest pair of brackets that holds two numbers, or three with a distance.
pub(super) fn bracketed_cells(line: &str) -> BracketedCells<'_> {
    // Brackets nest this deep at most, which bounds how often a character is read.
    const DEEPEST: usize = 4;
    let (mut parts, mut open, mut taken_to) = (BracketedCells::default(), Vec::new(), 0);
    for (at, character) in line.char_indices() {
        if "([{".contains(character) && open.len() < DEEPEST {
            open.push(at);
        } else if ")]}".contains(character)
            && let Some(from) = open.pop().filter(|&from| from >= taken_to)
        {
            let numbers = in_text(&line[from..at]);
            if let Some(cell) = PrintedStep::of(&numbers).filter(|_| numbers.len() <= 3) {
                parts.between.push(&line[taken_to..from]);
                parts.cells.push(cell);
                taken_to = at + 1;
            }
        }
    }
    parts.between.push(&line[taken_to..]);
    parts
}

/// Numbers taken two at a time; `None` unless all are whole and none is left over.
pub(super) fn in_pairs(numbers: &[PrintedNumber]) -> Option<Vec<PrintedStep>> {
    numbers.chunks(2).map(PrintedStep::of).collect()
}

pub(super) fn has_letters(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}
