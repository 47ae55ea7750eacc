//! How a mouse's run ended.

use std::fmt;
use std::time::Duration;

use crate::process::Exit;
use crate::translation::{msg_in, tr};

/// It prints as a whole sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MouseEnding {
    Exited,
    Failed(Exit),
    MoveLimit,
    Timeout(Duration),
    /// The user pressed Stop.
    Stopped,
}

impl MouseEnding {
    /// Its name in JSON. The table of `mazescope mouse` translates it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Exited => msg_in("ending", "exited"),
            Self::Failed(_) => msg_in("ending", "failed"),
            Self::MoveLimit => msg_in("ending", "move-limit"),
            Self::Timeout(_) => msg_in("ending", "timeout"),
            Self::Stopped => msg_in("ending", "stopped"),
        }
        .english()
    }
}

impl fmt::Display for MouseEnding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exited => f.write_str(tr("The program exited.")),
            Self::Failed(exit) => exit.fmt(f),
            Self::MoveLimit => f.write_str(tr("The program was stopped at the move limit.")),
            Self::Timeout(time) => f.write_str(&tr!(
                "The program was stopped after {seconds} s.",
                seconds = time.as_secs_f32()
            )),
            Self::Stopped => f.write_str(tr("The program was stopped by you.")),
        }
    }
}
