//! Which keys are down, by position, even when the page misses a release.

use std::collections::HashSet;

use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

/// Milliseconds of silence after which a key that was repeating must have been let go.
const REPEAT_SILENCE: f64 = 1200.0;

#[derive(Default)]
pub(crate) struct Keyboard {
    down: HashSet<String>,
    /// The key that is repeating, and when it last did.
    repeating: Option<(String, f64)>,
}

impl Keyboard {
    pub fn is_down(&self, code: &str) -> bool {
        self.down.contains(code)
    }

    pub fn press(&mut self, event: &KeyboardEvent) {
        self.heed_modifiers(event);
        self.repeating = event.repeat().then(|| (event.code(), event.time_stamp()));
        self.down.insert(event.code());
    }

    pub fn release(&mut self, event: &KeyboardEvent) {
        self.down.remove(&event.code());
        self.heed_modifiers(event);
        // Releasing any key may end the repeats of another that is still down.
        self.repeating = None;
        if event.key() == "Meta" {
            // macOS sends no release for keys that were let go under Command.
            self.down.clear();
        }
    }

    pub fn release_all(&mut self) {
        *self = Self::default();
    }

    pub fn forget(&mut self, code: &str) {
        self.down.remove(code);
    }

    /// Lets go of a key whose repeats have stopped without a release.
    pub fn expire(&mut self, now: f64) {
        if let Some((code, _)) = self.repeating.take_if(|(_, last)| now - *last > REPEAT_SILENCE) {
            self.down.remove(&code);
        }
    }

    /// Every key event says which modifiers are really down. Windows, for one, reports a single
    /// release when both Shift keys were held.
    fn heed_modifiers(&mut self, event: &KeyboardEvent) {
        for (name, held) in
            [("Shift", event.shift_key()), ("Control", event.ctrl_key()), ("Alt", event.alt_key())]
        {
            self.down.retain(|code| held || !code.starts_with(name));
        }
    }
}

/// Whether the event is meant for a field, button or dialog, and so not for the game.
pub(crate) fn is_for_a_control(event: &KeyboardEvent) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let controls = "input, textarea, select, button, a[href], dialog, [contenteditable]";
    target.is_some_and(|target| matches!(target.closest(controls), Ok(Some(_))))
}
