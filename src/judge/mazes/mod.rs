//! The seeded mazes that a program is checked on, and what they must all be like.

mod extras;
mod generator;
mod interior;

pub(super) use interior::MazeInterior;

use super::{Assignment, CheckSetup, InputFormat, MazeShape, Promise};
use crate::maze::{Cell, Draft, Maze, Rules, SOLID, Size};
use crate::search::RegionsOf;
use crate::translation::tr;

const MAX_SIDE: u32 = 1024;

/// The constraints that both the generator and the shrinker must respect.
#[derive(Clone, Debug)]
pub(crate) struct MazeKind {
    pub(super) promises: Vec<Promise>,
    has_costs: bool,
    rules: Rules,
    /// The size of every maze, if that is fixed.
    pub(super) size: Option<Size>,
    /// The start and the goal in the interior, where the user has fixed them.
    fixed_endpoints: [Option<[usize; 2]>; 2],
    shape: MazeShape,
    assignment: Assignment,
    /// Whether the program is told of a start and a goal, or takes the corners for those.
    has_endpoints: bool,
    /// For each of the input's other symbols, the percentage of the cells that have it, or 0 for one cell.
    other_symbols: Vec<u8>,
}

impl MazeKind {
    pub(crate) fn of(setup: &CheckSetup, rules: Rules) -> Result<Self, &'static str> {
        let (input, assignment) = (&setup.input, setup.assignment);
        let mut kind = Self { assignment, ..Self::new(input, rules, None)? };
        kind.has_endpoints = match assignment {
            Assignment::RegionCount(options) => {
                kind.has_costs |= options.of == RegionsOf::Equal;
                false
            }
            Assignment::SameOutput => {
                input.places_endpoints() || input.promises.contains(&Promise::Corners)
            }
            _ => true,
        };
        Ok(kind)
    }

    pub(super) fn new(
        input: &InputFormat,
        rules: Rules,
        size: Option<Size>,
    ) -> Result<Self, &'static str> {
        let size = size.or(input.shape.size);
        let kind = Self {
            promises: input.all_promises(),
            has_costs: input.has_costs,
            rules,
            size,
            fixed_endpoints: [None; 2],
            shape: input.shape.clone(),
            assignment: Assignment::Path,
            has_endpoints: true,
            other_symbols: input.symbols.others.iter().map(|(_, percent)| *percent).collect(),
        };
        match (size, kind.fixed_sides()) {
            (Some(size), _) if size.floors() > 1 || size.width().max(size.height()) > MAX_SIDE => {
                Err(tr("a checked size is at most 1024 per side, on one floor"))
            }
            (_, Some([height, width])) if height * width < 2 => {
                Err(tr("that size leaves no room for a start and a goal"))
            }
            (_, Some([height, width])) if height != width && kind.has(Promise::Square) => {
                Err(tr("that size is not square, as was promised"))
            }
            _ => kind.with_endpoints(input.shape.endpoints),
        }
    }

    /// Puts the start, the goal or both in the same cell of every maze.
    fn with_endpoints(mut self, endpoints: [Option<Cell>; 2]) -> Result<Self, &'static str> {
        if endpoints[0].is_some() && endpoints[0] == endpoints[1] && self.has(Promise::Distinct) {
            return Err(tr("this input cannot have a start that is also the goal"));
        }
        let (border, limits) =
            (self.border(), self.fixed_sides().unwrap_or([MAX_SIDE as usize; 2]));
        for (fixed, end) in self.fixed_endpoints.iter_mut().zip(endpoints) {
            let Some(end) = end else { continue };
            let place = [end.y, end.x].map(|at| (at as usize).wrapping_sub(border));
            if end.z > 0 || place[0] >= limits[0] || place[1] >= limits[1] {
                return Err(tr(
                    "the start and the goal must lie inside the seeded mazes, and not on a border",
                ));
            }
            *fixed = Some(place);
        }
        Ok(self)
    }

    /// The first `count` mazes of a seed.
    pub(crate) fn mazes(&self, seed: u64, count: usize) -> Vec<Maze> {
        (0..count).map(|number| self.maze(&self.generate(seed, number))).collect()
    }

    pub(super) fn with_costs(&self) -> Self {
        Self { has_costs: true, ..self.clone() }
    }

    /// Whether a maze that was made by simplifying `original` keeps what every maze of this kind must have.
    pub(super) fn allows(&self, interior: &MazeInterior, original: &MazeInterior) -> bool {
        let mut endpoints = self.fixed_endpoints.iter().zip(interior.endpoints);
        endpoints.all(|(fixed, end)| fixed.is_none_or(|fixed| fixed == end))
            && self.counted_extras(interior) == self.counted_extras(original)
            && (!self.has(Promise::Solvable) || self.is_solvable(interior))
            && (!self.shape.has_few_paths || self.has_few_paths(interior))
    }

    fn is_solvable(&self, interior: &MazeInterior) -> bool {
        match self.assignment {
            _ if !self.has_endpoints => true,
            Assignment::Puzzle(..) => self.assignment.right_number(&self.maze(interior)).is_some(),
            _ => self.maze(interior).has_path(),
        }
    }

    pub(super) fn has(&self, promise: Promise) -> bool {
        self.promises.contains(&promise)
    }

    fn border(&self) -> usize {
        usize::from(self.has(Promise::Border))
    }

    /// The interior's height and width, if the size is fixed.
    fn fixed_sides(&self) -> Option<[usize; 2]> {
        let size = self.size?;
        Some(
            [size.height(), size.width()]
                .map(|side| (side as usize).saturating_sub(2 * self.border())),
        )
    }

    pub(super) fn maze(&self, interior: &MazeInterior) -> Maze {
        let border = self.border();
        let [height, width] = interior.sides().map(|side| side + 2 * border);
        let size = Size::new(width as u32, height as u32, 1).expect("the sides have been checked");
        let index = |[row, column]: [usize; 2]| {
            size.index(Cell::new((column + border) as u32, (row + border) as u32))
        };
        let mut ground = vec![SOLID; size.cell_count()];
        for (row, cells) in interior.rows.iter().enumerate() {
            ground[index([row, 0]) as usize..][..cells.len()].copy_from_slice(cells);
        }
        let [start, goal] = interior.endpoints.map(index);
        for cell in
            size.cells().filter(|&cell| self.shape.has_walls_around && size.is_on_edge(cell))
        {
            if ![start, goal].contains(&size.index(cell)) {
                ground[size.index(cell) as usize] = SOLID;
            }
        }
        self.with_extras(Draft { rules: self.rules, ..Draft::new(size, ground) }, start, goal)
    }
}

impl InputFormat {
    /// The text for a small maze.
    pub(crate) fn example(&self) -> String {
        let size =
            Size::new(if self.promises.contains(&Promise::Square) { 4 } else { 6 }, 4, 1).ok();
        let kind = MazeKind::new(self, Rules::default(), size);
        kind.map_or(String::new(), |kind| self.text(&kind.maze(&kind.generate(3, 0))))
    }
}
