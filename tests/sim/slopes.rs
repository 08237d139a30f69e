//! Slopes of 45 degrees and gentler.

use lutin::prelude::*;

use crate::cast::*;

const HILLS: [&str; 5] = [
    r"
    ....../##\......
    .@.../####\.....
    ################",
    r"
    ....../\/\......
    .@.../####\.....
    ################",
    r"
    ......1234......
    .@..12####34....
    ################",
    r"
    ...../34.12\....
    .@../#######\...
    ################",
    r"
    ...../====\.....
    .@../#....#\....
    ################",
];

#[test]
fn hills_are_crossed_both_ways_at_full_speed_without_hopping() {
    for hill in HILLS {
        for (gait, speed) in [("", 1.5), ("+run", 2.5)] {
            // Each wait changes where in a tile the steps fall.
            for shuffle in 0..6 {
                let mut trial = trial(hill);
                trial.play(&format!("left*{shuffle} wait*9"));
                for (way, sign) in [("right", 1.0), ("left", -1.0)] {
                    let mut last = feet(&trial).x;
                    trial.watch(&format!("{way}{gait}*200"), |game| {
                        let x = feet(game).x;
                        assert!(hero(game).on_ground(), "hop at {x} on {hill}");
                        if (64.0..192.0).contains(&x) {
                            assert_eq!(x - last, sign * speed, "catch at {x} on {hill}");
                        }
                        last = x;
                    });
                    assert_eq!(feet(&trial), vec2(128.0 + sign * 123.0, 32.0), "{hill}");
                }
            }
        }
    }
}

#[test]
fn what_lands_on_a_slope_rests_on_its_uphill_corner_and_stays() {
    for (slope, height) in [('/', 13.0), ('\\', 13.0), ('1', 6.5), ('2', 14.5), ('3', 14.5), ('4', 6.5)] {
        let mut trial = trial(&format!(".@.\n...\n...\n.{slope}.\n###"));
        trial.until("wait", |game| hero(game).on_ground());
        trial.watch("wait*600", |game| {
            assert_eq!((feet(game), hero(game).on_ground()), (vec2(24.0, 64.0 - height), true));
        });
    }
}

#[test]
fn a_slope_into_a_wall_ends_flush_and_on_the_ground() {
    let mut trial = trial("....#\n....#\n.@.1#\n#####");
    trial.play("right+run*60");
    assert_eq!((hero(&trial).bounds().right(), feet(&trial).y), (64.0, 40.0));
    assert!(hero(&trial).on_ground() && hero(&trial).hit_wall());
}

#[test]
fn a_slope_into_a_ceiling_stops_the_walker_and_lets_it_back() {
    let mut trial = trial("######\n.@./##\n######");
    trial.watch("right+run*90", |game| assert!(hero(game).bounds().top() >= 16.0 && hero(game).on_ground()));
    assert!((49.0..=50.0).contains(&hero(&trial).bounds().right()));
    assert_eq!((feet(trial.play("left*60")), trial.deaths()), (vec2(5.0, 32.0), 0));
}

#[test]
fn the_back_and_the_underside_of_a_slope_are_solid() {
    assert_eq!(hero(trial(".@.\\.\n#####").play("right*60")).bounds().right(), 48.0);
    assert_eq!(hero(trial(".@.2.\n#####").play("right*60")).bounds().right(), 48.0);
    trial("./.\n...\n.@.\n###").watch("jump*40", |game| assert!(hero(game).bounds().top() >= 16.0));
}

#[test]
fn a_jump_leaves_a_slope_going_up_or_down() {
    for at in [90.0, 160.0] {
        let mut trial = trial(HILLS[0]);
        let start = feet(trial.until("right+run", |game| feet(game).x > at)).y;
        assert!(start - feet(trial.play("right+run+jump*20")).y > 70.0);
    }
}

#[test]
fn a_fast_body_follows_a_hill() {
    let rocket = Puppet::new(Body::new(10, 10).falls()).on_step(|me| me.set_speed_x(37.0));
    let mut trial = Trial::new(&rocket.rules(), &HILLS[0].replace(".@.", "@p."));
    trial.watch("wait*7", |game| assert!(the(game, "puppet").on_ground()));
    assert_eq!(the(&trial, "puppet").bounds().right(), 256.0);
}

#[test]
fn a_walker_that_turns_at_ledges_does_not_turn_on_slopes() {
    for hill in HILLS {
        let mut trial = trial(&format!(
            "@\n#\n{}",
            hill.trim().replace(' ', "").replace('@', ".").replace("..\n#", ".b\n#")
        ));
        trial.watch("wait*440", |game| assert_eq!(the(game, "beetle").facing(), -1.0, "{hill}"));
        assert!(the(&trial, "beetle").position().x < 32.0);
    }
    let mut trial = trial("@...b.\n#..###");
    trial.watch("wait*600", |game| assert!(the(game, "beetle").on_ground()));
}

#[test]
fn a_lift_carries_its_rider_onto_a_slope() {
    let legend = "L = { kind = 'lift', dx = 96, dy = 0, ticks = 96 }";
    let mut trial = trial_with(&rules(), legend, ".@......\n.L..../#\n......##");
    trial.until("wait", |game| hero(game).on_ground());
    trial.watch("wait*85", |game| assert!(hero(game).on_ground()));
    assert_eq!((hero(&trial).bounds().right(), feet(&trial).y), (104.0, 24.0));
    assert_eq!(hero(&trial).blocked(Side::Bottom), Some(Obstacle::Tile(Cell::new(6, 1))));
}

#[test]
fn a_block_pushes_an_actor_over_a_hill_without_a_hop() {
    let pusher = Puppet::new(Body::new(16, 64).solid()).on_step(|me| me.set_speed_x(1.0));
    let mut trial = Trial::new(&pusher.rules(), &HILLS[0].replace(".@", "p@"));
    trial.watch("wait*200", |game| assert!(hero(game).on_ground(), "hop at {:?}", feet(game)));
    assert_eq!((hero(&trial).bounds().left(), feet(&trial).y, trial.deaths()), (216.0, 32.0, 0));
}
