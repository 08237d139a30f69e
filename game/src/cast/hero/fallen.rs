//! Pip's exit: a moment's shock, a tumble off the screen, and then the life is lost.

use lutin::prelude::*;

use crate::{art, sounds};

/// The ages at which each thing happens, in ticks.
const TUMBLE: u32 = 24;
const FADE: u32 = 76;
const END: u32 = 100;

#[derive(Clone, Default)]
pub struct Fallen {
    pub(super) in_a_pit: bool,
}

impl GameObject for Fallen {
    fn body(&self) -> Body {
        Body::new(10, 14).intangible().when_far(Far::StayAwake).sprite(&art::HERO_SMALL).order(9)
    }

    fn start(&mut self, me: &mut Me) {
        me.play("hurt");
        me.stop_clock();
        me.music(None);
        me.sound(&sounds::FALL);
        me.shake(3.0, 16);
    }

    fn step(&mut self, me: &mut Me) {
        match me.age() {
            TUMBLE if !self.in_a_pit => {
                me.set_body(self.body().falls());
                me.set_speed_y(-5.0);
            }
            FADE => me.wipe(Wipe::FadeOut, END - FADE),
            END => {
                me.lose_life();
                if me.game().lives() == Some(1) {
                    me.sound(&sounds::GAME_OVER);
                }
            }
            _ => {}
        }
    }

    fn perish(&mut self, _: &mut Me, _: Peril) {}

    fn draw(&self, me: &Object, look: &mut Look) {
        look.flash = me.age() < 6;
        look.rotation = Angle::degrees(9.0 * f64::from(me.age().saturating_sub(TUMBLE)));
    }
}
