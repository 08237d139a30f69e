//! The export, around a stand-in for the wasm build.

use std::io::Read;

use super::*;
use crate::catalog::Catalog;
use crate::tool::itch;

pub(super) fn export(game: &Folder) -> Output {
    capture(|terminal| {
        crate::tool::export::export(&game.project(""), terminal, |into| {
            for extension in ["js", "wasm", "d.ts"] {
                write(&into.join(format!("pkg/tiny-game.{extension}")), extension);
            }
            Ok(())
        })
    })
}

#[test]
fn the_zip_holds_the_site_and_is_the_same_each_time() {
    let mut game = Folder::new(rules());
    game.tool = game.tool.clone().page("credits.html");
    game.write("levels/gap.txt", GAP).write("public/art/a.txt", "a").write("public/.DS_Store", "");
    game.write("dist/site/stale.txt", "").write("dist/bench/kept.txt", "");
    export(&game).says("dist/tiny-game.zip");

    let files = "404.html art/a.txt credits.html editor.html index.html levels.html levels.json levels/gap.json \
        levels/gap.txt options.html pkg/tiny-game.js pkg/tiny-game.wasm play.html scoreboard.html";
    assert_eq!(game.files("dist/site").join(" "), files);
    assert_eq!(game.files("dist/bench"), ["kept.txt"]);
    let bytes = fs::read(game.path("dist/tiny-game.zip")).unwrap();
    let mut zip = zip::ZipArchive::new(std::io::Cursor::new(&bytes)).unwrap();
    for path in files.split(' ') {
        let mut text = String::new();
        zip.by_name(path).unwrap().read_to_string(&mut text).unwrap();
        assert_eq!(text, game.read(&format!("dist/site/{path}")));
    }
    export(&game).says("Wrote");
    assert_eq!(fs::read(game.path("dist/tiny-game.zip")).unwrap(), bytes);

    let page = game.read("dist/site/index.html");
    assert_eq!(page, game.read("dist/site/credits.html"));
    assert!(
        page.contains("<title>Tiny &lt;&amp;> Game</title>") && page.contains(r#"rel="icon" href="data:,""#)
    );
    assert!(!page.contains("=\"/") && !page.contains("WebSocket") && !page.contains("stylesheet"), "{page}");
}

#[test]
fn any_level_name_gets_safe_files_of_its_own() {
    let game = Folder::new(rules());
    let names = ["a b", "a-b", "a..b", "Forêt #1?", "Forèt #1?", &"é".repeat(120)];
    for (number, name) in names.iter().enumerate() {
        game.write(&format!("levels/{name}.txt"), format!("+++\ntitle = '{number}'\n+++\n{FLAT}"));
    }
    export(&game).says("Wrote");
    let catalog: Catalog = serde_json::from_str(&game.read("dist/site/levels.json")).unwrap();
    assert!(!catalog.development);
    for (number, name) in names.iter().enumerate() {
        let listing = catalog.levels.iter().find(|listing| listing.name == *name).unwrap();
        assert!(
            listing.data.chars().all(|c| c.is_ascii_alphanumeric() || "/._-".contains(c)),
            "{}",
            listing.data
        );
        let level: Level = serde_json::from_str(&game.read(&format!("dist/site/{}", listing.data))).unwrap();
        assert_eq!(level.title(), Some(&*number.to_string()));
    }
}

#[test]
fn a_refusal_names_the_file_and_keeps_the_last_export() {
    let game = Folder::new(rules());
    export(&game).says("Wrote");
    let before = game.files("dist");
    for (path, cause) in [
        ("levels/bad.txt", "levels/bad.txt:1:1: error"),
        ("public/wait...ogg", "wait...ogg: itch.io drops"),
        ("public/levels.json", "public/levels.json: the export makes a file of this name"),
    ] {
        game.write(path, "?");
        capture(|terminal| crate::tool::export::export(&game.project(""), terminal, |_| panic!("it built")))
            .refuses(cause);
        assert_eq!(game.files("dist"), before);
        fs::remove_file(game.path(path)).unwrap();
    }
}

#[test]
fn each_limit_of_itch_io_holds_to_the_last_byte() {
    let faults = |files: Vec<(String, u64)>| itch::faults(&files.into_iter().collect()).join("\n");
    let many = |number: usize, size| (0..number).map(|index| (format!("art/{index}"), size)).collect();
    assert_eq!(faults(many(999, 1)), "");
    assert!(faults(many(1000, 1)).starts_with("art/: its 1000 files bring the site to 1001"));
    assert_eq!(faults(many(1, 200_000_000)), "");
    assert!(faults(many(1, 200_000_001)).starts_with("art/0: it has 201 MB"));
    assert_eq!(faults(many(4, 125_000_000)), "");
    assert!(faults(many(4, 125_000_001)).starts_with("art/3: this is the largest file in 501 MB"));
    assert_eq!(faults(vec![("é".repeat(120), 1)]), "");
    assert!(faults(vec![("é".repeat(121), 1)]).contains("up to 240 bytes"));
    assert!(faults(vec![("A.png".into(), 1), ("a.png".into(), 1)]).starts_with("a.png: only letter case"));
}

#[test]
fn the_advice_fits_the_game() {
    let advice = itch::advice(&Folder::new(rules().view(320, 180)).project(""));
    assert!(advice.contains("960 x 540 px") && advice.contains("butler push dist/tiny-game.zip"), "{advice}");
}
