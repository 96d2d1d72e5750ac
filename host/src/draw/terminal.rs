//! Draws a map in text.

use std::{env, io};

use anstream::{AutoStream, ColorChoice};
use anstyle::{Ansi256Color, Style};
use gridtide_core::{Cell, Size};

use super::look::{Look, is_light};
use super::scene::Scene;
use super::subject::{Chart, Relief, Subject};
use crate::grid::cells;
use crate::plumbing::trouble::Result;
use crate::plumbing::{room, words};

/// For output that goes to no window.
const PAGE: Size = Size::new(110, 100);

/// The lines that the answer, the caption, the legend and the shell's prompt take.
const LINES_AROUND: usize = 8;

/// The ticks below a chart, and their numbers.
const AXIS_LINES: usize = 2;

/// A symbol that stands for many cells is chosen from this many each way.
const SAMPLES: usize = 4;

/// More than a symbol takes with its look, its colour codes and its number.
const BYTES_PER_SYMBOL: usize = 160;

/// The map at the moment of the answer, as large as the window allows, with its legend.
pub fn for_terminal<'a>(subject: &'a Subject<'a>) -> Result<String> {
    text(subject, None)
}

pub fn text<'a>(subject: &'a Subject<'a>, chart: Option<&'a Chart<'a>>) -> Result<String> {
    let (window, size) = (window(), subject.size);
    let gutter = chart.map_or(Size::default(), |chart| {
        Size::new(AXIS_LINES, chart.axes[1].widest_label(size.rows) + 1)
    });
    let space = Size::new(
        window.rows.saturating_sub(LINES_AROUND + gutter.rows).max(4),
        window.cols.saturating_sub(gutter.cols).max(1),
    );
    let block = match (chart, size.rows.div_ceil(space.rows), size.cols.div_ceil(space.cols)) {
        // It is better scrolled than shrunk.
        (Some(chart), _, 1) if chart.is_maze => Size::new(1, 1),
        // A symbol is about twice as tall as it is wide.
        (Some(_), rows, cols) if rows * cols > 1 => {
            let cols = cols.max(rows.div_ceil(2));
            Size::new(2 * cols, cols)
        }
        (_, rows, cols) => Size::new(rows, cols),
    };
    let shown = Size::new(size.rows.div_ceil(block.rows), size.cols.div_ceil(block.cols));
    let scene = Scene::new(subject, chart, Size::new(shown.rows * SAMPLES, shown.cols * SAMPLES))?;
    room::ensure(shown.rows * shown.cols * BYTES_PER_SYMBOL)?;

    let number = |cell| subject.number(cell);
    let greatest = (shown == size).then(|| cells(size).filter_map(number).max()).flatten();
    let digits = greatest.map(|greatest| greatest.to_string().len());
    let page = TextPage {
        digits: digits.filter(|digits| (digits + 2) * shown.cols <= window.cols),
        coloured: AutoStream::choice(&io::stdout()) != ColorChoice::Never,
        width: window.cols,
        is_spaced: 2 * shown.cols <= space.cols && !(chart.is_some() && shown != size),
        scene,
        block,
        shown,
    };
    let marks = page.marks();
    let map = page.map(&marks);
    let map = chart.map(|chart| page.with_axes(&map, chart)).unwrap_or(map);
    Ok(map + &page.legend(&marks) + &page.caption())
}

struct TextPage<'a> {
    scene: Scene<'a>,
    /// The cells that one symbol stands for.
    block: Size,
    /// The symbols.
    shown: Size,
    width: usize,
    /// Characters are tall, so a space after each makes the cells square. A chart that is shrunk
    /// has taller blocks instead.
    is_spaced: bool,
    /// The length of the numbers, if the cells have some and there is room for them.
    digits: Option<usize>,
    coloured: bool,
}

impl TextPage<'_> {
    fn is_scaled(&self) -> bool {
        self.block != Size::new(1, 1)
    }

    /// The look of each symbol, row after row.
    fn marks(&self) -> Vec<Look> {
        let (Self { scene, shown, .. }, size) = (self, self.scene.subject.size);
        let mut marks: Vec<Look> = cells(*shown).map(|at| self.commonest(at)).collect();
        let index = |cell: Cell| {
            cell.row * shown.rows / size.rows * shown.cols + cell.col * shown.cols / size.cols
        };
        for cell in scene.subject.route.cells() {
            marks[index(cell)] =
                if self.is_scaled() { Look::ROUTE } else { scene.look(cell, 0).under_route() };
        }
        for &cell in scene.chart.iter().flat_map(|chart| &chart.waypoints) {
            marks[index(cell)] = Look::WAYPOINT;
        }
        for &cell in scene.chart.iter().flat_map(|chart| &chart.vias) {
            marks[index(cell)] = Look::VIA;
        }
        for (end, look) in scene.subject.ends.into_iter().zip(scene.subject.end_looks) {
            end.into_iter().for_each(|end| marks[index(end)] = look);
        }
        marks
    }

    /// The commonest look among the samples that the symbol `at` stands for. All land counts as
    /// one look, of its mean shade. In a chart, a wall that only runs through the samples wins.
    fn commonest(&self, at: Cell) -> Look {
        let (scene, land) = (&self.scene, self.scene.subject.ground.len());
        let share = |at: usize, samples: usize, symbols: usize| {
            at * samples / symbols..(at + 1) * samples / symbols
        };
        let (mut counts, mut heights) = (vec![0; land + 1], 0);
        for row in share(at.row, scene.size.rows, self.shown.rows) {
            for col in share(at.col, scene.size.cols, self.shown.cols) {
                let shade = usize::from(scene.shade(Cell::new(row, col), scene.last_moment));
                counts[shade.min(land)] += 1;
                heights += shade.saturating_sub(land);
            }
        }
        if scene.chart.is_some() && counts[0] * SAMPLES >= counts.iter().sum() {
            return scene.palette[0];
        }
        let commonest = (0..=land).max_by_key(|&shade| counts[shade]).unwrap_or(0);
        scene.palette[commonest + if commonest == land { heights / counts[land] } else { 0 }]
    }

    fn map(&self, marks: &[Look]) -> String {
        let gap = if self.is_spaced { " " } else { "" };
        let mut text = String::new();
        for (cell, &look) in cells(self.shown).zip(marks) {
            let entry = match self.digits.zip(self.scene.subject.number(cell)) {
                Some((digits, number)) if look.is_land() => format!("{number:>0$} ", digits + 1),
                Some((digits, number)) => {
                    format!("{:>1$} ", format!("{}{number}", look.symbol), digits + 1)
                }
                None => format!("{}{gap}", look.symbol),
            };
            text += &self.paint(look, &entry);
            if cell.col + 1 == self.shown.cols {
                text.truncate(text.trim_end().len());
                text.push('\n');
            }
        }
        text
    }

    /// Puts numbers in front of the lines of `map`, and below it. Those begin at their ticks.
    fn with_axes(&self, map: &str, chart: &Chart<'_>) -> String {
        let (size, shown, pitch) =
            (chart.subject.size, self.shown, 1 + usize::from(self.is_spaced));
        let lines_apart = if self.is_scaled() { 2 } else { 1 };
        let down = chart.axes[1].ticks(size.rows, shown.rows, |_| lines_apart);
        let margin = down.iter().map(|tick| tick.label.len()).max().unwrap_or(0);
        let mut text = String::new();
        for (row, line) in map.lines().enumerate() {
            let tick = down.iter().find(|tick| (tick.along * shown.rows as f64) as usize == row);
            text += &format!("{:>margin$} {line}\n", tick.map_or("", |tick| &tick.label));
        }
        let mut below = [String::new(), String::new()];
        for tick in chart.axes[0].ticks(size.cols, shown.cols * pitch, |digits| digits + 2) {
            let column = margin + 1 + (tick.along * shown.cols as f64) as usize * pitch;
            if column + tick.label.len() <= self.width {
                below = [
                    format!("{:column$}|", below[0]),
                    format!("{:column$}{}", below[1], tick.label),
                ];
            }
        }
        text + &below.join("\n") + "\n"
    }

    fn legend(&self, marks: &[Look]) -> String {
        let Subject { ground, end_looks, relief, .. } = self.scene.subject;
        let routes = [Look::VIA, Look::ROUTE, Look::WAYPOINT]
            .into_iter()
            .chain(ground.iter().map(|look| look.under_route()));
        let mut used: Vec<Look> = Vec::new();
        for look in end_looks.iter().copied().chain(routes).chain(ground.iter().copied()) {
            if look.symbol != ' '
                && marks.contains(&look)
                && used.iter().all(|other| other.meaning != look.meaning)
            {
                used.push(look);
            }
        }
        let entry = |look: Look| {
            let symbol = self.paint(look, &look.symbol.to_string());
            (format!("{symbol} {}", look.meaning), look.meaning.len() + 2)
        };
        let numbers =
            relief.as_ref().and_then(|Relief { heights: [low, high], numbers_mean, .. }| {
                let shows_land = marks.iter().any(|look| look.is_land());
                match self.digits {
                    Some(_) => Some((*numbers_mean).to_owned()),
                    None => shows_land.then(|| format!("0-9 heights from {low} to {high}")),
                }
            });
        let entries =
            used.into_iter().map(entry).chain(numbers.map(|text| (text.clone(), text.len())));
        let lines = words::wrap(entries, |&(_, width)| width, 3, self.width).into_iter();
        let join = |line: Vec<(String, _)>| {
            line.into_iter().map(|(text, _)| text).collect::<Vec<_>>().join("   ")
        };
        lines.map(|line| join(line) + "\n").collect()
    }

    fn caption(&self) -> String {
        let mut caption = self.scene.subject.caption.clone();
        let Size { rows, cols } = self.block;
        match self.scene.chart {
            Some(chart) if !chart.is_maze || self.is_scaled() => {
                caption += &format!(
                    " A symbol is {} wide.",
                    (chart.in_words)(cols as f64 * chart.axes[0].cell_length())
                );
            }
            None if self.is_scaled() => caption += &format!(" Each symbol is {rows}x{cols} cells."),
            _ => {}
        }
        words::paragraph(&caption, self.width).join("\n") + "\n"
    }

    fn paint(&self, look: Look, text: &str) -> String {
        let style = if self.coloured { style(look) } else { Style::new() };
        format!("{style}{text}{style:#}")
    }
}

/// `COLUMNS` and `LINES` have the last word.
fn window() -> Size {
    let terminal = terminal_size::terminal_size_of(io::stdout());
    let size = terminal.map_or(PAGE, |(width, height)| Size::new(height.0.into(), width.0.into()));
    let setting = |name| env::var(name).ok()?.parse().ok().filter(|&value| value > 0);
    Size::new(setting("LINES").unwrap_or(size.rows), setting("COLUMNS").unwrap_or(size.cols))
}

/// The look's colour as the background, from the 256 that nearly every terminal has.
fn style(look: Look) -> Style {
    let [red, green, blue] = look.colour;
    let level = |value: u8| if value < 48 { 0 } else { (value.max(75) - 35) / 40 };
    let background = Ansi256Color(16 + 36 * level(red) + 6 * level(green) + level(blue));
    let text = Ansi256Color(if is_light(look.colour) { 16 } else { 231 });
    Style::new().bg_color(Some(background.into())).fg_color(Some(text.into()))
}
