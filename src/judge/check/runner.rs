//! Builds the copy of a program that a route needs, and runs it on one input.

use std::ffi::OsString;
use std::sync::Arc;
use std::time::Duration;

use crate::code::{Language, Logging, MazeEntry, SourceCode};
use crate::platform::Progress;
use crate::process::{
    BuiltProgram, Exit, Limits, Program, ProgramResult, RunInput, StartError, map_in_parallel,
};

/// Python stops itself at the time limit, and has this long to write out its trace.
const TIME_TO_STOP: Duration = Duration::from_millis(300);
/// A program with its own maze may wait for Enter before it ends.
const ENTER_KEYS: &str = "\n\n\n";

pub(in crate::judge) struct Request<'a> {
    pub input: &'a str,
    /// The name of the file that is to hold the input.
    pub file: Option<&'a str>,
    pub limits: Limits,
    /// How many events, and how many lines with their variables, it may log.
    pub max_events: usize,
    pub max_lines: usize,
}

pub(in crate::judge) type Runner =
    Arc<dyn Fn(&Request, &dyn Progress) -> Result<ProgramResult, StartError> + Send + Sync>;

/// A copy that logs its steps, and what it must behave like.
pub(super) struct Copies {
    pub watched: Runner,
    /// With the entry that the copy really has, which may have fewer numbers replaced than was asked.
    pub entry: MazeEntry,
    /// The program as it was written, or its function with only a caller added. `None` if that is the same.
    pub plain: Option<Runner>,
}

/// A source, and what its runs are given besides a maze.
pub(super) struct Builder<'a> {
    pub code: &'a SourceCode,
    pub arguments: &'a [OsString],
    /// What a program with its own maze reads.
    pub typed_input: Option<&'a str>,
}

pub(super) fn of_command(program: &Program, progress: &dyn Progress) -> Result<Runner, StartError> {
    let built = BuiltProgram::Process(program.build(progress)?);
    Ok(Arc::new(move |request, progress| {
        let input = RunInput { text: request.input, file: request.file, variables: Vec::new() };
        built.run(&input, request.limits, progress)
    }))
}

impl Builder<'_> {
    /// It builds the plain program once, and the copy up to five times: with less each time that it fails.
    pub fn copies(&self, entry: &MazeEntry, progress: &dyn Progress) -> Result<Copies, StartError> {
        let plain_entry = match entry {
            MazeEntry::WrittenGrid(..) => MazeEntry::Input,
            other => other.clone(),
        };
        let mut attempts = vec![(plain_entry, Logging::Nothing)];
        attempts
            .extend([Logging::Containers, Logging::Writes].map(|logging| (entry.clone(), logging)));
        if let MazeEntry::WrittenGrid(grid, _) = entry {
            let all = [Logging::Containers, Logging::Writes, Logging::Nothing];
            attempts.extend(
                all.map(|logging| (MazeEntry::WrittenGrid(grid.clone(), Vec::new()), logging)),
            );
        }
        let mut copies = Vec::new();
        attempts.retain(|(entry, logging)| {
            let copy = self.code.copy(entry, *logging);
            let is_new = !copies.contains(&copy);
            copies.push(copy);
            is_new
        });
        // Compiling takes one core, so the first two are built side by side.
        let build = |(entry, logging): &(MazeEntry, Logging)| self.build(entry, *logging, progress);
        let mut first_two = map_in_parallel(&attempts[..attempts.len().min(2)], build).into_iter();
        let plain = first_two.next().unwrap_or(Err(StartError::Cancelled))?;
        let later = attempts.iter().skip(2).map(build);
        for (built, (entry, _)) in first_two.chain(later).zip(&attempts[1..]) {
            match built {
                Ok(watched) => {
                    return Ok(Copies { watched, entry: entry.clone(), plain: Some(plain) });
                }
                Err(StartError::DoesNotCompile(..)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(Copies { watched: plain, entry: attempts.swap_remove(0).0, plain: None })
    }

    fn build(
        &self,
        entry: &MazeEntry,
        logging: Logging,
        progress: &dyn Progress,
    ) -> Result<Runner, StartError> {
        let built = BuiltProgram::of_copy(
            self.code,
            &self.code.copy(entry, logging),
            self.arguments,
            progress,
        )?;
        let typed_input =
            matches!(entry, MazeEntry::WrittenGrid(..)).then(|| self.typed_input().to_owned());
        let stops_itself = self.code.language == Language::Python;
        Ok(Arc::new(move |request, progress| {
            let maze =
                if typed_input.is_some() { request.input.trim_end_matches('\n') } else { "" };
            let variables = vec![
                ("MAZESCOPE_MAZE", maze.to_owned()),
                ("MAZESCOPE_EVENTS", request.max_events.to_string()),
                ("MAZESCOPE_LINES", request.max_lines.to_string()),
                ("MAZESCOPE_SECONDS", request.limits.time.as_secs_f64().to_string()),
            ];
            let text = typed_input.as_deref().unwrap_or(request.input);
            let mut limits = request.limits;
            if stops_itself {
                limits.time += TIME_TO_STOP;
            }
            let mut result =
                built.run(&RunInput { text, file: request.file, variables }, limits, progress)?;
            if let Exit::TimeLimit(time) = &mut result.exit {
                *time = request.limits.time;
            }
            Ok(result)
        }))
    }

    pub fn typed_input(&self) -> &str {
        self.typed_input.unwrap_or(ENTER_KEYS)
    }
}
