//! The program in `tests/fixtures/solver.rs`, built once for all the tests that start one.

use std::path::PathBuf;
use std::process::{self, Command};
use std::sync::LazyLock;
use std::{env, fs};

pub(crate) const SOURCE: &str = include_str!("../../tests/fixtures/solver.rs");

/// It stands beside the tests' own binary. Several processes may build it at once.
pub(crate) static SOLVER: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = env::current_exe().unwrap().with_file_name(format!("solver-{}", process::id()));
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/solver.rs");
    let mut rustc = Command::new("rustc");
    assert!(
        rustc
            .args([source, "--edition=2021", "--out-dir"])
            .arg(&folder)
            .status()
            .unwrap()
            .success()
    );
    let name = format!("solver{}", env::consts::EXE_SUFFIX);
    let binary = folder.with_file_name(&name);
    fs::rename(folder.join(name), &binary).unwrap();
    fs::remove_dir_all(folder).unwrap();
    binary
});
