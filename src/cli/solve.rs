//! `gridmend complete` and `gridmend restore`

use std::sync::Arc;

use super::args::{Complete, Restore};
use super::ending::{Ending, Exit, Failure};
use super::flags::TeachArgs;
use super::input::Question;
use super::list;
use super::output::Printer;
use super::session::Session;
use crate::explain::retell::lines_as_told;
use crate::model::control::Control;
use crate::model::error::Error;
use crate::model::outcome::Outcome;
use crate::model::puzzle::Puzzle;
use crate::model::step::{Argument, Step};
use crate::tasks::complete::Other;
use crate::tasks::decide::Preference;
use crate::tasks::reach::Aim;
use crate::tasks::solve::{solve, Findings, Posed, Wanted, Working};
use crate::text::json::{results, to_json};
use crate::text::write::format::Format;
use crate::text::write::marked::marked;

pub fn complete(args: Arc<Complete>, session: &mut Session) -> Result<(), Failure> {
    let preference = Preference { least_sum: args.least_sum, first: args.first };
    let wanted = Wanted { working: args.teach.working(), preference, uniqueness: args.unique, clash: args.explain };
    let aim = Aim::Complete { with_steps: wanted.working != Working::None };
    let flags = &args.puzzle.rules;
    let needs_a_set = args.all || args.least_sum || args.first || flags.numbers.is_some() || flags.integers;
    args.clone().puzzle.for_each(aim, session, move |question: Question, control: &Control, printer: &mut Printer| {
        // A generated puzzle may come with the rule that any numbers will do.
        let posed = match needs_a_set {
            true => Posed::to_complete(&question.diagram, &question.rules),
            false => Posed::as_ruled(&question.diagram, &question.rules),
        };
        let puzzle = puzzle_of(posed, printer)?;
        if args.all {
            return list::run(&puzzle, &args, control, printer);
        }
        run(&puzzle, wanted, control, printer)
    })
}

pub fn restore(args: &Restore, session: &mut Session) -> Result<(), Failure> {
    let wanted = Wanted { working: args.teach.working(), ..Wanted::default() };
    let aim = Aim::Restore { with_steps: wanted.working != Working::None };
    args.puzzle.for_each(aim, session, move |question: Question, control: &Control, printer: &mut Printer| {
        // A puzzle that comes with a set is not the same puzzle without it.
        if question.has_a_set {
            let puzzle = puzzle_of(Posed::to_complete(&question.diagram, &question.rules), printer)?;
            let uniqueness = matches!(wanted.working, Working::None | Working::AllSteps);
            return run(&puzzle, Wanted { uniqueness, ..wanted }, control, printer);
        }
        run(&Posed::to_restore(&question.diagram, &question.rules)?.puzzle, wanted, control, printer)
    })
}

pub fn puzzle_of(posed: Result<Posed, Error>, printer: &mut Printer) -> Result<Puzzle, Error> {
    let Posed { puzzle, zeros_were_blanks } = posed?;
    if zeros_were_blanks {
        printer.note(printer.plain().zero_is_blank());
    }
    Ok(puzzle)
}

impl TeachArgs {
    fn working(&self) -> Working {
        match self {
            TeachArgs { hint: true, .. } => Working::Hint,
            TeachArgs { nudge: true, .. } => Working::Nudge,
            TeachArgs { steps: true, .. } => Working::AllSteps,
            _ => Working::None,
        }
    }
}

fn run(puzzle: &Puzzle, wanted: Wanted, control: &Control, printer: &mut Printer) -> Ending {
    let (working, wording, mut told) = (wanted.working, printer.style.wording, 0);
    let tells_at_once = working == Working::AllSteps && !printer.style.is_json();
    let findings = solve(puzzle, wanted, control, |step| {
        if tells_at_once {
            tell(step, &mut told, printer);
        }
    })?;
    let is_not_least = matches!(&findings.outcome, Outcome::Solved(answer) if answer.is_least == Some(false));
    let is_cut_short = is_not_least || matches!(findings.uniqueness, Some(Other::Unfinished));
    let (exit, advice) =
        (if is_cut_short { Exit::Stopped } else { Exit::of(&findings.outcome) }, findings.advice.clone());
    let own = puzzle.clone();
    let words = move |printer: &mut Printer, findings: &Findings| match working {
        Working::Hint | Working::Nudge => print_hint(findings, working, printer),
        Working::None | Working::AllSteps => {
            let mut told = told;
            findings.steps.iter().flatten().filter(|_| !tells_at_once).for_each(|step| tell(step, &mut told, printer));
            print_answer(&own, findings, told > 0, printer);
        }
    };
    printer.result(findings, |findings| to_json(&results::findings(puzzle, findings, working, wording)), words);
    printer.advise(advice);
    Ok(exit)
}

fn tell(step: &Step, told: &mut usize, printer: &mut Printer) {
    // A reason that needs no steps before it is the verdict, which is printed anyway.
    if *told == 0 && matches!(step.deduction.argument, Argument::Reason(_)) {
        return;
    }
    *told += 1;
    let wording = printer.style.wording;
    wording.around_steps().filter(|_| *told == 1).into_iter().for_each(|[start, _]| printer.remark(start));
    printer.remark(wording.numbered_step(*told, step));
    // Only remarks are waiting, and those cannot fail.
    let _ = printer.flush();
}

/// The next step alone, and nothing that gives the rest away. It is the answer, whatever the format of grids.
fn print_hint(findings: &Findings, working: Working, printer: &mut Printer) {
    let (hint, wording) = (findings.steps.as_deref().and_then(<[Step]>::first), printer.style.wording);
    let text = match hint {
        Some(step) if working == Working::Nudge => Some(wording.nudge(step)),
        Some(step) => Some(wording.step(step)),
        None => matches!(findings.outcome, Outcome::Solved(_)).then(|| wording.nothing_to_fill()),
    };
    text.into_iter()
        .for_each(|text| if wording.format == Format::Text { printer.prose(text) } else { printer.line(text) });
    match hint {
        Some(step) if step.is_contradiction() && working == Working::Hint => printer.remark(wording.impossible(None)),
        _ => printer.in_words(&findings.outcome, |_, _| ()),
    }
}

/// After a working, no second reason is given.
fn print_answer(puzzle: &Puzzle, findings: &Findings, follows_steps: bool, printer: &mut Printer) {
    let wording = printer.style.wording;
    wording.around_steps().filter(|_| follows_steps).into_iter().for_each(|[_, end]| printer.remark(end));
    match &findings.outcome {
        Outcome::Impossible(_) if follows_steps => printer.remark(wording.impossible(None)),
        outcome => printer.in_words(outcome, |printer, answer| {
            printer.grid(&puzzle.diagram_of_answer(answer), &puzzle.diagram_of(&puzzle.cells));
            wording.summary(puzzle, answer).into_iter().for_each(|sentence| printer.remark(sentence));
        }),
    }
    if let Some(uniqueness) = &findings.uniqueness {
        let is_least = matches!(&findings.outcome, Outcome::Solved(answer) if answer.is_least.is_some());
        printer.remark(wording.about(puzzle).uniqueness(uniqueness, is_least));
    }
    if let Some((clash, reason)) = findings.clash.as_ref().zip(findings.outcome.reason()) {
        let (cells, wording) = (Vec::from_iter(clash.clues().cells.cells_with_clues()), wording.plain());
        let lines = Vec::from_iter(lines_as_told(reason).into_iter().map(|line| reason.figure()[line].name.clone()));
        printer.remark(wording.clash(clash));
        printer.remark(marked(&wording.restyled(&puzzle.diagram_of(&puzzle.cells)), &cells, &lines, wording));
    }
}
