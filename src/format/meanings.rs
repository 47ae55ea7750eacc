//! What a symbol or a word means when nothing else in the file says so.

use super::lines::is_invisible;
use super::symbols::number;
use super::{ReadOptions, Role};
use crate::maze::PLAIN;

pub(super) const FLOOR: Role = Role::Open(PLAIN);

const WALL_WORDS: &str = "wall walls blocked obstacle obstacles barrier barriers solid impassable \
    unwalkable closed occupied dead";
const FLOOR_WORDS: &str = "path paths pathway open free empty walkable passable traversable \
    accessible passage passages floor road corridor space clear";
const WORDS: [(Role, &str, &str); 4] = [
    (Role::Wall, WALL_WORDS, "墙 障碍 不"),
    (FLOOR, FLOOR_WORDS, "路 空 可"),
    (Role::Start, "start starting entrance entry source", "起点 入口"),
    (Role::Goal, "goal exit end destination target finish", "终点 出口"),
];

pub(crate) fn default_role(symbol: &str) -> Option<Role> {
    Some(match symbol {
        "#" | "%" | "@" | "*" | "X" | "x" | "█" | "■" | "⬛" | "🧱" | "-1" => Role::Wall,
        "." | " " | "-" | "·" | "□" | "⬜" | "0" => FLOOR,
        "S" | "s" | "A" | "a" | "P" | "p" | "🚩" => Role::Start,
        "G" | "g" | "E" | "e" | "F" | "f" | "T" | "t" | "B" | "b" | "Z" | "z" | "🏁" => {
            Role::Goal
        }
        _ if symbol.len() > 2 && is_among(symbol, "inf infinity nan ∞") => Role::Wall,
        _ => Role::Open(u8::try_from(number(symbol)?).ok()?),
    })
}

/// The role that an English or a Chinese word names.
pub(crate) fn role_of_word(word: &str) -> Option<Role> {
    for (role, english, chinese) in WORDS {
        // Chinese has no spaces, so its words are looked for inside a run of letters.
        let has_chinese = || !word.is_ascii() && chinese.split(' ').any(|part| word.contains(part));
        if is_among(word, english) || has_chinese() {
            return Some(role);
        }
    }
    None
}

/// Whether `word` is in a list that is separated by spaces, in upper or lower case.
pub(super) fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed.eq_ignore_ascii_case(word))
}

/// Whether a string in a list is one cell, and not a row.
pub(super) fn is_symbol_word(text: &str) -> bool {
    text.chars().filter(|&c| !is_invisible(c)).nth(1).is_none()
        || role_of_word(text).is_some()
        || default_role(text) == Some(Role::Wall)
        || names_sides(text)
}

/// Whether a line has a run of three or more different letters. X and O, the letters that mazes
/// are drawn with, do not count; nor do keys and doors among walls and floor.
pub(super) fn has_word(line: &str, options: &ReadOptions) -> bool {
    let fits_a_puzzle = |c| matches!(c, '#' | '.' | '@' | 'a'..='f' | 'A'..='G' | 'S' | '1'..='9');
    let has_inner_capital = line.trim().chars().skip(1).any(char::is_uppercase);
    let is_unlike_a_word = line.matches(['#', '.']).nth(1).is_some()
        || (has_inner_capital && !line.trim().chars().all(char::is_uppercase));
    if is_unlike_a_word && line.trim().chars().all(fits_a_puzzle) {
        return false;
    }
    let mut letters: Vec<char> = Vec::new();
    line.chars().any(|character| {
        let letter = character.to_ascii_lowercase();
        if !character.is_alphabetic() {
            letters.clear();
        } else if !matches!(letter, 'x' | 'o')
            && !letters.contains(&letter)
            && !options.names_character(character)
        {
            letters.push(letter);
        }
        letters.len() >= 3
    })
}

/// The characters of a line, without spaces, delimiters and quotes.
pub(super) fn symbol_count(line: &str) -> usize {
    let is_delimiter = |c| matches!(c, ',' | '，' | ';' | '；' | '"' | '\'');
    line.chars().filter(|&c| !c.is_whitespace() && !is_delimiter(c)).count()
}

/// Whether most of the characters at the start of a line have a meaning.
pub(super) fn is_mostly_known(line: &str, options: &ReadOptions) -> bool {
    let line = line.trim_start();
    let line = &line[..line.floor_char_boundary(256)];
    let is_known =
        |c: char| default_role(c.encode_utf8(&mut [0; 4])).is_some() || options.names_character(c);
    2 * line.chars().filter(|&c| !c.is_whitespace() && is_known(c)).count() > symbol_count(line)
}

/// Whether a symbol such as `NW` lists some of the four sides of a cell.
pub(super) fn names_sides(symbol: &str) -> bool {
    "NESW".chars().filter(|&side| symbol.contains(side)).count() == symbol.len()
}
