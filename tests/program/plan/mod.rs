//! `gridtide plan`, on files that the tests write.

mod export;
mod grids;
mod mazes;
mod pictures;
mod robots;
mod ros;
mod rounds;
mod scenarios;
mod texts;
mod usage;

use std::fs;

use gridtide_tests::program::{self, Outcome};
use serde_json::Value;
use tempfile::TempDir;

/// Some files, and the folder that the program runs in.
struct Folder(TempDir);

impl Folder {
    fn with(name: &str, content: impl AsRef<[u8]>) -> Self {
        Self(TempDir::new().unwrap()).and(name, content)
    }

    fn and(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        crate::write(&self.0, name, content);
        self
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn plan(&self, args: &str) -> Outcome {
        let args = Vec::from_iter(["plan"].into_iter().chain(args.split(' ')));
        Outcome::of(program::command(&args).current_dir(&self.0), b"")
    }

    #[track_caller]
    fn json(&self, args: &str) -> Value {
        serde_json::from_str(&self.plan(&format!("{args} --json")).success()).unwrap()
    }

    /// Standard error, after exit status 1 and no output.
    #[track_caller]
    fn no_way(&self, args: &str) -> String {
        let outcome = self.plan(args);
        assert_eq!((outcome.status, outcome.out.as_str()), (Some(1), ""), "{outcome:?}");
        outcome.err
    }
}

#[track_caller]
fn assert_says(said: &str, words: &str) {
    assert!(said.contains(words), "{said:?} lacks {words:?}");
}

/// The same text as editors and shells save it.
fn disguises(text: &str) -> Vec<Vec<u8>> {
    let utf16 = format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        text.trim_end().to_owned(),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', " \t\n"),
        text.replace(' ', "\u{A0}"),
        format!("\u{FEFF}{text}"),
        format!("\n\n{text}\n\n"),
        format!("```text\n{text}```\n"),
        format!("# Saved on Monday\n{text}"),
    ];
    texts.into_iter().map(String::into_bytes).chain([utf16]).collect()
}

fn pgm(rows: &[impl AsRef<[u8]>]) -> Vec<u8> {
    let header = format!("P5\n# a comment\n{} {}\n255\n", rows[0].as_ref().len(), rows.len());
    header.bytes().chain(rows.iter().flat_map(|row| row.as_ref().iter().copied())).collect()
}

fn yaml(image: &str) -> String {
    format!(
        "image: {image}\nresolution: 0.1\norigin: [0.0, 0.0, 0.0]\nnegate: 0\n\
         occupied_thresh: 0.65\nfree_thresh: 0.196\n"
    )
}

/// 4.1 m by 2.1 m, with a pillar in the middle and an unmapped strip at x = 3.75.
fn room() -> Folder {
    let grey = |x, y| match (x, y) {
        (19..=21, 9..=11) => 0,
        (37, _) => 205,
        _ => 254,
    };
    let rows = Vec::from_iter((0..21).map(|y| Vec::from_iter((0..41).map(|x| grey(x, y)))));
    Folder::with("room.pgm", pgm(&rows)).and("room.yaml", yaml("room.pgm"))
}
