//! `--show` and `--image`.

use std::fs::{self, File};
use std::io::BufReader;
use std::process::Stdio;

use gridtide_core::puzzle::Problem;
use gridtide_tests::program::{Outcome, command, generate, run};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use tempfile::TempDir;

use crate::{LAKE, write};

const WHITE: [u8; 3] = [255, 255, 255];
const ROUTE: [u8; 3] = [240, 228, 66];
const LAVA: [u8; 3] = [236, 104, 16];

fn show(name: &str, text: &str, settings: &[(&str, &str)]) -> String {
    let mut command = command(&["solve", "--show", "--problem", name]);
    Outcome::of(command.envs(settings.iter().copied()), text.as_bytes()).success()
}

/// The rows of a PNG file.
fn decode(path: &str) -> Vec<Vec<[u8; 3]>> {
    let mut decoder = png::Decoder::new(BufReader::new(File::open(path).unwrap()));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let row = reader.next_frame(&mut bytes).unwrap().line_size;
    bytes.chunks(row).map(|row| row.as_chunks().0.to_vec()).collect()
}

#[test]
fn a_large_map_is_scaled_to_the_window() {
    for problem in Problem::ALL {
        let name = problem.description().name;
        let text = generate(name, "percolation", "300x400", 1);
        let picture = show(name, &text, &[("COLUMNS", "60"), ("LINES", "30")]);
        assert!(
            picture.lines().count() < 30 && picture.lines().all(|line| line.len() <= 60),
            "{picture}"
        );
        assert!(picture.contains("symbol"), "{picture}");
    }
}

#[test]
fn heights_are_real_where_they_fit() {
    let island = "2 3 1\n1 1\n100 250 900\n7 101 0\n2 3 1\n";
    assert!(show("volcano", island, &[]).contains("S100 F250  900\n   7  101   V1\n"));
    assert!(show("volcano", island, &[("COLUMNS", "12")]).contains("heights from 7 to 900"));
}

#[test]
fn each_rule_shows_in_the_terminal() {
    let cases = [
        ("maze", "2 2\n10\n01\n", "-1\nS #\n# F\n"),
        ("breach", "1 4\n0100\n", "4\nS + * F\n"),
        ("dig", "4 1\n0110\n", "2\nS + + F\n"),
        ("tomato", "4 1\n1 0 -1 0\n", "-1\nO o # .\n"),
        // The den holds the water back.
        ("flood", "1 7\n*.D.X.S\n", "KAKTUS\nW ~ D . X . S\n"),
        ("fire", "3 5\n#####\nF.J..\n#####\n", "3\n# # # # #\nF ~ J * E\n"),
    ];
    for (name, text, start) in cases {
        let picture = show(name, text, &[]);
        assert!(picture.starts_with(start), "{picture}");
    }
}

#[test]
fn colour_is_only_where_it_is_wanted() {
    assert!(show("swans", LAKE, &[("CLICOLOR_FORCE", "1")]).contains('\x1b'));
    assert!(!show("swans", LAKE, &[]).contains('\x1b'));
    assert!(!show("swans", LAKE, &[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]).contains('\x1b'));
}

#[test]
fn images_decode_and_keep_to_their_sizes() {
    let folder = TempDir::new().unwrap();
    let (png, gif) = (write(&folder, "a.png", "old"), write(&folder, "a.GIF", "old"));
    let maps = [
        ("volcano", "late", "30x50"),
        ("swans", "dense", "1700x1700"),
        ("forest", "maze", "3x2500"),
        ("maze", "maze", "2500x3"),
        ("breach", "decoy", "9x9"),
        ("dig", "random", "1x9"),
        ("tomato", "sealed", "20x20"),
        ("flood", "longest", "900x2000"),
        ("fire", "longest", "1100x1100"),
    ];
    for (name, shape, size) in maps {
        let text = generate(name, shape, size, 1);
        for image in [&png, &gif] {
            run(&["solve", "--problem", name, "--image", image], &text).success();
            assert!(fs::metadata(image).unwrap().len() < 4 << 20);
        }
        let rows = decode(&png);
        assert!(rows.len().max(rows[0].len()) <= 2048, "{name}");
        let last_line = rows[rows.len() - 30..].concat();
        assert!(last_line.contains(&WHITE) && last_line.contains(&[0; 3]), "{name} has no caption");
        let animation = gif::Decoder::new(File::open(&gif).unwrap()).unwrap();
        assert!(animation.width().max(animation.height()) <= 750, "{name}");
        assert!(animation.into_iter().map(Result::unwrap).count() > 2, "{name}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

/// By the end the lava has covered all the route but its last cell.
#[test]
fn a_still_never_shows_the_route_in_lava() {
    let folder = TempDir::new().unwrap();
    let png = write(&folder, "a.png", "");
    run(&["solve", "--image", &png], "1 9 1\n1 2\n0 0 0 0 0 0 0 0 9\n1 1 0\n").success();
    let rows = decode(&png);
    let has_much =
        |row: &[[u8; 3]], colour| row.iter().filter(|&&pixel| pixel == colour).count() > 200;
    let with = |colour| {
        rows.iter().enumerate().filter(move |(_, row)| has_much(row, colour)).map(|(y, _)| y)
    };
    assert!(with(ROUTE).max().unwrap() < with(LAVA).min().unwrap());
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

#[test]
fn an_image_never_replaces_an_input() {
    let folder = TempDir::new().unwrap();
    let (lake, link) = (write(&folder, "lake.png", LAKE), folder.path().join("link.png"));
    std::os::unix::fs::symlink(&lake, &link).unwrap();
    for image in [lake.as_str(), link.to_str().unwrap()] {
        assert!(run(&["solve", &lake, "--image", image], "").trouble().contains("is an input"));
        let mut redirected = command(&["solve", "--image", image]);
        let status = redirected.stdin(File::open(&lake).unwrap()).output().unwrap().status;
        assert_eq!((status.code(), fs::read_to_string(&lake).unwrap().as_str()), (Some(2), LAKE));
    }
}

/// Ctrl-C comes as soon as the folder holds any file, which at first is the unfinished one.
#[test]
fn an_interruption_leaves_no_unfinished_image() {
    let (inputs, folder) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let lake = write(&inputs, "lake", generate("swans", "random", "300x300", 1));
    let mut solve = command(&["solve", &lake, "--image", "a.gif"]);
    let mut solve = solve.current_dir(&folder).stdout(Stdio::null()).spawn().unwrap();
    let names = || fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().file_name());
    while solve.try_wait().unwrap().is_none() {
        if names().next().is_some() {
            kill(Pid::from_raw(solve.id() as i32), Signal::SIGINT).unwrap();
            break;
        }
    }
    solve.wait().unwrap();
    assert_eq!(names().collect::<Vec<_>>(), ["a.gif"]);
}
