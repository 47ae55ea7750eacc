//! Small facts that the text of a program shows.

use super::constants::Constants;
use super::functions::definitions;
use super::tokens::Kind;
use super::{Language, SourceCode, decode};

const READING: [&str; 10] = [
    "input",
    "stdin",
    "scanf",
    "scanf_s",
    "cin",
    "getchar",
    "gets",
    "fgets",
    "Scanner",
    "BufferedReader",
];
const MAX_SAMPLE_BYTES: u64 = 1 << 14;
/// A shorter array is a table of directions.
const MIN_BUFFER: usize = 10;
/// A longer array has an entry for each cell, and not for each row or column.
const MAX_ROW_BUFFER: usize = 40;

impl SourceCode {
    /// Whether it seems to read standard input or a file.
    pub(crate) fn reads_input(&self) -> bool {
        let tokens = self.tokens();
        tokens.has_any(&READING) || tokens.has_any(&["open", "fopen", "ifstream", "argv"])
    }

    /// Whether it reads numbers that someone types, as against only waiting for Enter.
    pub(crate) fn reads_numbers(&self) -> bool {
        let tokens = self.tokens();
        let readers: [&[&str]; 4] = [
            &["cin", ">"],
            &["int", "(", "input"],
            &["int", ",", "input"],
            &["eval", "(", "input"],
        ];
        tokens.has_any(&["scanf", "scanf_s", "nextInt"])
            || tokens.all().any(|at| readers.iter().any(|texts| tokens.has_at(at, texts)))
    }

    /// Whether it has a square root, or a number that is about that of 2.
    pub(crate) fn has_diagonal_length(&self) -> bool {
        ["sqrt", "hypot", "1.4", "0.5"].iter().any(|text| self.text.to_lowercase().contains(text))
    }

    /// Whether it does some work with a grid, as against only holding one.
    pub(crate) fn has_a_search(&self) -> bool {
        let tokens = self.tokens();
        let is_loop = |at: usize| {
            let mut line = (at..).take_while(|&next| tokens.line(next) == tokens.line(at));
            tokens.text(at) == "while" && line.any(|next| ["(", ":"].contains(&tokens.text(next)))
        };
        (self.is_recursive() || tokens.all().any(is_loop))
            && tokens.has_any(&["if"])
            && tokens.has_any(&["["])
    }

    pub(crate) fn is_recursive(&self) -> bool {
        let tokens = self.tokens();
        definitions(&tokens).iter().any(|function| {
            function.body.clone().any(|at| tokens.has_at(at, &[function.name, "("]))
        })
    }

    /// The name of a file such as `maze.txt` that it mentions.
    pub(crate) fn input_file_name(&self) -> Option<String> {
        let tokens = self.tokens();
        let is_name = |text: &&str| {
            [".txt", ".in", ".dat"].iter().any(|ending| text.ends_with(ending))
                && !text.contains(['/', '\\', ' ', ':'])
                && !text.contains("out")
        };
        tokens.all().filter_map(|at| tokens.unquoted(at)).find(is_name).map(str::to_owned)
    }

    /// What that file holds, if it is beside the program and small.
    pub(crate) fn input_file_text(&self) -> Option<String> {
        let path = self.path.as_ref()?.with_file_name(self.input_file_name()?);
        let is_small =
            path.metadata().is_ok_and(|file| file.is_file() && file.len() <= MAX_SAMPLE_BYTES);
        Some(decode(&is_small.then(|| std::fs::read(path))?.ok()?).0)
    }

    /// The strings of one character that it has, each once.
    pub(crate) fn characters(&self) -> Vec<String> {
        let (tokens, mut characters) = (self.tokens(), Vec::new());
        for text in tokens.all().filter_map(|at| tokens.unquoted(at)) {
            if text.chars().count() == 1 && !characters.iter().any(|known| known == text) {
                characters.push(text.to_owned());
            }
        }
        characters
    }

    /// The numbers that it compares a cell with, as in `grid[r][c] == 9`, each once.
    pub(crate) fn compared_numbers(&self) -> Vec<String> {
        let tokens = self.tokens();
        let (constants, mut numbers) = (Constants::of(&tokens), Vec::new());
        for at in tokens.all() {
            if tokens.has_at(at, &["]", "=="]) || tokens.has_at(at, &["]", "!="]) {
                numbers.extend(constants.number_at(at + 2).map(|(value, _)| value.to_string()));
            }
        }
        numbers.sort();
        numbers.dedup();
        numbers
    }

    /// The longest side of a maze that fits in its arrays, with room for a border. Only the arrays that
    /// can hold a maze with `known_sides` count.
    pub(crate) fn max_side(&self, known_sides: [usize; 2]) -> Option<usize> {
        let tokens = self.tokens();
        let (constants, mut limits) = (Constants::of(&tokens), Vec::new());
        let size_at = |at| usize::try_from(constants.subscript_at(at)?).ok();
        for at in tokens.all().filter(|&at| tokens.is(at, Kind::Word)) {
            let Some(first) = size_at(at + 1) else { continue };
            match tokens.closing(at + 1).and_then(|closing| size_at(closing + 1)) {
                Some(second)
                    if first >= known_sides[0].max(5) && second >= known_sides[1].max(5) =>
                {
                    limits.push(first.min(second) - 2)
                }
                None if first > MAX_ROW_BUFFER => limits.push(first.isqrt()),
                None if first >= MIN_BUFFER => limits.push(first - 2),
                _ => {}
            }
        }
        let least = limits.into_iter().min().filter(|_| self.language != Language::Python)?;
        Some(least.max(known_sides[0].min(known_sides[1])))
    }

    /// The line that prints a step as `@ row column`.
    pub(crate) fn line_that_prints_steps(&self) -> Option<usize> {
        let tokens = self.tokens();
        let is_marker = |&at: &usize| tokens.unquoted(at).is_some_and(|text| text.starts_with('@'));
        tokens.all().find(is_marker).map(|at| tokens.line(at))
    }

    /// Its words in lower case, for telling which algorithm it is meant to be.
    pub(crate) fn words(&self) -> Vec<String> {
        let tokens = self.tokens();
        let words = tokens.all().filter(|&at| tokens.is(at, Kind::Word));
        words.map(|at| tokens.text(at).to_lowercase()).collect()
    }

    /// The pairs of variables that stand for a cell, as in `grid[r][c]` or `(r, c) in seen`.
    pub(crate) fn cell_variables(&self) -> Vec<[String; 2]> {
        let (tokens, mut pairs) = (self.tokens(), Vec::<[String; 2]>::new());
        for at in tokens.all().filter(|&at| tokens.is(at, Kind::Word)) {
            let is_index = tokens.before(at) == "[" && tokens.has_at(at + 1, &["]", "["]);
            let second = if is_index { at + 3 } else { at + 2 };
            let is_pair = tokens.text(at + 1) == "," && tokens.text(second + 1) != "(";
            let pair = [tokens.text(at), tokens.text(second)];
            if (is_index || is_pair)
                && name_a_row_and_a_column(pair, is_index && tokens.text(second + 1) == "]")
                && !pairs.iter().flatten().any(|known| pair.contains(&known.as_str()))
            {
                pairs.push(pair.map(str::to_owned));
            }
        }
        pairs
    }
}

/// Two indexes of a grid always do. Other names must differ as `next_row` and `next_col` do, and not be
/// those of a move or of a size.
fn name_a_row_and_a_column([first, second]: [&str; 2], are_indexes: bool) -> bool {
    const AXES: [[&str; 2]; 6] =
        [["row", "col"], ["row", "column"], ["r", "c"], ["x", "y"], ["y", "x"], ["i", "j"]];
    let is_move = first.starts_with("delta") || (first.starts_with('d') && first.len() <= 3);
    let is_size = first.ends_with('s') || first.contains("max");
    let are_alike = AXES.iter().any(|[row, column]| {
        first.match_indices(row).any(|(at, _)| {
            format!("{}{column}{}", &first[..at], &first[at + row.len()..]) == second
        })
    });
    first != second && (are_indexes || (are_alike && !is_move && !is_size))
}
