//! Mosswood: Pip, an acorn-capped sprite, wins back the Heartseed from the Rust Warden.
//!
//! [`rules`] lists everything in the game, `cast` has one file for each object, and [`tuning`] has
//! the numbers that decide how it plays.

pub mod art;
mod cast;
mod legends;
mod rules;
mod scenery;
mod settings;
pub mod sounds;
pub mod tuning;
#[cfg(feature = "web")]
mod web;

pub use cast::{Form, Pouch, Sign, Warden};
pub use rules::{THROW, rules, rules_with};
