//! The sentences that steps share, whether the cells hold numbers or letters.

use super::{Maths, Said, Term, Voice, chain, equation, run_on, say};
use crate::model::{Combination, Expression, Grid, LineId, LineName, Number, SUM_NAME};

/// A voice, and what has been written in the cells so far.
#[derive(Clone, Copy)]
pub struct Blackboard<'a> {
    pub voice: Voice<'a>,
    pub cells: &'a Grid,
    /// Where it is not known it cancels.
    pub sum: Option<&'a Expression>,
}

impl Blackboard<'_> {
    pub fn known(self, line: LineId) -> Vec<Expression> {
        self.voice.figure[line].cells().filter_map(|cell| self.cells.content(cell)).collect()
    }

    /// What the lines must come to.
    pub fn total(self, lines: &Combination) -> Expression {
        let figure = self.voice.figure;
        match self.sum.filter(|sum| sum.as_number().is_none()) {
            Some(sum) => lines.constant(figure).term().plus(&lines.sums(figure), sum),
            None => lines.total(figure, self.sum.and_then(Expression::as_number)).into(),
        }
    }

    pub fn line_total(self, line: LineId) -> Expression {
        self.total(&Combination::single(line))
    }

    /// "every line must add up to 15". It names the lines that do, if others do not.
    pub fn sum_is(self, sum: Maths) -> String {
        let Voice { figure, .. } = self.voice;
        let mut own_lines = figure.lines.iter().filter(|line| !line.name.is_implied());
        let is_common = figure.square().is_some()
            || own_lines.all(|line| line.is_whole() || line.name.is_written() && !line.is_plain());
        let is_magic = figure.square().is_some_and(|square| square.has_diagonals());
        match self.voice.common_sort(figure.whole_lines()) {
            "line" if !is_common || figure.whole_lines().next().is_none() => say!(self.voice, "sum-is", sum),
            sort => say!(self.voice, "sum-of-every-line", sort, is_magic, sum),
        }
    }

    pub fn sum_by_a_line(self, line: LineId) -> String {
        let sum_is = self.sum_is(self.voice.calculation(&self.known(line), &[]));
        say!(self.voice, "sum-by-full-line", line = self.voice.line(line), sum_is)
    }

    pub fn sum_by_the_centre(self) -> String {
        let centre = self.centre().expect("the centre has told the sum");
        let sum_is = self.sum_is(self.voice.repeated(&self.order(), &centre));
        say!(self.voice, "sum-by-centre", rule = self.centre_rule(), sum_is)
    }

    /// Says how the sum follows from lines in which every blank cancels.
    pub fn sum_by_lines(self, lines: &Combination, sum: &Expression) -> String {
        let voice = self.voice;
        let ((known, value), total, times) = (self.known_in(lines), voice.in_sums(lines), lines.sums(voice.figure));
        let (equation, sum) = if voice.figure.multiplies() || times == Number::ONE {
            (equation(total.clone(), voice.show(&value)), voice.show(sum))
        } else {
            let (sums, rest) = (Expression::letter(SUM_NAME).times(&times), lines.total(voice.figure, None));
            let calculation = if rest.is_negative() {
                voice.calculation(&[value, (-&rest).term()], &[])
            } else {
                voice.calculation(&[value], &Vec::from_iter((!rest.is_zero()).then(|| rest.term())))
            };
            (equation(voice.show(&sums), calculation), voice.share(&sum.times(&times), &times))
        };
        let (names, sum_is) = (voice.combination(lines), self.sum_is(sum));
        self.with_all_cells(lines, say!(voice, "sum-by-lines", lines = names, total, known, equation, sum_is))
    }

    /// A step that takes all the cells as one more line first says what they make.
    pub fn with_all_cells(self, lines: &Combination, step: String) -> String {
        let all = lines.lines().find(|&line| self.voice.figure[line].name.is_all_cells());
        let total = all.map(|all| say!(self.voice, "step-all-numbers", total = self.voice.show(&self.line_total(all))));
        run_on(total.into_iter().chain([step]))
    }

    pub fn order(self) -> Number {
        Number::whole(self.voice.figure.layout.row_count())
    }

    pub fn centre(self) -> Option<Expression> {
        self.cells.content(self.voice.figure.centre()?)
    }

    pub fn centre_rule(self) -> String {
        say!(self.voice, "step-centre-rule", order = self.voice.figure.layout.row_count())
    }

    pub fn centre_by(self, sum: &Expression) -> String {
        say!(self.voice, "step-centre", rule = self.centre_rule(), share = self.voice.share(sum, &self.order()))
    }

    /// What the known cells of the lines come to, in words and as a value.
    pub fn known_in(self, lines: &Combination) -> (String, Expression) {
        let (voice, figure) = (self.voice, self.voice.figure);
        let own_total = |line: LineId| {
            if figure[line].is_plain() {
                voice.total(&self.known(line))
            } else {
                Combination::single(line).known_in(figure, self.cells)
            }
        };
        let [added, taken] = [false, true].map(|are_taken| {
            let mut terms = Vec::from_iter(lines.terms().filter(|(_, weight)| weight.is_negative() == are_taken));
            // The terms stand in the order in which the lines are named.
            terms.sort_by_key(|&(line, weight)| (weight.abs(), &figure[line].name));
            Vec::from_iter(terms.into_iter().map(|(line, weight)| voice.counted(&weight.abs(), &own_total(line))))
        });
        let is_weighted = lines.terms().any(|(_, weight)| weight.abs() != Number::ONE);
        let words = say!(voice, "step-known", is_weighted, calculation = voice.calculation(&added, &taken));
        (words, voice.without(&voice.total(&added), &voice.total(&taken)))
    }

    /// The cells as a sentence lists them, and how they are taken from `whole`.
    pub fn taking(self, whole: &Expression, cells: &[Expression]) -> (String, Maths) {
        let voice = self.voice;
        if voice.takes_singly(cells) {
            (
                voice.listed(cells.iter().map(|cell| voice.show(cell))),
                voice.calculation(std::slice::from_ref(whole), cells),
            )
        } else {
            let [part, rest] = voice.added_and_taken(whole, cells);
            (part.words(voice.wording), rest)
        }
    }

    pub fn last_blank(self, line: LineId, cell: usize) -> String {
        let (voice, cells, total) = (self.voice, self.known(line), self.line_total(line));
        let ((known, rest), total, its_line) = (self.taking(&total, &cells), voice.show(&total), &voice.figure[line]);
        match &its_line.name {
            LineName::Pair(_) => say!(voice, "step-opposite", total, cell = voice.place(cell), known, rest),
            line if cells.is_empty() => say!(voice, "step-only-cell", line, total),
            line if its_line.is_whole() => say!(voice, "step-last-blank", line, known, rest),
            line => say!(voice, "step-last-blank-of-total", line, total, known, rest),
        }
    }

    pub fn balance(self, [first, second]: [LineId; 2]) -> String {
        let share_a_blank = self.known(first).len() < self.voice.figure[first].length();
        say!(
            self.voice,
            "step-balance",
            first = self.voice.line(first),
            second = self.voice.line(second),
            share_a_blank
        )
    }

    /// The second line has the blanks of the first, and `cell`.
    pub fn comparison(self, lines: [LineId; 2], cell: usize) -> String {
        let (voice, [whole, part]) = (self.voice, lines.map(|line| self.known(line)));
        let with_the_blank = [Maths("?".into())].into_iter().chain(part.iter().map(|term| voice.show(term)));
        let mut stages = vec![voice.joined(&whole), voice.in_a_row(with_the_blank.map(|term| (false, term)))];
        if whole.len() > 1 {
            stages.insert(1, voice.show(&voice.total(&whole)));
        }
        let rest = match part.len() {
            0 | 1 => voice.calculation(&[voice.total(&whole)], &part),
            _ => {
                let totals = [&whole, &part].map(|cells| voice.total(cells));
                let written = voice.in_a_row([(false, voice.show(&totals[0])), (true, voice.joined(&part))]);
                chain([written, voice.calculation(&totals[..1], &totals[1..])])
            }
        };
        let balance = self.balance(lines);
        say!(voice, "step-comparison", balance, equation = chain(stages), cell = voice.place(cell), rest)
    }

    /// In `lines` every blank cancels but `cell`, which counts so many `times`.
    pub fn combination(self, lines: &Combination, cell: usize, times: &Number) -> String {
        let (voice, whole, (known, part)) = (self.voice, self.total(lines), self.known_in(lines));
        let sums = lines.sums(voice.figure);
        let is_of_whole_lines = lines.lines().all(|line| voice.figure[line].is_whole());
        let total = match self.sum {
            Some(sum) if is_of_whole_lines && !sums.is_zero() => voice.repeated(&sums, sum),
            _ => voice.show(&whole),
        };
        let (left, names, cell) = (voice.without(&whole, &part), voice.combination(lines), voice.place(cell));
        let rest = voice.calculation(&[whole], &[part]);
        let step = if *times == Number::ONE {
            say!(voice, "step-combination", lines = names, total, cell, known, rest)
        } else {
            let (share, times) = (voice.share(&left, times), voice.times(times));
            say!(voice, "step-combination-several", lines = names, total, cell, known, times, rest, share)
        };
        self.with_all_cells(lines, step)
    }
}

impl Voice<'_> {
    /// What the lines must come to, in terms of the common sum: "2S − 45", or "S² × 6".
    pub(super) fn in_sums(self, lines: &Combination) -> Maths {
        let (sum, times, rest) =
            (Expression::letter(SUM_NAME), lines.sums(self.figure), lines.total(self.figure, None));
        if !self.figure.multiplies() {
            return self.show(&rest.term().plus(&times, &sum));
        }
        let rest = (rest != Number::ONE).then(|| self.show(&rest));
        self.in_a_row([self.multiple(&times, &sum)].into_iter().chain(rest).map(|factor| (false, factor)))
    }

    /// "x = 1 and y = 2".
    pub(super) fn values(self, values: impl IntoIterator<Item = (String, Expression)>) -> String {
        self.listed(values.into_iter().map(|(name, value)| equation(Maths(name), self.show(&value))))
    }
}
