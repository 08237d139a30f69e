//! How a game begins, and the game-wide values that it keeps and hands on.

use std::any::Any;

use dyn_clone::DynClone;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Vec2;

/// All that decides how a game begins, besides its rules and its level.
///
/// ```
/// # use lutin::prelude::*;
/// # let rules = Rules::new("demo").lives(3);
/// # let (level, next_level) = (rules.empty_level(), rules.empty_level());
/// let first = Game::new(&rules, &level, Start::new(7));
/// let second = Game::new(&rules, &next_level, Start::new(8).carrying(first.carry()));
/// assert_eq!(second.lives(), Some(3));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Start {
    pub(crate) seed: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) position: Option<(i32, i32)>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) endless_lives: bool,
    /// Only a mark: the ticks are the same, and the stage runs them more slowly.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) slowed: bool,
    pub(crate) carry: Carry,
}

impl Start {
    /// A fresh start. The same seed gives the same random numbers.
    pub fn new(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }

    /// Puts the player's feet at a point of the world, in place of the level's own start.
    pub fn at(mut self, feet: impl Into<Vec2>) -> Self {
        let feet = feet.into();
        self.position = Some((feet.x as i32, feet.y as i32));
        self
    }

    /// Continues from what an earlier level ended with.
    pub fn carrying(mut self, carry: Carry) -> Self {
        self.carry = carry;
        self
    }

    /// An assist: dying costs no life.
    pub fn endless_lives(mut self) -> Self {
        self.endless_lives = true;
        self
    }
}

/// What one level hands to the next: score, lives, and the state that [`Rules::carry`] names.
///
/// [`Rules::carry`]: crate::Rules::carry
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Carry {
    pub(crate) score: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) lives: Option<u32>,
    #[serde(skip_serializing_if = "Value::is_null")]
    pub(crate) state: Value,
}

trait State: DynClone + Any + Send + Sync {}

impl<T: Clone + Any + Send + Sync> State for T {}

dyn_clone::clone_trait_object!(State);

/// At most one value of each type.
#[derive(Clone, Default)]
pub(crate) struct States(Vec<Box<dyn State>>);

impl States {
    pub fn get<T: Any>(&self) -> Option<&T> {
        self.0.iter().find_map(|state| (&**state as &dyn Any).downcast_ref())
    }

    pub fn get_mut<T: Clone + Default + Any + Send + Sync>(&mut self) -> &mut T {
        if self.get::<T>().is_none() {
            self.0.push(Box::new(T::default()));
        }
        let found = self.0.iter_mut().find_map(|state| (&mut **state as &mut dyn Any).downcast_mut());
        found.expect("it was just added")
    }
}

/// Moves the carried type between a game's states and its JSON.
#[derive(Clone, Copy)]
pub(crate) struct Carrier {
    pub pack: fn(&States) -> Value,
    pub unpack: fn(&Value, &mut States),
}

impl Carrier {
    pub fn of<T: Serialize + DeserializeOwned + Clone + Default + Any + Send + Sync>() -> Self {
        Self {
            pack: |states| serde_json::to_value(states.get::<T>()).expect("carried state must be valid JSON"),
            // What no longer fits the type starts afresh; `#[serde(default)]` lets a type grow.
            unpack: |value, states| *states.get_mut() = T::deserialize(value).unwrap_or_default(),
        }
    }
}
