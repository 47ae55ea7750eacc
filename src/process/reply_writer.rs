//! Writes to a program's standard input without ever blocking, even if the program never reads.

use std::io::{self, Write};
use std::process::ChildStdin;
use std::sync::Arc;
use std::sync::mpsc::{Sender, channel};
use std::thread;

/// A pipe holds at least this much. So much is written directly, with no thread to wake.
const DIRECT_BYTES: usize = if cfg!(target_os = "linux") { 60_000 } else { 16_000 };
/// No more than this is written, which bounds the memory of replies that are never read.
const MOST_BYTES: usize = 64_000_000;

pub(super) struct ReplyWriter {
    stdin: Arc<ChildStdin>,
    written: usize,
    to_thread: Sender<String>,
}

impl ReplyWriter {
    pub(super) fn new(stdin: ChildStdin) -> io::Result<Self> {
        let (stdin, (to_thread, replies)) = (Arc::new(stdin), channel::<String>());
        let pipe = Arc::clone(&stdin);
        thread::Builder::new().spawn(move || {
            replies.iter().try_for_each(|reply| pipe.as_ref().write_all(reply.as_bytes()))
        })?;
        Ok(Self { stdin, written: 0, to_thread })
    }

    /// A program may have exited or closed its input, so a failed write is no error.
    pub(super) fn write_line(&mut self, mut reply: String) {
        reply.push('\n');
        self.written += reply.len();
        if self.written <= DIRECT_BYTES {
            self.stdin.as_ref().write_all(reply.as_bytes()).ok();
        } else if self.written <= MOST_BYTES {
            self.to_thread.send(reply).ok();
        }
    }
}
