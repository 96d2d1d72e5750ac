//! The committed header is the one that cbindgen writes.

use std::fs;
use std::path::Path;

use cbindgen::{Builder, Config};

#[test]
fn the_header_is_current() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"));
    let config = Config::from_file(folder.join("cbindgen.toml")).unwrap();
    let builder = Builder::new().with_config(config).with_src(folder.join("src/lib.rs"));
    let fresh = Path::new(env!("CARGO_TARGET_TMPDIR")).join("gridtide.h");
    builder.generate().unwrap().write_to_file(&fresh);

    let committed = folder.join("include/gridtide.h");
    let is_current = fs::read(&committed).ok() == Some(fs::read(&fresh).unwrap());
    assert!(is_current, "renew it with: cp {} {}", fresh.display(), committed.display());
}
