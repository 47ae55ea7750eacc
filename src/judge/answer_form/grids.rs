//! Finds the lines in which a program prints a grid: its maze, with or without the path, or a table of
//! distances. Their numbers must not be taken for the answer.
//!
//! In a narrow maze, the rows of a grid look like the cells of a path. So the places at which a program
//! prints grids are learnt from wider mazes.

use std::collections::HashSet;

use crate::judge::printed::words_in;
use crate::maze::{Cell, Maze};

/// From this width, no row can be taken for a cell with its distance.
const MIN_CLEAR_WIDTH: u32 = 4;

/// For each grid that a program prints, the number of other lines between it and one end of the output,
/// as far as that is the same in every run.
#[derive(Clone, Debug, Default)]
pub(super) struct GridPlaces {
    from_the_top: Vec<usize>,
    from_the_bottom: Vec<usize>,
    /// Whether any maze was wide enough to learn from.
    are_known: bool,
}

impl GridPlaces {
    pub(super) fn learn<'a>(runs: impl Iterator<Item = (&'a Maze, &'a [String])>) -> Self {
        let (mut from_the_top, mut from_the_bottom) = (Vec::new(), Vec::new());
        for (maze, lines) in runs.filter(|(maze, _)| is_wide(maze)) {
            let lines: Vec<&str> = lines.iter().map(String::as_str).collect();
            let (others, places) = remove_grids(&lines, maze, |rows, _, _| shows_walls(rows, maze));
            from_the_bottom
                .push(places.iter().rev().map(|place| others.len() - place - 1).collect());
            from_the_top.push(places);
        }
        Self {
            are_known: !from_the_top.is_empty(),
            from_the_top: common_places(&from_the_top),
            from_the_bottom: common_places(&from_the_bottom),
        }
    }

    /// The lines, with an empty one in place of each grid.
    pub(super) fn other_lines<'a>(&self, maze: &Maze, lines: &'a [String]) -> Vec<&'a str> {
        let lines: Vec<&str> = lines.iter().map(String::as_str).collect();
        if is_wide(maze) {
            return remove_grids(&lines, maze, |rows, _, _| shows_walls(rows, maze)).0;
        }
        if !self.are_known {
            // Rows such as "0 1" are the cells of a path, unless one comes twice, which no cell of a path does.
            let are_cells = lines.iter().all(|line| {
                line.contains([' ', '\t', ',']) || line.len() != maze.size().width() as usize
            }) && lines.iter().collect::<HashSet<_>>().len() == lines.len();
            let is_first_echo =
                |rows: &[Vec<&str>], grids, _| grids == 0 && !are_cells && is_echo(rows, maze);
            let others = remove_grids(&lines, maze, is_first_echo).0;
            return if others == [""] { lines } else { others };
        }
        let top = &self.from_the_top;
        let (mut others, removed) =
            remove_grids(&lines, maze, |_, grids, at| top.get(grids) == Some(&at));
        // The rest are found from the other end, with the lines in reverse order.
        let bottom =
            &self.from_the_bottom[..self.from_the_bottom.len().saturating_sub(removed.len())];
        others.reverse();
        others = remove_grids(&others, maze, |_, grids, at| bottom.get(grids) == Some(&at)).0;
        others.reverse();
        others
    }
}

fn is_wide(maze: &Maze) -> bool {
    maze.size().width() >= MIN_CLEAR_WIDTH && maze.size().height() > 1
}

/// The first places on which the runs with the most grids agree. Runs with no path may have fewer.
fn common_places(runs: &[Vec<usize>]) -> Vec<usize> {
    let count = runs.iter().map(Vec::len).max().unwrap_or(0);
    let fullest: Vec<&Vec<usize>> = runs.iter().filter(|places| places.len() == count).collect();
    if 4 * fullest.len() < runs.len() {
        return Vec::new();
    }
    let is_common = |&at: &usize| fullest.iter().all(|places| places[at] == fullest[0][at]);
    (0..count).take_while(is_common).map(|at| fullest[0][at]).collect()
}

/// Returns the lines with an empty one in place of each grid, and the positions of those. `is_grid` is
/// given a block of the maze's shape, the number of grids before it, and its position.
fn remove_grids<'a>(
    lines: &[&'a str],
    maze: &Maze,
    is_grid: impl Fn(&[Vec<&str>], usize, usize) -> bool,
) -> (Vec<&'a str>, Vec<usize>) {
    let (width, height) = (maze.size().width() as usize, maze.size().height() as usize);
    let (mut others, mut places, mut at) = (Vec::new(), Vec::new(), 0);
    while at < lines.len() {
        let rows: Vec<Vec<&str>> =
            lines[at..].iter().take(height).map_while(|line| row_of(line, width)).collect();
        if rows.len() == height && is_grid(&rows, places.len(), others.len()) {
            places.push(others.len());
            others.push("");
            at += height;
        } else {
            others.push(lines[at]);
            at += 1;
        }
    }
    (others, places)
}

/// The symbols of a line, if it has `width` of them, with or without separators.
pub(super) fn row_of(line: &str, width: usize) -> Option<Vec<&str>> {
    let is_separator = |one: char| one.is_whitespace() || ",[]|'".contains(one);
    let mut symbols: Vec<&str> = line.split(is_separator).filter(|word| !word.is_empty()).collect();
    if let [word] = symbols[..]
        && width > 1
    {
        symbols = word.split_inclusive(|_| true).collect();
    }
    (symbols.len() == width && !line.contains('(') && !has_a_word(line)).then_some(symbols)
}

/// Whether a line holds ordinary text. A row may have runs of one letter, and `inf` or `None` for a distance.
fn has_a_word(line: &str) -> bool {
    let is_text = |word: &str| {
        word.chars().collect::<HashSet<_>>().len() > 2 && word != "inf" && word != "none"
    };
    words_in(line).split(' ').any(is_text)
}

fn symbols_where<'a>(rows: &[Vec<&'a str>], is_wanted: impl Fn(Cell) -> bool) -> Vec<&'a str> {
    let mut symbols = Vec::new();
    for (y, row) in (0..).zip(rows) {
        symbols.extend(
            (0..).zip(row).filter(|(x, _)| is_wanted(Cell::new(*x, y))).map(|(_, symbol)| *symbol),
        );
    }
    symbols.dedup();
    symbols
}

/// Whether all the walls have one symbol.
pub(super) fn shows_walls(rows: &[Vec<&str>], maze: &Maze) -> bool {
    symbols_where(rows, |cell| !maze.is_open(cell)).len() <= 1
}

/// Whether the walls have one symbol, and the floor another.
fn is_echo(rows: &[Vec<&str>], maze: &Maze) -> bool {
    let is_end = |cell| cell == maze.start() || maze.is_goal(cell);
    let walls = symbols_where(rows, |cell| !maze.is_open(cell));
    let floors = symbols_where(rows, |cell| maze.is_open(cell) && !is_end(cell));
    walls.len() <= 1 && floors.len() <= 1 && (walls.is_empty() || walls != floors)
}
