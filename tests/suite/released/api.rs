//! A program written against 0.1.0. It names every public item with its exact signature, so a break stops the build.

// The signatures are spelled out on purpose.
#![allow(clippy::type_complexity)]

use std::error::Error as StdError;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::iter::Sum;
use std::ops::{Add, AddAssign, ControlFlow, Div, Mul, Neg, Sub, SubAssign};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;
use std::time::Instant;

use gridmend::*;

type Fallible<T> = Result<T, Error>;
type Solver<T> = fn(&Grid, &Rules, &Control) -> Fallible<Outcome<T>>;
type Counter<T> = fn(&Grid, &Rules, &Counting, &Control) -> Fallible<T>;
type Maker<T> = fn(&Batch, &Control) -> Fallible<Outcome<Vec<T>>>;
type Method<T, Gives> = fn(&T) -> &Gives;
type Builder<T, Takes> = fn(T, Takes) -> T;
type Read<T> = fn(&Reader, &[u8]) -> Fallible<Reading<T>>;
type Placement<'a> = Option<(usize, usize, &'a Number)>;

macro_rules! implement {
    ($bounds:tt: $($type:ty),+) => { $(implement!(@one $bounds $type);)+ };
    (@one [$($bounds:tt)+] $type:ty) => {
        const _: () = {
            const fn holds<T: $($bounds)+>() {}
            holds::<$type>()
        };
    };
}

implement!([Send + Sync + Unpin + UnwindSafe + RefUnwindSafe]: Steps<'static>);
implement!([Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static]:
    Batch, Clash, Completion, Control, Count, Counting, DecimalMark, Difficulty, Error, Estimate, Exercise, Format, Grid,
    Kind, Number, Numbers, Outcome<Grid>, Reader, Reading<Grid>, Reason, ReasonKind, Recovery, Repair, Report,
    Restoration, Rules, Step, Style, Swap, Table, Uniqueness);
implement!([Eq]: Error, Grid, Numbers, Swap, Table);
implement!([Copy + Eq]: Count, DecimalMark, Format);
implement!([Copy + Eq + Hash]: Difficulty, Kind, ReasonKind, Style);
implement!([Copy + PartialEq]: Estimate);
implement!([Ord + Hash]: Difficulty, Number);
implement!([Default]: Control, Counting, Difficulty, Format, Reader, Rules);
implement!([Display]: Grid, Number, Reason, Report, Step);
implement!([FromStr<Err = Error>]: Grid, Number, Numbers, Table);
implement!([clap::ValueEnum]: DecimalMark, Difficulty, Format, Kind, Style);
implement!([StdError]: Error);
implement!([Iterator<Item = Step>]: Steps<'static>);
implement!([From<i64> + Sum + for<'a> Sum<&'a Number> + Sum<Box<Number>>]: Number);
implement!([for<'a> AddAssign<&'a Number> + for<'a> SubAssign<&'a Number>]: Number);
implement!([for<'a> Add<&'a Number, Output = Number> + for<'a> Sub<&'a Number, Output = Number>]: Number);
implement!([for<'a> Mul<&'a Number, Output = Number> + for<'a> Div<&'a Number, Output = Number>]: Number);
implement!([Add<Output = Number> + Sub<Output = Number> + Mul<Output = Number> + Div<Output = Number>]: &Number);
implement!([Neg<Output = Number>]: &Number);

const _: (Solver<Completion>, Solver<Restoration>, Solver<Repair>) = (complete, restore, repair);
const _: (Counter<Count>, Counter<Option<Estimate>>) = (count, estimate);
const _: (Maker<Exercise>, Maker<Completion>) = (generate, random_squares);
const _: fn(&Grid, &Rules) -> Fallible<Report> = check;
const _: fn(&Grid, &Rules, &Reason, &Control) -> Fallible<Clash> = clash;
const _: fn(&Grid, &Grid, &Rules, &Control) -> Fallible<Uniqueness> = uniqueness;
const _: for<'a> fn(&Grid, &'a Rules, &'a Control) -> Fallible<Steps<'a>> = steps;
const _: fn(&Table) -> Outcome<Recovery> = unscramble;

const _: (fn(usize) -> Batch, Builder<Batch, usize>, Builder<Batch, Rules>) = (Batch::new, Batch::count, Batch::rules);
const _: (Builder<Batch, Difficulty>, Builder<Batch, Style>) = (Batch::difficulty, Batch::style);
const _: Builder<Batch, bool> = Batch::show_sum;
const _: (Method<Clash, Grid>, fn(&Clash) -> bool) = (Clash::clues, Clash::is_minimal);
const _: (Method<Completion, Grid>, Method<Completion, Number>) = (Completion::grid, Completion::sum);
const _: (fn() -> Control, fn(&Control)) = (Control::new, Control::cancel);
const _: (Builder<Control, u64>, Builder<Control, Instant>) = (Control::seed, Control::deadline);
const _: Builder<Control, usize> = Control::threads;
const _: fn(&Control) -> (u64, u64) = Control::progress;
const _: [fn(&Control) -> u64; 2] = [Control::nodes, Control::steps];
const _: (fn() -> Counting, Builder<Counting, bool>) = (Counting::new, Counting::up_to_symmetry);
const _: fn(Counting, usize, usize) -> Counting = Counting::shard;
const _: [fn(&Error) -> Option<usize>; 2] = [Error::line, Error::cell];
const _: [Method<Exercise, Grid>; 2] = [Exercise::puzzle, Exercise::solution];
const _: (Method<Exercise, Number>, Method<Exercise, Rules>) = (Exercise::sum, Exercise::rules);
const _: fn(&Exercise) -> bool = Exercise::shows_sum;
const _: fn(&Exercise) -> Difficulty = Exercise::difficulty;
const _: fn(usize) -> Fallible<Grid> = Grid::empty;
const _: fn(&Grid) -> usize = Grid::order;
const _: fn(&Grid, usize, usize) -> Option<&Number> = Grid::get;
const _: fn(&mut Grid, usize, usize, Option<Number>) = Grid::set;
const _: fn(&Grid, Format) -> String = Grid::written;
const _: fn(&Number) -> Option<i64> = Number::to_i64;
const _: fn(&Number) -> f64 = Number::to_f64;
const _: fn(&Number) -> bool = Number::is_integer;
const _: [fn() -> Numbers; 2] = [Numbers::any, Numbers::integers];
const _: fn(Vec<Number>) -> Numbers = Numbers::list;
const _: fn(Outcome<u8>) -> Option<u8> = Outcome::solved;
const _: fn(&Outcome<u8>) -> Option<&Reason> = Outcome::reason;
const _: (fn() -> Reader, [Builder<Reader, usize>; 2]) = (Reader::new, [Reader::order, Reader::skip]);
const _: (Builder<Reader, Number>, Builder<Reader, DecimalMark>) = (Reader::blank, Reader::decimal_mark);
const _: (Read<Grid>, Read<Table>) = (Reader::grid, Reader::table);
const _: fn(Reading<Grid>) -> (Grid, Vec<String>) = |Reading { value, remarks, .. }| (value, remarks);
const _: fn(&Reason) -> ReasonKind = Reason::kind;
const _: fn(&Reason) -> String = Reason::to_json;
const _: fn(&Recovery) -> Grid = Recovery::grid;
const _: [Method<Recovery, [usize]>; 2] = [Recovery::row_order, Recovery::column_order];
const _: fn(&Recovery) -> Vec<Swap> = Recovery::swaps;
const _: (Method<Repair, Grid>, Method<Repair, Number>) = (Repair::grid, Repair::sum);
const _: fn(&Repair) -> bool = Repair::is_fewest;
const _: [fn(&Report) -> bool; 2] = [Report::holds, Report::is_normal];
const _: (Method<Report, Number>, Method<Report, [Kind]>) = (Report::sum, Report::kinds);
const _: (Method<Restoration, Grid>, Method<Restoration, Number>) = (Restoration::grid, Restoration::sum);
const _: [fn(&Restoration) -> bool; 2] = [Restoration::sum_is_forced, Restoration::is_unique];
const _: fn(&Restoration) -> usize = Restoration::free_choices;
const _: (fn() -> Rules, Builder<Rules, Numbers>) = (Rules::new, Rules::numbers);
const _: (Builder<Rules, Number>, Builder<Rules, Kind>) = (Rules::sum, Rules::kind);
const _: fn(&Step) -> Option<Difficulty> = Step::difficulty;
const _: fn(&Step) -> Placement = Step::placement;
const _: [fn(&Step) -> bool; 2] = [Step::is_choice, Step::is_contradiction];
const _: fn(&Step) -> String = Step::to_json;
const _: Method<Steps<'static>, Outcome<Grid>> = Steps::outcome;
const _: fn(Estimate) -> ([f64; 3], bool) = |own| ([own.value, own.low, own.high], own.cut_short);

// These enums are exhaustive, so a new variant would break a match.
const _: fn(Count) -> u128 = |(Count::Exact(total) | Count::AtLeast(total))| total;
const _: fn(Outcome<u8>) -> Result<u8, Option<Reason>> = |outcome| match outcome {
    Outcome::Solved(answer) => Ok(answer),
    Outcome::Impossible(reason) => Err(Some(reason)),
    Outcome::Unfinished => Err(None),
};
const _: fn(Uniqueness) -> Option<Completion> = |uniqueness| match uniqueness {
    Uniqueness::Another(other) => Some(other),
    Uniqueness::Unique | Uniqueness::Unfinished => None,
};
const _: [fn(usize, usize) -> Swap; 2] = [Swap::Rows, Swap::Columns];
const _: fn(String, String) -> Swap = Swap::Labels;

#[test]
fn variants_keep_their_numbers() {
    macro_rules! assert_counts_up {
        ($type:ident: $($variant:ident),+) => {
            assert!([$($type::$variant as usize),+].into_iter().enumerate().all(|(at, own)| at == own));
        };
    }
    assert_counts_up!(DecimalMark: Point, Comma);
    assert_counts_up!(Difficulty: Easy, Medium, Hard, Expert);
    assert_counts_up!(Format: Text, Csv, Markdown, Latex, Json, Svg);
    assert_counts_up!(Kind: Magic, SemiMagic, Pandiagonal, Associative, Bimagic);
    assert_counts_up!(ReasonKind: Clue, Line, Weights, Sum, Forced, Residues, Search, Table);
    assert_counts_up!(Style: Integers, Negatives, Decimals, Fractions);
}

/// Functions with `impl` in their signatures cannot be named as pointers.
#[test]
fn iterators_and_closures_keep_their_types() -> Fallible<()> {
    fn shared<T>(items: impl Iterator<Item = T> + Send + Sync) -> Vec<T> {
        items.collect()
    }
    let (puzzle, rules, control): (Grid, _, _) = ("2 7 6 / 9 5 1 / 4 3 _".parse()?, Rules::new(), Control::new());
    assert_eq!(shared::<&[Option<Number>]>(puzzle.rows()).len(), 3);
    let restored = restore(&puzzle, &rules, &control)?.solved().unwrap();
    assert_eq!(shared::<(usize, usize)>(restored.forced_cells()), [(2, 2)]);
    let mended = repair(&"2 7 6 / 9 5 1 / 4 3 9".parse()?, &rules, &control)?.solved().unwrap();
    assert_eq!(shared::<(usize, usize)>(mended.changed_cells()), [(2, 2)]);
    let recovery = unscramble(&"a b / b c".parse()?).solved().unwrap();
    assert_eq!(shared::<(usize, &str)>(recovery.relabelling()), [(2, "a"), (3, "b"), (4, "c")]);
    let mut sums = std::rc::Rc::new(Vec::new());
    let listed: Outcome<u64> = for_each_completion(&puzzle, &rules, &control, |square: Completion| {
        std::rc::Rc::make_mut(&mut sums).push(square.sum() + &1.into());
        ControlFlow::Continue(())
    })?;
    assert_eq!((listed.solved(), &sums[..]), (Some(1), &[16.into()][..]));
    Ok(())
}
