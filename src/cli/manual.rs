//! Shell completions and the man page, both made from the arguments' own definitions.

use std::io::{self, Write};

use clap::{Command, CommandFactory};
use clap_mangen::Man;

use super::args::Cli;

pub fn completions(shell: clap_complete::Shell) -> io::Result<()> {
    // The generator panics if its writer fails, as a closed pipe would.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "gridmend", &mut script);
    io::stdout().write_all(&script)
}

/// One page, with a part for each command.
pub fn man_page() -> io::Result<()> {
    let (mut command, mut front) = (Cli::command().disable_help_subcommand(true), Vec::new());
    command.build();
    Man::new(command.clone()).render(&mut front)?;
    // The generator names each command as if it had a page of its own.
    let front = String::from_utf8_lossy(&front).replace("\ngridmend\\-", "\ngridmend ").replace("(1)\n", "\n");
    let mut page = front.replace(".SH EXTRA", ".SH \"EXIT STATUS\"").into_bytes();
    add_the_parts_of(&command, "GRIDMEND", &mut page)?;
    io::stdout().write_all(&page)
}

/// Each command's part is followed by those of its own commands.
fn add_the_parts_of(command: &Command, title: &str, page: &mut Vec<u8>) -> io::Result<()> {
    for part in command.get_subcommands() {
        let (man, mut text) = (Man::new(part.clone()), Vec::new());
        man.render_description_section(&mut text)?;
        man.render_synopsis_section(&mut text)?;
        man.render_options_section(&mut text)?;
        man.render_extra_section(&mut text)?;
        let nested = String::from_utf8_lossy(&text).replace(".SH EXTRA", ".PP").replace("\n.SH ", "\n.SS ");
        let title = format!("{title} {}", part.get_name().to_uppercase());
        write!(page, ".SH \"{title}\"\n{nested}")?;
        add_the_parts_of(part, &title, page)?;
    }
    Ok(())
}
