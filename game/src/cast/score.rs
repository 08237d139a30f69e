//! Points, coins and lives, each shown where it was won.

use lutin::prelude::*;

use super::Pouch;
use crate::{sounds, tuning};

pub fn points(me: &mut Me, points: u32) {
    me.add_score(points);
    me.float_text(points);
}

pub fn life(me: &mut Me) {
    me.add_life();
    me.sound(&sounds::LIFE);
    me.float_text("+1 ♥");
}

pub fn coin(me: &mut Me) {
    me.add_score(tuning::COIN_POINTS);
    me.sound(&sounds::COIN);
    let coins = &mut me.state::<Pouch>().coins;
    *coins = coins.saturating_add(1);
    if *coins >= tuning::COINS_PER_LIFE {
        *coins -= tuning::COINS_PER_LIFE;
        life(me);
    }
}

/// Enemies felled in a row, each worth more than the last.
#[derive(Clone, Copy, Default)]
pub struct Chain(usize);

impl Chain {
    pub fn extend(&mut self, me: &mut Me) {
        match tuning::CHAIN_POINTS.get(self.0) {
            Some(&worth) => points(me, worth),
            None => life(me),
        }
        self.0 += 1;
    }
}
