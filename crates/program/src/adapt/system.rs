//! Programs that ask which system they are on, mostly to choose between a sample and the real input.
//!
//! The copy has Linux's answer in place of the question. Changing Python's or Java's own answer
//! would mislead its library too.

use crate::{Code, Language, Regex, Syntax};

/// The text, with the answers that a judge gives. C's `#if` is left to [`super::c`].
pub fn with_judges_system(text: &str, language: Language) -> String {
    let mut text = text.to_owned();
    for (question, answer) in answers(language) {
        let found: Vec<_> = question.find_iter(&text).map(|it| it.range()).collect();
        if found.is_empty() {
            continue;
        }
        let code = Code::new(&text, Syntax::of(language)).bare;
        for span in found.into_iter().rev() {
            let is_code = code.as_bytes()[span.start] != b' ';
            let is_member = code[..span.start].ends_with(['.', '$']);
            let is_assigned = pattern!(r"\A[ \t]*=[^=]").is_match(&code[span.end..]);
            if is_code && !is_member && !is_assigned {
                let answer = answer.replace('?', &text[span.clone()]);
                text.replace_range(span, &answer);
            }
        }
    }
    text
}

/// In an answer, `?` stands for the question.
fn answers(language: Language) -> Vec<(&'static Regex, &'static str)> {
    match language {
        // The question is still asked, as a missing import must still be an error.
        Language::Python | Language::PyPy => vec![
            (pattern!(r"\bsys\.platform\b"), "(? and 'linux')"),
            (
                pattern!(r"\bplatform\.(system|platform)\(\)"),
                "(? and 'Linux')",
            ),
            (pattern!(r"\bos\.name\b"), "(? and 'posix')"),
            (pattern!(r"\bos\.linesep\b"), r"(? and '\n')"),
            (
                pattern!(r"(?m)\bfrom sys import (\w+, *)*platform(, *\w+)* *$"),
                "?; platform = 'linux'",
            ),
            (
                pattern!(r"(?m)\bfrom os import (\w+, *)*name(, *\w+)* *$"),
                "?; name = 'posix'",
            ),
            (
                pattern!(r"(?m)\bfrom platform import (\w+, *)*system(, *\w+)* *$"),
                "?; system = lambda: 'Linux'",
            ),
        ],
        Language::Java | Language::Kotlin => vec![
            (
                pattern!(r#"\bSystem\.getProperty\("os\.name"\)"#),
                r#""Linux".toString()"#,
            ),
            (
                pattern!(r#"\bSystem\.(lineSeparator\(\)|getProperty\("line\.separator"\))"#),
                r#""\n".toString()"#,
            ),
        ],
        // The runner sets Node's own answer too. This one holds even if a script sets it again.
        Language::Node => vec![(pattern!(r"\bprocess\.platform\b"), "'linux'")],
        Language::CSharp => vec![(pattern!(r"\b(System\.)?Environment\.NewLine\b"), r#""\n""#)],
        // An import that is not used is an error.
        Language::Go => vec![(pattern!(r"\bruntime\.GOOS\b"), r#"(?[:0] + "linux")"#)],
        _ => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_question_in_the_code_is_answered() {
        let python = |text| with_judges_system(text, Language::Python);
        assert_eq!(
            python("if sys.platform == 'darwin' or os.name=='nt':"),
            "if (sys.platform and 'linux') == 'darwin' or (os.name and 'posix')=='nt':"
        );
        for text in [
            "# sys.platform",
            "'os.name'",
            "my.os.name",
            "os.name = 1",
            "pos.name",
        ] {
            assert_eq!(python(text), text);
        }
    }
}
