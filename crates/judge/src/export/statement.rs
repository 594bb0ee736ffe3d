//! The statement as LaTeX, and as a web page. Its text needs no escapes but those below.

use std::fmt::Write;

use marbles_messages::Lang;
use marbles_messages::statement::{Block, Statement, output, samples, spans};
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
    escapes: &'static [(char, &'static str)],
}

const LATEX: Markup = Markup {
    title: [r"\problemname{", "}\n\n"],
    heading: [r"\section*{", "}\n\n"],
    paragraph: ["", "\n\n"],
    list: ["\\begin{itemize}\n", "\\end{itemize}\n\n"],
    item: [r"  \item ", "\n"],
    code: [r"\texttt{", "}"],
    escapes: &[('#', r"\#"), ('≤', r"$\le$")],
};

const HTML: Markup = Markup {
    title: ["<h1>", "</h1>\n"],
    heading: ["<h2>", "</h2>\n"],
    paragraph: ["<p>", "</p>\n"],
    list: ["<ul>\n", "</ul>\n"],
    item: ["<li>", "</li>\n"],
    code: ["<code>", "</code>"],
    escapes: &[],
};

pub(super) fn files(task: Task) -> [File; 3] {
    let [english, korean] = Lang::ALL.map(|lang| Statement::new(task, lang));
    let font = include_str!("templates/korean_font.tex");
    // DOMjudge reads no LaTeX. Every version of it looks for this name, at the top.
    let page = page(task, [("en", &english), ("ko", &korean)]);
    [
        ("problem_statement/problem.en.tex", LATEX.write(&english)),
        (
            "problem_statement/problem.ko.tex",
            format!("{font}\n{}", LATEX.write(&korean)),
        ),
        ("problem.html", page),
    ]
    .map(|(name, text)| (name.into(), text))
}

fn page(task: Task, statements: [(&str, &Statement); 2]) -> String {
    let mut page = HEAD.to_owned();
    for (lang, statement) in statements {
        let (text, [input_is, output_is]) = (HTML.write(statement), &statement.sample_headings);
        let _ = writeln!(page, "<section lang=\"{lang}\">\n{text}<table>");
        for (number, board) in (1..).zip(samples()) {
            let answer = output(task, &board);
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
        let mut text = self.part(self.title, &statement.title);
        for section in &statement.sections {
            text.extend(section.heading.iter().map(|it| self.part(self.heading, it)));
            text.extend(section.blocks.iter().map(|block| match block {
                Block::Paragraph(words) => self.part(self.paragraph, words),
                Block::List(items) => {
                    let items = items.iter().map(|item| self.part(self.item, item));
                    self.list.join(&items.collect::<String>())
                }
            }));
        }
        text + &self.part(self.heading, &statement.notes_heading)
            + &self.part(self.paragraph, &statement.sample_notes.join(" "))
    }

    fn part(&self, around: [&str; 2], words: &str) -> String {
        let escape = |text: String, &(letter, escape): &(char, &str)| text.replace(letter, escape);
        let escaped = self.escapes.iter().fold(words.to_owned(), escape);
        let marked = spans(&escaped).map(|(span, is_code)| match is_code {
            true => self.code.join(span),
            false => span.to_owned(),
        });
        around.join(&marked.collect::<String>())
    }
}
