//! The words that can be typed in place of a puzzle.

use super::Console;
use super::error_reply::ErrorReply;
use super::looks::Look;
use super::pages::{Page, Topic};
use crate::puzzle::Problem;

#[derive(Clone, Copy)]
pub enum Command {
    Demo(Problem),
    Page(Topic),
    /// `problem NAME`, or `problem auto` for `None`.
    Name(Option<Problem>),
    /// A command with a word that names no puzzle.
    UnknownName,
}

impl Command {
    #[inline(never)]
    pub fn parse(line: &[u8]) -> Option<Self> {
        let line = trim(line);
        let (first, second) = line.split_at(line.iter().take_while(|&&it| it != b' ').count());
        let second = Some(trim(second)).filter(|word| !word.is_empty());
        if second.is_some_and(|words| words.contains(&b' ')) {
            return None;
        }
        let is = |command| is_word(first, command);
        let is_auto = second.is_some_and(|word| is_word(word, "auto"));
        Some(match second.map(named) {
            None if is("demo") => Self::Demo(Problem::Volcano),
            None if is("help") => Self::Page(Topic::Help),
            None if is("info") => Self::Page(Topic::Info),
            None if is("show") => Self::Page(Topic::Show),
            None if is("problem") => Self::Page(Topic::Names),
            Some(Some(problem)) if is("demo") => Self::Demo(problem),
            Some(Some(problem)) if is("help") => Self::Page(Topic::Puzzle(problem)),
            Some(named) if is("problem") && (named.is_some() || is_auto) => Self::Name(named),
            Some(None) if is("demo") || is("help") || is("problem") => Self::UnknownName,
            _ => return None,
        })
    }
}

/// The puzzle whose name is all of `line`. Its number will not do, since an answer may be the same.
pub fn bare_name(line: &[u8]) -> Option<Problem> {
    let name = trim(line);
    named(name).filter(|_| name.last().is_some_and(u8::is_ascii_alphabetic))
}

// These three are out of line, since each copy would cost flash.

#[inline(never)]
fn named(word: &[u8]) -> Option<Problem> {
    // The swans' map is called a lake everywhere, and so is their example file.
    let name = if is_word(word, "lake") { "swans" } else { str::from_utf8(word).ok()? };
    Problem::named(name)
}

#[inline(never)]
fn is_word(word: &[u8], command: &str) -> bool {
    word.eq_ignore_ascii_case(command.as_bytes())
}

#[inline(never)]
const fn trim(text: &[u8]) -> &[u8] {
    text.trim_ascii()
}

impl Console<'_> {
    #[inline(never)]
    pub(super) fn run(&mut self, command: Command) {
        self.skipping = None;
        match command {
            Command::Demo(problem) => self.demonstrate(problem),
            Command::Page(topic) => self.page = Some(Page::new(topic)),
            Command::Name(named) => self.name(named),
            // It may be the title of a paste, so it is no error.
            Command::UnknownName => {
                self.notice(format_args!("no such puzzle: type problem for the names"));
            }
        }
        if self.page.is_some() { self.start_afresh() } else { self.return_to_prompt() }
    }

    fn demonstrate(&mut self, problem: Problem) {
        let example = Look::of(problem).example;
        self.outbox.fresh_line();
        self.outbox.write_lines(example);
        self.workbench.restart(Some(problem));
        for byte in example.bytes() {
            // The parser keeps any error for the end.
            _ = self.workbench.read_one(&[if byte == b'|' { b'\n' } else { byte }]);
        }
        if let Ok(answer) = self.solve() {
            self.outbox.answer(&answer);
        }
    }

    /// Names the puzzles that follow, and the last paste if that waits for a name.
    #[inline(never)]
    fn name(&mut self, named: Option<Problem>) {
        self.named = named;
        match self.workbench.name_last(named).map(|body| self.workbench.solve_and_keep(&body?)) {
            Some(Ok(answer)) => self.announce(answer),
            Some(Err(_)) => self.write_error(ErrorReply::Read),
            None => self.outbox.naming(named),
        }
    }
}
