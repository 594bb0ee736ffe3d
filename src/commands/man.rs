//! `marbles man`: one manual page for every command.

use std::io::{self, Write};

use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};
use marbles_messages::{Lang, t};

use crate::failure::{Failure, Status};

pub fn run(mut root: clap::Command, lang: Lang) -> Result<Status, Failure> {
    root.build();
    let mut page = Vec::new();
    let overview = Man::new(root.clone());
    overview.render_title(&mut page)?;
    overview.render_name_section(&mut page)?;
    overview.render_synopsis_section(&mut page)?;
    overview.render_options_section(&mut page)?;

    for command in root.get_subcommands() {
        let help = format!("help-{command}");
        let mut roff = Roff::new();
        roff.control("SH", [format!("marbles {command}").as_str()])
            .text([roman(t!(lang, &help))]);
        roff.to_writer(&mut page)?;

        let (man, mut sections) = (Man::new(command.clone()), Vec::new());
        man.render_synopsis_section(&mut sections)?;
        man.render_options_section(&mut sections)?;
        Roff::new()
            .control("SH", [t!(lang, "heading-examples").as_str()])
            .control("nf", [])
            .text([roman(t!(lang, &format!("{help}-examples")))])
            .control("fi", [])
            .to_writer(&mut sections)?;
        page.extend(
            String::from_utf8_lossy(&sections)
                .replace("\n.SH ", "\n.SS ")
                .bytes(),
        );
    }

    Roff::new()
        .control("SH", [t!(lang, "heading-exit-codes").as_str()])
        .text([roman(t!(lang, "exit-codes"))])
        .to_writer(&mut page)?;
    io::stdout().write_all(&page)?;
    Ok(Status::Done)
}
