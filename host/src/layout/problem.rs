//! What the rest of the program asks of a layout.

use clap::{Args, Command, FromArgMatches};

use super::board;
use super::format::LAYERS;
use super::generate::{self, Generator, Recipe};
use super::options::Options;
use super::rules::Rules;
use super::shrink::{self, Trial};
use crate::plumbing::trouble::{Result, Trouble};
use crate::plumbing::words::count;

/// A format with its promises.
#[derive(Clone, Debug)]
pub struct Layout {
    pub(super) options: Options,
    pub(super) doubts: Vec<String>,
    pub(super) rules: Rules,
}

impl Layout {
    /// Refuses a layout that is too large, or whose promises cannot all be kept.
    pub(super) fn new(options: Options, doubts: Vec<String>) -> Result<Self> {
        let rules = Rules::parse(&options)?;
        Generator::new(&rules)?.any_text()?;
        Ok(Self { options, doubts, rules })
    }

    /// The inverse of [`Layout::options`].
    pub fn from_options(words: &[&str]) -> Result<Self> {
        let command = Options::augment_args(Command::new("layout").no_binary_name(true));
        let options =
            command.try_get_matches_from(words).and_then(|it| Options::from_arg_matches(&it));
        Self::new(options.map_err(Trouble::new)?, Vec::new())
    }

    /// The options that say the same, word by word and without quotes.
    pub fn options(&self) -> Vec<String> {
        self.options.words()
    }

    /// Sentences on what the samples left open.
    pub fn doubts(&self) -> &[String] {
        &self.doubts
    }

    /// Without end, and what finds most mistakes for the least time first.
    pub fn recipes(&self, seed: u64) -> impl Iterator<Item = Recipe> + Send + use<> {
        generate::recipes(&self.rules, seed)
    }

    pub fn text(&self, recipe: &Recipe) -> Result<String> {
        Generator::new(&self.rules)?.text(recipe)
    }

    /// Whether `text` keeps to the format and every promise. If not, where and why.
    pub fn check(&self, text: &str) -> std::result::Result<(), String> {
        self.rules.read(text).map(drop)
    }

    /// A few words on the size of an input that passes [`Layout::check`]: "3x4" or "2 cases".
    pub fn size_of(&self, text: &str) -> Option<String> {
        let (input, format) = (self.rules.read(text).ok()?, &self.rules.format);
        let first_case = (0..format.words.len()).find(|&id| format.is_case(id));
        let cases = input.tokens.iter().filter(|token| Some(token.word) == first_case).count();
        let has_layers = format.sides().any(|(axis, _)| axis == LAYERS);
        Some(match input.largest_size(format) {
            _ if cases > 1 => count(cases, "case"),
            Some([layers, rows, cols]) if has_layers => format!("{layers}x{rows}x{cols}"),
            Some([_, rows, cols]) => format!("{rows}x{cols}"),
            None => count(text.lines().count(), "line"),
        })
    }

    /// As [`Recipe::cells`], for an input that passes [`Layout::check`].
    pub fn cells_of(&self, text: &str) -> Option<usize> {
        let size = self.rules.read(text).ok()?.largest_size(&self.rules.format);
        Some(size.map_or(1, board::volume))
    }

    /// Offers ever smaller texts to `attempt`, so the last that fails is the smallest. Each keeps
    /// every promise, and none comes twice. Says whether it got to the end.
    pub fn shrink(
        &self,
        text: &str,
        attempt: &mut dyn FnMut(&str) -> Result<Trial>,
    ) -> Result<bool> {
        shrink::shrink(&self.rules, text, attempt)
    }
}
