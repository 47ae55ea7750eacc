//! Runs a program once on one input, within limits.

use std::fmt;
use std::io::{self, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use super::child::Child;
use super::output::OutputReader;
use crate::platform::Progress;
use crate::translation::tr;

/// How often the limits are looked at.
pub(super) const POLL: Duration = Duration::from_millis(5);
/// How often a program that has closed its output is asked whether it has exited.
pub(super) const EXIT_POLL: Duration = Duration::from_micros(200);
/// How long the last output is waited for. A child that left its process group may hold the pipe.
pub(super) const LAST_OUTPUT: Duration = Duration::from_millis(500);
/// Standard error is for debugging, so it may be this much longer than standard output.
const EXTRA_ERROR_BYTES: usize = 16 << 20;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub time: Duration,
    pub output_bytes: usize,
}

/// How a run of a program ended. It prints as a whole sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    Code(i32),
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
    Signal(i32),
    TimeLimit(Duration),
    OutputLimit(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ProgramResult {
    pub exit: Exit,
    pub stdout: String,
    pub stderr: String,
    pub time: Duration,
}

/// `None` if the run was cancelled.
pub(super) fn run(
    mut command: Command,
    input: &str,
    limits: Limits,
    progress: &dyn Progress,
) -> io::Result<Option<ProgramResult>> {
    // Python would otherwise hold back what it printed before it was stopped.
    command.env("PYTHONUNBUFFERED", "1");
    let (child, mut pipes) = Child::spawn(command, Stdio::piped())?;
    let (began, input) = (Instant::now(), input.to_owned());
    // A program need not read its input, so a failed write is no error.
    thread::Builder::new().spawn(move || pipes.stdin.write_all(input.as_bytes()).ok())?;
    let error_bytes = limits.output_bytes + EXTRA_ERROR_BYTES;
    let stdout = OutputReader::read(pipes.stdout, limits.output_bytes)?;
    let stderr = OutputReader::read(pipes.stderr.ok_or(io::ErrorKind::BrokenPipe)?, error_bytes)?;
    let mut exit = loop {
        let has_closed = stdout.wait(POLL);
        if progress.is_cancelled() {
            return Ok(None);
        } else if let Some(status) = child.status()? {
            break Exit::of(status);
        } else if began.elapsed() > limits.time || stdout.is_past_limit() || stderr.is_past_limit()
        {
            break Exit::TimeLimit(limits.time);
        } else if has_closed {
            thread::sleep(EXIT_POLL);
        }
    };
    let time = began.elapsed();
    drop(child);
    for (output, limit) in [(&stdout, limits.output_bytes), (&stderr, error_bytes)] {
        output.wait(LAST_OUTPUT);
        // Its pipe was closed at the limit, so however the program ended, this is the cause.
        if output.is_past_limit() {
            exit = Exit::OutputLimit(limit);
        }
    }
    Ok(Some(ProgramResult { exit, stdout: stdout.into_text(), stderr: stderr.into_text(), time }))
}

impl Exit {
    pub(super) fn of(status: ExitStatus) -> Self {
        #[cfg(unix)]
        if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
            return Self::Signal(signal);
        }
        Self::Code(status.code().unwrap_or(-1))
    }

    /// Whether a limit ended the program.
    pub(crate) fn is_limit(self) -> bool {
        matches!(self, Self::TimeLimit(_) | Self::OutputLimit(_))
    }
}

impl fmt::Display for Exit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Code(code) => tr!("The program exited with code {code}.", code),
            Self::Signal(6) => tr("The program aborted (signal 6).").to_owned(),
            Self::Signal(11) => tr("The program had a segmentation fault (signal 11).").to_owned(),
            Self::Signal(signal) => tr!("The program was ended by signal {signal}.", signal),
            Self::TimeLimit(time) => tr!(
                "The program was still running after {seconds} s, and was stopped.",
                seconds = time.as_secs_f32()
            ),
            Self::OutputLimit(bytes) => tr!(
                "The program printed more than {megabytes} MB, and was stopped.",
                megabytes = bytes / 1_000_000
            ),
        })
    }
}
