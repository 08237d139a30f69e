//! Gamepads. They have no events to speak of, so they are read afresh each time, and one that is
//! plugged in or pulled out simply begins or ceases to count.

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton};

/// How far a stick must lean, of 1, before it counts.
const DEAD_ZONE: f64 = 0.4;

pub(crate) const CONFIRM: u8 = 0;
pub(crate) const CANCEL: u8 = 1;
pub(crate) const START: u8 = 9;
pub(crate) const UP: u8 = 12;
pub(crate) const DOWN: u8 = 13;
pub(crate) const LEFT: u8 = 14;
pub(crate) const RIGHT: u8 = 15;

/// The buttons that are down, one bit each, as the standard gamepad numbers them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Buttons(u32);

impl Buttons {
    /// The buttons that close a menu.
    pub const CLOSING: Self = Self(1 << CONFIRM | 1 << CANCEL);

    /// Reads every pad at once. The left stick counts as the direction buttons.
    pub fn read() -> Self {
        let navigator = window().navigator();
        let pads = navigator.get_gamepads().into_iter().flatten().filter(|pad| pad.is_object());
        Self(pads.map(|pad| of_pad(pad.unchecked_ref())).fold(0, |all, own| all | own))
    }

    pub fn has(self, button: u8) -> bool {
        button < 32 && self.0 >> button & 1 == 1
    }

    /// Those of them that are also in `other`.
    pub fn within(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// The lowest button that is down now and was not in `before`.
    pub fn first_new(self, before: Self) -> Option<u8> {
        (0..32).find(|&button| self.has(button) && !before.has(button))
    }
}

fn of_pad(pad: &Gamepad) -> u32 {
    let pressed = pad.buttons().into_iter().map(|button| button.unchecked_into::<GamepadButton>().pressed());
    let axes = pad.axes();
    let [x, y] = [0, 1].map(|axis| axes.get(axis).as_f64().unwrap_or(0.0));
    let stick = [(y < -DEAD_ZONE, UP), (y > DEAD_ZONE, DOWN), (x < -DEAD_ZONE, LEFT), (x > DEAD_ZONE, RIGHT)];
    pressed.zip(0..32).chain(stick).fold(0, |bits, (down, button)| bits | u32::from(down) << button)
}
