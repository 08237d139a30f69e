//! Moving among solid and one-way tiles.

use lutin::prelude::*;

use crate::cast::*;

fn heights(trial: &mut Trial, script: &str) -> Vec<f64> {
    let mut heights = Vec::new();
    trial.watch(script, |game| heights.push(feet(game).y));
    heights
}

#[test]
fn a_jump_against_a_tall_wall_is_as_high_as_a_free_one() {
    let drawing = format!("{}..@#\n####", "...#\n".repeat(8));
    let free = heights(trial(&drawing).play("wait*30"), "jump*60");
    assert_eq!(heights(trial(&drawing).play("right*30"), "right+jump*60"), free);
    assert!(free.iter().any(|&y| y < 80.0));
}

#[test]
fn a_long_floor_has_no_catch_at_its_joins() {
    for floor in ["#", "=", "#="] {
        let mut trial = trial(&format!("@\n{}", floor.repeat(200)));
        let mut last = feet(trial.play("right+run*30"));
        trial.watch("right+run*1000", |game| {
            assert_eq!(feet(game) - last, vec2(2.5, 0.0));
            assert!(hero(game).on_ground());
            last = feet(game);
        });
    }
}

#[test]
fn a_hundred_tiles_a_tick_stop_at_one_tile() {
    let faller = Puppet::new(Body::new(4, 4)).on_start(|me| me.set_speed((0.0, 1600.0)));
    for floor in ["##", "=="] {
        let mut trial = Trial::new(&faller.clone().rules(), &format!("@p\n.\n.\n{floor}\n.\n."));
        let puppet = the(trial.play("wait"), "puppet");
        assert_eq!((puppet.bounds().bottom(), puppet.speed().y), (48.0, 0.0));
        assert_eq!(puppet.blocked(Side::Bottom), Some(Obstacle::Tile(Cell::new(1, 3))));
    }
    let shot = Puppet::new(Body::new(4, 4)).on_start(|me| me.set_speed((1600.0, 0.0)));
    let mut trial = Trial::new(&shot.rules(), &field("@p........#", 200, 0));
    assert_eq!(the(trial.play("wait"), "puppet").bounds().right(), 160.0);
}

#[test]
fn a_box_of_no_size_does_not_slip_between_two_tiles() {
    let point = Puppet::new(Body::new(0, 0).falls()).on_start(|me| me.teleport((32.0, 4.0)));
    assert!(the(Trial::new(&point.rules(), "@p.\n###").play("wait*60"), "puppet").on_ground());
}

#[test]
fn absurd_speeds_do_no_harm() {
    let wild = Puppet::new(Body::new(4, 4)).on_step(|me| me.set_speed((f64::INFINITY, f64::NAN)));
    let mut trial = Trial::new(&wild.rules(), "@p..\n####");
    let puppet = the(trial.play("wait*3"), "puppet");
    assert_eq!((puppet.bounds().right(), puppet.bounds().bottom()), (64.0, 16.0));
    assert_eq!(puppet.blocked(Side::Right), Some(Obstacle::Edge));
}

#[test]
fn a_one_way_floor_is_landed_on_only_from_above_with_no_snap_or_boost() {
    let jumper = Puppet::new(Body::new(10, 14).falls()).on_step(|me| {
        me.command("jump").into_iter().for_each(|speed| me.set_speed_y(-f64::from(speed) / 256.0))
    });
    let rules = jumper.rules();
    let flight = |top: &str, speed: i32| {
        let mut trial = Trial::new(&rules, &format!("{top}\n.\n.\n@.p\n###"));
        trial.step(Input::new().command("jump", speed));
        let mut heights = Vec::new();
        trial.watch("wait*70", |game| heights.push(the(game, "puppet").bounds().bottom()));
        heights
    };
    let mut landings = 0;
    for speed in (1400..1560).step_by(2) {
        let (free, real) = (flight("...", speed), flight("..=", speed));
        let apex = (0..free.len()).min_by(|&a, &b| free[a].total_cmp(&free[b])).unwrap();
        if free[apex] > 0.0 {
            assert_eq!(real, free);
        } else {
            assert_eq!(real[..=apex], free[..=apex]);
            assert!(real[apex..].iter().zip(&free[apex..]).all(|(real, free)| *real == free.min(0.0)));
            landings += 1;
        }
    }
    assert!((20..60).contains(&landings), "the sweep covers both outcomes: {landings}");
}

#[test]
fn down_and_jump_drop_through_one_floor_only() {
    let mut trial = trial(".@.\n===\n===\n...\n###");
    // Astride two tiles.
    trial.until("right", |game| feet(game).x > 29.0).play("wait*10");
    assert_eq!(feet(trial.play("down+jump*40")).y, 32.0);
    assert_eq!(feet(trial.play("wait down+jump*40")).y, 64.0);
    assert!(feet(trial.play("wait down+jump*3")).y < 64.0, "on solid ground it is a jump");
}

#[test]
fn a_foot_on_solid_ground_prevents_dropping() {
    let mut trial = trial(".@.\n==#\n...\n###");
    trial.until("right", |game| hero(game).bounds().right() > 32.0).play("down+jump wait*60");
    assert_eq!(feet(&trial).y, 16.0);
}

#[test]
fn motion_is_the_same_at_column_20_000() {
    let path = |offset: usize| {
        let pad = ".".repeat(offset);
        let floor = "#".repeat(offset + 30);
        let mut trial = trial(&format!("{pad}.........==\n{pad}.\n{pad}..@..12#\\....#\n{floor}"));
        let mut path = Vec::new();
        let script = "right*37 right+run+jump*13 left*9 right+run*90 left+jump*25 left*70";
        trial.watch(script, |game| path.push(feet(game) - vec2(16.0 * offset as f64, 0.0)));
        path
    };
    assert_eq!(path(20_000), path(10));
}

#[test]
fn tiles_change_in_one_game_and_not_in_its_clones() {
    let mason = Puppet::new(Body::new(4, 4).intangible()).on_step(|me| {
        if me.pressed(Control::UP) {
            me.set_tile(Cell::new(0, 1), None);
            me.set_tile(Cell::new(0, 3), "ledge");
            me.set_tile(Cell::new(-1, 99), "ground");
        }
    });
    let mut changed = Trial::new(&mason.rules(), "@p\n##\n..\n..");
    let mut untouched = changed.clone();
    assert_eq!(feet(changed.play("up wait*40")).y, 48.0);
    assert_eq!(feet(untouched.play("wait*41")).y, 16.0);
    let kinds =
        |game: &Game| [(0, 1), (0, 3), (-1, 99)].map(|(column, row)| game.tile(Cell::new(column, row)));
    assert_eq!(kinds(&changed), [None, Some("ledge"), None]);
    assert_eq!(kinds(&untouched), [Some("ground"), None, None]);
}

#[test]
fn a_tile_that_appears_on_an_actor_moves_it_aside_or_crushes_it() {
    let mason = Puppet::new(Body::new(4, 4).intangible()).on_step(|me| {
        if me.pressed(Control::UP) {
            me.set_tile(Cell::new(1, 1), "ground");
        }
    });
    let mut grazed = Trial::new(&mason.clone().rules(), "###\n@.p\n###");
    grazed.until("right", |game| hero(game).bounds().right() > 17.0).play("up");
    assert_eq!((hero(&grazed).bounds().right(), grazed.deaths()), (16.0, 0));
    assert_eq!(notes(Trial::new(&mason.rules(), "###\n.@p\n###").play("up")), ["Crushed"]);
}

#[test]
fn groups_choose_what_blocks() {
    const FENCES: Groups = Groups::one(1);
    let sheep = Puppet::new(Body::new(8, 8).falls().blocked_by(Groups::DEFAULT | FENCES))
        .on_step(|me| me.set_speed_x(1.0));
    let gate = Puppet::new(Body::new(16, 16).solid().group(FENCES));
    let rules = sheep.rules().tile("fence", '|', Tile::solid().group(FENCES)).add_like("gate", 'g', gate);
    for drawing in ["@p.|..\n######", "@p.g..\n######"] {
        let mut trial = Trial::new(&rules, drawing);
        trial.play("right*90");
        assert_eq!((the(&trial, "puppet").bounds().right(), hero(&trial).bounds().right()), (48.0, 96.0));
    }
}

#[test]
fn a_back_wall_runs_on_behind_objects_and_no_further() {
    #[derive(Clone, Default)]
    struct Lamp;
    impl GameObject for Lamp {
        fn body(&self) -> Body {
            Body::new(8, 8)
        }
    }
    let rules = Rules::new("test")
        .tile("wall", ':', Tile::open().behind_objects())
        .tile("vine", ';', Tile::open())
        .add::<Lamp>("lamp", 'o');
    let trial = Trial::new(&rules, ":oo.;o\no.o..o");
    let is_wall = |row| [0, 1, 2, 3, 5].map(|column| trial.tile(Cell::new(column, row)) == Some("wall"));
    assert_eq!(is_wall(0), [true, true, true, false, false]);
    assert_eq!(is_wall(1), [true, false, true, false, false]);
    assert_eq!(trial.tile(Cell::new(5, 0)), None);
}
