//! What the symbols of an example grid may stand for.

use crate::format::{Letters, Role, default_role, role_of_word};
use crate::judge::{Assignment, CheckSetup, InputSymbols};
use crate::maze::{Aim, Cell, Item, Size};

/// The symbols of the cells of a sample, or of a maze in a program.
#[derive(Clone, Copy)]
pub(super) struct Example<'a>(pub &'a [Vec<String>]);

/// What a symbol usually stands for in a program.
pub(super) fn usual_role(symbol: &str) -> Option<Role> {
    match symbol {
        "1" | "+" | "W" | "true" | "True" => Some(Role::Wall),
        "O" | "o" | "_" | "false" | "False" => Some(Role::Open(1)),
        "@" | "M" | "2" => Some(Role::Start),
        "$" | "D" | "3" | "9" => Some(Role::Goal),
        _ => default_role(symbol).or(role_of_word(symbol)),
    }
}

impl<'a> Example<'a> {
    pub fn size(self) -> Size {
        Size::new(self.0[0].len() as u32, self.0.len() as u32, 1).expect("an example is small")
    }

    pub fn symbol(self, cell: Cell) -> Option<&'a str> {
        Some(self.0.get(cell.y as usize)?.get(cell.x as usize)?)
    }

    pub fn is_open(self, cell: Cell, symbols: &InputSymbols) -> bool {
        self.symbol(cell).is_some_and(|symbol| symbol != symbols.wall)
    }

    pub fn cell_with(self, symbol: &str) -> Option<Cell> {
        self.size().cells().find(|&cell| self.symbol(cell) == Some(symbol))
    }

    /// The open cells in its edge, if that is otherwise all wall.
    pub fn gaps_in_border(self, symbols: &InputSymbols) -> Option<Vec<Cell>> {
        let edge: Vec<Cell> =
            self.size().cells().filter(|&cell| self.size().is_on_edge(cell)).collect();
        let gaps: Vec<Cell> =
            edge.iter().copied().filter(|&cell| self.is_open(cell, symbols)).collect();
        (gaps.len() <= 4 && 5 * gaps.len() <= edge.len() && self.0.len() > 2).then_some(gaps)
    }

    pub fn has_border(self, symbols: &InputSymbols) -> bool {
        self.gaps_in_border(symbols).is_some_and(|gaps| gaps.is_empty())
    }

    /// Each symbol with how often it stands, the most common first.
    fn counts(self) -> Vec<(&'a str, usize)> {
        let mut counts: Vec<(&str, usize)> = Vec::new();
        for symbol in self.0.iter().flatten() {
            match counts.iter_mut().find(|(known, _)| known == symbol) {
                Some((_, count)) => *count += 1,
                None => counts.push((symbol, 1)),
            }
        }
        let is_marker =
            |symbol| matches!(usual_role(symbol), Some(Role::Start | Role::Goal) | None);
        counts.sort_by_key(|&(symbol, count)| (std::cmp::Reverse(count), is_marker(symbol)));
        counts
    }

    /// The most likely first.
    pub fn readings(self, setup: &CheckSetup) -> Vec<InputSymbols> {
        let mut counts = self.counts();
        if let Assignment::Puzzle(rules, letters) = setup.assignment {
            let has_items = letters != Letters::None || rules.aim == Aim::EveryKey;
            let is_item = |symbol| match letters {
                Letters::Portals => Item::portal(symbol).is_some(),
                _ => Item::key_or_door(symbol).is_some(),
            };
            counts.retain(|&(symbol, count)| {
                !(has_items && is_item(symbol) && (letters != Letters::Portals || count == 2))
            });
        }
        let is_ground = |&(symbol, count): &(&str, usize)| {
            !matches!(usual_role(symbol), Some(Role::Start | Role::Goal))
                || 5 * count > self.size().cell_count()
        };
        let mut ground: Vec<&str> =
            counts.iter().copied().filter(is_ground).map(|(one, _)| one).take(2).collect();
        if ground.len() < 2 {
            // A small example may have no wall, or no floor.
            let partner = match ground.first() {
                Some(&"0") => "1",
                Some(&"1") => "0",
                Some(&"#") => ".",
                _ => "#",
            };
            ground.extend(
                counts
                    .iter()
                    .filter(|(one, count)| *count > 2 && ground[..] != [*one])
                    .map(|(one, _)| *one)
                    .collect::<Vec<_>>(),
            );
            ground.extend([partner, "."]);
        }
        counts.retain(|(symbol, _)| !ground[..2].contains(symbol));

        let mut grounds =
            vec![InputSymbols::new(ground[0], ground[1]), InputSymbols::new(ground[1], ground[0])];
        grounds.sort_by_key(|symbols| {
            let looks_like_wall =
                |symbol: &str| usual_role(symbol) == Some(Role::Wall) && symbol != "1";
            (
                self.gaps_in_border(symbols).is_none(),
                !looks_like_wall(&symbols.wall),
                usual_role(&symbols.wall) != Some(Role::Wall),
            )
        });
        if let Some(stated) = &setup.symbols {
            grounds = vec![stated.clone()];
        }
        grounds.into_iter().flat_map(|symbols| self.with_markers(symbols, &counts, setup)).collect()
    }

    /// `rest` has the symbols that are neither wall nor floor.
    fn with_markers(
        self,
        mut symbols: InputSymbols,
        rest: &[(&str, usize)],
        setup: &CheckSetup,
    ) -> Vec<InputSymbols> {
        let has_several_goals =
            matches!(setup.assignment, Assignment::Puzzle(rules, _) if rules.aim == Aim::EveryGoal);
        let mut markers: Vec<(&str, usize)> = rest.to_vec();
        markers.retain(|&(_, count)| count == 1 || has_several_goals);
        markers.sort_by_key(|&(symbol, count)| {
            let role = usual_role(symbol);
            (count, role != Some(Role::Start), role != Some(Role::Goal), symbol)
        });
        markers.truncate(2);
        if setup.assignment == Assignment::SameOutput {
            let others = rest.iter().filter(|one| !markers.contains(one));
            let percent = |count: usize| (100 * count).div_ceil(self.size().cell_count()) as u8;
            let share = |count| if count == 1 { 0 } else { percent(count) };
            symbols.others =
                others.map(|&(symbol, count)| (symbol.to_owned(), share(count))).collect();
        }
        let marked = |start: &str, goal: &str| symbols.clone().with_endpoints(start, goal);
        match markers[..] {
            _ if symbols.endpoints.is_some()
                || matches!(setup.assignment, Assignment::RegionCount(_)) =>
            {
                vec![symbols]
            }
            [(first, _), (second, 1)] => vec![marked(first, second), marked(second, first)],
            [(start, _), (goal, _)] => vec![marked(start, goal)],
            [(only, _)] if usual_role(only) == Some(Role::Start) && only != "2" => {
                vec![marked(only, &symbols.floor), marked(&symbols.floor, only)]
            }
            [(only, _)] => vec![marked(&symbols.floor, only), marked(only, &symbols.floor)],
            _ => vec![symbols],
        }
    }
}

impl InputSymbols {
    /// The symbol of the start, and that of the goal, where each has one.
    pub(super) fn markers(&self) -> [Option<&str>; 2] {
        let marker = |at: usize| {
            Some(self.endpoints.as_ref()?[at].as_str()).filter(|one| *one != self.floor)
        };
        [marker(0), marker(1)]
    }
}
