//! Style writes, and the effects that tie them to signals.

use std::sync::{Arc, Mutex};

use leptos::html::Div;
use leptos::prelude::*;
use leptos::reactive::effect::ImmediateEffect;
use leptos::tachys::html::node_ref::NodeRefContainer;
use send_wrapper::SendWrapper;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

#[wasm_bindgen(module = "/src/stage/dom.js")]
extern "C" {
    pub fn place(element: &HtmlElement, x: f64, y: f64);
    #[wasm_bindgen(js_name = placeTurned)]
    pub fn place_turned(element: &HtmlElement, a: f64, b: f64, c: f64, d: f64, x: f64, y: f64);
    pub fn pin(element: &HtmlElement, x: f64, y: f64);
    pub fn resize(element: &HtmlElement, width: f64, height: f64);
    #[wasm_bindgen(js_name = setImage)]
    pub fn set_image(element: &HtmlElement, url: &str, width: f64, height: f64);
    pub fn crop(element: &HtmlElement, x: f64, y: f64);
    pub fn fade(element: &HtmlElement, opacity: f64);
    pub fn zoom(element: &HtmlElement, factor: f64);
}

/// Sets a style property, or removes it if `value` is empty.
pub fn set_style(element: &HtmlElement, property: &str, value: &str) {
    let _ = HtmlElement::style(element).set_property(property, value);
}

/// A value that the culling pass sets and one component follows.
///
/// It keeps a plain copy beside its signal, so that finding it unchanged costs only a comparison.
#[derive(Default)]
pub struct Feed<T> {
    latest: T,
    pub signal: ArcRwSignal<T>,
}

impl<T: Clone + PartialEq + Send + Sync + 'static> Feed<T> {
    pub fn new(value: T) -> Self {
        Self { signal: ArcRwSignal::new(value.clone()), latest: value }
    }

    pub fn latest(&self) -> &T {
        &self.latest
    }

    /// Sets the signal if `value` is new, and returns the number of signals set.
    pub fn send(&mut self, value: T) -> u32 {
        if value == self.latest {
            return 0;
        }
        self.latest = value.clone();
        self.signal.set(value);
        1
    }
}

/// Runs `write` on an element now and whenever `signal` is set, until its component is removed.
///
/// The effect is immediate: queueing a task for each sprite would cost more than its write.
pub fn follow<T: Send + Sync + 'static>(
    element: &web_sys::Element,
    signal: ArcRwSignal<T>,
    write: impl FnMut(&HtmlElement, &T) + 'static,
) {
    let mut parts = SendWrapper::new((element.clone().unchecked_into::<HtmlElement>(), write));
    ImmediateEffect::new_mut_scoped(move || {
        let (element, write) = &mut *parts;
        write(element, &signal.read());
    });
}

/// A reference that hands its element to `ready` as soon as that exists, so that it never shows unplaced.
pub fn when_built(ready: impl FnOnce(&web_sys::Element) + 'static) -> WhenBuilt {
    WhenBuilt(Arc::new(Mutex::new(Some(SendWrapper::new(Box::new(ready))))), Owner::current())
}

type Ready = SendWrapper<Box<dyn FnOnce(&web_sys::Element)>>;

/// See [`when_built`].
#[derive(Clone)]
pub struct WhenBuilt(Arc<Mutex<Option<Ready>>>, Option<Owner>);

impl NodeRefContainer<Div> for WhenBuilt {
    fn load(self, element: &web_sys::Element) {
        if let (Some(ready), Some(owner)) = (self.0.lock().ok().and_then(|mut ready| ready.take()), self.1) {
            owner.with(|| ready.take()(element));
        }
    }
}
