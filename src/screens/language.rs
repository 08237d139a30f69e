//! Translation. English text is its own key, so a missing word shows in English.

use leptos::prelude::*;

use super::preferences::Preferences;
use super::shell::Shell;

/// A language, as a table from English to it.
///
/// The table has one `English = translation` to a line. It may hold the framework's words, the game's
/// own, and the titles of levels. `{}` stands for a value, and lines that begin with `#` are comments.
///
/// ```
/// # use lutin::prelude::*;
/// let german = Language::new("de", "Deutsch", "Play = Spielen\nOptions = Optionen");
/// ```
#[derive(Clone, Debug)]
pub struct Language {
    pub(super) code: &'static str,
    pub(super) name: &'static str,
    tables: Vec<&'static str>,
}

impl Language {
    /// A language by its BCP 47 code and by what its speakers call it.
    pub fn new(code: &'static str, name: &'static str, table: &'static str) -> Self {
        Self { code, name, tables: vec![table] }
    }

    pub(super) fn built_in() -> [Self; 2] {
        [Self::new("en", "English", ""), Self::new("fr", "Français", include_str!("french.txt"))]
    }

    pub(super) fn extend(&mut self, more: Self) {
        self.tables.extend(more.tables);
    }

    fn word(&self, english: &str) -> Option<&'static str> {
        let mut lines = self.tables.iter().rev().flat_map(|table| table.lines());
        lines.find_map(|line| {
            line.trim_start().strip_prefix(english)?.trim_start().strip_prefix('=').map(str::trim)
        })
    }
}

/// The language that the player chose, or else the first of the browser's that the game has.
pub(super) fn current(shell: Shell, preferences: &Preferences) -> Language {
    let app = shell.app();
    let browser = window().navigator().languages().into_iter().filter_map(|tag| tag.as_string());
    let known = |tag: &str| app.languages.iter().find(|language| language.code.eq_ignore_ascii_case(tag));
    let mut tags = preferences.language.clone().into_iter().chain(browser);
    tags.find_map(|tag| known(&tag).or_else(|| known(tag.split('-').next()?)))
        .unwrap_or(&app.languages[0])
        .clone()
}

/// `english` in the player's language. Outside an [`App`](crate::App), or without a translation, it
/// is returned as it is.
pub fn translate(english: &str) -> String {
    let language = use_context::<Shell>().map(|shell| current(shell, &shell.preferences.read_untracked()));
    language
        .and_then(|language| language.word(english))
        .filter(|_| !english.is_empty())
        .unwrap_or(english)
        .into()
}

/// The translation of `english`, with each `{}` replaced by the next of `values`.
pub(super) fn fill(english: &str, values: &[&str]) -> String {
    let pattern = translate(english);
    pattern
        .split("{}")
        .zip(values.iter().chain(std::iter::repeat(&"")))
        .flat_map(|(part, value)| [part, value])
        .collect()
}
