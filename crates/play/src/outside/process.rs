//! An outside bot's process: lines in, lines out, and no way for it to hold us up.

use std::{
    io::{self, BufReader, Write},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver, Sender},
    thread,
};

use ferromino_formats::protocol::{self, FromBot, LineError, ToBot};

/// Ended when it is dropped, and on Unix so is every process that it started.
pub(super) struct Process {
    child: Child,
    to_bot: Sender<String>,
    /// Disconnects when the bot closes its output.
    pub(super) from_bot: Receiver<Result<FromBot, LineError>>,
}

impl Process {
    pub(super) fn start(mut command: Command) -> io::Result<Process> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        // CREATE_NO_WINDOW
        #[cfg(windows)]
        std::os::windows::process::CommandExt::creation_flags(&mut command, 0x0800_0000);
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let (mut input, output) =
            child.stdin.take().zip(child.stdout.take()).expect("both are piped");

        let (to_bot, lines) = mpsc::channel::<String>();
        thread::spawn(move || lines.iter().try_for_each(|line| input.write_all(line.as_bytes())));
        // Without room to queue, a flood fills the pipe and no memory.
        let (messages, from_bot) = mpsc::sync_channel(0);
        thread::spawn(move || {
            let mut output = BufReader::new(output);
            while let Some(message) = protocol::read(&mut output).transpose() {
                if messages.send(message).is_err() {
                    return;
                }
            }
        });
        Ok(Process { child, to_bot, from_bot })
    }

    /// A bot that has gone is noticed by its silence.
    pub(super) fn send(&self, message: &ToBot) {
        drop(self.to_bot.send(protocol::line(message)));
    }

    /// Keeps the bot from using the CPU, or lets it again. Returns whether the platform can.
    pub(super) fn suspend(&self, suspended: bool) -> bool {
        #[cfg(unix)]
        self.signal(if suspended {
            rustix::process::Signal::STOP
        } else {
            rustix::process::Signal::CONT
        });
        #[cfg(not(unix))]
        let _ = suspended;
        cfg!(unix)
    }

    #[cfg(unix)]
    fn signal(&self, signal: rustix::process::Signal) {
        // It fails only if the whole group has ended. Its id stays ours until `wait`.
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.child),
            signal,
        );
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        #[cfg(unix)]
        self.signal(rustix::process::Signal::KILL);
        drop(self.child.kill());
        drop(self.child.wait());
    }
}
