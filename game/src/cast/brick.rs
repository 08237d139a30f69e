//! Bricks. They are tiles, and one becomes an object only for as long as it hops.

use lutin::prelude::*;

use super::{Block, Jolt, bits, jolt};
use crate::{art, sounds, tuning};

/// Strikes a tile from below. A brick breaks if the blow is `hard`, and otherwise hops.
pub fn strike(me: &mut Me, cell: Cell, hard: bool) {
    if me.game().tile(cell) != Some("brick") {
        return me.sound(&sounds::BUMP);
    }
    let bounds = me.game().cell_bounds(cell);
    Jolt::above(me, bounds);
    if hard {
        shatter(me, cell);
    } else {
        me.set_tile(cell, None);
        me.spawn(BumpedBrick, bounds.center());
        me.sound(&sounds::BUMP);
    }
}

/// Runs a shell into a wall: a brick breaks, and a block gives up what it holds.
pub fn ram(me: &mut Me, wall: Obstacle) {
    match wall {
        Obstacle::Tile(cell) if me.game().tile(cell) == Some("brick") => shatter(me, cell),
        Obstacle::Object(id) if me.with(id, Block::strike).is_some() => {}
        _ if me.game().view().contains(me.position()) => me.sound(&sounds::BUMP),
        _ => {}
    }
}

fn shatter(me: &mut Me, cell: Cell) {
    me.set_tile(cell, None);
    me.add_score(tuning::BRICK_POINTS);
    me.sound(&sounds::BREAK);
    me.burst(&bits::CHIPS, me.game().cell_bounds(cell).center());
    me.shake(1.5, 8);
}

#[derive(Clone, Default)]
pub struct BumpedBrick;

impl GameObject for BumpedBrick {
    fn body(&self) -> Body {
        Body::new(16, 16).solid().touches(Groups::NONE).when_far(Far::StayAwake).sprite(&art::BLOCKS)
    }

    fn step(&mut self, me: &mut Me) {
        if me.age() == jolt::HOP_TICKS {
            me.set_tile(me.game().cell_at(me.position()), "brick");
            me.kill();
        }
    }

    fn draw(&self, me: &Object, look: &mut Look) {
        look.animation = "brick";
        jolt::hop(look, me.age());
    }
}
