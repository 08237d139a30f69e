//! The platformer controller with its default tuning.

use lutin::prelude::*;

use crate::cast::*;

fn runway() -> Trial {
    trial(&field("@", 100, 8))
}

fn stride(game: &Game) -> Stride {
    game.read::<Hero>(hero(game).id()).unwrap().stride
}

/// The height and the length, in tiles, of the jump that `script` begins and `then` sees out.
fn jump(trial: &mut Trial, script: &str, then: &str) -> (f64, f64) {
    let start = feet(trial);
    let mut top = start.y;
    trial.watch(script, |game| top = top.min(feet(game).y));
    while !hero(trial).on_ground() {
        top = top.min(feet(trial.play(then)).y);
    }
    ((start.y - top) / 16.0, (feet(trial).x - start.x) / 16.0)
}

#[test]
fn it_gathers_speed_up_to_a_walk_or_a_run_and_stops() {
    let mut trial = runway();
    assert!(hero(trial.play("right*5")).speed().x < 1.0);
    assert_eq!(hero(trial.play("right*15")).speed().x, 1.5);
    assert_eq!(hero(trial.play("right+run*15")).speed().x, 2.5);
    assert_eq!(hero(trial.play("right*10")).speed().x, 1.5);
    assert_eq!(hero(trial.play("wait*11")).speed().x, 0.0);
}

#[test]
fn a_skid_stops_sooner_than_letting_go() {
    let mut skidding = runway();
    let mut coasting = skidding.play("right+run*40").clone();
    assert!(stride(skidding.play("left")).skidding && !stride(coasting.play("wait")).skidding);
    let stopped = |game: &Game| hero(game).speed().x <= 0.0;
    assert!(skidding.until("left", stopped).tick() < coasting.until("wait", stopped).tick());
}

#[test]
fn jumps_have_the_promised_sizes() {
    let (standing, _) = jump(&mut runway(), "jump", "jump");
    assert!((4.0..5.0).contains(&standing), "{standing}");
    let (running, span) = jump(runway().play("right+run*40"), "right+run+jump", "right+run+jump");
    assert!((5.0..6.0).contains(&running) && (7.5..8.5).contains(&span), "{running} {span}");
    let taps = [1, 2, 3, 4, 5].map(|ticks| jump(&mut runway(), &format!("jump*{ticks}"), "wait").0);
    assert!(taps.is_sorted_by(|a, b| a < b) && taps[4] < 2.0, "{taps:?}");
}

#[test]
fn a_wall_of_four_tiles_takes_a_jump_and_one_of_five_a_run() {
    let clears = |height: usize, gait: &str| {
        let wall = "..........#####\n".repeat(height - 1);
        let mut trial = trial(&format!("{wall}@.........#####\n###############"));
        trial.until(gait, |game| feet(game).x > 115.0).play(&format!("{gait}+jump*60"));
        feet(&trial).y == 0.0
    };
    assert_eq!([4, 5, 6].map(|height| clears(height, "right")), [true, false, false]);
    assert_eq!([4, 5, 6].map(|height| clears(height, "right+run")), [true, true, false]);
}

#[test]
fn a_jump_works_for_six_ticks_after_a_ledge() {
    for tick in 1..=9 {
        let mut trial = trial("@....\n#....\n.\n.\n.");
        trial.until("right", |game| !hero(game).on_ground()).play(&format!("right*{} jump", tick - 1));
        assert_eq!(stride(&trial).jumped, tick <= 6, "on tick {tick} in the air");
    }
}

#[test]
fn a_jump_gives_no_second_one() {
    for delay in 1..9 {
        assert!(!stride(runway().play(&format!("jump wait*{delay} jump"))).jumped);
    }
}

#[test]
fn a_press_is_remembered_for_five_ticks_before_landing() {
    let falling = trial("@\n.\n.\n.\n#");
    let airborne = falling.clone().until("wait", |game| hero(game).on_ground()).tick() - falling.tick();
    for early in 1..=8 {
        let mut trial = falling.clone();
        trial.play(&format!("wait*{} jump*{}", airborne - early, early + 1));
        assert_eq!(stride(&trial).jumped, early <= 5, "pressed {early} ticks early");
        assert!(stride(&trial).landed);
    }
}

#[test]
fn holding_jump_jumps_once() {
    let mut jumps = 0;
    runway().watch("jump*200", |game| jumps += u32::from(stride(game).jumped));
    assert_eq!(jumps, 1);
}

#[test]
fn a_jump_slips_past_four_pixels_of_a_corner() {
    let rules = rules();
    let level = Level::parse("..#..\n.....\n@....\n#####", rules.legend()).unwrap();
    for overlap in 1..=6 {
        let depth = f64::from(overlap);
        for (x, clear) in [(27.0 + depth, 27.0), (53.0 - depth, 53.0)] {
            let mut trial = Trial::from(Game::new(&rules, &level, Start::new(0).at((x, 48.0))));
            let end = feet(trial.play("wait jump*12"));
            assert_eq!((end.x, end.y < 16.0), if overlap <= 4 { (clear, true) } else { (x, false) });
        }
    }
}

#[test]
fn a_fall_has_a_top_speed() {
    assert_eq!(hero(trial(&format!("@{}", "\n.".repeat(40))).play("wait*60")).speed().y, 5.5);
}

#[test]
fn air_jumps_come_back_on_landing() {
    #[derive(Clone, Default)]
    struct Bird(Platformer);
    impl GameObject for Bird {
        fn body(&self) -> Body {
            Body::new(10, 14).falls()
        }
        fn step(&mut self, me: &mut Me) {
            let mut tuning = Tuning::DEFAULT;
            tuning.air_jumps = 1;
            if self.0.step(me, &tuning).air_jumped {
                me.add_score(1);
            }
        }
    }
    let rules = Rules::new("birds").tile("ground", '#', Tile::solid()).add::<Bird>("bird", '@');
    let mut trial = Trial::new(&rules, "@\n#");
    let flutter = "wait jump*9 wait jump*9 wait jump*9 wait*90";
    assert_eq!([trial.play(flutter).score(), trial.play(flutter).score()], [1, 2]);
}
