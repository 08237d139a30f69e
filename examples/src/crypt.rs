//! A whole top-down game: gather the gems and reach the stairs. Ghosts chase whom they can see.
//!
//! It has none of Lutin's screens: its HUD and its ending are plain Leptos, laid over the stage.

use leptos::prelude::*;
use lutin::prelude::*;

const TILES: Sheet = Sheet::new("art/crypt.png").grid(4, 1).scale(2.0);
const KNIGHT: Sheet = Sheet::new("art/knight.png").grid(2, 1).fps(6.0).scale(2.0);
const GHOST: Sheet = Sheet::new("art/ghost.png").grid(2, 1).fps(3.0).scale(2.0);
const GEM: Sheet = Sheet::new("art/gem.png").grid(2, 1).fps(2.0).scale(2.0);
const STAIRS: Sheet = Sheet::new("art/stairs.png").grid(2, 1).scale(2.0);
const GLINTS: Particles = Particles::color("#78dce8").count(12).speed(2.0);

/// Pixels a tick.
const KNIGHT_SPEED: f64 = 2.0;
const GHOST_SPEED: f64 = 0.9;
/// Pixels.
const GHOST_SIGHT: f64 = 150.0;

const MAP: &str = "\
#####################
#.......#...........#
#.@...*.#..*......g.#
#.......#....###....#
#............###....#
#...##..#........*..#
#...##..#####..######
#.......#.........g.#
###..####..#.....#..#
#.......#...........#
#.*.................#
#......g#..#..*..#.>#
#####################";

#[derive(Clone, Default)]
struct Knight;

impl GameObject for Knight {
    fn body(&self) -> Body {
        Body::new(18, 18).sprite(&KNIGHT).order(1)
    }

    fn step(&mut self, me: &mut Me) {
        me.set_speed(me.steering().with_length(KNIGHT_SPEED));
        me.face(me.steering().x);
    }

    fn draw(&self, me: &Object, look: &mut Look) {
        look.frame = (me.speed() == Vec2::ZERO).then_some(0);
    }
}

#[derive(Clone, Default)]
struct Ghost {
    chasing: bool,
}

impl GameObject for Ghost {
    fn body(&self) -> Body {
        Body::new(18, 18).sprite(&GHOST).order(2)
    }

    fn step(&mut self, me: &mut Me) {
        let in_sight = |knight: &Object| {
            me.distance_to(*knight) < GHOST_SIGHT
                && me
                    .game()
                    .ray(me.position(), *knight, Groups::DEFAULT)
                    .is_none_or(|hit| hit.obstacle == Obstacle::Object(knight.id()))
        };
        let prey = me.game().player().filter(in_sight);
        self.chasing = prey.is_some();
        let target = prey.map(|knight| knight.position()).or(me.home().map(CollideBox::center));
        let way = target.map_or(Vec2::ZERO, |target| target - me.position());
        me.set_speed(way.with_length(way.length().min(GHOST_SPEED)));
        me.face(way.x);
    }

    fn touch(&mut self, me: &mut Me, other: Contact) {
        if other.is_player() {
            me.lose_life();
        }
    }

    fn draw(&self, me: &Object, look: &mut Look) {
        look.opacity = if self.chasing { 1.0 } else { 0.55 };
        look.offset.y = Tween::new(0.0, -5.0, 40).ease(Ease::InOut).back_and_forth(me.age());
    }
}

#[derive(Clone, Default)]
struct Gem;

impl GameObject for Gem {
    fn body(&self) -> Body {
        Body::new(20, 24).sensor().sprite(&GEM)
    }

    fn touch(&mut self, me: &mut Me, other: Contact) {
        if other.is_player() {
            me.burst(&GLINTS, me.position());
            me.collect();
        }
    }
}

fn gems_left(game: &Game) -> usize {
    game.collectibles().iter().filter(|found| !**found).count()
}

#[derive(Clone, Default)]
struct Stairs {
    open: bool,
}

impl GameObject for Stairs {
    fn body(&self) -> Body {
        Body::new(32, 32).sensor().sprite(&STAIRS)
    }

    fn step(&mut self, me: &mut Me) {
        self.open = gems_left(me.game()) == 0;
    }

    fn touch(&mut self, me: &mut Me, other: Contact) {
        if self.open && other.is_player() {
            me.win();
        }
    }

    fn draw(&self, _: &Object, look: &mut Look) {
        look.frame = Some(self.open.into());
    }
}

fn new_game() -> Game {
    let wall = |around: &Around| u16::from(around.kind(0, 1) == Some("wall"));
    let rules = Rules::new("crypt")
        .title("The crypt")
        .view(480, 288)
        .tile_size(32)
        .gravity(0.0)
        .lives(3)
        .setting(
            Setting::new("crypt")
                .sky("#2d2a45")
                .backdrop(Backdrop::new("art/flagstones.png").parallax(1.0, 1.0).tiled()),
        )
        .tile("wall", '#', Tile::solid().pick(&TILES, wall))
        .add::<Knight>("knight", '@')
        .add::<Ghost>("ghost", 'g')
        .add::<Gem>("gem", '*')
        .add::<Stairs>("stairs", '>')
        .player("knight")
        .goal("stairs")
        .collectible("gem");
    Game::new(&rules, &Level::parse(MAP, rules.legend()).expect("the map is valid"), Start::new(1))
}

#[component]
fn Crypt() -> impl IntoView {
    let store = LoopStore::new(new_game());
    let (lives, outcome) = (store.select(Game::lives), store.select(Game::outcome));
    let task = store.select(|game| match gems_left(game) {
        0 => "The stairs are open".into(),
        left => format!("Gems left: {left}"),
    });
    let ending = move || {
        let words = if outcome.get()? == Outcome::Won { "You escaped!" } else { "The ghosts got you" };
        let again = NodeRef::<leptos::html::Button>::new();
        again.on_load(|button| _ = button.focus());
        Some(view! {
            <div class="ending">
                <h1>{words}</h1>
                <button node_ref=again on:click=move |_| store.load(new_game())>"Play again"</button>
            </div>
        })
    };
    view! {
        <Stage store>
            <p class="hud"><span>{task}</span><span>"Lives: "{lives}</span></p>
            {ending}
        </Stage>
    }
}

pub fn start() {
    mount_to_body(Crypt);
}
