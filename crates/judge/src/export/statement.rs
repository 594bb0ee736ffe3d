//! The statement as LaTeX, and as a web page. Our own text needs few escapes, and a teacher's all.

use std::fmt::Write;

use marbles_messages::statement::{Block, Statement, output, spans};
use marbles_puzzle::Task;

use super::folder::File;

const HEAD: &str = r#"<!DOCTYPE html>
<html>
<head>
<meta charset="utf-8">
<title>Marble Escape</title>
<style>
body { max-width: 46em; margin: 2em auto; padding: 0 1em; font-family: sans-serif; line-height: 1.5 }
th, td { padding: 0 3em 0 0; text-align: left; vertical-align: top }
</style>
</head>
<body>
"#;

/// What opens and what closes each part of a text.
struct Markup {
    title: [&'static str; 2],
    heading: [&'static str; 2],
    paragraph: [&'static str; 2],
    list: [&'static str; 2],
    item: [&'static str; 2],
    code: [&'static str; 2],
    /// For each character that would not stand for itself.
    escape: fn(char) -> Option<&'static str>,
}

const LATEX: Markup = Markup {
    title: [r"\problemname{", "}\n\n"],
    heading: [r"\section*{", "}\n\n"],
    paragraph: ["", "\n\n"],
    list: ["\\begin{itemize}\n", "\\end{itemize}\n\n"],
    item: [r"  \item ", "\n"],
    code: [r"\texttt{", "}"],
    escape: |letter| {
        Some(match letter {
            '#' => r"\#",
            '$' => r"\$",
            '%' => r"\%",
            '&' => r"\&",
            '_' => r"\_",
            '{' => r"\{",
            '}' => r"\}",
            '\\' => r"\textbackslash{}",
            '^' => r"\textasciicircum{}",
            '~' => r"\textasciitilde{}",
            '`' => r"\textasciigrave{}",
            '<' => r"\textless{}",
            '>' => r"\textgreater{}",
            '≤' => r"$\le$",
            _ => return None,
        })
    },
};

const HTML: Markup = Markup {
    title: ["<h1>", "</h1>\n"],
    heading: ["<h2>", "</h2>\n"],
    paragraph: ["<p>", "</p>\n"],
    list: ["<ul>\n", "</ul>\n"],
    item: ["<li>", "</li>\n"],
    code: ["<code>", "</code>"],
    escape: |letter| match letter {
        '&' => Some("&amp;"),
        '<' => Some("&lt;"),
        '>' => Some("&gt;"),
        _ => None,
    },
};

pub(super) fn files(task: Task, [english, korean]: &[Statement; 2]) -> [File; 3] {
    let font = include_str!("templates/korean_font.tex");
    let latex = |statement: &Statement| {
        let text = LATEX.write(statement);
        let has_hangul = text.contains(|it| matches!(it, '가'..='힣' | 'ᄀ'..='ᇿ' | 'ㄱ'..='ㆎ'));
        if has_hangul {
            format!("{font}\n{text}")
        } else {
            text
        }
    };
    // DOMjudge reads no LaTeX. Every version of it looks for this name, at the top.
    let page = page(task, [("en", english), ("ko", korean)]);
    [
        ("problem_statement/problem.en.tex", latex(english)),
        ("problem_statement/problem.ko.tex", latex(korean)),
        ("problem.html", page),
    ]
    .map(|(name, text)| (name.into(), text))
}

fn page(task: Task, statements: [(&str, &Statement); 2]) -> String {
    let mut page = HEAD.to_owned();
    for (lang, statement) in statements {
        let (text, [input_is, output_is]) = (HTML.write(statement), &statement.sample_headings);
        let _ = writeln!(page, "<section lang=\"{lang}\">\n{text}<table>");
        for (number, (board, _)) in (1..).zip(&statement.samples) {
            let answer = output(task, board);
            let _ = writeln!(
                page,
                "<tr><th>{input_is} {number}<th>{output_is} {number}\n\
                 <tr><td><pre>{board}</pre><td><pre>{answer}</pre>"
            );
        }
        page += "</table>\n</section>\n";
    }
    page + "</body>\n</html>\n"
}

impl Markup {
    /// All but the samples themselves.
    fn write(&self, statement: &Statement) -> String {
        let mut text = self.title.join(&self.escaped(&statement.title));
        for section in &statement.sections {
            text.extend(section.heading.iter().map(|it| self.part(self.heading, it)));
            text.extend(section.blocks.iter().map(|block| match block {
                Block::Paragraph(words) => self.part(self.paragraph, words),
                Block::Text(words) => self.paragraph.join(&self.escaped(words)),
                Block::List(items) => {
                    let items = items.iter().map(|item| self.part(self.item, item));
                    self.list.join(&items.collect::<String>())
                }
            }));
        }
        let notes = Vec::from_iter(statement.samples.iter().map(|it| it.1.as_str()));
        text + &self.part(self.heading, &statement.notes_heading)
            + &self.part(self.paragraph, &notes.join(" "))
    }

    fn part(&self, around: [&str; 2], words: &str) -> String {
        let marked = spans(words).map(|(span, is_code)| match is_code {
            true => self.code.join(&self.escaped(span)),
            false => self.escaped(span),
        });
        around.join(&marked.collect::<String>())
    }

    fn escaped(&self, text: &str) -> String {
        let one = |letter: char| (self.escape)(letter).map_or(letter.to_string(), str::to_owned);
        plain(text).chars().map(one).collect()
    }
}

/// With a space for each character that would end a line, or that no file format here allows.
pub(super) fn plain(text: &str) -> String {
    let is_unfit = |it: char| {
        it.is_control() || matches!(it, '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}')
    };
    text.replace(is_unfit, " ")
}
