//! The berry makes Pip big. One that comes out of a block rolls away.

use lutin::prelude::*;

use super::{Form, Hero, enemy, item};
use crate::{art, tuning};

#[derive(Clone, Default)]
pub struct Berry;

impl GameObject for Berry {
    fn body(&self) -> Body {
        item::body(&art::BERRY).falls()
    }

    fn step(&mut self, me: &mut Me) {
        if item::has_risen(me) {
            enemy::march(me, tuning::BERRY_SPEED);
        }
    }

    fn touch(&mut self, me: &mut Me, hero: Contact) {
        me.with(hero.id(), |pip: &mut Hero, me| pip.grow(me, Form::Big));
        item::take_power(me);
    }

    fn draw(&self, me: &Object, look: &mut Look) {
        item::rise(me, look);
    }
}
