//! What can be told from a source's lines without parsing it.

use marbles_program::{Language, Outcome, Source, pattern};

use crate::Trial;

/// The innermost line of the user's own file in a traceback, a stack trace, a panic or a failed
/// `assert`. `None` if the run did not fail, or named no such line.
pub fn crash_line(trial: &Trial, source: &Source) -> Option<u32> {
    matches!(trial.outcome, Outcome::Failed(_)).then(|| line_in(&trial.stderr, source))?
}

/// A line's number, and its text.
pub fn source_line(source: &Source, number: u32) -> Option<(u32, String)> {
    let text = (source.text().lines()).nth((number as usize).checked_sub(1)?)?;
    Some((number, text.trim().to_owned()))
}

/// Input that is opened by name is read without moving standard input, so it cannot be ruled out.
pub fn may_open_its_input(source: &Source) -> bool {
    let is_comment = |line: &&str| pattern!(r"^\s*(#\s|#\w+[.=]|//)").is_match(line);
    let mut code = source.text().lines().filter(|line| !is_comment(line));
    code.any(|line| pattern!(r#"(?i)(stdin|input|fd/0|\.txt|\.in)["'`]"#).is_match(line))
}

fn line_in(stderr: &str, source: &Source) -> Option<u32> {
    let name = source.name();
    let line = match source.language() {
        // Python prints the innermost frame last, and all the others print it first.
        Language::Python | Language::PyPy => {
            numbers_after(stderr, &format!("File \"{name}\", line ")).last()
        }
        // The first is .NET's spelling, and the second Mono's.
        Language::CSharp => (numbers_after(stderr, &format!("{name}:line ")).next())
            .or_else(|| numbers_after(stderr, &format!("{name}:")).next()),
        _ => {
            let root_cause = stderr.rsplit("\nCaused by: ").next()?;
            numbers_after(root_cause, &format!("{name}:")).next()
        }
    }?;
    (1..=source.text().lines().count())
        .contains(&(line as usize))
        .then_some(line)
}

/// The numbers that follow `start`, wherever that is not the end of a longer name.
fn numbers_after<'a>(text: &'a str, start: &'a str) -> impl Iterator<Item = u32> + 'a {
    text.match_indices(start).filter_map(move |(at, _)| {
        let is_whole = !text[..at].ends_with(|letter: char| letter.is_alphanumeric());
        let mut digits = text[at + start.len()..].split(|letter: char| !letter.is_ascii_digit());
        digits.next().filter(|_| is_whole)?.parse().ok()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn line(name: &str, stderr: &str) -> Option<u32> {
        let text = "code\n".repeat(40);
        line_in(
            stderr,
            &Source::from_bytes(name, text.as_bytes(), None).unwrap(),
        )
    }

    #[test]
    fn the_innermost_frame_of_the_users_file_is_taken() {
        for (name, stderr) in [
            (
                "구슬 (1).py",
                "File \"구슬 (1).py\", line 30, in <module>\n  File \"구슬 (1).py\", line 7, in f\n  \
                 File \"/usr/lib/python3/heapq.py\", line 9, in g\nIndexError",
            ),
            (
                "List.java",
                "java.lang.IndexOutOfBoundsException\n\tat java.util.ArrayList.get(ArrayList.java:4)\n\
                 \tat Main.roll(List.java:7)\n\tat Main.main(List.java:30)",
            ),
            (
                "Main.java",
                "Error\n\tat Main.main(Main.java:30)\nCaused by: Oops\n\tat A.<clinit>(Main.java:7)",
            ),
            ("a.js", "a.js:7\n  q[0].x\nTypeError\n    at f (a.js:30:5)"),
            ("a.rs", "thread 'main' panicked at a.rs:7:5:"),
            ("a.go", "main.roll(...)\n\ta.go:7\nmain.main()\n\ta.go:30"),
            (
                "a.kt",
                "\tat MainKt.roll(a.kt:7)\n\tat MainKt.main(a.kt:30)",
            ),
            (
                "a.cs",
                "at P.Roll() in a.cs:line 7\nat P.Main() in a.cs:line 30",
            ),
            ("a.cs", "at P.Roll () [0x0001f] in a.cs:7 \n"),
            ("a.c", "main: a.c:7: main: Assertion `n' failed."),
        ] {
            assert_eq!(line(name, stderr), Some(7), "{name}");
        }
    }

    #[test]
    fn no_line_is_made_up() {
        for stderr in ["", "Segmentation fault", "a.c:0", "a.c:41", "a.c: bad"] {
            assert_eq!(line("a.c", stderr), None, "{stderr}");
        }
    }
}
