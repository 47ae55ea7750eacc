//! Letters that stand for keys and doors, or for portals.

use super::symbol_grid::SymbolGrid;
use super::symbol_roles::SymbolRoles;
use crate::format::meanings::{FLOOR, default_role};
use crate::format::{Correction, Decision, Letters, ReadOptions, Reading, Role, SymbolUse};
use crate::maze::{Aim, Item};
use crate::translation::tr;

/// The symbols of one grid that are items.
pub(super) struct ItemSymbols {
    /// By symbol.
    items: Vec<Option<Item>>,
    /// What follows for the grid's symbols: an item lies on floor.
    pub roles: Vec<(String, Role)>,
    /// Whether nobody said that the letters are items.
    is_guess: bool,
}

impl ItemSymbols {
    /// `None` if the grid's letters are no items.
    pub(super) fn of(roles: &SymbolRoles, options: &ReadOptions) -> Option<Self> {
        if options.letters == Some(Letters::None) {
            return None;
        }
        let mut symbols: Vec<(&str, usize)> =
            roles.grid.symbols.names().map(|name| (name, 0)).collect();
        for used in &roles.used {
            symbols[usize::from(used.symbol)].1 = used.count;
        }
        let count = |name: &str| symbols.iter().find(|one| one.0 == name).map_or(0, |one| one.1);
        let is_plain = || options.roles.is_empty() && plainly_has_keys(&symbols, count);
        let letters = options.letters.or_else(|| is_plain().then_some(Letters::Keys))?;
        let (mut items, mut roles) = (Vec::new(), Vec::new());
        for &(name, times) in &symbols {
            let item = match (letters, name) {
                _ if times == 0 || options.role_of(name).is_some_and(|role| role != FLOOR) => None,
                (Letters::Keys, _) => Item::key_or_door(name),
                (_, "S" | "G") => None,
                _ => Item::portal(name).filter(|_| times == 2),
            };
            roles.extend(item.map(|_| (name.to_owned(), FLOOR)));
            items.push(item);
        }
        for (mark, letter, role) in [("@", "S", Role::Start), ("=", "G", Role::Goal)] {
            if count(mark) == 1 && count(letter) == 0 && !options.is_exclusive(role) {
                roles.push((mark.to_owned(), role));
            }
        }
        Some(Self { items, roles, is_guess: options.letters.is_none() })
    }

    pub(super) fn add_to(&self, reading: &mut Reading, grid: &SymbolGrid, options: &ReadOptions) {
        for (index, &symbol) in (0..).zip(&grid.cells) {
            if let Some(item) = self.items[usize::from(symbol)] {
                reading.items.push((grid.size.cell(index), item));
            }
        }
        if self.is_guess {
            let decision =
                Decision::new(tr("Small letters were read as keys, and capitals as their doors"))
                    .because(tr("each door has its key"));
            let other = Correction::Letters(Letters::None);
            reading.decisions.push(decision.or(tr("They are no keys or doors"), other));
        }
        let first_key = reading.items.iter().find(|(_, item)| matches!(item, Item::Key(_)));
        if let Some(&(key, _)) = first_key
            && reading.marked.goals.is_empty()
            && options.goals.is_empty()
        {
            // A maze always has a goal, though here it plays no part.
            reading.marked.goals.push(key);
            reading.puzzle_rules.aim = Aim::EveryKey;
            reading
                .decisions
                .push(Decision::new(tr("No goal is marked, so the aim is to hold every key")));
        }
    }
}

/// What the symbols with no meaning could all be, with the label of that choice.
pub(crate) fn suggest_letters(symbols: &[SymbolUse]) -> Option<(&'static str, Letters)> {
    let unknown = || symbols.iter().filter(|symbol| symbol.role.is_none());
    unknown().next()?;
    let has = |item| symbols.iter().any(|symbol| Item::key_or_door(&symbol.name) == Some(item));
    let has_a_pair =
        (0..Item::MAX_KEYS).any(|number| has(Item::Key(number)) && has(Item::Door(number)));
    if has_a_pair && unknown().all(|symbol| Item::key_or_door(&symbol.name).is_some()) {
        return Some((tr("The letters are keys and doors"), Letters::Keys));
    }
    let is_portal = |symbol: &SymbolUse| symbol.count == 2 && Item::portal(&symbol.name).is_some();
    let are_portals = unknown().all(|symbol| is_portal(symbol) || symbol.name == "=");
    (are_portals && unknown().any(is_portal))
        .then_some((tr("The letters are portals"), Letters::Portals))
}

/// It has one start, and doors that each have one key; and each other symbol has a meaning.
fn plainly_has_keys(symbols: &[(&str, usize)], count: impl Fn(&str) -> usize) -> bool {
    let mut has_a_door = false;
    for &(name, times) in symbols.iter().filter(|symbol| symbol.1 > 0) {
        let fits = match Item::key_or_door(name) {
            Some(Item::Door(_)) => {
                has_a_door = true;
                count(&name.to_lowercase()) == 1
            }
            Some(_) => times == 1,
            None => default_role(name).is_some(),
        };
        if !fits {
            return false;
        }
    }
    has_a_door && count("S") + count("@") == 1
}
