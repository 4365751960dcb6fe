//! Splitting the command of an outside bot into words.

/// Stands in for a backslash that is to be kept. No argument can contain it.
const KEPT: char = '\0';

/// As a Unix shell would, except that the backslashes of a Windows path stay: with `is_windows` all
/// of them, and otherwise each one before a letter or digit. `None` if a quote is left open.
pub(super) fn split(command: &str, is_windows: bool) -> Option<Vec<String>> {
    let protect = |(at, letter): (usize, char)| {
        let is_kept = letter == '\\'
            && (is_windows
                || (command[at + 1..].starts_with(char::is_alphanumeric)
                    && !command[..at].ends_with('\\')));
        if is_kept { KEPT } else { letter }
    };
    let words = shlex::split(&command.char_indices().map(protect).collect::<String>())?;
    Some(words.iter().map(|word| word.replace(KEPT, "\\")).collect())
}

#[test]
fn a_windows_path_keeps_its_backslashes_and_unix_keeps_its_escapes() {
    for is_windows in [true, false] {
        let words = split(r#"C:\bots\2\cc.exe "D:\my books\a" '.\b'"#, is_windows).unwrap();
        assert_eq!(words, [r"C:\bots\2\cc.exe", r"D:\my books\a", r".\b"]);
        assert_eq!(split(r#""C:\bots"#, is_windows), None);
    }
    let words = split(r#"\\host\_bots\cc.exe "C:\my books\" D:\ -v"#, true).unwrap();
    assert_eq!(words, [r"\\host\_bots\cc.exe", r"C:\my books\", r"D:\", "-v"]);
    let words = split(r#"./my\ bot \"a\" "b\\c""#, false).unwrap();
    assert_eq!(words, ["./my bot", "\"a\"", r"b\c"]);
}
