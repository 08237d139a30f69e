//! A view from above, with 32 px tiles and no gravity. The camera follows on both axes.

use lutin::prelude::*;

const TILES: Sheet = Sheet::new("art/crypt.png").grid(4, 1).scale(2.0);
const WALKER: Sheet = Sheet::new("art/knight.png").grid(2, 1).fps(4.0).scale(2.0);

const MAP: &str = "\
####################
#,,,,,,,#,,,,,,,,,,#
#,@,,,,,#,,,,##,,,,#
#,,,,,,,,,,,,##,,,,#
#,,,##,,#,,,,,,,,,,#
#,,,##,,######,,####
#,,,,,,,#,,,,,,,,,,#
###,,####,,#,,,,#,,#
#,,,,,,,,,,,,,,,,,,#
#,,,,,,,#,,#,,,,#,,#
#,,,,,,,#,,,,,,,,,,#
####################";

#[derive(Clone, Default)]
struct Walker;

impl GameObject for Walker {
    fn body(&self) -> Body {
        Body::new(20, 20).sprite(&WALKER)
    }

    fn step(&mut self, me: &mut Me) {
        me.set_speed(me.steering().with_length(2.5));
        me.face(me.steering().x);
    }
}

pub fn start() {
    let rules = Rules::new("top-down")
        .view(480, 288)
        .tile_size(32)
        .gravity(0.0)
        .setting(Setting::new("crypt").sky("#2d2a45"))
        .tile("wall", '#', Tile::solid().pick(&TILES, |around| u16::from(around.kind(0, 1) == Some("wall"))))
        .tile("floor", ',', Tile::open().frame(&TILES, 2))
        .add::<Walker>("walker", '@')
        .player("walker");
    let level = Level::parse(MAP, rules.legend()).expect("the map is valid");
    lutin::mount(Game::new(&rules, &level, Start::new(1)));
}
