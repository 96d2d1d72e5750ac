//! The flash, RAM and stack of each search on a Cortex-M0, linked alone.

use gridtide_tests::bench::{grouped, heading, row};
use gridtide_tests::chip::ChipImage;

/// The name by which the program `footprint` knows each, and what it does there.
const SEARCHES: [(&str, &str); 12] = [
    ("Shortest", "`Shortest`"),
    ("Micromouse", "`Shortest`, 31×31 for a micromouse"),
    ("Planner, plain", "`Planner`, `path`"),
    ("Planner, in slices", "`Planner`, in slices"),
    ("Maze", "`maze`, 16×16 with a cost for turns"),
    ("Breach", "`Breach`"),
    ("Route", "`Route`"),
    ("Spread", "`Spread`"),
    ("Spread and Escape", "`Spread` and `Escape`"),
    ("Tide", "`Tide`, a race"),
    ("Connect", "`Connect`"),
    ("RowConnect", "`RowConnect`"),
];

fn main() {
    let without_a_search = ChipImage::build("footprint", "").flash_bytes();
    heading(&["Search", "Flash", "Words, in bytes", "Deepest stack", "RAM in all"]);
    for (name, description) in SEARCHES {
        let image = ChipImage::build("footprint", name);
        let [memory, stack] = image.run()[0];
        let figures = [image.flash_bytes() - without_a_search, memory, stack, memory + stack];
        row(&[&description, &figures.map(grouped).join(" | ")]);
    }
}
