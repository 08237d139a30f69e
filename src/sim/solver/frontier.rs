//! The states that a search has yet to try, and which of them comes next.
//!
//! States are piled by place. The next comes from the pile nearest the goal, counting each earlier
//! draw from a pile as more distance, so the search turns away from dead ends. Within a pile, fresh
//! states, which are unlike any before, go in order. Repeats, which differ only by the time, take
//! turns with them, latest first: that is how the search waits for an enemy to pass.

use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};

use crate::level::digest::Digest;
use crate::sim::{Game, TICKS_PER_SECOND};

/// The distance that each draw adds to a pile, in eighths of a tile, for two rankings that are drawn
/// from in turn. The first soon looks for another way, and the second keeps at a hard spot.
const TOLLS: [i64; 2] = [32, 1];
/// The tiles added to a pile that holds only repeats.
const STALENESS: i64 = 8;
/// One draw in this many from a pile is a repeat.
const REPEAT_TURN: i64 = 3;
const MAX_REPEATS: usize = 4;
/// Ticks within which two states of one pose count as the same.
const MOMENT: u32 = 16;
/// A pose reached this many ticks sooner than before is fresh again: it has more left on the clock.
const SHORTCUT: u32 = 20 * TICKS_PER_SECOND;
/// The most objects, over all the games kept: about 60 MB.
const MAX_OBJECTS: usize = 150_000;

/// A game, and its number in the search's trail.
pub(super) struct State {
    pub number: u32,
    pub game: Game,
    /// Whether it differs from an earlier state only by the time.
    pub is_repeat: bool,
}

/// What tells states apart, coarsely.
pub(super) struct Likeness {
    /// A hash of the player's tile, its progress and, if it has a foothold, the lifts near it.
    pub place: u64,
    /// A hash of the place, and of how the player moves in it.
    pub pose: u64,
    /// From the goal, in tiles, less its progress.
    pub distance: i64,
}

#[derive(Default)]
pub(super) struct Frontier {
    piles: HashMap<u64, Pile>,
    /// For each of [`TOLLS`], the rank and the place of each pile that holds anything.
    rankings: [BTreeSet<(i64, u64)>; 2],
    turn: usize,
    moments: HashSet<u64>,
    /// The tick at which each pose last counted as fresh.
    poses: HashMap<u64, u32>,
    objects: usize,
}

#[derive(Default)]
struct Pile {
    distance: i64,
    draws: i64,
    fresh: VecDeque<Box<State>>,
    /// In order of time.
    repeats: VecDeque<Box<State>>,
}

impl Pile {
    fn ranks(&self) -> Option<[i64; 2]> {
        let staleness = if self.fresh.is_empty() { self.repeats.front().map(|_| STALENESS)? } else { 0 };
        Some(TOLLS.map(|toll| self.distance + staleness + self.draws * toll / 8))
    }

    /// Returns the state that had to make room, if any.
    fn add(&mut self, state: Box<State>) -> Option<Box<State>> {
        if !state.is_repeat {
            self.fresh.push_back(state);
            return None;
        }
        let index = self.repeats.partition_point(|other| other.game.tick() <= state.game.tick());
        self.repeats.insert(index, state);
        if self.repeats.len() > MAX_REPEATS { self.repeats.pop_front() } else { None }
    }

    fn draw(&mut self) -> Option<Box<State>> {
        self.draws += 1;
        let waits = self.fresh.is_empty() || self.draws % REPEAT_TURN == 0 && !self.repeats.is_empty();
        if waits { self.repeats.pop_back() } else { self.fresh.pop_front() }
    }
}

impl Frontier {
    /// The memory that it takes apart from its games, in keys. This only grows.
    pub fn remembered(&self) -> usize {
        self.moments.len() + 2 * self.poses.len() + 16 * self.piles.len()
    }

    /// Keeps `state` and says so, unless it has had one like it at about the same time.
    pub fn offer(&mut self, mut state: State, likeness: &Likeness) -> bool {
        let tick = state.game.tick();
        if !self.moments.insert(Digest::new().int(likeness.pose.cast_signed()).int(tick / MOMENT).finish()) {
            return false;
        }
        state.is_repeat = self.poses.get(&likeness.pose).is_some_and(|&before| before <= tick + SHORTCUT);
        if !state.is_repeat {
            self.poses.insert(likeness.pose, tick);
        }
        self.objects += weight(&state);
        let dropped = self.change(likeness.place, |pile| {
            pile.distance = likeness.distance;
            pile.add(Box::new(state))
        });
        self.objects -= dropped.as_deref().map_or(0, weight);
        while self.objects > MAX_OBJECTS
            && let Some(&(_, worst)) = self.rankings[1].last()
        {
            let dropped = self.change(worst, |pile| [&mut pile.fresh, &mut pile.repeats].map(std::mem::take));
            self.objects -= dropped.iter().flatten().map(|state| weight(state)).sum::<usize>();
        }
        true
    }

    pub fn draw(&mut self) -> Option<State> {
        let &(_, best) = self.rankings[self.turn].first()?;
        self.turn = 1 - self.turn;
        let state = self.change(best, Pile::draw)?;
        self.objects -= weight(&state);
        Some(*state)
    }

    /// Changes a pile, and keeps the rankings in step with it.
    fn change<R>(&mut self, place: u64, change: impl FnOnce(&mut Pile) -> R) -> R {
        let pile = self.piles.entry(place).or_default();
        let before = pile.ranks();
        let result = change(pile);
        let after = pile.ranks();
        if after != before {
            for (index, ranking) in self.rankings.iter_mut().enumerate() {
                if let Some(ranks) = before {
                    ranking.remove(&(ranks[index], place));
                }
                ranking.extend(after.map(|ranks| (ranks[index], place)));
            }
        }
        result
    }
}

/// The memory that a state takes, in objects.
fn weight(state: &State) -> usize {
    state.game.objects.len() + 6
}
