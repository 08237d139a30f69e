//! A beaten enemy, falling off the screen on its back.

use lutin::prelude::*;

use crate::{art, sounds};

#[derive(Clone)]
pub struct Toppled {
    sheet: &'static Sheet,
    direction: f64,
}

impl Toppled {
    /// Takes the place of the running enemy, and flies away from what felled it.
    pub fn replace(enemy: &mut Me, sheet: &'static Sheet, cause: Contact) {
        let direction = (enemy.position().x - cause.position().x).signum();
        enemy.spawn(Self { sheet, direction }, enemy.position());
        if !cause.is_player() {
            enemy.sound(&sounds::KICK);
        }
        enemy.kill();
    }
}

impl Default for Toppled {
    fn default() -> Self {
        Self { sheet: &art::BEETLE, direction: 1.0 }
    }
}

impl GameObject for Toppled {
    fn body(&self) -> Body {
        Body::new(14, 14).falls().intangible().sprite(self.sheet).order(6)
    }

    fn start(&mut self, me: &mut Me) {
        me.set_speed((0.9 * self.direction, -2.75));
    }

    fn draw(&self, me: &Object, look: &mut Look) {
        look.flip_y = true;
        look.flash = me.age() < 4;
        look.rotation = Angle::degrees(3.0 * self.direction * f64::from(me.age()));
    }
}
