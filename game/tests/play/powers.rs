//! The berry, the ember, the feather, the sprout and the firefly.

use mosswood::Form;

use super::*;

#[test]
fn a_berry_makes_pip_big_and_takes_nothing_from_an_ember() {
    let mut trial = trial("@B..E..B.\n#########");
    trial.play("right*25");
    assert_eq!((pouch(&trial).form, the(&trial, "hero").bounds().size().y), (Form::Big, 22.0));
    assert_eq!(pouch(trial.play("right*90")).form, Form::Ember);
    assert_eq!(trial.score(), 1500);
}

#[test]
fn growing_in_a_low_gap_does_not_crush_pip() {
    let mut trial = trial("#####...\n@.B.....\n########");
    trial.play("right*160");
    assert_eq!(the(&trial, "hero").bounds().size().y, 22.0);
}

#[test]
fn only_the_ember_throws_and_two_sparks_at_most() {
    for (item, sparks) in [('B', 0), ('E', 2)] {
        let mut trial = trial(&format!("@{item}..............\n################"));
        assert_eq!(count(trial.play("right*20 throw wait throw wait throw wait"), "spark"), sparks);
        assert_eq!(count(trial.play("wait*90"), "spark"), 0);
    }
}

#[test]
fn a_spark_fells_one_enemy_of_any_kind() {
    for (enemy, kind) in [('b', "beetle"), ('x', "burr"), ('s', "snail"), ('f', "frog")] {
        let mut trial = trial(&format!("@E.....{enemy}{enemy}.\n##########"));
        trial.play("right*20 throw wait*30");
        assert_eq!((count(&trial, kind), trial.score()), (1, 500 + 100), "{kind}");
    }
    let mut trial = trial("@E....g.\n######HH\n######HH");
    assert_eq!(count(trial.play("right*15 wait*25 throw wait*30"), "grub"), 0);
}

#[test]
fn the_feather_gives_one_more_jump_and_no_third() {
    let tiles = |item: char, script| {
        let mut trial = trial(&format!("@{item}..\n####"));
        (rise(trial.play("right*15 wait*20"), script) / 16.0) as u32
    };
    assert_eq!(tiles('.', "jump*24 wait jump*40"), 4);
    assert_eq!(tiles('F', "jump*24 wait jump*40"), 7);
    assert_eq!(tiles('F', "jump*24 wait jump*20 wait jump*30"), 7);
}

#[test]
fn a_sprout_and_a_firefly_are_won_only_once() {
    let mut trial = trial("@+*..*\n###..#");
    trial.until("right", is_dying);
    assert_eq!((trial.lives(), trial.score()), (Some(4), 1000));
    trial.until("right", |game| game.deaths() == 2);
    assert_eq!((trial.lives(), trial.score(), trial.collectibles()), (Some(2), 1000, vec![true, false]));
}
