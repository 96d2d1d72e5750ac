//! What the manual promises to firmware.

use gridtide_tests::chip::ChipImage;

/// The formula in docs/planner.md.
const fn most_instructions(work: u64) -> u64 {
    4_000 + 1_150 * work
}

#[test]
fn a_slice_keeps_to_its_formula() {
    const CELLS: u64 = 128 * 128;
    const { assert!(most_instructions(64) < 80_000) };
    let searches = ChipImage::build("slices", "").run();
    for [failed, work, slices, total, most] in &searches {
        println!(
            "unreachable: {failed}, {slices} slices of {work}, {total} instructions, {most} at most"
        );
    }
    assert!(searches.iter().all(|&[_, work, _, _, most]| most <= most_instructions(work)));
    assert!(searches.iter().any(|&[failed, ..]| failed == 1), "a goal cannot be reached");
    // No cell is queued more than eight times, each for under two units. The rest is refills.
    assert!(searches.iter().any(|&[_, work, slices, ..]| work * slices > 17 * CELLS));
}

#[test]
fn shortest_and_planner_link_neither_formatting_nor_panics() {
    let image = ChipImage::build("footprint", "Shortest and Planner");
    assert_eq!(image.run::<2>().len(), 1);
    let mut symbols = image.symbols();
    assert!(symbols.iter().any(|name| name.contains("planner")));
    symbols.retain(|name| name.contains("fmt") || name.contains("panic"));
    assert_eq!(symbols, [""; 0]);
}
