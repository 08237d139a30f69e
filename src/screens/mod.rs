//! The pages around a game: menu, levels, options, scoreboard and play.
//!
//! `app` is what a game declares, `shell` is what the pages share while it runs, and `router` shows
//! the page that the address names.

mod app;
mod backup;
mod campaign;
mod controls;
mod debug;
mod deferred;
mod editor;
mod hud;
mod language;
mod levels;
mod menu;
mod navigation;
mod options;
mod play;
mod preferences;
mod result;
mod router;
mod scoreboard;
mod scores;
mod shell;
mod story;
mod touch;
mod visit;
mod widgets;

pub use app::App;
pub use hud::HudField;
pub use language::{Language, translate};
pub use preferences::{Choice, use_choice};
pub use scores::Ranking;
pub use story::{Card, Moment};
pub use widgets::{Screen, ScreenProps};
