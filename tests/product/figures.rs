//! Grids and decks. `consumers` opens decks in real programs.

use crate::support::{Folder, extent, hanoi, slide_texts, still};

#[test]
fn a_figure_has_one_title_and_a_short_caption_for_each_cell() {
    let figures = slide_texts("--grid 4x2 --title Three --from A");
    let count = |words: &str| figures[0].iter().filter(|text| text.starts_with(words)).count();
    assert_eq!((figures.len(), count("Three"), count("Start"), count("Move")), (1, 1, 1, 7));
    assert!(figures[0].concat().contains("A → C") && !figures[0].concat().contains("from"));
}

#[test]
fn a_figure_has_the_size_given_or_one_that_suits_its_cells() {
    assert_eq!(still("--grid 4x2 --size 1601x700").dimensions(), (1601, 700));
    let [wide, tall, trimmed] =
        ["4x2", "2x4", "4x5"].map(|grid| still(&format!("--grid {grid}")).dimensions());
    assert_eq!((tall, trimmed), ((wide.0 / 2, wide.1 * 2), wide));
    let ([left, top, right, bottom], _) =
        extent(&still("--grid 4x2 --theme mono"), [0x33; 3]).unwrap();
    assert!(
        left < wide.0 / 4 && top < wide.1 / 8 && right > wide.0 * 7 / 8 && bottom > wide.1 * 3 / 4
    );
}

#[test]
fn more_positions_than_cells_need_a_sequence_or_a_deck() {
    let folder = Folder::new();
    for name in ["a.png", "a.svg"] {
        folder.hanoi(&format!("render --grid 3x1 -o {name}")).refused("sequence").says("deck");
    }
    folder.hanoi("render --grid 3x1 -o f%d.png").ok();
    assert_eq!(folder.list("."), ["f0.png", "f1.png", "f2.png"]);
    assert!(folder.image("f1.png") == still("--grid 3x1 --range 3..5"));
}

#[test]
fn one_output_never_changes_another() {
    let names = ["a.pdf", "f/%d.png", "a.svg", "a.gif", "a.txt", "a.vtt", "a.pptx"];
    let flags = "render 2 --grid 3x3 --width 640 --title Hi";
    let (together, alone) = (Folder::new(), Folder::new());
    together.hanoi(&format!("{} -o {}", flags, names.join(" -o "))).ok();
    for name in names {
        alone.hanoi(&format!("{} -o {name}", flags)).ok();
        let file = name.replace("%d", "0");
        assert!(together.read(&file) == alone.read(&file), "{name}");
    }
}

#[test]
fn a_photocopy_of_mono_keeps_every_move_apart() {
    let copy = |at| {
        let picture =
            still(&format!("--theme mono --no-caption --no-labels --width 480 --at {at}"));
        picture.pixels().map(|pixel| pixel[0] < 128).collect::<Vec<_>>()
    };
    for at in 1..8 {
        assert!(copy(at).iter().zip(copy(at - 1)).filter(|(a, b)| *a != b).count() > 500);
    }
}

#[test]
fn a_deck_is_the_same_each_time_and_has_a_limit() {
    let deck = || hanoi("render --format pptx -o -").ok().bytes;
    assert!(deck() == deck());
    hanoi("render -n 11 -o a.pptx").refused("2,000").says("--range");
}
