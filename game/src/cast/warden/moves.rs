//! What the Warden does, and in what order. Every phase ends in the charge that leaves it open.

use lutin::prelude::*;

use self::Move::*;
use super::{Cog, Heartseed, Warden};
use crate::cast::{bits, enemy};
use crate::{sounds, tuning};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Move {
    #[default]
    Sleep,
    Roar,
    Stalk,
    /// The warning before each attack.
    Windup,
    /// Runs to the wall.
    Charge,
    /// Comes down where Pip stood, and sends a cog rolling each way.
    Leap,
    /// Lobs three cogs.
    Volley,
    Stunned,
    /// After a hit.
    Reel,
    Collapse,
    Wreck,
}

pub const PHASES: [&[Move]; 3] = [
    &[Stalk, Windup, Charge, Stunned],
    &[Stalk, Windup, Leap, Stalk, Windup, Charge, Stunned],
    &[Windup, Volley, Stalk, Windup, Leap, Windup, Charge, Windup, Charge, Stunned],
];

impl Warden {
    pub(super) fn choose(&mut self) -> Move {
        match self.doing {
            Sleep => Roar,
            Reel if self.hits.is_multiple_of(tuning::WARDEN_HITS_PER_PHASE) => Roar,
            Collapse => Wreck,
            _ => {
                let moves = PHASES[self.phase()];
                self.begun = self.begun % moves.len() + 1;
                moves[self.begun - 1]
            }
        }
    }

    pub(super) fn begin(&mut self, me: &mut Me, next: Move) {
        if self.doing == Sleep {
            self.arena.seal(me);
            me.music(&sounds::BOSS);
        }
        (self.doing, self.elapsed) = (next, 0);
        me.set_speed_x(0.0);
        me.play(match next {
            Sleep => "idle",
            Stalk => "walk",
            Roar | Windup | Volley => "windup",
            Charge => "charge",
            Leap => "leap",
            Stunned => "stunned",
            Reel => "hurt",
            Collapse | Wreck => "defeat",
        });
        match next {
            Roar => {
                me.sound(&sounds::ROAR);
                me.shake(2.0, 50);
            }
            Stalk | Windup => enemy::face_hero(me),
            Leap => {
                // It is in the air for 8 ticks for each px per tick of its take-off.
                let across = enemy::way_to_hero(me).unwrap_or(0.0) / (8.0 * tuning::WARDEN_LEAP);
                me.set_speed((across.clamp(-3.0, 3.0), -tuning::WARDEN_LEAP));
            }
            Collapse => {
                me.music(None);
                me.sound(&sounds::ROAR);
                me.shake(4.0, 90);
            }
            Wreck => drop(me.spawn(Heartseed::opening(self.arena.clone()), me.position())),
            _ => {}
        }
    }

    /// Goes on with the move, and says whether it is over.
    pub(super) fn perform(&mut self, me: &mut Me) -> bool {
        let (elapsed, feet) = (self.elapsed, me.bounds().feet());
        match self.doing {
            Sleep => self.arena.holds_hero(me),
            Roar => elapsed == 70,
            Stalk => {
                me.set_speed_x(tuning::WARDEN_WALK * me.facing());
                elapsed == 70
            }
            Windup => elapsed == tuning::WARDEN_WINDUP_TICKS,
            Charge if elapsed > 1 && me.hit_wall() => {
                slam(me);
                me.set_speed_y(-2.5);
                true
            }
            Charge => {
                me.set_speed_x(tuning::WARDEN_CHARGE[self.phase()] * me.facing());
                if me.every(6) {
                    me.burst(&bits::DUST, feet);
                }
                false
            }
            Leap if me.on_ground() => {
                slam(me);
                for direction in [-1.0, 1.0] {
                    me.spawn(Cog::thrown(vec2(tuning::COG_SPEED * direction, -1.5)), me.position());
                }
                true
            }
            Volley => {
                if elapsed % 30 == 1 {
                    let reach = 0.7 + f64::from(elapsed) / 60.0;
                    me.spawn(Cog::thrown(vec2(tuning::COG_SPEED * reach * me.facing(), -6.0)), me.position());
                    me.sound(&sounds::CANNON);
                }
                elapsed == 90
            }
            Stunned => elapsed == tuning::WARDEN_STUN_TICKS[self.phase()],
            Reel => elapsed == 50,
            Collapse => {
                if me.every(12) {
                    me.burst(&bits::CHIPS, me.position());
                    me.sound(&sounds::BREAK);
                }
                elapsed == 100
            }
            Leap | Wreck => false,
        }
    }
}

fn slam(me: &mut Me) {
    me.sound(&sounds::SLAM);
    me.shake(4.0, 18);
    me.burst(&bits::CHIPS, me.bounds().feet());
}
