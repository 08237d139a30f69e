//! The sprout is an extra life.

use lutin::prelude::*;

use super::{bits, item, score};
use crate::art;

#[derive(Clone, Default)]
pub struct Sprout;

impl GameObject for Sprout {
    fn body(&self) -> Body {
        item::body(&art::SPROUT)
    }

    fn touch(&mut self, me: &mut Me, _: Contact) {
        score::life(me);
        me.burst(&bits::LEAVES, me.position());
        me.collect();
    }

    fn draw(&self, me: &Object, look: &mut Look) {
        item::rise(me, look);
    }
}
