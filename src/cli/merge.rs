//! `gridmend count --merge`

use std::path::PathBuf;
use std::sync::Arc;

use super::args::CountArgs;
use super::ending::{Exit, Failure};
use super::files::read_bytes;
use super::input::Question;
use super::output::Printer;
use super::session::Session;
use crate::model::control::Control;
use crate::model::error::ErrorKind;
use crate::solve::count::Count;
use crate::tasks::merge::{total, Mismatch, Part};
use crate::tasks::reach::Aim;
use crate::tasks::solve::Posed;
use crate::text::json::parts::{parts_in, MergedRecord, QuestionRecord};
use crate::text::json::to_json;
use crate::text::read::decode;
use crate::text::words::operator;

/// If the flags name a puzzle, the parts must be of that one. Only so can a whole set of stale parts be told.
pub fn run(args: Arc<CountArgs>, session: &mut Session) -> Result<(), Failure> {
    let (source, rules) = (&args.puzzle.source, &args.puzzle.rules);
    if source.is_named() || source.order.is_some() || rules.has_a_figure() {
        return args.clone().puzzle.for_each(
            Aim::Count,
            session,
            move |question: Question, _: &Control, printer: &mut Printer| {
                let puzzle = Posed::to_complete(&question.diagram, &question.rules)?.puzzle;
                let asked = QuestionRecord::new(&puzzle, &question.rules, args.up_to_symmetry);
                add_up(&args.merge, |counted| *counted == asked, printer)
            },
        );
    }
    let has_rules = rules.numbers.is_some()
        || rules.integers
        || rules.sum.is_some()
        || rules.multiply
        || rules.product.is_some()
        || !rules.kind.is_empty()
        || !rules.also.is_empty();
    let rules = has_rules.then(|| rules.rules()).transpose()?;
    session.run(move |_: &Control, printer: &mut Printer| {
        let is_asked = |counted: &QuestionRecord| {
            rules.as_ref().is_none_or(|rules| counted.has(rules)) && (counted.up_to_symmetry || !args.up_to_symmetry)
        };
        add_up(&args.merge, is_asked, printer)
    });
    Ok(())
}

fn add_up(
    files: &[PathBuf],
    is_asked: impl Fn(&QuestionRecord) -> bool,
    printer: &mut Printer,
) -> Result<Exit, Failure> {
    let refusal = |mismatch| Failure::Worded(ErrorKind::Input, operator::cannot_merge(&mismatch, files));
    let mut parts: Vec<Part<QuestionRecord>> = Vec::new();
    for (file, path) in files.iter().enumerate() {
        parts.extend(parts_in(&decode(&read_bytes(path)?)?, file).ok_or(Mismatch::NoPart(file)).map_err(refusal)?);
    }
    if let Some(stale) = parts.iter().find(|part| !is_asked(&part.question)) {
        return Err(refusal(Mismatch::NotAsked(stale.file)));
    }
    let count = total(&parts).map_err(refusal)?;
    let question = &parts[0].question;
    let merged = operator::merged(parts.len(), question.up_to_symmetry, &question.clues(), &question.rules());
    printer.result(
        count,
        |&count| to_json(&MergedRecord { count: Count::Exact(count), question }),
        move |printer: &mut Printer, count: &_| {
            printer.line(count);
            printer.remark(&merged);
        },
    );
    Ok(Exit::Solved)
}
