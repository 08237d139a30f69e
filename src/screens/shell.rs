//! What all the pages share, above the router, so that a run survives a visit to the options.

use std::sync::Arc;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::App;
use super::language::{fill, translate};
use super::navigation::{Capture, Device};
use super::preferences::{PREFERENCES, Preferences};
use super::visit::Visit;
use crate::browser::saves::{Saves, Trouble};
use crate::catalog::Catalog;
use crate::sim::{Game, Replay, Start};
use crate::stage::{LoopStore, Scaling, scoped_memo};

const NOTICE_MILLISECONDS: u32 = 9000;

#[derive(Clone, Copy)]
pub(super) struct Shell {
    app: StoredValue<Arc<App>>,
    /// Filled before any page is shown.
    pub catalog: StoredValue<Arc<Catalog>>,
    pub store: LoopStore,
    pub saves: Saves,
    pub preferences: RwSignal<Preferences>,
    /// The level being played, for as long as it can be returned to.
    pub visit: StoredValue<Option<Visit>>,
    /// A replay that the player opened from a file, until the play page takes it.
    pub opened_replay: StoredValue<Option<Replay>>,
    /// The id of the score that this page last added.
    pub newest_score: StoredValue<Option<String>>,
    /// What the player last used.
    pub device: RwSignal<Device>,
    /// What takes the next key or button, in place of the menus.
    pub capture: RwSignal<Option<Capture>>,
    pub notices: RwSignal<Vec<String>>,
    /// How many dialogs are open.
    pub dialogs: RwSignal<u32>,
    /// What screen readers are told.
    pub announcement: RwSignal<String>,
}

/// The shell, from context.
pub(super) fn shell() -> Shell {
    expect_context()
}

impl Shell {
    pub fn provide(app: App) -> Self {
        let saves = Saves::open(app.rules.0.name);
        let store = LoopStore::new(Game::new(&app.rules, &app.rules.empty_level(), Start::default()));
        let shell = Self {
            app: StoredValue::new(Arc::new(app)),
            catalog: StoredValue::default(),
            store,
            saves,
            preferences: RwSignal::new(saves.load(&PREFERENCES)),
            visit: StoredValue::default(),
            opened_replay: StoredValue::default(),
            newest_score: StoredValue::default(),
            device: RwSignal::new(Device::likeliest()),
            capture: RwSignal::default(),
            notices: RwSignal::default(),
            dialogs: RwSignal::default(),
            announcement: RwSignal::default(),
        };
        provide_context(shell);
        provide_context(store);
        provide_context(saves);
        Effect::new(move || shell.preferences.read().apply(shell));
        shell.report_troubles();
        shell
    }

    pub fn app(self) -> Arc<App> {
        self.app.get_value()
    }

    pub fn scaling(self) -> Memo<Scaling> {
        scoped_memo(move |_| self.preferences.read().scaling)
    }

    pub fn prefer(self, change: impl FnOnce(&mut Preferences)) {
        self.saves.update(&PREFERENCES, |stored| {
            change(stored);
            self.preferences.set(stored.clone());
        });
    }

    /// Shows a line of text for a few seconds.
    pub fn notify(self, text: String) {
        if !self.notices.read_untracked().contains(&text) {
            self.notices.write().push(text.clone());
            Timeout::new(NOTICE_MILLISECONDS, move || self.notices.write().retain(|shown| *shown != text))
                .forget();
        }
    }

    fn report_troubles(self) {
        Effect::new(move |told: Option<usize>| {
            let troubles = self.saves.troubles.get();
            for trouble in &troubles[told.unwrap_or(0)..] {
                self.notify(translate(match trouble {
                    Trouble::Denied => {
                        "This browser does not let the game save. Progress lasts until you close the page."
                    }
                    Trouble::Full => "Storage is full. New progress lasts until you close the page.",
                    Trouble::ReplaysDropped => "Storage is full. Replays were removed to keep your scores.",
                    Trouble::Damaged => "Some saved data was damaged. It has been set aside, not erased.",
                    Trouble::Newer => {
                        "Some saved data is from a newer version of the game. It has been left as it is."
                    }
                }));
            }
            troubles.len()
        });
        let failed = self.store.core().audio.failed.clone();
        Effect::new(move || {
            failed.get().into_iter().for_each(|path| self.notify(fill("{} could not be played.", &[path])))
        });
    }
}
