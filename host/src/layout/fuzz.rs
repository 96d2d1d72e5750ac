//! For the fuzzer: no format and no sample may cause a panic, or an input that breaks its own
//! layout.

use super::brief::Brief;
use super::like::{self, SampleInput};
use super::options::LayoutOptions;
use super::rules::{DEFAULT_SIDES, InputRules};
use super::shrink::Trial;

/// Larger layouts would only slow the fuzzer down.
const MOST_BYTES: u64 = 20_000;

/// The bytes are tried as `FORMAT~CELLS~COUNT~TEXT~CONNECTED`, and as samples with `~` between them.
pub fn fuzz(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let pieces: Vec<&str> = text.split('~').collect();
    let piece =
        |index: usize| pieces.get(index).filter(|it| !it.is_empty()).map(|&it| it.to_owned());
    let cells = piece(1).or_else(|| Some(". #".to_owned()));
    let (format, count, connected) = (piece(0), Vec::from_iter(piece(2)), piece(4));
    let given = LayoutOptions { format, cells, count, connected, ..LayoutOptions::default() };
    exercise(&given.clone(), Brief { given, ..Brief::default() }, &piece(3).unwrap_or_default());
    let samples = pieces.iter().map(|text| SampleInput::new(String::new(), text)).collect();
    let brief = Brief { samples, ..Brief::default() };
    if let Ok(guess) = like::work_out(&brief) {
        exercise(&guess.options, brief, pieces[0]);
    }
}

/// `options` are those that follow from `brief`.
fn exercise(options: &LayoutOptions, brief: Brief, text: &str) {
    let is_small =
        |rules: InputRules| rules.format.most_bytes(rules.alphabet.widest(), 30) <= MOST_BYTES;
    if !InputRules::parse(options, DEFAULT_SIDES).is_ok_and(is_small) {
        return;
    }
    let Ok(layout) = brief.layout() else { return };
    let generated =
        layout.recipes(1).step_by(60).take(4).map(|recipe| layout.text(&recipe).unwrap());
    for text in generated.chain([text.to_owned()]).filter(|text| layout.size_of(text).is_some()) {
        let mut trials = [Trial::Passes, Trial::Passes, Trial::Fails].into_iter().cycle().take(20);
        let shrunk = layout.shrink(&text, &mut |offered| {
            assert_eq!(layout.check(offered), Ok(()), "{offered}");
            Ok(trials.next().unwrap_or(Trial::Stop))
        });
        assert!(shrunk.is_ok());
    }
}
