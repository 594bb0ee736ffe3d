//! Programs that take their input from a file on their author's machine.

use crate::{Code, Language, Syntax, Warning, line_at};

/// Every run's folder has the input under this name, and it is the run's standard input too.
pub const INPUT_FILE: &str = "input.txt";

/// Each costs a file on every run. No solution has this many.
const MOST_COPIES: usize = 8;

/// A source text whose input paths lead into the run's folder. Its lines are the original's.
pub struct Redirected {
    /// The copy to build.
    pub text: String,
    /// Names under which it expects further copies of the input.
    pub copies: Vec<String>,
    /// Set if a real judge would find no such file.
    pub warning: Option<Warning>,
}

impl Redirected {
    /// Redirects every path that names an input.
    pub fn new(text: &str, language: Language) -> Self {
        let code = Code::new(text, Syntax::of(language));
        let mut redirected = Self {
            text: String::new(),
            copies: Vec::new(),
            warning: None,
        };
        let mut done = 0;
        for range in &code.literals {
            let path = &text[range.clone()];
            let name = if pattern!(r"^(\.?/)?dev/stdin$").is_match(path) {
                // Baekjoon's programs often leave out the first slash, and Windows has no such file.
                let exists = path == "/dev/stdin" && cfg!(unix);
                if exists { path } else { INPUT_FILE }.to_owned()
            } else if names_input(path) && redirected.copies.len() < MOST_COPIES {
                let line = line_at(text, range.start);
                if is_written(text.lines().nth(line as usize - 1).unwrap_or_default()) {
                    continue;
                }
                redirected.warning.get_or_insert(Warning::ReadsInputFile {
                    file: path.to_owned(),
                    line,
                });
                if path == INPUT_FILE {
                    path.to_owned()
                } else {
                    redirected.new_copy()
                }
            } else {
                continue;
            };
            redirected.text.push_str(&text[done..range.start]);
            // As in `__dirname + "/input.txt"`.
            let is_appended = code.bare[..range.start - 1].trim_end().ends_with('+');
            if is_appended && path.starts_with(['/', '\\']) && !name.starts_with('/') {
                redirected.text.push('/');
            }
            redirected.text.push_str(&name);
            done = range.end;
        }
        redirected.text.push_str(&text[done..]);
        redirected
            .warning
            .take_if(|_| chooses_its_input(text, &code));
        redirected
    }

    /// Each path gets a file of its own, in case it turns out to be one that the program overwrites.
    fn new_copy(&mut self) -> String {
        let name = format!("input-{}.txt", self.copies.len() + 1);
        self.copies.push(name.clone());
        name
    }
}

fn names_input(path: &str) -> bool {
    pattern!(r"(?i)^[^\n]*([^\n/\\]\.(txt|in)|[/\\](input|stdin))$").is_match(path)
        && !pattern!(r"(?i)(^|[/\\_])out[^/\\]*$").is_match(path)
}

fn is_written(line: &str) -> bool {
    pattern!(r#"["'][wa]["']|ofstream|FileWriter|FileOutputStream|writeFile"#).is_match(line)
        && !pattern!(r#"["']r["']|ifstream"#).is_match(line)
}

/// Whether the program seems to read its file only at home, which a real judge accepts.
fn chooses_its_input(text: &str, code: &Code) -> bool {
    pattern!(r"(?m)^\s*#\s*if|\bplatform\b|\bexists|\bisfile\b|\bis_file\b|\b[Gg]etenv\b|\benviron\b|\bprocess\.env\b").is_match(&code.bare)
        || code.literals.iter().any(|range| pattern!(r"dev/stdin$|^(ONLINE_JUDGE|BOJ)$").is_match(&text[range.clone()]))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn redirect(text: &str) -> Redirected {
        Redirected::new(text, Language::C)
    }

    #[test]
    fn a_path_from_home_leads_to_a_copy() {
        let redirected = redirect("\nfreopen(\"C:\\\\구슬\\\\예제.txt\", \"r\", stdin);");
        assert_eq!(redirected.text, "\nfreopen(\"input-1.txt\", \"r\", stdin);");
        assert_eq!(redirected.copies, ["input-1.txt"]);
        let file = "C:\\\\구슬\\\\예제.txt".to_owned();
        assert_eq!(
            redirected.warning,
            Some(Warning::ReadsInputFile { file, line: 2 })
        );
    }

    #[test]
    fn what_a_judge_accepts_has_no_warning() {
        for text in [
            "// freopen(\"input.txt\", \"r\", stdin);",
            "#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif",
            "read(process.platform === 'linux' ? 0 : './input.txt')",
            "read('dev/stdin')",
            "fopen(\"log.txt\", \"w\")",
        ] {
            assert_eq!(redirect(text).warning, None, "{text}");
        }
    }

    #[test]
    fn dev_stdin_is_replaced_only_where_it_is_missing() {
        let expected = if cfg!(windows) {
            "read('input.txt')"
        } else {
            "read('/dev/stdin')"
        };
        assert_eq!(redirect("read('/dev/stdin')").text, expected);
    }
}
