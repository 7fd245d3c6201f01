//! `gridmend contest validate` and `check`. They have testlib's arguments, reports and exit codes, which are not those
//! of other commands.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;

use super::{files::read_bytes, remark};
use crate::contest::Problem;
use crate::contest::referee::Rejection;
use crate::text::{words::operator, write::html::escaped};

/// The bytes by which a judge knows a file of testlib's markup.
const MARKUP_HEADER: &[u8] = b"MU\xF3\x01";

#[derive(Args)]
pub struct ValidateArgs {
    problem: Problem,
    /// The input, or `-` for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Also hold it to the limits of this subtask, by its name or as 1 or st1; an empty name or 0 is none
    #[arg(long, value_name = "NAME")]
    group: Option<String>,
    /// As judges pass it; every set of tests has the same limits
    #[arg(long, value_name = "NAME")]
    testset: Option<String>,
    /// Write to this file whether the order is at one of its bounds
    #[arg(long = "testOverviewLogFileName", value_name = "FILE")]
    overview: Option<PathBuf>,
    /// Write the input to this file in testlib's markup
    #[arg(long = "testMarkupFileName", value_name = "FILE")]
    markup: Option<PathBuf>,
    /// As judges pass it; no input is divided into test cases, so none is written
    #[arg(long = "testCase", value_name = "K", value_parser = clap::value_parser!(u32).range(1..))]
    test_case: Option<u32>,
    /// The same
    #[arg(long = "testCaseFileName", value_name = "FILE")]
    test_case_file: Option<PathBuf>,
}

#[derive(Args)]
pub struct CheckArgs {
    problem: Problem,
    /// The test's input
    input: PathBuf,
    /// The contestant's output
    output: PathBuf,
    /// The jury's answer
    answer: PathBuf,
    /// Also write the message to this file
    report: Option<PathBuf>,
    /// Write the report as XML, with the verdict
    #[arg(value_name = "-appes", allow_hyphen_values = true, value_parser = ["-appes", "-APPES"], hide_possible_values = true)]
    as_xml: Option<String>,
    /// As judges pass it; it changes no verdict
    #[arg(long, value_name = "NAME")]
    testset: Option<String>,
    /// The same
    #[arg(long, value_name = "NAME")]
    group: Option<String>,
}

#[derive(Clone, Copy)]
struct Verdict {
    code: u8,
    name: &'static str,
    in_xml: &'static str,
}

const OK: Verdict = Verdict { code: 0, name: "ok", in_xml: "accepted" };
const WRONG_ANSWER: Verdict = Verdict { code: 1, name: "wrong answer", in_xml: "wrong-answer" };
const WRONG_FORMAT: Verdict = Verdict { code: 2, name: "wrong output format", in_xml: "presentation-error" };
const FAIL: Verdict = Verdict { code: 3, name: "FAIL", in_xml: "fail" };

impl Verdict {
    fn announce(self, message: &str) -> u8 {
        remark(format_args!("{} {message}", self.name));
        self.code
    }
}

/// A mistake in the arguments of these two is the jury's, and exit code 2 would blame the contestant.
pub fn refusal(words: &[String], error: &clap::Error) -> Option<u8> {
    let is_ours = matches!(words, [contest, command, ..] if contest == "contest" && ["check", "validate"].contains(&&command[..]));
    is_ours.then(|| FAIL.announce(&error.to_string()))
}

fn read(path: &Path) -> Result<Vec<u8>, String> {
    read_bytes(path).map_err(|error| error.to_string())
}

/// In place, as testlib does it, since a judge may hold the file open.
fn write(path: &Path, text: &[u8]) -> Result<(), String> {
    fs::write(path, text).map_err(|error| operator::cannot_write_report(path, &error))
}

pub fn validate(args: &ValidateArgs) -> u8 {
    match validate_and_log(args) {
        Ok(()) => OK.code,
        Err(complaint) => FAIL.announce(&complaint),
    }
}

fn validate_and_log(args: &ValidateArgs) -> Result<(), String> {
    let (referee, input) = (args.problem.referee(), read(&args.file)?);
    let order = referee.validate(&input, args.group.as_deref())? as i128;
    if let Some(path) = &args.overview {
        let at_the_least = if order == *referee.orders.start() { " min-value-hit" } else { "" };
        let at_the_most = if order == *referee.orders.end() { " max-value-hit" } else { "" };
        log(path, format!("\"n\":{at_the_least}{at_the_most}\n").as_bytes())?;
    }
    if let Some(path) = &args.markup {
        // The markup would escape `!` and `\` and tag each test case, but a valid input has none of these.
        log(path, &[MARKUP_HEADER, &input].concat())?;
    }
    Ok(())
}

/// To testlib, two names are no files.
fn log(path: &Path, text: &[u8]) -> Result<(), String> {
    let written = match path.to_str() {
        Some("stdout") => io::stdout().write_all(text),
        Some("stderr") => io::stderr().write_all(text),
        _ => return write(path, text),
    };
    written.map_err(|error| operator::cannot_write_report(path, &error))
}

pub fn check(args: &CheckArgs) -> u8 {
    let (verdict, message) = match judged(args) {
        Ok(message) => (OK, message),
        Err(Rejection::WrongAnswer(message)) => (WRONG_ANSWER, message),
        Err(Rejection::WrongFormat(message)) => (WRONG_FORMAT, message),
        Err(Rejection::JuryFailure(message)) => (FAIL, message),
    };
    let report = if args.as_xml.is_some() { as_xml(verdict, &message) } else { message.clone() };
    match args.report.as_deref().map_or(Ok(()), |path| write(path, report.as_bytes())) {
        Ok(()) => verdict.announce(&message),
        Err(complaint) => FAIL.announce(&complaint),
    }
}

fn judged(args: &CheckArgs) -> Result<String, Rejection> {
    let input = read(&args.input).map_err(Rejection::JuryFailure)?;
    let answer = read(&args.answer).map_err(Rejection::JuryFailure)?;
    let output = read(&args.output).map_err(Rejection::WrongFormat)?;
    (args.problem.referee().check)(&input, &output, &answer)
}

/// The text keeps to printable ASCII, and so to the encoding that testlib declares.
fn as_xml(verdict: Verdict, message: &str) -> String {
    let text = escaped(message).replace(|sign: char| !matches!(sign, ' '..='~'), "?");
    format!(
        "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"{}\">{text}</result>\n",
        verdict.in_xml
    )
}
