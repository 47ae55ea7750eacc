//! `mazescope check`: judges a user's own solver.

mod arguments;
mod class;
mod json;
mod mazes;
mod programs;
mod text;

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

pub(super) use arguments::Arguments;
use mazes::{MazeSource, NamedReport};
use programs::{explain, named_bar, right_program};

use super::input::is_piped;
use super::{Failure, Launch, Status};
use crate::format::{Format, name_of, save};
use crate::judge::printed::{PrintedRun, read_run_text};
use crate::judge::{CheckError, CheckSetup, Checker, Outcome, Report, UserProgram};
use crate::mode::UserSolver;
use crate::platform::regular_file;
use crate::process::Program;
use crate::translation::tr;

pub(super) fn run(
    arguments: &Arguments,
    out: &mut dyn Write,
    window: impl FnOnce(Launch) -> Result<(), Failure>,
) -> Result<Status, Failure> {
    let setup = arguments.setup()?;
    let program = Program::new(&arguments.program);
    refuse_to_overwrite(arguments, program.as_ref())?;
    let (checked, code) = if let Some(file) = &arguments.run {
        check_saved_run(arguments, file, setup)?
    } else if let Some(program) = program {
        let mazes = MazeSource::new(arguments, &setup)?;
        let right_program = right_program(arguments, &setup, &mazes)?;
        let (name, bar) = (program.name(), named_bar(&program.name()));
        let checked = UserProgram::of(program).map_err(CheckError::from).and_then(|program| {
            let mut checker = Checker::new(&program, setup.clone(), mazes.rules(), &bar)?;
            checker.right_program = right_program;
            Ok((mazes.check(&checker, name.clone(), &bar)?, UserSolver::of_program(program, setup)))
        });
        checked.map_err(|error| explain(&name, &error))?
    } else {
        return class::run(arguments, &setup, out);
    };
    let doubt = match &checked.report.outcome {
        Outcome::CannotTell(doubt) => Some(text::cannot_tell(&checked, doubt)),
        _ if arguments.json => {
            writeln!(out, "{}", json::fields(&checked))?;
            None
        }
        _ => {
            text::write(out, &checked, code.setup.expected, arguments.window)?;
            None
        }
    };
    let report = checked.report;
    if let Some(path) = arguments.output.as_ref().filter(|_| report.fault().is_some()) {
        save(&report.trial.maze, Format::of_path(path).unwrap_or(Format::Text), path)?;
    }
    if arguments.window {
        out.flush()?;
        let step = report.fault().and_then(|fault| fault.step);
        window(Launch::Run { maze: report.trial.maze.clone().into(), code: code.into(), step })?;
    }
    doubt.map_or(Ok(Status::found(report.fault().is_none())), |message| Err(message.into()))
}

fn check_saved_run(
    arguments: &Arguments,
    file: &Path,
    setup: CheckSetup,
) -> Result<(NamedReport, UserSolver), Failure> {
    let [maze_file] = arguments.mazes.as_slice() else {
        return Err(tr("a saved run is of one maze; give only that").into());
    };
    let (name, text) = if is_piped(file) {
        if maze_file == file {
            return Err(tr("the maze and the run cannot both come from standard input").into());
        }
        (tr("standard input").to_owned(), read_run_text(io::stdin().lock()))
    } else {
        let opened = File::open(file)
            .map_err(|error| tr!("{file}: {error}", file = file.display(), error))?;
        (name_of(file), read_run_text(opened))
    };
    let text = text.map_err(|error| error.in_file(&name))?;
    let printed = PrintedRun::of_saved(&text, setup.no_path.as_deref());
    let printed = printed.map_err(|error| error.in_file(&name))?;
    let loaded = arguments.reading.read(maze_file)?;
    let (mut maze, mut assumptions) = (loaded.maze, loaded.assumptions);
    if !arguments.reading.sets_start_or_goal() && printed.has_other_endpoints(&maze) {
        printed
            .set_endpoints(&mut maze)
            .map_err(|error| tr!("{name} is not of this maze: {error}", name, error))?;
        assumptions.push(tr("The start and the goal are the trace's own.").to_owned());
    }
    let mut report = Report::of_saved_run(maze, printed.clone(), &setup)
        .map_err(|error| explain(&name, &error))?;
    report.assumptions.extend(assumptions);
    let code = UserSolver::of_saved_run(name.clone(), printed, text.into(), setup);
    Ok((NamedReport { name, report, file: Some(maze_file.clone()), seed: None }, code))
}

fn refuse_to_overwrite(arguments: &Arguments, program: Option<&Program>) -> Result<(), String> {
    let Some(output) = &arguments.output else { return Ok(()) };
    let named = arguments.mazes.iter().chain(&arguments.run).chain(&arguments.each);
    let named = named.chain(&arguments.sample).chain(&arguments.against);
    let mut inputs = named.map(AsRef::as_ref).chain(program.into_iter().flat_map(Program::files));
    let written = regular_file(output);
    if written.is_some() && inputs.any(|input| regular_file(input) == written) {
        return Err(tr!(
            "{file}: the output would replace an input; give it another name",
            file = output.display()
        ));
    }
    Ok(())
}
