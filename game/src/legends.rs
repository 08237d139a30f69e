//! Legends for two public collections of levels that level-generation research uses, so that
//! `cargo game solve FILE --legend NAME` can say whether Pip finishes one.

use lutin::prelude::*;

/// The Super Mario Bros grids of the Video Game Level Corpus.
pub fn vglc() -> Dialect {
    shared("vglc").map("Q", "stone").map("?", "block")
}

/// The levels of the Mario AI Framework.
pub fn mario_ai() -> Dialect {
    shared("mario-ai")
        .empty("|")
        .map("M", "hero")
        .map("F", "gate")
        .map("#D*", "stone")
        .top('*', "cannon", 0)
        .map("tT", "stump")
        .top('T', "grub", 1)
        .map("%", "ledge")
        .map("Q!CL", "block")
        .map("?@U", "power-block")
        .map("12", "hidden-block")
        .map("g", "beetle")
        .map("kr", "snail")
        .map("yY", "burr")
        .map("GK", "frog")
        .map("R", "moth")
}

fn shared(name: &'static str) -> Dialect {
    Dialect::new(name)
        .empty("-")
        .map("X", "ground")
        .map("S", "brick")
        .map("<>[]", "stump")
        .map("B", "cannon")
        .map("b", "stone")
        .map("E", "beetle")
        .map("o", "coin")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(legend: &str, grid: &str) -> Game {
        let rules = crate::rules();
        Game::new(&rules, &Level::parse(grid, &rules.legend().named(legend).unwrap()).unwrap(), Start::new(1))
    }

    fn cast(game: &Game) -> String {
        let place = |object: Object| format!("{} {}", object.kind(), game.cell_at(object.position()).column);
        game.objects().map(place).collect::<Vec<_>>().join(", ")
    }

    fn is_solved(game: &Game) -> bool {
        matches!(Search::new(game).unwrap().run(250_000), Verdict::Solved(_))
    }

    #[test]
    fn a_vglc_grid_gets_a_start_and_a_goal_and_is_solved() {
        let game =
            read("vglc", "--SQ?-----o-------\n------<>------B---\n------[]-E----b---\n-XXXXXXXXXX--XXXX-");
        assert_eq!(cast(&game), "block 4, coin 10, cannon 14, beetle 9, hero 1, gate 16");
        assert!(is_solved(&game));
    }

    #[test]
    fn a_mario_ai_grid_keeps_its_own_and_has_tops_on_its_columns() {
        let game = read(
            "mario-ai",
            "---Q----%%---------\n-----TT-||-*-------\n-M---TT-||-*--k--F-\nXXXXXXXXXXXXXXXXXXX",
        );
        assert_eq!(cast(&game), "block 3, hero 1, snail 14, gate 17, grub 6, cannon 11");
        assert!(is_solved(&game));
    }

    #[test]
    fn a_start_or_goal_marked_in_the_ground_or_the_air_moves_to_the_nearest_floor() {
        for (grid, cells) in [
            ("--------\n--------\nXMXXXFXX", [(2, 1), (6, 1)]),
            ("--------\nXXXXXXXX\nXMXXXFXX\nXXXXXXXX", [(1, 0), (5, 0)]),
            ("--------\nXXXXXXXX\n-M---F--\n--------\n--------\nXXXXXXXX", [(1, 4), (5, 4)]),
            ("--------\n--------\nMXXXXXXF", [(1, 1), (6, 1)]),
        ] {
            let game = read("mario-ai", grid);
            let feet = game.objects().map(|object| game.cell_at(object.bounds().feet() - vec2(0.0, 1.0)));
            assert_eq!(feet.map(|cell| (cell.column, cell.row)).collect::<Vec<_>>(), cells, "{grid}");
            assert!(is_solved(&game), "{grid}");
        }
    }

    #[test]
    fn every_character_of_both_collections_is_known() {
        read("vglc", "-XS?QEo<>[]Bb\nXXXXXXXXXXXXX");
        let game = read("mario-ai", "-MFX#%|SCUL?@Q!12DotT<>[]*BbgEGkKrRyY");
        assert_eq!(game.tile(Cell::new(5, 0)), Some("ledge"));
    }
}
