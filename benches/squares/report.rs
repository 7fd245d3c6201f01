//! The tables that the benchmark prints.

use std::collections::BTreeMap;

use crate::puzzles::Named;
use crate::trial::Trial;

fn milliseconds(trial: &Trial) -> f64 {
    trial.time.as_secs_f64() * 1e3
}

fn row(name: &str, trials: &[&Trial]) {
    let count = |test: fn(&Trial) -> bool| trials.iter().filter(|trial| test(trial)).count();
    let mut times: Vec<f64> = trials.iter().map(|trial| milliseconds(trial)).collect();
    times.sort_by(f64::total_cmp);
    println!(
        "| {name} | {} | {} | {} | {} | {} | {:.2} | {:.2} | {:.0} | {} |",
        trials.len(),
        count(|trial| trial.verdict.is_none()),
        count(|trial| trial.wrong),
        count(|trial| trial.verdict == Some(false)),
        count(|trial| trial.unexplained),
        times[times.len() / 2],
        times.iter().sum::<f64>() / times.len() as f64,
        times[times.len() - 1],
        trials.iter().map(|trial| trial.nodes).sum::<u64>() / trials.len() as u64,
    );
}

pub fn by_family(puzzles: &[Named], trials: &[Trial]) {
    let mut families: BTreeMap<&str, Vec<&Trial>> = BTreeMap::new();
    for (puzzle, trial) in puzzles.iter().zip(trials) {
        families.entry(puzzle.family()).or_default().push(trial);
        if trial.wrong || trial.verdict.is_none() {
            eprintln!("{}: {puzzle}", if trial.wrong { "wrong" } else { "late" });
        }
    }
    println!(
        "| family | puzzles | late | wrong | impossible | by search | median ms | mean ms | max ms | mean nodes |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|");
    families.iter().for_each(|(family, trials)| row(family, trials));
    row("all", &trials.iter().collect::<Vec<_>>());
}

pub fn against(ours: &[Trial], rivals: &[(String, Vec<Trial>)]) {
    row("gridmend, on the sample", &ours.iter().collect::<Vec<_>>());
    for (rival, theirs) in rivals {
        row(rival, &theirs.iter().collect::<Vec<_>>());
    }
    println!("\nA late run counts as the limit.");
    let total = |trials: &[Trial]| trials.iter().map(milliseconds).sum::<f64>();
    for (rival, theirs) in rivals {
        let mut ratios: Vec<f64> =
            ours.iter().zip(theirs).map(|(ours, theirs)| milliseconds(theirs) / milliseconds(ours)).collect();
        ratios.sort_by(f64::total_cmp);
        let (overall, median) = (total(theirs) / total(ours), ratios[ratios.len() / 2]);
        println!("{rival} took {overall:.0} times as long in all, and the median ratio is {median:.0}.");
    }
}
