//! Runs a Python program in the page's worker, through `assets/tracing/mazescope_page.py`.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Exit, Limits, ProgramResult, RunInput, StartError};
use crate::code::{CodeCopy, Language, SourceCode};
use crate::platform::{self, Progress};
use crate::translation::tr;

const COMPILING: Limits = Limits { time: Duration::from_secs(20), output_bytes: 1 << 20 };

#[derive(Clone, Debug)]
pub(crate) struct PageProgram {
    name: String,
    copy: CodeCopy,
}

#[derive(Serialize)]
struct Job<'a> {
    name: &'a str,
    source: &'a str,
    function: &'a str,
    /// With none, it is only compiled.
    input: Option<&'a str>,
    input_file: Option<&'a str>,
    variables: BTreeMap<&'static str, String>,
    output_bytes: usize,
    /// After this long, the worker is ended.
    seconds: f64,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct JobResult {
    /// `None` if a limit stopped it.
    code: Option<i32>,
    stdout: String,
    stderr: String,
    seconds: f64,
    /// Why Python could not be started.
    failure: Option<String>,
}

impl PageProgram {
    pub(super) fn build(
        code: &SourceCode,
        copy: &CodeCopy,
        progress: &dyn Progress,
    ) -> Result<Self, StartError> {
        let program = Self { name: code.name.clone(), copy: copy.clone() };
        if code.language != Language::Python {
            let cause =
                tr("the page runs only Python; C, C++ and Java need Mazescope for the desktop");
            return Err(StartError::CannotStart(program.name, cause.to_owned()));
        }
        let compiled = program.run(None, COMPILING, progress)?;
        match compiled.exit {
            Exit::Code(0) => Ok(program),
            _ => Err(StartError::DoesNotCompile(program.name, compiled.stderr)),
        }
    }

    pub(super) fn run(
        &self,
        input: Option<&RunInput>,
        limits: Limits,
        progress: &dyn Progress,
    ) -> Result<ProgramResult, StartError> {
        let job = Job {
            name: &self.name,
            source: &self.copy.text,
            function: self.copy.function.as_deref().unwrap_or_default(),
            input: input.map(|input| input.text),
            input_file: input.and_then(|input| input.file),
            variables: input.iter().flat_map(|input| input.variables.clone()).collect(),
            output_bytes: limits.output_bytes,
            seconds: limits.time.as_secs_f64(),
        };
        let failed = |cause: String| StartError::CannotStart(self.name.clone(), cause);
        let job = serde_json::to_string(&job).map_err(|error| failed(error.to_string()))?;
        let result = platform::run_python(&job, progress).ok_or(StartError::Cancelled)?;
        let JobResult { code, stdout, stderr, seconds, failure } =
            serde_json::from_str(&result).map_err(|error| failed(error.to_string()))?;
        let exit = match (failure, code) {
            (Some(cause), _) => return Err(failed(cause)),
            (None, Some(code)) => Exit::Code(code),
            (None, None) if stdout.len() > limits.output_bytes => {
                Exit::OutputLimit(limits.output_bytes)
            }
            (None, None) => Exit::TimeLimit(limits.time),
        };
        Ok(ProgramResult { exit, stdout, stderr, time: Duration::from_secs_f64(seconds) })
    }
}
