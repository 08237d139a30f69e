//! Aseprite sheets.

use super::*;
use crate::sim::atlas::Atlas;

const HERO: Sheet = Sheet::aseprite("art/hero.json");

fn cel(index: u32) -> Json {
    json!({
        "frame": { "x": 10 * index, "y": 0, "w": 10, "h": 12 }, "duration": 50 * (index + 1),
        "spriteSourceSize": { "x": 3, "y": 4, "w": 10, "h": 12 }, "sourceSize": { "w": 16, "h": 20 },
    })
}

/// A game whose sheet has four trimmed frames.
fn with_sheet(image: &str, tags: Json) -> Folder {
    let game = Folder::new(rules().sheets(&[&HERO]));
    let sheet =
        json!({ "frames": [cel(0), cel(1), cel(2), cel(3)], "meta": { "image": image, "frameTags": tags } });
    game.write("public/art/hero.json", sheet.to_string()).write("public/art/hero.png", png(40, 12, [0; 3]));
    game
}

/// The atlas as the stage gets it.
fn exported(game: &Folder, scale: f64) -> Atlas {
    export(game).says("Wrote");
    Atlas::from_json(&game.read("dist/site/art/hero.json.atlas"), scale).unwrap()
}

#[test]
fn every_direction_and_repeat_gives_its_frames() {
    let cases = [
        ("forward", Json::Null, vec![1, 2, 3]),
        ("reverse", Json::Null, vec![3, 2, 1]),
        ("pingpong", Json::Null, vec![1, 2, 3, 2]),
        ("pingpong_reverse", Json::Null, vec![3, 2, 1, 2]),
        ("forward", json!("2"), vec![1, 2, 3, 1, 2, 3]),
        ("pingpong", json!("1"), vec![1, 2, 3]),
        ("pingpong_reverse", json!(3), vec![3, 2, 1, 2, 3, 2, 1]),
    ];
    let tags = cases.iter().map(
        |(way, repeat, _)| json!({ "name": way, "from": 1, "to": 3, "direction": way, "repeat": repeat }),
    );
    let atlas = exported(&with_sheet("hero.png", tags.collect()), 1.0);
    assert_eq!(atlas.clips.len(), cases.len());
    for (clip, (name, repeat, frames)) in atlas.clips.iter().zip(cases) {
        let shown: Vec<usize> = clip.steps.iter().map(|(frame, _)| *frame).collect();
        assert_eq!((clip.name.as_str(), shown, clip.once), (name, frames, !repeat.is_null()));
    }
}

#[test]
fn frames_keep_their_own_durations_and_their_place_in_the_untrimmed_frame() {
    let game = with_sheet("hero.png", json!([]));
    let atlas = exported(&game, 2.0);
    assert_eq!(
        [0, 2, 3, 8, 9, 18, 29, 30].map(|tick| atlas.clips[0].frame_at(tick)),
        [0, 0, 1, 1, 2, 3, 3, 0]
    );
    let frame = &atlas.frames[1];
    let lengths = [frame.image_size, frame.corner, frame.size, frame.whole, frame.inset];
    assert_eq!(
        lengths.map(|Vec2 { x, y }| [x as u32, y as u32]),
        [[80, 24], [20, 0], [20, 24], [32, 40], [6, 8]]
    );
    let summary = game.inspect("public/art/hero.json");
    assert_eq!(
        ["tile_width", "tile_height", "frames", "tags"].map(|name| summary[name].clone()),
        [16, 20, 4, 0]
    );
}

#[test]
fn a_hash_keeps_the_order_of_the_file() {
    let game = with_sheet("", json!([]));
    game.write(
        "public/art/hero.json",
        format!(r#"{{"frames":{{"hero 9":{},"hero 10":{}}}}}"#, cel(0), cel(1)),
    );
    assert_eq!(
        exported(&game, 1.0).frames.iter().map(|frame| frame.corner.x).collect::<Vec<_>>(),
        [0.0, 10.0]
    );
}

#[test]
fn the_image_is_found_beside_the_sheet_whatever_path_was_recorded() {
    let image = |recorded| {
        let game = with_sheet(recorded, json!([]));
        game.write("public/art/packed.png", png(40, 12, [0; 3]))
            .write("public/shared.png", png(40, 12, [0; 3]));
        exported(&game, 1.0).frames.remove(0).image
    };
    let found = [r"C:\Users\me\packed.png", "../shared.png", "/gone/other.png"].map(image);
    assert_eq!(found, ["art/packed.png", "shared.png", "art/hero.png"]);
}

#[test]
fn check_names_what_is_wrong_with_a_sheet() {
    let tag = |to: u32, repeat: &str| json!([{ "name": "run", "from": 0, "to": to, "repeat": repeat }]);
    with_sheet("", tag(4, "0"))
        .run("check")
        .refuses("hero.json: tag `run` runs from frame 0 to 4, but the last is 3");
    with_sheet("", tag(3, "99999999999")).run("check").refuses("more than 100,000 frames");
    let mut game = with_sheet("", tag(3, "0"));
    game.tool = Tool::new(rules().tile("fire", 'f', Tile::open().animation(&HERO, "rnu")));
    game.run("check").refuses("did you mean `run`?").refuses("without trimming");
    game.write("public/art/hero.png", png(39, 12, [0; 3]))
        .run("check")
        .refuses("frame 3 lies outside the image");
    fs::remove_file(game.path("public/art/hero.png")).unwrap();
    game.run("check").refuses("the image is missing: it is not at").refuses("hero.png");
    game.write("public/art/hero.json", "{}").run("check").refuses("this is not an Aseprite sheet");
}
