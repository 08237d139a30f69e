//! Item blocks, hidden blocks and bricks.

use mosswood::Form;

use super::enemies::kick_shell_along;
use super::*;

const STRIKE: &str = "wait*5 jump*20 wait*30";

fn under_a_block_that_holds(prize: &str) -> Trial {
    trial(&format!("+++\n[legend]\nZ = {{ kind = \"block\", holds = \"{prize}\" }}\n+++\n.\nZ\n.\n.\n@\n#"))
}

#[test]
fn a_block_gives_what_it_holds_and_then_nothing() {
    for (prize, coins) in [("coin", 1), ("coins", 6)] {
        let mut trial = under_a_block_that_holds(prize);
        assert_eq!(pouch(trial.play(STRIKE)).coins, 1);
        assert_eq!(pouch(trial.play(&[STRIKE; 8].join(" "))).coins, coins);
    }
    for (prize, kind) in [("power", "berry"), ("feather", "feather"), ("sprout", "sprout")] {
        assert_eq!(count(under_a_block_that_holds(prize).play(STRIKE).play(STRIKE), kind), 1);
    }
}

#[test]
fn a_power_block_gives_a_berry_that_rolls_off_and_then_an_ember() {
    let mut trial = trial(".....\n!...!\n.....\n.....\n@....\n#####");
    trial.play(STRIKE).until("wait", |game| the(game, "berry").bounds().bottom() == 80.0);
    trial.until("right", |game| pouch(game).form == Form::Big).play("right*60").play(STRIKE);
    assert_eq!(count(&trial, "ember"), 1);
}

#[test]
fn a_hidden_block_is_there_only_once_struck_from_below() {
    let mut trial = trial("@\n.\nh\n.\n.\n.\n#");
    trial.until("wait", has_landed);
    assert_eq!((the(&trial, "hero").bounds().bottom(), pouch(&trial).coins), (96.0, 0));
    for _ in 0..2 {
        assert_eq!((rise(&mut trial, STRIKE), pouch(&trial).coins), (48.0 - 14.0, 1));
    }
}

#[test]
fn a_brick_hops_for_a_small_pip_and_breaks_for_a_big_one() {
    for (item, left) in [('.', Some("brick")), ('B', None)] {
        let mut trial = trial(&format!("%\n.\n@\n{item}\n#"));
        trial.until("wait", has_landed).play(STRIKE);
        assert_eq!((trial.tile(Cell::new(0, 0)), count(&trial, "bumped-brick")), (left, 0));
    }
}

#[test]
fn a_struck_block_or_brick_fells_what_stands_on_it() {
    for block in ['?', '%'] {
        let mut trial = trial(&format!("#x#\n#{block}#\n...\n...\n.@.\n###"));
        assert_eq!(count(trial.play(STRIKE), "burr"), 0, "{block}");
    }
}

#[test]
fn a_shell_breaks_a_brick_and_opens_a_block() {
    let turned = |game: &Game| the(game, "snail").facing() < 0.0;
    assert_eq!(kick_shell_along("....%").until("wait", turned).tile(Cell::new(8, 2)), None);
    assert_eq!(pouch(kick_shell_along("....?").until("wait", turned)).coins, 1);
}
