//! Keeping a damaged `scores.db` as `scores.damaged-1.db`, then `-2` and so on.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use crate::safe_file::{behind_links, replace};

/// Moves the file to the first free name, and returns that. Of a symbolic link, the target moves.
pub(crate) fn set_aside(file: &Path) -> io::Result<PathBuf> {
    let file = behind_links(file);
    let kept = first_name(&file, |_| false)?;
    fs::rename(file, &kept)?;
    Ok(kept)
}

/// Writes the file's `content` under the first free name, and returns that. A copy that an earlier
/// try has left serves again, so a repair that keeps failing does not fill the disk.
pub(crate) fn keep_copy(file: &Path, content: &[u8]) -> io::Result<PathBuf> {
    let kept = first_name(file, |taken| fs::read(taken).is_ok_and(|old| old == content))?;
    replace(&kept, content)?;
    Ok(kept)
}

fn first_name(file: &Path, may_reuse: impl Fn(&Path) -> bool) -> io::Result<PathBuf> {
    let extension = file.extension().unwrap_or_default().display();
    let mut number = 1;
    loop {
        let kept = file.with_extension(format!("damaged-{number}.{extension}"));
        if !kept.try_exists()? || may_reuse(&kept) {
            return Ok(kept);
        }
        number += 1;
    }
}
