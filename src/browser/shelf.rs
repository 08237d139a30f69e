//! One game's corner of `localStorage`, with memory standing in for whatever that will not take.

use std::collections::HashMap;

use leptos::prelude::window;
use web_sys::Storage;

pub(super) struct Shelf {
    /// Games on one host share an origin, so every key begins with the game's name.
    prefix: String,
    storage: Option<Storage>,
    /// Values that last only as long as the page. They hide stored ones of the same name.
    memory: HashMap<String, String>,
}

impl Shelf {
    pub fn open(game: &str) -> Self {
        let prefix = format!("lutin:{}:", game.replace('%', "%25").replace(':', "%3A"));
        let storage =
            window().local_storage().ok().flatten().filter(|storage| storage.get_item(&prefix).is_ok());
        Self { prefix, storage, memory: HashMap::new() }
    }

    pub fn is_lasting(&self) -> bool {
        self.storage.is_some()
    }

    pub fn get(&self, name: &str) -> Option<String> {
        self.memory.get(name).cloned().or_else(|| self.stored(name))
    }

    pub fn stored(&self, name: &str) -> Option<String> {
        self.storage.as_ref()?.get_item(&self.key(name)).ok()?
    }

    /// Returns whether storage took it.
    pub fn store(&mut self, name: &str, value: &str) -> bool {
        let taken =
            self.storage.as_ref().is_some_and(|storage| storage.set_item(&self.key(name), value).is_ok());
        if taken {
            self.memory.remove(name);
        }
        taken
    }

    pub fn remember(&mut self, name: &str, value: String) {
        self.memory.insert(name.into(), value);
    }

    pub fn remove(&mut self, name: &str) {
        self.memory.remove(name);
        if let Some(storage) = &self.storage {
            let _ = storage.remove_item(&self.key(name));
        }
    }

    pub fn names(&self) -> Vec<String> {
        let keys = self
            .storage
            .iter()
            .flat_map(|storage| (0..storage.length().unwrap_or(0)).map(|index| storage.key(index)));
        let own = keys.filter_map(|key| Some(key.ok()??.strip_prefix(&self.prefix)?.to_owned()));
        own.filter(|name| !self.memory.contains_key(name)).chain(self.memory.keys().cloned()).collect()
    }

    fn key(&self, name: &str) -> String {
        format!("{}{name}", self.prefix)
    }
}
