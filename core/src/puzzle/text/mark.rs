//! The comment or quote mark in front of every line, which the size line shows.

/// The characters of a mark, without the spaces among them: `//`, `*`, `#`, `> >`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct LineMark {
    /// Whether it has a `>`. Those are not counted, since no map has any and replies pile them up.
    quoted: bool,
    length: u8,
    others: [u8; 4],
}

impl LineMark {
    pub const NONE: Self = Self { quoted: false, length: 0, others: [0; 4] };

    /// Adds `character`, and says whether a mark can go on with it.
    pub fn extend(&mut self, character: char) -> bool {
        match (character, self.others.get_mut(usize::from(self.length))) {
            ('>', _) => self.quoted = true,
            ('/' | '*' | '#' | ';' | '%' | '!' | '-' | '|' | '\'', Some(slot)) => {
                (*slot, self.length) = (character as u8, self.length + 1);
            }
            _ => return false,
        }
        true
    }

    const fn is_empty(&self) -> bool {
        !self.quoted && !self.is_comment()
    }

    pub const fn is_comment(&self) -> bool {
        self.length > 0
    }

    /// The first character that makes it a comment's mark, if it is one.
    pub fn comment(&self) -> Option<char> {
        self.others().first().copied().map(char::from)
    }

    /// Whether it is rather the sign of a number.
    pub fn is_minus(&self) -> bool {
        self.others() == b"-"
    }

    fn others(&self) -> &[u8] {
        &self.others[..self.length.into()]
    }
}

/// Takes a known mark off the front of each line that has it.
///
/// `#` and `*` are map symbols too. A row that lacks the mark may lose such a cell, but is then
/// too short, so it is never misread. A line may lack a quote mark.
#[derive(Clone, Copy, Default)]
pub struct Unmarker {
    mark: LineMark,
    /// How much of the mark the line has shown, until it shows something else.
    matched: Option<u8>,
}

/// A line began without the whole of a comment's mark.
pub struct MissingMark {
    /// Whether it began with a part of it, and so is still in some comment.
    pub has_part: bool,
}

impl Unmarker {
    pub const fn new(mark: LineMark) -> Self {
        Self { mark, matched: if mark.is_empty() { None } else { Some(0) } }
    }

    pub const fn mark(&self) -> LineMark {
        self.mark
    }

    /// Whether the rest of the line is the puzzle's own.
    #[inline]
    pub const fn is_past_mark(&self) -> bool {
        self.matched.is_none()
    }

    /// Whether `character` belongs to the mark.
    #[inline]
    pub fn takes(&mut self, character: char) -> Result<bool, MissingMark> {
        if character == '\n' && !self.mark.is_empty() {
            self.matched = Some(0);
            return Ok(false);
        }
        let Some(matched) = self.matched else { return Ok(false) };
        let next = self.mark.others().get(usize::from(matched)).copied().map(char::from);
        if next == Some(character) {
            self.matched = Some(matched + 1);
        } else if character != ' ' && !(character == '>' && self.mark.quoted) {
            self.matched = None;
            return next.map_or(Ok(false), |_| Err(MissingMark { has_part: matched > 0 }));
        }
        Ok(true)
    }
}
