//! Text becomes answers. This is the one part of the console that talks to the parser.

mod micromouse;
mod workbench;

pub use self::micromouse::{MazeText, is_top_wall};
use self::workbench::rules;
pub use self::workbench::{Last, Solved, Workbench, keeping_words};
use super::error_reply::ErrorReply;
use super::outbox::Outbox;
use crate::grid::Word;
use crate::puzzle::text::{Body, Failed, StatedSize, TextParser, TextProgress};
use crate::puzzle::{Answer, Problem, ReadError};

/// How many answers can wait for the end of their paste.
const MOST_ANSWERS_HELD: usize = 4;

pub struct Solver<'m> {
    parser: TextParser,
    pub bench: Workbench<'m>,
    /// What `problem NAME` has said.
    named: Option<Problem>,
    /// The name that was all of the last title. A map that needs a name takes this one.
    pub title: Option<Problem>,
    /// The answers to puzzles behind comment marks, which count only if the paste has no other.
    commented: heapless::Vec<Answer, MOST_ANSWERS_HELD, u8>,
    /// The last answer, if it has two numbers and so looks like a size line.
    last_values: Option<[u32; 2]>,
}

impl<'m> Solver<'m> {
    #[inline]
    pub fn new(memory: &'m mut [Word]) -> Self {
        Self {
            parser: TextParser::new(rules(None)),
            bench: Workbench::new(memory),
            named: None,
            title: None,
            commented: heapless::Vec::new(),
            last_values: None,
        }
    }

    /// Gets ready for a new text.
    pub fn restart(&mut self) {
        self.restart_as(self.named);
    }

    /// The same, for a text that comes with its own name.
    #[inline(never)]
    pub fn restart_as(&mut self, named: Option<Problem>) {
        (self.parser, self.title) = (TextParser::new(rules(named)), None);
        self.commented.clear();
    }

    /// Reads a line, or a part of one. If that begins a further puzzle, the one before gets its
    /// answer. Says whether it did.
    #[inline]
    pub fn read(&mut self, mut text: &[u8], out: &mut Outbox) -> Result<bool, Failed> {
        let has_begun_next_puzzle = self.parser.read(&mut text, &mut self.bench)?;
        if has_begun_next_puzzle {
            match self.solve() {
                Ok(answer) => self.announce_or_hold(answer, out),
                Err(failed) => self.parser.give_up(failed)?,
            }
            self.feed(text)?;
        }
        Ok(has_begun_next_puzzle)
    }

    /// Reads whole lines from the middle of a puzzle, with the line ends that they came with.
    #[inline]
    pub fn read_plain_lines(&mut self, text: &[u8]) -> Result<TextProgress, Failed> {
        self.feed(text)?;
        // The editor ends a line with an LF, which must not pass for the rest of this line end.
        if text.ends_with(b"\r") {
            self.feed(b"\n")?;
        }
        Ok(self.progress())
    }

    /// Ends the text, and announces the answers that are still due.
    #[inline(never)]
    pub fn conclude(&mut self, out: &mut Outbox) -> Result<(), Failed> {
        self.announce_commented(out);
        self.solve().map(|answer| self.announce(answer, out))
    }

    /// Reads a text that may hold only one puzzle.
    #[inline]
    pub fn feed(&mut self, text: &[u8]) -> Result<(), Failed> {
        self.parser.feed(text, &mut self.bench)
    }

    /// Ends such a text, and solves its puzzle.
    #[inline(never)]
    pub fn finish(&mut self) -> Result<Answer, Failed> {
        let body = self.parser.finish(&mut self.bench);
        self.solve_and_keep(body.as_ref().map_err(|_| Failed)?)
    }

    /// Names the puzzles that follow, and the last paste if that waits for a name.
    #[inline(never)]
    pub fn name(&mut self, named: Option<Problem>, out: &mut Outbox) {
        self.named = named;
        let Some(body) = &self.name_last_paste(named) else { return out.naming(named) };
        match body.as_ref().map_err(|_| Failed).and_then(|body| self.solve_and_keep(body)) {
            Ok(answer) => self.announce(answer, out),
            Err(Failed) => self.write_error(ErrorReply::Read, out),
        }
    }

    pub const fn named(&self) -> Option<Problem> {
        self.named
    }

    #[inline]
    pub fn progress(&self) -> TextProgress {
        self.parser.progress()
    }

    /// Whether the text would get an error if it ended here, and not just for being unfinished.
    pub fn has_fault(&self) -> bool {
        matches!(self.progress(), TextProgress::Headless | TextProgress::Failing)
    }

    /// How many lines of the puzzle have been read, and how many it has.
    pub const fn lines(&self) -> (usize, usize) {
        self.parser.lines()
    }

    #[inline]
    pub const fn lines_left(&self) -> usize {
        let (read, of) = self.lines();
        of - read
    }

    pub fn holds_answers(&self) -> bool {
        !self.commented.is_empty()
    }

    /// Whether `size` is the last answer over again, as a sample's expected output is.
    #[inline(never)]
    pub fn is_last_answer(&self, size: &StatedSize) -> bool {
        size.vents.is_none() && self.last_values == Some(size.sides.map(|side| side as u32))
    }

    /// What the latest [`Failed`] stands for.
    pub const fn error(&self) -> &ReadError {
        self.parser.error()
    }

    /// Whether that is a request for the name of a map that has been kept.
    pub const fn waits_for_name(&self) -> bool {
        self.error().asks_for_a_name() && matches!(self.bench.last, Last::Unnamed(_))
    }

    /// Keeps `show` from drawing the puzzle before a faulty one.
    pub const fn note_failure(&mut self, error: ErrorReply) {
        if !(self.waits_for_name() && matches!(error, ErrorReply::Read)) {
            self.bench.last = Last::Failed;
        }
    }

    /// Leaves nothing that a later line could be taken to belong to.
    pub const fn forget_last_paste(&mut self) {
        self.last_values = None;
        if matches!(self.bench.last, Last::Unnamed(_)) {
            self.bench.last = Last::Nothing;
        }
    }

    #[inline(never)]
    pub fn write_error(&self, error: ErrorReply, out: &mut Outbox) {
        if self.named.is_some() && matches!(error, ErrorReply::Read) {
            out.naming(self.named);
        }
        error.write(self.error(), self.waits_for_name(), out);
    }

    /// Solves the puzzle that the parser has finished. The deepest stack is under this.
    #[inline(never)]
    fn solve(&mut self) -> Result<Answer, Failed> {
        let body = self.finished_puzzle();
        self.solve_and_keep(body.as_ref().map_err(|_| Failed)?)
    }

    /// A map that needs a name takes it from its title, or is kept until it gets one.
    #[inline(never)]
    fn finished_puzzle(&mut self) -> Result<Body, Failed> {
        let body = self.parser.finished_puzzle()?;
        let Some(digits) = body.unnamed() else { return Ok(body) };
        self.bench.last = Last::Unnamed(*digits);
        let Some(named) = self.name_last_paste(self.title) else { return Ok(body) };
        self.named = self.title;
        named
    }

    /// The last paste as the `named` puzzle, if it waits for a name and could be that one.
    #[inline(never)]
    fn name_last_paste(&mut self, named: Option<Problem>) -> Option<Result<Body, Failed>> {
        let Last::Unnamed(digits) = self.bench.last else { return None };
        let problem = named.filter(|&problem| digits.could_be(problem))?;
        Some(self.parser.name(&digits, problem, self.bench.as_mut()))
    }

    #[inline(never)]
    fn solve_and_keep(&mut self, body: &Body) -> Result<Answer, Failed> {
        let answer = self.parser.solve(body, self.bench.as_mut())?;
        self.bench.keep(&body.header, answer);
        Ok(answer)
    }

    /// For the answer to a puzzle that another follows.
    #[inline(never)]
    fn announce_or_hold(&mut self, answer: Answer, out: &mut Outbox) {
        let is_held = self.parser.is_all_commented() && self.commented.push(answer).is_ok();
        if !is_held {
            self.announce_commented(out);
            self.announce(answer, out);
            out.prompt();
        }
    }

    #[inline(never)]
    fn announce_commented(&mut self, out: &mut Outbox) {
        if self.parser.is_all_commented() {
            for answer in &self.commented {
                out.answer(answer);
                out.prompt();
            }
        }
        self.commented.clear();
    }

    #[inline(never)]
    fn announce(&mut self, answer: Answer, out: &mut Outbox) {
        // A name that has been forgotten must not let one puzzle's answer pass for another's.
        if self.named.is_some() {
            out.naming(self.named);
        }
        out.answer(&answer);
        let looks_like_size_line = answer.problem().description().fields.len() == 2;
        self.last_values = answer.values().filter(|_| looks_like_size_line);
    }
}
