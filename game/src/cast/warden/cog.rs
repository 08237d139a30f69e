//! What the Warden throws. It bounces, rolls to the wall and breaks there; its teeth forbid a stomp.

use lutin::prelude::*;

use crate::art;
use crate::cast::{bits, enemy};

#[derive(Clone, Default)]
pub struct Cog {
    speed: Vec2,
}

impl Cog {
    pub fn thrown(speed: Vec2) -> Self {
        Self { speed }
    }
}

impl GameObject for Cog {
    fn body(&self) -> Body {
        enemy::body(10, 10, &art::COG).falls()
    }

    fn start(&mut self, me: &mut Me) {
        me.face(self.speed.x);
        me.set_speed(self.speed);
    }

    fn step(&mut self, me: &mut Me) {
        if me.hit_wall() {
            me.burst(&bits::RUBBLE, me.position());
            me.kill();
        } else if me.on_ground() && self.speed.y > 2.0 {
            me.set_speed_y(-0.4 * self.speed.y);
        }
        self.speed = me.speed();
    }

    fn touch(&mut self, me: &mut Me, other: Contact) {
        enemy::meet_prickly(me, other, &art::COG);
    }
}
