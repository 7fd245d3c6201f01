//! Short programs in C++ and Python, for reading and for calibrating time limits.

use super::Problem;

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Language {
    /// The tuned entry, from the source that `judge` runs
    #[default]
    #[value(alias = "rs")]
    Rust,
    /// A short program with comments
    #[value(alias = "c++")]
    Cpp,
    /// The same, but not for `magic`
    #[value(alias = "py")]
    Python,
}

pub struct Program {
    problem: Problem,
    language: Language,
    /// The path is under a package's `submissions`, in the directory of its verdict.
    pub path: &'static str,
    pub text: &'static str,
}

macro_rules! program {
    ($problem:ident, $language:ident, $path:literal, $file:literal) => {
        Program { problem: Problem::$problem, language: Language::$language, path: $path, text: include_str!($file) }
    };
}

const PROGRAMS: &[Program] = &[
    program!(Magic, Cpp, "partially_accepted/short.cpp", "magic.cpp"),
    program!(Vmresto, Cpp, "accepted/short.cpp", "vmresto.cpp"),
    program!(Vmresto, Python, "accepted/short.py", "vmresto.py"),
    program!(TableRecovery, Cpp, "accepted/short.cpp", "table_recovery.cpp"),
    program!(TableRecovery, Python, "accepted/short.py", "table_recovery.py"),
];

pub fn programs(problem: Problem) -> impl Iterator<Item = &'static Program> {
    PROGRAMS.iter().filter(move |program| program.problem == problem)
}

pub fn program(problem: Problem, language: Language) -> Option<&'static str> {
    programs(problem).find(|program| program.language == language).map(|program| program.text)
}
