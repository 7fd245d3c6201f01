//! The limits of `magic`, and its checker, which accepts any completion.

use super::super::entry::magic_format::{NO, YES, completes, read};
use super::strict::{square, within};
use super::words::{Words, shown};
use super::{Classified, Group, Referee, Rejection};

/// A clue outside 1..n² is legal, and the answer is then "none"; it still fits 32 bits.
const LARGEST_CLUE: i128 = 1_000_000_000;

pub const REFEREE: Referee = Referee {
    groups: &[
        Group { name: "full", points: 30 },
        Group { name: "half", points: 20 },
        Group { name: "sparse", points: 20 },
        Group { name: "any", points: 20 },
    ],
    orders: 3..=9,
    classify,
    check,
};

fn classify(input: &[u8]) -> Classified {
    let is_blank = |word: &[u8], _, _| match word {
        b"_" => Ok(true),
        _ => within(word, -LARGEST_CLUE..=LARGEST_CLUE).map(|_| false),
    };
    let (order, cells) = square(input, REFEREE.orders, is_blank)?;
    let (blanks, size) = (cells.iter().filter(|&&blank| blank).count(), cells.len());
    if blanks > size - 2 {
        return Err(format!("there are {blanks} blanks, but at most {} are allowed", size - 2));
    }
    Ok((
        order,
        vec![
            order <= 5 && blanks == 0,
            order <= 5 && (1..=size / 2).contains(&blanks),
            (5..=7).contains(&order) && (size / 2..=size - 3).contains(&blanks),
            true,
        ],
    ))
}

fn check(mut input: &[u8], output: &[u8], answer: &[u8]) -> Result<String, Rejection> {
    let (order, clues) = read(&mut input).map_err(Rejection::of_the_input)?;
    let jury_completes = is_completion(answer, order, &clues).map_err(Rejection::of_the_answer)?;
    match (is_completion(output, order, &clues)?, jury_completes) {
        (true, true) => Ok("the square is a completion".into()),
        (false, false) => Ok("there is no completion".into()),
        (false, true) => {
            Err(Rejection::WrongAnswer("the output says that there is no completion, but there is".into()))
        }
        (true, false) => {
            Err(Rejection::JuryFailure("the output completes a square that the jury calls impossible".into()))
        }
    }
}

/// Whether the text gives a right completion, or says that there is none.
fn is_completion(text: &[u8], order: usize, clues: &[i64]) -> Result<bool, Rejection> {
    let mut words = Words::new(text);
    let verdict = [words.word(), words.word()].join(&b' ');
    if verdict == NO.as_bytes() {
        return words.square(0).map(|_| false);
    }
    if verdict != YES.as_bytes() {
        let found = shown(verdict.strip_suffix(b" ").unwrap_or(&verdict));
        return Err(Rejection::WrongFormat(format!("expected `{YES}` or `{NO}`, found {found}")));
    }
    let cells: Vec<i64> = words.square(order)?.into_iter().map(|cell| cell.clamp(0, LARGEST_CLUE) as i64).collect();
    let complaint = if !completes(order, &cells, &cells) {
        format!("the square is no magic square of the numbers 1 to {}", cells.len())
    } else if !completes(order, clues, &cells) {
        "the square is magic, but changes a clue".into()
    } else {
        return Ok(true);
    };
    Err(Rejection::WrongAnswer(complaint))
}
