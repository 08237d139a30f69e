//! The numbers that decide how Mosswood plays.
//!
//! A tick is a sixtieth of a second, a tile is 16 px, and speeds are in px per tick. Gravity is
//! 0.25 px per tick², so something thrown up at speed `v` rises about `2 * v * v` px.

use lutin::prelude::*;

/// The side of a tile, in px.
pub const TILE: f64 = 16.0;
/// Lives at the start of a game.
pub const LIVES: u32 = 3;
/// Seconds on the clock, in a level that does not set its own.
pub const TIME_LIMIT: u32 = 300;
/// Seconds left when the warning sounds.
pub const HURRY_SECONDS: u32 = 30;

/// How Pip moves: a jump clears 4 tiles standing and 5 running, and spans about 8.
pub const PIP: Tuning = Tuning::DEFAULT;
/// Top speed while crouching.
pub const CRAWL_SPEED: f64 = 0.7;
/// Upward speed off an enemy, with jump held.
pub const STOMP_BOUNCE: f64 = 6.5;
/// The same without.
pub const STOMP_HOP: f64 = 3.6;
/// Ticks after a stomp in which the victim's neighbours do no harm.
pub const STOMP_GRACE_TICKS: u32 = 6;
/// Ticks of invulnerability after a hit.
pub const MERCY_TICKS: u32 = 120;
/// Upward speed off spikes, which is enough to leave a pit two tiles deep.
pub const SPIKE_BOUNCE: f64 = 5.0;

/// Sparks in the air at once.
pub const MAX_SPARKS: usize = 2;
/// A spark's speed over the ground.
pub const SPARK_SPEED: f64 = 3.75;
/// Its upward speed at each bounce.
pub const SPARK_BOUNCE: f64 = 2.5;
/// The speed at which a berry rolls.
pub const BERRY_SPEED: f64 = 0.75;

/// A beetle's speed.
pub const BEETLE_SPEED: f64 = 0.5;
/// A burr's speed.
pub const BURR_SPEED: f64 = 0.45;
/// A snail's speed.
pub const SNAIL_SPEED: f64 = 0.3;
/// The speed of its shell once kicked.
pub const SHELL_SPEED: f64 = 3.25;
/// Ticks that it stays in a shell that is left alone.
pub const SHELL_TICKS: u32 = 420;
/// Ticks that a frog sits between leaps.
pub const FROG_REST_TICKS: u32 = 80;
/// Its speed at take-off, forwards and down.
pub const FROG_LEAP: Vec2 = vec2(1.1, -4.75);
/// A moth's average speed.
pub const MOTH_SPEED: f64 = 0.6;
/// Ticks that a grub spends in its stump, and again out of it.
pub const GRUB_TICKS: u32 = 100;
/// A grub stays in while Pip is this near to either side, in px.
pub const GRUB_SHYNESS: f64 = 30.0;
/// Ticks between a cannon's shots.
pub const CANNON_TICKS: u32 = 170;
/// A cannon holds its fire while Pip is this near to either side, in px.
pub const CANNON_SHYNESS: f64 = 44.0;
/// The speed of its seeds.
pub const SEED_SPEED: f64 = 1.5;

/// Upward speed off a spring: it reaches a ledge 8 tiles above the spring's foot, with one to spare.
pub const SPRING_SPEED: f64 = 8.4;
/// A lift's average speed.
pub const LIFT_SPEED: f64 = 0.7;
/// Ticks that a crumbling platform holds once trodden on.
pub const CRUMBLE_TICKS: u32 = 36;
/// Ticks until it is back.
pub const REGROW_TICKS: u32 = 150;

/// The Warden's walking speed.
pub const WARDEN_WALK: f64 = 0.6;
/// Its charging speed in each phase.
pub const WARDEN_CHARGE: [f64; 3] = [2.5, 3.0, 3.5];
/// Ticks for which it lies open to a stomp in each phase: time to run the length of the hall.
pub const WARDEN_STUN_TICKS: [u32; 3] = [240, 210, 180];
/// Ticks of warning before it attacks.
pub const WARDEN_WINDUP_TICKS: u32 = 45;
/// Its upward speed when it leaps.
pub const WARDEN_LEAP: f64 = 7.0;
/// Stomps that end a phase.
pub const WARDEN_HITS_PER_PHASE: u32 = 2;
/// The speed at which its cogs roll.
pub const COG_SPEED: f64 = 1.6;

/// Coins that make a life.
pub const COINS_PER_LIFE: u32 = 100;
/// Coins in a block that holds several.
pub const COINS_PER_HOARD: u32 = 6;
/// Points for a coin.
pub const COIN_POINTS: u32 = 50;
/// Points for a broken brick.
pub const BRICK_POINTS: u32 = 20;
/// Points for a berry, an ember or a feather.
pub const POWER_POINTS: u32 = 500;
/// Points for a firefly.
pub const FIREFLY_POINTS: u32 = 1000;
/// Points for each enemy felled without landing, or by one shell. Any more give a life each.
pub const CHAIN_POINTS: [u32; 6] = [100, 200, 400, 800, 1600, 3200];
/// Points for each stomp on the Warden.
pub const WARDEN_POINTS: u32 = 1000;
/// Points for the Heartseed.
pub const HEARTSEED_POINTS: u32 = 10_000;
/// Points for each second left at the gate.
pub const POINTS_PER_SECOND: u32 = 10;
