//! Swarm: a still view of 960 by 540, full of sprites that all move in every frame.

use lutin::prelude::*;

use crate::ember::Ember;

const VIEW: (u32, u32) = (960, 540);
const TILE: u32 = 20;

#[derive(Clone)]
struct Hive {
    count: u32,
}

impl GameObject for Hive {
    fn body(&self) -> Body {
        Body::new(1, 1).intangible()
    }

    fn start(&mut self, me: &mut Me) {
        Ember::release(me, self.count, VIEW, None);
    }
}

/// The scene with `count` sprites.
pub fn game(count: u32) -> Game {
    let rules = Rules::new("swarm")
        .view(VIEW.0, VIEW.1)
        .tile_size(TILE)
        .add_like("hive", 'h', Hive { count })
        .spawned::<Ember>("ember");
    let symbol = |column, row| if (column, row) == (0, 0) { 'h' } else { '.' };
    crate::begin(&rules, &crate::grid(VIEW.0 / TILE, VIEW.1 / TILE, symbol))
}
