//! Moving, coins, harm, lives and the clock.

use mosswood::{Form, tuning};

use super::*;

#[test]
fn a_jump_clears_four_tiles_standing_and_five_running_and_a_tap_under_two() {
    let tiles = |run_up, jump| {
        let mut trial = trial("@.......................\n########################");
        (rise(trial.play(run_up), jump) / 16.0) as u32
    };
    assert_eq!(tiles("wait", "jump*60"), 4);
    assert_eq!(tiles("right+run*40", "right+run+jump*60"), 5);
    assert_eq!(tiles("wait", "jump*3 wait*40"), 1);
}

#[test]
fn the_hundredth_coin_gives_a_life() {
    let mut trial = trial(&format!("@{}\n{}", "o".repeat(101), "#".repeat(102)));
    trial.until("right+run", |game| pouch(game).coins == 99);
    assert_eq!(trial.lives(), Some(3));
    trial.play("right*90");
    assert_eq!((trial.lives(), pouch(&trial).coins, trial.score()), (Some(4), 1, 101 * 50));
}

#[test]
fn a_hit_costs_one_form_and_gives_two_seconds_of_safety() {
    // The burr paces a cell in which Pip cannot get out of its way.
    let mut trial = trial("#@#\n#E#\n#.#\n#x#\n###");
    trial.until("wait", |game| pouch(game).form == Form::Ember);
    let first = trial.until("wait", |game| pouch(game).form == Form::Big).tick();
    let second = trial.until("wait", |game| pouch(game).form == Form::Small).tick();
    let third = trial.until("wait", is_dying).tick();
    assert_eq!([second - first, third - second], [120, 120]);
}

#[test]
fn a_lost_life_costs_the_powers_and_keeps_the_coins() {
    let mut trial = trial("@.oEF...\n######..");
    trial.until("right", is_dying);
    assert!(trial.player().is_none());
    trial.until("wait", |game| game.deaths() == 1);
    assert_eq!((trial.lives(), pouch(&trial)), (Some(2), Pouch { coins: 1, ..Pouch::default() }));
}

#[test]
fn the_third_lost_life_ends_the_game() {
    let mut trial = trial("@.b\n###");
    trial.until("wait", |game| game.outcome().is_some());
    assert_eq!((trial.outcome(), trial.deaths()), (Some(Outcome::Lost), 3));
}

#[test]
fn running_out_of_time_costs_a_life_however_big_pip_is() {
    let mut trial = trial("+++\ntime = 2\n+++\n@E\n##");
    assert_eq!(trial.until("right", is_dying).tick(), 120);
    assert_eq!(trial.until("wait", |game| game.deaths() == 1).time_left(), Some(2));
}

#[test]
fn the_gate_pays_for_the_time_left_and_hands_on_the_pouch() {
    let mut trial = trial("+++\ntime = 50\n+++\n@oB.G...x\n#########");
    trial.until("right", |game| game.outcome().is_some());
    assert_eq!((trial.outcome(), trial.time_left()), (Some(Outcome::Won), Some(50)));
    assert_eq!(trial.score(), tuning::COIN_POINTS + tuning::POWER_POINTS + 500);

    let rules = mosswood::rules();
    let level = Level::parse(".\n@\n#", rules.legend()).unwrap();
    let next = Game::new(&rules, &level, Start::new(0).carrying(trial.carry()));
    assert_eq!(pouch(&next), Pouch { coins: 1, form: Form::Big, feather: false });
    assert_eq!(the(&next, "hero").bounds().size(), vec2(10.0, 22.0));
}

#[test]
fn the_gate_cannot_be_jumped_over_but_can_be_walked_over_on_a_floor() {
    let outcome = |floor: &str, script| {
        trial(&format!("@.........\n{floor}\n.\n.\n.\n....G.....\n##########")).play(script).outcome()
    };
    assert_eq!(outcome("###.......", "right+run*300"), Some(Outcome::Won));
    assert_eq!(outcome("==========", "right*300"), None);
}

#[test]
fn spikes_hurt_and_throw_pip_clear() {
    let mut trial = trial("@B.......\n###^^####\n#########");
    trial.until("right", |game| pouch(game).form == Form::Big);
    trial.until("right", |game| pouch(game).form == Form::Small);
    trial.play("right*60");
    assert!(has_landed(&trial) && the(&trial, "hero").bounds().bottom() == 16.0);
}

#[test]
fn a_big_pip_crawls_through_a_low_gap_and_stands_only_beyond_it() {
    let mut trial = trial("....###...\n@B........\n##########");
    assert_eq!(the(trial.play("right*90"), "hero").bounds().right(), 64.0);
    assert_eq!(the(trial.play("right+down*30 wait*20"), "hero").bounds().size().y, 14.0);
    assert_eq!(the(trial.play("right*100"), "hero").bounds().size().y, 22.0);
}
