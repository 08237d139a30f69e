//! A walking chestnut, too prickly to stomp. It keeps to its ledge, and any blow fells it.

use lutin::prelude::*;

use super::enemy;
use crate::{art, tuning};

#[derive(Clone, Default)]
pub struct Burr;

impl GameObject for Burr {
    fn body(&self) -> Body {
        enemy::body(12, 12, &art::BURR).falls()
    }

    fn start(&mut self, me: &mut Me) {
        enemy::face_hero(me);
    }

    fn step(&mut self, me: &mut Me) {
        enemy::patrol(me, tuning::BURR_SPEED);
    }

    fn touch(&mut self, me: &mut Me, other: Contact) {
        enemy::meet_prickly(me, other, &art::BURR);
    }
}
