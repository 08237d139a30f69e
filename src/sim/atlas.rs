//! A sheet once its images are known: where each frame lies, and which one shows when.

use super::{Animation, Sheet, TICKS_PER_SECOND, Vec2, vec2};

/// What follows the path of an Aseprite sheet in that of the atlas which the tool makes of it.
pub(crate) const PACKED_SUFFIX: &str = ".atlas";

/// An atlas of one image as it is sent to the page: the image, then each frame's image size, corner,
/// size, whole size and inset, then each clip's name, steps, rate and whether it plays once.
type Packed = (String, Vec<[f64; 10]>, Vec<(String, Vec<(usize, f64)>, f64, bool)>);

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Atlas {
    pub frames: Vec<Frame>,
    /// Never empty; the first is the default.
    pub clips: Vec<Clip>,
}

/// A rectangle of an image. All lengths are in pixels of the world.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Frame {
    pub image: String,
    pub image_size: Vec2,
    pub corner: Vec2,
    pub size: Vec2,
    /// The size of the frame before its empty edges were trimmed off.
    pub whole: Vec2,
    /// Where the rectangle lies in the whole frame.
    pub inset: Vec2,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Clip {
    pub name: String,
    /// Each frame with the time at which it ends. Never empty.
    pub steps: Vec<(usize, f64)>,
    /// The units of those times in one second: frames for a grid and milliseconds for Aseprite, so
    /// that they add up exactly.
    pub rate: f64,
    pub once: bool,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum SheetError {
    #[error(
        "{path}: its {pixels} px do not divide into {count} {lines}; check the sheet's grid, margin and spacing"
    )]
    Uneven { path: &'static str, pixels: u32, count: u16, lines: &'static str },
    #[error("{path}: animation `{name}` uses frame {frame}, but the last frame is {last}")]
    NoSuchFrame { path: &'static str, name: &'static str, frame: u16, last: usize },
}

impl Atlas {
    /// Cuts `sheet`, given the width and height of each image that it names.
    pub fn cut(sheet: &Sheet, size_of: impl Fn(&str) -> (u32, u32)) -> Result<Self, SheetError> {
        let mut atlas = Self { frames: frames(sheet, size_of(sheet.path))?, clips: Vec::new() };
        let own = 0..atlas.frames.len();
        let whole_sheet = [Animation::new("", &[])];
        for animation in if sheet.animations.is_empty() { &whole_sheet } else { sheet.animations } {
            let mut range = own.clone();
            if let Some(other) = animation.sheet {
                range.start = atlas.frames.len();
                atlas.frames.extend(frames(other, size_of(other.path))?);
                range.end = atlas.frames.len();
            }
            if let Some(&frame) = animation.frames.iter().find(|&&frame| usize::from(frame) >= own.end) {
                let (path, name) = (sheet.path, animation.name);
                return Err(SheetError::NoSuchFrame { path, name, frame, last: own.end - 1 });
            }
            let order: Vec<usize> = match animation.frames {
                [] => range.collect(),
                listed => listed.iter().map(|&frame| frame.into()).collect(),
            };
            atlas.clips.push(Clip {
                name: animation.name.into(),
                steps: order.into_iter().zip(1..).map(|(frame, end)| (frame, f64::from(end))).collect(),
                rate: animation.fps.unwrap_or(animation.sheet.unwrap_or(sheet).fps),
                once: animation.once,
            });
        }
        Ok(atlas)
    }

    pub fn to_json(&self) -> String {
        let frame = |frame: &Frame| {
            let lengths = [frame.image_size, frame.corner, frame.size, frame.whole, frame.inset];
            std::array::from_fn(
                |index| if index % 2 == 0 { lengths[index / 2].x } else { lengths[index / 2].y },
            )
        };
        let clip = |Clip { name, steps, rate, once }| (name, steps, rate, once);
        let packed: Packed = (
            self.frames.first().map(|frame| frame.image.clone()).unwrap_or_default(),
            self.frames.iter().map(frame).collect(),
            self.clips.iter().cloned().map(clip).collect(),
        );
        serde_json::to_string(&packed).expect("numbers and text are always JSON")
    }

    /// Reads what [`to_json`](Self::to_json) wrote, with each pixel of the image covering `scale`.
    pub fn from_json(json: &str, scale: f64) -> Option<Self> {
        let (image, frames, clips): Packed = serde_json::from_str(json).ok()?;
        let frame = |numbers: [f64; 10]| {
            let [image_size, corner, size, whole, inset] =
                [0, 2, 4, 6, 8].map(|index| vec2(numbers[index], numbers[index + 1]) * scale);
            Frame { image: image.clone(), image_size, corner, size, whole, inset }
        };
        let clip = |(name, steps, rate, once)| Clip { name, steps, rate, once };
        Some(Self {
            frames: frames.into_iter().map(frame).collect(),
            clips: clips.into_iter().map(clip).collect(),
        })
    }

    /// The index of the clip called `name`; the empty name is the first.
    pub fn clip(&self, name: &str) -> Option<usize> {
        if name.is_empty() { Some(0) } else { self.clips.iter().position(|clip| clip.name == name) }
    }
}

impl Clip {
    /// The frame that shows `ticks` after the clip began.
    pub fn frame_at(&self, ticks: u32) -> usize {
        let (last, length) = self.steps[self.steps.len() - 1];
        // Whole units only: a remainder of integers costs far less than one of floats in wasm.
        let time = (f64::from(ticks) * self.rate / f64::from(TICKS_PER_SECOND)) as u64;
        let time = if self.once { time } else { time % (length as u64).max(1) } as f64;
        self.steps.iter().find(|(_, end)| time < *end).map_or(last, |&(frame, _)| frame)
    }
}

fn frames(sheet: &Sheet, (width, height): (u32, u32)) -> Result<Vec<Frame>, SheetError> {
    let (margin, spacing) = (u32::from(sheet.margin), u32::from(sheet.spacing));
    let divide = |pixels: u32, count: u16, lines| {
        let inner = pixels.saturating_sub(2 * margin + spacing * (u32::from(count) - 1));
        if inner > 0 && inner.is_multiple_of(count.into()) {
            Ok(inner / u32::from(count))
        } else {
            Err(SheetError::Uneven { path: sheet.path, pixels, count, lines })
        }
    };
    let (w, h) = (divide(width, sheet.columns, "columns")?, divide(height, sheet.rows, "rows")?);
    let scaled = |x: u32, y: u32| vec2(x.into(), y.into()) * sheet.scale;
    let columns = u32::from(sheet.columns);
    let frame = |index: u32| Frame {
        image: sheet.path.into(),
        image_size: scaled(width, height),
        corner: scaled(margin + index % columns * (w + spacing), margin + index / columns * (h + spacing)),
        size: scaled(w, h),
        whole: scaled(w, h),
        inset: Vec2::ZERO,
    };
    Ok((0..columns * u32::from(sheet.rows)).map(frame).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_speed_shows_the_right_number_of_frames_in_a_minute_without_a_hitch() {
        for fps in [7, 12, 24, 90] {
            let atlas = Atlas::cut(&Sheet::new("a.png").grid(5, 1).fps(fps.into()), |_| (50, 10)).unwrap();
            let advances: Vec<usize> = (0..3600)
                .map(|tick| (atlas.clips[0].frame_at(tick + 1) + 5 - atlas.clips[0].frame_at(tick)) % 5)
                .collect();
            assert_eq!(advances.iter().sum::<usize>(), fps as usize * 60);
            // Every second is like the first, so nothing drifts or stumbles at the loop's end.
            assert!(advances.chunks(60).all(|second| second == &advances[..60]), "{fps} fps");
            assert!(advances.iter().all(|&n| n == fps as usize / 60 || n == fps as usize / 60 + 1));
        }
    }

    #[test]
    fn margin_spacing_and_scale_place_the_frames() {
        let sheet = Sheet::new("a.png").grid(2, 2).margin(1).spacing(2).scale(2.0);
        let last = &Atlas::cut(&sheet, |_| (20, 24)).unwrap().frames[3];
        assert_eq!((last.corner, last.size), (vec2(22.0, 26.0), vec2(16.0, 20.0)));
    }

    #[test]
    fn an_animation_may_lie_in_another_file_or_play_once() {
        const RUN: Sheet = Sheet::new("run.png").grid(3, 1).fps(60.0);
        const HERO: Sheet = Sheet::new("hero.png")
            .grid(2, 1)
            .animations(&[Animation::new("fall", &[1, 0]).once(), Animation::sheet("run", &RUN)]);
        let atlas = Atlas::cut(&HERO, |_| (48, 8)).unwrap();
        let run = &atlas.frames[atlas.clips[atlas.clip("run").unwrap()].frame_at(4)];
        assert_eq!((run.image.as_str(), run.corner.x), ("run.png", 16.0));
        assert_eq!([0, 6, 600].map(|tick| atlas.clips[0].frame_at(tick)), [1, 0, 0]);
    }

    #[test]
    fn a_sheet_that_does_not_divide_or_lacks_a_frame_is_refused_by_name() {
        const SHEET: Sheet = Sheet::new("a.png").grid(4, 1).animations(&[Animation::new("walk", &[4])]);
        let refusal = |size| Atlas::cut(&SHEET, |_| size).unwrap_err().to_string();
        assert!(refusal((50, 8)).starts_with("a.png: its 50 px do not divide into 4 columns"));
        assert_eq!(refusal((48, 8)), "a.png: animation `walk` uses frame 4, but the last frame is 3");
    }
}
