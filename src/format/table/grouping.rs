//! Decides whether several blocks of rows are floors, one floor with stray blank lines, or
//! separate mazes.

use super::edges;
use crate::format::grid::{Candidate, Content, Context, Row, RowStyle, Rows, check_equal, doubt};
use crate::format::lines::Line;
use crate::format::meanings::{default_role, is_mostly_known};
use crate::format::named_ends::NamedEndpoints;
use crate::format::{Correction, Decision, Grouping, ReadError, Role};
use crate::translation::{count, tr};

/// So many floors of one row each are more likely one floor, double-spaced.
pub(super) const DOUBLE_SPACED: usize = 4;
/// Words of a title or a name that mean one maze of several.
const SEPARATE_WORDS: [&str; 7] = ["maze", "case", "test", "example", "sample", "input", "output"];

/// Rows that follow one another.
#[derive(Default)]
pub(in crate::format) struct Block<'a> {
    pub rows: Vec<Row>,
    pub width: usize,
    /// The variable or the sheet that holds it.
    pub name: Option<&'a str>,
    /// The last line of prose between the block before and this one.
    pub title: Option<Line<'a>>,
    /// Whether a line above it states its size.
    pub is_sized: bool,
    pub ends: Option<NamedEndpoints>,
    pub decisions: Vec<Decision>,
}

/// What the rules know about two or more blocks.
struct Blocks<'a> {
    all: Vec<Block<'a>>,
    style: RowStyle,
    context: &'a Context<'a>,
    /// How many starts they have together.
    starts: usize,
}

/// The grouping, whether it is a guess, and when it applies.
type Rule = (Grouping, bool, fn(&Blocks) -> bool);

/// For blocks of plain lines. The first row that applies decides.
const RULES: &[Rule] = &[
    (Grouping::Separate, false, |blocks| blocks.starts > 1),
    // Rows of characters lose their trailing spaces, so with one start their widths may differ.
    (Grouping::Separate, false, |blocks| {
        !blocks.have_one_width() && (blocks.starts == 0 || blocks.style != RowStyle::Characters)
    }),
    (Grouping::Separate, false, |blocks| blocks.starts == 0 && blocks.are_titled_as_mazes()),
    (Grouping::OneFloor, true, |blocks| blocks.are_double_spaced() && !blocks.have_titles()),
    // Three or more floors with one start are what Mazescope itself writes.
    (Grouping::Floors, false, |blocks| {
        let is_plain = blocks.starts == 1 && !blocks.have_titles() && blocks.all[0].rows.len() > 1;
        blocks.have_one_height() && blocks.all.len() > 2 && is_plain
    }),
    (Grouping::Floors, true, |blocks| blocks.have_one_height()),
    (Grouping::Separate, false, |blocks| {
        blocks.have_titles() || blocks.all.iter().any(Block::is_closed)
    }),
];

impl Block<'_> {
    pub fn into_candidate(self, style: RowStyle, context: &Context) -> Candidate {
        join(vec![self], Grouping::OneFloor, style, context)
    }

    /// Whether its first and last rows are each one wall, with at most one gap.
    fn is_closed(&self) -> bool {
        let corner = edges::trimmed(&self.rows[0].cells).first();
        let is_wall = |row: &Row| {
            edges::trimmed(&row.cells).iter().filter(|&cell| Some(cell) != corner).count() <= 1
        };
        let is_floor =
            corner.is_none_or(|&cell| cell == u16::from(b'0') || cell == u16::from(b'.'));
        !is_floor
            && self.rows.len() > 2
            && is_wall(&self.rows[0])
            && is_wall(&self.rows[self.rows.len() - 1])
    }
}

impl<'a> Blocks<'a> {
    fn new(all: Vec<Block<'a>>, style: RowStyle, context: &'a Context) -> Self {
        let mut starts = 0;
        for row in all.iter().flat_map(|block| &block.rows) {
            for run in row.cells.chunk_by(|one, next| one == next) {
                let name = context.symbols.name(run[0]);
                if context.options.role_of(name).or_else(|| default_role(name)) == Some(Role::Start)
                {
                    starts += run.len();
                }
            }
        }
        Self { all, style, context, starts }
    }

    fn have_one_height(&self) -> bool {
        self.all.iter().all(|block| block.rows.len() == self.all[0].rows.len())
    }

    fn have_one_width(&self) -> bool {
        self.all.iter().all(|block| block.width == self.all[0].width)
    }

    fn are_double_spaced(&self) -> bool {
        self.all.len() >= DOUBLE_SPACED && self.all.iter().all(|block| block.rows.len() == 1)
    }

    fn are_on_several_sheets(&self) -> bool {
        self.all.iter().any(|block| block.name != self.all[0].name)
    }

    fn have_titles(&self) -> bool {
        self.are_on_several_sheets() || self.all[1..].iter().any(|block| block.title.is_some())
    }

    fn are_titled_as_mazes(&self) -> bool {
        let mut titles = self.all[1..].iter().filter_map(|block| block.title);
        let has_word = |title: &str| SEPARATE_WORDS.iter().any(|word| title.contains(word));
        self.are_on_several_sheets()
            || titles.any(|title| has_word(&title.text.to_ascii_lowercase()))
    }

    /// Refuses blocks that seem to be one maze with a damaged row, or with a damaged floor.
    fn check(&self, grouping: Grouping) -> Result<(), ReadError> {
        if self.starts > 1 || RULES[..3].iter().any(|(.., applies)| applies(self)) {
            return Ok(());
        }
        for pair in self.all.windows(2) {
            if let Some(odd) = pair[1].title
                && pair[0].rows[pair[0].rows.len() - 1].line + 2 == pair[1].rows[0].line
                && (!self.have_one_height() || is_mostly_known(odd.text, self.context.options))
            {
                let fault = tr("stands among the rows, but is not one");
                return Err(ReadError::quoting(odd.number, odd.text, fault));
            }
        }
        // Where all the floors but one agree, that one has lost or gained a row.
        let heights = self.all.iter().map(|block| (block.rows[0].line, block.rows.len()));
        let others = |height| heights.clone().filter(|&(_, other)| other != height).count();
        let is_common = |block: &Block| block.rows.len() > 2 && others(block.rows.len()) == 1;
        if grouping == Grouping::OneFloor
            && self.all.len() > 2
            && self.all[..2].iter().any(is_common)
        {
            check_equal(heights, |rows, common| {
                count!(
                    rows,
                    "the floor that begins here has {n} row, but the others have {common}",
                    "the floor that begins here has {n} rows, but the others have {common}",
                    n = rows,
                    common
                )
            })?;
        }
        Ok(())
    }
}

/// For the grids of one list. A third level of nesting is the usual way to write floors, unless
/// they have several starts or the list has a plural name.
pub(in crate::format) fn of_list(
    blocks: Vec<Block>,
    style: RowStyle,
    context: &Context,
) -> Vec<Candidate> {
    if blocks.len() == 1 {
        return vec![join(blocks, Grouping::Floors, style, context)];
    }
    let name = blocks[0].name.unwrap_or_default().to_ascii_lowercase();
    let mut nouns = ["level", "map", "grid"].iter().chain(&SEPARATE_WORDS);
    let is_plural = nouns.any(|noun| name.ends_with(&format!("{noun}s")));
    let known = Blocks::new(blocks, style, context);
    let is_floors = known.have_one_height()
        && known.have_one_width()
        && known.starts + usize::from(is_plural) <= 1;
    let default = if is_floors { Grouping::Floors } else { Grouping::Separate };
    let (grouping, decision) = decide(&known, default);
    group(known, grouping, decision.certain())
}

/// For blocks of plain lines, of which only the first may have a line of sizes.
pub(super) fn of_lines(blocks: Vec<Block>, style: RowStyle, context: &Context) -> Vec<Candidate> {
    if blocks.len() == 1 {
        return vec![join(blocks, Grouping::Floors, style, context)];
    }
    let known = Blocks::new(blocks, style, context);
    let rule = RULES.iter().find(|(.., applies)| applies(&known));
    let (default, is_guess) = rule.map_or((Grouping::OneFloor, true), |rule| (rule.0, rule.1));
    if let Err(fault) = known.check(default) {
        let all = join(known.all, Grouping::OneFloor, style, context);
        return vec![Candidate { content: Content::Damaged(fault), ..all }];
    }
    let (grouping, decision) = decide(&known, default);
    group(known, grouping, decision.certain_unless(is_guess))
}

/// The grouping that the user chose, if that is possible, or else the default.
fn decide(blocks: &Blocks, default: Grouping) -> (Grouping, Decision) {
    let is_possible = |grouping: &Grouping| match grouping {
        _ if *grouping == default => true,
        Grouping::Floors => blocks.have_one_height() && blocks.have_one_width(),
        Grouping::OneFloor => blocks.have_one_width(),
        Grouping::Separate => true,
    };
    let chosen = blocks.context.options.grouping.filter(is_possible).unwrap_or(default);
    let (count, line) = (blocks.all.len(), blocks.all[1].rows[0].line);
    let mut decision = match chosen {
        Grouping::Floors => {
            Decision::new(tr!("The {count} grids were read as floors of one maze", count))
        }
        Grouping::Separate => {
            Decision::new(tr!("The {count} grids were read as separate mazes", count))
        }
        Grouping::OneFloor => Decision::new(tr("The rows were read as one floor"))
            .because(tr!("blank lines, such as the one above line {line}, were left out", line)),
    };
    for (other, label) in [
        (Grouping::Floors, tr("Read as floors of one maze")),
        (Grouping::OneFloor, tr("Read as one floor")),
        (Grouping::Separate, tr("Read as separate mazes")),
    ] {
        if other != chosen && is_possible(&other) {
            decision = decision.or(label, Correction::Grouping(other));
        }
    }
    (chosen, decision)
}

fn group(blocks: Blocks, grouping: Grouping, decision: Decision) -> Vec<Candidate> {
    let Blocks { mut all, style, context, .. } = blocks;
    if grouping != Grouping::Separate {
        all[0].decisions.push(decision);
        return vec![join(all, grouping, style, context)];
    }
    let mut mazes = Vec::new();
    for mut block in all {
        block.decisions.push(decision.clone());
        mazes.push(block.into_candidate(style, context));
    }
    mazes
}

/// One candidate from some blocks, which are its floors unless `grouping` makes them one.
fn join(blocks: Vec<Block>, grouping: Grouping, style: RowStyle, context: &Context) -> Candidate {
    let floors = if grouping == Grouping::OneFloor { 1 } else { blocks.len() };
    let (name, is_sized, has_title) =
        (blocks[0].name, blocks[0].is_sized, blocks[0].title.is_some());
    let (mut grid, mut ends, mut decisions) =
        (Rows { rows: Vec::new(), floors, style }, None, Vec::new());
    for block in blocks {
        grid.rows.extend(block.rows);
        ends = ends.or(block.ends);
        decisions.extend(block.decisions);
    }
    let lines = grid.rows[0].line..=grid.rows[grid.rows.len() - 1].line;
    decisions.extend(edges::cut(&mut grid, has_title, context));
    let doubt = if is_sized { None } else { doubt(&grid, name.unwrap_or_default(), context) };
    let cell_count = grid.width() * grid.rows.len();
    let maze = Candidate::new(Content::Rows(grid), lines, cell_count);
    Candidate { name: name.map(str::to_owned), ends, decisions, doubt, ..maze }
}
