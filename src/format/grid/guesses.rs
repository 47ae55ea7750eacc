//! The rules that guess a symbol's role from how the grid uses it. They are tried in order, and
//! none changes what an earlier one decided.

use super::symbol_roles::{Claim, SymbolRoles, UsedSymbol};
use crate::format::Role::{self, Goal, Start, Wall};
use crate::format::meanings::FLOOR;
use crate::format::symbols::number;
use crate::translation::{Message, msg};

/// The reason, and what the rule claims of a grid, if it applies.
pub(super) type Rule = (Message, for<'a> fn(&SymbolRoles<'a>) -> Option<Claim<'a>>);

const SINGLE: Message = msg("it occurs once, among other walls");

/// These know a layout by its symbols.
pub(super) const LAYOUT_RULES: &[Rule] = &[
    (msg("it is a Pacman layout"), pacman),
    (msg("it is an occupied cell of a ROS map"), |roles| {
        is_ros_map(roles).then(|| vec![("100", Wall)])
    }),
    (msg("it is an unknown cell of a ROS map"), |roles| {
        is_ros_map(roles).then(|| vec![("-1", FLOOR)])
    }),
];

/// These find a start or a goal, before the choice between 0 and 1.
pub(super) const MARKER_RULES: &[Rule] = &[
    (msg("they occur once, as the entrance and the exit"), entrance_and_exit),
    (SINGLE, |roles| single_wall(roles, &["@"], Start)),
    (SINGLE, |roles| single_wall(roles, &["X", "x", "-1", "*"], Goal)),
    (SINGLE, |roles| single_wall(roles, &["*"], Start)),
    (msg("among 0 and 1, a digit that occurs once is a marker"), single_digits),
];

pub(super) const GROUND_RULES: &[Rule] = &[
    (msg("among 0 and 1, it is a thing to collect"), collectible),
    (msg("another symbol is the wall"), one_beside_other_walls),
    (msg("it stands among dots, with no other wall or cost"), one_among_dots),
    (msg("it runs around the border"), border_symbol),
    (msg("nothing else is"), only_unknown),
    (msg("the numbers seem to be costs"), least_cost),
    (msg("it is the only floor among the costs"), zero_among_costs),
];

fn pacman<'a>(roles: &SymbolRoles<'a>) -> Option<Claim<'a>> {
    if roles.count("%") == 0 || roles.count("P") + roles.count("p") == 0 {
        return None;
    }
    let mut claim = vec![(".", Goal)];
    claim.extend(["G", "g", "o", "1", "2", "3", "4"].map(|ghost| (ghost, FLOOR)));
    Some(claim)
}

fn is_ros_map(roles: &SymbolRoles) -> bool {
    roles.used.len() == 3 && ["0", "100", "-1"].iter().all(|name| roles.count(name) > 0)
}

/// The first of `names` that occurs once beside walls of another symbol, if no symbol is `end` yet.
fn single_wall<'a>(roles: &SymbolRoles<'a>, names: &[&'a str], end: Role) -> Option<Claim<'a>> {
    if roles.has(end) {
        return None;
    }
    Some(vec![(find_single_wall(roles, names)?, end)])
}

fn find_single_wall<'a>(roles: &SymbolRoles<'a>, names: &[&'a str]) -> Option<&'a str> {
    let is_other_wall = |symbol: &UsedSymbol| {
        symbol.count > 1
            && (symbol.role == Some(Wall) || symbol.name == "1" && roles.count("0") > 0)
    };
    if !roles.used.iter().any(is_other_wall) {
        return None;
    }
    let is_single_wall = |name: &&str| {
        roles.undecided().any(|one| one.name == *name && one.count == 1 && one.role == Some(Wall))
    };
    names.iter().copied().find(is_single_wall)
}

fn entrance_and_exit<'a>(roles: &SymbolRoles<'a>) -> Option<Claim<'a>> {
    if roles.has(Start) {
        return None;
    }
    let entrance = ["e", "E"].into_iter().find(|letter| roles.count(letter) == 1)?;
    Some(vec![(entrance, Start), (find_single_wall(roles, &["X", "x"])?, Goal)])
}

/// Of two single digits, the smaller is the start. One alone is the goal, unless it is a 2.
fn single_digits<'a>(roles: &SymbolRoles<'a>) -> Option<Claim<'a>> {
    roles.partner_of_zero()?;
    match roles.single_digits()[..] {
        [start, goal] => Some(vec![(start, Start), (goal, Goal)]),
        ["2"] if !roles.has(Start) => Some(vec![("2", Start)]),
        [digit] => Some(vec![(digit, Goal)]),
        _ => None,
    }
}

fn collectible<'a>(roles: &SymbolRoles<'a>) -> Option<Claim<'a>> {
    roles.partner_of_zero()?;
    Some(vec![("C", FLOOR), ("c", FLOOR)])
}

fn one_beside_other_walls<'a>(roles: &SymbolRoles<'a>) -> Option<Claim<'a>> {
    (roles.has(Wall) && roles.count("0") > 0).then(|| vec![("1", FLOOR)])
}

pub(super) fn has_floor_sign(roles: &SymbolRoles) -> bool {
    roles.count(".") + roles.count("-") + roles.count(" ") > 0
}

fn one_among_dots<'a>(roles: &SymbolRoles<'a>) -> Option<Claim<'a>> {
    let has_costs = roles.used.iter().any(|symbol| matches!(symbol.role, Some(Role::Open(2..))));
    (!roles.has(Wall) && has_floor_sign(roles) && !has_costs).then(|| vec![("1", Wall)])
}

/// The symbols with no meaning that could be the wall or the floor.
fn unknown_ground<'a>(roles: &SymbolRoles<'a>) -> Vec<&'a str> {
    let mut names = Vec::new();
    for &UsedSymbol { name, count, role, .. } in roles.undecided() {
        if role.is_none() && number(name).is_none() && (count > 1 || "+Oo".contains(name)) {
            names.push(name);
        }
    }
    names
}

/// Where nothing is a wall, a symbol that fills nine tenths of the border is.
fn border_symbol<'a>(roles: &SymbolRoles<'a>) -> Option<Claim<'a>> {
    let (size, unknown) = (roles.grid.size, unknown_ground(roles));
    if roles.has(Wall) || size.width().min(size.height()) < 3 {
        return None;
    }
    let is_cost = |symbol: &&UsedSymbol| symbol.count > 1 && number(symbol.name) > Some(0);
    let cost_count = roles.used.iter().filter(is_cost).count();
    let may_be_wall = |symbol: &&UsedSymbol| match symbol.role {
        // Beside other costs, a border of any digit but 1 may be a cost too.
        Some(Role::Open(cost)) => {
            is_cost(symbol) && roles.count("0") > 0 && (cost == 1 || cost_count == 1)
        }
        Some(_) => true,
        None => unknown.len() == 2 && !roles.has(FLOOR),
    };
    let surrounds = |symbol: &&UsedSymbol| {
        let (gaps, length) = roles.border_gaps(symbol.name);
        gaps <= (length / 10).max(2)
    };
    let wall = roles.undecided().filter(may_be_wall).find(surrounds)?.name;
    Some(vec![(wall, Wall)])
}

/// A grid needs a wall and a floor. Where one is missing, the only unknown symbol is that one.
fn only_unknown<'a>(roles: &SymbolRoles<'a>) -> Option<Claim<'a>> {
    match (&unknown_ground(roles)[..], roles.has(Wall), roles.has(FLOOR)) {
        (&[symbol], false, true) => Some(vec![(symbol, Wall)]),
        (&[symbol], true, false) => Some(vec![(symbol, FLOOR)]),
        _ => None,
    }
}

fn has_only_numbers_as_ground(roles: &SymbolRoles) -> bool {
    !roles.has(Wall) && !has_floor_sign(roles) && roles.count("0") > 0
}

/// It keeps its role. The claim is there for its alternative, that it is the wall.
fn least_cost<'a>(roles: &SymbolRoles<'a>) -> Option<Claim<'a>> {
    let costs = roles.undecided().filter(|symbol| number(symbol.name) > Some(0));
    let least = costs.min_by_key(|symbol| number(symbol.name))?;
    has_only_numbers_as_ground(roles).then_some(vec![(least.name, least.role?)])
}

fn zero_among_costs<'a>(roles: &SymbolRoles<'a>) -> Option<Claim<'a>> {
    has_only_numbers_as_ground(roles).then(|| vec![("0", FLOOR)])
}
