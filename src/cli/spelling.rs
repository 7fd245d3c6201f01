//! Spells the settings and tasks that a message names, as they are typed on the command line.

use crate::Remedy;

pub fn as_a_flag(remedy: Remedy) -> String {
    match remedy {
        Remedy::Switch(setting) | Remedy::Give(setting) => format!("--{setting}"),
        Remedy::Set(setting, value) => format!("--{setting} {value}"),
        Remedy::Run(task) => format!("gridmend {task}"),
        Remedy::RunWith(task, setting) => format!("gridmend {task} --{setting}"),
    }
}

/// By itself `--order` asks for an empty grid, so one on standard input needs a `-` too.
pub fn for_standard_input(remedy: Remedy) -> String {
    match remedy {
        Remedy::Set("order", _) => as_a_flag(remedy) + " -",
        _ => as_a_flag(remedy),
    }
}
