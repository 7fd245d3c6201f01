//! What the reader remarks on.

pub fn footer_ignored(line: usize) -> String {
    format!("the text from line {line} on is ignored")
}

pub fn letter_repeats(letter: &str, cells: usize) -> String {
    format!("`{letter}` stands in {cells} cells; each is filled on its own")
}
