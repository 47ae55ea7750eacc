//! Gives the symbols of a grid their roles, from the strongest evidence to the weakest.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::facts::{Facts, LegendEntry};
use super::guesses::{GROUND_RULES, LAYOUT_RULES, MARKER_RULES, Rule, has_floor_sign};
use super::letters::{ItemSymbols, suggest_letters};
use super::polarity;
use super::symbol_grid::SymbolGrid;
use super::symbol_roles::{Claim, Origin, SymbolRoles};
use crate::format::diagnosis::NOT_UTF8;
use crate::format::lines::quoted;
use crate::format::meanings::{FLOOR, default_role, names_sides, role_of_word};
use crate::format::symbols::{Symbol, is_numeric, number};
use crate::format::{
    Attempt, Correction, Decision, MarkedEndpoints, Purpose, ReadError, ReadOptions, Reading, Role,
    SymbolUse, suggest_roles,
};
use crate::maze::{Draft, Index, PLAIN, pages};
use crate::translation::{list, tr, tr_in};

/// How many symbols a sentence lists.
const MAX_LISTED: usize = 8;

/// Reads a grid whose format gives each symbol a role: `role_of(symbol, count)`.
pub(in crate::format) fn read_as_specified(
    grid: &SymbolGrid,
    role_of: impl Fn(Symbol, usize) -> Option<Role>,
    attempt: &mut Attempt,
) -> Result<Reading, ReadError> {
    build(SymbolRoles::new(grid, role_of, attempt.options), attempt)
}

/// Reads a grid whose symbols the author chose.
pub(in crate::format) fn read(
    grid: &SymbolGrid,
    facts: &Facts,
    attempt: &mut Attempt,
) -> Result<Reading, ReadError> {
    let options = attempt.options;
    if options.purpose == Purpose::Colours
        && options.roles.is_empty()
        && let Some(colours) = numbers_as_colours(grid)
    {
        let role_of = |symbol, _| Some(Role::Open(*colours.get(&symbol)?));
        let decision = Decision::new(tr("Each number was read as a colour, and none as a wall"));
        return Ok(read_as_specified(grid, role_of, attempt)?.after(vec![decision]));
    }
    if options.roles.is_empty()
        && options.purpose.needs_a_path()
        && let Some(reading) = grid.as_wall_bits()
    {
        return Ok(reading);
    }
    let mut ends = facts.ends.as_ref().map_or(Vec::new(), |ends| ends.possible_cells(grid.size));
    if let (Some(start), Some(&goal)) = (options.start, options.goals.first())
        && ends.is_empty()
        && grid.size.contains(start)
        && grid.size.contains(goal)
    {
        ends.push(vec![start, goal]);
    }
    let name = |symbol| grid.symbols.name(symbol);
    let default = |symbol, _| default_role(name(symbol)).or_else(|| role_of_word(name(symbol)));
    let roles = SymbolRoles::new(grid, default, options);
    let mut chooser = Chooser { roles, options, decisions: Vec::new() };

    let items = ItemSymbols::of(&chooser.roles, options);
    for (name, role) in items.iter().flat_map(|items| &items.roles) {
        chooser.roles.set(name, Some(*role), Origin::Rule);
    }
    chooser.apply_legend(facts.legend.clone());
    chooser.apply_rules(LAYOUT_RULES);
    if options.purpose.needs_a_path() {
        chooser.apply_rules(MARKER_RULES);
    }
    if let Some((claim, reason, is_guess)) =
        polarity::decide(&chooser.roles, &ends, options.purpose)
    {
        chooser.apply(claim, &reason, is_guess);
    }
    // Beside another floor, 0 could be anything.
    if has_floor_sign(&chooser.roles) {
        chooser.roles.set("0", None, Origin::Default);
    }
    chooser.apply_rules(GROUND_RULES);
    chooser.state_shared_roles();

    let built = build(chooser.roles, attempt);
    let mut reading = match (built, suggest_letters(&attempt.detection.symbols)) {
        (Err(error), Some((label, letters))) => {
            return Err(error.or(label, Correction::Letters(letters)));
        }
        (built, _) => built?.after(chooser.decisions),
    };
    if let Some(items) = items {
        items.add_to(&mut reading, grid, options);
    }
    Ok(reading)
}

/// A cost for each symbol of a grid of numbers, if some of those are no costs as they stand.
/// A 0/1 matrix has its own rule.
fn numbers_as_colours(grid: &SymbolGrid) -> Option<HashMap<Symbol, u8>> {
    let mut numbers = Vec::new();
    for (symbol, count) in (0..=Symbol::MAX).zip(grid.symbol_counts()) {
        if count > 0 {
            numbers.push((number(grid.symbols.name(symbol))?, symbol));
        }
    }
    numbers.sort_unstable();
    let are_all_in =
        |range: RangeInclusive<i64>| numbers.iter().all(|(number, _)| range.contains(number));
    if are_all_in(0..=1) || are_all_in(1..=255) || numbers.len() > 255 {
        return None;
    }
    Some(numbers.into_iter().map(|(_, symbol)| symbol).zip(1..=255).collect())
}

struct Chooser<'a> {
    roles: SymbolRoles<'a>,
    options: &'a ReadOptions,
    decisions: Vec<Decision>,
}

impl<'a> Chooser<'a> {
    fn apply_legend(&mut self, mut legend: Vec<LegendEntry<'a>>) {
        // Of equal evidence, what is said of a wall counts first, and then what is said first.
        legend.sort_by_key(|entry| (entry.evidence, entry.role != Role::Wall));
        let mut seen = std::collections::HashSet::new();
        legend.retain(|entry| self.roles.count(entry.symbol) > 0);
        legend.retain(|entry| seen.insert((entry.symbol, entry.role)));
        for &LegendEntry { symbol, role, evidence, line } in &legend {
            let is_digit = |name: &str| matches!(name, "0" | "1");
            // A file that gives 0 and 1 the same role is speaking of two different grids.
            let contradicts = |other: &LegendEntry| {
                is_digit(other.symbol)
                    && (other.symbol != symbol && other.role == role && other.evidence <= evidence)
            };
            let fits = match role {
                Role::Start | Role::Goal => self.roles.count(symbol) == 1,
                _ => symbol != "#" && !(is_digit(symbol) && legend.iter().any(contradicts)),
            };
            if fits
                && !self.options.is_exclusive(role)
                && self.roles.set(symbol, Some(role), Origin::Line(line))
                && !is_digit(symbol)
                && default_role(symbol) != Some(role)
            {
                let decision = self.describe(&[(symbol, role)]);
                self.decisions.push(decision.because(tr!("line {line} says so", line)));
            }
        }
    }

    fn apply_rules(&mut self, rules: &[Rule]) {
        for (reason, rule) in rules {
            let mut claim = rule(&self.roles).unwrap_or_default();
            claim.retain(|(name, _)| self.roles.undecided().any(|symbol| symbol.name == *name));
            // These two markers are so common that they are no guess.
            let is_guess = claim != [("2", Role::Start), ("3", Role::Goal)];
            self.apply(claim, reason.text(), is_guess);
        }
    }

    fn apply(&mut self, mut claim: Claim<'a>, reason: &str, is_guess: bool) {
        for &(name, role) in &claim {
            if !self.options.is_exclusive(role) {
                self.roles.set(name, Some(role), Origin::Rule);
            }
        }
        claim.retain(|&(name, role)| self.roles.get(name).is_some_and(|it| it.role == Some(role)));
        if !claim.is_empty() {
            self.decisions.push(self.describe(&claim).because(reason).certain_unless(is_guess));
        }
    }

    /// Says what a claim is, and offers its opposite. `claim` must not be empty.
    fn describe(&self, claim: &[(&str, Role)]) -> Decision {
        let clauses: Vec<String> =
            claim.iter().map(|&(name, role)| wording(name, role).0).collect();
        let mut other = match *claim {
            [(first, role), (second, next)] if role != next => vec![(second, role), (first, next)],
            _ => vec![(claim[0].0, opposite(claim[0].0, claim[0].1))],
        };
        let label = wording(other[0].0, other[0].1).1;
        // The other walls stay walls.
        for symbol in &self.roles.used {
            let is_named = other.iter().any(|&(name, _)| name == symbol.name);
            if other[0].1 == Role::Wall && symbol.role == Some(Role::Wall) && !is_named {
                other.push((symbol.name, Role::Wall));
            }
        }
        let other = other.into_iter().map(|(name, role)| (name.to_owned(), role)).collect();
        let choice = clauses.join(tr_in("between the clauses of a sentence", ", "));
        Decision::new(choice).or(label, Correction::Roles(other))
    }

    /// Says so where different symbols are all walls, or all goals.
    fn state_shared_roles(&mut self) {
        for role in [Role::Wall, Role::Goal] {
            let mut symbols: Vec<_> = self.roles.used.iter().collect();
            symbols.retain(|symbol| symbol.role == Some(role));
            let differs = symbols.iter().any(|one| !one.name.eq_ignore_ascii_case(symbols[0].name));
            if differs && symbols.iter().any(|symbol| symbol.origin == Origin::Default) {
                let names = listed(symbols.iter().map(|symbol| symbol.name));
                self.decisions.push(Decision::new(match role {
                    Role::Wall => tr!("{names} were each read as a wall", names),
                    _ => tr!("{names} were each read as a goal", names),
                }));
            }
        }
    }
}

fn opposite(name: &str, role: Role) -> Role {
    match role {
        Role::Wall => FLOOR,
        Role::Open(_) => Role::Wall,
        Role::Start if number(name) > Some(0) => Role::Goal,
        Role::Goal if number(name) > Some(0) => Role::Start,
        Role::Start | Role::Goal => default_role(name).unwrap_or(FLOOR),
    }
}

/// Says that a symbol was given a role, and labels the button that gives it that role.
fn wording(name: &str, role: Role) -> (String, String) {
    let name = listed([name]);
    match role {
        Role::Wall => (tr!("{name} was read as the wall", name), tr!("{name} is the wall", name)),
        Role::Open(PLAIN) => (tr!("{name} was read as floor", name), tr!("{name} is floor", name)),
        Role::Open(_) => (tr!("{name} was read as a cost", name), tr!("{name} is a cost", name)),
        Role::Start => {
            (tr!("{name} was read as the start", name), tr!("{name} is the start", name))
        }
        Role::Goal => (tr!("{name} was read as the goal", name), tr!("{name} is the goal", name)),
    }
}

fn listed<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    let shown = |name: &str| if is_numeric(name) { name.to_owned() } else { quoted(name) };
    list(names.into_iter().take(MAX_LISTED).map(shown))
}

/// Turns each symbol into ground or a marker.
fn build(mut roles: SymbolRoles, attempt: &mut Attempt) -> Result<Reading, ReadError> {
    const CHUNK: usize = 1024;
    const FEW_SYMBOLS: usize = 8;
    let (grid, options) = (roles.grid, attempt.options);
    let first_cell = |symbol| grid.cells.iter().position(|&cell| cell == symbol).unwrap_or(0);
    if let Some(bad) = roles.used.iter().find(|one| one.name.contains(char::REPLACEMENT_CHARACTER))
    {
        return Err(grid.error_at(first_cell(bad.symbol) as Index, NOT_UTF8));
    }
    let mut decisions = Vec::new();
    if options.names_a_wall() && roles.used.iter().any(|symbol| symbol.role.is_none()) {
        let unknown = roles.used.iter_mut().filter(|symbol| symbol.role.is_none());
        let mut names = Vec::new();
        for symbol in unknown {
            symbol.role = Some(FLOOR);
            names.push(symbol.name);
        }
        decisions.push(Decision::new(tr("These were read as floor")).because(listed(names)));
    }
    let mut role_of = vec![None; grid.symbols.len()];
    let mut uses = Vec::new();
    for symbol in &roles.used {
        role_of[usize::from(symbol.symbol)] = symbol.role;
        uses.push(SymbolUse { name: symbol.name.into(), count: symbol.count, role: symbol.role });
    }
    attempt.detection.set_symbols(uses);

    // First every cell gets its ground, which for a marker is floor.
    let grounds: Vec<u8> = role_of.iter().map(|role| role.map_or(PLAIN, Role::ground)).collect();
    let mut ground = pages::reserved(grid.cells.len());
    ground.extend(grid.cells.iter().map(|&symbol| grounds[usize::from(symbol)]));

    // Then the few markers and unknown symbols are looked for.
    let is_ground =
        |symbol: Symbol| matches!(role_of[usize::from(symbol)], Some(Role::Wall | Role::Open(_)));
    let mut others: Vec<Symbol> = roles.used.iter().map(|used| used.symbol).collect();
    others.retain(|&symbol| !is_ground(symbol));
    let mut marked = MarkedEndpoints::default();
    for (first, chunk) in (0..).step_by(CHUNK).zip(grid.cells.chunks(CHUNK)) {
        // `contains` compares many cells at once.
        if others.len() <= FEW_SYMBOLS && !others.iter().any(|symbol| chunk.contains(symbol)) {
            continue;
        }
        for (index, &symbol) in (first..).zip(chunk) {
            if is_ground(symbol) {
                continue;
            }
            let cell = grid.size.cell(index);
            match role_of[usize::from(symbol)] {
                Some(Role::Start) => {
                    marked.set_start(cell, options).map_err(|cause| grid.error_at(index, cause))?;
                }
                Some(_) => marked.goals.push(cell),
                None => return Err(unknown_symbol(grid, index, attempt)),
            }
        }
    }
    Ok(Reading::new(Draft::new(grid.size, ground), marked).after(decisions))
}

fn unknown_symbol(grid: &SymbolGrid, index: Index, attempt: &Attempt) -> ReadError {
    let cell = grid.size.cell(index);
    let (name, place) = (grid.name_at(cell), attempt.options.cell(cell, grid.size));
    let mut cause =
        tr!("the symbol {name} at {place} has no known meaning", place, name = quoted(name));
    if name.len() > 1 && names_sides(name) {
        let advice = tr(
            "letters for the sides of a cell are not read, so save its walls as numbers or as flags",
        );
        return grid.error_at(index, tr!("{cause}; {advice}", cause, advice));
    }
    if is_numeric(name) {
        cause =
            tr!("{cause}; {advice}", cause, advice = tr("a cost is a whole number from 1 to 255"));
    }
    let (symbols, mut guesses) = (&attempt.detection.symbols, Vec::new());
    for (guess, symbol) in suggest_roles(symbols).into_iter().zip(symbols) {
        if symbol.role.is_none() {
            guesses.push(guess);
        }
    }
    grid.error_at(index, cause)
        .or(tr_in("before a flag", "For example"), Correction::Roles(guesses))
}
