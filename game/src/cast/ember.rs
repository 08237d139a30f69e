//! The ember makes Pip big, and able to throw sparks.

use lutin::prelude::*;

use super::{Form, Hero, item};
use crate::art;

#[derive(Clone, Default)]
pub struct Ember;

impl GameObject for Ember {
    fn body(&self) -> Body {
        item::body(&art::EMBER)
    }

    fn touch(&mut self, me: &mut Me, hero: Contact) {
        me.with(hero.id(), |pip: &mut Hero, me| pip.grow(me, Form::Ember));
        item::take_power(me);
    }

    fn draw(&self, me: &Object, look: &mut Look) {
        item::rise(me, look);
    }
}
