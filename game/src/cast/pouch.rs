//! What Pip carries from one level to the next.

use serde::{Deserialize, Serialize};

/// Coins and powers. A lost life costs the powers, never the coins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Pouch {
    /// Coins towards the next life.
    pub coins: u32,
    /// How Pip has grown.
    pub form: Form,
    /// Whether Pip can jump again in mid-air.
    pub feather: bool,
}

/// Pip's size and power. A hit takes Pip one step back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Form {
    /// One hit costs a life.
    #[default]
    Small,
    /// Breaks bricks.
    Big,
    /// Throws sparks too.
    Ember,
}
