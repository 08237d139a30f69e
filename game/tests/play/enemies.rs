//! Each enemy, and what stomping several in a row is worth.

use super::*;

/// The least and greatest of `measure` in the course of `script`.
fn range(trial: &mut Trial, script: &str, measure: impl Fn(&Game) -> f64) -> (f64, f64) {
    let (mut least, mut most) = (f64::MAX, f64::MIN);
    trial.watch(script, |game| (least, most) = (least.min(measure(game)), most.max(measure(game))));
    (least, most)
}

fn has_scored(game: &Game) -> bool {
    game.score() > 0
}

#[test]
fn every_enemy_hurts_from_the_side() {
    for enemy in ['b', 's', 'x', 'f', 'm'] {
        let mut trial = trial(&format!("####\n@.{enemy}.\n####"));
        assert!(is_dying(trial.play("right*30")) && trial.score() == 0, "{enemy}");
    }
}

#[test]
fn a_stomp_flattens_a_beetle_and_bounces_higher_with_jump_held() {
    let bounce = |held: &str| {
        let mut trial = trial(".@.\n...\n#b#\n###");
        trial.until(held, has_scored);
        assert_eq!((trial.score(), the(&trial, "beetle").animation()), (100, "flat"));
        let height = rise(&mut trial, &format!("{held}*60"));
        assert!(count(&trial, "beetle") == 0 && !is_dying(&trial));
        height
    };
    assert!((16.0..32.0).contains(&bounce("wait")));
    assert!(bounce("jump") > 80.0);
}

#[test]
fn a_beetle_walks_off_a_ledge_where_a_snail_and_a_burr_turn() {
    for (enemy, kind, lowest) in [('b', "beetle", 48.0), ('s', "snail", 16.0), ('x', "burr", 16.0)] {
        let mut trial = trial(&format!("@#...{enemy}..\n##..###.\n##......\n########"));
        assert_eq!(range(&mut trial, "wait*600", |game| the(game, kind).bounds().bottom()).1, lowest);
    }
}

#[test]
fn walkers_wait_off_screen_and_turn_on_meeting() {
    let mut far = trial(&format!("@{}b...\n{}", ".".repeat(28), "#".repeat(33)));
    assert_eq!(the(far.play("wait*60"), "beetle").position().x, 29.5 * 16.0);

    let mut pair = trial("@#b...b#\n########");
    let gap = |game: &Game| {
        let beetles: Vec<_> = game.objects().filter(|object| object.kind() == "beetle").collect();
        beetles[1].position().x - beetles[0].position().x
    };
    assert!((12.0..14.0).contains(&range(&mut pair, "wait*600", gap).0));
}

#[test]
fn two_enemies_landed_on_in_one_tick_are_two_stomps_and_no_harm() {
    let mut trial =
        trial("+++\n[legend]\nm = { kind = \"moth\", up = 0 }\n+++\n@..\n...\n...\n...\nmm.\n...\n###");
    trial.play("right*8").until("wait", has_scored);
    assert_eq!((trial.score(), count(&trial, "moth")), (100 + 200, 0));
    assert!(!is_dying(trial.play("wait*60")));
}

#[test]
fn a_chain_of_stomps_doubles_then_gives_lives_until_pip_lands() {
    let header = "+++\n[legend]\nm = { kind = \"moth\", up = 0 }\n+++\n";
    let mut trial = trial(&format!("{header}@\n{}.\n.\n#", ".\n.\nm\n".repeat(7)));
    trial.until("wait", has_landed);
    assert_eq!((trial.score(), trial.lives()), (100 + 200 + 400 + 800 + 1600 + 3200, Some(4)));

    let mut trial = super::trial(&format!("{header}@..\n...\nm..\n...\n###\n"));
    assert_eq!(trial.until("wait", has_landed).score(), 100);
    let mut trial = super::trial(&format!("{header}@\n.\nm\n.\n=\n.\nm\n.\n#"));
    assert_eq!(trial.until("wait", has_landed).play("down+jump wait*90").score(), 100 + 100);
}

#[test]
fn a_burr_cannot_be_stomped() {
    assert!(is_dying(trial(".@.\n...\n#x#\n###").play("wait*30")));
}

#[test]
fn a_snail_hides_when_stomped_and_comes_out_if_left_alone() {
    let mut trial = trial(".@..\n....\n#s##\n####");
    trial.until("wait", has_scored).play("right*30");
    assert_eq!(the(&trial, "snail").animation(), "shell");
    assert_eq!(the(trial.play("wait*340"), "snail").animation(), "wake");
    assert_eq!(the(trial.play("wait*60"), "snail").animation(), "walk");
}

/// Drops Pip on a snail, and kicks the shell to the right along `lane`.
pub fn kick_shell_along(lane: &str) -> Trial {
    let mut trial = trial(&format!("...@\n.\n...s{lane}\n{}", "#".repeat(4 + lane.len())));
    trial.until("wait", has_scored).play("left*20").until("wait", has_landed).play("wait*10");
    trial.until("right", |game| the(game, "snail").animation() == "spin");
    trial
}

#[test]
fn a_kicked_shell_fells_a_row_of_enemies_then_comes_back_at_pip() {
    let mut trial = kick_shell_along(".........b.x.s..#");
    trial.until("wait", |game| the(game, "snail").facing() < 0.0);
    assert_eq!(trial.score(), 100 + 100 + 200 + 400);
    assert_eq!(["beetle", "burr", "snail"].map(|kind| count(&trial, kind)), [0, 0, 1]);
    assert!(is_dying(trial.play("wait*100")));
}

#[test]
fn a_stomp_stops_a_sliding_shell() {
    let mut trial = kick_shell_along("....#");
    trial.until("wait", |game| the(game, "snail").facing() < 0.0).play("wait*10");
    // It passes under Pip several times, so one jump or another comes down on it.
    let stopped = (4..24).map(|held| trial.clone().play(&format!("jump*{held} wait*40")).clone());
    let stopped: Vec<Trial> = stopped.filter(|trial| trial.score() > 100).collect();
    assert!(!stopped.is_empty());
    assert!(stopped.iter().any(|trial| the(trial, "snail").animation() == "shell" && !is_dying(trial)));
}

#[test]
fn a_frog_leaps_at_pip_but_not_into_a_pit() {
    for (floor, leftmost) in [("##########", 94.0..96.0), ("##......##", 136.0..137.0)] {
        let mut trial = trial(&format!("@.......f.\n{floor}"));
        assert!(range(&mut trial, "wait*150", |game| the(game, "frog").bounds().bottom()).0 < 16.0 - 40.0);
        assert!(leftmost.contains(&the(&trial, "frog").position().x), "{:?}", the(&trial, "frog"));
    }
    assert_eq!(count(trial("@\n.\nf\n#").until("wait", has_scored), "toppled"), 1);
}

#[test]
fn a_moth_flies_its_route() {
    let mut trial = trial("+++\n[legend]\nv = { kind = \"moth\", right = 4 }\n+++\n@.v......\n#########");
    assert_eq!(range(&mut trial, "wait*300", |game| the(game, "moth").position().x), (40.0, 104.0));
}

#[test]
fn a_grub_bites_from_above_but_stays_in_while_pip_is_close() {
    let top = |game: &Game| the(game, "grub").bounds().top();
    let mut far = trial("....g.\n....HH\n@...HH\n######");
    assert_eq!(range(&mut far, "wait*400", top), (-4.0, 22.0));
    assert_eq!(the(&far, "grub").position().x, 80.0);

    let mut on_the_stump = trial("g@\nHH\nHH");
    assert_eq!(range(&mut on_the_stump, "wait*400", top), (22.0, 22.0));
    assert!(!is_dying(&on_the_stump));

    far.until("wait", |game| top(game) == 22.0).until("wait", |game| top(game) == -4.0);
    assert!(is_dying(far.play("right*10 right+jump*34 wait*20")));
}

#[test]
fn a_cannon_shoots_at_pip_from_afar_and_holds_its_fire_from_near() {
    assert_eq!(the(trial("@.......c\n#########").play("wait*40"), "seed").speed().x, -1.5);
    assert_eq!(the(trial("c.......@\n#########").play("wait*40"), "seed").speed().x, 1.5);
    assert!(is_dying(trial("@.......c\n#########").play("wait*120")));
    let mut on_top = trial(".@.\n.c.\n###");
    on_top.watch("wait*400", |game| assert!(count(game, "seed") == 0 && !is_dying(game)));
}

#[test]
fn a_seed_can_be_stomped_and_bursts_on_a_wall() {
    let mut stomped = trial("@.......c\n#########");
    stomped.until("wait", |game| count(game, "seed") == 1 && the(game, "seed").position().x < 78.0);
    assert_eq!(stomped.play("jump*40 wait*20").score(), 100);
    assert!(!is_dying(&stomped));

    let mut walled = trial("@.#.....c\n#########");
    assert_eq!(count(walled.play("wait*50"), "seed"), 1);
    assert_eq!(count(walled.play("wait*60"), "seed"), 0);
}
