//! The `table-recovery` format: undo the relabelling of an addition table.

use std::collections::HashMap;
use std::io::{self, Read, Write};

use super::tokens::{Tokens, integer, malformed};
use crate::engine::core::table::{Ranks, recover};

/// Numbers below this are their own labels; others get the labels from here up as they come.
const DIRECT: usize = 1 << 15;

pub fn run(input: &mut dyn Read, output: &mut dyn Write) -> io::Result<()> {
    let (order, labels) = read(input)?;
    let complaint = "this is no shuffled and relabelled addition table; `gridmend unscramble` says where it breaks";
    write(output, &recover(order, &labels).map_err(|_| malformed(complaint.into()))?)
}

pub fn read(input: &mut dyn Read) -> io::Result<(usize, Vec<u16>)> {
    let (mut tokens, order) = Tokens::open(input)?;
    let (mut labels, mut others) = (Vec::with_capacity(order * order), HashMap::new());
    let mut label = |token: &[u8]| match integer(token)? {
        value if (0..DIRECT as i128).contains(&value) => Some(value as u16),
        value => {
            // A table with more labels than fit is no addition table, and stays none if some of them merge.
            let next = (DIRECT + others.len()).min(u16::MAX.into()) as u16;
            let clamped = (value.abs() == i128::MAX).then(|| token.to_vec());
            Some(others.get(&(value, clamped.clone())).copied().unwrap_or_else(|| {
                others.extend((next < u16::MAX).then_some(((value, clamped), next)));
                next
            }))
        }
    };
    let mut row = vec![0; order];
    while labels.len() < order * order {
        let mut filled = tokens.short_numbers(&mut row);
        while filled < order {
            row[filled] = tokens.cell(labels.len() + filled, order, "a whole number", &mut label)?;
            filled += 1 + tokens.short_numbers(&mut row[filled + 1..]);
        }
        labels.extend_from_slice(&row);
    }
    tokens.finish()?;
    Ok((order, labels))
}

fn write(output: &mut dyn Write, Ranks { rows, columns }: &Ranks) -> io::Result<()> {
    const CHUNK: usize = 1 << 16;
    // Each sum with its space, and in the last byte the length of both.
    let spell = |sum: usize| {
        let (text, mut word) = (format!("{sum} "), [0; 8]);
        word[..text.len()].copy_from_slice(text.as_bytes());
        word[7] = text.len() as u8;
        word
    };
    let words: Vec<[u8; 8]> = (0..=2 * rows.len()).map(spell).collect();
    let (mut text, mut length) = (vec![0; CHUNK + 8 * columns.len()], 0);
    for &row in rows {
        let words = &words[usize::from(row)..];
        for &column in columns {
            let word = &words[usize::from(column)];
            text[length..length + 8].copy_from_slice(word);
            length += usize::from(word[7]);
        }
        text[length - 1] = b'\n';
        if length >= CHUNK {
            output.write_all(&text[..std::mem::take(&mut length)])?;
        }
    }
    output.write_all(&text[..length])
}
