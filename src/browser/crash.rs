//! Turns a panic into a message on the page, where it would otherwise leave a frozen picture.

use std::sync::Once;

use leptos::prelude::document;

const STYLE: &str = "position:fixed;inset:0;z-index:2147483647;margin:0;padding:8vmin;overflow:auto;\
    background:#1c1830;color:#fff6e0;font:16px/1.5 monospace;white-space:pre-wrap;user-select:text";

pub(crate) fn report_panics() {
    static INSTALL: Once = Once::new();
    INSTALL.call_once(|| {
        let earlier = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            console_error_panic_hook::hook(panic);
            show(&format!(
                "The game has stopped because of a fault. Reload the page to play again.\n\n{panic}"
            ));
            earlier(panic);
        }));
    });
}

/// Plain DOM calls: the reactive system may be what failed.
fn show(message: &str) -> Option<()> {
    let document = document();
    if document.query_selector("[data-panic]").ok()?.is_some() {
        return None;
    }
    // An open dialog would lie over anything else.
    while let Some(dialog) = document.query_selector("dialog").ok()? {
        dialog.remove();
    }
    let notice = document.create_element("pre").ok()?;
    for (name, value) in [("data-panic", ""), ("role", "alert"), ("style", STYLE)] {
        notice.set_attribute(name, value).ok()?;
    }
    notice.set_text_content(Some(message));
    document.body()?.append_with_node_1(&notice).ok()
}
