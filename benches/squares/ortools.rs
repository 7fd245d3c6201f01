//! A Python environment with OR-Tools, which is set up on first use.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub fn python() -> Result<PathBuf, &'static str> {
    let home = Path::new(env!("CARGO_TARGET_TMPDIR")).join("ortools");
    let python = home.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" });
    let succeeds = |command: &mut Command| command.status().is_ok_and(|status| status.success());
    let ready = succeeds(Command::new(&python).args(["-c", "import ortools"]).stderr(Stdio::null()))
        || succeeds(Command::new("python3").args(["-m", "venv"]).arg(&home))
            && succeeds(Command::new(&python).args(["-m", "pip", "install", "--quiet", "ortools"]));
    if !ready {
        return Err("could not install `ortools` with python3 and pip");
    }
    Ok(python)
}
