//! `gen`

use std::collections::BTreeSet;

use gridtide_core::puzzle::Problem;
use gridtide_tests::program::{generate, run};
use gridtide_tests::puzzle::NaivePuzzle;
use gridtide_tests::seed;

/// The shapes that `gen --help` offers for a puzzle.
fn shapes(name: &str) -> Vec<String> {
    let help = run(&["gen", "--help"], "").success();
    let (_, shapes) = help.split_once("--shape <SHAPE>").unwrap();
    let (shapes, _) = shapes.split_once("--orientation").unwrap();
    let shapes = shapes.lines().filter_map(|line| line.trim().strip_prefix("- ")?.split_once(':'));
    let is_offered = |about: &str| {
        about
            .trim()
            .strip_prefix("For ")
            .is_none_or(|rest| rest.split(':').next().unwrap().contains(name))
    };
    shapes.filter(|(_, about)| is_offered(about)).map(|(shape, _)| shape.to_owned()).collect()
}

fn answer(name: &str, text: &str) -> String {
    run(&["solve", "--problem", name], text).success().trim_end().to_owned()
}

/// The answers that a shape has for a few seeds.
fn answers(name: &str, shape: &str, size: &str) -> BTreeSet<String> {
    (1..=12).map(|seed| answer(name, &generate(name, shape, size, seed))).collect()
}

#[test]
fn every_shape_is_valid_from_the_smallest_size_up() {
    for problem in Problem::ALL {
        let (name, (least, most)) =
            (problem.description().name, problem.description().contest_sides.clone().into_inner());
        let shapes = shapes(name);
        assert!(shapes.len() > 16, "{shapes:?}");
        let sizes = [
            (least, least.max(2)),
            (most, least),
            (4, 5),
            (17, 40),
            (most.min(100), most.min(100)),
        ];
        for shape in shapes {
            for (seed, (rows, cols)) in (seed()..).zip(sizes) {
                let text = generate(name, &shape, &format!("{rows}x{cols}"), seed);
                let verdict = run(&["validate", "--problem", name], &text).out;
                assert_eq!(verdict, format!("valid {name}\n"), "{shape} {rows}x{cols} {seed}");
                // The naive simulations are too slow for long corridors.
                if rows * cols < 700 {
                    assert_eq!(
                        answer(name, &text),
                        NaivePuzzle::parse_as(*problem, &text).answer(),
                        "{text}"
                    );
                }
            }
        }
    }
}

#[test]
#[ignore = "slow: makes hundreds of large puzzles"]
fn every_shape_is_valid_at_full_size_and_both_engines_agree() {
    for problem in Problem::ALL {
        let (name, most) = (problem.description().name, problem.description().contest_sides.end());
        for shape in shapes(name) {
            let text = generate(name, &shape, &format!("{most}x{most}"), seed());
            assert_eq!(
                run(&["validate", "--problem", name], &text).out,
                format!("valid {name}\n"),
                "{shape}"
            );
            let low = run(&["solve", "--problem", name, "--low-memory"], &text).success();
            assert_eq!(answer(name, &text), low.trim_end(), "{name} {shape}");
        }
    }
}

/// The sums are FNV-1a of what version 0.1.0 writes.
#[test]
fn published_recipes_keep_their_bytes() {
    let common = "random sparse dense percolation open solid together checker wall lanes columns \
                  diagonal spiral comb maze tree longest";
    let sums: [(&str, &str, u64); Problem::ALL.len()] = [
        ("volcano", " flat early late tie", 0xC3B0_0785_18AF_9D96),
        ("swans", "", 0x50BB_EC9E_0C5B_4F58),
        ("forest", "", 0x632B_F0EB_7D57_CB1B),
        ("maze", " winding", 0xF2B9_A34C_3E5C_7005),
        ("breach", " decoy sealed winding", 0x33FD_5634_3D9D_80AD),
        ("dig", " winding", 0xCB60_9079_1EC0_4B49),
        ("tomato", " ripe calm crowded sealed", 0x5303_E60C_840B_7F86),
        ("flood", " tie dam calm crowded caged sealed", 0xBF24_10D6_4B6A_4BE8),
        ("fire", " tie edge calm crowded caged sealed", 0xF83A_FAA8_2048_406D),
    ];
    for (name, own, expected) in sums {
        let mut sum = 0xCBF2_9CE4_8422_2325_u64;
        for shape in format!("{common}{own}").split(' ') {
            for (seed, size) in (1..).zip(["3x4", "9x31", "40x17", "104x60"]) {
                let mix = |sum: u64, byte| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
                sum = generate(name, shape, size, seed).bytes().fold(sum, mix);
            }
        }
        assert_eq!(sum, expected, "{name}");
    }
}

#[test]
fn a_turned_map_has_the_size_that_was_asked_for() {
    let upright = generate("swans", "random", "2x3", 5);
    let words = ["gen", "swans", "--seed", "5", "--size", "3x2", "--orientation", "clockwise"];
    let rows: Vec<&str> = upright.lines().skip(1).collect();
    let turned = [0, 1, 2].map(|col| format!("{}{}\n", &rows[1][col..=col], &rows[0][col..=col]));
    assert_eq!(run(&words, "").success(), format!("3 2\n{}", turned.concat()));
}

#[test]
fn the_seed_decides_the_puzzle() {
    let [first, again, other] = [1, 1, 2].map(|seed| generate("volcano", "random", "9x9", seed));
    assert!(first == again && first != other);
}

/// A winding way has two cells in three of the map at most, apart from its turns.
#[test]
fn the_longest_shape_is_past_what_solvers_take_for_infinity() {
    let least = [
        ("volcano", 360),
        ("swans", 1499),
        ("forest", 1500),
        ("maze", 6500),
        ("breach", 660_000),
        ("dig", 197),
        ("tomato", 660_000),
        ("flood", 1600),
        ("fire", 660_000),
    ];
    for (name, least) in least {
        let most = Problem::named(name).unwrap().description().contest_sides.end();
        let answer = answer(name, &generate(name, "longest", &format!("{most}x{most}"), seed()));
        assert!(
            answer.rsplit(' ').next().unwrap().parse::<u32>().unwrap() >= least,
            "{name}: {answer}"
        );
    }
}

#[test]
fn shapes_give_the_answers_that_they_aim_at() {
    let aims = [
        ("swans", "open", "0"),
        ("forest", "open", "0 0"),
        ("dig", "winding", "0"),
        ("breach", "sealed", "-1"),
        ("tomato", "ripe", "0"),
        ("tomato", "calm", "-1"),
        ("tomato", "sealed", "-1"),
        ("flood", "sealed", "KAKTUS"),
        ("fire", "sealed", "IMPOSSIBLE"),
        ("fire", "edge", "1"),
    ];
    for (name, shape, aim) in aims {
        assert_eq!(answers(name, shape, "9x14"), [aim.to_owned()].into(), "{name} {shape}");
    }
    for (name, shape, no_way) in
        [("breach", "decoy", "-1"), ("flood", "dam", "KAKTUS"), ("fire", "caged", "IMPOSSIBLE")]
    {
        assert!(!answers(name, shape, "9x14").contains(no_way), "{name} {shape}");
    }
}

/// The walker loses a tie and wins by one step, so both come up, and it is the hazard that decides.
#[test]
fn ties_go_both_ways() {
    for (name, source, no_way) in [("flood", '*', "KAKTUS"), ("fire", 'F', "IMPOSSIBLE")] {
        let answers = answers(name, "tie", "12x15");
        assert!(answers.contains(no_way) && answers.len() > 2, "{name}: {answers:?}");
        for seed in 1..=12 {
            assert_ne!(
                answer(name, &generate(name, "tie", "12x15", seed).replace(source, ".")),
                no_way
            );
        }
    }
    let reaches_summit = (1..=12).map(|seed| {
        let text = generate("volcano", "tie", "12x15", seed);
        let heights = text.lines().skip(2).take(12).flat_map(|row| row.split(' '));
        let summit = heights.map(|height| height.parse::<u32>().unwrap()).max().unwrap();
        answer("volcano", &text).starts_with(&format!("{summit} "))
    });
    assert_eq!(reaches_summit.collect::<BTreeSet<_>>().len(), 2);
}

#[test]
fn what_cannot_be_made_is_refused() {
    for (args, reason) in [
        (["swans", "--size", "1x1"], "two cells at least"),
        (["forest", "--size", "2x9"], "sides from 3"),
        (["swans", "--size", "99999x2"], "to 16384"),
        (["swans", "--shape", "late"], "only for volcano"),
        (["maze", "--orientation", "mirrored"], "keep the rules of maze"),
        (["maze", "--shape", "tie"], "only for volcano, flood and fire"),
    ] {
        assert!(run(&[&["gen"][..], &args].concat(), "").trouble().contains(reason), "{args:?}");
    }
}
