//! The way there and back that a level gives to a lift or a moth.

use lutin::prelude::*;

use crate::tuning::TILE;

/// A straight path from where the object was placed, slowing at each end.
///
/// It goes by the game's clock and not the object's age, so routes of one length keep in step.
#[derive(Clone, Copy, Default)]
pub struct Route {
    from: Vec2,
    to: Vec2,
    /// For one way.
    ticks: u32,
}

impl Route {
    pub const PROPERTIES: &[Property] = &[
        Property::number("right").help("How far it travels to the right, in tiles; negative for left"),
        Property::number("up").help("How far it travels upwards, in tiles; negative for down"),
    ];

    /// Reads the running object's route and puts it there. Without either property it goes `usual` tiles.
    pub fn join(me: &mut Me, usual: Vec2, speed: f64) -> Self {
        let tiles = match (me.number("right"), me.number("up")) {
            (None, None) => usual,
            (right, up) => vec2(right.unwrap_or(0.0), -up.unwrap_or(0.0)),
        };
        let (from, way) = (me.position(), tiles * TILE);
        let route = Self { from, to: from + way, ticks: (way.length() / speed) as u32 };
        me.teleport(route.point(me));
        route
    }

    pub fn follow(&self, me: &mut Me) {
        me.move_to(self.point(me));
    }

    fn point(&self, me: &Me) -> Vec2 {
        Tween::new(self.from, self.to, self.ticks).ease(Ease::InOut).back_and_forth(me.game().tick())
    }
}
