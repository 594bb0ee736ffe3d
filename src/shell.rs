//! Words for a command line that the user will paste: `sh` and its kin, or `cmd` on Windows.

use std::path::Path;

use marbles_report::assignment::ProblemName;

/// The word, quoted so that the shell takes it as it is. `None` if no quoting makes that safe.
pub fn word(text: &str) -> Option<String> {
    // A terminal acts on these before the shell sees any quotes.
    if text.contains(char::is_control) {
        return None;
    }
    match cfg!(windows) {
        true => for_cmd(text),
        false => shlex::try_quote(text).ok().map(String::from),
    }
}

/// As [`word`], for a path that no program may take for a flag.
pub fn path(path: &Path) -> Option<String> {
    match path.to_str()? {
        text if text.starts_with(['-', '@']) => word(Path::new(".").join(path).to_str()?),
        text => word(text),
    }
}

fn for_cmd(text: &str) -> Option<String> {
    let is_plain = |letter: char| letter.is_alphanumeric() || r"\._-:".contains(letter);
    match text {
        // `cmd` or PowerShell expands these even between quotes.
        _ if text.contains(['"', '%', '!', '$', '`']) => None,
        _ if !text.is_empty() && text.chars().all(is_plain) => Some(text.to_owned()),
        _ => Some(format!("\"{text}\"")),
    }
}

/// The value of `--problem`.
pub fn problem(name: &ProblemName) -> Option<String> {
    match name {
        ProblemName::File(file) => path(file.as_ref()),
        _ => Some(name.to_string()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(unix)]
    fn a_shell_reads_back_the_same_word() {
        for text in [
            "[백준] 구슬 탈출 2.py",
            "it's $HOME; `id` && \"x\" *",
            "a\\b!",
            "",
        ] {
            let script = format!("printf %s {}", word(text).unwrap());
            let output = std::process::Command::new("sh")
                .args(["-c", &script])
                .output();
            assert_eq!(output.unwrap().stdout, text.as_bytes());
        }
        assert_eq!(path(Path::new("-o.c")).unwrap(), "./-o.c");
        assert_eq!(word("a\x1b[2J"), None);
    }

    #[test]
    fn cmd_gets_quotes_or_nothing() {
        assert_eq!(for_cmd(r"week3\구슬.py").unwrap(), r"week3\구슬.py");
        assert_eq!(for_cmd("a & b.py").unwrap(), "\"a & b.py\"");
        assert_eq!(for_cmd("%PATH%.py"), None);
    }
}
