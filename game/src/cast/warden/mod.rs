//! The Rust Warden. Its armour turns everything, until a charge into the wall stuns it.

mod arena;
mod cog;
mod heartseed;
mod moves;
mod progress;

use lutin::prelude::*;

pub use cog::Cog;
pub use heartseed::Heartseed;
pub use progress::fight_progress;

use self::arena::Arena;
use self::moves::{Move, PHASES};
use super::{ARMOUR, HERO, Hero, bits, enemy, score};
use crate::{art, sounds, tuning};

/// Ticks for which it trembles before it comes round.
const STIR_TICKS: u32 = 40;
const FULL_HEALTH: u32 = PHASES.len() as u32 * tuning::WARDEN_HITS_PER_PHASE;

/// The boss. It is placed on the floor, in the middle of a hall as wide as the view.
#[derive(Clone, Default)]
pub struct Warden {
    arena: Arena,
    doing: Move,
    /// Ticks since the move began.
    elapsed: u32,
    /// How many moves of this phase's list it has begun.
    begun: usize,
    hits: u32,
}

impl Warden {
    /// The stomps that it can still take, and those that it could at first, while the fight is on.
    pub fn health(&self) -> Option<(u32, u32)> {
        (!matches!(self.doing, Move::Sleep | Move::Wreck)).then_some((FULL_HEALTH - self.hits, FULL_HEALTH))
    }

    fn phase(&self) -> usize {
        (self.hits.min(FULL_HEALTH - 1) / tuning::WARDEN_HITS_PER_PHASE) as usize
    }

    fn take_hit(&mut self, me: &mut Me) {
        self.hits += 1;
        self.begun = 0;
        score::points(me, tuning::WARDEN_POINTS);
        me.sound(&sounds::BOSS_HIT);
        me.shake(3.0, 14);
        me.burst(&bits::CHIPS, me.position());
        self.begin(me, if self.hits == FULL_HEALTH { Move::Collapse } else { Move::Reel });
    }
}

impl GameObject for Warden {
    fn body(&self) -> Body {
        // Awake, since the solver counts its hits all the way to the gate.
        let body = Body::new(40, 28).falls().when_far(Far::StayAwake);
        body.group(ARMOUR).touches(HERO).sprite(&art::WARDEN).order(2)
    }

    fn start(&mut self, me: &mut Me) {
        self.arena = Arena::around(me);
        me.face(-1.0);
    }

    fn step(&mut self, me: &mut Me) {
        self.elapsed += 1;
        if self.perform(me) {
            let next = self.choose();
            self.begin(me, next);
        }
    }

    fn touch(&mut self, me: &mut Me, hero: Contact) {
        if matches!(self.doing, Move::Reel | Move::Collapse | Move::Wreck) {
            return;
        }
        let stunned = self.doing == Move::Stunned;
        if enemy::is_landed_on(me, hero) {
            // Thrown clear, so that Pip cannot sit out the fight on its back.
            let away = (hero.position().x - me.position().x).signum();
            me.with(hero.id(), |pip: &mut Hero, me| {
                pip.rebound(me);
                me.set_speed_x(2.5 * away);
            });
            if stunned { self.take_hit(me) } else { me.sound(&sounds::BUMP) }
        } else if !stunned && hero.side() != Side::Top {
            me.with(hero.id(), Hero::hurt);
        }
    }

    fn draw(&self, _: &Object, look: &mut Look) {
        let blink = self.elapsed / 3 % 2 == 1;
        look.flash = blink && matches!(self.doing, Move::Reel | Move::Collapse) && self.elapsed < 24;
        let stirring = self.doing == Move::Stunned
            && self.elapsed + STIR_TICKS > tuning::WARDEN_STUN_TICKS[self.phase()];
        if blink && (stirring || matches!(self.doing, Move::Windup | Move::Roar | Move::Collapse)) {
            look.offset.x = 1.0;
        }
    }
}
