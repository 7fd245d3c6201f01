//! Belief propagation: how likely each cell is to hold each number, and about how many solutions there are.
//!
//! Lines and numbers send messages to the cells. A line says, for each number, how likely its other cells are to make
//! up the rest; a number says how little the other cells want it. Unlike the ball, this sees the pool as it is, with
//! its gaps and clusters. Beliefs only order a search, and prove nothing. They use only arithmetic that IEEE 754 rounds
//! alike everywhere, in a fixed order, so they are the same on every machine.

use super::case::Case;

/// Bethe's estimate for more cells could outgrow an `f64`.
const MOST_BELIEVED_CELLS: usize = 100;
/// The work is the edges, times the numbers, times their span. A pass then takes a few milliseconds at most.
const MOST_BELIEVED_WORK: usize = 1 << 22;
/// How much of its last message a line keeps. Without that, messages swing to and fro.
const INERTIA: f32 = 0.25;
/// A smaller chance counts as none, which saves work and keeps floats out of their slow, subnormal range.
const NO_CHANCE: f32 = 1e-7;
/// Multiplications that take as long as one step.
const PRODUCTS_PER_STEP: usize = 30;
/// What it costs to start a loop of them, and to make the lists for one edge.
const PRODUCTS_PER_LOOP: usize = 20;
const STEPS_PER_EDGE: usize = 60;

/// The lines of a case: those of its equations that are plain sums, in coordinates.
pub struct Network {
    coordinates: Vec<usize>,
    /// The edges of each line, and what its cells must come to. An edge joins a line to one of its cells.
    lines: Vec<(std::ops::Range<usize>, usize)>,
    cell_of_edge: Vec<usize>,
    edges_of_cell: Vec<Vec<usize>>,
    /// 1 if a number may be left out, and else 0.
    spare: f32,
}

/// Each list has a row for every cell or edge, with an entry for every number of the pool.
#[derive(Clone)]
pub struct Beliefs {
    /// 1 where the cell may take the number.
    allowed: Vec<f32>,
    from_lines: Vec<f32>,
    from_numbers: Vec<f32>,
    /// The cells that were given a number, in order, each with its index in the pool.
    pub choices: Vec<(usize, usize)>,
    /// Bethe's estimate. It is off by a large factor, but by much the same for all choices in one case.
    pub solutions: f64,
}

impl Beliefs {
    /// How many floats they hold.
    pub fn size(&self) -> usize {
        self.allowed.len() + self.from_lines.len() + self.from_numbers.len()
    }
}

/// The chances of the sums from `least` up.
struct Spread {
    least: usize,
    chances: Vec<f32>,
}

impl Spread {
    fn end(&self) -> usize {
        self.least + self.chances.len()
    }

    /// That of the sum of the two, as far as it lies from `least` to below `end`. It adds its products to `work`.
    fn plus(&self, other: &Spread, least: usize, end: usize, work: &mut usize) -> Spread {
        let (short, long) = if self.chances.len() < other.chances.len() { (self, other) } else { (other, self) };
        let least = least.max(short.least + long.least);
        let mut chances = vec![0.0; end.min(short.end() + long.end() - 1).saturating_sub(least)];
        for (value, &chance) in (short.least..).zip(&short.chances).filter(|entry| *entry.1 > NO_CHANCE) {
            let start = least.max(value + long.least);
            if let (Some(sums), Some(rest)) =
                (chances.get_mut(start - least..), long.chances.get(start - value - long.least..))
            {
                *work += PRODUCTS_PER_LOOP + sums.len().min(rest.len());
                for (sum, rest) in sums.iter_mut().zip(rest) {
                    *sum += chance * rest;
                }
            }
        }
        Spread { least, chances }
    }
}

/// In eight running totals, which the compiler can keep in vector registers.
fn total_of(values: &[f32]) -> f32 {
    let (mut totals, blocks) = ([0.0; 8], values.chunks_exact(8));
    totals[0] = blocks.remainder().iter().sum();
    for block in blocks {
        totals.iter_mut().zip(block).for_each(|(total, value)| *total += value);
    }
    totals.iter().sum()
}

fn multiply(values: &mut [f32], factors: &[f32]) {
    for (value, factor) in values.iter_mut().zip(factors) {
        *value *= factor;
    }
}

/// Scales the values to a total of 1, and gives what it was. It is `None` if they are all zero.
fn normalise(values: &mut [f32]) -> Option<f32> {
    let total = Some(total_of(values)).filter(|total| total.is_normal())?;
    let scale = 1.0 / total;
    for value in values.iter_mut() {
        *value = if *value * scale > NO_CHANCE { *value * scale } else { 0.0 };
    }
    Some(total)
}

impl Network {
    /// Whether the case is small enough, and its pool has no repeats.
    pub fn takes(case: &Case) -> bool {
        let (system, pool) = (&case.system, &case.system.pool);
        let edges: usize = system.linear().map(|line| line.terms.len()).sum();
        let span = (pool.numbers[pool.size() - 1] - pool.numbers[0]) / pool.spacing();
        let work = (edges.max(system.cells) * pool.size()) as f64 * span as f64;
        system.cells <= MOST_BELIEVED_CELLS && work <= MOST_BELIEVED_WORK as f64 && !pool.has_repeats()
    }

    /// Of a case that it [takes](Network::takes), with beliefs that know only the domains.
    pub fn of(case: &Case) -> Option<(Network, Beliefs)> {
        let (system, pool) = (&case.system, &case.system.pool);
        let (mut lines, mut cell_of_edge, mut edges_of_cell) = (Vec::new(), Vec::new(), vec![Vec::new(); system.cells]);
        for line in system.linear().filter(|line| line.is_a_plain_sum()) {
            let need = usize::try_from((line.total - pool.least_total(line)) / i128::from(pool.spacing())).ok()?;
            lines.push((cell_of_edge.len()..cell_of_edge.len() + line.terms.len(), need));
            for &(cell, _) in &line.terms {
                edges_of_cell[cell].push(cell_of_edge.len());
                cell_of_edge.push(cell);
            }
        }
        let mut allowed = vec![0.0; system.cells * pool.size()];
        for (row, domain) in allowed.chunks_mut(pool.size()).zip(&case.domains) {
            for number in domain.ascending() {
                row[number] = 1.0;
            }
        }
        let (from_lines, from_numbers) = (vec![1.0; cell_of_edge.len() * pool.size()], vec![1.0; allowed.len()]);
        let coordinates = pool.coordinates().into_iter().map(|coordinate| coordinate as usize).collect();
        let network = Network { coordinates, lines, cell_of_edge, edges_of_cell, spare: f32::from(!system.is_exact()) };
        Some((network, Beliefs { allowed, from_lines, from_numbers, choices: Vec::new(), solutions: 1.0 }))
    }

    fn row(&self, at: usize) -> std::ops::Range<usize> {
        at * self.coordinates.len()..(at + 1) * self.coordinates.len()
    }

    /// The product of what the cell hears from its lines, but for one `edge`.
    fn heard_from_lines(&self, beliefs: &Beliefs, cell: usize, edge: Option<usize>) -> Vec<f32> {
        let mut heard = beliefs.allowed[self.row(cell)].to_vec();
        for &other in self.edges_of_cell[cell].iter().filter(|&&other| Some(other) != edge) {
            multiply(&mut heard, &beliefs.from_lines[self.row(other)]);
        }
        heard
    }

    /// The chance of each number in the cell, by all that it hears but on one `edge`, and what they came to unscaled.
    fn chances(&self, beliefs: &Beliefs, cell: usize, edge: Option<usize>) -> Option<(Vec<f32>, f32)> {
        let mut chances = self.heard_from_lines(beliefs, cell, edge);
        multiply(&mut chances, &beliefs.from_numbers[self.row(cell)]);
        normalise(&mut chances).map(|total| (chances, total))
    }

    /// Of the cells without a choice, the one in which two draws would most likely agree, with its chances.
    pub fn surest_open_cell(&self, beliefs: &Beliefs) -> Option<(usize, Vec<f32>)> {
        let open = (0..self.edges_of_cell.len()).filter(|&cell| beliefs.choices.iter().all(|choice| choice.0 != cell));
        let sureness = |chances: &[f32]| chances.iter().map(|chance| chance * chance).sum::<f32>();
        let cells =
            open.filter_map(|cell| self.chances(beliefs, cell, None).map(|found| (sureness(&found.0), cell, found.0)));
        cells.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, cell, chances)| (cell, chances))
    }

    pub fn with_choice(&self, beliefs: &Beliefs, cell: usize, number: usize) -> Beliefs {
        let mut chosen = beliefs.clone();
        for entry in chosen.allowed.iter_mut().skip(number).step_by(self.coordinates.len()) {
            *entry = 0.0;
        }
        chosen.allowed[self.row(cell)].fill(0.0);
        chosen.allowed[self.row(cell)][number] = 1.0;
        chosen.choices.push((cell, number));
        chosen.choices.sort_unstable();
        chosen
    }

    /// Passes all messages so many times, and adds its steps to `steps`. It is `None` if some cell seems to have no
    /// number.
    pub fn settled(&self, mut beliefs: Beliefs, passes: usize, steps: &mut usize) -> Option<Beliefs> {
        for _ in 0..passes {
            beliefs.solutions = 1.0;
            *steps += beliefs.size() / 3 + STEPS_PER_EDGE * self.cell_of_edge.len();
            for line in 0..self.lines.len() {
                let mut work = 0;
                self.send_from_a_line(&mut beliefs, line, &mut work)?;
                *steps += work / PRODUCTS_PER_STEP;
            }
            self.send_from_the_numbers(&mut beliefs)?;
        }
        Some(beliefs).filter(|beliefs| beliefs.solutions.is_normal())
    }

    fn spread_of(&self, chances: &[f32]) -> Spread {
        let likely = || self.coordinates.iter().zip(chances).filter(|entry| *entry.1 > 0.0);
        let mut coordinates = likely().map(|entry| *entry.0);
        let least = coordinates.next().expect("the chances add up to 1");
        let mut spread = Spread { least, chances: vec![0.0; coordinates.next_back().unwrap_or(least) + 1 - least] };
        for (coordinate, &chance) in likely() {
            spread.chances[coordinate - least] = chance;
        }
        spread
    }

    /// A cell hears the spread of the sum of those before it and those after it.
    fn send_from_a_line(&self, beliefs: &mut Beliefs, line: usize, work: &mut usize) -> Option<()> {
        let (edges, need) = (self.lines[line].0.clone(), self.lines[line].1);
        let told = edges.clone().map(|edge| Some(self.chances(beliefs, self.cell_of_edge[edge], Some(edge))?.0));
        let told: Vec<Vec<f32>> = told.collect::<Option<_>>()?;
        let spreads: Vec<Spread> = told.iter().map(|chances| self.spread_of(chances)).collect();
        let (least, most): (usize, usize) =
            (spreads.iter().map(|spread| spread.least).sum(), spreads.iter().map(|spread| spread.end() - 1).sum());
        // The sums of the first cells, or of the last, that the others can still make up to the need.
        let mut partial_sums = |cells: &mut dyn Iterator<Item = &Spread>| {
            let (mut sums, mut rest) = (vec![Spread { least: 0, chances: vec![1.0] }], [least, most]);
            for cell in cells.take(spreads.len() - 1) {
                rest = [rest[0] - cell.least, rest[1] + 1 - cell.end()];
                let end = (need + 1).saturating_sub(rest[0]);
                sums.push(cell.plus(&sums[sums.len() - 1], need.saturating_sub(rest[1]), end, work));
            }
            sums
        };
        let (before, after) = (partial_sums(&mut spreads.iter()), partial_sums(&mut spreads.iter().rev()));
        for (at, edge) in edges.enumerate() {
            let window = [spreads[at].end(), spreads[at].least].map(|value| (need + 1).saturating_sub(value));
            let others = before[at].plus(&after[spreads.len() - 1 - at], window[0], window[1], work);
            let chance_of = |&value: &usize| Some(*others.chances.get(need.checked_sub(value + others.least)?)?);
            let mut message: Vec<f32> = self.coordinates.iter().map(|value| chance_of(value).unwrap_or(0.0)).collect();
            let (total, scale) = (normalise(&mut message)?, (1.0 - INERTIA) * message.len() as f32);
            let kept = &mut beliefs.from_lines[self.row(edge)];
            for (kept, &new) in kept.iter_mut().zip(&message) {
                *kept = if new > 0.0 { INERTIA * *kept + scale * new } else { 0.0 };
            }
            // Bethe's estimate has a factor for each line, and a divisor for each edge.
            if at == 0 {
                multiply(&mut message, &told[0]);
                beliefs.solutions *= f64::from(total * total_of(&message));
            }
            message.copy_from_slice(kept);
            multiply(&mut message, &told[at]);
            beliefs.solutions /= f64::from(total_of(&message));
        }
        Some(())
    }

    /// A cell wants a number with the odds of that against all its others. The number is the less free for one cell,
    /// the more the other cells want it.
    fn send_from_the_numbers(&self, beliefs: &mut Beliefs) -> Option<()> {
        /// Odds are at most the inverse of this, so that a cell that is sure of its number divides by no zero.
        const LEAST_DOUBT: f32 = 1e-5;
        let (cells, numbers) = (self.edges_of_cell.len(), self.coordinates.len());
        let (mut odds, mut wanted) = (Vec::with_capacity(cells * numbers), vec![self.spare; numbers]);
        for cell in 0..cells {
            let heard = self.heard_from_lines(beliefs, cell, None);
            let mut weights = heard.clone();
            multiply(&mut weights, &beliefs.from_numbers[self.row(cell)]);
            let total = Some(total_of(&weights)).filter(|total| total.is_normal())?;
            odds.extend(
                heard.iter().zip(&weights).map(|(heard, weight)| heard / (total - weight + total * LEAST_DOUBT)),
            );
            for (wanted, odds) in wanted.iter_mut().zip(&odds[self.row(cell)]) {
                *wanted += odds;
            }
        }
        // It also has a factor for each number and each cell, and a divisor for each pair of them.
        let mut factors = wanted.clone();
        for cell in 0..cells {
            let messages = beliefs.from_numbers[self.row(cell)].iter_mut().zip(&odds[self.row(cell)]);
            for ((message, odds), (wanted, factor)) in messages.zip(wanted.iter().zip(&mut factors)) {
                *message = 1.0 / (wanted - odds + LEAST_DOUBT);
                *factor /= 1.0 + *message * odds;
            }
            beliefs.solutions *= f64::from(self.chances(beliefs, cell, None)?.1);
        }
        for &factor in factors.iter() {
            beliefs.solutions *= f64::from(factor);
        }
        Some(())
    }
}
