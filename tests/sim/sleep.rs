//! Sleeping and waking: cost follows the view, not the level.

use std::cell::Cell as Counter;

use lutin::prelude::*;

use crate::cast::*;

fn walk_to(trial: &mut Trial, x: f64) -> &mut Trial {
    let way = if x > feet(trial).x { 1.0 } else { -1.0 };
    trial.until(if way > 0.0 { "right+run" } else { "left+run" }, |game| (feet(game).x - x) * way >= 0.0)
}

#[test]
fn a_sleeper_keeps_its_id_its_place_and_its_age_and_starts_once() {
    let idler = Puppet::new(Body::new(8, 8)).on_start(|me| {
        note(me, "start");
        me.nudge((5.0, -20.0));
    });
    let mut trial = Trial::new(&idler.rules(), &field("@.p", 200, 3));
    let mut last = the(&trial, "puppet");
    while let Some(puppet) = trial.get(last.id()) {
        last = puppet;
        trial.play("right+run");
    }
    assert!(!trial.view().grown(64.0).overlaps(last.bounds()));
    walk_to(&mut trial, 2000.0).until("left+run", |game| game.get(last.id()).is_some());
    let woken = the(&trial, "puppet");
    assert_eq!((woken.id(), woken.bounds(), woken.age()), (last.id(), last.bounds(), last.age() + 1));
    assert!(!trial.view().overlaps(woken.bounds()), "it wakes before it is seen");
    assert_eq!(notes(&trial), ["start"]);
}

#[test]
fn all_that_is_in_view_is_awake_on_both_axes() {
    let row = format!("{}\n", ".p".repeat(40));
    let rules = Puppet::new(Body::new(8, 8).intangible()).rules();
    let mut trial = Trial::new(&rules, &format!("@\n{}{}", row.repeat(80), "#".repeat(80)));
    trial.watch("right+run*400 left+run*200", |game| {
        let view = game.view();
        for corner in [(view.left(), view.top()), (view.right() - 32.0, view.bottom() - 32.0)] {
            assert!(game.within(CollideBox::new(corner.0, corner.1, 32.0, 32.0)).next().is_some());
        }
        assert!(game.objects().count() < 1000, "of 3,200");
    });
    assert!(trial.view().top() > 1000.0);
}

#[test]
fn a_kind_chooses_what_becomes_of_it_far_away() {
    for (far, while_away, on_return) in [(Far::Sleep, 0, 1), (Far::StayAwake, 1, 1), (Far::Die, 0, 0)] {
        let rules = Puppet::new(Body::new(8, 8).when_far(far)).rules();
        let mut trial = Trial::new(&rules, &field("@.p", 200, 0));
        assert_eq!(count(walk_to(&mut trial, 1500.0), "puppet"), while_away, "{far:?}");
        assert_eq!(count(walk_to(&mut trial, 50.0), "puppet"), on_return, "{far:?}");
    }
}

#[test]
fn spawned_objects_die_far_away_and_their_ids_are_not_used_again() {
    let gun = Puppet::new(Body::new(4, 4)).on_step(|me| {
        if me.every(100) {
            me.spawn(Puppet::new(Body::new(2, 2).sensor()).on_step(|me| me.set_speed_x(20.0)), me.position());
        }
    });
    let mut trial = Trial::new(&gun.rules(), &field("@p", 200, 0));
    let first = trial.play("wait*100").objects().last().unwrap().id();
    assert_eq!(count(trial.play("wait*99"), "puppet"), 1);
    assert_eq!(count(trial.play("wait"), "puppet"), 2);
    assert!(trial.get(first).is_none());
    assert_eq!(count(walk_to(&mut trial, 1500.0), "puppet"), 0);
}

#[test]
fn what_was_killed_does_not_return_with_the_camera() {
    let mut trial = trial(&field("@..o", 200, 0));
    walk_to(&mut trial, 1500.0);
    assert_eq!((count(walk_to(&mut trial, 10.0), "coin"), trial.score()), (0, 1));
}

thread_local!(static WORK: Counter<(u32, u32)> = const { Counter::new((0, 0)) });

/// Counts its clones and its steps.
struct Counted;

impl Clone for Counted {
    fn clone(&self) -> Self {
        WORK.set((WORK.get().0 + 1, WORK.get().1));
        Self
    }
}

impl GameObject for Counted {
    fn body(&self) -> Body {
        Body::new(8, 8).sensor()
    }

    fn step(&mut self, _: &mut Me) {
        WORK.set((WORK.get().0, WORK.get().1 + 1));
    }
}

#[test]
fn a_clone_and_a_tick_cost_the_same_in_any_level_however_much_is_left_behind() {
    let rules = rules().add_like("counted", 'c', Counted);
    let work = |columns: usize, chunks_walked: u32| {
        let mut trial = Trial::new(&rules, &field(&format!("@{}", "c".repeat(columns - 1)), columns, 0));
        walk_to(&mut trial, f64::from(chunks_walked) * 128.0);
        WORK.set((0, 0));
        trial.clone().play("wait");
        WORK.get()
    };
    let (clones, steps) = work(200, 8);
    assert!(clones == steps && (25..60).contains(&clones), "{clones} clones, {steps} steps");
    assert_eq!([work(20_000, 8), work(20_000, 40)], [(clones, steps); 2]);
}
