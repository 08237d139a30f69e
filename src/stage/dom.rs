//! Style writes, and the effects that tie them to signals.

use std::cell::RefCell;
use std::sync::{Arc, Mutex};

use leptos::html::Div;
use leptos::prelude::*;
use leptos::reactive::graph::{AnySource, AnySubscriber, ReactiveNode, Source, Subscriber, ToAnySource};
use leptos::tachys::html::node_ref::NodeRefContainer;
use send_wrapper::SendWrapper;
use wasm_bindgen::prelude::*;
use web_sys::{CssStyleDeclaration, HtmlElement};

use crate::sim::Vec2;

#[wasm_bindgen(module = "/src/stage/dom.js")]
extern "C" {
    pub fn place(style: &CssStyleDeclaration, x: f64, y: f64);
    #[wasm_bindgen(js_name = placeTurned)]
    pub fn place_turned(element: &HtmlElement, a: f64, b: f64, c: f64, d: f64, x: f64, y: f64);
    pub fn pin(element: &HtmlElement, x: f64, y: f64);
    pub fn resize(element: &HtmlElement, width: f64, height: f64);
    #[wasm_bindgen(js_name = setImage)]
    pub fn set_image(element: &HtmlElement, url: &str, width: f64, height: f64);
    #[wasm_bindgen(js_name = removeImage)]
    pub fn remove_image(element: &HtmlElement);
    pub fn crop(element: &HtmlElement, x: f64, y: f64);
    pub fn fade(element: &HtmlElement, opacity: f64);
    pub fn zoom(element: &HtmlElement, factor: f64);
}

pub fn style_of(element: &web_sys::Element) -> CssStyleDeclaration {
    HtmlElement::style(element.unchecked_ref())
}

/// Sets a style property, or removes it if `value` is empty.
pub fn set_style(element: &HtmlElement, property: &str, value: &str) {
    let _ = style_of(element).set_property(property, value);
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
pub fn follow<T: Send + Sync + 'static>(
    element: &web_sys::Element,
    signal: ArcRwSignal<T>,
    mut write: impl FnMut(&HtmlElement, &T) + 'static,
) {
    let (source, element) = (signal.to_any_source(), element.clone().unchecked_into::<HtmlElement>());
    Follower::start(source, Box::new(move || write(&element, &signal.read_untracked())));
}

/// Keeps an element's corner where `corner` says, without laying anything out.
pub fn slide(element: &web_sys::Element, corner: ArcRwSignal<Vec2>) {
    let style = style_of(element);
    follow(element, corner, move |_, corner| place(&style, corner.x, corner.y));
}

/// An effect of exactly one signal, which runs as soon as that is set.
///
/// Leptos's own effects find their signals anew in each run, which costs more than a style write.
struct Follower(SendWrapper<RefCell<Box<dyn FnMut()>>>);

impl Follower {
    fn start(source: AnySource, mut run: Box<dyn FnMut()>) {
        run();
        let follower = Arc::new(Self(SendWrapper::new(RefCell::new(run))));
        let subscriber = AnySubscriber(Arc::as_ptr(&follower) as usize, Arc::downgrade(&follower) as _);
        source.add_subscriber(subscriber.clone());
        on_cleanup(move || {
            source.remove_subscriber(&subscriber);
            drop(follower);
        });
    }
}

impl ReactiveNode for Follower {
    fn mark_dirty(&self) {
        self.0.borrow_mut()();
    }

    // The rest concerns memos, and it neither is nor follows one.
    fn mark_check(&self) {}

    fn mark_subscribers_check(&self) {}

    fn update_if_necessary(&self) -> bool {
        false
    }
}

impl Subscriber for Follower {
    fn add_source(&self, _: AnySource) {}

    fn clear_sources(&self, _: &AnySubscriber) {}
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
