//! Large scenery, behind the tiles. Each setting has its own pictures.

use lutin::prelude::*;

use crate::art;

#[derive(Clone)]
pub struct Prop(&'static str);

impl Prop {
    pub const TALL: Self = Self("a");
    pub const LOW: Self = Self("b");
    pub const LANDMARK: Self = Self("c");
}

impl GameObject for Prop {
    fn body(&self) -> Body {
        Body::new(64, 80).intangible().sprite(&art::PROP).order(-2)
    }

    fn draw(&self, _: &Object, look: &mut Look) {
        look.animation = self.0;
    }
}
