//! A seed pod that swells and shoots towards Pip. It is safe to touch and to stand on.

use lutin::prelude::*;

use super::{Seed, bits, enemy};
use crate::{art, sounds, tuning};

/// Ticks for which it swells before a shot.
const SWELL_TICKS: u32 = 30;

#[derive(Clone, Default)]
pub struct Cannon {
    reload: Timer,
    swell: Timer,
}

impl GameObject for Cannon {
    fn body(&self) -> Body {
        Body::new(16, 16).solid().touches(Groups::NONE).sprite(&art::CANNON).order(3)
    }

    fn step(&mut self, me: &mut Me) {
        self.reload.tick();
        let in_range = enemy::way_to_hero(me).is_some_and(|way| way.abs() > tuning::CANNON_SHYNESS);
        if self.swell.tick() {
            let muzzle = me.position() + vec2(15.0 * me.facing(), 0.0);
            me.spawn(Seed::towards(me.facing()), muzzle);
            me.play_again("fire");
            me.sound(&sounds::CANNON);
            me.burst(&bits::PUFF, muzzle);
        } else if !self.reload.running() && in_range && me.game().view().contains(me.position()) {
            (self.reload, self.swell) = (Timer::new(tuning::CANNON_TICKS), Timer::new(SWELL_TICKS));
            enemy::face_hero(me);
        }
    }

    fn draw(&self, _: &Object, look: &mut Look) {
        if self.swell.running() {
            look.scale = Tween::new(vec2(1.15, 1.3), vec2(1.0, 1.0), SWELL_TICKS).at(self.swell.remaining());
        }
    }
}
