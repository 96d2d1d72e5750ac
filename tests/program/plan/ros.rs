//! ROS maps and images.

use std::io::Cursor;

use image::{DynamicImage, ImageFormat};
use png::{BitDepth, ColorType};
use serde_json::json;

use super::{Folder, assert_says, disguises, pgm, room, yaml};

/// Its one way round the wall and the unknown cell shows any flip or swap.
const GREYS: [[u8; 4]; 3] = [[254, 254, 254, 254], [254, 0, 205, 254], [254, 0, 254, 254]];
const ROUND: &str = "map.yaml --from 0.05,0.05 --to 0.29,0.01";
const WAY_ROUND: &str = "length 0.8 m\n0.05,0.05\n0.05,0.25\n0.35,0.25\n0.35,0.05\n0.25,0.05\n";

fn png(colour: ColorType, depth: BitDepth, pixel: impl Fn(u8) -> Vec<u8>) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 4, 3);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    if colour == ColorType::Indexed {
        encoder.set_palette(Vec::from_iter((0..=255).rev().flat_map(|grey| [grey; 3])));
    }
    let samples = Vec::from_iter(GREYS.concat().into_iter().flat_map(pixel));
    encoder.write_header().unwrap().write_image_data(&samples).unwrap();
    bytes
}

fn bmp(width: u32, height: u32) -> Vec<u8> {
    let header = [54 + 36, 0, 54, 40, width, height, 24 << 16 | 1, 0, 36, 0, 0, 0, 0];
    let pixels = GREYS.into_iter().rev().flatten().flat_map(|grey| [grey; 3]);
    b"BM"
        .iter()
        .copied()
        .chain(header.into_iter().flat_map(u32::to_le_bytes))
        .chain(pixels)
        .collect()
}

/// The status of a step onto a cell of each grey: `.` for open, `#` for a wall and `?` for unknown.
fn grounds(description: &str, greys: &[u8]) -> String {
    let folder = Folder::with("map.yaml", description).and("m", pgm(&[greys]));
    let ground = |x| match folder.plan(&format!("map.yaml --from 0.{x}5,0 --to 0.{x}5,0")) {
        outcome if outcome.status == Some(0) => '.',
        outcome if outcome.err.contains("in a wall") => '#',
        outcome if outcome.err.contains("unknown cell") => '?',
        outcome => panic!("{outcome:?}"),
    };
    (0..greys.len()).map(ground).collect()
}

#[test]
fn every_kind_of_image_gives_the_same_path() {
    let numbers = |scale: u32| {
        GREYS
            .concat()
            .iter()
            .map(|&grey| format!("{}\n", u32::from(grey) * scale))
            .collect::<String>()
    };
    let eight = |colour, pixel: fn(u8) -> Vec<u8>| png(colour, BitDepth::Eight, pixel);
    for image in [
        pgm(&GREYS),
        [&b"P5\r\n4 3\r\n255\r\n"[..], &GREYS.concat()].concat(),
        [&b"P5 4 3 255 \n"[..], &GREYS.concat(), b"\n"].concat(),
        format!("P2 4 3 255\n# pixels\n{}", numbers(1).replace("\n0", " # wall\n0")).into_bytes(),
        format!("P2 4 3 255\n{}", numbers(1)).into_bytes(),
        format!("P2 4 3 65535\n{}", numbers(257)).into_bytes(),
        eight(ColorType::Grayscale, |grey| vec![grey]),
        eight(ColorType::Indexed, |grey| vec![255 - grey]),
        eight(ColorType::Rgb, |grey| vec![grey; 3]),
        eight(ColorType::GrayscaleAlpha, |grey| vec![grey, 255]),
        eight(ColorType::Rgba, |grey| {
            if grey == 205 { vec![254; 4] } else { vec![grey, grey, grey, 255] }
        }),
        png(ColorType::Grayscale, BitDepth::Sixteen, |grey| vec![grey, 0]),
        bmp(4, 3),
    ] {
        let folder = Folder::with("map.yaml", yaml("2024.10")).and("2024.10", &image);
        assert_eq!(folder.plan(ROUND).success(), WAY_ROUND, "{image:?}");
    }
}

#[test]
fn descriptions_are_read_as_savers_and_people_write_them() {
    let usual = yaml("m.pgm");
    let others = [
        yaml("\"m.pgm\"  # quoted"),
        yaml("/home/nobody/maps/m.pgm"),
        yaml("~/no such folder/m.pgm"),
        yaml(r"C:\maps\m.pgm"),
        usual.replace("0.0]", "-nan]").replace("negate: 0", "negate: false").replace("0.65", ".65"),
        usual.replace("[0.0, 0.0, 0.0]", "\n- 0\n- 0\n- 0").replace("0.1\n", "1e-1\n"),
        usual.replace(": ", ":\t"),
        format!("%YAML:1.0\n{}", usual.replace("negate: 0", "negate: n")),
        format!("zero: &z 0\npose: &p [*z, *z, 0]\n{}", usual.replace("[0.0, 0.0, 0.0]", "*p")),
        format!(
            "---\n######\nextra: {{image: other, list: [1, 2]}}\nmode: TRINARY\n{usual}resolution: 5\n"
        ),
        format!("{{{}}}", usual.trim_end().replace('\n', ", ")),
    ];
    for text in others.into_iter().map(String::into_bytes).chain(disguises(&usual)) {
        let folder = Folder::with("map.yaml", &text).and("m.pgm", pgm(&GREYS));
        assert_eq!(folder.plan(ROUND).success(), WAY_ROUND, "{}", String::from_utf8_lossy(&text));
    }
}

#[test]
fn thresholds_and_modes_say_what_a_grey_is() {
    let usual = yaml("m").replace("0.196", "0.2").replace("0.65", "0.6");
    let greys = [255, 204, 203, 103, 102, 0];
    assert_eq!(grounds(&usual, &greys), "..??##");
    assert_eq!(
        grounds(&usual.replace("negate: 0", "negate: 1"), &greys.map(|grey| 255 - grey)),
        "..??##"
    );
    assert_eq!(grounds(&format!("{usual}mode: scale"), &greys), "....##");
    assert_eq!(grounds(&format!("{usual}mode: raw"), &[0, 99, 100, 101, 255]), "..#??");
}

#[test]
fn the_yaw_turns_the_map_about_its_origin() {
    let turned = yaml("m").replace("0.0, 0.0, 0.0", "-1, 2, 1.5707963267948966");
    let folder = Folder::with("map.yaml", turned).and("m", pgm(&GREYS));
    let args = "map.yaml --from -1.01,2.01 --to -1.25,2.15";
    assert_says(&folder.plan(args).err, "Nav2's costmap and AMCL ignore a yaw");
    let plan = folder.json(args);
    assert_eq!(plan["path"], json!([[-1.05, 2.05], [-1.15, 2.05], [-1.25, 2.05], [-1.25, 2.15]]));
}

#[test]
fn the_radius_reaches_as_far_as_it_says_and_not_from_unknown_cells_or_the_edge() {
    let folder = room();
    let said = folder.no_way("room.yaml --from 1.65,1.05 --to 3.65,0.05 --radius 0.26");
    assert_says(
        &said,
        "the start 1.65,1.05 is within the radius of a wall; the nearest open cell is 0.1 m away",
    );
    assert_says(&said, "there is a way with --radius 0.25 or less, or with --tolerance 0.1");
    assert!(!said.contains("goal"));
    folder.plan("room.yaml --from 1.65,1.05 --to 3.65,0.05 --radius 0.25").success();
}

#[test]
fn clearance_holds_for_the_path_and_its_waypoints() {
    let plan = room().json("room.yaml --from 0.25,1.05 --to 3.55,1.05 --clearance 0.5");
    let points = |key: &str| serde_json::from_value::<Vec<[f64; 2]>>(plan[key].clone()).unwrap();
    let gap = |[x, y]: [f64; 2]| {
        ((x - 2.05).abs() - 0.15).max(0.0).hypot(((y - 1.05).abs() - 0.15).max(0.0))
    };
    let least = points("path").into_iter().map(gap).fold(f64::INFINITY, f64::min);
    assert!((0.48..0.56).contains(&least), "{least}");
    for leg in points("waypoints").windows(2) {
        let along = |part: u8| {
            [0, 1]
                .map(|axis| leg[0][axis] + (leg[1][axis] - leg[0][axis]) * f64::from(part) / 100.0)
        };
        assert!((0..=100).all(|part| gap(along(part)) > 0.43), "{leg:?}");
    }
}

#[test]
fn a_fault_is_named_with_its_file() {
    let (usual, good) = (yaml("m"), pgm(&GREYS));
    let grey_png = png(ColorType::Grayscale, BitDepth::Eight, |grey| vec![grey]);
    for (description, image, words) in [
        (
            usual.replace("resolution", "scale"),
            &good[..],
            "map.yaml: the key resolution is missing",
        ),
        (usual.replace("0.1\n", "0\n"), &good, "map.yaml: line 2: resolution is '0'"),
        (usual.replace("0.1\n", "0,1\n"), &good, "line 2: resolution is '0,1'"),
        (usual.replace(", 0.0]", "]"), &good, "line 3: origin is '0.0, 0.0': expected [x, y, yaw]"),
        (usual.replace("0.0]", "0.0"), &good, "it is not YAML"),
        (format!("{usual}mode: \"\\e[2J\""), &good, r"mode is '\u{1b}[2J'"),
        (yaml("gone.pgm"), &good, "cannot read gone.pgm"),
        (yaml("."), &good, "an image must be an ordinary file"),
        (usual.clone(), &good[..good.len() - 1], "m: the image is cut short"),
        (usual.clone(), &grey_png[..45], "m: the image is cut short"),
        (usual.clone(), &bmp(4, 4), "m: the image is cut short"),
        (usual.clone(), b"P5 16384 16384 255 ", "m: the image is cut short"),
        (usual.clone(), b"P5 900000 3 255 ", "m: it is 900000 cells wide and 3 high"),
        (usual.clone(), &bmp(4, 20_000), "m: it is 4 cells wide and 20000 high"),
        (usual.clone(), b"II*\0", "m: it is a TIFF image"),
        (usual.replace("0.196", "0.7"), &good, "free_thresh is 0.7, which is above"),
    ] {
        assert_says(
            &Folder::with("map.yaml", description).and("m", image).plan(ROUND).trouble(),
            words,
        );
    }
}

#[test]
fn a_renamed_image_is_pointed_out() {
    let folder = Folder::with("map.yaml", yaml("old.pgm")).and("map.pgm", pgm(&GREYS));
    assert_says(&folder.plan(ROUND).trouble(), "old.pgm is not there; if map.pgm is meant");
}

#[test]
fn a_name_keeps_its_wide_space() {
    let folder = Folder::with("map.yaml", yaml("一階\u{3000}地図.pgm"))
        .and("一階\u{3000}地図.pgm", pgm(&GREYS));
    assert_eq!(folder.plan(ROUND).success(), WAY_ROUND);
}

#[test]
fn raw_mode_ignores_opacity() {
    let clear = png(ColorType::GrayscaleAlpha, BitDepth::Eight, |_| vec![0, 0]);
    let folder = Folder::with("map.yaml", yaml("m") + "mode: raw").and("m", clear);
    assert_eq!(folder.json(ROUND)["length"], 0.2);
}

#[test]
fn an_image_alone_has_dark_walls_and_counts_from_the_top() {
    let folder = Folder::with("m", pgm(&[[224, 223, 255], [255, 255, 255]]));
    assert_eq!(
        folder.json("m --from 0,0 --to 2,0")["waypoints"],
        json!([[0, 0], [0, 1], [2, 1], [2, 0]])
    );
    assert_eq!(folder.json("m --from 0,0 --to 2,0 --threshold 223")["length"], 2);
}

#[test]
fn an_image_alone_lies_on_white_and_may_be_a_jpeg_or_a_gif() {
    // Blocks of 8 by 8 pixels, which a JPEG keeps apart.
    let grey =
        |x: u32, y: u32| if GREYS[y as usize / 8][x as usize / 8] == 254 { 255 } else { 170 };
    let picture = image::RgbImage::from_fn(32, 24, |x, y| [grey(x, y); 3].into());
    let lines = image::RgbaImage::from_fn(32, 24, |x, y| [0, 0, 0, 255 - grey(x, y)].into());
    let encoded = |image: DynamicImage, format| {
        let mut bytes = Cursor::new(Vec::new());
        image.write_to(&mut bytes, format).unwrap();
        bytes.into_inner()
    };
    let jpeg = encoded(picture.clone().into(), ImageFormat::Jpeg);
    let round = "m --from 7,23 --to 23,23 --moves 4";
    for bytes in [
        &jpeg,
        &encoded(picture.into(), ImageFormat::Gif),
        &encoded(lines.into(), ImageFormat::Png),
    ] {
        assert_eq!(Folder::with("m", bytes).json(round)["length"], 50);
    }
    assert_says(&Folder::with("m", &jpeg[..jpeg.len() - 9]).plan(round).trouble(), "cut short");
}
