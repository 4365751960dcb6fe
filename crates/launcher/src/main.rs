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
    #[cfg(windows)]
    end_together();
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

/// Has Windows end the game when this process ends, even if it is killed.
#[cfg(windows)]
#[expect(unsafe_code, reason = "Windows API calls")]
fn end_together() {
    use std::ptr::null;
    use windows_sys::Win32::System::{
        JobObjects::{
            AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
            JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectExtendedLimitInformation,
            SetInformationJobObject,
        },
        Threading::GetCurrentProcess,
    };
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
    // SAFETY: `limits` outlives the call, and is of the class and size given. If there is no job,
    // the other two calls fail and do nothing. Its handle stays open until this process ends.
    unsafe {
        let job = CreateJobObjectW(null(), null());
        SetInformationJobObject(job, class, (&raw const limits).cast(), size);
        AssignProcessToJobObject(job, GetCurrentProcess());
    }
}
