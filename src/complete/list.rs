//! Streams every completion.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::dispatch::dispatch;
use super::encoding::Encoded;
use super::Completion;
use crate::count::cases::{refined_root, visit_each};
use crate::explain::simplest_cause;
use crate::kernel::meter::Stop;
use crate::{Control, Error, Grid, Outcome, Rules};

/// The search that finds a first square soonest may repeat itself, so it runs only while this many of its numbers
/// can be remembered. The exhaustive one then skips those squares.
const REMEMBERED: usize = 1 << 16;

/// Hands each completion to `receive`, once, in constant memory, until there is none left or it breaks off. Solved
/// holds how many there were; if there was none, the puzzle is impossible.
///
/// ```
/// use gridmend::{for_each_completion, Control, Grid, Rules};
/// let go_on = |_| std::ops::ControlFlow::Continue(());
/// assert_eq!(for_each_completion(&Grid::empty(3)?, &Rules::new(), &Control::new(), go_on)?.solved(), Some(8));
/// # Ok::<(), gridmend::Error>(())
/// ```
///
/// # Errors
/// As for [`complete`](crate::complete).
pub fn for_each_completion(
    grid: &Grid,
    rules: &Rules,
    control: &Control,
    mut receive: impl FnMut(Completion) -> ControlFlow<()>,
) -> Result<Outcome<u64>, Error> {
    let encoded = match Encoded::new(grid, rules)? {
        Ok(encoded) => encoded,
        Err(reason) => return Ok(Outcome::Impossible(reason)),
    };
    let can_exhaust = encoded.check_exact_reach().is_ok();
    let (mut early, mut listed) = (HashSet::new(), 0);
    let mut hand_over = |values: &[i64]| {
        listed += 1;
        let broke_off = receive(Completion::verified(&encoded, values)).is_break();
        if broke_off {
            Err(Stop::Satisfied)
        } else if control.has_stopped() {
            Err(Stop::Interrupted)
        } else {
            Ok(())
        }
    };
    Ok(control
        .metered(|meter| {
            let mut is_full = false;
            let mut end = dispatch(&encoded.puzzle, control.seed, meter, &mut |values| {
                if early.insert(values.to_vec()) {
                    hand_over(values)?;
                }
                is_full = can_exhaust && early.len() * values.len() > REMEMBERED;
                if is_full {
                    Err(Stop::Satisfied)
                } else {
                    Ok(())
                }
            });
            if is_full {
                let mut if_new = |values: &[i64]| if early.contains(values) { Ok(()) } else { hand_over(values) };
                end = refined_root(&encoded.puzzle, meter)
                    .and_then(|root| root.map_or(Ok(()), |root| visit_each(&root, meter, &mut if_new)));
            }
            match end {
                Ok(()) if early.is_empty() => Outcome::Impossible(encoded.reason(simplest_cause(&encoded, meter))),
                Ok(()) | Err(Stop::Satisfied) => Outcome::Solved(()),
                Err(_) => Outcome::Unfinished,
            }
        })
        .map(|()| listed))
}
