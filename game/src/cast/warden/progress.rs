//! How far the fight has got, for the solver, which otherwise only knows the way to the gate.

use lutin::prelude::*;

use super::{Move, Warden};

/// Ticks after the collapse by which the hall is open.
const OPENING_TICKS: u32 = 300;

/// Hits count most; then lasting until the Warden is stunned; then getting above its back.
pub fn fight_progress(game: &Game) -> u32 {
    let Some(((body, warden), hero)) = game.all::<Warden>().next().zip(game.player()) else { return 0 };
    let in_move = match warden.doing {
        Move::Sleep => return 0,
        Move::Stunned => 63 - (hero.distance_to(body.position() - vec2(0.0, 32.0)) as u32 / 16).min(63),
        _ => warden.elapsed.min(OPENING_TICKS) / 16,
    };
    let moves = match warden.doing {
        Move::Reel | Move::Collapse => 0,
        Move::Roar | Move::Wreck => 1,
        _ => 2 + warden.begun as u32,
    };
    (warden.hits * 16 + moves) * 64 + in_move
}
