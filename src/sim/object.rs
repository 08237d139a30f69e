//! The two halves of a thing in the game: its behaviour, which the game writes, and its place in the
//! world, which the engine keeps.

use std::any::Any;

use dyn_clone::DynClone;

use super::body::Solidity;
use super::{Body, Cell, CollideBox, Far, Groups, Look, Me, Side, Vec2};
use crate::level::Property;

/// The behaviour of a kind of object. Its fields are the state of one such object.
///
/// ```
/// # use lutin::prelude::*;
/// #[derive(Clone, Default)]
/// struct Beetle;
///
/// impl GameObject for Beetle {
///     fn body(&self) -> Body {
///         Body::new(14, 12).falls().color("purple")
///     }
///
///     fn step(&mut self, me: &mut Me) {
///         if me.hit_wall() {
///             me.face(-me.facing());
///         }
///         me.set_speed_x(0.5 * me.facing());
///     }
///
///     fn touch(&mut self, me: &mut Me, other: Contact) {
///         if other.is_player() && other.side() == Side::Top {
///             me.kill();
///         }
///     }
/// }
/// ```
#[allow(unused_variables)]
pub trait GameObject: DynClone + Any + Send + Sync {
    /// The body that it begins with.
    fn body(&self) -> Body;

    /// The settings that a level may give it, which it reads with [`Me::number`] and its kin.
    fn properties(&self) -> &'static [Property] {
        &[]
    }

    /// Runs once in each life, when it is spawned or the camera first comes near.
    fn start(&mut self, me: &mut Me) {}

    /// Runs every tick while it is awake, before anything moves.
    fn step(&mut self, me: &mut Me) {}

    /// Runs after everything has moved, for each object that it met on the way, overlaps, or is
    /// blocked or pushed by, in the order in which it met them.
    fn touch(&mut self, me: &mut Me, other: Contact) {}

    /// Runs on each tick in which it is in a fatal position. By default the player loses a life and
    /// anything else is removed.
    fn perish(&mut self, me: &mut Me, peril: Peril) {
        if me.is_player() { me.lose_life() } else { me.kill() }
    }

    /// Adjusts how it appears. It runs only while the object is on screen, and cannot change the game.
    fn draw(&self, me: &Object, look: &mut Look) {}
}

dyn_clone::clone_trait_object!(GameObject);

/// Why an object must [`perish`](GameObject::perish).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Peril {
    /// It is inside something solid, with no room to be pushed out.
    Crushed,
    /// It has fallen below the level.
    Fell,
    /// It is the player, and the clock has run out.
    OutOfTime,
}

/// Names one object for the whole of a game, through sleep too. Ids of dead objects find nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(pub(crate) u32);

/// Something that stops a body or a ray.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// A tile.
    Tile(Cell),
    /// An object.
    Object(Id),
    /// The left or right end of the level.
    Edge,
}

/// Where an object is and how it moves. [`Me`] offers all of this for the running object.
#[derive(Clone, Copy, Debug)]
pub struct Object {
    pub(crate) id: Id,
    pub(crate) kind: &'static str,
    pub(crate) body: Body,
    pub(crate) bounds: CollideBox,
    /// The bounds when the tick began, for sweeping and for drawing between ticks.
    pub(crate) before: CollideBox,
    pub(crate) speed: Vec2,
    /// What stopped it in its last move, by [`Side`].
    pub(crate) blocked: [Option<Obstacle>; 4],
    /// The one-way object that it is dropping through.
    pub(crate) dropping: Option<Obstacle>,
    pub(crate) age: u32,
    pub(crate) animation: &'static str,
    /// The age at which the animation began.
    pub(crate) animation_start: u32,
    pub(crate) faces_left: bool,
    pub(crate) placed: bool,
    pub(crate) player: bool,
    pub(crate) dead: bool,
}

impl Object {
    pub(crate) fn new(id: Id, kind: &'static str, body: Body, center: Vec2) -> Self {
        let bounds = CollideBox::around(center.snapped(), body.size);
        Self {
            id,
            kind,
            body,
            bounds,
            before: bounds,
            speed: Vec2::ZERO,
            blocked: [None; 4],
            dropping: None,
            age: 0,
            animation: "",
            animation_start: 0,
            faces_left: false,
            placed: false,
            player: false,
            dead: false,
        }
    }

    /// Its id.
    pub fn id(&self) -> Id {
        self.id
    }

    /// The name of its kind in the [`Rules`](crate::Rules).
    pub fn kind(&self) -> &'static str {
        self.kind
    }

    /// Whether it is of the kind that the rules name as the player.
    pub fn is_player(&self) -> bool {
        self.player
    }

    /// Whether it was spawned in play, and not placed by the level.
    pub fn is_spawned(&self) -> bool {
        !self.placed
    }

    /// Whether it belongs to one of `groups`.
    pub fn is_in(&self, groups: Groups) -> bool {
        self.body.group.meets(groups)
    }

    /// Its body as it is now.
    pub fn body(&self) -> Body {
        self.body
    }

    /// Its collide box.
    pub fn bounds(&self) -> CollideBox {
        self.bounds
    }

    /// The centre of its collide box.
    pub fn position(&self) -> Vec2 {
        self.bounds.center()
    }

    /// Its speed, in pixels per tick.
    pub fn speed(&self) -> Vec2 {
        self.speed
    }

    /// 1 while it faces right, as it does at first, and -1 while it faces left.
    pub fn facing(&self) -> f64 {
        if self.faces_left { -1.0 } else { 1.0 }
    }

    /// The ticks for which it has been awake.
    pub fn age(&self) -> u32 {
        self.age
    }

    /// True on one tick in every `ticks`, the first time after a full wait.
    pub fn every(&self, ticks: u32) -> bool {
        (self.age + 1).is_multiple_of(ticks)
    }

    /// The name of the animation that it plays; empty until it chooses one.
    pub fn animation(&self) -> &'static str {
        self.animation
    }

    /// What stopped or pushed it on `side` in its last move. Of two tiles, the one nearer its middle.
    pub fn blocked(&self, side: Side) -> Option<Obstacle> {
        self.blocked[side as usize]
    }

    /// Whether it stands on something.
    pub fn on_ground(&self) -> bool {
        self.blocked(Side::Bottom).is_some()
    }

    /// Whether its last move ended against a wall.
    pub fn hit_wall(&self) -> bool {
        self.blocked(Side::Left).is_some() || self.blocked(Side::Right).is_some()
    }

    /// The distance from its centre to a point, or to the centre of another object.
    pub fn distance_to(&self, target: impl Into<Vec2>) -> f64 {
        (target.into() - self.position()).length()
    }

    pub(crate) fn is_solid(&self) -> bool {
        self.body.solidity != Solidity::Actor && !self.dead
    }

    pub(crate) fn far(&self) -> Far {
        let usual = if self.placed { Far::Sleep } else { Far::Die };
        if self.player { Far::StayAwake } else { self.body.far.unwrap_or(usual) }
    }

    /// How far it has come in this tick.
    pub(crate) fn motion(&self) -> Vec2 {
        self.bounds.corner() - self.before.corner()
    }

    /// All that it has covered in this tick.
    pub(crate) fn trail(&self) -> CollideBox {
        self.before.hull(self.bounds)
    }
}

impl From<Object> for Vec2 {
    fn from(object: Object) -> Self {
        object.position()
    }
}

/// Another object, met during this tick. It offers all that [`Object`] does, as things stood before
/// any `touch` ran, so the order of touches does not matter.
#[derive(Clone, Copy, Debug)]
pub struct Contact {
    pub(crate) other: Object,
    pub(crate) side: Side,
    pub(crate) new: bool,
}

impl Contact {
    /// The side of *this* object that the other met: [`Side::Top`] when it is landed on.
    pub fn side(&self) -> Side {
        self.side
    }

    /// Whether the two did not overlap when the tick began.
    pub fn is_new(&self) -> bool {
        self.new
    }
}

impl std::ops::Deref for Contact {
    type Target = Object;
    fn deref(&self) -> &Object {
        &self.other
    }
}
