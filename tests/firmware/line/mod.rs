//! The boards' receive code, on a line that neither waits nor forgives.

mod model;

use fastrand::Rng;
use gridtide_core::Size;
use gridtide_core::puzzle::Problem;
use gridtide_tests::grid::pick;
use gridtide_tests::puzzle::NaivePuzzle;
use gridtide_tests::seed;
use gridtide_tests::terminal::is_reply;

use self::model::{Chip, Conditions, RING_BYTES};

/// A lake of several times the ring's size, and the reply to it.
fn lake(rng: &mut Rng) -> (String, String) {
    let puzzle = NaivePuzzle::random(rng, Problem::Swans, Size::new(100, 50));
    (puzzle.text(), format!("answer: {}", puzzle.answer()))
}

/// The one reply to a paste, after which a paste on a good line must get its answer.
#[track_caller]
fn reply((text, answer): &(String, String), conditions: &Conditions) -> String {
    let mut chip = Chip::new();
    let [first, second] = [conditions, &Conditions::default()].map(|conditions| {
        let heard = chip.paste(text.as_bytes(), conditions);
        let replies: Vec<_> = heard.lines().filter(|line| is_reply(line)).collect();
        assert!(replies.len() == 1 && heard.ends_with("\n> "), "{conditions:?}: {heard}");
        replies[0].to_owned()
    });
    assert_eq!(&second, answer, "after {conditions:?}");
    first
}

#[test]
fn the_ring_covers_a_long_call_and_one_that_is_longer_is_an_error() {
    let lake = lake(&mut Rng::with_seed(seed()));
    // Less than a batch may be waiting when the call begins.
    let covered = Conditions { busy: 500..500 + RING_BYTES - 64, ..Conditions::default() };
    assert_eq!(reply(&lake, &covered), lake.1);
    let too_long = Conditions { busy: 500..500 + RING_BYTES + 8, ..Conditions::default() };
    assert!(reply(&lake, &too_long).contains("the receive ring was full"));
}

#[test]
fn a_full_ring_loses_nothing_that_the_uart_still_holds() {
    let text = format!("1 {}\nL{}L\n", RING_BYTES - 3, "X".repeat(RING_BYTES - 5));
    assert_eq!(text.len(), RING_BYTES + 5);
    let lake = (text, format!("answer: {}", (RING_BYTES - 4) / 2));
    let busy = |depth| Conditions { depth, busy: 0..2 * RING_BYTES, ..Conditions::default() };
    assert_eq!(reply(&lake, &busy(5)), lake.1);
    assert!(reply(&lake, &busy(4)).contains("the receive ring was full"));
}

#[test]
fn interrupts_that_are_masked_for_longer_than_the_uart_holds_out_are_an_overrun() {
    let lake = lake(&mut Rng::with_seed(seed()));
    for depth in [1, 6] {
        let masked =
            |bytes| Conditions { depth, masked: 900..900 + bytes, ..Conditions::default() };
        assert_eq!(reply(&lake, &masked(depth - 1)), lake.1);
        assert!(reply(&lake, &masked(depth)).contains("a UART overrun"));
    }
}

#[test]
fn a_broken_frame_is_an_error_even_where_it_leaves_a_valid_puzzle() {
    let lake = ("1 5\nL...L\n".to_owned(), "answer: 0".to_owned());
    for place in 0..lake.0.len() {
        let broken = Conditions { broken: Some(place), ..Conditions::default() };
        assert!(reply(&lake, &broken).contains("a framing error"), "{place}");
    }
}

#[test]
fn damage_is_blamed_on_its_own_puzzle_though_an_earlier_one_still_waits() {
    let conditions = Conditions { busy: 0..100, broken: Some(17), ..Conditions::default() };
    let heard = Chip::new().paste(b"1 3\nLXL\n2 3\nL..\n..L\n", &conditions);
    let replies: Vec<_> = heard.lines().filter(|line| is_reply(line)).collect();
    assert!(matches!(replies[..], ["answer: 1", error] if error.contains("framing")), "{heard}");
}

#[test]
fn a_sleeping_cpu_wakes_for_an_error_or_a_batch_but_not_for_each_byte() {
    assert!(Chip::new().wakes_for(0, true));
    let mut chip = Chip::new();
    assert_eq!((1..).find(|_| chip.wakes_for(b'.', false)), Some(64));
}

#[test]
fn no_mixture_of_mishaps_gives_a_wrong_answer() {
    let (rng, mut answered) = (&mut Rng::with_seed(seed()), 0);
    for _ in 0..200 {
        let lake = lake(rng);
        let [busy, masked] = [RING_BYTES * 3 / 2, 4].map(|longest| {
            let start = rng.usize(..lake.0.len());
            start..start + rng.usize(..longest)
        });
        let broken = Some(rng.usize(..4 * lake.0.len()));
        let conditions = Conditions { depth: pick(rng, &[1, 6]), busy, masked, broken };
        let reply = reply(&lake, &conditions);
        assert!(reply == lake.1 || reply.ends_with("send the puzzle again"), "{conditions:?}");
        answered += usize::from(reply == lake.1);
    }
    assert!((20..180).contains(&answered), "only one outcome was tried: {answered}");
}
