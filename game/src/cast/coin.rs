//! Coins: those that hang in the air, and those that pop out of blocks.

use lutin::prelude::*;

use super::{HERO, bits, score};
use crate::art;

/// Ticks for which a popped coin is seen.
const POP_TICKS: u32 = 26;

#[derive(Clone, Default)]
pub struct Coin;

impl GameObject for Coin {
    fn body(&self) -> Body {
        Body::new(10, 14).sensor().group(Groups::NONE).touches(HERO).sprite(&art::COIN)
    }

    fn touch(&mut self, me: &mut Me, _: Contact) {
        score::coin(me);
        me.burst(&bits::GLINT, me.position());
        me.kill();
    }
}

/// A coin that is already won.
#[derive(Clone, Default)]
pub struct PoppedCoin;

impl GameObject for PoppedCoin {
    fn body(&self) -> Body {
        Coin.body().intangible().falls()
    }

    fn start(&mut self, me: &mut Me) {
        score::coin(me);
        me.set_speed_y(-4.25);
    }

    fn step(&mut self, me: &mut Me) {
        if me.age() == POP_TICKS {
            me.burst(&bits::GLINT, me.position());
            me.kill();
        }
    }

    fn draw(&self, _: &Object, look: &mut Look) {
        look.elapsed *= 3;
    }
}
