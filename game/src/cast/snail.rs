//! A stomp sends a snail into its shell. Kicked, the shell fells enemies and breaks bricks.

use lutin::prelude::*;

use super::score::Chain;
use super::{BLOWS, ENEMIES, bits, brick, enemy};
use crate::{art, sounds, tuning};

/// Ticks after a stomp or a kick in which Pip cannot touch it again.
const TRUCE_TICKS: u32 = 14;
/// Ticks of stirring before it comes out.
const STIR_TICKS: u32 = 80;

#[derive(Clone, Default)]
pub struct Snail {
    hiding: Timer,
    /// The enemies felled since the kick, while it slides.
    sliding: Option<Chain>,
    truce: Timer,
}

impl GameObject for Snail {
    fn body(&self) -> Body {
        let groups = if self.sliding.is_some() { ENEMIES | BLOWS } else { ENEMIES };
        enemy::body(14, 14, &art::SNAIL).falls().group(groups)
    }

    fn start(&mut self, me: &mut Me) {
        enemy::face_hero(me);
    }

    fn step(&mut self, me: &mut Me) {
        self.truce.tick();
        self.hiding.tick();
        if self.sliding.is_some() {
            if let Some(wall) = me.blocked(Side::Left).or(me.blocked(Side::Right)) {
                brick::ram(me, wall);
                me.face(-me.facing());
            }
            me.set_speed_x(tuning::SHELL_SPEED * me.facing());
            me.play("spin");
        } else if self.hiding.running() {
            me.set_speed_x(0.0);
            me.play(if self.hiding.remaining() < STIR_TICKS { "wake" } else { "shell" });
        } else {
            enemy::patrol(me, tuning::SNAIL_SPEED);
            me.play("walk");
        }
    }

    fn touch(&mut self, me: &mut Me, other: Contact) {
        match &mut self.sliding {
            _ if other.is_player() && self.truce.running() => return,
            Some(chain) if other.is_in(ENEMIES) && !other.is_in(BLOWS) => return chain.extend(me),
            None if other.is_player() && self.hiding.running() => {
                (self.sliding, self.hiding) = (Some(Chain::default()), Timer::default());
                me.face(me.position().x - other.position().x);
                me.sound(&sounds::KICK);
                me.burst(&bits::PUFF, me.position());
            }
            _ if enemy::meet(me, other, &art::SNAIL) => {
                (self.sliding, self.hiding) = (None, Timer::new(tuning::SHELL_TICKS));
            }
            _ => return,
        }
        self.truce = Timer::new(TRUCE_TICKS);
        me.set_body(self.body());
    }
}
