//! Leaves out one strategy at a time, to show what each gains.

use std::time::{Duration, Instant};

use gridmend::internal::{Family, Random, Sample, verdict_without};
use gridmend::{Control, Figure, Grid, Kind, Number, Rules};

use crate::{Fallible, puzzles};

/// `deducing` is not among them, since every exact search starts from what it leaves.
const STRATEGIES: [&str; 11] =
    ["textbook", "addends", "digits", "parts", "lines", "balancing", "swap", "sweeping", "guided", "branch", "folding"];

type Puzzles = Vec<(Grid, Rules)>;

fn normal(samples: impl Iterator<Item = Sample>) -> Puzzles {
    samples.map(|sample| (sample.grid(), Rules::new())).collect()
}

fn empty(order: usize, numbers: &str, sum: i64, kind: Kind) -> Fallible<(Grid, Rules)> {
    Ok((Grid::empty(order)?, Rules::new().numbers(numbers.parse()?).sum(Number::from(sum)).kind(kind)))
}

fn sets_of_puzzles(seed: u64) -> Fallible<Vec<(&'static str, Puzzles)>> {
    let drawn = |families: &[Family], count| {
        normal(puzzles::draw(families, count, seed, "").into_iter().map(|puzzle| puzzle.sample))
    };
    let mut random = Random::new(seed);
    let mut large = normal(
        [15, 20, 30, 50]
            .into_iter()
            .map(|order| Sample::square(order, &mut random).with_holes(order * order * 2 / 3, &mut random)),
    );
    large.push((Grid::empty(300)?, Rules::new()));
    let mut many_lines =
        vec![(Grid::empty(8)?, Rules::new().kind(Kind::Bimagic)), (Grid::empty(9)?, Rules::new().kind(Kind::Bimagic))];
    for name in ["rectangle:20x30", "star:20", "cube:4"] {
        many_lines.push((Grid::of(&name.parse::<Figure>()?), Rules::new()));
    }
    let far_apart = vec![
        empty(5, "primes:1000", 395, Kind::Pandiagonal)?,
        empty(6, "primes:1000", 432, Kind::Magic)?,
        empty(9, "primes:1000", 1731, Kind::Magic)?,
        empty(4, "squares:10000", 2823, Kind::Magic)?,
        empty(5, "squares:10000", 1375, Kind::Magic)?,
        empty(6, "1..36", 111, Kind::Bimagic)?,
    ];
    Ok(vec![
        ("mixed", drawn(&Family::ALL, 140)),
        ("uneven", drawn(&[Family::Extremes, Family::Parity, Family::Remainders], 150)),
        ("hard", drawn(&Family::HARD[1..], 45)),
        ("large", large),
        ("many lines", many_lines),
        ("far apart", far_apart),
    ])
}

/// The seconds for all puzzles, and each verdict. A late run counts as the limit, and has none.
fn attempt(puzzles: &Puzzles, left_out: &str, limit: Duration) -> Fallible<(f64, Vec<Option<bool>>)> {
    let (mut seconds, mut verdicts) = (0.0, Vec::new());
    for (grid, rules) in puzzles {
        let start = Instant::now();
        verdicts.push(verdict_without(left_out, grid, rules, &Control::new().time_limit(limit).threads(1))?);
        seconds += start.elapsed().min(limit).as_secs_f64();
    }
    Ok((seconds, verdicts))
}

/// A cell says how many times as long a set takes without the strategy, and how many more of its puzzles are late.
pub fn leave_out_each(seed: u64, limit: Duration) -> Fallible<()> {
    let sets = sets_of_puzzles(seed)?;
    let headings: String = sets.iter().map(|(name, puzzles)| format!(" {name}, {} |", puzzles.len())).collect();
    println!("| without |{headings}\n|---|{}", "--:|".repeat(sets.len()));
    let mut with_all = Vec::new();
    for (_, puzzles) in &sets {
        with_all.push(attempt(puzzles, "", limit)?);
    }
    for strategy in STRATEGIES {
        print!("| `{strategy}` |");
        for ((name, puzzles), (usual_seconds, usual_verdicts)) in sets.iter().zip(&with_all) {
            let (seconds, verdicts) = attempt(puzzles, strategy, limit)?;
            let pairs = || usual_verdicts.iter().zip(&verdicts);
            if pairs().any(|(usual, verdict)| usual.is_some() && verdict.is_some() && usual != verdict) {
                return Err(format!("without {strategy}, a verdict among the {name} puzzles changes").into());
            }
            match pairs().filter(|(usual, verdict)| usual.is_some() && verdict.is_none()).count() {
                0 => print!(" {:.1} |", seconds / usual_seconds),
                late => print!(" **{:.1}**, {late} late |", seconds / usual_seconds),
            }
        }
        println!();
    }
    Ok(())
}
