//! Timers, easing and tweens. They count ticks, so they work alike in `step` and in `draw`.

use std::f64::consts::{PI, TAU};
use std::ops::{Add, Mul, Sub};

/// How many times a second a game steps, whatever the screen's refresh rate.
pub const TICKS_PER_SECOND: u32 = 60;

/// A countdown that an object keeps in a field and advances in its `step`.
///
/// ```
/// # use lutin::prelude::*;
/// let mut fuse = Timer::new(2);
/// assert_eq!([fuse.tick(), fuse.tick(), fuse.tick()], [false, true, false]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Timer(u32);

impl Timer {
    /// A timer with `ticks` to go. The default one is stopped.
    pub const fn new(ticks: u32) -> Self {
        Self(ticks)
    }

    /// Counts one tick, and says whether that was the last.
    pub fn tick(&mut self) -> bool {
        let last = self.0 == 1;
        self.0 = self.0.saturating_sub(1);
        last
    }

    /// Whether any ticks remain.
    pub fn running(self) -> bool {
        self.0 > 0
    }

    /// The ticks that remain.
    pub fn remaining(self) -> u32 {
        self.0
    }
}

/// A curve from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ease {
    /// At constant speed.
    #[default]
    Linear,
    /// Starts slowly.
    In,
    /// Ends slowly.
    Out,
    /// Starts and ends slowly.
    InOut,
    /// Overshoots, then comes back.
    Back,
    /// Overshoots several times, like a spring.
    Elastic,
}

impl Ease {
    /// The curve's value at `t`, which is held between 0 and 1.
    pub fn at(self, t: f64) -> f64 {
        let rest = 1.0 - t;
        match self {
            _ if t <= 0.0 => 0.0,
            _ if t >= 1.0 => 1.0,
            Self::Linear => t,
            Self::In => t * t,
            Self::Out => 1.0 - rest * rest,
            Self::InOut => (1.0 - libm::cos(PI * t)) / 2.0,
            Self::Back => 1.0 - rest * rest * (2.7 * rest - 1.7),
            Self::Elastic => 1.0 - rest * rest * rest * libm::cos(3.0 * TAU * t),
        }
    }
}

/// A number or a [`Vec2`](crate::Vec2) that goes from one value to another.
///
/// ```
/// # use lutin::prelude::*;
/// const RISE: Tween<f64> = Tween::new(0.0, -16.0, 20).ease(Ease::Out);
/// assert_eq!([RISE.at(0), RISE.at(10), RISE.at(99)], [0.0, -12.0, -16.0]);
/// assert_eq!(RISE.back_and_forth(40), 0.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tween<T> {
    from: T,
    to: T,
    ticks: u32,
    ease: Ease,
}

impl<T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f64, Output = T>> Tween<T> {
    /// Goes at constant speed, and takes `ticks`.
    pub const fn new(from: T, to: T, ticks: u32) -> Self {
        Self { from, to, ticks: if ticks == 0 { 1 } else { ticks }, ease: Ease::Linear }
    }

    /// Follows another curve.
    pub const fn ease(mut self, ease: Ease) -> Self {
        self.ease = ease;
        self
    }

    /// The value after `elapsed` ticks. It stays at the end.
    pub fn at(&self, elapsed: u32) -> T {
        self.from + (self.to - self.from) * self.ease.at(f64::from(elapsed) / f64::from(self.ticks))
    }

    /// The value after `elapsed` ticks of going there and back without end.
    pub fn back_and_forth(&self, elapsed: u32) -> T {
        let leg = elapsed % self.ticks;
        self.at(if (elapsed / self.ticks).is_multiple_of(2) { leg } else { self.ticks - leg })
    }
}
