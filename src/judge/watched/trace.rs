//! Reads the records that `assets/tracing` writes into a program's standard error.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::lines::LineTrace;

/// It begins each record.
const RECORD: char = '\u{1e}';
/// How many lines of a Python program are logged with their variables.
pub(crate) const MAX_LINES: usize = 50_000;

pub(in crate::judge) fn max_events(cells: usize) -> usize {
    Trace::MAX_EVENTS + Trace::MAX_EVENTS_PER_CELL * cells
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Trace {
    pub(super) sites: Vec<Site>,
    pub(super) events: Vec<Event>,
    /// Whether the program went on past the limit, unlogged.
    pub is_cut: bool,
    /// Whether its own clock stopped it.
    pub has_timed_out: bool,
    pub lines: LineTrace,
}

/// A place in the source that logs events.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Site {
    pub kind: EventKind,
    pub container: String,
    pub line: usize,
}

/// From the most to the least likely to be a search's steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::judge) enum EventKind {
    /// It takes an entry from a queue, a stack or a heap.
    Take,
    /// It writes to a grid or a map, or adds to a set.
    Mark,
    Add,
}

#[derive(Clone, Debug)]
pub(super) struct Event {
    /// Its position in the sites.
    pub site: usize,
    pub numbers: Vec<i32>,
    /// How many lines had been logged before it.
    pub moment: usize,
}

impl Trace {
    pub(crate) const MAX_EVENTS: usize = 100_000;
    pub(crate) const MAX_EVENTS_PER_CELL: usize = 20;

    /// Takes the records out of `stderr`, and leaves what the program itself wrote.
    pub(in crate::judge) fn take_from(stderr: &mut String) -> Self {
        let (mut trace, mut known_sites) = (Self::default(), HashMap::new());
        let all = std::mem::take(stderr);
        let mut parts = all.split(RECORD);
        stderr.extend(parts.next());
        // A record with no line end was cut short when the program was stopped.
        for (record, rest) in parts.filter_map(|part| part.split_once('\n')) {
            stderr.push_str(rest);
            match record.trim_end().split_once(' ').unwrap_or((record.trim_end(), "")) {
                ("limit", _) => trace.is_cut = true,
                ("timeout", _) => trace.has_timed_out = true,
                ("line-limit", _) => trace.lines.is_cut = true,
                ("line", json) => trace.lines.push(json),
                _ => _ = trace.push_event(record, &mut known_sites),
            }
        }
        trace
    }

    /// `None` for a record that cannot be read.
    fn push_event<'a>(
        &mut self,
        record: &'a str,
        known_sites: &mut HashMap<[&'a str; 3], usize>,
    ) -> Option<()> {
        let mut words = record.split_whitespace();
        let key @ [kind, container, line] = [words.next()?, words.next()?, words.next()?];
        if let Entry::Vacant(unknown) = known_sites.entry(key) {
            let kind = match kind {
                "take" => EventKind::Take,
                "mark" => EventKind::Mark,
                "add" => EventKind::Add,
                _ => return None,
            };
            self.sites.push(Site {
                kind,
                container: container.to_owned(),
                line: line.parse().ok()?,
            });
            unknown.insert(self.sites.len() - 1);
        }
        let numbers = words.map(str::parse).collect::<Result<_, _>>().ok()?;
        self.events.push(Event { site: known_sites[&key], numbers, moment: self.lines.len() });
        Some(())
    }

    pub(super) fn site_of(&self, event: &Event) -> &Site {
        &self.sites[event.site]
    }

    /// The line of the source that logged an event.
    pub(in crate::judge) fn line_of(&self, event: usize) -> usize {
        self.site_of(&self.events[event]).line
    }

    /// The position of that line among those that were logged, if it is one of them.
    pub(in crate::judge) fn moment_of(&self, event: usize) -> Option<usize> {
        Some(self.events[event].moment).filter(|&moment| moment < self.lines.len())
    }

    pub(in crate::judge) fn last_line(&self) -> Option<usize> {
        Some(self.site_of(self.events.last()?).line)
    }
}
