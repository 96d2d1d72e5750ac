//! What a line at the console is: a command, the top of a maze, or whatever [`find`] says.

use super::commands::{ConsoleCommand, bare_name};
use super::editing::{Editor, HeldLine};
use super::solving::is_top_wall;
use super::timing::Timing;
use crate::puzzle::Problem;
use crate::puzzle::text::{Before, LineRole, LineSummary, StatedSize, find};

#[derive(Clone, Copy)]
pub enum Typed {
    Blank,
    Command(ConsoleCommand),
    /// The first line of a micromouse maze.
    TopWall,
    Size,
    Row,
    /// Such as `1 0` under a map's size line.
    RowOrSize,
    Prose,
}

impl Typed {
    /// For a `line` that is not blank, and may stand `under` a size line.
    #[inline(never)]
    pub fn of(line: &HeldLine, under: Option<&StatedSize>, named: Option<Problem>) -> Self {
        if let Some(command) = line.whole().and_then(ConsoleCommand::parse) {
            return Self::Command(command);
        }
        if is_top_wall(line.text()) {
            return Self::TopWall;
        }
        let before = under.map_or(Before::Prose, |&size| Before::doubted(size));
        let mut summary = LineSummary::EMPTY;
        summary.begin(&before);
        summary.push_start(line.ready());
        match (find(&summary, &before, named), summary.stated_size(), under) {
            (LineRole::Size, ..) => Self::Size,
            (LineRole::Row, Some(start), Some(island)) if island.vents.is_some() => {
                let is_on_island = (0..2).all(|side| start.sides[side] <= island.sides[side]);
                if is_on_island { Self::Row } else { Self::Size }
            }
            (LineRole::Row, Some(_), _) => Self::RowOrSize,
            (LineRole::Row, None, _) => Self::Row,
            _ => Self::Prose,
        }
    }
}

/// What `text` says, if it is a size line.
#[inline(never)]
pub fn stated_size(text: &[u8]) -> Option<StatedSize> {
    let mut summary = LineSummary::EMPTY;
    summary.push_start(text);
    summary.stated_size()
}

/// Whether the line that has just ended has a stall in it, and only what came since was meant.
#[inline(never)]
pub fn has_stale_start(editor: &Editor, timing: &Timing) -> bool {
    let Some((stale, fresh)) = editor.line.around_stall() else { return false };
    let is_digit = |byte: Option<&u8>| byte.is_some_and(u8::is_ascii_digit);
    // After a stale digit both readings have a meaning. Someone who types goes on slowly.
    let splits_a_number = is_digit(stale.last()) && is_digit(fresh.first());
    let is_paste_after_digit = splits_a_number && timing.came_at_once(fresh.len());
    let whole_is_meant = editor.line.whole().is_some_and(has_meaning) && !is_paste_after_digit;
    has_meaning(fresh) && !whole_is_meant
}

fn has_meaning(text: &[u8]) -> bool {
    let is_word = ConsoleCommand::parse(text).is_some() || bare_name(text).is_some();
    is_word || stated_size(text).is_some() || is_top_wall(text)
}
