//! One of a level's three collectibles. Once caught it stays caught, whatever lives are lost.

use lutin::prelude::*;

use super::{HERO, bits, score};
use crate::{art, sounds, tuning};

#[derive(Clone, Default)]
pub struct Firefly;

impl GameObject for Firefly {
    fn body(&self) -> Body {
        Body::new(14, 14).sensor().touches(HERO).sprite(&art::FIREFLY).order(1)
    }

    fn touch(&mut self, me: &mut Me, _: Contact) {
        score::points(me, tuning::FIREFLY_POINTS);
        me.sound(&sounds::FIREFLY);
        me.burst(&bits::SPARKLES, me.position());
        me.collect();
    }

    fn draw(&self, me: &Object, look: &mut Look) {
        let sway = |ticks| Tween::new(-2.0, 2.0, ticks).ease(Ease::InOut).back_and_forth(me.age());
        look.offset = vec2(sway(70), sway(35));
    }
}
