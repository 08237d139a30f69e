//! The bursts of particles that the cast shares.

use lutin::prelude::*;

use crate::art::BITS;

const UP: Angle = Angle::degrees(-90.0);

/// Kicked up by feet.
pub const DUST: Particles =
    Particles::sprite(&BITS, "dust").count(3).speed(0.6).fan(UP, Angle::degrees(170.0)).ticks(18);
/// Left by a stomp or a shot.
pub const PUFF: Particles = Particles::sprite(&BITS, "dust").count(6).speed(1.1).ticks(18);
/// Left by a coin.
pub const GLINT: Particles = Particles::sprite(&BITS, "sparkle").count(3).speed(0.7).ticks(18);
/// For anything rarer than a coin.
pub const SPARKLES: Particles = Particles::sprite(&BITS, "sparkle").count(12).speed(2.0).ticks(20);
/// What is left of something broken.
pub const CHIPS: Particles = Particles::sprite(&BITS, "chip")
    .count(6)
    .speed(3.2)
    .fan(UP, Angle::degrees(120.0))
    .gravity(0.2)
    .ticks(45);
/// Shed by a jump in mid-air.
pub const LEAVES: Particles = Particles::sprite(&BITS, "leaf").count(5).speed(1.0).gravity(0.03).ticks(30);
/// Shows that Pip has the feather.
pub const LEAF: Particles = LEAVES.count(1).speed(0.3).gravity(0.015);
/// Left by a spark.
pub const EMBERS: Particles = Particles::sprite(&BITS, "ember").count(4).speed(1.0).ticks(18);
/// What is left of a platform that gave way.
pub const RUBBLE: Particles = CHIPS.count(4).speed(0.8);
