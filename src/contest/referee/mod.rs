//! Validates inputs and checks outputs. These files keep to `std`, so that they also compile inside a package.

// Only the one-file validator of a package calls this.
#[allow(dead_code)]
pub mod kattis;
pub mod magic;
pub mod strict;
pub mod table_recovery;
pub mod vmresto;
pub mod words;

use std::io::{self, Read, Write};

use words::Words;

/// A subtask.
pub struct Group {
    pub name: &'static str,
    pub points: u32,
    /// In Markdown, with mathematics between dollars.
    pub condition: &'static str,
}

/// Why an output is not accepted.
pub enum Rejection {
    WrongAnswer(String),
    WrongFormat(String),
    /// The input or the jury's answer is at fault.
    JuryFailure(String),
}

impl Rejection {
    /// The same complaint, about a file of the jury's.
    pub fn of_the_answer(self) -> Rejection {
        let (Rejection::WrongAnswer(text) | Rejection::WrongFormat(text) | Rejection::JuryFailure(text)) = self;
        Rejection::JuryFailure(format!("the jury's answer: {text}"))
    }

    pub fn of_the_input(error: io::Error) -> Rejection {
        Rejection::JuryFailure(format!("the input: {error}"))
    }
}

/// Takes the input, the contestant's output and the jury's answer, and says what was accepted.
pub type Check = fn(&[u8], &[u8], &[u8]) -> Result<String, Rejection>;

pub struct Referee {
    pub groups: &'static [Group],
    /// For a valid input, whether it belongs in each group.
    pub classify: fn(&[u8]) -> Result<Vec<bool>, String>,
    pub check: Check,
}

impl Referee {
    pub fn validate(&self, input: &[u8], group: Option<&str>) -> Result<(), String> {
        let belongs = (self.classify)(input)?;
        let Some(name) = group else { return Ok(()) };
        match self.groups.iter().zip(belongs).find(|(group, _)| group.name == name) {
            Some((_, true)) => Ok(()),
            Some(_) => Err(format!("the input is valid, but not within the limits of the group `{name}`")),
            None => {
                let names: Vec<_> = self.groups.iter().map(|group| group.name).collect();
                Err(format!("there is no group `{name}`; the groups are {}", names.join(", ")))
            }
        }
    }
}

/// For a problem with one right answer, which `judge` finds.
pub fn check_only_answer(
    judge: fn(&mut dyn Read, &mut dyn Write) -> io::Result<()>,
    [mut input, output, answer]: [&[u8]; 3],
) -> Result<String, Rejection> {
    let mut right = Vec::new();
    judge(&mut input, &mut right).map_err(Rejection::of_the_input)?;
    let order = right.iter().filter(|&&byte| byte == b'\n').count();
    let right = Words::new(&right).square(order)?;
    let compare = |text: &[u8]| {
        let cells = Words::new(text).square(order)?;
        let Some(at) = (0..cells.len()).find(|&at| cells[at] != right[at]) else { return Ok(()) };
        let (row, column) = (at / order + 1, at % order + 1);
        Err(Rejection::WrongAnswer(format!("row {row}, column {column}: expected {}, found {}", right[at], cells[at])))
    };
    compare(answer).map_err(Rejection::of_the_answer)?;
    compare(output).map(|()| format!("the table of order {order} is right"))
}
