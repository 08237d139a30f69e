//! The figures along the top of the stage. Each is a slice of the game, and changes by itself.

use gloo_timers::callback::Interval;
use leptos::prelude::*;

use super::shell::Shell;
use super::translate;
use crate::browser::keep;
use crate::sim::Game;
use crate::stage::LoopStore;

/// One figure of the HUD. Its element is `[data-hud="NAME"]`, and it is hidden while its text is empty.
///
/// ```
/// # use lutin::prelude::*;
/// const FALLS: HudField = HudField::new("falls", "Falls", |game| game.deaths().to_string());
/// ```
#[derive(Clone, Copy, Debug)]
pub struct HudField {
    name: &'static str,
    label: &'static str,
    text: fn(&Game) -> String,
}

impl HudField {
    /// The score.
    pub const SCORE: Self = Self::new("score", "Score", |game| game.score().to_string());
    /// The lives left.
    pub const LIVES: Self =
        Self::new("lives", "Lives", |game| game.lives().map(|lives| lives.to_string()).unwrap_or_default());
    /// The seconds on the clock or, in a game without a time limit, the time played.
    pub const TIME: Self = Self::new("time", "Time", |game| {
        game.time_left().map_or_else(|| super::widgets::clock(game.tick()), |seconds| seconds.to_string())
    });

    /// A field that shows `label`, then what `text` makes of the game.
    pub const fn new(name: &'static str, label: &'static str, text: fn(&Game) -> String) -> Self {
        Self { name, label, text }
    }
}

pub(super) fn hud(shell: Shell) -> AnyView {
    let (store, app) = (shell.store, shell.app());
    let field = |&HudField { name, label, text }: &HudField| {
        let text = store.select(text);
        view! {
            <div data-field=name hidden=move || text.read().is_empty()>
                <dt>{translate(label)}</dt>
                <dd data-hud=name>{move || text.get()}</dd>
            </div>
        }
    };
    let fields = (!app.hud.is_empty())
        .then(|| view! { <dl class="lutin-hud">{app.hud.iter().map(field).collect_view()}</dl> });
    let frame_rate = shell.preferences.read_untracked().frame_rate.then(|| {
        let pace = pace(store);
        view! { <p class="lutin-frame-rate" data-hud="fps">{move || format!("{} fps", pace.get().round() as u32)}</p> }
    });
    (fields, frame_rate, app.overlay.as_ref().map(|overlay| overlay())).into_any()
}

/// Frames a second, measured twice in each.
pub(super) fn pace(store: LoopStore) -> ReadSignal<f64> {
    let (pace, set_pace) = signal(0.0);
    let reading = move || (store.core().meter.get().0, js_sys::Date::now());
    let mut before = reading();
    keep(Interval::new(500, move || {
        let (now, (frames, then)) = (reading(), before);
        before = now;
        set_pace.set(f64::from(now.0.wrapping_sub(frames)) * 1000.0 / (now.1 - then).max(1.0));
    }));
    pace
}
