//! How far the fight has got, for the solver, which otherwise only knows the way to the gate.

use lutin::prelude::*;

use super::{Move, Warden};
use crate::tuning;

/// Ticks after the collapse by which the hall is open.
const OPENING_TICKS: u32 = 300;

/// Hits count most; then lasting until the Warden is stunned; then getting above its back in time.
pub fn fight_progress(game: &Game) -> u32 {
    let Some(((body, warden), hero)) = game.all::<Warden>().next().zip(game.player()) else { return 0 };
    let way = hero.distance_to(body.position() - vec2(0.0, 32.0));
    let arrival = warden.elapsed + (way / tuning::PIP.run_speed) as u32;
    let waited = warden.elapsed.min(OPENING_TICKS) / 16;
    let (moves, in_move) = match warden.doing {
        Move::Sleep => (0, 0),
        Move::Stunned if arrival + 20 > tuning::WARDEN_STUN_TICKS[warden.phase()] => (0, 0),
        Move::Stunned => (2 + warden.begun as u32, 63 - (way as u32 / 8).min(63)),
        Move::Reel | Move::Collapse => (0, waited),
        Move::Roar | Move::Wreck => (1, waited),
        _ => (2 + warden.begun as u32, waited),
    };
    (warden.hits * 16 + moves) * 64 + in_move
}
