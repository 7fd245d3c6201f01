//! Steps in a teacher's words.

use std::fmt;

use super::arithmetic::Chalk;
use super::names::{capitalised, cell_name, combination_name, either, line_name, listed, times};
use crate::kernel::magic::puzzle::Line;
use crate::linear::Combination;
use crate::reason::Flaw;
use crate::rules::share;
use crate::teach::limit::{Admitted, Limit};
use crate::teach::step::{Alternative, Argument, SumSource, Trial};
use crate::{Number, Step};

/// Longer lines are added up first, and then taken from the sum.
const MOST_SUBTRACTED: usize = 4;

impl fmt::Display for Step {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let teller = Teller { step: self, chalk: Chalk(self.before.notation), order: self.before.order() };
        if let Some((source, sum)) = self.sum_source.as_ref().zip(self.sum.as_ref()) {
            write!(formatter, "{}. ", teller.sum(source, sum))?;
        }
        write!(formatter, "{}{}.", capitalised(&teller.argument()), teller.flaw())
    }
}

struct Teller<'a> {
    step: &'a Step,
    chalk: Chalk,
    order: usize,
}

impl Teller<'_> {
    fn line(&self, line: Line) -> String {
        line_name(line, self.order)
    }

    fn cell(&self, cell: usize) -> String {
        if 2 * cell + 1 == self.order * self.order {
            "the centre".into()
        } else {
            cell_name(cell, self.order)
        }
    }

    fn clues(&self, line: Line) -> Vec<&Number> {
        self.step.before.clues_on(line).collect()
    }

    fn total(&self, line: Line) -> Number {
        share(line, self.order) * self.step.sum.as_ref().unwrap_or(&Number::ZERO)
    }

    fn sum(&self, source: &SumSource, sum: &Number) -> String {
        let (chalk, order, rows) = (self.chalk, self.order, Number::whole(self.order));
        match source {
            SumSource::Given => format!("Every line must add up to {}", chalk.number(sum)),
            SumSource::Set if order == 1 => format!("The only line must add up to {}", chalk.number(sum)),
            SumSource::Set => format!(
                "All the numbers together make {}, and the {order} rows share that equally, so every line must add up to {}",
                chalk.number(&(sum * &rows)),
                chalk.division(&(sum * &rows), &rows)
            ),
            SumSource::FullLine(line) => format!(
                "{} is full, so every line must add up to {}",
                capitalised(&self.line(*line)),
                chalk.calculation(&self.clues(*line), &[])
            ),
            SumSource::Centre => format!(
                "{}, so every line must add up to {}",
                capitalised(self.centre_rule()),
                chalk.product(&rows, &(sum / &rows))
            ),
            SumSource::Combination(lines) => {
                let (count, known) = (lines.sums(order), lines.clue_total(&self.step.before));
                let each = if count == Number::ONE { chalk.number(sum) } else { chalk.division(&known, &count) };
                format!(
                    "Take {}: every blank cancels, and {}. That is the sum counted {}, so every line must add up to {each}",
                    combination_name(lines, order),
                    self.known(lines),
                    times(&count)
                )
            }
        }
    }

    fn centre_rule(&self) -> &'static str {
        match self.order {
            3 => "the centre of a 3×3 magic square is always a third of the sum",
            _ => "the centre is its own opposite and thus the average of a line",
        }
    }

    fn known(&self, lines: &Combination) -> String {
        let side = |negative: bool| -> Vec<Number> {
            let mut terms: Vec<_> = lines.terms().filter(|(_, weight)| weight.is_negative() == negative).collect();
            // In the order in which the lines are named.
            terms.sort_by_key(|(_, weight)| weight.abs());
            terms.into_iter().map(|(line, weight)| self.step.before.clue_sum(line) * &weight.abs()).collect()
        };
        let [added, taken] = [side(false), side(true)];
        let calculation = self.chalk.calculation(&Vec::from_iter(&added), &Vec::from_iter(&taken));
        let counted = if lines.terms().all(|(_, weight)| weight.abs() == Number::ONE) {
            ""
        } else {
            " and as often as each counts"
        };
        format!("the known numbers, line by line{counted}, come to {calculation}")
    }

    fn argument(&self) -> String {
        let (chalk, sum) = (self.chalk, self.step.sum.as_ref().unwrap_or(&Number::ZERO));
        let fills = self.step.deduction.fills.as_ref();
        let (place, value) = fills.map(|(cell, number)| (self.cell(*cell), chalk.number(number))).unwrap_or_default();
        match &self.step.deduction.argument {
            Argument::LastBlank(line) => self.last_blank(*line, &place),
            Argument::WrongLine(line) => {
                let (have, total) = (chalk.calculation(&self.clues(*line), &[]), chalk.number(&self.total(*line)));
                format!("{} adds up to {have}, but it must make {total}", self.line(*line))
            }
            Argument::Centre => {
                let share = chalk.division(sum, &Number::whole(self.order));
                match &self.step.before.cells[self.order * self.order / 2] {
                    None => format!("{}, so it is {share}", self.centre_rule()),
                    Some(centre) => format!("{}, so it must be {share}, but it is {}", self.centre_rule(), chalk.number(centre)),
                }
            }
            Argument::Halfway([first, second]) => format!(
                "in this square the centre lies halfway between any two opposite cells. Those make {}, so the centre is {}",
                chalk.calculation(&[first, second], &[]),
                chalk.division(&(first + second), &2.into())
            ),
            Argument::NoFit(limit) => format!("{}, but no unused numbers make that", self.need(limit)),
            Argument::OnlyNumber { cell, limits } => {
                let (limits, cell) = (self.limits(limits), self.cell(*cell));
                match fills {
                    Some(_) => format!("{limits}So the only unused number that can go in {cell} is {value}"),
                    None => format!("{limits}So no unused number can go in {cell}"),
                }
            }
            Argument::OnlyPlace { number, limits } => self.only_place(number, limits, fills.map(|_| &place[..])),
            Argument::Comparison(lines) => self.comparison(*lines, &place),
            Argument::Combination { lines, times } => self.combination(lines, times, &place),
            Argument::Cases { cell, limits, options, trials } => {
                let (cell, options) = (self.cell(*cell), either(options.iter().map(|number| chalk.number(number))));
                let trials: String = trials.iter().map(|trial| self.trial(trial)).collect();
                let end = fills.map_or(format!("nothing can go in {cell}"), |_| format!("{cell} is {value}"));
                format!("{}So {cell} can only be {options}.\n{trials}So {end}", self.limits(limits))
            }
            Argument::Search => format!(
                "no short argument is left, but trying every case shows that all numbers fail in {place} except {value}"
            ),
            Argument::Choice(Alternative::Endless) => {
                format!("the clues force nothing more, so there is a choice: put {value} in {place}")
            }
            Argument::Choice(Alternative::Another(other)) => format!(
                "here is a choice: one solution has {value} in {place}, and another has {}. Choose {value}",
                chalk.number(other)
            ),
            Argument::Choice(Alternative::Unknown) => {
                format!("no deduction is in sight, so make a choice: {value} in {place} leads to a solution")
            }
            Argument::Reason(reason) => reason.to_string(),
        }
    }

    fn flaw(&self) -> String {
        let value = self.step.deduction.fills.as_ref().map(|(_, number)| self.chalk.number(number)).unwrap_or_default();
        match &self.step.flaw {
            None => String::new(),
            Some(Flaw::Outside(set)) => format!(". But {value} is not {set}"),
            Some(Flaw::Taken(cell)) => format!(". But {value} already stands in {}", self.cell(*cell)),
            Some(Flaw::Shared) => format!(". But {value} is used up"),
        }
    }

    fn last_blank(&self, line: Line, place: &str) -> String {
        let (chalk, clues, total) = (self.chalk, self.clues(line), self.total(line));
        let have = listed(clues.iter().map(|clue| chalk.number(clue)));
        let rest = |taken: &[&Number]| chalk.calculation(&[&total], taken);
        match (line, clues.len()) {
            (Line::Pair(_), _) => format!(
                "opposite cells add up to {}, and {place} is opposite {have}, so it is {}",
                chalk.number(&total),
                rest(&clues)
            ),
            (_, 0) => format!("{} has one cell, so it is {}", self.line(line), rest(&[])),
            (_, ..=MOST_SUBTRACTED) => format!("{} has {have}, so its blank is {}", self.line(line), rest(&clues)),
            _ => format!(
                "{} has {}, so its blank is {}",
                self.line(line),
                chalk.calculation(&clues, &[]),
                rest(&[&self.step.before.clue_sum(line)])
            ),
        }
    }

    fn need(&self, limit: &Limit) -> String {
        let (clues, known) = (self.clues(limit.line), self.step.before.clue_sum(limit.line));
        let taken = if clues.len() > MOST_SUBTRACTED { vec![&known] } else { clues };
        let needed = self.chalk.calculation(&[&self.total(limit.line)], &taken);
        format!("the {} blanks of {} must make {needed}", limit.blanks.len(), self.line(limit.line))
    }

    /// A sentence for each.
    fn limits(&self, limits: &[Limit]) -> String {
        let sentence = |limit: &Limit| {
            let rest = match &limit.admitted {
                Admitted::Pairs(pairs) => {
                    let sums = pairs.iter().map(|pair| self.chalk.addition(pair));
                    match pairs.len() {
                        1 => format!("and the only unused pair for that is {}", listed(sums)),
                        _ => format!("and the unused pairs for that are {}", listed(sums)),
                    }
                }
                Admitted::Between(low, high) => {
                    let end = |end: &Option<Number>, limit_word: &str, extreme: &str| {
                        let end = end.as_ref()?;
                        let (others, end) = (self.chalk.number(&(&limit.needed - end)), self.chalk.number(end));
                        Some(format!(
                            "at {limit_word} {end} (the {} {extreme} unused numbers make {others})",
                            limit.blanks.len() - 1
                        ))
                    };
                    format!(
                        "so each is {}",
                        listed([end(low, "least", "largest"), end(high, "most", "smallest")].into_iter().flatten())
                    )
                }
            };
            capitalised(&format!("{}, {rest}. ", self.need(limit)))
        };
        limits.iter().map(sentence).collect()
    }

    fn only_place(&self, number: &Number, limits: &[Limit], place: Option<&str>) -> String {
        let shown = self.chalk.number(number);
        let barred = limits.iter().map(|limit| {
            let (rest, others) = (self.chalk.calculation(&[&limit.needed], &[number]), limit.blanks.len() - 1);
            let blanks = if others == 1 { "blank".into() } else { format!("{others} blanks") };
            format!("{} (its other {blanks} would need {rest})", self.line(limit.line))
        });
        let end = place.map_or("So it has no place left".into(), |place| format!("So its only place is {place}"));
        format!(
            "the number {shown} must go somewhere. The unused numbers cannot complete it in {}. {end}",
            either(barred)
        )
    }

    fn comparison(&self, [first, second]: [Line; 2], place: &str) -> String {
        let (chalk, whole, part) = (self.chalk, self.clues(first), self.clues(second));
        let rest: String = part.iter().map(|clue| format!(" + {}", chalk.operand(clue))).collect();
        format!(
            "{} and {} have the same sum and share a blank, so their other cells must balance: {} = ?{rest}. So {place} is {}",
            self.line(first),
            self.line(second),
            chalk.addition(whole.iter().copied()),
            chalk.calculation(&whole, &part)
        )
    }

    fn combination(&self, lines: &Combination, count: &Number, place: &str) -> String {
        let (chalk, sums, sum) = (self.chalk, lines.sums(self.order), self.step.sum.as_ref().unwrap_or(&Number::ZERO));
        let (total, known) = (&sums * sum, lines.clue_total(&self.step.before));
        let whole =
            if sums.is_zero() || sums == Number::ONE { chalk.number(&total) } else { chalk.product(&sums, sum) };
        let rest = chalk.calculation(&[&total], &[&known]);
        let end = if *count == Number::ONE {
            format!("it is {rest}")
        } else {
            format!(
                "that cell, counted {}, makes {rest}, and it is {}",
                times(count),
                chalk.division(&(&total - &known), count)
            )
        };
        format!(
            "take {}: all lines have the same sum, so this comes to {whole}. Every blank cancels except {place}, and {}. So {end}",
            combination_name(lines, self.order),
            self.known(lines)
        )
    }

    fn trial(&self, Trial { number, steps }: &Trial) -> String {
        let chain: String = steps.iter().map(|step| format!("  {step}\n")).collect();
        format!("Suppose that it is {}.\n{chain}", self.chalk.number(number))
    }
}
