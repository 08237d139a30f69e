//! The hopper. It sits, gathers itself, and leaps at Pip, high enough to be run under.

use lutin::prelude::*;

use super::{Toppled, bits, enemy};
use crate::{art, tuning};

/// Ticks for which it is seen to gather itself.
const CROUCH_TICKS: u32 = 20;

#[derive(Clone, Default)]
pub struct Frog {
    rested: u32,
}

impl GameObject for Frog {
    fn body(&self) -> Body {
        enemy::body(14, 12, &art::FROG).falls()
    }

    fn step(&mut self, me: &mut Me) {
        if !me.on_ground() {
            return;
        }
        enemy::face_hero(me);
        me.set_speed_x(0.0);
        me.play("sit");
        self.rested += u32::from(enemy::on_stage(me));
        if self.rested == tuning::FROG_REST_TICKS {
            self.rested = 0;
            me.set_speed((tuning::FROG_LEAP.x * me.facing(), tuning::FROG_LEAP.y));
            me.play("leap");
            me.burst(&bits::DUST, me.bounds().feet());
        }
    }

    fn touch(&mut self, me: &mut Me, other: Contact) {
        if enemy::meet(me, other, &art::FROG) {
            Toppled::replace(me, &art::FROG, other);
        }
    }

    fn draw(&self, _: &Object, look: &mut Look) {
        let crouched = (self.rested + CROUCH_TICKS).saturating_sub(tuning::FROG_REST_TICKS);
        look.scale = Tween::new(vec2(1.0, 1.0), vec2(1.2, 0.7), CROUCH_TICKS).at(crouched);
    }
}
