//! The `ferromino-cli.exe` of the Windows installer. It is internal.
//!
//! An `.msi` packs each file apart, so a second copy of the robot and its networks would make it half
//! as large again. On Windows the game holds the command line too, and this starts it as that. It is
//! needed because a console waits only for a console program, which the game is not.

use std::{
    env,
    io::{self, Write},
    process::{self, Command},
};

fn main() {
    // Ctrl+C reaches the game too, which may have results to print before it ends.
    drop(ctrlc::set_handler(|| {}));
    let ended = env::current_exe().and_then(|own| {
        let game = own.with_file_name("ferromino.exe");
        Command::new(game).arg("--as-cli").args(env::args_os().skip(1)).status()
    });
    process::exit(match ended {
        Ok(status) => status.code().unwrap_or(1),
        Err(error) => {
            // Where stderr cannot be written, the exit code still tells.
            let _ = writeln!(io::stderr(), "ferromino-cli: cannot start ferromino.exe: {error}");
            2
        }
    });
}
