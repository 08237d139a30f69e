//! Other people's characters for a game's kinds, for reading grids that were not drawn for it.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::header::Meaning;
use super::{Legend, Level, Placement, Rect, Role};

/// A named legend that reads a foreign collection of grids, as in `cargo game solve FILE --legend NAME`.
///
/// Its characters replace the game's own. A grid that has no start gets one on the lowest floor
/// of its first column with a floor, and one that has no goal gets one likewise at the other end.
/// A start or a goal that is marked in the ground or in the air moves to the nearest floor.
///
/// ```
/// # use lutin::prelude::*;
/// # #[derive(Clone, Default)] struct Hero;
/// # impl GameObject for Hero { fn body(&self) -> Body { Body::new(10, 14) } }
/// # let rules = Rules::new("demo").tile("ground", '#', Tile::solid()).add::<Hero>("hero", '@').player("hero");
/// let rules = rules.dialect(Dialect::new("dashes").empty("-").map("XS", "ground"));
/// let foreign = Level::parse("---\nXSX", &rules.legend().named("dashes").unwrap())?;
/// assert_eq!(foreign, Level::parse("@..\n###", rules.legend())?);
/// # Ok::<(), lutin::Problems>(())
/// ```
#[derive(Clone, Debug)]
pub struct Dialect {
    pub(crate) name: &'static str,
    kinds: BTreeMap<char, Option<&'static str>>,
    /// For a character, the kind of object on each block of it, and how many rows up.
    tops: BTreeMap<char, (&'static str, u32)>,
}

impl Dialect {
    /// A legend with no characters yet, but for the dot and the space, which are always empty.
    pub fn new(name: &'static str) -> Self {
        Self { name, kinds: BTreeMap::new(), tops: BTreeMap::new() }
    }

    /// Makes each of `symbols` an empty cell.
    pub fn empty(mut self, symbols: &str) -> Self {
        self.kinds.extend(symbols.chars().map(|symbol| (symbol, None)));
        self
    }

    /// Makes each of `symbols` stand for a kind of tile or object.
    pub fn map(mut self, symbols: &str, kind: &'static str) -> Self {
        self.kinds.extend(symbols.chars().map(|symbol| (symbol, Some(kind))));
        self
    }

    /// Also puts an object at the top left of each block of `symbol`, or `rows_above` it: the head
    /// of a column, or what lives on a pipe.
    pub fn top(mut self, symbol: char, kind: &'static str, rows_above: u32) -> Self {
        self.tops.insert(symbol, (kind, rows_above));
        self
    }

    /// A kind that it names and that `legend` lacks, or has only as a tile where an object is needed.
    pub(crate) fn misfit(&self, legend: &Legend) -> Option<&'static str> {
        let is_object = |kind| legend.entry(kind).is_some_and(|entry| matches!(entry.role, Role::Object(_)));
        let unknown = self.kinds.values().flatten().copied().find(|kind| legend.entry(kind).is_none());
        unknown.or(self.tops.values().map(|&(kind, _)| kind).find(|kind| !is_object(kind)))
    }

    pub(super) fn symbols(&self, legend: &Legend) -> impl Iterator<Item = (char, Meaning)> {
        let meaning = |kind: Option<&str>| Meaning::of(kind.and_then(|kind| legend.entry(kind)).copied());
        self.kinds.iter().map(move |(&symbol, &kind)| (symbol, meaning(kind)))
    }

    /// The objects that `grid` implies without having a character for them. `level` is the rest of it.
    pub(super) fn implied(
        &self,
        grid: &str,
        level: &Level,
        legend: &Legend,
    ) -> impl Iterator<Item = Placement> {
        let rows = grid.lines().zip(std::iter::once("").chain(grid.lines())).zip(0_u32..);
        let tops = rows.flat_map(move |((line, above), row)| {
            let (mut above, mut left) = (above.chars(), None);
            line.chars().zip(0..).filter_map(move |(symbol, column)| {
                let is_corner = ![above.next(), left.replace(symbol)].contains(&Some(symbol));
                let &(kind, rows_above) = self.tops.get(&symbol).filter(|_| is_corner)?;
                Some((kind, (column, row.checked_sub(rows_above)?)))
            })
        });
        let lacking = |kind: &&str| level.objects.iter().all(|object| object.kind != *kind);
        let floor = |column| floors(level, column).last().map(|row| (column, row));
        let start = legend.player.filter(lacking).zip((0..level.columns()).find_map(floor));
        let goal = legend.goal.filter(lacking).zip((0..level.columns()).rev().find_map(floor));
        tops.chain(start).chain(goal).map(|(kind, (column, row))| Placement {
            kind: kind.into(),
            area: level.rect(column, row, 1, 1),
            properties: Default::default(),
        })
    }
}

/// Stands the start and the goal on floors. Generators often mark only their columns.
pub(super) fn settle(level: &mut Level, legend: &Legend) {
    for kind in legend.player.into_iter().chain(legend.goal) {
        let Some(index) = level.objects.iter().position(|object| object.kind == kind) else { continue };
        let Rect { x, y, .. } = level.objects[index].area;
        let marked = (x as u32 / level.tile_width, y as u32 / level.tile_height);
        if let Some((column, row)) = nearest_floor(level, marked) {
            Arc::make_mut(&mut level.objects)[index].area = level.rect(column, row, 1, 1);
        }
    }
}

/// The floor under a cell, or else above it, or else likewise in the nearest column that has one.
fn nearest_floor(level: &Level, (column, row): (u32, u32)) -> Option<(u32, u32)> {
    let around = (0..level.columns()).flat_map(|away| [Some(column + away), column.checked_sub(away)]);
    around.flatten().filter(|&column| column < level.columns()).find_map(|column| {
        let nearest = floors(level, column).min_by_key(|&floor| (floor < row, floor.abs_diff(row)))?;
        Some((column, nearest))
    })
}

/// The rows of `column` that have a tile just below, and two tiles of room.
fn floors(level: &Level, column: u32) -> impl Iterator<Item = u32> {
    let has_tile = move |row: u32| level.tiles.cells[(row * level.columns() + column) as usize] != 0;
    let is_floor = move |&row: &u32| has_tile(row + 1) && !has_tile(row) && !has_tile(row.saturating_sub(1));
    (0..level.rows().saturating_sub(1)).filter(is_floor)
}
