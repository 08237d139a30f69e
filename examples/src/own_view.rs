//! A kind with a Leptos view of its own: each slime carries real text and a real meter. Click one.

use leptos::prelude::*;
use lutin::prelude::*;

const SLIME: Sheet = Sheet::new("art/slime.png").grid(2, 1).fps(4.0).scale(2.0);
const GROUND: Sheet = Sheet::new("art/ground.png").grid(4, 4);
const FULL_HEALTH: u32 = 3;

const MAP: &str = "\
...s......s.....s...
####################
####################";

#[derive(Clone, Default)]
struct Slime {
    wounds: u32,
}

impl GameObject for Slime {
    fn body(&self) -> Body {
        Body::new(28, 20).falls().sprite(&SLIME)
    }

    fn step(&mut self, me: &mut Me) {
        if me.every(120) {
            me.face(-me.facing());
        }
        me.set_speed_x(0.15 * me.facing());
        if me.pressed(Control::CLICK) && me.pointer().is_some_and(|pointer| me.bounds().contains(pointer)) {
            self.wounds += 1;
            me.set_speed_y(-2.0);
        }
        if self.wounds == FULL_HEALTH {
            me.kill();
        }
    }
}

/// It moves with its slime for free, and is updated only when `wounds` changes.
fn badge(wounds: Signal<u32>) -> impl IntoView {
    let words = move || ["Hello!", "Ouch!", "Please stop."].get(wounds.get() as usize).copied();
    view! {
        <label class="badge">
            {words}
            <meter max=FULL_HEALTH value=move || FULL_HEALTH - wounds.get()></meter>
        </label>
    }
}

pub fn start() {
    let rules = Rules::new("own-view")
        .view(320, 180)
        .setting(Setting::new("day").sky("#8fd3f4").backdrop(Backdrop::new("art/hills.png")))
        .tile("ground", '#', Tile::solid().pick(&GROUND, |around| around.edges(|kind| kind == "ground")))
        .add::<Slime>("slime", 's');
    let level = Level::parse(MAP, rules.legend()).expect("the map is valid");
    let views = Views::new().add("slime", |slime: &Slime, _| slime.wounds, badge);
    mount_to_body(move || {
        let store = LoopStore::new(Game::new(&rules, &level, Start::new(1)));
        view! { <Stage store views/> }
    });
}
