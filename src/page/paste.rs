//! Puts pasted text on the board: a whole grid, or some cells from where the focus is.

use std::ops::Range;

use super::{Form, ORDERS, PageBoard, Refusal, Reply, written};
use crate::model::Origin;
use crate::text::{json::rules::figure_text, read::input::Input, read::typed, words::page::Replies};
use crate::{Error, Grid, Reader, Reading};

type Block<'a> = Vec<Vec<&'a str>>;

pub fn paste(mut form: Form, place: usize, text: &str, words: Replies) -> Result<Reply, Refusal> {
    let (board, text) = (PageBoard::named(&form.figure)?, text.trim_start_matches('\u{FEFF}'));
    let is_readable =
        |block: &Block| block.iter().flatten().all(|field| typed::content(field, words.has_a_comma()).is_ok());
    // A spreadsheet's tabs say just where each cell is, also an empty one.
    let block =
        Some(Vec::from_iter(text.lines().map(|line| line.split('\t').map(str::trim).collect()))).filter(is_readable);
    let (rows, order) = (board.rows(), block.as_ref().map_or(0, Vec::len));
    let is_a_square = block.iter().flatten().all(|row| row.len() == order) && ORDERS.contains(&order);
    if is_a_square && board.figure.square().is_some() {
        if let Some(block) = block.as_ref() {
            form.figure = format!("square:{order}");
            form.cells = block.iter().flatten().map(|field| field.to_string()).collect();
            return Ok(Reply { form: Some(form), ..Reply::plain(words.pasted(Some(order), &[])) });
        }
    }
    if block.is_some_and(|block| patch(&mut form, &rows, place, &block)) {
        return Ok(Reply { form: Some(form), ..Reply::default() });
    }
    let read = whole(&board, text);
    // Four numbers in a row also read as a 2×2.
    if !read.as_ref().is_ok_and(|found| !is_too_small(&found.value)) {
        let block = Vec::from_iter(text.trim().lines().map(|line| line.split_whitespace().collect()));
        if is_readable(&block) && patch(&mut form, &rows, place, &block) {
            return Ok(Reply { form: Some(form), ..Reply::default() });
        }
    }
    take_the_puzzle(form, read?, words)
}

/// Puts a whole puzzle on the board, with its rules and its totals.
fn take_the_puzzle(mut form: Form, reading: Reading<Grid>, words: Replies) -> Result<Reply, Refusal> {
    let Reading { value: grid, rules, notes, .. } = reading;
    let order = grid.figure.square().map(|square| square.order);
    if let Some(order) = order {
        if !ORDERS.contains(&order) {
            return Ok(Reply::bad(words.other_order(order, ORDERS)));
        }
        form.figure = format!("square:{order}");
    }
    let (board, notation) = (PageBoard::named(&form.figure)?, rules.notation_for(&grid));
    let totals = if let Origin::Totals(totals) = &grid.figure.origin { Some(totals) } else { None };
    let is_the_boards = figure_text(&grid.figure) == figure_text(&board.figure) || totals.is_some() && board.has_totals;
    if rules.kinds.len() > 1
        || totals.is_some() && !board.has_totals
        || !is_the_boards
        || grid.figure.layout.row_starts != board.figure.layout.row_starts
    {
        return Ok(Reply::bad(words.other_puzzle(rules.kinds.len() > 1)));
    }
    form.take_over(&rules, notation);
    let label = |cell: usize| grid.letters.labels.iter().find(|label| label.0 == cell).map(|label| label.1.clone());
    let mut cells = board.texts(|cell| grid.content(cell).map(|content| written(&content, notation)).or(label(cell)));
    let pasted_totals = totals.into_iter().flat_map(|totals| totals.rows.iter().chain(&totals.columns));
    let mut pasted_totals =
        pasted_totals.map(|total| total.clone().map_or(String::new(), |total| written(&total.into(), notation)));
    for place in board.totals().concat() {
        cells.resize(cells.len().max(place + 1), String::new());
        cells[place] = pasted_totals.next().or(form.cells.get(place).cloned()).unwrap_or_default();
    }
    Ok(Reply { form: Some(Form { cells, ..form }), ..Reply::plain(words.pasted(order, &notes)) })
}

/// Writes the block from `place` on. Where it would stick out, it is moved up and to the left.
fn patch(form: &mut Form, rows: &[Range<usize>], place: usize, block: &Block) -> bool {
    let Some(row) = rows.iter().position(|row| row.contains(&place)) else { return false };
    let Some(spare_rows) = rows.len().checked_sub(block.len()) else { return false };
    let covered = Vec::from_iter(rows[row.min(spare_rows)..].iter().zip(block));
    let spare_columns = covered.iter().map(|(row, texts)| row.len().checked_sub(texts.len())).min().flatten();
    let Some(column) = spare_columns.map(|spare| spare.min(place - rows[row].start)) else { return false };
    form.cells.resize(rows[rows.len() - 1].end, String::new());
    for (row, texts) in covered {
        for (cell, text) in form.cells[row.start + column..].iter_mut().zip(texts) {
            *cell = text.to_string();
        }
    }
    true
}

/// The size that is chosen on the page settles how the text is read, if it has so many lines or is no square without.
fn whole(board: &PageBoard, text: &str) -> Result<Reading<Grid>, Error> {
    let read = |reader: &Reader| Input::<Grid>::of_text(reader, text.as_bytes())?.only_one();
    let (free, chosen) = (Reader::new(), reader_for(board));
    let has_its_rows = text.lines().filter(|line| !line.is_empty()).count() == board.figure.layout.row_count();
    match read(&free) {
        Ok(found) if found.value.figure.square().is_none() => Ok(found),
        Ok(found) if board.figure.square().is_none() || has_its_rows || is_too_small(&found.value) => {
            read(&chosen).or(Ok(found))
        }
        Ok(found) => Ok(found),
        Err(error) if board.figure.square().is_some() => read(&chosen).or(Err(error)),
        Err(_) => read(&chosen),
    }
}

fn is_too_small(grid: &Grid) -> bool {
    grid.figure.square().is_some_and(|square| square.order < *ORDERS.start())
}

pub fn reader_for(board: &PageBoard) -> Reader {
    match board.figure.square() {
        Some(square) => Reader::new().order(square.order),
        None => Reader::new().figure(&board.figure),
    }
}
