//! Versioned records that are never lost: not to damage, to a newer version, or to a full disk.

use std::collections::{HashMap, HashSet};
use std::marker::PhantomData;

use leptos::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::shelf::Shelf;

/// Records whose names begin so are given up when storage is full.
pub(crate) const EXPENDABLE: &str = "replay:";
/// Records whose names begin so are the player's own levels, which an import must not replace.
pub(crate) const DRAFT: &str = "draft:";
const SET_ASIDE: &str = "damaged:";
/// Keeps the names of a game's own records apart from the framework's.
const GAME_OWN: &str = "game:";

/// Something that a game keeps between visits, with the version of its shape.
///
/// ```
/// # use lutin::prelude::*;
/// /// Version 1 held one hat; version 2 holds a list.
/// const HATS: Record<Vec<String>> = Record::new("hats", 2).migrate(|_from, hat| Some(vec![hat].into()));
///
/// fn award(saves: Saves, hat: &str) {
///     saves.update(&HATS, |hats| hats.push(hat.into()));
/// }
/// ```
pub struct Record<T> {
    family: &'static str,
    name: &'static str,
    version: u32,
    migrate: fn(u32, Value) -> Option<Value>,
    shape: PhantomData<fn() -> T>,
}

impl<T> Record<T> {
    /// A record of the game's own. Raise `version` when old data no longer reads as a `T`.
    pub const fn new(name: &'static str, version: u32) -> Self {
        Self { family: GAME_OWN, name, version, migrate: |_, data| Some(data), shape: PhantomData }
    }

    /// Sets the function that takes data from version `from` to the next. It is called once for each
    /// version in between; `None` has the record set aside as damaged. The data is a [`Json`](crate::Json).
    pub const fn migrate(mut self, migrate: fn(from: u32, data: Value) -> Option<Value>) -> Self {
        self.migrate = migrate;
        self
    }

    /// One of the framework's records or, if `name` ends in a colon, a family of them.
    pub(crate) const fn framework(name: &'static str, version: u32) -> Self {
        Self { family: "", ..Self::new(name, version) }
    }

    pub(crate) fn key(&self, member: &str) -> String {
        [self.family, self.name, member].concat()
    }
}

impl<T: Serialize + DeserializeOwned> Record<T> {
    pub(crate) fn decode(&self, text: &str) -> Result<T, Trouble> {
        T::deserialize(upgraded(text, self.version, self.migrate)?).map_err(|_| Trouble::Damaged)
    }

    pub(crate) fn encode(&self, data: &T) -> String {
        let data = serde_json::to_string(data).unwrap_or_default();
        format!(r#"{{"version":{},"data":{data}}}"#, self.version)
    }
}

#[derive(Deserialize)]
struct Envelope {
    version: u32,
    data: Value,
}

fn upgraded(text: &str, current: u32, migrate: fn(u32, Value) -> Option<Value>) -> Result<Value, Trouble> {
    let Envelope { version, data } = serde_json::from_str(text).map_err(|_| Trouble::Damaged)?;
    if version > current {
        return Err(Trouble::Newer);
    }
    (version..current).try_fold(data, |data, from| migrate(from, data)).ok_or(Trouble::Damaged)
}

/// The version in a stored record, unless it is no record at all.
pub(crate) fn version_of(text: &str) -> Option<u32> {
    serde_json::from_str::<Envelope>(text).ok().map(|envelope| envelope.version)
}

pub(crate) fn is_set_aside(name: &str) -> bool {
    name.starts_with(SET_ASIDE)
}

/// What the player should be told about their saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trouble {
    Denied,
    Full,
    ReplaysDropped,
    Damaged,
    Newer,
}

/// A game's saved data, in `localStorage` or, where that is denied or full, in memory.
///
/// An [`App`](crate::App) provides one through context, and includes all of it when the player exports.
#[derive(Clone, Copy)]
pub struct Saves {
    vault: StoredValue<Vault, LocalStorage>,
    /// Each kind once.
    pub(crate) troubles: RwSignal<Vec<Trouble>>,
}

struct Vault {
    shelf: Shelf,
    /// Stored records that must not be written over.
    sealed: HashSet<String>,
}

impl Saves {
    /// Opens the saves of the game that [`Rules::new`](crate::Rules::new) calls `game`.
    pub fn open(game: &str) -> Self {
        let shelf = Shelf::open(game);
        let troubles = RwSignal::new(if shelf.is_lasting() { vec![] } else { vec![Trouble::Denied] });
        Self { vault: StoredValue::new_local(Vault { shelf, sealed: HashSet::new() }), troubles }
    }

    /// Reads a record. One that is absent, damaged or from a newer version reads as the default.
    pub fn load<T: Serialize + DeserializeOwned + Default>(self, record: &Record<T>) -> T {
        self.read(record, "").unwrap_or_default()
    }

    /// Changes a record as it is stored at this moment, so that another tab's changes are kept.
    ///
    /// A change that JSON cannot hold, such as an infinite number, is logged and not kept.
    pub fn update<T: Serialize + DeserializeOwned + Default>(
        self,
        record: &Record<T>,
        change: impl FnOnce(&mut T),
    ) {
        let mut data = self.load(record);
        change(&mut data);
        let text = record.encode(&data);
        match record.decode(&text) {
            Ok(_) => self.put(&record.key(""), text),
            Err(_) => crate::log!(
                "the record `{}` was not changed, as it could not have been read again",
                record.name
            ),
        }
    }

    pub(crate) fn read<T: Serialize + DeserializeOwned>(self, record: &Record<T>, member: &str) -> Option<T> {
        let name = record.key(member);
        let text = self.text(&name)?;
        record.decode(&text).map_err(|trouble| self.protect(&name, &text, trouble)).ok()
    }

    pub(crate) fn text(self, name: &str) -> Option<String> {
        self.vault.read_value().shelf.get(name)
    }

    /// Writes a record. Read it first, so that one which must be kept has been noticed.
    pub(crate) fn write<T: Serialize + DeserializeOwned>(self, record: &Record<T>, member: &str, data: &T) {
        self.put(&record.key(member), record.encode(data));
    }

    pub(crate) fn remove(self, name: &str) {
        self.vault.write_value().shelf.remove(name);
    }

    /// Every readable record of a family, by the rest of its name.
    pub(crate) fn members<T: Serialize + DeserializeOwned>(self, family: &Record<T>) -> Vec<(String, T)> {
        let (names, prefix) = (self.vault.read_value().shelf.names(), family.key(""));
        let members = names.iter().filter_map(|name| name.strip_prefix(&prefix));
        members.filter_map(|member| Some((member.to_owned(), self.read(family, member)?))).collect()
    }

    /// The text of every record, those set aside or from a newer version included.
    pub(crate) fn everything(self) -> HashMap<String, String> {
        let Vault { shelf, sealed } = &*self.vault.read_value();
        let text = |name: &str| if sealed.contains(name) { shelf.stored(name) } else { shelf.get(name) };
        let entry = |name: String| {
            let text = text(&name)?;
            let sound = is_set_aside(&name) || version_of(&text).is_some();
            Some((if sound { name } else { format!("{SET_ASIDE}0:{name}") }, text))
        };
        shelf.names().into_iter().filter_map(entry).collect()
    }

    pub(crate) fn put(self, name: &str, text: String) {
        let mut troubles = Vec::new();
        self.vault.update_value(|Vault { shelf, sealed }| {
            if sealed.contains(name) || !shelf.is_lasting() {
                return shelf.remember(name, text);
            }
            let mut given_up = Vec::new();
            while !shelf.store(name, &text) {
                let replays = shelf
                    .names()
                    .into_iter()
                    .filter(|other| other.starts_with(EXPENDABLE) && !sealed.contains(other));
                let largest = replays
                    .filter_map(|other| Some((shelf.stored(&other)?, other)))
                    .max_by_key(|(text, _)| text.len());
                let Some((replay, other)) = largest.filter(|_| !name.starts_with(EXPENDABLE)) else {
                    // Giving them up did not help, so they can have their room back.
                    given_up.retain(|(other, replay): &(String, String)| !shelf.store(other, replay));
                    shelf.remember(name, text);
                    troubles.push(Trouble::Full);
                    break;
                };
                shelf.remove(&other);
                given_up.push((other, replay));
            }
            troubles.extend((!given_up.is_empty()).then_some(Trouble::ReplaysDropped));
            given_up.into_iter().for_each(|(other, replay)| shelf.remember(&other, replay));
        });
        troubles.into_iter().for_each(|trouble| self.tell(trouble));
    }

    /// Moves a record to a name of its own, and says whether there was room for that.
    pub(crate) fn set_aside(self, name: &str, text: &str) -> bool {
        let shelf = &mut self.vault.write_value().shelf;
        let aside = (1..)
            .map(|number: u32| format!("{SET_ASIDE}{number}:{name}"))
            .find(|aside| shelf.get(aside).is_none());
        let moved = aside.is_some_and(|aside| shelf.store(&aside, text));
        if moved {
            shelf.remove(name);
        }
        moved
    }

    /// Makes sure that a record which cannot be read is not written over.
    fn protect(self, name: &str, text: &str, trouble: Trouble) {
        if trouble != Trouble::Damaged || !self.set_aside(name, text) {
            self.vault.write_value().sealed.insert(name.into());
        }
        self.tell(trouble);
    }

    fn tell(self, trouble: Trouble) {
        if !self.troubles.read_untracked().contains(&trouble) {
            self.troubles.write().push(trouble);
        }
    }
}
