//! Decides whether a failure is the program's own, or may come from how it was given its mazes or read.

use std::collections::HashSet;

use super::answer::Claim;
use super::habits::Habits;
use super::trial::RunRules;
use super::{
    Assignment, CheckSetup, Doubt, ExpectedAlgorithm, Hint, InputOrigin, OtherRules, Position,
    SearchFrom, Trial,
};
use crate::code::SourceCode;
use crate::format::Letters;
use crate::maze::{Cell, CornerCutting, Maze, Movement, Moves, PuzzleRules, Rules};
use crate::search::{RegionOptions, RegionsOf};

/// Fewer runs than this show nothing of what a program answers.
const MIN_RUNS: usize = 10;
const MIN_ANSWERS: usize = 4;
/// The share of its answers that must be right to show that it answers our question. By chance, far fewer are.
const MIN_AGREEMENT: f64 = 0.3;
/// The same for a format that was only guessed, in which a near miss is likely.
const MIN_AGREEMENT_OF_A_GUESS: f64 = 0.5;
/// The share of its runs that must begin at the start or the goal.
const MIN_BEGINNING: f64 = 0.8;

/// A program's runs, of which some fail.
#[derive(Clone, Copy)]
pub(super) struct Failures<'a> {
    pub trials: &'a [Trial],
    pub setup: &'a CheckSetup,
    pub habits: &'a Habits,
    pub hint: Option<Hint>,
    pub code: Option<&'a SourceCode>,
}

impl Failures<'_> {
    /// Why they do not show that the program is wrong, if that is so.
    pub fn doubt(self) -> Option<Doubt> {
        let origin = &self.setup.input.origin;
        if let Some(module) = self.missing_module() {
            return Some(Doubt::MissingModule(module));
        }
        if *origin == InputOrigin::WrittenGrid
            && self.setup.sample.is_none()
            && self.code.is_some_and(SourceCode::reads_numbers)
        {
            return Some(Doubt::AsksForNumbers);
        }
        if !self.setup.is_algorithm_stated
            && self.setup.assignment == Assignment::Path
            && self
                .code
                .is_none_or(|code| ExpectedAlgorithm::of_code(code) == ExpectedAlgorithm::Dfs)
            && self.is_right_under(OtherRules::AnyPath, Assignment::Path)
        {
            return Some(Doubt::OtherRules(OtherRules::AnyPath));
        }
        // A program that prints its steps was written for the judge.
        if self.trials.len() < MIN_RUNS && *origin == InputOrigin::Stated
            || self.trials.iter().any(Trial::prints_steps)
            || self.setup.assignment == Assignment::SameOutput
        {
            return None;
        }
        let is_guess = *origin == InputOrigin::Preset;
        let hint = self.hint.filter(|hint| !(is_guess && hint.may_be_a_wrong_format()));
        if hint.is_some_and(Hint::is_proof) {
            return None;
        }
        if self.moves_only_right_and_down() {
            return Some(Doubt::OtherRules(OtherRules::RightAndDown));
        }
        if let Some(rules) = self.other_rules() {
            return Some(Doubt::OtherRules(rules));
        }
        let (agreeing, answers) = self.agreement();
        let share = if is_guess { MIN_AGREEMENT_OF_A_GUESS } else { MIN_AGREEMENT };
        if answers >= MIN_ANSWERS && agreeing as f64 >= share * answers as f64 {
            return self.assumes_a_path().then_some(Doubt::AssumesAPath);
        }
        if hint == Some(Hint::StartIsGoal) {
            // Its other answers were not found to be right. They were only not read.
            return Some(Doubt::OtherQuestion);
        }
        let searches = self.begins_rightly();
        if hint.is_some()
            || self.habits.follows_the_answer()
            || self.crashes_on_its_own_maze()
            || self.has_legal_paths_and_no_unclear_number()
            || self.counts_paths_only_where_there_are_some()
        {
            None
        } else if answers < MIN_ANSWERS {
            // It mostly crashes, or says that there is no path.
            let has_the_maze = *origin == InputOrigin::Stated || (searches && !is_guess);
            (!has_the_maze).then(|| self.not_followed())
        } else if searches && self.steps_are_right() && self.says_what_it_answers() {
            None
        } else if searches || matches!(origin, InputOrigin::Stated | InputOrigin::Sample) {
            Some(Doubt::OtherQuestion)
        } else {
            Some(self.not_followed())
        }
    }

    /// The doubt about a program that shows no sign of searching the mazes that it is given.
    pub fn not_followed(self) -> Doubt {
        match (&self.setup.input.origin, self.code) {
            (InputOrigin::Stated | InputOrigin::Preset, Some(code)) if !code.reads_input() => {
                Doubt::NoWayIn(code.language)
            }
            (InputOrigin::WrittenGrid | InputOrigin::Function(_), Some(code)) => {
                Doubt::MazeNotFollowed(code.language)
            }
            (InputOrigin::Stated, _) => Doubt::SameOutput,
            (_, code) => Doubt::InputNotRead(code.map(|code| code.language)),
        }
    }

    fn missing_module(self) -> Option<String> {
        let errors = &self.trials.first()?.finished()?.stderr;
        let (_, rest) = errors.rsplit_once("ModuleNotFoundError: ")?;
        Some(rest.split('\'').nth(1)?.to_owned())
    }

    /// Of the runs that answer a maze with a path of some length, how many are right, and how many there are.
    fn agreement(self) -> (usize, usize) {
        let (rules, mut agreeing, mut answers) = (self.setup.rules(), 0, 0);
        for trial in self.trials.iter().filter(|trial| trial.answer.claim == Claim::Path) {
            let is_trivial = |right| right <= 1.into() && !rules.assignment.is_a_count();
            if trial.right_number(&rules).is_some_and(|right| !is_trivial(right)) {
                answers += 1;
                agreeing += usize::from(trial.has_right_answer(&rules, self.habits.convention));
            }
        }
        // Always saying yes agrees with every maze that has a path, and shows nothing.
        let describes_paths = self.trials.iter().any(|trial| trial.answer.describes_a_path());
        let says_no = self.trials.iter().any(|trial| trial.answer.claim != Claim::Path);
        if describes_paths || says_no { (agreeing, answers) } else { (0, 0) }
    }

    fn begins_rightly(self) -> bool {
        let convention = self.habits.convention;
        let begins_rightly = |trial: &&Trial| {
            let from_start = convention.from == SearchFrom::Start;
            let source =
                Position::of(if from_start { trial.maze.start() } else { trial.maze.goals()[0] });
            let first = trial.positions(convention).next();
            first.is_some_and(|first| first.x.abs_diff(source.x) + first.y.abs_diff(source.y) <= 1)
        };
        let with_steps = self.trials.iter().filter(|trial| !trial.printed.steps.is_empty());
        let beginning = with_steps.clone().filter(begins_rightly).count();
        beginning > 0 && beginning as f64 >= MIN_BEGINNING * with_steps.count() as f64
    }

    fn steps_are_right(self) -> bool {
        let (rules, convention) = (self.setup.rules(), self.habits.convention);
        self.trials
            .iter()
            .all(|trial| trial.fault_in_steps(&trial.graph(&rules), &rules, convention).is_none())
    }

    /// Whether its answer is a list of cells, or has a label that names a length.
    fn says_what_it_answers(self) -> bool {
        self.trials.iter().any(|trial| trial.answer.lists_cells() || trial.answer.is_labelled)
    }

    /// Its paths then show that it reads the maze, and a label says what any number is meant to be.
    fn has_legal_paths_and_no_unclear_number(self) -> bool {
        let (rules, mut with_paths) = (RunRules { is_shortest: false, ..self.setup.rules() }, 0);
        for trial in self.trials.iter().filter(|trial| !trial.answer.lists.is_empty()) {
            let mut without_length = trial.clone();
            without_length.answer.length = None;
            if !without_length.has_right_answer(&rules, self.habits.convention) {
                return false;
            }
            with_paths += usize::from(trial.answer.is_labelled || trial.answer.length.is_none());
        }
        with_paths >= MIN_ANSWERS
    }

    fn counts_paths_only_where_there_are_some(self) -> bool {
        let counts_some =
            |trial: &Trial| trial.answer.length.is_some_and(|count| count.value > 0.0);
        self.setup.assignment == Assignment::PathCount
            && self.trials.iter().all(|trial| counts_some(trial) == trial.maze.has_path())
            && self.trials.iter().filter(|trial| !counts_some(trial)).count() > 1
    }

    /// Whether a program with a maze of its own crashes on every maze, and not for lack of input.
    fn crashes_on_its_own_maze(self) -> bool {
        self.setup.input.origin == InputOrigin::WrittenGrid
            && self.code.is_some_and(|code| !code.reads_input())
            && self.trials.iter().all(|trial| trial.process_fault().is_some())
    }

    /// Whether it may have been promised a path: it is right wherever there is one, and never says that there is none.
    fn assumes_a_path(self) -> bool {
        let (rules, convention) = (self.setup.rules(), self.habits.convention);
        let is_right_or_unsolvable = |trial: &Trial| {
            trial.right_number(&rules).is_none() || trial.fault(&rules, convention).is_none()
        };
        matches!(
            self.setup.input.origin,
            InputOrigin::Sample | InputOrigin::WrittenGrid | InputOrigin::Preset
        ) && self.trials.iter().any(|trial| trial.answer.describes_a_path())
            && self.trials.iter().all(|trial| trial.answer.claim != Claim::NoPath)
            && self.trials.iter().all(is_right_or_unsolvable)
    }

    /// Whether it is right in just those mazes that need no other moves, as "rat in a maze" often asks.
    fn moves_only_right_and_down(self) -> bool {
        let (rules, convention) = (self.setup.rules(), self.habits.convention);
        let is_explained = |trial: &Trial| {
            if has_path_right_and_down(&trial.maze) {
                trial.has_right_answer(&rules, convention)
            } else {
                matches!(trial.answer.claim, Claim::NoPath | Claim::LeftOut)
            }
        };
        let needs_other_moves =
            |trial: &Trial| trial.maze.has_path() && !has_path_right_and_down(&trial.maze);
        self.setup.assignment == Assignment::Path
            && self.trials.iter().any(needs_other_moves)
            && self.trials.iter().any(|trial| trial.answer.claim == Claim::Path)
            && self.trials.iter().all(is_explained)
    }

    /// The other rules, or the other question, under which every answer is right.
    fn other_rules(self) -> Option<OtherRules> {
        let is_plain = self.trials[0].maze.rules().moves() == Moves::Four
            && self.trials.iter().all(|trial| !trial.maze.has_terrain());
        let mut candidates = Vec::new();
        if is_plain && self.setup.assignment == Assignment::Path {
            for corners in [CornerCutting::Always, CornerCutting::Never] {
                candidates.push((OtherRules::Diagonals(corners), Assignment::Path));
            }
            for movement in [Movement::Knight, Movement::Slide] {
                let rules = PuzzleRules { movement, ..PuzzleRules::default() };
                candidates.push((
                    OtherRules::Movement(movement),
                    Assignment::Puzzle(rules, Letters::None),
                ));
            }
            if self.setup.input.shape.has_few_paths {
                candidates.push((OtherRules::PathCount, Assignment::PathCount));
            }
        }
        for of in [RegionsOf::Floor, RegionsOf::Walls] {
            for neighbours in [Moves::Four, Moves::Eight] {
                let rules = OtherRules::RegionCount { has_diagonals: neighbours == Moves::Eight };
                candidates.push((
                    rules,
                    Assignment::RegionCount(RegionOptions::new(of).neighbours(neighbours)),
                ));
            }
        }
        let found = candidates
            .into_iter()
            .find(|&(rules, assignment)| self.is_right_under(rules, assignment));
        found.map(|(rules, _)| rules)
    }

    fn is_right_under(self, other: OtherRules, assignment: Assignment) -> bool {
        let has_lists = self.trials.iter().any(|trial| !trial.answer.lists.is_empty());
        // With diagonals, any length is that of some walk.
        let takes_any_path = other == OtherRules::AnyPath
            || (self.setup.expected == ExpectedAlgorithm::Dfs && has_lists);
        let expected = if takes_any_path { ExpectedAlgorithm::Dfs } else { ExpectedAlgorithm::Bfs };
        let (setup, mut trials) =
            (CheckSetup { expected, assignment, ..self.setup.clone() }, self.trials.to_vec());
        for trial in &mut trials {
            trial.trace = std::sync::Arc::default();
            if let OtherRules::Diagonals(corners) = other {
                trial.maze.set_rules(Rules::new(Moves::Eight, corners));
            }
        }
        let (habits, rules) = (Habits::learn_without_trust(&mut trials, &setup), setup.rules());
        trials.len() >= MIN_RUNS
            && (assignment == Assignment::Path
                || trials.iter().any(|trial| trial.answer.describes_a_path()))
            && trials
                .iter()
                .any(|trial| trial.right_number(&rules) != trials[0].right_number(&rules))
            && trials.iter().all(|trial| trial.has_right_answer(&rules, habits.convention))
    }
}

fn has_path_right_and_down(maze: &Maze) -> bool {
    let mut reached = HashSet::from([maze.start()]);
    // Row by row, a cell comes after the one above it and the one to its left.
    for cell in maze.size().cells().filter(|&cell| maze.is_open(cell)) {
        let before =
            [Cell::new(cell.x.wrapping_sub(1), cell.y), Cell::new(cell.x, cell.y.wrapping_sub(1))];
        if before.iter().any(|other| reached.contains(other)) {
            reached.insert(cell);
        }
    }
    reached.contains(&maze.goals()[0])
}
