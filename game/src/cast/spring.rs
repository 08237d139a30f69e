//! A toadstool that throws Pip to the same height every time, whatever is held.

use lutin::prelude::*;

use super::{HERO, Hero, bits};
use crate::{art, sounds, tuning};

#[derive(Clone, Default)]
pub struct Spring;

impl GameObject for Spring {
    fn body(&self) -> Body {
        Body::new(16, 10).one_way().touches(HERO).sprite(&art::SPRING)
    }

    fn touch(&mut self, me: &mut Me, hero: Contact) {
        if hero.blocked(Side::Bottom) == Some(Obstacle::Object(me.id())) {
            me.with(hero.id(), |pip: &mut Hero, me| pip.launch(me, tuning::SPRING_SPEED));
            me.play_again("bounce");
            me.sound(&sounds::SPRING);
            me.burst(&bits::DUST, me.position());
        }
    }
}
