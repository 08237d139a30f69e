//! Pages whose code is fetched when they are first opened, so that play begins sooner.
//!
//! The export turns on the feature `split` and has cargo-leptos cut the module at these functions.
//! In any other build they are plain calls.

use leptos::prelude::*;

/// Defines `fn $name() -> AnyView`, which shows `$page` once its code is there.
macro_rules! deferred {
    ($name:ident, $page:path) => {
        #[cfg(not(feature = "split"))]
        pub(super) fn $name() -> AnyView {
            $page()
        }

        #[cfg(feature = "split")]
        pub(super) fn $name() -> AnyView {
            #[allow(unsafe_code, improper_ctypes, improper_ctypes_definitions)]
            #[leptos::wasm_split::wasm_split($name, wasm_split_path = leptos::wasm_split, fallible)]
            fn $name() -> Result<fn() -> AnyView, leptos::wasm_split::SplitLoaderError> {
                Ok($page)
            }
            once_fetched(stringify!($name), Box::pin(async { $name().await.ok() }))
        }
    };
}

deferred!(editor, super::editor::page);
deferred!(levels, super::levels::page);
deferred!(options, super::options::page);
deferred!(scoreboard, super::scoreboard::page);

#[cfg(feature = "split")]
type Fetch = std::pin::Pin<Box<dyn Future<Output = Option<fn() -> AnyView>>>>;

#[cfg(feature = "split")]
fn once_fetched(name: &'static str, fetch: Fetch) -> AnyView {
    use super::{navigation, widgets};

    let (fetched, kept) = (RwSignal::new(None), navigation::place());
    leptos::task::spawn_local(async move { _ = fetched.try_set(Some(fetch.await)) });
    widgets::changing(move || {
        let Some(page) = fetched.get() else { return widgets::waiting() };
        let missing = || widgets::problem("This page could not be loaded", &format!("pkg/split_{name}.wasm"));
        navigation::focus_new_page(kept.clone());
        untrack(|| page.map_or_else(missing, |page| page()))
    })
}
