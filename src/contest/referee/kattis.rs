//! A validator of inputs under the calling convention of the Kattis problem format.

use std::io::{self, Read};
use std::{env, process};

use super::Referee;

const VALID: i32 = 42;
const INVALID: i32 = 43;

/// Takes the input on standard input, and perhaps the name of a group as an argument.
pub fn validate(referee: &Referee) -> io::Result<()> {
    let mut input = Vec::new();
    io::stdin().read_to_end(&mut input)?;
    if let Err(complaint) = referee.validate(&input, env::args().nth(1).as_deref()) {
        eprintln!("{complaint}");
        process::exit(INVALID);
    }
    process::exit(VALID)
}
