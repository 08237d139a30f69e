//! A stage inside an ordinary Leptos page, whose form controls and game share signals.
//!
//! Signals flow in as commands, so a replay has them, and out as slices of the game.

use leptos::prelude::*;
use lutin::prelude::*;

const COIN: Sheet = Sheet::new("art/coin.png").grid(4, 1).fps(12.0);

#[derive(Clone, Default)]
struct Fountain {
    /// Coins a second.
    flow: u32,
}

impl GameObject for Fountain {
    fn body(&self) -> Body {
        Body::new(24, 8).intangible().color("#78dce8").order(1)
    }

    fn start(&mut self, me: &mut Me) {
        me.teleport(me.game().view().feet() - vec2(0.0, 4.0));
    }

    fn step(&mut self, me: &mut Me) {
        if let Some(flow) = me.command("flow") {
            self.flow = flow.unsigned_abs();
        }
        let dripping = me.age() * self.flow % TICKS_PER_SECOND < self.flow;
        for _ in 0..me.command("burst").unwrap_or(dripping.into()) {
            me.spawn(Coin, me.position());
            me.add_score(1);
        }
    }
}

#[derive(Clone, Default)]
struct Coin;

impl GameObject for Coin {
    fn body(&self) -> Body {
        Body::new(10, 14).intangible().falls().sprite(&COIN)
    }

    fn start(&mut self, me: &mut Me) {
        let speed = vec2(me.random(-1.6..1.6), me.random(-5.6..-3.6));
        me.set_speed(speed);
    }
}

#[component]
fn Page() -> impl IntoView {
    let rules =
        Rules::new("form").view(320, 180).gravity(0.1).always::<Fountain>("fountain").spawned::<Coin>("coin");
    let store = LoopStore::new(Game::new(&rules, &rules.empty_level(), Start::new(1)));

    let (flow, caption) = (RwSignal::new(15), RwSignal::new("Make a wish".to_owned()));
    Effect::new(move || store.send("flow", flow.get()));
    let (thrown, in_the_air) = (store.select(Game::score), store.select(|game| game.all::<Coin>().count()));

    view! {
        <main>
            <h1>"The wishing fountain"</h1>
            <div>
                <Stage store>
                    <p class="caption">{caption}</p>
                </Stage>
            </div>
            <form on:submit=|event| event.prevent_default()>
                <label>"Caption" <input bind:value=caption/></label>
                <label>
                    "Coins a second"
                    <input
                        type="range"
                        max="60"
                        prop:value=flow
                        on:input:target=move |event| flow.set(event.target().value_as_number() as i32)
                    />
                </label>
                <label>
                    "Paused"
                    <input
                        type="checkbox"
                        prop:checked=store.paused()
                        on:change:target=move |event| if event.target().checked() { store.pause() } else { store.resume() }
                    />
                </label>
                <button type="button" on:click=move |_| store.send("burst", 30)>"Throw 30"</button>
                <p><b id="thrown">{thrown}</b>" thrown, "<b id="in-the-air">{in_the_air}</b>" in the air"</p>
            </form>
        </main>
    }
}

pub fn start() {
    mount_to_body(Page);
}
