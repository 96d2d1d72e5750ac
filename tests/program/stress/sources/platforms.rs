//! What macOS and Windows lack, played by stand-ins.

use tempfile::TempDir;

use super::{remarks, sample, tomato};
use crate::stress::surroundings::executable;
use crate::stress::{assert_says, failure, outcome};
use crate::write;

/// Windows lacks `/dev/stdin` as Linux lacks `dev/stdin`.
#[test]
fn node_finds_its_input_by_a_path_that_only_the_judge_has() {
    let folder = TempDir::new().unwrap();
    for text in [
        "fs.readFileSync(fs.openSync('dev/stdin'), 'utf8')",
        "await new Promise((done) => fs.readFile('dev/stdin', (_, bytes) => done(`${bytes}`)))",
        "await fs.promises.readFile('dev/stdin', 'utf8')",
        "(await fs.createReadStream('dev/stdin', 'utf8').toArray()).join('')",
    ] {
        let source =
            sample("js").replace("require('fs').readFileSync('./dev/stdin', 'utf8')", "text");
        write(
            &folder,
            "a.mjs",
            format!("import * as fs from 'fs';\nconst text = {text};\n{source}"),
        );
        outcome(tomato(&folder, "a.mjs")).success();
    }
}

/// The compiler here has `bits/stdc++.h`, so a wrapper puts our folder in front of its own.
#[test]
fn a_chosen_compiler_without_gccs_header_gets_ours() {
    let folder = TempDir::new().unwrap();
    let wrapper = r#"for word; do shift; [ "$word" = -idirafter ] && word=-I; set -- "$@" "$word"; done; exec "$@""#;
    executable(&folder, "wrapper", &format!("#!/bin/sh\n{wrapper}\n"));
    let check = "#include <bits/stdc++.h>\n#ifndef GRIDTIDE_STDCXX_H\n#error\n#endif\n";
    write(
        &folder,
        "a.cpp",
        format!("{check}std::deque<std::bitset<2>> unused;\n{}", sample("cpp")),
    );
    let with_compiler = |compiler| {
        outcome({
            let mut stress = tomato(&folder, "a.cpp");
            stress.env("CXX", compiler);
            stress
        })
    };
    with_compiler("./wrapper g++").success();
    assert_says(&with_compiler("g++-0").trouble(), &["CXX is g++-0"]);
}

#[test]
fn a_compiler_without_sanitizers_still_stops_a_bad_index() {
    let folder = TempDir::new().unwrap();
    let mingw = "#!/bin/sh\ncase $* in *address*) echo cannot find -lasan >&2; exit 1; esac\nexec gcc \"$@\"\n";
    executable(&folder, "mingw", mingw);
    write(&folder, "right.c", sample("c"));
    write(&folder, "short.c", "int cells[1];\nint main(int count, char **_) { cells[count] = 1; }");
    let [right, short] = ["right.c", "short.c"].map(|name| {
        let mut stress = tomato(&folder, &format!("--sanitize {name}"));
        stress.env("CC", "./mingw");
        stress
    });
    assert_says(&remarks(right), &["the sanitizers do not work"]);
    assert!(failure(outcome(short)).starts_with("Crash"));
}

#[test]
fn a_python_that_only_points_to_a_store_is_passed_over() {
    let folder = TempDir::new().unwrap();
    executable(&folder, "python3", "#!/bin/sh\necho see the store >&2\nexit 49\n");
    write(&folder, "a.py", sample("py"));
    let [source, command] = ["a.py", "-- python3 a.py"].map(|solution| {
        let mut stress = tomato(&folder, solution);
        stress
            .env("PATH", format!("{}:{}", folder.path().display(), std::env::var("PATH").unwrap()));
        outcome(stress)
    });
    source.success();
    assert_says(&command.trouble(), &["cannot start python3", "see the store"]);
}
