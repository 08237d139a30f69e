//! Crowd: walkers that fall, run into walls and turn at each other. All are awake, and none is drawn.

use lutin::prelude::*;

const FLOORS: u32 = 5;
/// Columns from one walker to the next.
const SPACING: u32 = 2;
/// Columns from one wall to the next.
const PEN: u32 = 20;

#[derive(Clone, Default)]
struct Walker;

impl GameObject for Walker {
    fn body(&self) -> Body {
        Body::new(14, 12).falls().when_far(Far::StayAwake)
    }

    fn step(&mut self, me: &mut Me) {
        if me.hit_wall() {
            me.face(-me.facing());
        }
        if me.on_ground() && me.random(0..100) == 0 {
            me.set_speed_y(-3.0);
        }
        me.set_speed_x(me.facing());
    }

    fn touch(&mut self, me: &mut Me, other: Contact) {
        me.face(me.position().x - other.position().x);
    }
}

/// The scene with `count` walkers, a multiple of 50. More of them make the level wider and no denser.
pub fn game(count: u32) -> Game {
    let rules = Rules::new("crowd").tile("rock", '#', Tile::solid()).add::<Walker>("walker", 'w');
    let symbol = |column: u32, row: u32| match row % 4 {
        3 => '#',
        _ if column.is_multiple_of(PEN) => '#',
        2 if column % SPACING == 1 => 'w',
        _ => '.',
    };
    crate::begin(&rules, &crate::grid(count / FLOORS * SPACING, FLOORS * 4, symbol))
}
