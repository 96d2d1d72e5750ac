//! `--show` and `--image`.

use std::fs::{self, File};
use std::io::BufReader;

use gridtide_tests::program::{Outcome, command, generate, run};
use tempfile::TempDir;

use crate::{LAKE, NAMES, write};

fn show(text: &str, settings: &[(&str, &str)]) -> String {
    Outcome::of(command(&["solve", "--show"]).envs(settings.iter().copied()), text.as_bytes())
        .success()
}

#[test]
fn a_large_map_is_scaled_to_the_window() {
    for name in NAMES {
        let picture = show(
            &generate(name, "percolation", "300x400", 1),
            &[("COLUMNS", "60"), ("LINES", "30")],
        );
        assert!(
            picture.lines().count() < 30 && picture.lines().all(|line| line.len() <= 60),
            "{picture}"
        );
        assert!(picture.contains("symbol"), "{picture}");
    }
}

#[test]
fn colour_is_only_where_it_is_wanted() {
    assert!(show(LAKE, &[("CLICOLOR_FORCE", "1")]).contains('\x1b'));
    assert!(!show(LAKE, &[]).contains('\x1b'));
    assert!(!show(LAKE, &[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]).contains('\x1b'));
}

#[test]
fn images_decode_and_stay_small() {
    let folder = TempDir::new().unwrap();
    let (png, gif) = (write(&folder, "a.png", "old"), write(&folder, "a.GIF", "old"));
    for (name, shape, size) in
        [("volcano", "late", "30x50"), ("swans", "dense", "1500x1500"), ("forest", "maze", "3x900")]
    {
        for image in [&png, &gif] {
            run(&["solve", "--image", image], generate(name, shape, size, 1)).success();
            assert!(fs::metadata(image).unwrap().len() < 4 << 20);
        }
        let mut still =
            png::Decoder::new(BufReader::new(File::open(&png).unwrap())).read_info().unwrap();
        let mut pixels = vec![0; still.output_buffer_size().unwrap()];
        still.next_frame(&mut pixels).unwrap();
        assert!(pixels.iter().any(|&pixel| pixel != pixels[0]));
        let frames =
            gif::Decoder::new(File::open(&gif).unwrap()).unwrap().into_iter().map(Result::unwrap);
        assert!(frames.count() > 2);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn a_failed_write_leaves_the_old_file_and_still_gives_the_answer() {
    let folder = TempDir::new().unwrap();
    let image = write(&folder, "a.gif", "old");
    let mut limited = std::process::Command::new("sh");
    limited
        .args(["-c", "trap '' XFSZ; ulimit -f 1; exec \"$@\"", "sh"])
        .arg(gridtide_tests::program::path());
    let outcome = Outcome::of(
        limited.args(["solve", "--image", &image]),
        generate("swans", "solid", "41x41", 1).as_bytes(),
    );
    assert_eq!((outcome.status, outcome.out.as_str()), (Some(2), "40\n"));
    assert_eq!(
        (fs::read_to_string(&image).unwrap().as_str(), fs::read_dir(&folder).unwrap().count()),
        ("old", 1)
    );
    assert!(run(&["solve", "--image", "a.jpg"], LAKE).trouble().contains(".png or .gif"));
}
