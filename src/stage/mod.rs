//! Showing a game: the loop store, the culling pass, and the components that they drive.
//!
//! `store` runs the ticks. `scene` then works out what is on screen and sets the signals whose values
//! changed, and each `sprite` and `chunk` component turns its own signals into style writes.

mod backdrop;
mod chunk;
mod clock;
mod dom;
mod effects;
mod figure;
mod inputs;
mod lens;
pub(crate) mod library;
mod list;
mod memo;
mod paint;
mod pictures;
mod run;
pub(crate) mod scene;
mod sprite;
mod store;
#[cfg(all(test, target_arch = "wasm32"))]
mod tests;
mod view;
mod views;

pub use lens::Scaling;
pub(crate) use memo::scoped_memo;
pub use store::LoopStore;
pub use view::{Stage, StageProps, mount};
pub use views::Views;
