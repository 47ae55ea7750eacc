//! Where in its output a program gives its answer. That is learnt from many runs, and then read in each.

mod choice;
mod drawn_path;
mod grids;

use std::collections::HashSet;

use choice::{Choice, Example, LengthEvidence, MIN_RUNS, Slot, choose_path};
use grids::GridPlaces;

use crate::judge::Assignment;
use crate::judge::answer::{Answer, Claim};
use crate::judge::printed::{
    LabelKind, PrintedList, Statement, Statements, says_least, says_start_is_goal, words_in,
};
use crate::judge::trial::{RunRules, Trial};
use crate::maze::Cost;

/// A shorter path may be printed as one cell or none, which does not show the output's format.
const MIN_INFORMATIVE_COST: u32 = 3;

#[derive(Clone, Debug, Default)]
pub(super) struct AnswerForm {
    grids: GridPlaces,
    length: Option<Slot>,
    /// Whether that number follows the right answer from maze to maze, even if it is always off.
    pub has_follower: bool,
    path: Option<Slot>,
    /// The symbol with which it draws its path into the maze, if it gives no other answer.
    drawn_with: Option<String>,
    /// A line that could be its answer, or something else.
    pub unclear_line: Option<String>,
    /// The text that it prints when there is no path, if the user has given that.
    no_path: Option<String>,
    /// The words of lines that it prints when there is no path, and seldom otherwise.
    no_path_words: HashSet<String>,
    /// The lines that it prints in every run and never last, such as "-1 means no path".
    banners: HashSet<String>,
    /// The words of lines that it prints in most runs, or when there is no path.
    common_words: HashSet<String>,
}

/// The lines of one run that are neither steps nor grids.
struct Output<'a> {
    trial: &'a Trial,
    lines: Vec<&'a str>,
    statements: Statements,
    least: Option<Cost>,
}

impl Output<'_> {
    fn words(&self) -> HashSet<String> {
        self.lines
            .iter()
            .filter(|line| line.contains(char::is_alphanumeric))
            .map(|line| words_in(line))
            .collect()
    }

    /// Whether a line is a remark on one cell, such as "no path from (2, 3)", and a path is found after it.
    fn is_about_a_dead_end(&self, line: usize) -> bool {
        let Statements { lists, numbers, found_line, .. } = &self.statements;
        let is_path =
            |list: &PrintedList| list.moves() > 0 && list.joins_start_and_goal(&self.trial.maze);
        let is_later_answer = |at: usize, kind: LabelKind| at > line && kind == LabelKind::Answer;
        self.lines[line].contains(|one: char| one.is_ascii_digit())
            && (found_line.is_some_and(|found| found > line)
                || lists
                    .iter()
                    .rev()
                    .any(|list| is_later_answer(list.line, list.kind) && is_path(&list.value))
                || numbers.iter().rev().any(|number| {
                    is_later_answer(number.line, number.kind) && number.value.value > 0.0
                }))
    }

    fn example(&self) -> Example<'_> {
        Example {
            maze: &self.trial.maze,
            least: self.least.unwrap_or(Cost::INFINITE),
            statements: &self.statements,
        }
    }
}

impl AnswerForm {
    pub(super) fn learn(trials: &[&Trial], rules: &RunRules, no_path: Option<&str>) -> Self {
        let trials: Vec<&Trial> =
            trials.iter().copied().filter(|trial| trial.has_exited_by_choice()).collect();
        let grids =
            GridPlaces::learn(trials.iter().map(|trial| (&trial.maze, &trial.printed.lines[..])));
        let mut form = Self { grids, no_path: no_path.map(str::to_owned), ..Self::default() };
        let outputs: Vec<Output> = trials.iter().map(|trial| form.output(trial, rules)).collect();
        form.learn_words(&outputs);

        // A run that finds no path shows nothing of how a path is printed.
        let mut informative: Vec<&Output> =
            outputs.iter().filter(|output| form.no_path_line(output).is_none()).collect();
        let is_informative = |output: &&Output| {
            output.least.is_some_and(|least| least >= MIN_INFORMATIVE_COST.into())
        };
        if informative.iter().copied().filter(is_informative).count() >= MIN_RUNS {
            informative.retain(is_informative);
        } else if informative.iter().any(|output| output.least.is_some()) {
            informative.retain(|output| output.least.is_some());
        }
        form.choose_slots(&informative, rules);
        if form.path.is_none() && form.length.is_none() && rules.assignment == Assignment::Path {
            let trials: Vec<&Trial> = informative.iter().map(|output| output.trial).collect();
            form.drawn_with = drawn_path::learn(&trials);
            form.unclear_line.take_if(|_| form.drawn_with.is_some());
        }
        form
    }

    fn output<'a>(&self, trial: &'a Trial, rules: &RunRules) -> Output<'a> {
        let lines = self.grids.other_lines(&trial.maze, &trial.printed.lines);
        let statements = Statements::read(&lines, self.no_path.as_deref());
        Output { trial, lines, statements, least: trial.right_number(rules) }
    }

    fn learn_words(&mut self, outputs: &[Output]) {
        let words: Vec<HashSet<String>> = outputs.iter().map(Output::words).collect();
        let all_words: HashSet<&String> = words.iter().flatten().collect();
        if outputs.len() < MIN_RUNS {
            return;
        }
        let share_with = |line: &String, has_path: bool| {
            let runs =
                outputs.iter().zip(&words).filter(|(output, _)| output.least.is_some() == has_path);
            let holds: Vec<bool> = runs.map(|(_, words)| words.contains(line)).collect();
            holds.iter().filter(|&&holds| holds).count() as f64 / holds.len().max(1) as f64
        };
        for line in all_words {
            if share_with(line, true) >= 0.5 || share_with(line, false) > 0.0 {
                self.common_words.insert(line.clone());
            }
            let marks_no_path = share_with(line, false) >= 1.0 && share_with(line, true) < 0.5;
            if marks_no_path && !line.is_empty() && !states_a_value(outputs, line) {
                self.no_path_words.insert(line.clone());
            }
        }
        for &line in &outputs[0].statements.no_path_lines {
            let line = outputs[0].lines[line];
            if outputs
                .iter()
                .all(|output| output.lines.contains(&line) && output.lines.last() != Some(&line))
            {
                self.banners.insert(line.to_owned());
            }
        }
    }

    fn choose_slots(&mut self, outputs: &[&Output], rules: &RunRules) {
        let examples: Vec<Example> = outputs.iter().map(|output| output.example()).collect();
        let evidence =
            LengthEvidence { examples: &examples, path: None, is_shortest: rules.is_shortest };
        let has_number = evidence.follower().is_some();
        self.has_follower = has_number;
        let path = match rules.assignment {
            Assignment::Path => choose_path(&examples, has_number),
            // A program may list every path in place of counting them.
            Assignment::PathCount if !has_number => choose_path(&examples, has_number),
            _ => Choice::None,
        };
        match path {
            Choice::Chosen(slot) => {
                // An empty path leaves its label alone on the line.
                self.common_words.insert(slot.label.clone());
                self.path = Some(slot);
            }
            Choice::Unclear(slot) => {
                self.unclear_line = first_line(outputs, &slot, |all| &all.lists)
            }
            Choice::None => {}
        }
        match (LengthEvidence { path: self.path.as_ref(), ..evidence }).choose() {
            _ if rules.assignment.is_a_count() && self.path.is_some() => {}
            Choice::Chosen(slot) => self.length = Some(slot),
            Choice::Unclear(slot) => {
                self.unclear_line = first_line(outputs, &slot, |all| &all.numbers)
            }
            Choice::None => {}
        }
    }

    /// Whether its answer is a path with no length, which is empty if no cell lies between the start
    /// and the goal.
    pub(super) fn is_only_a_path(&self) -> bool {
        self.path.is_some() && self.length.is_none()
    }

    fn no_path_line(&self, output: &Output) -> Option<usize> {
        let is_answer = |&line: &usize| {
            !self.banners.contains(output.lines[line]) && !output.is_about_a_dead_end(line)
        };
        let is_in_own_words =
            |&line: &usize| self.no_path_words.contains(&words_in(output.lines[line]));
        let known = output.statements.no_path_lines.iter().rev().copied().find(is_answer);
        known.or_else(|| (0..output.lines.len()).filter(is_in_own_words).find(is_answer))
    }

    pub(super) fn read(&self, trial: &Trial, rules: &RunRules) -> Answer {
        let output = self.output(trial, rules);
        let mut answer = self.read_slots(&output);
        if let Some(cells) = &trial.printed.path {
            answer.lists = vec![PrintedList::Cells(cells.clone())];
            answer.claim = Claim::Path;
        }
        if output.least == Some(Cost::ZERO)
            && !answer.describes_a_path()
            && let Some(&line) = output.lines.iter().find(|line| says_start_is_goal(line))
        {
            return Answer { claim: Claim::Path, lines: vec![line.to_owned()], ..answer };
        }
        if let Some(symbol) = &self.drawn_with
            && answer.claim != Claim::NoPath
        {
            return drawn_path::read(trial, symbol);
        }
        let has_slots = self.length.is_some() || self.path.is_some();
        if answer.claim != Claim::Nothing || !has_slots {
            return answer;
        }
        if output.words().is_subset(&self.common_words) {
            return Answer { claim: Claim::LeftOut, ..answer };
        }
        // A special case, such as a start that is the goal, may be answered in other words.
        let mut alone = Self { length: None, path: None, ..self.clone() };
        alone.choose_slots(&[&output], rules);
        answer = alone.read_slots(&output);
        if answer.claim == Claim::Nothing {
            answer.claim = Claim::Unreadable;
        }
        answer
    }

    fn read_slots(&self, output: &Output) -> Answer {
        let (statements, quote) = (&output.statements, |line: usize| output.lines[line].to_owned());
        let length = self.length.as_ref().and_then(|slot| slot.find(&statements.numbers).pop());
        let lists = self.path.as_ref().map_or(Vec::new(), |slot| slot.find(&statements.lists));
        let minus_one =
            length.filter(|length| length.value.agrees_with(-1.0)).map(|length| length.line);
        if let Some(line) = self.no_path_line(output).or(minus_one) {
            return Answer { claim: Claim::NoPath, lines: vec![quote(line)], ..Answer::default() };
        }
        let mut lines: Vec<usize> = length
            .map(|length| length.line)
            .into_iter()
            .chain(lists.first().map(|list| list.line))
            .collect();
        lines.dedup();
        if lines.is_empty() {
            lines.extend(statements.found_line);
        }
        Answer {
            claim: if lines.is_empty() { Claim::Nothing } else { Claim::Path },
            length: length.map(|length| length.value),
            is_length_least: length.is_some_and(|length| says_least(&length.label)),
            is_labelled: length.is_some_and(|length| length.kind == LabelKind::Answer),
            lists: lists.iter().map(|list| list.value.clone()).collect(),
            lines: lines.into_iter().map(quote).collect(),
        }
    }
}

/// Whether a line with these words gives a length, a path or `YES` in some run, and so cannot be a way
/// of saying that there is no path.
fn states_a_value(outputs: &[Output], words: &str) -> bool {
    outputs.iter().any(|output| {
        let Statements { numbers, lists, found_line, .. } = &output.statements;
        let numbers = numbers
            .iter()
            .filter(|number| number.kind >= LabelKind::Possible)
            .map(|number| number.line);
        let lists =
            lists.iter().filter(|list| list.kind >= LabelKind::Possible).map(|list| list.line);
        numbers.chain(lists).chain(*found_line).any(|line| words_in(output.lines[line]) == words)
    })
}

/// The first line of any output that has a statement in `slot`.
fn first_line<T>(
    outputs: &[&Output],
    slot: &Slot,
    statements: fn(&Statements) -> &Vec<Statement<T>>,
) -> Option<String> {
    outputs.iter().find_map(|output| {
        let statement = *slot.find(statements(&output.statements)).first()?;
        Some(output.lines[statement.line].to_owned())
    })
}
