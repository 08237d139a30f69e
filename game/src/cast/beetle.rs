//! The plain walker. It turns at walls, walks off ledges, and a stomp flattens it.

use lutin::prelude::*;

use super::enemy;
use crate::{art, tuning};

/// Ticks for which it lies flat.
const FLAT_TICKS: u32 = 30;

#[derive(Clone, Default)]
pub struct Beetle {
    flat: Timer,
}

impl GameObject for Beetle {
    fn body(&self) -> Body {
        enemy::body(14, 12, &art::BEETLE).falls()
    }

    fn start(&mut self, me: &mut Me) {
        enemy::face_hero(me);
    }

    fn step(&mut self, me: &mut Me) {
        if !self.flat.running() {
            enemy::march(me, tuning::BEETLE_SPEED);
        } else if self.flat.tick() {
            me.kill();
        }
    }

    fn touch(&mut self, me: &mut Me, other: Contact) {
        if !self.flat.running() && enemy::meet(me, other, &art::BEETLE) {
            self.flat = Timer::new(FLAT_TICKS);
            me.set_body(self.body().group(Groups::NONE).touches(Groups::NONE));
            me.set_speed_x(0.0);
            me.play("flat");
        }
    }
}
