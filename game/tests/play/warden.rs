//! The last fight.

use std::collections::BTreeSet;

use mosswood::Warden;

use super::*;

const HALL: &str = "
    ....#########################.....
    ....#.......................#.....
    ....#.......................#.....
    ....#.......................#.....
    ....#.......................#.....
    ....#.......................#.....
    ....#.......................#.....
    ....#.......................#.....
    ....#.......................#.....
    ..................................
    .@E.............W...............G.
    ##################################
    ##################################
";
const DOORS: [Cell; 2] = [Cell::new(4, 10), Cell::new(28, 10)];

fn health(game: &Game) -> Option<(u32, u32)> {
    game.all::<Warden>().find_map(|(_, warden)| warden.health())
}

fn fight() -> Trial {
    let mut trial = trial(HALL);
    assert_eq!(health(trial.play("wait*60")), None);
    trial.until("right", |game| health(game).is_some());
    trial
}

#[test]
fn entering_the_hall_wakes_it_and_shuts_pip_in_until_a_life_is_lost() {
    let mut trial = fight();
    assert_eq!(health(&trial), Some((6, 6)));
    assert_eq!(DOORS.map(|door| trial.tile(door)), [Some("stone"); 2]);
    assert_eq!(trial.play("wait*60").view().left(), 64.0);

    trial.until("wait", |game| game.deaths() == 1);
    assert_eq!((health(&trial), DOORS.map(|door| trial.tile(door))), (None, [None; 2]));
}

#[test]
fn its_armour_turns_sparks_and_stomps() {
    let mut trial = fight();
    trial
        .play("throw wait*5")
        .until("right+run", |game| the(game, "warden").distance_to(the(game, "hero")) < 100.0);
    trial.until("right+jump", |game| the(game, "hero").speed().y > 0.0);
    trial.until("right", |game| the(game, "hero").speed().y < 0.0);
    assert_eq!((health(&trial), count(&trial, "spark")), (Some((6, 6)), 0));
    assert_eq!(pouch(&trial).form, mosswood::Form::Ember);
}

#[test]
fn each_phase_adds_a_move_and_six_stomps_win_the_heartseed() {
    let mut trial = fight();
    let (mut leaps, mut cogs) = ([0; 3], [const { BTreeSet::new() }; 3]);
    for input in levels::solve(&trial, "the hall") {
        let (before, was) = (health(&trial), the(&trial, "warden").animation());
        trial.step(input);
        let Some((left @ 1.., _)) = before else { continue };
        assert!(health(&trial) == before || was == "stunned");
        let phase = (6 - left as usize) / 2;
        cogs[phase]
            .extend(trial.objects().filter(|cog| cog.kind() == "cog" && cog.age() == 0).map(|cog| cog.id()));
        leaps[phase] += usize::from(was != "leap" && the(&trial, "warden").animation() == "leap");
    }
    assert!(leaps[0] == 0 && leaps[1] >= 2 && leaps[2] >= 2, "{leaps:?}");
    // Each leap sends two cogs rolling, and in the last phase a volley of three comes before it.
    assert_eq!(cogs.map(|thrown| thrown.len()), [0, 2 * leaps[1], 5 * leaps[2]]);
    assert_eq!((trial.outcome(), DOORS.map(|door| trial.tile(door))), (Some(Outcome::Won), [None; 2]));
    assert!(trial.score() > 6 * 1000 + 10_000 && count(&trial, "heartseed") == 1);
}
