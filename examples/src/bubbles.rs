//! An endless game on one screen, with no level file, hero or lives: pop each bubble before it escapes.
//!
//! It shows what a game can add to its screens: an option, a saved record, a language and a page.

use leptos::prelude::*;
use lutin::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::json;

const BUBBLE: Sheet = Sheet::new("art/bubble.svg");
const SPRAY: Particles = Particles::color("#d6f6ff").count(10).speed(1.8).gravity(0.05);
const SIZE: f64 = 40.0;

const CURRENT: Choice = Choice::new("current", "Current", &["Gentle", "Strong"]);

/// Version 1 was the bare number of bubbles popped.
const LOGBOOK: Record<Logbook> = Record::new("logbook", 2)
    .migrate(|_from, popped| Some(json!({ "popped": popped.as_u64()?, "dives": 0 })));

#[derive(Default, Serialize, Deserialize)]
struct Logbook {
    popped: u32,
    dives: u32,
}

/// How fast bubbles rise, in pixels a tick.
#[derive(Clone, Default)]
struct Current(f64);

/// Nobody sees it. It lets the bubbles go, ever more often.
#[derive(Clone, Default)]
struct Vent(Timer);

impl GameObject for Vent {
    fn body(&self) -> Body {
        Body::new(1, 1).intangible()
    }

    fn step(&mut self, me: &mut Me) {
        if let Some(choice) = me.command("current") {
            me.state::<Current>().0 = if choice == 0 { 0.6 } else { 1.2 };
        }
        if self.0.tick() || !self.0.running() {
            self.0 = Timer::new(50_u32.saturating_sub(me.game().score() / 2).max(12));
            let view = me.game().view();
            let x = me.random(SIZE..view.right() - SIZE);
            me.spawn(Bubble, (x, view.bottom() + SIZE / 2.0));
        }
    }
}

#[derive(Clone, Default)]
struct Bubble;

impl GameObject for Bubble {
    fn body(&self) -> Body {
        Body::new(SIZE, SIZE).intangible().sprite(&BUBBLE)
    }

    fn step(&mut self, me: &mut Me) {
        let sway = Angle::degrees(f64::from(me.age()) * 3.0).sin();
        let rise = me.state::<Current>().0;
        me.set_speed((0.3 * sway, -rise));
        if me.pressed(Control::CLICK) && me.pointer().is_some_and(|at| me.distance_to(at) < SIZE / 2.0) {
            me.add_score(1);
            me.burst(&SPRAY, me.position());
            me.kill();
        } else if me.bounds().bottom() < 0.0 {
            me.lose();
        }
    }

    fn draw(&self, me: &Object, look: &mut Look) {
        look.anchor = vec2(0.5, 0.5);
        look.scale =
            Tween::new(vec2(1.05, 0.95), vec2(0.95, 1.05), 30).ease(Ease::InOut).back_and_forth(me.age());
    }
}

fn write_up(game: &Game, saves: Saves) {
    saves.update(&LOGBOOK, |logbook| {
        logbook.popped = logbook.popped.saturating_add(game.score());
        logbook.dives = logbook.dives.saturating_add(1);
    });
}

fn logbook() -> impl IntoView {
    let Logbook { popped, dives } = expect_context::<Saves>().load(&LOGBOOK);
    let current = use_choice(CURRENT);
    view! {
        <Screen title="Logbook">
            <dl class="logbook">
                <dt>{translate("Bubbles popped")}</dt>
                <dd>{popped}</dd>
                <dt>{translate("Dives")}</dt>
                <dd>{dives}</dd>
                <dt>{translate("Current")}</dt>
                <dd>{move || translate(["Gentle", "Strong"][current.get()])}</dd>
            </dl>
        </Screen>
    }
}

/// Whatever a table leaves out is shown in English.
const SPANISH: &str = "
    Bubbles = Burbujas
    Play = Jugar
    Options = Opciones
    Scoreboard = Clasificación
    Logbook = Bitácora
    Menu = Menú
    Language = Idioma
    Score = Puntos
    Time = Tiempo
    Game over = Fin de la partida
    Current = Corriente
    Gentle = Suave
    Strong = Fuerte
    Bubbles popped = Burbujas reventadas
    Dives = Inmersiones";

/// The framework's own words are in French already.
const FRENCH: &str = "
    Bubbles = Bulles
    Logbook = Journal de bord
    Current = Courant
    Gentle = Doux
    Strong = Fort
    Bubbles popped = Bulles éclatées
    Dives = Plongées";

pub fn start() {
    let rules = Rules::new("bubbles")
        .title("Bubbles")
        .smooth_art()
        .controls(&[])
        .setting(Setting::new("sea").sky("linear-gradient(#1d86ab, #0b2b4a)"))
        .always::<Vent>("vent")
        .spawned::<Bubble>("bubble");
    App::new(rules)
        .hud([HudField::SCORE, HudField::TIME])
        .ranking(Ranking::LongestTime)
        .choice(CURRENT)
        .on_end(write_up)
        .page("logbook.html", "Logbook", logbook)
        .language(Language::new("es", "Español", SPANISH))
        .language(Language::new("fr", "Français", FRENCH))
        .mount();
}
