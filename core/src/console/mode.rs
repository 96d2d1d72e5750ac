//! What the console is doing with its input.

use super::error_reply::ErrorReply;
use super::upload::Upload;
use crate::grid::Word;
use crate::maze;
use crate::puzzle::Answer;
use crate::puzzle::text::decode::Decoder;

// There is no heap to box the upload's buffer in.
#[allow(clippy::large_enum_variant)]
pub enum Mode {
    /// A stray line gets a notice, unless one has been `noticed` since the last pause.
    Prompt {
        noticed: bool,
    },
    Puzzle(Reading),
    /// Drops the rest of a faulty paste. Its `error` has not been sent yet.
    Swallow {
        error: Option<ErrorReply>,
        ticks: u32,
        inside_line: bool,
    },
    Upload(Upload),
}

/// A puzzle on its way in, from its size line to the quiet after its last line.
pub struct Reading {
    /// There if it is a micromouse maze, which the parser does not read.
    pub maze: Option<MazeText>,
    /// The answers to puzzles behind comment marks, which count only if the paste has no other.
    pub commented: heapless::Vec<Answer, 4>,
    /// Past this many more bytes, it is a paste that no one reads, and progress is shown instead.
    pub echo_left: usize,
    pub lines_shown: usize,
    pub ticks: u32,
    /// Whether its size line, which is all there is, is more likely the end of the paste before.
    pub is_in_doubt: bool,
    /// Whether its last line came after a long pause, and could be another puzzle's size line.
    pub may_be_spliced: bool,
}

impl Reading {
    pub const NEW: Self = Self {
        maze: None,
        commented: heapless::Vec::new(),
        echo_left: 4096,
        lines_shown: 0,
        ticks: 0,
        is_in_doubt: false,
        may_be_spliced: false,
    };
}

/// A micromouse maze on its way in.
#[derive(Default)]
pub struct MazeText {
    decoder: Decoder,
    pub reader: maze::Reader,
}

impl MazeText {
    pub fn feed(&mut self, mut text: &[u8], memory: &mut [Word]) -> Result<(), ErrorReply> {
        while let Some(character) = self.decoder.next_character(&mut text) {
            self.reader.push(character, memory).map_err(ErrorReply::Maze)?;
        }
        Ok(())
    }
}
