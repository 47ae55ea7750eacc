//! Numbers and lengths as people read them.

use crate::field::TimedRoute;
use crate::maze::{Cost, Maze};
use crate::translation::{count, number, tr, tr_in};

/// A number of quarter turns, which may hold a half.
pub(crate) fn turns(turns: f64) -> String {
    if turns.fract() > 0.0 {
        tr!("{turns} turns", turns = number(turns))
    } else {
        count(turns as usize, "{n} turn", "{n} turns")
    }
}

/// `first`, `2nd`, `3rd`, `11th` and so on.
pub(crate) fn ordinal(place: usize) -> String {
    let n = number(place);
    match (place % 10, place % 100) {
        _ if place == 1 => tr_in("ordinal", "first").to_owned(),
        (0 | 4.., _) | (_, 11..=13) => tr!("{n}th", n),
        (1, _) => tr!("{n}st", n),
        (2, _) => tr!("{n}nd", n),
        (3, _) => tr!("{n}rd", n),
    }
}

/// A path's length in the measure that matters on this maze: `46 moves`, or `cost 52.38`.
pub(crate) fn length(maze: &Maze, cost: Cost) -> String {
    if maze.has_unit_moves() {
        count(cost.whole() as usize, "{n} move", "{n} moves")
    } else {
        tr!("cost {cost}", cost = number(cost))
    }
}

/// Such as "44 → 46 moves". `None` is no path.
pub(crate) fn length_change(maze: &Maze, before: Option<Cost>, after: Option<Cost>) -> String {
    let none = tr_in("length of a path", "none");
    let before = before.map_or(none.to_owned(), number);
    match after {
        Some(cost) if !maze.has_unit_moves() => {
            tr!("cost {before} → {after}", before, after = number(cost))
        }
        Some(cost) => format!("{before} → {moves}", moves = length(maze, cost)),
        None => format!("{before} → {none}"),
    }
}

/// "12 moves, 3 turns"
pub(crate) fn route_figures(route: &TimedRoute) -> String {
    let moves = count(route.cells().len() - 1, "{n} move", "{n} moves");
    let turns = count(route.turns(), "{n} turn", "{n} turns");
    tr!("{moves}, {turns}", moves, turns)
}

/// `Distance 12`, or `No distance`.
pub(crate) fn distance(distance: Option<Cost>) -> String {
    match distance {
        Some(distance) => tr!("Distance {distance}", distance = number(distance)),
        None => tr("No distance").to_owned(),
    }
}

/// `text` with no place for a line to break inside a cell's coordinates.
pub(crate) fn unbroken(text: &str) -> String {
    let inside = |at: usize| {
        text[..at].ends_with(',')
            && text[at + 1..].starts_with(|digit: char| digit.is_ascii_digit())
            && text[..at - 1].ends_with(|digit: char| digit.is_ascii_digit())
    };
    text.char_indices()
        .map(|(at, one)| if one == ' ' && inside(at) { '\u{a0}' } else { one })
        .collect()
}

/// A cost short enough to stand in a cell.
pub(crate) fn brief(cost: Cost) -> String {
    if cost.is_whole() || cost.whole() >= 1000 {
        format!("{cost:.0}")
    } else {
        format!("{cost:.1}")
    }
}

/// A whole number of any length: in full up to fifteen digits, and then as `1.23 × 10³⁸`.
pub(crate) fn huge(digits: &str) -> String {
    if digits.len() <= 15 {
        return number(digits);
    }
    let raised = |digit: char| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit.to_digit(10)? as usize);
    let power: String = (digits.len() - 1).to_string().chars().filter_map(raised).collect();
    format!("{}.{} × 10{power}", &digits[..1], &digits[1..3])
}

/// A share of 1 that is never rounded to all or nothing.
pub(crate) fn percentage(share: f32) -> String {
    match share * 100.0 {
        ..1.0 => "<1%".to_owned(),
        99.0.. => ">99%".to_owned(),
        percent => format!("{percent:.0}%"),
    }
}

/// Such as "+2.5%" for 0.025.
pub(crate) fn signed_percentage(share: f64) -> String {
    match share.abs() {
        ..0.0005 => "0%".to_owned(),
        size => format!("{:+.*}%", usize::from(size < 0.1), 100.0 * share),
    }
}

/// The least of 1, 2, 5, 10, 20 and so on that is at least `least`.
pub(crate) fn round_step(least: f64) -> f64 {
    let unit = 10f64.powf(least.max(1.0).log10().floor());
    let steps = [unit, 2.0 * unit, 5.0 * unit];
    steps.into_iter().find(|&step| step >= least).unwrap_or(10.0 * unit)
}

/// A time with two or three significant digits.
pub(crate) fn duration(seconds: f64) -> String {
    let (amount, unit) = match seconds {
        ..0.000_999_5 => (seconds * 1e6, "μs"),
        ..0.999_5 => (seconds * 1e3, "ms"),
        _ => (seconds, "s"),
    };
    format!("{amount:.*} {unit}", usize::from(amount < 9.95))
}
