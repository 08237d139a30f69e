//! Sprite sheets, as a game declares them. Only the stage ever sees the image.

/// An image cut into equal frames, counted from 0 in reading order.
///
/// ```
/// # use lutin::prelude::*;
/// const RUNNING: Sheet = Sheet::new("hero-run.png").grid(6, 1).fps(14.0);
/// const HERO: Sheet = Sheet::new("hero.png").grid(4, 2).fps(8.0).animations(&[
///     Animation::new("idle", &[0, 1]),
///     Animation::new("fall", &[4, 5, 6]).once(),
///     Animation::sheet("run", &RUNNING),
/// ]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sheet {
    pub(crate) path: &'static str,
    /// Whether `path` is that of Aseprite's JSON, which gives the frames and animations.
    pub(crate) aseprite: bool,
    pub(crate) columns: u16,
    pub(crate) rows: u16,
    pub(crate) margin: u16,
    pub(crate) spacing: u16,
    pub(crate) fps: f64,
    pub(crate) scale: f64,
    pub(crate) animations: &'static [Animation],
}

impl Sheet {
    /// A sheet of one frame. `path` is relative to the page, that is to the `public/` folder.
    pub const fn new(path: &'static str) -> Self {
        Self {
            path,
            aseprite: false,
            columns: 1,
            rows: 1,
            margin: 0,
            spacing: 0,
            fps: 10.0,
            scale: 1.0,
            animations: &[],
        }
    }

    /// A sheet that Aseprite exported with JSON data. Its tags are its animations, each with its own
    /// durations, direction and repeats, so of the other methods only [`scale`](Self::scale) applies.
    ///
    /// ```
    /// # use lutin::prelude::*;
    /// const HERO: Sheet = Sheet::aseprite("art/hero.json");
    /// ```
    ///
    /// # Panics
    /// Unless `path` ends in `.json`.
    pub const fn aseprite(path: &'static str) -> Self {
        assert!(
            matches!(path.as_bytes(), [.., b'.', b'j', b's', b'o', b'n']),
            "name the sheet's `.json` file"
        );
        Self { aseprite: true, ..Self::new(path) }
    }

    /// Cuts the image into frames. Without named animations, all of them play in a loop.
    ///
    /// # Panics
    /// If either number is 0, or the sheet is from Aseprite.
    pub const fn grid(mut self, columns: u16, rows: u16) -> Self {
        assert!(columns > 0 && rows > 0, "a sheet has at least one column and one row");
        assert!(!self.aseprite, "an Aseprite sheet brings its own frames");
        (self.columns, self.rows) = (columns, rows);
        self
    }

    /// Sets the pixels between the image's edges and the frames.
    pub const fn margin(mut self, pixels: u16) -> Self {
        self.margin = pixels;
        self
    }

    /// Sets the pixels between two frames.
    pub const fn spacing(mut self, pixels: u16) -> Self {
        self.spacing = pixels;
        self
    }

    /// Sets the frames per second, 10 by default.
    pub const fn fps(mut self, fps: f64) -> Self {
        self.fps = fps;
        self
    }

    /// Sets how many pixels of the world one pixel of the image covers.
    pub const fn scale(mut self, scale: f64) -> Self {
        self.scale = scale;
        self
    }

    /// Names its animations. The first plays until an object chooses another.
    ///
    /// # Panics
    /// If the sheet is from Aseprite.
    pub const fn animations(mut self, animations: &'static [Animation]) -> Self {
        assert!(!self.aseprite, "the tags of an Aseprite sheet are its animations");
        self.animations = animations;
        self
    }

    /// This sheet and those in which some of its animations lie.
    pub(crate) fn with_parts(&'static self) -> impl Iterator<Item = &'static Self> {
        std::iter::once(self).chain(self.animations.iter().filter_map(|animation| animation.sheet))
    }
}

/// A named run of frames in a [`Sheet`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Animation {
    pub(crate) name: &'static str,
    /// Empty for every frame of the sheet.
    pub(crate) frames: &'static [u16],
    pub(crate) sheet: Option<&'static Sheet>,
    pub(crate) fps: Option<f64>,
    pub(crate) once: bool,
}

impl Animation {
    /// A loop of `frames`, at the speed of its sheet.
    pub const fn new(name: &'static str, frames: &'static [u16]) -> Self {
        Self { name, frames, sheet: None, fps: None, once: false }
    }

    /// A loop of all the frames of another file.
    ///
    /// # Panics
    /// If that sheet is from Aseprite.
    pub const fn sheet(name: &'static str, sheet: &'static Sheet) -> Self {
        assert!(!sheet.aseprite, "show an Aseprite sheet with `set_sprite`");
        Self { sheet: Some(sheet), ..Self::new(name, &[]) }
    }

    /// Gives it a speed of its own, in frames per second.
    pub const fn fps(mut self, fps: f64) -> Self {
        self.fps = Some(fps);
        self
    }

    /// Makes it stop on its last frame.
    pub const fn once(mut self) -> Self {
        self.once = true;
        self
    }
}
