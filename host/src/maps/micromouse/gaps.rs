//! Mends the text of a maze that was drawn for a pencil: with narrow cells, or with gaps in its
//! outer wall where a mouse's maze has an `S` and a `G`.

use gridtide_core::{Cell, Direction, Size};

use crate::maps::input::InputLine;

/// The characters from one post to the next.
const USUAL_PITCH: usize = 4;

const POSTS: [char; 2] = ['+', 'o'];

/// An opening in the outer wall.
#[derive(Clone, Copy)]
pub struct Gap {
    pub line: usize,
    /// The cell within.
    pub cell: Cell,
}

/// What [`mend`] has found.
#[derive(Default)]
pub struct Mended {
    /// In reading order.
    pub gaps: Vec<Gap>,
    /// The cells that have a letter, and whether it is that of the start.
    pub marks: Vec<(Cell, bool)>,
    /// Whether columns have moved.
    pub is_widened: bool,
}

/// The characters from one post to the next, if `line` begins as the top wall of a maze does.
pub fn top_wall_pitch(line: &str) -> Option<usize> {
    let rest = line.trim().strip_prefix(POSTS)?;
    let pitch = rest.find(|it| it != '-' && it != ' ').unwrap_or(rest.len()) + 1;
    let starts_with_gap = (2..=USUAL_PITCH).contains(&pitch) && is_post_line(line.trim(), pitch);
    (rest.starts_with('-') || starts_with_gap && rest.contains('-')).then_some(pitch)
}

fn is_post_line(line: &str, pitch: usize) -> bool {
    let fits = |(at, it): (usize, char)| match at % pitch {
        0 => POSTS.contains(&it),
        _ => matches!(it, '-' | ' ' | '.'),
    };
    line.len() > pitch && line.len() % pitch == 1 && line.chars().enumerate().all(fits)
}

/// Closes the gaps of the maze whose top wall is the first of `lines`, and widens its cells to the
/// usual pitch. What is not regular is left for the reader to find fault with.
pub fn mend(lines: &mut [InputLine]) -> Mended {
    let Some(top) = lines.first().map(|line| line.text.clone()) else { return Mended::default() };
    let pitch = top_wall_pitch(&top).filter(|pitch| (2..=USUAL_PITCH).contains(pitch));
    let Some(pitch) = pitch else { return Mended::default() };
    let (indent, width) = (top.len() - top.trim_start().len(), top.trim().len());
    let mut filled = Vec::from_iter(lines.iter_mut().filter(|line| !line.text.trim().is_empty()));

    let is_posts = |line: &str| line.trim().len() == width && is_post_line(line.trim(), pitch);
    let is_row = |pair: &&[&mut InputLine]| {
        cells_in(&pair[0].text, indent, width).is_some() && is_posts(&pair[1].text)
    };
    let rows = filled[1..].chunks_exact(2).take_while(is_row).count();
    let size = Size::new(if is_posts(&top) { rows } else { 0 }, width / pitch);
    // After a fault, the last of the regular lines is not the bottom wall.
    let goes_on = |line: &&mut InputLine| line.text.trim_start().starts_with('|');
    let has_bottom = !filled.get(2 * size.rows + 1).is_some_and(goes_on);

    let mut mended = Mended { is_widened: pitch < USUAL_PITCH, ..Mended::default() };
    for (y, line) in filled.iter_mut().enumerate().take(2 * size.rows + usize::from(size.rows > 0))
    {
        let mut text = match y % 2 {
            0 => line.text.trim().as_bytes().to_vec(),
            _ => cells_in(&line.text, indent, width).unwrap_or_default(),
        };
        let row = (y / 2).min(size.rows - 1);
        let mut close = |col: usize, side: Direction| {
            let (place, wall) = match side {
                Direction::West => (0..1, b'|'),
                Direction::East => (width - 1..width, b'|'),
                _ => (col * pitch + 1..(col + 1) * pitch, b'-'),
            };
            if text[place.clone()].iter().all(|&it| it == b' ') {
                text[place].fill(wall);
                mended.gaps.push(Gap { line: line.number, cell: Cell::new(row, col) });
            }
        };
        if y % 2 == 1 {
            close(0, Direction::West);
            close(size.cols - 1, Direction::East);
            let letters = text.iter().enumerate().filter(|(_, it)| it.is_ascii_alphabetic());
            let mark = |(x, it): (usize, &u8)| (Cell::new(row, x / pitch), b"Ss".contains(it));
            mended.marks.extend(letters.map(mark));
        } else if y == 0 || y == 2 * size.rows && has_bottom {
            (0..size.cols).for_each(|col| close(col, Direction::North));
        }
        // The indentation stays, so that a message names the right column.
        line.text = " ".repeat(indent) + &String::from_utf8_lossy(&text);
    }
    if mended.is_widened {
        filled.iter_mut().for_each(|line| line.text = widened(&line.text, pitch));
    }
    mended
}

/// The `width` characters of a line of cells, either side of which may be open.
fn cells_in(line: &str, indent: usize, width: usize) -> Option<Vec<u8>> {
    let is_closed = line.trim().len() == width;
    let cells = if is_closed { line.trim() } else { line.get(indent..)?.trim_end() };
    let is_regular = cells.len() <= width
        && cells.starts_with(['|', ' '])
        && (is_closed || line[..indent].trim().is_empty())
        && cells.bytes().all(|it| b"| .SGEsge".contains(&it));
    is_regular.then(|| format!("{cells:width$}").into_bytes())
}

/// Older files draw a wall with one or two dashes.
fn widened(line: &str, pitch: usize) -> String {
    let (characters, mut wide) = (Vec::from_iter(line.trim().chars()), String::new());
    for cell in characters.chunks(pitch) {
        wide.push(cell[0]);
        match cell[1..].iter().max() {
            Some('-') => wide += "---",
            Some(&mark) => wide.extend([' ', mark, ' ']),
            None => {}
        }
    }
    wide
}
