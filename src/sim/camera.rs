//! The camera. It is part of the game's state, because what it sees decides what is awake.

use super::geometry::snap;
use super::{CollideBox, Object, Vec2, approach, vec2};
use crate::level::digest::Digest;

/// Pixels per tick at which the view travels when its bounds change.
const GLIDE: f64 = 6.0;
/// Pixels that the look-ahead gains for each that the target pushes the dead zone.
const LEAD_GAIN: f64 = 0.5;
/// The share of the way to a target on the ground that the view settles each tick.
const SETTLE: f64 = 0.08;

/// How the camera follows its target.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Follow {
    dead_zone: Vec2,
    look_ahead: Vec2,
}

impl Follow {
    /// A dead zone of 32 by 64 px, and 32 px of look-ahead sideways.
    pub const fn new() -> Self {
        Self { dead_zone: vec2(32.0, 64.0), look_ahead: vec2(32.0, 0.0) }
    }

    /// Sets the size of the box in which the target moves without moving the view. A target that
    /// stands on the ground is brought level again.
    pub const fn dead_zone(mut self, width: f64, height: f64) -> Self {
        self.dead_zone = vec2(width.abs(), height.abs());
        self
    }

    /// Sets how far the view leads the dead zone in the direction of travel, in pixels.
    pub const fn look_ahead(mut self, x: f64, y: f64) -> Self {
        self.look_ahead = vec2(x.abs(), y.abs());
        self
    }
}

impl Default for Follow {
    fn default() -> Self {
        Self::new()
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Camera {
    pub view: CollideBox,
    /// The view when the tick began.
    pub before: CollideBox,
    /// What the view stays inside.
    pub limits: CollideBox,
    /// The centre of the dead zone.
    anchor: Vec2,
    lead: Vec2,
    gliding: bool,
}

impl Camera {
    /// A camera that is already looking at `point`.
    pub fn cut_to(point: Vec2, size: Vec2, limits: CollideBox) -> Self {
        let view = confined(CollideBox::around(point, size), limits);
        Self { view, before: view, limits, anchor: point, lead: Vec2::ZERO, gliding: false }
    }

    pub fn follow(&mut self, target: &Object, follow: Follow, limits: CollideBox) {
        // The feet, unlike the centre, stay put when the target grows or crouches.
        let feet = target.bounds.feet();
        let size = self.view.size();
        let axis = |anchor: &mut f64, lead: &mut f64, at: f64, zone: f64, ahead: f64| {
            let push = anchor.clamp(at - zone / 2.0, at + zone / 2.0) - *anchor;
            *anchor += push;
            *lead = snap(*lead + push * LEAD_GAIN).clamp(-ahead, ahead);
        };
        axis(&mut self.anchor.x, &mut self.lead.x, feet.x, follow.dead_zone.x, follow.look_ahead.x);
        axis(&mut self.anchor.y, &mut self.lead.y, feet.y, follow.dead_zone.y, follow.look_ahead.y);
        if target.on_ground() {
            let settle =
                |value: f64, goal: f64| approach(value, goal, snap((goal - value).abs() * SETTLE).max(0.25));
            self.anchor.y = settle(self.anchor.y, feet.y);
            self.lead.y = settle(self.lead.y, 0.0);
        }

        let wanted = confined(CollideBox::around(self.anchor + self.lead, size), limits);
        let way = wanted.corner() - self.view.corner();
        self.gliding = (self.gliding || limits != self.limits) && way.length() > GLIDE;
        self.view = if self.gliding { self.view.moved(way.with_length(GLIDE).snapped()) } else { wanted };
        self.limits = limits;
    }

    pub fn digest(&self, digest: &mut Digest) {
        for point in [self.view.corner(), self.anchor, self.lead] {
            digest.float(point.x).float(point.y);
        }
    }
}

/// `view` moved inside `limits`. Limits that are too small are centred sideways and sit at the bottom.
fn confined(view: CollideBox, limits: CollideBox) -> CollideBox {
    let (size, spare) = (view.size(), limits.size() - view.size());
    let left = if spare.x < 0.0 {
        limits.left + spare.x / 2.0
    } else {
        view.left.clamp(limits.left, limits.left + spare.x)
    };
    CollideBox::new(left, view.top.max(limits.top).min(limits.top + spare.y), size.x, size.y)
}
