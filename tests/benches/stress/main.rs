//! Times `gridtide stress --against` with two C++ programs on tiny inputs, and a bare loop that
//! only starts the two as often. The difference is gridtide's own share: making the inputs, watching
//! the runs and comparing the outputs.

use std::fs::{self, File};
use std::num::NonZero;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;

use gridtide_tests::bench::{best_of, heading, rounded, row};
use gridtide_tests::program::{self, Outcome};
use gridtide_tests::root;

const INPUTS: usize = 2000;
const PROGRAMS: [&str; 2] = ["solution", "reference"];
const TYPICAL_INPUT: &str = "5 5\n..#..\n.#...\n##.#.\n...#.\n#.#..\n";

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    for name in PROGRAMS {
        let mut compiler = Command::new("g++");
        compiler.arg("-O2").arg(root().join("tests/benches/stress/regions.cpp"));
        Outcome::of(compiler.arg("-o").arg(folder.join(name)), b"").success();
    }
    fs::write(folder.join("input"), TYPICAL_INPUT).unwrap();
    // This builds it, which is not to be timed.
    program::path();

    heading(&["Jobs", "ms an input", "The programs alone", "gridtide's share"]);
    for jobs in [1, thread::available_parallelism().map_or(1, NonZero::get)] {
        let [whole, alone] =
            best_of(5, [&mut || stress(folder, jobs), &mut || bare_loop(folder, jobs)]);
        let each = |seconds: f64| rounded(seconds * 1000.0 / INPUTS as f64);
        let share = format!("{:.0}%", (1.0 - alone / whole) * 100.0);
        row(&[&jobs, &each(whole), &each(alone), &share]);
    }
}

fn stress(folder: &Path, jobs: usize) {
    let mut stress = program::command(&["stress", PROGRAMS[0], "--against", PROGRAMS[1]]);
    stress.args(["--format", "R C; grid", "--cells", ". #", "--sides", "2..8"]);
    stress.args(["--puzzles", &INPUTS.to_string(), "--jobs", &jobs.to_string()]);
    // Cargo's library path would slow down every start, and so make our share look smaller.
    let report = Outcome::of(stress.current_dir(folder).env_clear(), b"").success();
    assert!(report.replace(',', "").contains(&INPUTS.to_string()), "{report}");
}

fn bare_loop(folder: &Path, jobs: usize) {
    let run = |name: &str| {
        let mut program = Command::new(folder.join(name));
        program.env_clear().stdin(File::open(folder.join("input")).unwrap()).stdout(Stdio::null());
        assert!(program.status().unwrap().success());
    };
    thread::scope(|scope| {
        for job in 0..jobs {
            scope.spawn(move || (job..INPUTS).step_by(jobs).flat_map(|_| PROGRAMS).for_each(run));
        }
    });
}
