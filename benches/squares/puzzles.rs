//! Puzzles from the seeded families or from TSV files.

use std::fmt;
use std::path::PathBuf;

use gridmend::internal::{Family, Random, Sample};

use crate::Fallible;

#[derive(Clone)]
pub struct Named {
    /// The family, a dash and a number.
    pub name: String,
    pub sample: Sample,
}

impl Named {
    pub fn family(&self) -> &str {
        self.name.rsplit_once('-').map_or(&self.name, |parts| parts.0)
    }

    pub fn labelled(&self, verdict: Option<bool>) -> Named {
        Named {
            name: self.name.clone(),
            sample: Sample { completable: self.sample.completable.or(verdict), ..self.sample.clone() },
        }
    }
}

impl fmt::Display for Named {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let label = self.sample.completable.map_or("?", |yes| if yes { "yes" } else { "no" });
        let cells: Vec<_> =
            self.sample.cells.iter().map(|&cell| if cell == 0 { "_".into() } else { cell.to_string() }).collect();
        write!(formatter, "{}\t{label}\t{}\t{}", self.name, self.sample.order, cells.join(" "))
    }
}

/// Equally many of each family.
pub fn draw(families: &[Family], count: usize, seed: u64, only: &str) -> Vec<Named> {
    let named = Vec::from_iter(families.iter().map(|family| (format!("{family:?}").to_lowercase(), family)));
    let (families, mut random) = (named.iter().filter(|(name, _)| name.starts_with(only)), Random::new(seed));
    let draws = families.cycle().take(count).enumerate();
    draws.map(|(at, (name, family))| Named { name: format!("{name}-{at}"), sample: family.draw(&mut random) }).collect()
}

pub fn load(files: &[PathBuf], only: &str) -> Fallible<Vec<Named>> {
    let mut puzzles = Vec::new();
    for file in files {
        let text = std::fs::read_to_string(file).map_err(|error| format!("{}: {error}", file.display()))?;
        for (at, line) in text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty() && line.starts_with(only))
        {
            puzzles.push(parse(line).ok_or_else(|| format!("{}, line {}: not a puzzle", file.display(), at + 1))?);
        }
    }
    Ok(puzzles)
}

fn parse(line: &str) -> Option<Named> {
    let [name, label, order, cells] = line.split('\t').collect::<Vec<_>>()[..] else { return None };
    let completable =
        [("yes", Some(true)), ("no", Some(false)), ("?", None)].into_iter().find(|known| known.0 == label)?.1;
    // A clue of 0 is as impossible as one of −1, which is not taken for a blank.
    let cell = |token: &str| {
        if token == "_" { Some(0) } else { token.parse().ok().map(|clue| if clue == 0 { -1 } else { clue }) }
    };
    let (order, cells): (usize, Vec<i64>) =
        (order.parse().ok()?, cells.split_whitespace().map(cell).collect::<Option<_>>()?);
    (order > 0 && order.checked_mul(order) == Some(cells.len()))
        .then(|| Named { name: name.into(), sample: Sample { order, cells, completable } })
}
