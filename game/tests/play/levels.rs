//! The eight levels can be finished by clumsy hands, and all that they show can be reached.

use lutin::prelude::*;
use mosswood::tuning;

/// The most simulated ticks that one search may take.
const BUDGET: u64 = 3_000_000;

#[track_caller]
pub fn solve(game: &Game, what: &str) -> Vec<Input> {
    let mut search = Search::new(game).expect("the rules have a solver and a player");
    let verdict = search.run(BUDGET);
    println!("{what}: {} ticks", search.ticks());
    let Verdict::Solved(inputs) = verdict else {
        panic!("{what}: the search got no further than {:?}", game.cell_at(search.furthest()));
    };
    inputs
}

fn begin(rules: &Rules, text: &str) -> Game {
    Game::new(rules, &Level::parse(text, rules.legend()).unwrap(), Start::new(0))
}

fn forgives_clumsy_hands(text: &str) {
    let mut moves = tuning::PIP;
    moves.jump_speed *= 0.9;
    moves.running_jump_speed *= 0.9;
    moves.air_jump_speed *= 0.9;
    let inputs = solve(&begin(&mosswood::rules_with(moves), text), "weaker jumps");
    assert!(inputs.chunks(8).all(|held| held.iter().all(|input| *input == held[0])));
}

/// Stands in for a firefly, so that the search heads for it. It is won by touching it and then landing.
#[derive(Clone, Default)]
struct Lure {
    touched: bool,
}

impl GameObject for Lure {
    fn body(&self) -> Body {
        Body::new(14, 14).sensor()
    }

    fn step(&mut self, me: &mut Me) {
        if self.touched && me.game().player().is_some_and(|hero| hero.on_ground()) {
            me.win();
        }
    }

    fn touch(&mut self, _: &mut Me, other: Contact) {
        self.touched |= other.is_player();
    }
}

/// Progress is the feather, a shell set going near the lure, which may open the way, and the touch.
fn towards_the_lure(game: &Game) -> u32 {
    let Some((place, lure)) = game.all::<Lure>().next() else { return super::pouch(game).feather.into() };
    let shells =
        game.within(place.bounds().grown(16.0 * tuning::TILE)).map(|other| match other.animation() {
            "shell" => 1,
            "spin" if other.kind() == "snail" => 2,
            _ => 0,
        });
    u32::from(super::pouch(game).feather) + shells.max().unwrap_or(0) + 3 * u32::from(lure.touched)
}

fn luring_rules() -> Rules {
    let solver = Solver::platformer().try_move(Input::new().hold(Control::UP), 8).progress(towards_the_lure);
    mosswood::rules().add::<Lure>("lure", '$').goal("lure").solver(solver)
}

/// Every bonus room holds a firefly, so this also goes in and out of each.
fn has_three_fireflies_within_reach(text: &str) {
    let (header, grid) = text.split_at(text.rfind("+++").unwrap());
    let luring = luring_rules();
    let fresh = begin(&mosswood::rules(), text);
    assert_eq!(fresh.collectibles().len(), 3);
    for (index, (at, _)) in grid.match_indices('*').enumerate() {
        let lured = format!("{}${}", &grid[..at], &grid[at + 1..]).replace('G', ".");
        let mut game = fresh.clone();
        for input in solve(&begin(&luring, &format!("{header}{lured}")), &format!("firefly {index}")) {
            game.step(input);
        }
        assert!(game.collectibles()[index]);
        solve(&game, &format!("on from firefly {index}"));
    }
}

macro_rules! levels {
    ($($test:ident: $name:literal,)*) => {$(
        mod $test {
            const TEXT: &str = include_str!(concat!("../../../levels/", $name, ".txt"));

            #[test]
            #[cfg_attr(debug_assertions, ignore = "takes minutes unoptimised: add `--profile game`")]
            fn forgives_clumsy_hands() {
                super::forgives_clumsy_hands(TEXT);
            }

            #[test]
            #[cfg_attr(debug_assertions, ignore = "takes minutes unoptimised: add `--profile game`")]
            fn has_three_fireflies_within_reach() {
                super::has_three_fireflies_within_reach(TEXT);
            }
        }
    )*};
}

levels! {
    fern_hollow: "1-1",
    snail_downs: "1-2",
    ember_burrow: "1-3",
    the_deep_ferry: "1-4",
    featherfall: "2-1",
    the_old_oak: "2-2",
    the_broken_causeway: "2-3",
    the_wardens_hall: "2-4",
}
