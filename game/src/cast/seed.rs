//! A cannon's shot. It flies straight until it meets a wall, and can be stomped.

use lutin::prelude::*;

use super::{Toppled, bits, enemy};
use crate::{art, tuning};

#[derive(Clone, Default)]
pub struct Seed {
    direction: f64,
}

impl Seed {
    pub fn towards(direction: f64) -> Self {
        Self { direction }
    }
}

impl GameObject for Seed {
    fn body(&self) -> Body {
        enemy::body(14, 10, &art::SEED)
    }

    fn start(&mut self, me: &mut Me) {
        me.face(self.direction);
        me.set_speed_x(tuning::SEED_SPEED * self.direction);
    }

    fn step(&mut self, me: &mut Me) {
        // On a slope it is lifted rather than stopped.
        if me.hit_wall() || !me.fits(me.bounds().moved((self.direction, 0.0))) {
            me.burst(&bits::PUFF, me.position());
            me.kill();
        }
    }

    fn touch(&mut self, me: &mut Me, other: Contact) {
        if enemy::meet(me, other, &art::SEED) {
            Toppled::replace(me, &art::SEED, other);
        }
    }
}
