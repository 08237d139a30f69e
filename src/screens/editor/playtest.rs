//! Playing the level in hand, as its designer or as someone who was sent it.

use leptos::prelude::*;
use web_sys::Event;

use super::commands::{Command, PLAY};
use super::controls::plain_button;
use super::state::{Editor, Mode};
use super::{drafts, pointer, review, tools};
use crate::browser::{keep, listen};
use crate::level::document::Spot;
use crate::screens::campaign::Best;
use crate::screens::language::fill;
use crate::screens::widgets::{self, back_button, button, changing, clock, collectibles, group, link, text};
use crate::screens::{controls, hud, play, touch, translate};
use crate::sim::{Game, Outcome, Start};
use crate::stage::Stage;

const EDIT: Command = Command { label: "Edit", icon: "M2 14l1-4 8-8 3 3-8 8z", run: edit, ..PLAY };

/// Plays from a cell or from the start, unless the level has errors.
pub(super) fn begin(editor: Editor, from: Option<Spot>) {
    tools::release(editor);
    let playable = review::playable(editor).is_some();
    editor.mode.set(if playable { Mode::Playing(from) } else { Mode::Editing });
}

fn edit(editor: Editor) {
    editor.mode.set(Mode::Editing);
}

fn start(editor: Editor, from: Option<Spot>) {
    let (shell, Some(level)) = (editor.shell, editor.review.read_untracked().level.clone()) else { return };
    let mut start = Start::new((js_sys::Math::random() * f64::from(u32::MAX)) as u64);
    if let Some(spot) = from {
        start = start.at(editor.area(spot.into()).feet());
    }
    shell.store.load(Game::new(&editor.rules(), &level, start));
    shell.store.resume();
    play::send_options(shell);
}

pub(super) fn view(editor: Editor, from: Option<Spot>) -> AnyView {
    let (shell, store) = (editor.shell, editor.shell.store);
    start(editor, from);
    let (paused, outcome) = (RwSignal::new(false), store.select(Game::outcome));
    keep(listen(&window(), "visibilitychange", move |_: &Event| {
        _ = document().hidden().then(|| paused.set(true))
    }));
    Effect::new(move || {
        store.core().held.set(paused.get());
        match outcome.get() {
            Some(Outcome::Won) if from.is_none() => drafts::note_win(editor, store.with(achieved)),
            None if !paused.get() => request_animation_frame(pointer::focus_stage),
            _ => {}
        }
    });
    let again = move || {
        start(editor, from);
        paused.set(false);
    };
    let dialog = changing(move || {
        let (name, title, mut parts) = match outcome.get() {
            Some(outcome) => {
                let Best { score, ticks, found } = store.with(achieved);
                let figures = fill("Score {} · Time {}", &[&score.to_string(), &clock(ticks)]);
                let title = if outcome == Outcome::Won { "Level complete" } else { "Game over" };
                (
                    "result",
                    title,
                    vec![text("lutin-standing", figures), collectibles(&found), button("Play again", again)],
                )
            }
            None if paused.get() => (
                "pause",
                "Paused",
                vec![back_button("Continue", move || paused.set(false)), button("Restart", again)],
            ),
            None => return ().into_any(),
        };
        parts.extend([button("Edit", move || edit(editor)), link("index.html", "Menu")]);
        untrack(|| widgets::dialog(name, translate(title), group("lutin-menu", parts)))
    });
    let title = editor.document.read_value().header().title.clone();
    let banner = title.clone().filter(|_| from.is_none());
    view! {
        <div class="lutin-play lutin-playtest" role="main">
            <h1 class="lutin-unseen">{title.unwrap_or_else(|| translate("Untitled"))}</h1>
            <Stage store views=shell.app().views.clone() scaling=shell.scaling()>
                {hud::hud(shell)}
                {banner.map(|title| view! { <p class="lutin-banner" aria-hidden="true">{title}</p> })}
                {from.is_none().then(|| controls::reminder(shell))}
            </Stage>
            <button type="button" class="lutin-pause" aria-label=translate("Pause") data-back="" data-pause="" on:click=move |_| paused.set(true)></button>
            {plain_button(editor, EDIT)}
            {touch::controls(shell)}
            {dialog}
        </div>
    }
    .into_any()
}

fn achieved(game: &Game) -> Best {
    Best { score: game.score(), ticks: game.tick(), found: game.collectibles() }
}
