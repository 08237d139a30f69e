//! Sounds, particles and other effects. Objects emit them, the stage plays them, and no game can
//! read them back, so they never change how it goes.

use super::{Angle, Sheet, Vec2};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    Sound(&'static Sound),
    Music(Option<&'static Sound>),
    Burst(&'static Particles, Vec2),
    FloatText(String, Vec2),
    Shake { pixels: f64, ticks: u32 },
    Wipe(Wipe, u32),
}

/// A WAV, MP3 or Ogg file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    pub(crate) path: &'static str,
    pub(crate) volume: f64,
}

impl Sound {
    /// The sound at `path`, which is relative to the page.
    pub const fn new(path: &'static str) -> Self {
        Self { path, volume: 1.0 }
    }

    /// Sets its loudness, from 0 to 1.
    pub const fn volume(mut self, volume: f64) -> Self {
        self.volume = volume;
        self
    }
}

/// A burst of short-lived sprites that touch nothing.
///
/// ```
/// # use lutin::prelude::*;
/// const SPARKS: Particles = Particles::color("gold").count(8).speed(2.0).gravity(0.1);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Particles {
    pub(crate) sprite: Option<(&'static Sheet, &'static str)>,
    pub(crate) color: &'static str,
    pub(crate) count: u32,
    pub(crate) speed: f64,
    pub(crate) direction: Angle,
    pub(crate) spread: Angle,
    pub(crate) gravity: f64,
    pub(crate) ticks: u32,
}

impl Particles {
    /// Six small squares of a CSS colour, thrown in all directions for half a second.
    pub const fn color(color: &'static str) -> Self {
        let (direction, spread) = (Angle::degrees(-90.0), Angle::degrees(360.0));
        Self { sprite: None, color, count: 6, speed: 1.0, direction, spread, gravity: 0.0, ticks: 30 }
    }

    /// The same, each playing `animation` of `sheet`.
    pub const fn sprite(sheet: &'static Sheet, animation: &'static str) -> Self {
        Self { sprite: Some((sheet, animation)), ..Self::color("") }
    }

    /// Sets how many there are.
    pub const fn count(mut self, count: u32) -> Self {
        self.count = count;
        self
    }

    /// Sets the speed of the fastest, in pixels per tick.
    pub const fn speed(mut self, speed: f64) -> Self {
        self.speed = speed;
        self
    }

    /// Throws them in a fan that is `spread` wide, centred on `direction`.
    pub const fn fan(mut self, direction: Angle, spread: Angle) -> Self {
        (self.direction, self.spread) = (direction, spread);
        self
    }

    /// Makes them fall, in pixels per tick squared.
    pub const fn gravity(mut self, gravity: f64) -> Self {
        self.gravity = gravity;
        self
    }

    /// Sets how long they last.
    pub const fn ticks(mut self, ticks: u32) -> Self {
        self.ticks = ticks;
        self
    }
}

/// A way to cover or uncover the view. A covered view stays so until the next wipe or life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Wipe {
    /// From black to the picture.
    FadeIn,
    /// From the picture to black.
    FadeOut,
    /// A circle opens around the player.
    IrisIn,
    /// A circle closes on the player.
    IrisOut,
}
