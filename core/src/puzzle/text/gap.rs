//! The lines before, between and after puzzles: what follows from what [`find`] says of each.
//!
//! - The first size line of a text begins a puzzle. A later one, or one behind a comment's mark,
//!   is an *opening* until a row follows it, and is dropped if anything else does.
//! - A surplus line is an error.
//! - Puzzles behind comment marks count only in a text that has none outside them. So a fault in
//!   one is kept until the text ends.

use super::blame::{NearMiss, Titles};
use super::body::Body;
use super::cursor::{Failed, TextCursor};
use super::error::{Expectation, Found, Position};
use super::find::{Before, LineHead, LineRole, LineSummary, find};
use super::mark::{LineMark, Unmarker};
use super::problems::Problems;
use super::size_line::{SizeLine, StatedSize};
use crate::puzzle::Problem;

pub struct GapLines {
    pub follows: Follows,
    opening: Option<Opening>,
    /// Whether `opening` has been found to begin a puzzle, which ends the gap.
    is_over: bool,
    /// Whether all the lines before the current one have been blank.
    is_blank: bool,
    /// The current line, and the offset of its first byte.
    line: LineSummary,
    line_offset: usize,
}

#[derive(Clone, Copy)]
pub enum Follows {
    Nothing(Titles),
    Puzzle(Body, LineMark),
    /// Its error is in the cursor.
    FaultInComment,
}

/// A size line that may begin a puzzle.
#[derive(Clone, Copy)]
pub struct Opening {
    pub size_line: SizeLine,
    /// The offset of that line's first byte.
    pub offset: usize,
    /// Whether it is a line too many of the puzzle before, unless it does.
    may_be_surplus: bool,
    /// The first doubtful row after it, and the puzzles of which that could be one.
    doubtful_row: Option<(LineHead, Problems)>,
}

impl GapLines {
    /// The gap that a text begins with.
    pub const FIRST: Self = Self {
        follows: Follows::Nothing(Titles::NONE),
        opening: None,
        is_over: false,
        is_blank: true,
        line: LineSummary::EMPTY,
        line_offset: 0,
    };

    /// Makes a gap that has taken nothing a later one, whose first byte has this `offset`. A board
    /// has no stack for a second gap to copy from.
    pub fn follow(&mut self, follows: &Follows, offset: usize) {
        (self.follows, self.line_offset) = (*follows, offset);
        self.line.begin(&follows.last_line());
    }

    /// Takes a character, unless the gap [is over](GapLines::is_over).
    #[inline(never)]
    pub fn accept(&mut self, character: char, cursor: &mut TextCursor) -> Result<(), Failed> {
        let was_cut = self.line.behind_mark.head.is_cut();
        self.line.push(character, cursor.at);
        if character == '\n' {
            return self.end_line(cursor);
        }
        let is_last_chance_for_row = self.line.behind_mark.head.is_cut() && !was_cut;
        self.is_over = is_last_chance_for_row && self.role_of_line(cursor) == LineRole::Row;
        Ok(())
    }

    /// Says that the current line has begun behind `mark`, before this gap did.
    pub const fn begin_behind(&mut self, mark: LineMark) {
        self.line.alone.mark = mark;
    }

    #[inline]
    pub const fn is_over(&self) -> bool {
        self.is_over
    }

    /// Whether it is over because the start of a long line has shown that to be a row.
    pub const fn is_over_inside_line(&self) -> bool {
        self.is_over && self.line.behind_mark.head.is_cut()
    }

    pub const fn opening(&self) -> Option<&Opening> {
        self.opening.as_ref()
    }

    /// What has been held back of the lines after the opening.
    #[inline]
    pub fn held_back(&self) -> [LineHead; 2] {
        let doubtful_row = self.opening().and_then(|opening| opening.doubtful_row.as_ref());
        [*doubtful_row.map_or(&LineHead::EMPTY, |(head, _)| head), self.line.behind_mark.head]
    }

    /// For the text after that.
    pub const fn unmarker(&self) -> Unmarker {
        self.line.behind_mark.unmarker
    }

    /// The line before the opening, if it is to blame should the first row be wrong.
    pub fn real_size_line(&self, size: &StatedSize) -> Option<NearMiss> {
        if let Follows::Nothing(titles) = &self.follows {
            titles.real_size_line(size)
        } else {
            None
        }
    }

    /// One that is commented out does not count if the one that begins here is not.
    pub fn follows_puzzle_that_counts(&self) -> bool {
        let Follows::Puzzle(_, mark) = &self.follows else { return false };
        let is_next_commented = self.opening().is_some_and(|it| it.size_line.mark.is_comment());
        !mark.is_comment() || is_next_commented
    }

    /// The puzzle before these lines, now that another begins or the text has ended.
    pub fn finish(&mut self, cursor: &mut TextCursor) -> Result<Body, Failed> {
        if let (Follows::Nothing(_), Some(_)) = (&self.follows, &self.opening) {
            let expected = &Expectation::Phrase("the line after the size line");
            return Err(cursor.unexpected(&Found::End, expected));
        }
        if !self.is_over {
            self.drop_opening(cursor)?;
        }
        match &self.follows {
            Follows::Nothing(titles) => Err(titles.blame(cursor)),
            Follows::Puzzle(body, _) => Ok(*body),
            Follows::FaultInComment => Err(Failed),
        }
    }

    #[inline(never)]
    fn end_line(&mut self, cursor: &mut TextCursor) -> Result<(), Failed> {
        let (role, head) = (self.role_of_line(cursor), &self.line.behind_mark.head);
        match (role, &mut self.opening) {
            (LineRole::Blank, _) => {}
            (LineRole::Row, _) if !head.is_cut() => {
                self.is_over = true;
                return Ok(());
            }
            (LineRole::DoubtfulRow(problems), Some(opening)) => {
                opening.doubtful_row.get_or_insert((*head, problems));
            }
            _ => {
                self.drop_opening(cursor)?;
                self.take_line_alone(role, cursor)?;
            }
        }
        self.is_blank &= role == LineRole::Blank;
        self.line.begin(&self.before());
        self.line_offset = cursor.at.offset.wrapping_add(1);
        Ok(())
    }

    /// For a line that is not blank, and no row of an opening.
    fn take_line_alone(&mut self, role: LineRole, cursor: &mut TextCursor) -> Result<(), Failed> {
        let may_be_size = matches!(role, LineRole::Size | LineRole::SizeOrSurplus);
        let may_be_surplus = matches!(role, LineRole::Surplus | LineRole::SizeOrSurplus);
        let line = &self.line.alone;
        if let Some(size_line) = line.size_line()
            && may_be_size
            && self.follows.lets_open(&size_line.stated())
        {
            let offset = self.line_offset;
            self.opening = Some(Opening { size_line, offset, may_be_surplus, doubtful_row: None });
            let is_first = matches!(self.follows, Follows::Nothing(_));
            self.is_over = is_first && !size_line.mark.is_comment();
        } else if let Some(start) = line.start.filter(|_| may_be_surplus) {
            self.refuse_surplus(start, cursor)?;
        } else if let Follows::Nothing(titles) = &mut self.follows {
            titles.add(line, cursor.at);
        }
        Ok(())
    }

    #[inline(never)]
    fn role_of_line(&self, cursor: &TextCursor) -> LineRole {
        find(&self.line, &self.before(), cursor.rules.named)
    }

    #[inline(never)]
    fn before(&self) -> Before {
        let Some(opening) = &self.opening else {
            return if self.is_blank { self.follows.last_line() } else { Before::Prose };
        };
        let size = opening.size_line.stated();
        match (&self.follows, &opening.doubtful_row) {
            (Follows::Nothing(_), _) if size.is_commented() => {
                Before::FirstSizeLineInComment(size.mark)
            }
            (_, &Some((_, of))) => Before::DoubtfulRow { size, of },
            (_, None) => Before::SizeLine { size, doubted: self.doubted(opening) },
        }
    }

    /// The puzzles that `opening` may seem to begin, though it belongs to the one before.
    fn doubted(&self, opening: &Opening) -> Problems {
        let Follows::Puzzle(body, _) = &self.follows else { return Problems::NONE };
        let previous = body.header.problem;
        let may_be_output = previous.description().fields.len() == 2;
        // Another of the same kind is what usually follows.
        let maps = if may_be_output { Problems::MAPS.without(previous) } else { Problems::NONE };
        if opening.may_be_surplus { maps.with(Problem::Volcano) } else { maps }
    }

    /// What looked like a size line has begun no puzzle.
    fn drop_opening(&mut self, cursor: &mut TextCursor) -> Result<(), Failed> {
        let Some(opening) = &self.opening else { return Ok(()) };
        let (start, is_surplus) = (opening.size_line.start, opening.may_be_surplus);
        if let Follows::Nothing(titles) = &mut self.follows {
            titles.add_comment(&opening.size_line);
        }
        self.opening = None;
        if is_surplus { self.refuse_surplus(start, cursor) } else { Ok(()) }
    }

    fn refuse_surplus(&mut self, at: Position, cursor: &mut TextCursor) -> Result<(), Failed> {
        let found = &Found::Phrase("a line more than the size line promises");
        let expected = &Expectation::Phrase("the end of the puzzle");
        let failed = cursor.unexpected_at(&at, found, expected);
        match &self.follows {
            Follows::Puzzle(_, mark) if mark.is_comment() => self.follows = Follows::FaultInComment,
            _ => return Err(failed),
        }
        Ok(())
    }
}

impl Follows {
    const fn last_line(&self) -> Before {
        let &Self::Puzzle(Body { header, .. }, mark) = self else { return Before::Prose };
        Before::LastLine { problem: header.problem, cols: header.size.cols, mark }
    }

    /// Whether a puzzle of this `size` would count.
    fn lets_open(&self, size: &StatedSize) -> bool {
        let takes_comments = match self {
            // Any fault of the first size line is an error.
            Self::Nothing(_) => return true,
            Self::Puzzle(_, mark) => mark.is_comment(),
            Self::FaultInComment => false,
        };
        size.has_cells() && (takes_comments || !size.is_commented())
    }
}
