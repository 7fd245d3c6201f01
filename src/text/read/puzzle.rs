//! Makes a puzzle of a frame: its figure, its cells, and the rules that the input and the reader give it.

use std::sync::Arc;

use super::cells::{self, Contents, Convention};
use super::frame::{Frame, question_of_size};
use super::told::{Rule, Stated, Told};
use super::{Edges, Passage, Reader, Reading, expression, frame::figure::Outline, number, number::DecimalMark};
use crate::model::{
    Ambiguity, Area, BadInput, Equation, Error, Expression, Figure, Grid, Kind, Notation, Remark, Rules, Square,
    Totals, Typed,
};
use crate::tasks::RivalReadings;

pub fn puzzle(frame: &Frame, passage: &Passage, reader: &Reader) -> Result<Reading<Grid>, Error> {
    // gridmend's own JSON has a point for its decimals, whatever the reader is told of text.
    let mark = if passage.record.is_some() { Some(DecimalMark::Point) } else { reader.mark };
    let convention = Convention::of(frame, mark, reader.expects_a_comma);
    if reader.has_totals && !frame.has_totals() {
        return Err(BadInput::NoRoomForTotals.into());
    }
    let mut remarks = Vec::new();
    let totals_of = if reader.is_for_attempts { cells::totals } else { table_of };
    let table = frame.has_totals().then(|| totals_of(frame, &convention)).transpose()?;
    let common_total = match &table {
        Some(totals) if frame.hints.outline.is_none() && !reader.has_totals => common_total(totals, frame.size),
        _ => None,
    };
    let figure = match (&table, &frame.figure) {
        (Some(totals), _) if common_total.is_none() => {
            remarks
                .extend((!reader.has_totals).then_some(Remark::Totals { rows: frame.size[0], columns: frame.size[1] }));
            Arc::new(totals.figure(frame.size)?)
        }
        (_, Some(figure)) => figure.clone(),
        _ => Arc::new(Square { order: frame.size[0], kinds: Vec::new() }.figure()),
    };
    let mut stated = passage.record.clone().unwrap_or_default();
    // This is settled first, since it decides whether a short list of numbers is the puzzle's set.
    stated.rules.repeats |= reader.rules.repeats || passage.told.iter().any(|told| matches!(told.rule, Rule::Repeats));
    for (at, told) in passage.told.iter().enumerate() {
        let blame = |error: Error| error.on_line(told.line.number);
        let is_taken = !is_overridden(&told.rule, reader)
            && apply(told, &mut stated, &figure, &convention, &passage.told[..at]).map_err(blame)?;
        if !told.is_a_caption {
            let (line, text) = (told.line.number, told.line.as_a_title());
            remarks.push(if is_taken { Remark::RuleTaken { line, text } } else { Remark::PassedOver { line, text } });
        }
    }
    let (mut rules, mut unknowns) = (reader.rules.clone().or(stated.rules), stated.unknowns);
    if let Some((total, notation)) = if rules.total().is_none() { common_total.clone() } else { None } {
        remarks.push(Remark::CommonTotal(total.written(notation)));
        rules = Rules { notation, ..rules.sum(total) };
    }
    if let (Some(totals), None) = (&table, &common_total) {
        rules.also.extend(grand_total(frame, totals, &convention, &rules)?);
    }
    // A letter in the sum is the same one in the cells.
    unknowns.extend(
        reader
            .unknowns
            .iter()
            .copied()
            .chain(rules.sum_in_letters.iter().flat_map(|sum| sum.letters().flat_map(str::chars))),
    );
    let contents = || Contents { blank: reader.blank.as_ref(), unknowns: &unknowns };
    let (grid, on_the_cells) = cells::cells(frame, figure, &convention, contents())?;
    remarks.extend(on_the_cells);

    let rivals = RivalReadings::new(&grid, &rules, reader.aim);
    if let Some(area) = frame.open_area {
        let is_on_a_sheet = matches!(frame.hints.edges, Edges::Sheet { .. });
        match rivals.larger_square(is_on_a_sheet.then_some([area.rows().start, area.columns().start])) {
            Some((order, [up, back])) if is_on_a_sheet => {
                let (top, left) = (area.rows().start - up, area.columns().start - back);
                return Err(Ambiguity::Areas([area, Area::new(top..top + order, left..left + order)]).into());
            }
            Some((whole, _)) => return Err(Ambiguity::PaddingOrBlanks { tight: frame.size[0], whole }.into()),
            None => remarks.extend((is_on_a_sheet && area.top + area.left > 0).then_some(Remark::Spanned(area))),
        }
    }
    if !reader.has_totals
        && let Some(rival) = frame.rival.as_ref()
    {
        let figure = if rival.has_totals() {
            table_of(rival, &convention).and_then(|totals| totals.figure(rival.size))
        } else {
            Ok(Square { order: rival.size[0], kinds: Vec::new() }.figure())
        };
        let other = figure.and_then(|figure| cells::cells(rival, figure.into(), &convention, contents()));
        if other.is_ok_and(|(other, _)| rivals.is_likelier(&other, &rules)) {
            return Err(question_of_size(frame, rival).into());
        }
    }
    if common_total.is_some()
        && rules.kinds.is_empty()
        && rivals.is_likelier(&grid, &rules.clone().kind(Kind::SemiMagic))
    {
        return Err(Ambiguity::TableOrSquare { order: frame.size[0] }.into());
    }
    Ok(Reading::new(grid, rules, remarks))
}

/// The totals in the margins, unless the reader has others for that side.
fn table_of(frame: &Frame, convention: &Convention) -> Result<Totals, Error> {
    let mut totals = cells::totals(frame, convention)?;
    if let Some(given) = frame.hints.outline.and_then(Outline::totals) {
        for (side, given) in [(&mut totals.rows, &given.rows), (&mut totals.columns, &given.columns)] {
            if !given.is_empty() {
                side.clone_from(given);
            }
        }
        totals.notation = totals.notation.with(given.notation);
    }
    Ok(totals)
}

/// The equation that a number in the corner states, unless the totals of one side say the same.
fn grand_total(
    frame: &Frame,
    totals: &Totals,
    convention: &Convention,
    rules: &Rules,
) -> Result<Option<Equation>, Error> {
    let Some(Some((corner, _))) = cells::margin(&frame.corner, frame, convention)?.pop() else { return Ok(None) };
    for side in [&totals.rows, &totals.columns] {
        if side.iter().all(Option::is_some) && rules.operation.total(side.iter().flatten()) == corner {
            return Ok(None);
        }
    }
    let [rows, columns] = frame.size;
    let names =
        Vec::from_iter((0..rows * columns).map(|cell| format!("r{}c{}", cell / columns + 1, cell % columns + 1)));
    format!("{} = {corner}", names.join(" + ")).parse().map(Some)
}

/// A magic square may be printed with its sum beside each row, or below each column.
fn common_total(totals: &Totals, [rows, columns]: [usize; 2]) -> Typed {
    let mut all = totals.rows.iter().chain(&totals.columns);
    let first = all.next()?;
    let is_common = rows == columns && rows > 2 && all.all(|total| total == first);
    is_common.then_some((first.clone()?, totals.notation))
}

/// Adds a rule to what is `stated`, and says whether it suits the figure. The `earlier` rules have been added.
fn apply(
    told: &Told,
    stated: &mut Stated,
    figure: &Figure,
    convention: &Convention,
    earlier: &[Told],
) -> Result<bool, Error> {
    let before = stated.rules.clone();
    let rules = &mut stated.rules;
    match &told.rule {
        Rule::Total { multiplies, value, mark } => {
            if *multiplies {
                *rules = before.clone().multiply();
            }
            match value {
                Some(_) if !figure.has_sum() => return Ok(*multiplies),
                Some(value) => {
                    let (total, notation) = total_in(value, convention.mark_of(value).or(*mark))?;
                    *rules = Rules { notation, ..rules.clone().sum_in_letters(total) };
                }
                None => {}
            }
        }
        // Too few numbers are those that are still to be placed.
        Rule::Numbers(Some(numbers))
            if !rules.repeats && numbers.supply.set().is_some_and(|set| set.size() < figure.cell_count()) =>
        {
            return Ok(false);
        }
        Rule::Numbers(numbers) => {
            rules.numbers.clone_from(numbers);
            rules.are_numbers_stated = true;
        }
        Rule::Kinds(_) if figure.square().is_none() => return Ok(false),
        Rule::Kinds(kinds) => rules.kinds.extend(kinds),
        Rule::Also(equations) => rules.also.extend(equations.iter().cloned()),
        Rule::Unknowns(letters) => stated.unknowns.extend(letters),
        Rule::Repeats => {}
        // These have given the frame its outline.
        Rule::Figure(_) | Rule::RowSums(_) | Rule::ColumnSums(_) => {}
    }
    let changes =
        (&before.sum, &before.sum_in_letters, &before.numbers) != (&rules.sum, &rules.sum_in_letters, &rules.numbers);
    let is_a_value = |rule: &Rule| !matches!(rule, Rule::Total { value: None, .. });
    if changes && earlier.iter().any(|other| other.rule.is_of_the_sort_of(&told.rule) && is_a_value(&other.rule)) {
        return Err(BadInput::RuleRepeats(told.line.as_a_title()).into());
    }
    Ok(true)
}

fn total_in(text: &str, mark: Option<DecimalMark>) -> Result<(Expression, Notation), Error> {
    match number::parse(text, mark)? {
        Some((total, notation)) => Ok((total.into(), notation)),
        None => expression::read(text),
    }
}

fn is_overridden(rule: &Rule, Reader { rules, outline, .. }: &Reader) -> bool {
    match rule {
        Rule::Total { multiplies, .. } => {
            rules.sum.is_some() || rules.sum_in_letters.is_some() || rules.multiplies() && !multiplies
        }
        Rule::Numbers(_) => rules.numbers.is_some(),
        Rule::Kinds(_) => !rules.kinds.is_empty(),
        Rule::Also(_) => !rules.also.is_empty(),
        Rule::Figure(_) | Rule::RowSums(_) | Rule::ColumnSums(_) => outline.is_some(),
        Rule::Repeats | Rule::Unknowns(_) => false,
    }
}
