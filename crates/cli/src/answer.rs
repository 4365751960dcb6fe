//! What a command has to say, and printing it.

use std::{
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
};

use anyhow::{Context, Result};

pub(crate) struct Answer {
    pub(crate) output: Vec<u8>,
    /// False for a check that ran and failed, which exits 1.
    pub(crate) ok: bool,
}

impl Answer {
    pub(crate) fn line(text: impl Display) -> Answer {
        Answer { output: format!("{text}\n").into(), ok: true }
    }

    pub(crate) fn print(self) -> Result<ExitCode> {
        match io::stdout().write_all(&self.output).and_then(|()| io::stdout().flush()) {
            // A broken pipe means that a reader such as `head` has seen enough.
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(error).context("cannot print")
            }
            _ => Ok(if self.ok { ExitCode::SUCCESS } else { ExitCode::FAILURE }),
        }
    }
}
