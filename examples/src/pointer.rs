//! Collisions and the pointer: what the net overlaps lights up, and a click catches it.

use lutin::prelude::*;

const MOTHS: u32 = 12;
const DUST: Particles = Particles::color("#ffd866").count(10).speed(1.5);

#[derive(Clone, Default)]
struct Net;

impl GameObject for Net {
    fn body(&self) -> Body {
        Body::new(40, 40).sensor().color("#78dce855").order(1)
    }

    fn step(&mut self, me: &mut Me) {
        if let Some(pointer) = me.pointer() {
            me.teleport(pointer);
        }
        if me.game().find::<Moth>().is_none() {
            for _ in 0..MOTHS {
                let position = vec2(me.random(20.0..380.0), me.random(20.0..220.0));
                me.spawn(Moth::default(), position);
            }
        }
    }
}

#[derive(Clone, Default)]
struct Moth {
    netted: bool,
}

impl GameObject for Moth {
    fn body(&self) -> Body {
        Body::new(10, 10).sensor().color("#ab9df2")
    }

    fn step(&mut self, me: &mut Me) {
        self.netted = me.collide_with::<Net>().is_some();
        if self.netted && me.pressed(Control::CLICK) {
            me.burst(&DUST, me.position());
            me.kill();
        }
        let middle = me.game().view().center();
        if me.distance_to(middle) > 110.0 {
            me.set_speed((middle - me.position()).with_length(0.5));
        } else if me.every(90) {
            let way = Angle::degrees(me.random(0.0..360.0));
            me.set_speed(way.direction() * 0.5);
        }
    }

    fn draw(&self, _: &Object, look: &mut Look) {
        if self.netted {
            look.color = Some("#ffd866");
        }
    }
}

pub fn start() {
    let rules = Rules::new("pointer").always::<Net>("net").spawned::<Moth>("moth");
    lutin::mount(Game::new(&rules, &rules.empty_level(), Start::new(1)));
}
