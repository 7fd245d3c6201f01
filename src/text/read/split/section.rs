//! A run of lines with no sign in it that a grid ends, and the rules for joining one run to the next.
//!
//! An empty line, a title, an order or padding may end a grid, or stand in the middle of one. Squareness decides: the
//! grid goes on for as long as it has fewer rows than columns, unless what follows is a square by itself.

use super::sketch::{Look, Sketch};
use crate::text::read::lines::Line;

/// So many lines of one width with digits in them are rows, whatever else they hold.
const MIXED_LINES_OF_A_GRID: usize = 3;

#[derive(Default)]
pub struct Section {
    pub lines: Vec<Line>,
    sketches: Vec<Sketch>,
    /// The gaps before it.
    gaps: usize,
    /// Whether it starts where a grid before it was ended by padding alone.
    follows_a_grid: bool,
    /// Whether the next section starts on the very next line.
    pub is_cut_short: bool,
    /// Where in `lines` another grid might start after all.
    pub seams: Vec<usize>,
    /// The gaps between its rows, if there are some between all of them.
    spacing: Option<usize>,
    /// The fields in a row.
    pub width: usize,
    /// The rows that are surely rows.
    solid: usize,
    /// The lines that may be rows: those before the first solid one, and those from there on.
    lead: Lead,
    span: usize,
    /// The lines of the span that are more likely text.
    notes: usize,
}

#[derive(Default)]
struct Lead {
    lines: usize,
    /// Of those, the ones that are no titles.
    untitled: usize,
    mixed: usize,
    lone: usize,
    full: usize,
}

impl Section {
    pub fn new(gaps: usize, follows_a_grid: bool) -> Section {
        Section { gaps, follows_a_grid, ..Section::default() }
    }

    /// Whether the line goes on with this section. If not, it starts the next.
    pub fn takes(&self, Sketch { look, width, .. }: Sketch, order: Option<usize>) -> bool {
        let fits = width == self.width;
        match look {
            _ if self.solid == 0 => true,
            _ if self.is_a_flat_list(order) => false,
            Look::Row => true,
            Look::Mixed { one_slip: true } if fits => true,
            Look::Rule => self.span < self.width,
            Look::Blank | Look::Lone => fits && self.lead.lone + self.span < self.width,
            Look::Mixed { .. } | Look::Text | Look::Captioned => fits && self.lead.untitled + self.span < self.width,
        }
    }

    pub fn add(&mut self, line: Line, sketch: Sketch) {
        let follows_a_row = self.sketches.last().is_some_and(|last| last.look == Look::Row);
        if follows_a_row && sketch.look != Look::Row || sketch.look == Look::Captioned {
            self.seams.push(self.lines.len());
        }
        self.lines.push(line);
        self.sketches.push(sketch);
        match sketch.look {
            Look::Rule => {}
            Look::Row => {
                if self.solid == 0 && sketch.width != self.width {
                    (self.lead, self.width) = (Lead::default(), 0);
                }
                (self.solid, self.span, self.width) = (self.solid + 1, self.span + 1, self.width.max(sketch.width));
            }
            _ if self.solid == 0 => self.add_to_the_lead(sketch),
            look if sketch.width == self.width => {
                self.span += 1;
                self.solid += usize::from(matches!(look, Look::Lone | Look::Mixed { one_slip: true }));
                self.notes +=
                    usize::from(matches!(look, Look::Text | Look::Captioned | Look::Mixed { one_slip: false }));
            }
            _ => {}
        }
    }

    fn add_to_the_lead(&mut self, Sketch { look, width, is_full }: Sketch) {
        if width != self.width {
            (self.lead, self.width) = (Lead::default(), width);
        }
        let parts_two_grids = self.follows_a_grid && self.lines.len() == 1 && look == Look::Blank;
        self.lead.lines += usize::from(!parts_two_grids);
        self.lead.untitled += usize::from(!parts_two_grids && !matches!(look, Look::Text | Look::Captioned));
        self.lead.full += usize::from(is_full);
        self.lead.mixed +=
            usize::from(matches!(look, Look::Mixed { .. }) || look == Look::Captioned && is_full && width > 3);
        self.lead.lone += usize::from(look == Look::Lone);
        if self.lead.mixed == MIXED_LINES_OF_A_GRID {
            (self.solid, self.span, self.lead) = (self.lead.mixed, self.lead.mixed, Lead::default());
        }
    }

    fn is_a_flat_list(&self, order: Option<usize>) -> bool {
        self.solid == 1 && order.is_some_and(|order| order > 1 && order.checked_pow(2) == Some(self.width))
    }

    /// With a solid row, or else with enough rows of blanks, words or lone cells to be a grid by itself.
    pub fn has_a_grid(&self) -> bool {
        let is_blank_grid = self.lead.untitled == self.width && self.width > 1 && self.lead.mixed == 0;
        let is_a_square_of_words = self.lead.full == self.width && self.width > 2;
        self.solid > 0
            || self.lead.lone > 1
            || is_a_square_of_words
            || is_blank_grid && (!self.follows_a_grid || self.lead.lone > 0)
    }

    pub fn has_a_lone_cell(&self) -> bool {
        self.lead.lone > 0
    }

    fn may_be_square(&self) -> bool {
        self.has_a_grid() && self.lead.lines + self.span - self.notes >= self.width
    }

    /// If not, there is no need to wait for more input.
    pub fn may_go_on(&self, order: Option<usize>) -> bool {
        let is_short = (1..self.width).contains(&self.solid) && !self.is_a_flat_list(order);
        !self.has_a_grid() || is_short || self.spacing.is_some()
    }

    pub fn goes_on_with(&self, next: &Section) -> bool {
        let keeps_the_spacing = next.lines.len() == 1 && next.width == self.width && self.spacing == Some(next.gaps);
        let fits = self.solid + next.solid <= self.width && self.solid < self.width;
        // What is square only with its padding is more likely the rest of a grid that cannot do without it.
        let is_a_grid = next.may_be_square() && (self.may_be_square() || self.solid + next.solid != self.width);
        let starts_afresh = is_a_grid || next.gaps > 0 && next.has_a_lone_cell() && next.width == 1;
        !self.has_a_grid() || keeps_the_spacing || fits && !starts_afresh
    }

    pub fn join(&mut self, next: Section) {
        let is_spaced = next.solid == 1 && next.gaps > 0 && (self.solid == 1 || self.spacing.is_some());
        // Rows of blanks may show the spacing before the first solid row comes.
        let is_a_blank_row = next.lines.len() == 1 && next.sketches[0].look == Look::Blank && next.width == self.width;
        let is_spaced_so_far = self.solid == 0 && next.gaps > 0 && is_a_blank_row;
        self.spacing = (is_spaced || is_spaced_so_far).then_some(next.gaps);
        self.seams.push(self.lines.len());
        next.lines.into_iter().zip(next.sketches).for_each(|(line, sketch)| self.add(line, sketch));
    }

    /// An empty row that it can spare parts it from a grid that starts on the very next line.
    pub fn leave_a_parting_row_to(&mut self, next: &Section) {
        let is_parted = !next.follows_a_grid || next.sketches[0].look == Look::Blank;
        let ends_empty = self.sketches.last().is_some_and(|last| last.look == Look::Blank && !last.is_full);
        if !is_parted && ends_empty && self.lead.untitled + self.span > self.width {
            self.lines.pop();
        }
    }

    /// Drops the empty row that parted it from the grid before, as an empty line does in a spreadsheet.
    pub fn without_the_parting_row(mut self) -> Section {
        let is_empty_row = |line: &Line| !line.text.contains(char::is_alphanumeric);
        if self.follows_a_grid && self.sketches[0].look == Look::Blank && is_empty_row(&self.lines[0]) {
            self.lines.remove(0);
            self.seams.iter_mut().for_each(|seam| *seam = seam.saturating_sub(1));
        }
        self
    }
}
