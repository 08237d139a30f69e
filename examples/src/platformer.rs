//! A map, a hero who runs and jumps, coins, and an enemy to stomp.

use lutin::prelude::*;

const GROUND: Sheet = Sheet::new("art/ground.png").grid(4, 4);
const HERO: Sheet = Sheet::new("art/hero.png")
    .grid(8, 1)
    .animations(&[Animation::new("idle", &[0, 1]).fps(2.0), Animation::new("walk", &[2, 3, 4, 5]).fps(12.0)]);
const COIN: Sheet = Sheet::new("art/coin.png").grid(4, 1).fps(8.0);
const SLIME: Sheet = Sheet::new("art/slime.png").grid(2, 1).fps(4.0);

const MAP: &str = "\
..................ooo.................
.........oo......#####.........oo.....
........####..................####...#
#.@..o..........s......#....s......o.#
########################..############
########################..############";

#[derive(Clone, Default)]
struct Hero(Platformer);

impl GameObject for Hero {
    fn body(&self) -> Body {
        Body::new(10, 14).falls().sprite(&HERO)
    }

    fn step(&mut self, me: &mut Me) {
        self.0.step(me, &Tuning::DEFAULT);
        me.play(if me.speed().x == 0.0 { "idle" } else { "walk" });
    }
}

#[derive(Clone, Default)]
struct Coin;

impl GameObject for Coin {
    fn body(&self) -> Body {
        Body::new(10, 14).sensor().sprite(&COIN)
    }

    fn touch(&mut self, me: &mut Me, other: Contact) {
        if other.is_player() {
            me.float_text("+1");
            me.collect();
        }
    }
}

#[derive(Clone, Default)]
struct Slime;

impl GameObject for Slime {
    fn body(&self) -> Body {
        Body::new(14, 10).falls().sprite(&SLIME)
    }

    fn step(&mut self, me: &mut Me) {
        if me.hit_wall() || !me.ground_ahead() {
            me.face(-me.facing());
        }
        me.set_speed_x(0.4 * me.facing());
    }

    fn touch(&mut self, me: &mut Me, other: Contact) {
        if other.is_player() && other.side() == Side::Top {
            me.with(other.id(), |hero: &mut Hero, me| hero.0.bounce(me, 4.0));
            me.kill();
        } else if other.is_player() {
            me.lose_life();
        }
    }
}

pub fn start() {
    let rules = Rules::new("platformer")
        .view(320, 180)
        .setting(
            Setting::new("day").sky("#8fd3f4").backdrop(Backdrop::new("art/hills.png").parallax(0.3, 0.0)),
        )
        .tile("ground", '#', Tile::solid().pick(&GROUND, |around| around.edges(|kind| kind == "ground")))
        .add::<Hero>("hero", '@')
        .add::<Coin>("coin", 'o')
        .add::<Slime>("slime", 's')
        .player("hero");
    let level = Level::parse(MAP, rules.legend()).expect("the map is valid");
    lutin::mount(Game::new(&rules, &level, Start::new(1)));
}
