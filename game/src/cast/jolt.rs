//! The unseen blow that a struck block deals to whatever stands on it.

use lutin::prelude::*;

use super::score::Chain;
use super::{BLOWS, ENEMIES};

/// How far a struck block rises, in px, tick by tick.
const HOP: [f64; 10] = [2.0, 4.0, 5.0, 6.0, 6.0, 5.0, 4.0, 3.0, 2.0, 1.0];
/// Ticks for which it is out of place.
pub const HOP_TICKS: u32 = HOP.len() as u32;

/// Shifts the picture of a block that was struck `elapsed` ticks ago.
pub fn hop(look: &mut Look, elapsed: u32) {
    look.offset.y = -HOP.get(elapsed as usize).unwrap_or(&0.0);
}

#[derive(Clone, Default)]
pub struct Jolt {
    chain: Chain,
}

impl Jolt {
    pub fn above(me: &mut Me, block: CollideBox) {
        me.spawn(Self::default(), (block.center().x, block.top() - 2.0));
    }
}

impl GameObject for Jolt {
    fn body(&self) -> Body {
        Body::new(16, 4).sensor().group(BLOWS).touches(ENEMIES)
    }

    fn step(&mut self, me: &mut Me) {
        if me.age() > 0 {
            me.kill();
        }
    }

    fn touch(&mut self, me: &mut Me, _: Contact) {
        self.chain.extend(me);
    }
}
