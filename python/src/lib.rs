//! The native half of the Python package. It translates Python's values to a question, and each response back.

mod asking;
mod errors;
mod keywords;
mod objects;
mod replies;
mod sources;

use std::ffi::OsString;
use std::io::{self, Write};

use pyo3::prelude::*;

/// With this, a small puzzle takes about a seventh less time than with glibc's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// The command line, which takes the process for its own. It returns the exit code.
#[pyfunction]
fn main(python: Python, words: Vec<OsString>) -> u8 {
    let code = python.detach(|| gridmend::internal::main(words));
    // Rust does this when its own `main` returns. A failure has been reported already, or is of a reader that has gone.
    let _ = io::stdout().flush();
    code
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::asking::{ask, write_sheet};
    #[pymodule_export]
    use super::main;
    #[pymodule_export]
    use super::replies::{Replies, Reply};

    #[pymodule_export]
    const VERSION: &str = gridmend::internal::VERSION;
}
