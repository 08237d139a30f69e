//! An animated sprite that the arrow keys move.

use lutin::prelude::*;

const BAT: Sheet = Sheet::new("art/bat.png").grid(4, 1).fps(10.0).scale(3.0);

#[derive(Clone, Default)]
struct Bat;

impl GameObject for Bat {
    fn body(&self) -> Body {
        Body::new(48, 48).sprite(&BAT)
    }

    fn step(&mut self, me: &mut Me) {
        me.set_speed(me.steering() * 2.0);
    }
}

pub fn start() {
    let rules = Rules::new("first-sprite").always::<Bat>("bat");
    lutin::mount(Game::new(&rules, &rules.empty_level(), Start::new(1)));
}
