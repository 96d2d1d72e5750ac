//! Counts a micromouse's instructions on an emulated Cortex-M0, beside a plain flood fill's.

use gridtide_tests::bench::{grouped, heading, row};
use gridtide_tests::chip::ChipImage;

fn main() {
    let lines = ChipImage::build("micromouse", "").run::<3>();
    heading(&["Planner", "Bytes", "Instructions a plan", "At most"]);
    for (planner, figures) in ["`Shortest`", "Flood fill"].into_iter().zip(lines) {
        row(&[&planner, &figures.map(grouped).join(" | ")]);
    }
}
