//! Greedy best-first search over a game's moves.
//!
//! States are ranked by their distance to the goal plus the visits already paid to their tile, so
//! the search turns away from dead ends. They are told apart only coarsely, which keeps it small;
//! when that leaves nothing to try, it begins again with time in the key, so that it can wait.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::Solver;
use super::distance::Distances;
use crate::level::digest::Digest;
use crate::sim::replay::MAX_TICKS;
use crate::sim::{Game, Input, Object, Outcome, Vec2};

/// The most objects, over all the games kept for expanding: about 60 MB.
const MAX_OPEN_OBJECTS: usize = 200_000;
/// The most states that one attempt remembers: about 60 MB.
const MAX_STATES: usize = 1_500_000;
/// Tiles within which a moving solid makes a state a different one.
const LIFT_RANGE: f64 = 10.0;

/// Where a [`Search`] stands.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Verdict {
    /// These inputs finish the level without losing a life.
    Solved(Vec<Input>),
    /// No way has been found yet, which does not mean that there is none.
    NotYet,
}

/// A search for a way through a level, run in slices so that the caller keeps the clock.
///
/// ```
/// # use lutin::prelude::*;
/// # fn prove(game: &Game) {
/// let mut search = Search::new(game).expect("the rules have a solver and a player");
/// match search.run(250_000) {
///     Verdict::Solved(inputs) => println!("finished in {} ticks", inputs.len()),
///     _ => println!("got as far as {:?}", search.furthest()),
/// }
/// # }
/// ```
pub struct Search {
    root: Game,
    solver: Solver,
    distances: Distances,
    attempt: Attempt,
    attempts: u32,
    ticks: u64,
    /// The best state on the ground so far, and where the player was. The best state of all would
    /// usually be far down a pit.
    furthest: (i64, Vec2),
}

#[derive(Default)]
struct Attempt {
    /// For each state, its parent and the move from there. State 0 is the root.
    trail: Vec<(u32, u16)>,
    /// The games still to expand, by rank and then newest first.
    open: BTreeMap<(i64, std::cmp::Reverse<u32>), Game>,
    open_objects: usize,
    seen: HashSet<u64>,
    visits: HashMap<u64, u32>,
}

impl Search {
    /// Prepares to search from `game`, unless its rules lack a [`Solver`] or it has no player.
    pub fn new(game: &Game) -> Option<Self> {
        Some(Self {
            solver: game.book().solver.clone().filter(|solver| !solver.moves.is_empty())?,
            furthest: (i64::MAX, game.player()?.position()),
            distances: Distances::new(game),
            root: game.clone(),
            attempt: Attempt::default(),
            attempts: 0,
            ticks: 0,
        })
    }

    /// Searches for about `ticks` more simulated ticks.
    pub fn run(&mut self, ticks: u64) -> Verdict {
        let end = self.ticks.saturating_add(ticks);
        while self.ticks < end {
            let next = self.attempt.open.pop_first().filter(|_| self.attempt.trail.len() < MAX_STATES);
            let (state, game) = match next {
                Some(((_, state), game)) => {
                    self.attempt.open_objects -= weight(&game);
                    (state.0, game)
                }
                None => {
                    self.attempt = Attempt { trail: vec![(0, 0)], ..Attempt::default() };
                    self.attempts += 1;
                    (0, self.root.clone())
                }
            };
            if let Some(inputs) = self.expand(state, &game) {
                return Verdict::Solved(inputs);
            }
        }
        Verdict::NotYet
    }

    /// The ticks simulated so far.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// The player's position nearest to the goal so far, counting only where it had a foothold.
    pub fn furthest(&self) -> Vec2 {
        self.furthest.1
    }

    fn expand(&mut self, state: u32, parent: &Game) -> Option<Vec<Input>> {
        for choice in 0..self.solver.moves.len() {
            let (input, ticks) = &self.solver.moves[choice];
            let airborne = parent.player().is_some_and(|player| !is_steady(&player));
            if airborne && *ticks > 32 {
                continue;
            }
            let mut game = parent.clone();
            for _ in 0..*ticks {
                game.step(input.clone());
                self.ticks += 1;
                if game.outcome() == Some(Outcome::Won) && game.deaths() == self.root.deaths() {
                    let mut inputs = self.inputs_to(state);
                    inputs.extend(std::iter::repeat_n(input.clone(), (game.tick() - parent.tick()) as usize));
                    return Some(inputs);
                } else if self.is_lost(&game) {
                    break;
                }
            }
            if let Some(player) = game.player().filter(|_| !self.is_lost(&game)) {
                self.keep(game, &player, (state, choice as u16));
            }
        }
        None
    }

    fn is_lost(&self, game: &Game) -> bool {
        game.outcome().is_some()
            || game.deaths() > self.root.deaths()
            || game.tick() >= MAX_TICKS
            || game.player().is_none_or(|player| player.bounds.top > game.bounds().bottom)
    }

    fn keep(&mut self, game: Game, player: &Object, origin: (u32, u16)) {
        let progress = self.solver.progress.map_or(0, |progress| progress(&game));
        let (cell, tile) = (game.cell_at(player.position()), game.terrain.tile_size);
        let coarse = |value: f64, step: f64| (value / step).floor() as i64;

        let mut key = Digest::new();
        key.int(cell.column).int(cell.row).int(progress);
        for lift in game.objects().filter(|other| other.is_solid() && other.speed != Vec2::ZERO) {
            if lift.distance_to(*player) < LIFT_RANGE * tile.x {
                key.int(coarse(lift.bounds.left, 2.0 * tile.x)).int(coarse(lift.bounds.top, 2.0 * tile.y));
                key.int(lift.speed.x > 0.0).int(lift.speed.y > 0.0);
            }
        }
        let place = key.finish();
        // Later attempts look more finely, and each draws its lines elsewhere.
        let shift = f64::from(self.attempts - 1) * 3.0;
        key.int(coarse(player.bounds.left + shift, tile.x / 2.0))
            .int(coarse(player.bounds.top + shift, tile.y / 2.0));
        key.int(coarse(player.speed.x, tile.x / 16.0)).int(coarse(player.speed.y, tile.y / 8.0));
        key.int(player.on_ground()).int(game.input.held & !0b11).int(game.tally.clock_stopped);
        if self.attempts > 1 || game.tally.clock_stopped {
            key.int(game.tick() / 16);
        }
        if !self.attempt.seen.insert(key.finish()) {
            return;
        }

        let merit = i64::from(self.distances.at(cell)) - (i64::from(progress) << 34);
        if is_steady(player) && merit < self.furthest.0 {
            self.furthest = (merit, player.position());
        }
        let attempt = &mut self.attempt;
        let visits = attempt.visits.entry(place).or_default();
        *visits += 1;
        attempt.open_objects += weight(&game);
        attempt
            .open
            .insert((merit + i64::from(*visits), std::cmp::Reverse(attempt.trail.len() as u32)), game);
        attempt.trail.push(origin);
        while attempt.open_objects > MAX_OPEN_OBJECTS
            && let Some((_, worst)) = attempt.open.pop_last()
        {
            attempt.open_objects -= weight(&worst);
        }
    }

    fn inputs_to(&self, mut state: u32) -> Vec<Input> {
        let mut inputs = Vec::new();
        while state != 0 {
            let (parent, choice) = self.attempt.trail[state as usize];
            let (input, ticks) = &self.solver.moves[usize::from(choice)];
            inputs.extend(std::iter::repeat_n(input.clone(), *ticks as usize));
            state = parent;
        }
        inputs.reverse();
        inputs
    }
}

fn is_steady(player: &Object) -> bool {
    player.on_ground() || player.body.weight == 0.0
}

/// The memory that a game takes, in objects.
fn weight(game: &Game) -> usize {
    game.objects.len() + 4
}
