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
use std::ops::RangeInclusive;

use words::Words;

/// A subtask.
pub struct Group {
    pub name: &'static str,
    pub points: u32,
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

/// For a valid input, its order and whether it belongs in each group.
pub type Classified = Result<(usize, Vec<bool>), String>;

pub struct Referee {
    pub groups: &'static [Group],
    pub orders: RangeInclusive<i128>,
    pub classify: fn(&[u8]) -> Classified,
    pub check: Check,
}

impl Referee {
    /// The order of a valid input.
    pub fn validate(&self, input: &[u8], group: Option<&str>) -> Result<usize, String> {
        let (order, belongs) = (self.classify)(input)?;
        match self.group_named(group.unwrap_or(""))? {
            Some(at) if !belongs[at] => {
                Err(format!("the input is valid, but not within the limits of the group `{}`", self.groups[at].name))
            }
            _ => Ok(order),
        }
    }

    /// Judges also count the groups from 1, DMOJ as `st1`. To them, 0 is a sample or a test outside any group, and our
    /// own batch of samples follows the last group.
    fn group_named(&self, name: &str) -> Result<Option<usize>, String> {
        let names: Vec<_> = self.groups.iter().map(|group| group.name).collect();
        match name.strip_prefix("st").unwrap_or(name).parse::<usize>() {
            Ok(number) if (1..=names.len()).contains(&number) => Ok(Some(number - 1)),
            Ok(number) if number == 0 || number == names.len() + 1 => Ok(None),
            _ if ["", "sample", "samples"].contains(&name) => Ok(None),
            _ => match names.iter().position(|known| *known == name) {
                None => Err(format!("there is no group `{name}`; the groups are {}", names.join(", "))),
                found => Ok(found),
            },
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
