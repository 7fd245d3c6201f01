//! What a sheet says round its puzzles, in PDF and on the page alike.

use super::{Said, Wording, run_on, say, sentence};
use crate::model::{Completion, Figure, Origin, VERSION};
use crate::tasks::Exercise;

const THIN_SPACE: &str = "\u{200A}";

/// An exercise with its number on the sheet.
pub type Numbered<'a> = (usize, &'a Exercise);

/// The fixed words of a sheet.
pub struct Labels {
    pub name: String,
    pub date: String,
    pub key: String,
}

impl Wording {
    pub(crate) fn labels(self) -> Labels {
        Labels {
            name: say!(self, "sheet-name"),
            date: say!(self, "sheet-date"),
            key: sentence(say!(self, "sheet-key")),
        }
    }

    pub(crate) fn usual_title(self, is_of_squares: bool) -> String {
        say!(self, "sheet-title", shape = if is_of_squares { "square" } else { "figure" })
    }

    /// The instructions above exercises that share a page. It has their sum if they share one, and it is told.
    pub(crate) fn lead(self, exercises: &[Numbered], has_banks: bool) -> String {
        let first = exercises[0].1;
        let is_told_to_all =
            exercises.iter().all(|(_, exercise)| exercise.shows_sum() && exercise.sum() == first.sum());
        let rules = self.instructions(
            &first.solution.puzzle,
            first.rules(),
            is_told_to_all,
            first.solution.answer.general.is_some(),
        );
        sentence(run_on([rules].into_iter().chain(has_banks.then(|| say!(self, "sheet-use-bank")))))
    }

    /// Exercises share a page while their figure, rules, difficulty and seed are the same.
    pub(crate) fn sections<'a>(self, exercises: &'a [Exercise]) -> Vec<Vec<Numbered<'a>>> {
        let mut count = 0;
        let numbered = Vec::from_iter(exercises.iter().map(|exercise| {
            count += usize::from(!exercise.is_an_example());
            (count, exercise)
        }));
        let framing = |exercise: &Exercise| {
            let rules = self.instructions(
                &exercise.solution.puzzle,
                exercise.rules(),
                false,
                exercise.solution.answer.general.is_some(),
            );
            (self.footnote(exercise, true), rules, exercise.clues.figure.to_string())
        };
        numbered.chunk_by(|a, b| framing(a.1) == framing(b.1)).map(<[_]>::to_vec).collect()
    }

    /// What stands in each cell of a puzzle, or of its solution; nothing in a blank.
    pub(crate) fn cell_texts(self, exercise: &Exercise, is_solved: bool) -> Vec<String> {
        let Completion { puzzle, answer, .. } = &exercise.solution;
        let cells = if is_solved { &puzzle.grid_of_answer(answer) } else { &exercise.clues };
        let text = |cell: usize| {
            cells.content(cell).map(|content| self.about(puzzle).written(&content).replace(' ', THIN_SPACE))
        };
        (0..cells.cells.len()).map(|cell| text(cell).unwrap_or_default()).collect()
    }

    /// Above a puzzle: its number, room for its letters or their values, and its sum if that is told.
    pub(crate) fn caption(self, (number, exercise): Numbered, is_key: bool) -> [String; 3] {
        let Completion { puzzle, answer, .. } = &exercise.solution;
        let (voice, unknowns) = (self.about(puzzle), puzzle.unknowns(answer));
        let name = if exercise.is_an_example() { say!(self, "sheet-example") } else { format!("{number}.") };
        let letters = if is_key || exercise.is_an_example() {
            voice.values(unknowns)
        } else {
            self.listed(unknowns.iter().map(|(letter, _)| format!("{letter} = ____")))
        };
        let sum = (is_key && puzzle.figure.has_sum() || exercise.shows_sum())
            .then(|| format!("{} {}", say!(voice, "sheet-sum"), voice.written(&answer.sum_in_letters())));
        [name, letters, sum.unwrap_or_default()]
    }

    /// The words below it: its missing numbers, or in the key that it has other answers.
    pub(crate) fn below(self, exercise: &Exercise, is_key: bool, has_a_bank: bool) -> Vec<String> {
        if is_key || !has_a_bank || exercise.is_an_example() {
            return Vec::from_iter((is_key && !exercise.is_unique).then(|| say!(self, "sheet-one-answer")));
        }
        let Completion { puzzle, answer, .. } = &exercise.solution;
        let (solution, blanks) = (puzzle.grid_of_answer(answer), exercise.clues.cells.blanks());
        let blanks = blanks.filter(|&cell| exercise.clues.content(cell).is_none());
        let mut missing = Vec::from_iter(blanks.filter_map(|cell| solution.content(cell)));
        missing.sort_unstable();
        let numbers = missing.iter().map(|number| format!(" {}", self.about(puzzle).written(number)));
        [say!(self, "sheet-bank")].into_iter().chain(numbers).collect()
    }

    /// The small print of a sheet, which is enough to make it again.
    pub(crate) fn footnote(self, exercise: &Exercise, shows_level: bool) -> String {
        // Puzzles of one's own share a page whatever their difficulty.
        let level = (shows_level && exercise.seed.is_some()).then(|| exercise.difficulty().words(self));
        let seed = exercise.seed.map(|seed| say!(self, "sheet-seed", seed = seed.to_string()));
        let parts = [self.size(&exercise.clues.figure)].into_iter().chain(level).chain(seed);
        Vec::from_iter(parts.chain([say!(self, "sheet-made-with", version = VERSION)])).join(" · ")
    }

    fn size(self, figure: &Figure) -> String {
        match figure.origin {
            Origin::Shape(shape) => shape.name(),
            Origin::File(_) => say!(self, "sheet-cells", count = figure.cell_count()),
            Origin::Square(_) | Origin::Totals(_) => {
                format!("{}×{}", figure.layout.row_count(), figure.layout.row_starts[1])
            }
        }
    }
}
