//! Pip's shot. It skips along the ground and fells the first enemy that it meets.

use lutin::prelude::*;

use super::{ARMOUR, BLOWS, ENEMIES, bits, score};
use crate::{art, sounds, tuning};

#[derive(Clone, Default)]
pub struct Spark {
    direction: f64,
}

impl Spark {
    pub fn towards(direction: f64) -> Self {
        Self { direction }
    }
}

fn fizzle(me: &mut Me) {
    me.sound(&sounds::FIZZLE);
    me.burst(&bits::EMBERS, me.position());
    me.kill();
}

impl GameObject for Spark {
    fn body(&self) -> Body {
        Body::new(6, 6).falls().group(BLOWS).touches(ENEMIES | ARMOUR).sprite(&art::SPARK).order(6)
    }

    fn start(&mut self, me: &mut Me) {
        me.face(self.direction);
        me.set_speed((tuning::SPARK_SPEED * self.direction, 1.0));
    }

    fn step(&mut self, me: &mut Me) {
        if !me.bounds().overlaps(me.game().view()) {
            me.kill();
        } else if me.hit_wall() {
            fizzle(me);
        } else if me.on_ground() {
            me.set_speed_y(-tuning::SPARK_BOUNCE);
        }
    }

    fn touch(&mut self, me: &mut Me, other: Contact) {
        if other.is_in(ENEMIES) {
            score::points(me, tuning::CHAIN_POINTS[0]);
        }
        fizzle(me);
    }
}
