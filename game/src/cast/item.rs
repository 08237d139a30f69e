//! What the berry, the ember, the feather and the sprout have in common.

use lutin::prelude::*;

use super::{HERO, bits, score};
use crate::{sounds, tuning};

/// Ticks that one takes to rise out of its block.
const RISE_TICKS: u32 = 28;

pub fn body(sheet: &'static Sheet) -> Body {
    Body::new(14, 14).touches(HERO).sprite(sheet).order(1)
}

/// Whether it came from a block and is now all the way out.
pub fn has_risen(me: &Me) -> bool {
    me.is_spawned() && me.age() >= RISE_TICKS
}

/// Shows one that came from a block rising from behind it.
pub fn rise(me: &Object, look: &mut Look) {
    if me.is_spawned() && me.age() < RISE_TICKS {
        look.offset.y = Tween::new(tuning::TILE, 0.0, RISE_TICKS).ease(Ease::Out).at(me.age());
        look.order = -1;
    }
}

pub fn take_power(me: &mut Me) {
    score::points(me, tuning::POWER_POINTS);
    me.sound(&sounds::GROW);
    me.burst(&bits::SPARKLES, me.position());
    me.kill();
}
