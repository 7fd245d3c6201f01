//! Cancels unknown totals between lines.
//!
//! A relation is a combination of lines in which every unknown total cancels, and so is an equation between cells
//! alone. A line whose total is known is one by itself. Solvers work on relations, and tell what they find in lines.

use std::collections::BTreeMap;

use super::{Combination, Error, Figure, Limit, LineId, Number, collect, limits};

/// Stands for the common sum among the other unknown totals. It comes last, so that those are cancelled first.
const SUM: usize = usize::MAX;

/// Relations that say all that `lines` do, each in the smallest whole weights. Unless `cancels_sum`, the common sum is
/// left in them.
///
/// Of neighbouring lines with one total, the one of least `cost` is taken from the others. That keeps most relations
/// to two lines.
pub fn relations(
    figure: &Figure,
    lines: impl Iterator<Item = LineId>,
    cancels_sum: bool,
    cost: impl Fn(LineId) -> usize,
) -> Vec<Combination> {
    let unknowns = |lines: &Combination| -> BTreeMap<usize, Number> {
        let sum = cancels_sum.then(|| (SUM, lines.sums(figure)));
        collect(lines.other_totals(figure).into_iter().chain(sum))
    };
    let (lines, mut found) = (Vec::from_iter(lines), Vec::new());
    // Each has its own unknown, which none of the later ones has.
    let mut pivots: Vec<(usize, Combination)> = Vec::new();
    for group in lines.chunk_by(|&a, &b| figure[a].total == figure[b].total) {
        if unknowns(&Combination::single(group[0])).is_empty() {
            found.extend(group.iter().copied().map(Combination::single));
            continue;
        }
        let reference = group.iter().copied().min_by_key(|&line| cost(line)).expect("a group has a line");
        let less_the_reference =
            |&line: &LineId| Combination::from_iter([(line, Number::ONE), (reference, -Number::ONE)]);
        found.extend(group.iter().filter(|&&line| line != reference).map(less_the_reference));
        let mut rest = Combination::single(reference);
        for (unknown, pivot) in &pivots {
            if let Some(times) = unknowns(&rest).remove(unknown) {
                rest = rest.plus(&(-times / &unknowns(pivot)[unknown]), pivot);
            }
        }
        match unknowns(&rest).into_keys().next() {
            Some(unknown) => pivots.push((unknown, rest)),
            None => found.push(rest.in_lowest_terms()),
        }
    }
    found
}

/// A relation from which the common sum can be read off: a whole line, if there is one.
pub fn sum_relation(figure: &Figure) -> Option<Combination> {
    let with_the_sum = || {
        relations(figure, figure.linear_lines(), false, |_| 0)
            .into_iter()
            .find(|relation| !relation.sums(figure).is_zero())
    };
    figure.whole_lines().next().map(Combination::single).or_else(with_the_sum)
}

/// The solvers count cells in machine integers, so cancelling the totals must not blow the factors up.
pub fn check_factors(figure: &Figure) -> Result<(), Error> {
    let all =
        [false, true].into_iter().flat_map(|cancels_sum| relations(figure, figure.linear_lines(), cancels_sum, |_| 0));
    let largest = Number::whole(limits::FACTOR);
    if all.into_iter().all(|relation| relation.terms().all(|(_, weight)| weight.abs() <= largest)) {
        Ok(())
    } else {
        Err(Limit::Factor.into())
    }
}
