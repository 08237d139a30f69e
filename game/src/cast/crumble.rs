//! A platform that gives way soon after Pip treads on it, and grows back so that nobody is stranded.

use lutin::prelude::*;

use super::{HERO, bits};
use crate::{art, sounds, tuning};

/// Ticks that it takes to fade back in.
const FADE_TICKS: u32 = 20;

#[derive(Clone, Default)]
pub struct Crumble {
    shaking: Timer,
    gone: Timer,
}

impl GameObject for Crumble {
    fn body(&self) -> Body {
        Body::new(16, 8).one_way().touches(HERO).sprite(&art::CRUMBLE)
    }

    fn start(&mut self, me: &mut Me) {
        // Level with the top of its cell, like a ledge.
        me.teleport(me.position() - vec2(0.0, 8.0));
    }

    fn step(&mut self, me: &mut Me) {
        if self.gone.tick() {
            me.set_body(self.body());
        } else if self.shaking.tick() {
            self.gone = Timer::new(tuning::REGROW_TICKS);
            me.set_body(self.body().intangible());
            me.play("idle");
            me.sound(&sounds::CRUMBLE);
            me.burst(&bits::RUBBLE, me.position());
        }
    }

    fn touch(&mut self, me: &mut Me, hero: Contact) {
        if hero.blocked(Side::Bottom) == Some(Obstacle::Object(me.id())) && !self.shaking.running() {
            self.shaking = Timer::new(tuning::CRUMBLE_TICKS);
            me.play("shake");
        }
    }

    fn draw(&self, _: &Object, look: &mut Look) {
        look.opacity = Tween::new(1.0, 0.0, FADE_TICKS).at(self.gone.remaining());
    }
}
