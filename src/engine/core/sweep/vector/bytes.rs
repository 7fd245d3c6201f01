//! The table by which a vector of four words is packed with one shuffle of bytes.

use super::{CHOSEN, Quad};

/// For each choice of four places, as bits: the bytes of those places, first to last.
pub static CHOSEN_BYTES: [Quad; 16] = {
    let (mut table, mut at) = ([[0; 4]; 16], 0);
    while at < 64 {
        table[at / 4][at % 4] = 0x0302_0100 + 0x0404_0404 * CHOSEN[at / 4][at % 4] as u32;
        at += 1;
    }
    table
};
