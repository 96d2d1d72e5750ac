//! Draws a scene in text.

use std::collections::BTreeMap;
use std::{env, io};

use anstream::{AutoStream, ColorChoice};
use anstyle::{Ansi256Color, Style};
use gridtide_core::puzzle::Problem;
use gridtide_core::{Cell, Size};

use super::Scene;
use super::look::Look;
use crate::contest::cells;

/// For output that goes to no window.
const PAGE: Size = Size::new(110, 100);

/// The lines that the answer, the sentence, the legend and the shell's prompt take.
const LINES_AROUND: usize = 8;

/// The map at the moment of the answer, as large as the window allows, with its legend.
pub fn for_terminal(scene: &Scene<'_>) -> String {
    let (window, size) = (window(), scene.size());
    let room = Size::new(window.rows.saturating_sub(LINES_AROUND).max(4), window.cols);
    let block = Size::new(size.rows.div_ceil(room.rows), size.cols.div_ceil(room.cols));
    let shown = Size::new(size.rows.div_ceil(block.rows), size.cols.div_ceil(block.cols));
    // Characters are tall, so a space after each makes the cells square.
    let gap = if 2 * shown.cols <= room.cols { " " } else { "" };
    let coloured = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
    let paint = |mark: Mark, text: &str| {
        let style = if coloured { style(mark.look) } else { Style::new() };
        format!("{style}{}{text}{style:#}", mark.symbol)
    };

    let mut marks: Vec<Mark> =
        cells(shown).map(|at| Mark::of(commonest(scene, at, block))).collect();
    let mut mark =
        |cell: Cell, mark| marks[cell.row / block.rows * shown.cols + cell.col / block.cols] = mark;
    scene.route.iter().for_each(|&cell| mark(cell, Mark::on_route(scene, cell, block)));
    mark(scene.route[0], Mark::end(scene, Look::Start));
    mark(scene.route[scene.route.len() - 1], Mark::end(scene, Look::End));

    let mut text = String::new();
    for row in marks.chunks(shown.cols) {
        let line: String = row.iter().map(|&mark| paint(mark, gap)).collect();
        text = text + line.trim_end() + "\n";
    }
    let sentence = scene.sentence();
    let mut words: Vec<_> = sentence.split(' ').map(|word| (word.to_owned(), word.len())).collect();
    if block != Size::new(1, 1) {
        let scale = format!("Each symbol is {}x{} cells.", block.rows, block.cols);
        words.extend(scale.split(' ').map(|word| (word.to_owned(), word.len())));
    }
    let legend: BTreeMap<String, Mark> =
        marks.iter().map(|&mark| (mark.meaning(scene), mark)).collect();
    let mut legend: Vec<_> = legend.into_iter().collect();
    legend.sort_by_key(|(_, mark)| mark.look);
    let legend = legend.into_iter().map(|(meaning, mark)| match mark.look {
        Look::Land(_) => (meaning.clone(), meaning.len()),
        _ => (format!("{} {meaning}", paint(mark, "")), meaning.len() + 2),
    });
    text + &wrap(legend, "   ", window.cols) + &wrap(words, " ", window.cols)
}

#[derive(Clone, Copy)]
struct Mark {
    look: Look,
    symbol: char,
}

impl Mark {
    const fn of(look: Look) -> Self {
        Self { look, symbol: look.symbol() }
    }

    fn end(scene: &Scene<'_>, look: Look) -> Self {
        if scene.answer.problem() == Problem::Swans {
            Self { look, symbol: 'L' }
        } else {
            Self::of(look)
        }
    }

    /// Where the route pays, it says so.
    fn on_route(scene: &Scene<'_>, cell: Cell, block: Size) -> Self {
        let symbol = match scene.look(cell, 0) {
            _ if block != Size::new(1, 1) => '*',
            Look::Garbage => '#',
            Look::Beside => '+',
            _ => '*',
        };
        Self { look: Look::Route, symbol }
    }

    fn meaning(self, scene: &Scene<'_>) -> String {
        let meaning = match (self.look, self.symbol) {
            (Look::Land(_), _) => {
                return format!("0-9 heights from {} to {}", scene.heights[0], scene.heights[1]);
            }
            (_, 'L') => "swan",
            (_, '#') => "route through garbage",
            (_, '+') => "route beside garbage",
            (Look::Start, _) => "start",
            (Look::End, _) => "finish",
            (Look::Route | Look::Outline, _) => "route",
            (Look::Lava, _) => "lava by then",
            (Look::Vent, _) => "erupted vent",
            (Look::Dormant, _) => "dormant vent",
            (Look::Water, _) => "water",
            (Look::Melted, _) => "melted by then",
            (Look::Ice, _) => "ice",
            (Look::Clear, _) => "clear",
            (Look::Beside, _) => "beside garbage",
            (Look::Garbage, _) => "garbage",
        };
        meaning.to_owned()
    }
}

/// `COLUMNS` and `LINES` have the last word.
fn window() -> Size {
    let terminal = terminal_size::terminal_size_of(io::stdout());
    let size = terminal.map_or(PAGE, |(width, height)| Size::new(height.0.into(), width.0.into()));
    let setting = |name| env::var(name).ok()?.parse().ok().filter(|&value| value > 0);
    Size::new(setting("LINES").unwrap_or(size.rows), setting("COLUMNS").unwrap_or(size.cols))
}

/// The commonest look in the block of cells that the symbol `at` stands for. All land counts as one.
fn commonest(scene: &Scene<'_>, at: Cell, block: Size) -> Look {
    let cells = cells(block)
        .map(|cell| Cell::new(at.row * block.rows + cell.row, at.col * block.cols + cell.col));
    let (mut counts, mut shades) = (BTreeMap::new(), 0);
    for cell in cells.filter(|&cell| scene.size().contains(cell)) {
        let mut look = scene.look(cell, scene.last_moment());
        if let Look::Land(shade) = &mut look {
            shades += usize::from(std::mem::take(shade));
        }
        *counts.entry(look).or_insert(0) += 1;
    }
    match counts.into_iter().max_by_key(|&(_, count)| count) {
        Some((Look::Land(_), count)) => Look::Land((shades / count) as u8),
        commonest => commonest.map_or(Look::Clear, |(look, _)| look),
    }
}

/// The look's colour as the background, from the 256 that nearly every terminal has.
fn style(look: Look) -> Style {
    let [red, green, blue] = look.colour();
    let level = |value: u8| if value < 48 { 0 } else { (value.max(75) - 35) / 40 };
    let background = Ansi256Color(16 + 36 * level(red) + 6 * level(green) + level(blue));
    let light = 3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue) > 1150;
    let text = Ansi256Color(if light { 16 } else { 231 });
    Style::new().bg_color(Some(background.into())).fg_color(Some(text.into()))
}

/// Fills lines with `items`, each of which comes with its width on the screen.
fn wrap(items: impl IntoIterator<Item = (String, usize)>, gap: &str, most: usize) -> String {
    let (mut text, mut used) = (String::new(), 0);
    for (item, width) in items {
        if used > 0 {
            let fits = used + gap.len() + width <= most;
            text += if fits { gap } else { "\n" };
            used = if fits { used + gap.len() } else { 0 };
        }
        text += &item;
        used += width;
    }
    text + "\n"
}
