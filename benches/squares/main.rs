//! The benchmark: `cargo bench --bench squares -- --help`. Every answer is checked, and a wrong one fails the run.

mod miner;
mod ortools;
mod plot;
mod puzzles;
mod report;
mod rival;
mod strategies;
mod trial;

use std::error::Error;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand};
use gridmend::internal::Family;
use puzzles::Named;

type Fallible<T> = Result<T, Box<dyn Error>>;

#[derive(Parser)]
#[command(args_conflicts_with_subcommands = true)]
struct Options {
    #[command(subcommand)]
    job: Option<Job>,
    #[command(flatten)]
    race: Race,
}

#[derive(Subcommand)]
enum Job {
    /// Print the puzzles as a TSV, with `?` where the verdict is not known beforehand
    Print(Selection),
    /// Mutate puzzles toward more work for the solver, and print the worst as a TSV
    Mine {
        #[command(flatten)]
        selection: Selection,
        /// The solver's steps to spend on each puzzle and its mutants, in millions
        #[arg(long, default_value_t = 100)]
        effort: u64,
        /// A mutant that is undecided after so many seconds ends its climb
        #[arg(long, default_value_t = 60)]
        limit: u64,
    },
    /// Leave out one strategy at a time, and print how much longer some sets of puzzles then take
    Strategies {
        #[arg(long, default_value_t = 1)]
        seed: u64,
        /// Seconds for each puzzle
        #[arg(long, default_value_t = 0.5)]
        limit: f64,
    },
}

#[derive(Args)]
struct Race {
    #[command(flatten)]
    selection: Selection,
    /// Seconds for each puzzle
    #[arg(long, default_value_t = 1.0)]
    limit: f64,
    /// How many threads gridmend gets; 0 is one for each core
    #[arg(long, default_value_t = 1)]
    threads: usize,
    /// How many of the puzzles CP-SAT and Gecode get too; 0 needs neither Python nor MiniZinc
    #[arg(long, default_value_t = 100)]
    rival: usize,
    /// Write a plot of puzzles decided against time to this SVG file
    #[arg(long)]
    plot: Option<PathBuf>,
}

#[derive(Args)]
struct Selection {
    /// Files with a puzzle a line: name, `yes`, `no` or `?`, order and cells, parted by tabs
    files: Vec<PathBuf>,
    /// Without files, how many puzzles to make
    #[arg(long, default_value_t = 1300)]
    count: usize,
    /// Make them of the hard families: order 9, with four blanks in each row and column
    #[arg(long)]
    hard: bool,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Only puzzles whose name starts with this
    #[arg(long, default_value = "")]
    only: String,
}

impl Selection {
    fn puzzles(&self) -> Fallible<Vec<Named>> {
        let puzzles = match &self.files[..] {
            [] if self.hard => puzzles::draw(&Family::HARD, self.count, self.seed, &self.only),
            [] => puzzles::draw(&Family::ALL, self.count, self.seed, &self.only),
            files => puzzles::load(files, &self.only)?,
        };
        if puzzles.is_empty() {
            return Err("there is no such puzzle".into());
        }
        Ok(puzzles)
    }
}

fn main() -> Fallible<()> {
    // Cargo adds `--bench`.
    let options = Options::parse_from(std::env::args().filter(|argument| argument != "--bench"));
    match options.job {
        Some(Job::Print(selection)) => selection.puzzles()?.iter().for_each(|puzzle| println!("{puzzle}")),
        Some(Job::Mine { selection, effort, limit }) => {
            miner::mine(selection.puzzles()?, selection.seed, effort * 1_000_000, Duration::from_secs(limit));
        }
        Some(Job::Strategies { seed, limit }) => strategies::leave_out_each(seed, Duration::try_from_secs_f64(limit)?)?,
        None => race(&options.race)?,
    }
    Ok(())
}

fn race(race: &Race) -> Fallible<()> {
    let (puzzles, limit) = (race.selection.puzzles()?, Duration::try_from_secs_f64(race.limit)?);
    let trials: Vec<_> = puzzles.iter().map(|puzzle| trial::run(&puzzle.sample, limit, race.threads)).collect();
    report::by_family(&puzzles, &trials);
    let mut curves = vec![(format!("gridmend, all {}", trials.len()), trials.clone())];
    let shared = race.rival.min(puzzles.len());
    if shared > 0 {
        let mut picks = gridmend::internal::Random::new(race.selection.seed).permutation(puzzles.len());
        picks.truncate(shared);
        // What gridmend decided is what the rival is checked against, and so the other way round.
        let labelled = |&at: &usize| puzzles[at].labelled(trials[at].verdict);
        let (sample, mut rivals) = (Vec::from_iter(picks.iter().map(labelled)), Vec::new());
        for script in ["cpsat.py", "gecode.py"] {
            rivals.push(rival::run(script, &sample, limit)?);
        }
        report::against(&Vec::from_iter(picks.iter().map(|&at| trials[at].clone())), &rivals);
        curves.extend(rivals.into_iter().map(|(version, theirs)| (format!("{version}, {shared} of them"), theirs)));
    }
    if let Some(path) = &race.plot {
        std::fs::write(path, plot::decided_against_time(&curves, limit))?;
    }
    match curves.iter().flat_map(|curve| &curve.1).filter(|trial| trial.wrong).count() {
        0 => Ok(()),
        wrong => Err(format!("{wrong} wrong answers").into()),
    }
}
