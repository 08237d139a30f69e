//! The smallest game that uses every part of the simulation, and puppets for one-off behaviour.

use lutin::prelude::*;

pub fn rules() -> Rules {
    Rules::new("tiny")
        .tile("ground", '#', Tile::solid())
        .tile("ledge", '=', Tile::one_way())
        .tile("rise", '/', Tile::slope(0.0, 1.0))
        .tile("fall", '\\', Tile::slope(1.0, 0.0))
        .tile("low-rise", '1', Tile::slope(0.0, 0.5))
        .tile("high-rise", '2', Tile::slope(0.5, 1.0))
        .tile("high-fall", '3', Tile::slope(1.0, 0.5))
        .tile("low-fall", '4', Tile::slope(0.5, 0.0))
        .add::<Hero>("hero", '@')
        .add::<Beetle>("beetle", 'b')
        .add::<Coin>("coin", 'o')
        .add::<Flag>("flag", 'G')
        .add::<Door>("door", 'D')
        .add::<Cannon>("cannon", 'n')
        .add::<Flame>("flame", 'f')
        .add_like("block", 'M', Mover::new(Body::new(16, 16).solid()))
        .add_like("lift", 'L', Mover::new(Body::new(48, 8).one_way()))
        .spawned::<Shot>("shot")
        .player("hero")
        .goal("flag")
        .collectible("coin")
        .solver(Solver::platformer().try_move(Input::new().hold(Control::UP), 8))
}

/// A trial of `drawing`, in which `legend` defines more characters.
pub fn trial_with(rules: &Rules, legend: &str, drawing: &str) -> Trial {
    let rows: Vec<&str> = drawing.lines().map(str::trim).collect();
    Trial::new(rules, &format!("+++\n[legend]\n{legend}\n+++\n{}", rows.join("\n")))
}

/// A trial of `drawing` with the usual rules, one tick in, so that what stands on a floor knows it.
pub fn trial(drawing: &str) -> Trial {
    let mut trial = Trial::new(&rules(), drawing);
    trial.play("wait");
    trial
}

/// `headroom` empty rows, then `row` on a floor, `columns` wide.
pub fn field(row: &str, columns: usize, headroom: usize) -> String {
    format!("{}{row}\n{}", ".\n".repeat(headroom), "#".repeat(columns))
}

#[track_caller]
pub fn hero(game: &Game) -> Object {
    game.player().expect("the hero is alive")
}

#[track_caller]
pub fn feet(game: &Game) -> Vec2 {
    hero(game).bounds().feet()
}

#[track_caller]
pub fn the(game: &Game, kind: &str) -> Object {
    game.objects().find(|object| object.kind() == kind).unwrap_or_else(|| panic!("no {kind} is awake"))
}

pub fn count(game: &Game, kind: &str) -> usize {
    game.objects().filter(|object| object.kind() == kind).count()
}

#[derive(Clone, Default)]
struct Notes(Vec<String>);

/// Writes down something for the test to read with [`notes`].
pub fn note(me: &mut Me, text: impl ToString) {
    me.state::<Notes>().0.push(text.to_string());
}

pub fn notes(game: &Game) -> Vec<String> {
    game.state::<Notes>().map(|notes| notes.0.clone()).unwrap_or_default()
}

#[derive(Clone, Default)]
pub struct Hero {
    legs: Platformer,
    pub stride: Stride,
}

impl GameObject for Hero {
    fn body(&self) -> Body {
        Body::new(10, 14).falls()
    }

    fn step(&mut self, me: &mut Me) {
        self.stride = self.legs.step(me, &Tuning::DEFAULT);
    }

    fn touch(&mut self, me: &mut Me, other: Contact) {
        match (other.kind(), other.side()) {
            ("beetle", Side::Bottom) => self.legs.bounce(me, 4.0),
            ("beetle" | "shot", _) => me.lose_life(),
            _ => {}
        }
    }

    fn perish(&mut self, me: &mut Me, peril: Peril) {
        note(me, format!("{peril:?}"));
        me.lose_life();
    }
}

#[derive(Clone, Default)]
pub struct Beetle;

impl GameObject for Beetle {
    fn body(&self) -> Body {
        Body::new(14, 12).falls()
    }

    fn start(&mut self, me: &mut Me) {
        me.face(-1.0);
    }

    fn step(&mut self, me: &mut Me) {
        if me.hit_wall() || me.on_ground() && !me.ground_ahead() {
            me.face(-me.facing());
        }
        me.set_speed_x(0.5 * me.facing());
    }

    fn touch(&mut self, me: &mut Me, other: Contact) {
        if other.is_player() && other.side() == Side::Top {
            me.add_score(100);
            me.kill();
        }
    }
}

#[derive(Clone, Default)]
struct Coin;

impl GameObject for Coin {
    fn body(&self) -> Body {
        Body::new(8, 12).sensor()
    }

    fn touch(&mut self, me: &mut Me, other: Contact) {
        if other.is_player() {
            me.add_score(1);
            me.collect();
        }
    }
}

#[derive(Clone, Default)]
struct Flag;

impl GameObject for Flag {
    fn body(&self) -> Body {
        Body::new(8, 32).sensor()
    }

    fn touch(&mut self, me: &mut Me, other: Contact) {
        if other.is_player() {
            me.win();
        }
    }
}

/// Up takes the hero to the object that `to` names.
#[derive(Clone, Default)]
struct Door;

impl GameObject for Door {
    fn body(&self) -> Body {
        Body::new(16, 16).sensor()
    }

    fn properties(&self) -> &'static [Property] {
        const { &[Property::link("to"), Property::text("sign"), Property::choice("wood", &["oak", "elm"])] }
    }

    fn touch(&mut self, me: &mut Me, other: Contact) {
        if let Some(exit) = me.text("to").and_then(|name| me.game().place_named(name))
            && me.pressed(Control::UP)
        {
            me.with(other.id(), |_: &mut Hero, hero| hero.teleport(exit.center()));
        }
    }
}

/// Fires to the left every 90 ticks, at a random slant.
#[derive(Clone, Default)]
struct Cannon;

impl GameObject for Cannon {
    fn body(&self) -> Body {
        Body::new(16, 16).solid()
    }

    fn step(&mut self, me: &mut Me) {
        if me.every(90) {
            let slant = me.random(-0.2..0.2);
            me.spawn(Shot(vec2(-2.0, slant)), me.position() - vec2(12.0, 0.0));
        }
    }
}

#[derive(Clone, Default)]
struct Shot(Vec2);

impl GameObject for Shot {
    fn body(&self) -> Body {
        Body::new(4, 4)
    }

    fn step(&mut self, me: &mut Me) {
        if me.hit_wall() {
            me.kill();
        }
        me.set_speed(self.0);
    }
}

/// Burns for five seconds, then rests for one.
#[derive(Clone, Default)]
struct Flame;

impl GameObject for Flame {
    fn body(&self) -> Body {
        Body::new(16, 16).sensor()
    }

    fn touch(&mut self, me: &mut Me, other: Contact) {
        if other.is_player() && me.age() % 360 < 300 {
            me.lose_life();
        }
    }
}

/// Goes `dx` and `dy` pixels in `ticks`, and back, without end.
#[derive(Clone)]
struct Mover {
    body: Body,
    path: Tween<Vec2>,
}

impl Mover {
    fn new(body: Body) -> Self {
        Self { body, path: Tween::new(Vec2::ZERO, Vec2::ZERO, 1) }
    }
}

impl GameObject for Mover {
    fn body(&self) -> Body {
        self.body
    }

    fn properties(&self) -> &'static [Property] {
        const {
            &[
                Property::number("dx"),
                Property::number("dy"),
                Property::number("ticks"),
                Property::number("width"),
            ]
        }
    }

    fn start(&mut self, me: &mut Me) {
        if let Some(width) = me.number("width") {
            me.set_body(self.body.size(width, me.bounds().size().y));
        }
        let way = vec2(me.number("dx").unwrap_or(0.0), me.number("dy").unwrap_or(0.0));
        self.path = Tween::new(me.position(), me.position() + way, me.number("ticks").unwrap_or(60.0) as u32);
    }

    fn step(&mut self, me: &mut Me) {
        me.move_to(self.path.back_and_forth(me.age() + 1));
    }
}

/// An object whose behaviour a test writes in place.
#[derive(Clone)]
pub struct Puppet {
    pub body: Body,
    pub start: fn(&mut Me),
    pub step: fn(&mut Me),
    pub touch: fn(&mut Me, Contact),
}

impl Puppet {
    pub fn new(body: Body) -> Self {
        Self { body, start: |_| (), step: |_| (), touch: |_, _| () }
    }

    pub fn on_start(self, start: fn(&mut Me)) -> Self {
        Self { start, ..self }
    }

    pub fn on_step(self, step: fn(&mut Me)) -> Self {
        Self { step, ..self }
    }

    pub fn on_touch(self, touch: fn(&mut Me, Contact)) -> Self {
        Self { touch, ..self }
    }

    /// The usual rules, with this as the kind `puppet`, drawn `p`.
    pub fn rules(self) -> Rules {
        rules().add_like("puppet", 'p', self)
    }
}

impl GameObject for Puppet {
    fn body(&self) -> Body {
        self.body
    }

    fn start(&mut self, me: &mut Me) {
        (self.start)(me);
    }

    fn step(&mut self, me: &mut Me) {
        (self.step)(me);
    }

    fn touch(&mut self, me: &mut Me, other: Contact) {
        (self.touch)(me, other);
    }
}
