//! That `docs/levels.md` tells the truth about Mosswood's legend.

use lutin::prelude::*;

const GUIDE: &str = include_str!("../../../docs/levels.md");

/// A level in which `symbol` stands as `header` defines it.
fn read(header: &str, symbol: &str) -> Result<Level, lutin::Problems> {
    let start = if symbol == "@" { "" } else { "@" };
    Level::parse(&format!("+++\n{header}\n+++\n{start}{symbol}"), mosswood::rules().legend())
}

/// All that the reader offers in place of a word of `header` that it does not know.
fn offered(header: &str) -> Vec<String> {
    let report = read(header, "G").unwrap_err().to_string();
    let list = report.lines().find_map(|line| line.split_once("use one of: "));
    list.map(|(_, list)| list.split(", ").map(String::from).collect()).unwrap_or_default()
}

fn quoted(cell: &str) -> Vec<String> {
    cell.split('`').skip(1).step_by(2).map(|word| word.replace("\\|", "|")).collect()
}

/// The row of a table whose first cell has `word`.
#[track_caller]
fn row_of(word: &str) -> &'static str {
    let is_it = |row: &&str| {
        row.starts_with("| `") && quoted(row.split(" | ").next().unwrap()).contains(&word.into())
    };
    GUIDE.lines().find(is_it).unwrap_or_else(|| panic!("the guide does not explain `{word}`"))
}

#[test]
fn the_guide_lists_every_kind_with_its_character_and_properties() {
    let table = GUIDE.lines().skip_while(|line| !line.starts_with("| Character")).skip(2);
    let mut kinds = Vec::new();
    for row in table.take_while(|line| !line.is_empty()).map(quoted) {
        let (symbol, kind) = (&row[0], &row[1]);
        assert_eq!(
            read("", symbol).unwrap(),
            read(&format!("legend.'{symbol}' = '{kind}'"), symbol).unwrap()
        );
        let mut properties = offered(&format!("legend.Z = {{ kind = '{kind}', zzzzzzzz = 1 }}"));
        properties.iter().for_each(|property| _ = row_of(property));
        properties.retain(|property| property != "name");
        let listed = row[2..].iter().filter(|word| word.chars().all(char::is_alphabetic));
        assert!(listed.eq(&properties), "`{kind}` has {properties:?}");
        kinds.push(kind.clone());
    }
    assert_eq!(kinds, offered("legend.Z = 'zzzzzzzz'"));
}

#[test]
fn the_guide_lists_every_key_setting_and_prize() {
    let keys = offered("zzzzzzzz = 1");
    assert!(keys.contains(&"title".into()));
    keys.iter().for_each(|key| _ = row_of(&key.replace("legend", "[legend]")));
    assert_eq!(quoted(row_of("setting"))[1..], offered("setting = 'zzzzzzzz'"));
    assert_eq!(quoted(row_of("holds"))[1..], offered("legend.Z = { kind = 'block', holds = 'zzzzzzzz' }"));
}

#[test]
fn the_levels_in_the_guide_can_be_finished() {
    let rules = mosswood::rules();
    let drawings: Vec<&str> = GUIDE.split("```").filter_map(|block| block.strip_prefix("text")).collect();
    assert_eq!(drawings.len(), 2);
    for drawing in drawings {
        let game = Game::new(&rules, &Level::parse(drawing, rules.legend()).unwrap(), Start::new(0));
        assert_ne!(Search::new(&game).unwrap().run(100_000), Verdict::NotYet, "{drawing}");
    }
}
