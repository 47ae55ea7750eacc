//! Symbols that occur once, and so more likely mark an end than a wall or a cost.

use super::{DIGITS, SymbolRoles};
use crate::format::{Correction, Decision, Role};

impl SymbolRoles<'_> {
    /// The digits above 1 that occur once.
    pub(super) fn lone_digits(&self) -> Vec<&'static str> {
        DIGITS.into_iter().skip(1).filter(|digit| self.count(digit) == 1).collect()
    }

    /// Of two lone digits the smaller is the start. One alone is the goal, unless it is a 2.
    pub(super) fn read_lone_digits(&mut self) -> Option<Decision> {
        match self.lone_digits()[..] {
            [start, goal] => {
                self.set(start, Role::Start);
                self.set(goal, Role::Goal);
                let choice =
                    format!("The lone {start} was read as the start and {goal} as the goal");
                ([start, goal] != ["2", "3"]).then(|| Decision::new(choice))
            }
            [digit] => {
                let is_start = digit == "2" && !self.has(Role::Start);
                let (role, name) =
                    if is_start { (Role::Start, "start") } else { (Role::Goal, "goal") };
                let (other, other_name) =
                    if is_start { (Role::Goal, "goal") } else { (Role::Start, "start") };
                self.set(digit, role);
                let correction = Correction::Roles(vec![(digit.to_owned(), other)]);
                let decision = Decision::new(format!("The lone {digit} was read as the {name}"));
                Some(decision.or(format!("{digit} is the {other_name}"), correction))
            }
            _ => None,
        }
    }

    /// Beside walls of another symbol, a lone `@` is the start and a lone `X` or `-1` the goal,
    /// unless that end is marked already. A lone `*` is whichever end is missing, the goal first.
    pub(super) fn read_lone_walls(&mut self) -> Vec<Decision> {
        let mut decisions = Vec::new();
        for (symbol, role, name) in [
            ("@", Role::Start, "start"),
            ("X", Role::Goal, "goal"),
            ("x", Role::Goal, "goal"),
            ("-1", Role::Goal, "goal"),
            ("*", Role::Goal, "goal"),
            ("*", Role::Start, "start"),
        ] {
            let is_wall =
                |(other, role)| role == Some(Role::Wall) || (other == "1" && self.count("0") > 0);
            let has_other_walls = self.used().any(|used| is_wall(used) && self.count(used.0) > 1);
            let is_lone_wall = self.count(symbol) == 1
                && self.used().any(|used| used == (symbol, Some(Role::Wall)));
            if !is_lone_wall || !has_other_walls {
                continue;
            }
            // With an exit and no start, `e` is the entrance.
            let entrance = ["e", "E"]
                .into_iter()
                .find(|letter| self.count(letter) == 1 && !self.has(Role::Start));
            if let (Some(entrance), "x" | "X") = (entrance, symbol) {
                self.set(entrance, Role::Start);
                decisions.push(Decision::new(format!("{entrance:?} was read as the entrance")));
            }
            if !self.has(role) {
                self.set(symbol, role);
                let decision = Decision::new(format!("The lone {symbol:?} was read as the {name}"));
                decisions.push(decision);
            }
        }
        decisions
    }
}
