//! Decides what each symbol of a grid stands for.

use super::symbols::{Symbol, number};
use super::table::Table;
use crate::format::Role;
use crate::format::ends::border;
use crate::format::{ReadOptions, SymbolUse};
use crate::maze::PLAIN;

const FLOOR: Role = Role::Open(PLAIN);

/// What a symbol means when nothing else in the file says otherwise.
pub(in crate::format) fn usual_role(name: &str) -> Option<Role> {
    Some(match name {
        "#" | "%" | "@" | "*" | "X" | "x" | "█" | "■" | "⬛" | "🧱" | "-1" => Role::Wall,
        "." | " " | "-" | "·" | "□" | "⬜" | "0" => FLOOR,
        "S" | "s" | "A" | "a" | "P" | "p" | "🚩" => Role::Start,
        "G" | "g" | "E" | "e" | "F" | "f" | "T" | "t" | "B" | "b" | "Z" | "z" | "🏁" => {
            Role::Goal
        }
        _ => Role::Open(u8::try_from(number(name)?).ok()?),
    })
}

/// The symbols that a grid uses, with how often and what for.
pub(super) struct SymbolRoles<'a> {
    table: &'a Table,
    counts: Vec<usize>,
    roles: Vec<Option<Role>>,
}

impl<'a> SymbolRoles<'a> {
    pub(super) fn infer(
        table: &'a Table,
        options: &ReadOptions,
        assumptions: &mut Vec<String>,
    ) -> Self {
        let mut counts = vec![0; table.symbols.len()];
        for &symbol in &table.cells {
            counts[usize::from(symbol)] += 1;
        }
        let roles =
            (0..counts.len()).map(|symbol| usual_role(table.symbols.name(symbol as Symbol)));
        let mut roles = Self { table, counts, roles: roles.collect() };
        let guess = if roles.is_binary(options) {
            roles.read_as_binary(options)
        } else if roles.count(b'%') > 0 && roles.count(b'P') + roles.count(b'p') > 0 {
            roles.read_as_pacman()
        } else {
            roles.read_zero(options)
        };
        roles.apply(options);
        assumptions.extend(if options.names_a_wall() {
            roles.take_the_rest_as_floor()
        } else {
            guess
        });
        let goals = roles.names(|role| role == Some(Role::Goal));
        if goals.len() > 1 && !goals[0].eq_ignore_ascii_case(&goals[goals.len() - 1]) {
            assumptions.push(format!("{} were each read as a goal.", goals.join(", ")));
        }
        roles
    }

    #[inline]
    pub(super) fn role(&self, symbol: Symbol) -> Option<Role> {
        self.roles[usize::from(symbol)]
    }

    pub(super) fn uses(&self) -> impl Iterator<Item = SymbolUse> {
        let uses = self.counts.iter().zip(&self.roles).zip(0..);
        uses.map(|((&count, &role), symbol)| SymbolUse {
            name: self.table.symbols.name(symbol).to_owned(),
            count,
            role,
        })
    }

    fn count(&self, ascii: u8) -> usize {
        self.counts[usize::from(ascii)]
    }

    fn set(&mut self, ascii: &[u8], role: Role) {
        for &code in ascii {
            self.roles[usize::from(code)] = Some(role);
        }
    }

    fn used(&self) -> impl Iterator<Item = (&'a str, Option<Role>)> + '_ {
        let symbols = (0..self.counts.len()).filter(|&symbol| self.counts[symbol] > 0);
        symbols.map(|symbol| (self.table.symbols.name(symbol as Symbol), self.roles[symbol]))
    }

    fn names(&self, wanted: impl Fn(Option<Role>) -> bool) -> Vec<String> {
        let symbols = self.used().filter(|(_, role)| wanted(*role));
        symbols.map(|(name, _)| format!("{name:?}")).take(8).collect()
    }

    /// Whether walls and floor are 0 and 1, with only markers beside them.
    fn is_binary(&self, options: &ReadOptions) -> bool {
        let named = |name| options.role_of(name).is_some();
        let fits = |(name, role): (&'a str, Option<Role>)| match name {
            "0" | "1" | " " => true,
            "2" | "3" => self.count(name.as_bytes()[0]) == 1 || named(name),
            _ => matches!(role, None | Some(Role::Start | Role::Goal)) || named(name),
        };
        self.count(b'0') + self.count(b'1') > 0 && self.used().all(fits)
    }

    fn read_as_binary(&mut self, options: &ReadOptions) -> Option<String> {
        self.set(b"1", Role::Wall);
        self.set(b"Cc", FLOOR);
        self.set(b"2", Role::Start);
        self.set(b"3", Role::Goal);
        let (cells, size) = (&self.table.cells, self.table.size);
        let one = Symbol::from(b'1');
        let ones = border(size).filter(|&cell| cells[size.index(cell) as usize] == one).count();
        let border_is_zeros = ones == 0 && self.count(b'1') > 0;
        if border_is_zeros && self.count(b'2') == 1 && self.count(b'3') == 1 {
            self.set(b"0", Role::Wall);
            self.set(b"1", FLOOR);
            let guess = "0 was read as the wall and 1 as floor, since the border is all 0.";
            return Some(guess.to_owned());
        }
        let walled_in = border(size).count() - ones <= 2 && size.width().min(size.height()) > 2;
        let corners_walled = cells[0] == one && cells[cells.len() - 1] == one;
        let mostly_zeros = self.count(b'1') > 0 && ones <= 2 && size.width().min(size.height()) > 4;
        if border_is_zeros || mostly_zeros || (corners_walled && !walled_in) {
            let advice = options.advice("; if it is the other way, use --wall 0");
            return Some(format!("1 was read as the wall and 0 as floor{advice}."));
        }
        (self.count(b'2') != self.count(b'3'))
            .then(|| "A lone 2 was read as the start, or a lone 3 as the goal.".to_owned())
    }

    fn read_as_pacman(&mut self) -> Option<String> {
        self.set(b".", Role::Goal);
        self.set(b"Ggo1234", FLOOR);
        (self.count(b'G') + self.count(b'g') > 0).then(|| {
            "It was read as a Pacman layout: each . is a goal, and G is a ghost.".to_owned()
        })
    }

    /// In a grid with costs, 0 is floor only if nothing else is.
    fn read_zero(&mut self, options: &ReadOptions) -> Option<String> {
        if self.count(b'0') == 0 {
            return None;
        }
        if self.count(b'.') + self.count(b'-') + self.count(b' ') > 0 {
            self.roles[usize::from(b'0')] = None;
            return None;
        }
        let has_walls = self.used().any(|(_, role)| role == Some(Role::Wall));
        let advice = options.advice("; name a wall with --wall");
        (!has_walls).then(|| format!("The numbers were read as costs and 0 as floor{advice}."))
    }

    /// Applies the roles that the user gave. Other symbols that had those roles become floor.
    fn apply(&mut self, options: &ReadOptions) {
        for (symbol, role) in (0..).zip(&mut self.roles) {
            let name = self.table.symbols.name(symbol);
            let in_any_case =
                options.roles.iter().find(|(other, _)| other.eq_ignore_ascii_case(name));
            let is_replaced = options.roles.iter().any(|(_, given)| Some(*given) == *role);
            if let Some(given) = options.role_of(name).or(in_any_case.map(|(_, given)| *given)) {
                *role = Some(given);
            } else if is_replaced && !matches!(role, Some(Role::Open(_))) {
                *role = Some(FLOOR);
            }
        }
    }

    fn take_the_rest_as_floor(&mut self) -> Option<String> {
        let unknown = self.names(|role| role.is_none());
        for role in &mut self.roles {
            role.get_or_insert(FLOOR);
        }
        (!unknown.is_empty()).then(|| format!("These were read as floor: {}.", unknown.join(", ")))
    }
}
