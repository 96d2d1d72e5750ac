//! What the manual promises to firmware.

use gridtide_tests::chip::ChipImage;

// The two formulas in docs/planner.md.

const fn most_instructions(work: u64) -> u64 {
    4_000 + 1_150 * work
}

const fn most_unweighted(work: u64, side: u64) -> u64 {
    most_instructions(work) + 250 * side
}

#[test]
fn a_slice_keeps_to_its_formula() {
    const SIDE: u64 = 128;
    const { assert!(most_instructions(64) < 80_000) };
    let searches = ChipImage::build("slices", "").run();
    for [weighted, failed, work, slices, total, most] in &searches {
        println!(
            "penalties: {weighted}, unreachable: {failed}, {slices} slices of {work}, {total} instructions, {most} at most"
        );
    }
    for &[weighted, _, work, _, _, most] in &searches {
        let limit =
            if weighted == 1 { most_instructions(work) } else { most_unweighted(work, SIDE) };
        assert!(most <= limit);
    }
    assert!(searches.iter().any(|&[_, failed, ..]| failed == 1), "a goal cannot be reached");
    // No cell is queued more than eight times, each for under two units. The rest is refills.
    assert!(searches.iter().any(|&[_, _, work, slices, ..]| work * slices > 17 * SIDE * SIDE));
}

#[test]
fn a_building_in_flash_is_crossed_in_the_ram_of_a_microbit_v1() {
    let image = ChipImage::build("building", "");
    let mut errands = image.run_in(16 * 1024);
    let [map, memory, stack, _, _] = errands.pop().unwrap();
    println!(
        "{} bytes of code, {map} of map, {memory} of memory, {stack} of stack",
        image.flash_bytes() - map
    );
    for [_, cost, total, slice, step] in &errands {
        println!("cost {cost}: {total} instructions, {slice} at most a slice and {step} a step");
    }
    assert_eq!(errands.len(), 24);
    assert!(errands.iter().all(|[least, cost, ..]| cost == least));
    assert!(
        errands.iter().all(|&[.., slice, step]| slice <= most_unweighted(64, 640) && step < 500)
    );
    assert!(memory + stack < 15 * 1024);
}

#[test]
fn an_obstacle_takes_time_in_the_square_of_its_radius() {
    for [radius, adding, removing] in ChipImage::build("obstacles", "").run() {
        println!("radius {radius}: {adding} instructions to add one, {removing} to remove one");
        assert!(adding.max(removing) <= 1_600 * (radius + 1).pow(2));
    }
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
