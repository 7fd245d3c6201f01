//! `gridmend complete` and `gridmend restore`

use super::args::{Complete, Restore};
use super::flags::{PuzzleArgs, TeachArgs};
use super::output::{advise, remark, Printer};
use super::{list, Ending, Exit};
use crate::model::answer::Uniqueness;
use crate::model::control::Control;
use crate::model::puzzle::Puzzle;
use crate::model::step::{Argument, Step};
use crate::tasks::solve::{solve, Findings, Posed, Wanted, Working};
use crate::text::json::results;
use crate::text::words::{summary, terminal};
use crate::text::write::marked::marked;

pub fn complete(args: &Complete) -> Ending {
    let control = args.puzzle.run.control();
    let puzzle = args.puzzle.to_complete()?;
    if args.all {
        return list::run(&puzzle, &control, args.limit, Printer::new(&args.puzzle.output));
    }
    let wanted = Wanted { working: args.teach.working(), uniqueness: args.unique, clash: args.explain };
    run(&puzzle, wanted, &control, &args.puzzle)
}

pub fn restore(args: &Restore) -> Ending {
    let (control, rules) = (args.puzzle.run.control(), args.puzzle.rules.rules()?);
    let puzzle = Posed::to_restore(&args.puzzle.grid()?, &rules)?.puzzle;
    run(&puzzle, Wanted { working: args.teach.working(), ..Wanted::default() }, &control, &args.puzzle)
}

impl TeachArgs {
    fn working(&self) -> Working {
        match self {
            TeachArgs { hint: true, .. } => Working::Hint,
            TeachArgs { steps: true, .. } => Working::AllSteps,
            _ => Working::None,
        }
    }
}

fn run(puzzle: &Puzzle, wanted: Wanted, control: &Control, args: &PuzzleArgs) -> Ending {
    let (mut printer, mut number) = (Printer::new(&args.output), 0);
    let tells_steps = wanted.working == Working::AllSteps && !printer.is_json();
    let findings = solve(puzzle, wanted, control, |step| {
        number += 1;
        if tells_steps {
            tell(number, step);
        }
    })?;
    if printer.is_json() {
        printer.json(&results::findings(puzzle, &findings, wanted.working))?;
    } else if wanted.working == Working::Hint {
        print_hint(&findings, &mut printer)?;
    } else {
        print_answer(puzzle, &findings, &mut printer)?;
    }
    advise(findings.advice);
    Ok(if matches!(findings.uniqueness, Some(Uniqueness::Unfinished)) {
        Exit::Stopped
    } else {
        Exit::of(&findings.outcome)
    })
}

fn tell(number: usize, step: &Step) {
    // A reason that needs no steps before it is the verdict, which is printed anyway.
    if number > 1 || !matches!(step.deduction.argument, Argument::Reason(_)) {
        let label = format!("{number}. ");
        remark(label.clone() + &step.to_string().replace('\n', &format!("\n{:1$}", "", label.len())));
    }
}

/// The next step alone, and nothing that gives the rest away.
fn print_hint(findings: &Findings, printer: &mut Printer) -> std::io::Result<()> {
    let hint = findings.steps.as_deref().and_then(<[Step]>::first);
    hint.map_or(Ok(()), |hint| printer.line(hint))?;
    printer.in_words(&findings.outcome, |printer, _| match hint {
        Some(_) => Ok(()),
        None => printer.line(summary::NOTHING_TO_FILL),
    })
}

fn print_answer(puzzle: &Puzzle, findings: &Findings, printer: &mut Printer) -> std::io::Result<()> {
    printer.in_words(&findings.outcome, |printer, answer| {
        printer.grid(&puzzle.grid_of(&answer.cells), &puzzle.cells)?;
        if let Some(freedom) = &answer.freedom {
            remark(summary::freedom(freedom, &answer.sum.written(puzzle.notation)));
        }
        Ok(())
    })?;
    if let Some(uniqueness) = &findings.uniqueness {
        remark(summary::uniqueness(uniqueness));
    }
    if let Some((clash, reason)) = findings.clash.as_ref().zip(findings.outcome.reason()) {
        let cells: Vec<usize> = clash.clues().cells.cells_with_clues().collect();
        remark(terminal::clash(clash));
        remark(marked(&puzzle.grid_of(&puzzle.cells), &cells, &reason.lines()).trim_end());
    }
    Ok(())
}
