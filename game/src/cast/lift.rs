//! A moving platform, three tiles wide and centred on its cell.

use lutin::prelude::*;

use super::route::Route;
use crate::{art, tuning};

#[derive(Clone, Default)]
pub struct Lift {
    route: Route,
}

impl GameObject for Lift {
    fn body(&self) -> Body {
        // Awake, or one with a long route would fall asleep at the far end and never return.
        Body::new(48, 8).one_way().touches(Groups::NONE).when_far(Far::StayAwake).sprite(&art::LIFT)
    }

    fn properties(&self) -> &'static [Property] {
        Route::PROPERTIES
    }

    fn start(&mut self, me: &mut Me) {
        // Level with the top of its cell, like a ledge.
        me.teleport(me.position() - vec2(0.0, 8.0));
        self.route = Route::join(me, vec2(4.0, 0.0), tuning::LIFT_SPEED);
    }

    fn step(&mut self, me: &mut Me) {
        self.route.follow(me);
    }
}
