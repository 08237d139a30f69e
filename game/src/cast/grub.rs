//! The biter in the hollow stump. It cannot be stomped, and stays in while Pip is close.

use lutin::prelude::*;

use super::enemy;
use crate::{art, tuning};

/// How far it sinks, in px: enough to hide its picture behind the tiles.
const DEPTH: f64 = 26.0;
/// Its speed up and down, in px per tick.
const SPEED: f64 = 0.8;

/// Placed on top of a stump. On one that is two tiles wide, it moves to the middle.
#[derive(Clone, Default)]
pub struct Grub {
    perch: Vec2,
    out: bool,
    wait: Timer,
}

impl GameObject for Grub {
    fn body(&self) -> Body {
        enemy::body(12, 20, &art::GRUB).sensor().order(-1)
    }

    fn start(&mut self, me: &mut Me) {
        let is_stump = |dx: f64| {
            let cell = me.game().cell_at(me.bounds().feet() + vec2(dx * tuning::TILE, 1.0));
            f64::from(me.game().tile(cell) == Some("stump"))
        };
        self.perch = me.position() + vec2((is_stump(1.0) - is_stump(-1.0)) * tuning::TILE / 2.0, 0.0);
        me.teleport(self.perch + vec2(0.0, DEPTH));
    }

    fn step(&mut self, me: &mut Me) {
        self.wait.tick();
        let shy = enemy::way_to_hero(me).is_some_and(|way| way.abs() < tuning::GRUB_SHYNESS);
        if !self.wait.running() && (self.out || !shy) {
            self.out = !self.out;
            self.wait = Timer::new(tuning::GRUB_TICKS);
            enemy::face_hero(me);
        }
        let goal = self.perch.y + if self.out { 0.0 } else { DEPTH };
        me.move_to((self.perch.x, approach(me.position().y, goal, SPEED)));
        // Inside, it is out of the game: a stump of one tile is narrower than its reach.
        let hidden = me.bounds().top() >= self.perch.y + me.bounds().size().y / 2.0;
        me.set_body(if hidden { self.body().intangible() } else { self.body() });
    }

    fn touch(&mut self, me: &mut Me, other: Contact) {
        enemy::meet_prickly(me, other, &art::GRUB);
    }
}
