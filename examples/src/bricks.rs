//! A whole brick breaker for the mouse, with smooth art that is rotated and scaled.
//!
//! It has no level file: the paddle lays the bricks. `App` gives it a menu, options and a scoreboard.

use lutin::prelude::*;

const PADDLE: Sheet = Sheet::new("art/paddle.svg");
const STAR: Sheet = Sheet::new("art/star.svg");
const BRICKS: Sheet = Sheet::new("art/bricks.svg").grid(1, 4).spacing(2);

const ROWS: u16 = 4;
const COLUMNS: u16 = 9;
/// Pixels a tick: at the serve, gained with each brick, and at most.
const SERVE_SPEED: f64 = 3.0;
const SPEED_UP: f64 = 0.05;
const TOP_SPEED: f64 = 4.5;
/// Degrees from upright at which the ball leaves the end of the paddle.
const WIDEST_ANGLE: f64 = 60.0;
const SQUASH: Tween<Vec2> = Tween::new(vec2(1.3, 0.5), vec2(1.0, 1.0), 30).ease(Ease::Elastic);
const GROW: Tween<f64> = Tween::new(0.0, 1.0, 20).ease(Ease::Back);

/// The bricks that are broken. It is game-wide state, so it outlasts a lost ball.
#[derive(Clone, Default)]
struct Broken(Vec<(u16, u16)>);

#[derive(Clone, Default)]
struct Paddle {
    /// Its age when the ball last hit it.
    hit_at: u32,
}

impl GameObject for Paddle {
    fn body(&self) -> Body {
        Body::new(64, 12).sprite(&PADDLE)
    }

    fn start(&mut self, me: &mut Me) {
        me.teleport(me.game().view().feet() - vec2(0.0, 20.0));
        me.spawn(Ball::default(), me.position() - vec2(0.0, 13.0));
        for (column, row) in (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| (column, row))) {
            if !me.state::<Broken>().0.contains(&(column, row)) {
                me.spawn(
                    Brick { column, row },
                    (48.0 + 48.0 * f64::from(column), 56.0 + 20.0 * f64::from(row)),
                );
            }
        }
    }

    fn step(&mut self, me: &mut Me) {
        me.set_speed_x(me.pointer().map_or(0.0, |pointer| pointer.x - me.position().x));
    }

    fn touch(&mut self, me: &mut Me, other: Contact) {
        if other.is_new() {
            self.hit_at = me.age();
        }
    }

    fn draw(&self, me: &Object, look: &mut Look) {
        look.scale = SQUASH.at(me.age() - self.hit_at);
        look.rotation = Angle::degrees(me.speed().x.clamp(-8.0, 8.0));
    }
}

#[derive(Clone, Default)]
struct Ball {
    /// Kept here, since a wall takes the body's own speed away. It is zero until the serve.
    heading: Vec2,
}

impl GameObject for Ball {
    fn body(&self) -> Body {
        Body::new(12, 12).sprite(&STAR).order(1)
    }

    fn step(&mut self, me: &mut Me) {
        if self.heading == Vec2::ZERO {
            let Some(paddle) = me.game().find::<Paddle>() else { return };
            if !me.pressed(Control::CLICK) {
                return me.move_to(paddle.position() - vec2(0.0, 13.0));
            }
            self.heading = Angle::degrees(-70.0).direction() * SERVE_SPEED;
        }
        if me.blocked(Side::Left).is_some() {
            self.heading.x = self.heading.x.abs();
        } else if me.blocked(Side::Right).is_some() {
            self.heading.x = -self.heading.x.abs();
        }
        if me.blocked(Side::Top).is_some() || me.bounds().top() < 0.0 {
            self.heading.y = self.heading.y.abs();
        } else if me.blocked(Side::Bottom).is_some() {
            self.heading.y = -self.heading.y.abs();
        }
        me.set_speed(self.heading);
    }

    fn touch(&mut self, me: &mut Me, other: Contact) {
        let speed = self.heading.length();
        if me.with(other.id(), Brick::shatter).is_some() {
            self.heading = self.heading.with_length((speed + SPEED_UP).min(TOP_SPEED));
        } else if self.heading.y > 0.0 {
            let along = (me.position().x - other.position().x) / (other.bounds().size().x / 2.0);
            self.heading = Angle::degrees(WIDEST_ANGLE * along.clamp(-1.0, 1.0) - 90.0).direction() * speed;
        }
    }

    fn perish(&mut self, me: &mut Me, _: Peril) {
        me.lose_life();
    }

    fn draw(&self, me: &Object, look: &mut Look) {
        look.anchor = vec2(0.5, 0.5);
        look.rotation = Angle::degrees(f64::from(me.age() * 6 % 360));
    }
}

#[derive(Clone, Default)]
struct Brick {
    column: u16,
    row: u16,
}

impl Brick {
    fn shatter(&mut self, me: &mut Me) {
        me.add_score(u32::from(ROWS - self.row) * 10);
        me.spawn(Shard { row: self.row }, me.position());
        me.shake(2.0, 6);
        me.kill();
        let broken = &mut me.state::<Broken>().0;
        broken.push((self.column, self.row));
        if broken.len() == usize::from(ROWS * COLUMNS) {
            me.win();
        }
    }
}

impl GameObject for Brick {
    fn body(&self) -> Body {
        Body::new(44, 16).solid().sprite(&BRICKS)
    }

    fn draw(&self, me: &Object, look: &mut Look) {
        look.frame = Some(self.row);
        look.anchor = vec2(0.5, 0.5);
        look.scale = vec2(1.0, 1.0) * GROW.at(me.age().saturating_sub(2 * u32::from(self.column + self.row)));
    }
}

/// A broken brick, which tumbles and shrinks.
#[derive(Clone, Default)]
struct Shard {
    row: u16,
}

impl GameObject for Shard {
    fn body(&self) -> Body {
        Body::new(44, 16).intangible().falls().sprite(&BRICKS)
    }

    fn draw(&self, me: &Object, look: &mut Look) {
        look.frame = Some(self.row);
        look.rotation = Angle::degrees(f64::from(me.age()) * 9.0);
        look.scale = Tween::new(vec2(1.0, 1.0), Vec2::ZERO, 45).at(me.age());
    }
}

fn hint(game: &Game) -> String {
    let waiting = game.all::<Ball>().any(|(_, ball)| ball.heading == Vec2::ZERO);
    if waiting { "Click to serve".into() } else { String::new() }
}

pub fn start() {
    let rules = Rules::new("bricks")
        .title("Star Breaker")
        .view(480, 300)
        .smooth_art()
        .controls(&[])
        .lives(3)
        .setting(Setting::new("night").sky("linear-gradient(#191633, #3b2f63)"))
        .always::<Paddle>("paddle")
        .spawned::<Ball>("ball")
        .spawned::<Brick>("brick")
        .spawned::<Shard>("shard");
    App::new(rules)
        .hud([HudField::SCORE, HudField::LIVES, HudField::new("hint", "", hint)])
        .ranking(Ranking::HighestScore)
        .mount();
}
