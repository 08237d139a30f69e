//! Who touches whom, and in what order things happen within a tick.

use lutin::prelude::*;

use crate::cast::*;

fn tell(me: &mut Me, other: Contact) {
    note(me, format!("{} {:?} {}", other.kind(), other.side(), if other.is_new() { "new" } else { "old" }));
}

#[test]
fn boxes_that_share_only_an_edge_do_not_touch() {
    let still = Puppet::new(Body::new(16, 16).sensor()).on_touch(tell).on_step(|me| {
        assert!(me.collide_with::<Puppet>().is_none());
    });
    assert!(notes(Trial::new(&still.rules(), "pp..\npp.@\n####").play("wait*3")).is_empty());

    let slider = Puppet::new(Body::new(16, 16).sensor()).on_touch(tell).on_step(|me| me.set_speed_x(3.0));
    let rules = slider.rules().add_like("post", 'q', Puppet::new(Body::new(16, 16).sensor()));
    assert!(notes(Trial::new(&rules, "p...\n.qq.\n...@\n####").play("wait*20")).is_empty());
}

#[test]
fn a_shot_at_a_hundred_tiles_a_tick_hits_the_nearest_thin_enemy_alone() {
    let shot = Puppet::new(Body::new(2, 2).sensor())
        .on_start(|me| me.set_speed_x(-1600.0))
        .on_touch(|me, _| me.kill());
    let reed = Puppet::new(Body::new(1, 16)).on_touch(|me, other| {
        tell(me, other);
        note(me, me.position().x);
    });
    let mut trial = Trial::new(&shot.rules().add_like("reed", 'r', reed), "..r...r....p\n@\n#");
    assert_eq!(notes(trial.play("wait")), ["puppet Right new", "104"]);
}

#[test]
fn two_fast_objects_meet_only_if_they_are_in_one_place_at_one_time() {
    let across = Puppet::new(Body::new(4, 4).sensor()).on_start(|me| me.set_speed_x(128.0)).on_touch(tell);
    let down = Puppet::new(Body::new(4, 4).sensor()).on_start(|me| me.set_speed_y(64.0));
    let rules = across.rules().add_like("drop", 'd', down);
    assert_eq!(notes(Trial::new(&rules, "@...d\n#\np........\n.\n.").play("wait")).len(), 1);
    assert_eq!(notes(Trial::new(&rules, "@d...\n#\np........\n.\n.").play("wait")).len(), 0);
}

#[test]
fn landing_on_two_enemies_is_two_stomps_and_no_damage() {
    // The beetles stand still, penned in, and the hero comes down on the join.
    let rules = rules();
    let level = Level::parse("@...\n....\n#bb#\n####", rules.legend()).unwrap();
    let mut trial = Trial::from(Game::new(&rules, &level, Start::new(0).at((29.0, 30.0))));
    trial.until("wait", |game| game.score() > 0);
    assert_eq!((trial.score(), trial.deaths(), count(&trial, "beetle")), (200, 0, 0));
    assert_eq!(trial.play("wait*60").deaths(), 0);
}

#[test]
fn walking_into_an_enemy_is_no_stomp() {
    let mut trial = trial("@...b\n#####");
    assert_eq!(trial.until("right", |game| game.deaths() == 1).score(), 0);
}

#[test]
fn the_neighbour_of_a_killed_object_still_steps() {
    let mayfly = Puppet::new(Body::new(4, 4)).on_step(|me| {
        note(me, me.position().x);
        if me.position().x < 50.0 {
            me.kill();
        }
    });
    assert_eq!(notes(Trial::new(&mayfly.rules(), "@ppp\n####").play("wait*2")), ["24", "40", "56", "56"]);
}

#[test]
fn a_sensor_reports_entering_once_and_stops_nothing() {
    let zone = Puppet::new(Body::new(16, 16).sensor()).on_touch(tell);
    let mut trial = Trial::new(&zone.rules(), "@.p...\n######");
    let notes = notes(trial.play("right*80"));
    assert_eq!(notes[0], "hero Left new");
    assert!(notes.len() > 15 && notes[1..].iter().all(|note| note.ends_with("old")));
    assert_eq!(feet(&trial).x, 91.0);
}

#[test]
fn a_solid_hears_of_what_it_stops_on_each_side() {
    let block = Puppet::new(Body::new(16, 16).solid()).on_touch(tell);
    let first = |drawing, script| notes(Trial::new(&block.clone().rules(), drawing).play(script)).remove(0);
    assert_eq!(first("@\np", "wait"), "hero Top new");
    assert_eq!(first("p\n.\n@\n#", "wait jump*9"), "hero Bottom new");
    assert_eq!(first("@p\n##", "right*20"), "hero Left new");
}

#[test]
fn groups_choose_who_is_told() {
    const PREY: Groups = Groups::one(3);
    let hunter = Puppet::new(Body::new(80, 16).sensor().touches(PREY)).on_touch(tell);
    let prey = Puppet::new(Body::new(8, 8).group(PREY).touches(Groups::NONE)).on_touch(tell);
    let ghost = Puppet::new(Body::new(80, 16).intangible()).on_touch(tell);
    let rules = hunter.rules().add_like("prey", 'q', prey).add_like("ghost", 'g', ghost);
    let notes = notes(Trial::new(&rules, "@pqg\n####").play("wait"));
    assert!(matches!(&notes[..], [only] if only.starts_with("prey")), "{notes:?}");
}

#[test]
fn what_is_spawned_starts_in_that_tick_and_steps_in_the_next() {
    fn child() -> Puppet {
        Puppet::new(Body::new(4, 4))
            .on_start(|me| note(me, format!("start {}", me.game().tick())))
            .on_step(|me| note(me, format!("step {}", me.game().tick())))
    }
    let parent = Puppet::new(Body::new(4, 4)).on_start(|me| _ = me.spawn(child(), me.position()));
    assert_eq!(notes(Trial::new(&parent.rules(), "@p\n##").play("wait")), ["start 0", "step 1"]);
    let parent = Puppet::new(Body::new(4, 4)).on_step(|me| {
        me.spawn(child(), me.position());
        me.kill();
    });
    assert_eq!(notes(Trial::new(&parent.rules(), "@p\n##").play("wait*2")), ["start 1", "step 2"]);
}

#[test]
fn effects_and_looks_leave_the_hash_alone() {
    const BEEP: Sound = Sound::new("beep.wav");
    const SPARKS: Particles = Particles::color("gold");
    const SHEET: Sheet = Sheet::new("puppet.png");
    let hash = |step: fn(&mut Me)| {
        Trial::new(&Puppet::new(Body::new(4, 4)).on_step(step).rules(), "@p\n##").play("wait*9").hash()
    };
    let showy = hash(|me| {
        me.sound(&BEEP);
        me.music(&BEEP);
        me.burst(&SPARKS, me.position());
        me.float_text(100);
        me.shake(4.0, 30);
        me.wipe(Wipe::IrisOut, 30);
        me.set_sprite(&SHEET);
        me.play("dance");
    });
    assert_eq!(showy, hash(|_| ()));
    let changes: [fn(&mut Me); 4] = [
        |me| me.add_score(1),
        |me| me.nudge((0.0, -0.01)),
        |me| me.set_tile(Cell::new(1, 1), "ledge"),
        |me| _ = me.random(0..2),
    ];
    for change in changes {
        assert_ne!(hash(change), showy);
    }
}
