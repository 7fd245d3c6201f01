//! Splitting a walk loses and repeats nothing, and the number of threads shows in no result.

use super::planted::uneven_puzzle;
use super::*;
use crate::engine::core::sweep::long::Walker;
use crate::engine::team::{Team, split};
use crate::engine::{basics::Random, crew::Crew, rounds::any_solution};
use crate::tasks::Family;

#[test]
fn the_halves_of_a_walk_share_out_what_is_left_of_it() {
    let (mut random, mut shared) = (Random::new(12), 0);
    for round in 0..120 {
        let case = case_of(&uneven_puzzle(round, &mut random).0);
        let mut tree = Sweep::new(&case, 2, &mut meter()).unwrap().unwrap().tree;
        let found = visited(|visit| {
            meter().within(random.below(300) as u64, |meter| tree.visit_all(2, meter, visit))?;
            let mut second_meter = meter();
            split(&mut tree).visit_all(2, &mut second_meter, visit)?;
            shared += usize::from(second_meter.nodes > 0);
            tree.visit_all(2, &mut meter(), visit)
        });
        assert_eq!(found, swept(&case, 64), "{case:?}");
    }
    assert!(shared > 60, "{shared}");
}

#[test]
fn a_team_visits_each_solution_once_and_in_one_order() {
    let mut cells = vec![BLANK; 25];
    (cells[0], cells[7], cells[12], cells[21]) = (1, 20, 13, 9);
    let case = case_of(&Puzzle::normal(5, cells).unwrap());
    let by_a_team = |threads| {
        let crew = Crew::new(threads);
        let mut team = Team::new(&crew);
        team.start(Sweep::new(&case, 2, &mut meter()).unwrap().unwrap().tree, 0);
        let (mut meter, mut found) = (meter(), Vec::new());
        let mut visit = |values: &[i64]| {
            found.push(values.to_vec());
            Ok(())
        };
        while meter.within(70_000, |meter| team.walk(32, meter, &mut visit)).unwrap().is_none() {}
        (found, meter.steps)
    };
    let (mut found, steps) = by_a_team(1);
    assert!(steps > 500_000, "{steps} steps are too few to start several threads");
    assert!(by_a_team(3) == (found.clone(), steps));
    found.sort();
    assert!(found == swept(&case, 64));
}

#[test]
fn a_search_gives_the_same_answer_after_the_same_work_on_any_threads() {
    let (mut random, mut long) = (Random::new(13), 0);
    for family in Family::HARD.into_iter().cycle().take(12) {
        let puzzle = normal(&family.draw(&mut random));
        let on = |threads| {
            let mut meter = meter();
            (meter.threads, meter.limit) = (threads, 2_000_000);
            (any_solution(&puzzle, &mut meter), meter.steps, meter.nodes)
        };
        let alone = on(1);
        assert_eq!([on(2), on(5)], [alone.clone(), alone.clone()]);
        long += usize::from(alone.1 > 300_000);
    }
    assert!(long > 2, "{long}");
}
