//! The four places where levels are set: each has its own sky, backdrops, terrain and tune.

use lutin::prelude::*;

use crate::{art, sounds};

/// Every setting, with the forest first.
pub fn all() -> [Setting; 4] {
    [forest(), cave(), canopy(), ruin()]
}

fn forest() -> Setting {
    Setting::new("forest")
        .sky("#8fd0d8")
        .backdrop(Backdrop::new("art/forest-far.png").parallax(0.08, 0.04))
        .backdrop(Backdrop::new("art/forest-middle.png").parallax(0.22, 0.1))
        .backdrop(Backdrop::new("art/forest-near.png").parallax(0.45, 0.2))
        .music(&sounds::FOREST)
}

fn cave() -> Setting {
    Setting::new("cave")
        .sky("#1c1830")
        .swap(&art::TERRAIN, &art::CAVE_TERRAIN)
        .swap(&art::PROP, &art::CAVE_PROP)
        .backdrop(Backdrop::new("art/cave-far.png").parallax(0.1, 0.04))
        .backdrop(Backdrop::new("art/cave-middle.png").parallax(0.25, 0.1))
        .backdrop(Backdrop::new("art/cave-near.png").parallax(0.45, 0.2))
        .music(&sounds::CAVE)
}

fn canopy() -> Setting {
    Setting::new("canopy")
        .sky("#f6d9a8")
        .swap(&art::TERRAIN, &art::CANOPY_TERRAIN)
        .swap(&art::PROP, &art::CANOPY_PROP)
        .backdrop(Backdrop::new("art/canopy-far.png").parallax(0.08, 0.08).tiled())
        .backdrop(Backdrop::new("art/canopy-middle.png").parallax(0.22, 0.22).tiled())
        .backdrop(Backdrop::new("art/canopy-near.png").parallax(0.45, 0.45).tiled())
        .music(&sounds::CANOPY)
}

fn ruin() -> Setting {
    Setting::new("ruin")
        .sky("#3d2c55")
        .swap(&art::TERRAIN, &art::RUIN_TERRAIN)
        .swap(&art::PROP, &art::RUIN_PROP)
        .backdrop(Backdrop::new("art/ruin-far.png").parallax(0.05, 0.03))
        .backdrop(Backdrop::new("art/ruin-middle.png").parallax(0.2, 0.1))
        .backdrop(Backdrop::new("art/ruin-near.png").parallax(0.45, 0.2))
        .music(&sounds::RUIN)
}
