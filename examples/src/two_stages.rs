//! Two stages on one page. Each has its own game, clock and pause; the one with the focus has the keys.

use leptos::prelude::*;
use lutin::prelude::*;

const BAT: Sheet = Sheet::new("art/bat.png").grid(4, 1).fps(10.0).scale(2.0);

#[derive(Clone, Default)]
struct Bat;

impl GameObject for Bat {
    fn body(&self) -> Body {
        Body::new(32, 32).sprite(&BAT)
    }

    fn step(&mut self, me: &mut Me) {
        me.set_speed(me.steering());
    }
}

#[component]
fn Cabinet(title: &'static str, sky: &'static str) -> impl IntoView {
    let rules = Rules::new("two-stages").title(title).view(192, 144).always::<Bat>("bat");
    let rules = rules.setting(Setting::new("sky").sky(sky));
    let store = LoopStore::new(Game::new(&rules, &rules.empty_level(), Start::new(1)));
    let paused = store.paused();
    view! {
        <section aria-label=title>
            <div><Stage store/></div>
            <p>
                <span>"Tick "<b>{store.select(Game::tick)}</b></span>
                <button on:click=move |_| if paused.get() { store.resume() } else { store.pause() }>
                    {move || if paused.get() { "Resume" } else { "Pause" }}
                </button>
            </p>
        </section>
    }
}

pub fn start() {
    mount_to_body(|| {
        view! {
            <main>
                <h1>"Click a stage, then use the arrow keys"</h1>
                <Cabinet title="Dusk" sky="linear-gradient(#3b2f63, #e8836b)"/>
                <Cabinet title="Dawn" sky="linear-gradient(#4f8fc7, #ffe3a8)"/>
            </main>
        }
    });
}
