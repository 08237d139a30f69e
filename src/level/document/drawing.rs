//! Edits of many cells at once: rectangles, fills, and copies.

use std::collections::BTreeMap;

use super::{Block, Document, EMPTY, Meaning, Spot};

/// A copy of some cells. It knows what its characters meant, so it can go into another level.
#[derive(Clone)]
pub(crate) struct Clip {
    /// Where it was copied from.
    pub block: Block,
    symbols: Vec<char>,
    meanings: BTreeMap<char, Meaning>,
}

impl Document {
    pub fn cover(&mut self, block: Block, symbol: char) {
        block.spots().for_each(|spot| self.put(spot, symbol));
    }

    /// Writes `symbol` at `start`, and over all the same characters that join it side by side.
    pub fn flood(&mut self, start: Spot, symbol: char) {
        let (old, mut front) = (self.symbol(start), vec![start]);
        while let Some(spot) = front.pop() {
            if old != symbol && self.bounds().contains(spot) && self.symbol(spot) == old {
                self.put(spot, symbol);
                front.extend(
                    [(0, 1), (0, -1), (1, 0), (-1, 0)].map(|(across, down)| spot.moved(across, down)),
                );
            }
        }
    }

    /// Erases everything of a kind.
    pub fn erase_all(&mut self, kind: &str) {
        for spot in self.find(kind).collect::<Vec<_>>() {
            self.put(spot, EMPTY);
        }
    }

    /// The cells that hold a kind, in reading order.
    pub fn find(&self, kind: &str) -> impl Iterator<Item = Spot> {
        let of_kind = self.header.symbols.iter().filter(|(_, meaning)| meaning.kind() == Some(kind));
        let symbols: Vec<char> = of_kind.map(|(symbol, _)| *symbol).collect();
        self.bounds().spots().filter(move |spot| symbols.contains(&self.symbol(*spot)))
    }

    pub fn copy(&self, block: Block) -> Clip {
        let mut meanings = BTreeMap::new();
        for spot in block.spots() {
            if let Some(meaning) = self.meaning(spot) {
                meanings.entry(self.symbol(spot)).or_insert_with(|| meaning.clone());
            }
        }
        Clip { block, symbols: block.spots().map(|spot| self.symbol(spot)).collect(), meanings }
    }

    /// Writes `clip` with its first cell at `corner`. Nothing is written if the header cannot be
    /// given the characters that it needs.
    pub fn paste(&mut self, clip: &Clip, corner: Spot) -> Option<()> {
        let mut own = BTreeMap::new();
        for (symbol, meaning) in &clip.meanings {
            if self.header.symbols.get(symbol) != Some(meaning) {
                own.insert(*symbol, self.symbol_for(meaning)?);
            }
        }
        let block = Block::sized(corner, clip.block.columns(), clip.block.rows());
        for (spot, symbol) in block.spots().zip(&clip.symbols) {
            self.put(spot, *own.get(symbol).unwrap_or(symbol));
        }
        Some(())
    }

    /// Moves the contents of `block`, so that its first cell is at `corner`.
    pub fn shift(&mut self, block: Block, corner: Spot) {
        if corner != block.first {
            let clip = self.copy(block);
            self.cover(block, EMPTY);
            self.paste(&clip, corner);
        }
    }
}
