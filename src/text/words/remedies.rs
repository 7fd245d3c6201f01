//! The flags and commands that would help, after an error, a remark or an impossible puzzle.

use super::catalogue::say;
use super::terms::Term;
use super::wording::{Quoted, Wording};
use crate::model::error::{Ambiguity, BadInput, Error, Fault, Limit, Misuse};
use crate::tasks::advice::Advice;
use crate::text::json::rules::typed;
use crate::text::read::passage::Remark;

/// A longer set of numbers is not repeated in advice.
const LONGEST_SET: usize = 60;

/// Where a grid came from, which decides what advice works.
#[derive(Clone, Copy, Default)]
pub struct Origin {
    pub is_standard_input: bool,
    /// Counted from 1. From the second on, `--skip` would lose the grids before it.
    pub grid: usize,
}

/// By itself the flag asks for an empty grid, so one on standard input needs a `-` too.
pub fn order_flag(order: usize, reads_standard_input: bool) -> String {
    format!("`--order {order}{}`", if reads_standard_input { " -" } else { "" })
}

impl Wording {
    pub(crate) fn with_remedy(self, error: &Error, origin: Origin) -> String {
        let remedy = self.remedy(&error.fault, origin).filter(|remedy| !remedy.is_empty());
        Vec::from_iter([self.error(error)].into_iter().chain(remedy)).join("; ")
    }

    fn remedy(self, fault: &Fault, origin: Origin) -> Option<String> {
        let (order, is_later) = (|order: &usize| order_flag(*order, origin.is_standard_input), origin.grid > 1);
        let choose = |[one, other]: [String; 2]| say!(self, "remedy-choose", one, other);
        Some(match fault {
            Fault::Ambiguous(Ambiguity::OrderOrCell) => say!(self, "remedy-one-cell", flag = order(&1)),
            Fault::Ambiguous(Ambiguity::PaddingOrBlanks { tight, whole }) => choose([tight, whole].map(order)),
            Fault::Ambiguous(Ambiguity::FirstLine(_)) if is_later => say!(self, "remedy-mark-the-row"),
            Fault::Ambiguous(Ambiguity::FirstLine(lines)) => choose(lines.map(|line| format!("`--skip {}`", line - 1))),
            Fault::Ambiguous(Ambiguity::Areas(areas)) => choose(areas.map(|area| format!("`--range {area}`"))),
            Fault::Ambiguous(Ambiguity::TotalsOrCells { order: whole }) => choose(["`--totals`".into(), order(whole)]),
            Fault::Ambiguous(Ambiguity::TableOrSquare { .. }) => say!(self, "remedy-table-or-square"),
            Fault::Ambiguous(Ambiguity::DecimalMark(_)) => {
                choose(["point", "comma"].map(|own| format!("`--decimal {own}`")))
            }
            Fault::Input(BadInput::NotACell { order_without: Some(without), .. }) => {
                say!(self, "remedy-correct-or-order", flag = order(without))
            }
            Fault::Input(BadInput::WrongSize { rows, cells, may_be_cut, .. }) => {
                let id = if is_later { "remedy-remove-heading" } else { "remedy-skip-heading" };
                let heading = (*rows == cells + 1).then(|| say!(self, id));
                let (lacks_columns, flag) = (rows > cells, order(rows.max(cells)));
                let cut = may_be_cut.then(|| say!(self, "remedy-cut", lacks_columns, flag));
                let totals = (*rows.min(cells) > 1).then(|| say!(self, "remedy-totals"));
                Vec::from_iter(heading.into_iter().chain(cut).chain(totals)).join("; ")
            }
            Fault::Input(BadInput::UnknownFigure(_)) => say!(self, "remedy-file"),
            Fault::Input(BadInput::BlankToCheck(_)) => say!(self, "remedy-blank"),
            Fault::Input(BadInput::NotLinear(_)) => say!(self, "remedy-multiply"),
            Fault::Limit(Limit::Span) => say!(self, "remedy-exact-numbers"),
            Fault::Limit(Limit::PackedSpan) => say!(self, "remedy-fewer-numbers"),
            Fault::Usage(Misuse::StyleWithASum) => say!(self, "remedy-product"),
            Fault::Usage(Misuse::WholeProductsUndecided) => say!(self, "remedy-product-or-set"),
            Fault::Usage(Misuse::NoSet) => say!(self, "remedy-restore"),
            Fault::Usage(Misuse::SetToRestore | Misuse::SquaresOfAnyNumbers) => say!(self, "remedy-complete"),
            _ => return None,
        })
    }

    /// The remark, and the flag that would change what it says.
    pub(crate) fn on_reading(self, remark: &Remark) -> String {
        match remark {
            Remark::LetterRepeats(letter, _) => say!(self, "terminal-one-number", remark = self.remark(remark), letter),
            &Remark::Totals { rows, columns } if rows == columns => {
                say!(self, "terminal-totals-as-cells", remark = self.remark(remark), flag = order_flag(rows + 1, false))
            }
            Remark::PassedOver(line)
                if line.text.split([' ', '\t', ',', ';']).any(|word| word.len() > 1 && Term::Sum.is(word)) =>
            {
                say!(self, "terminal-may-tell-the-sum", remark = self.remark(remark))
            }
            _ => self.remark(remark),
        }
    }

    pub(crate) fn advice(self, advice: Advice) -> String {
        let advice = match advice {
            Advice::OtherNumbers => say!(self, "advice-other-numbers"),
            Advice::ListAgain(numbers, surplus) => {
                let again = String::from_iter(surplus.iter().map(|own| format!(",{}", own.written(numbers.notation))));
                match Some(typed(&numbers) + &again).filter(|all| all.len() <= LONGEST_SET) {
                    Some(numbers) => say!(self, "advice-list-again", numbers),
                    None => say!(self, "advice-add-again", numbers = Quoted(&again)),
                }
            }
            Advice::AnyNumbers => say!(self, "advice-any-numbers"),
            Advice::ZeroIsBlank => say!(self, "advice-zero-is-blank"),
            Advice::NoDiagonals => say!(self, "advice-no-diagonals"),
            Advice::Multiply => say!(self, "advice-multiply"),
            Advice::Repair => say!(self, "advice-repair"),
            Advice::RepairWithAnyNumbers(count) => say!(self, "advice-repair-with-any", count),
            Advice::Working => say!(self, "advice-working"),
            Advice::ExactNumbers => say!(self, "advice-exact-numbers"),
            Advice::PointGroupsThousands => say!(self, "advice-thousands"),
        };
        say!(self, "terminal-hint", advice)
    }
}
