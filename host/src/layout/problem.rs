//! What the rest of the program asks of a layout.

use std::borrow::Cow;

use clap::{Args, Command, FromArgMatches};

use super::board;
use super::brief::Brief;
use super::format::LAYERS;
use super::generate::{self, Generator, InputRecipe};
use super::habit::Habit;
use super::like::SampleInput;
use super::options::LayoutOptions;
use super::rules::{InputRules, leaves_sides_open};
use crate::plumbing::trouble::{Result, Trouble};
use crate::plumbing::words::count;

/// A format with its promises, and the habits of its samples.
#[derive(Clone, Debug)]
pub struct InputLayout {
    pub(super) brief: Brief,
    pub(super) options: LayoutOptions,
    pub(super) rules: InputRules,
    pub(super) habits: Vec<Habit>,
    pub(super) doubts: Vec<String>,
}

impl InputLayout {
    /// The inverse of [`InputLayout::options`].
    pub fn from_options(words: &[&str]) -> Result<Self> {
        let command = LayoutOptions::augment_args(Command::new("layout").no_binary_name(true));
        let options =
            command.try_get_matches_from(words).and_then(|it| LayoutOptions::from_arg_matches(&it));
        Brief { given: options.map_err(Trouble::new)?, ..Brief::default() }.layout()
    }

    /// The options that say the same, word by word and without quotes.
    pub fn options(&self) -> Vec<String> {
        self.options.words()
    }

    /// Sentences on what the samples left open.
    pub fn doubts(&self) -> &[String] {
        &self.doubts
    }

    /// Whether it makes inputs up to sides that the user has not chosen.
    pub fn has_default_sides(&self) -> bool {
        let is_open = |format: &String| leaves_sides_open(format);
        let Brief { given, has_generator, .. } = &self.brief;
        !has_generator && given.sides.is_none() && given.format.as_ref().is_none_or(is_open)
    }

    /// Without end, and what finds most mistakes for the least time first.
    pub fn recipes(&self, seed: u64) -> impl Iterator<Item = InputRecipe> + Send + use<> {
        generate::recipes(&self.rules, seed)
    }

    pub fn text(&self, recipe: &InputRecipe) -> Result<String> {
        let text = |rules: &InputRules| Generator::new(rules)?.text(recipe);
        match recipe.kept(&self.habits)[..] {
            [] => text(&self.rules),
            ref habits => text(&self.keeping(habits)).or_else(|_| text(&self.rules)),
        }
    }

    /// Whether `text` keeps to the format and every promise. If not, where and why.
    pub fn check(&self, text: &str) -> std::result::Result<(), String> {
        self.rules.read(text).map(drop)
    }

    /// As [`InputLayout::check`], except that only options can speak against what a generator prints.
    pub fn objection(&self, text: &str) -> Option<String> {
        if !self.learns_from_generator() {
            return self.check(text).err();
        } else if !self.brief.has_options() || self.check(text).is_ok() {
            return None;
        }
        match self.learning(text) {
            Ok(wider) => wider.check(text).err(),
            Err(trouble) => self.brief.given.format.as_ref().map(|_| trouble.cause().to_owned()),
        }
    }

    /// A layout by which `text` can be read: this one, or a wider one for a generator's text.
    pub fn fitting(&self, text: &str) -> Option<Cow<'_, Self>> {
        if self.check(text).is_ok() {
            return Some(Cow::Borrowed(self));
        }
        let wider = self.learns_from_generator().then(|| self.learning(text))?;
        wider.ok().filter(|wider| wider.check(text).is_ok()).map(Cow::Owned)
    }

    /// What a generator prints is as good a witness of the problem as a sample is.
    const fn learns_from_generator(&self) -> bool {
        self.brief.has_generator && !self.brief.samples.is_empty()
    }

    fn learning(&self, text: &str) -> Result<Self> {
        let mut brief = self.brief.clone();
        brief.samples.push(SampleInput::new("the generator's input".to_owned(), text));
        brief.layout()
    }

    /// A few words on the size of an input that passes [`InputLayout::check`]: "3x4" or "2 cases".
    pub fn size_of(&self, text: &str) -> Option<String> {
        let (input, format) = (self.rules.read(text).ok()?, &self.rules.format);
        let first_case = (0..format.words.len()).find(|&id| format.is_case(id));
        let cases = input.tokens.iter().filter(|token| Some(token.word) == first_case).count();
        Some(match input.largest_size(format) {
            _ if cases > 1 => count(cases, "case"),
            Some(size) => self.spell(size),
            None => count(text.lines().count(), "line"),
        })
    }

    /// The number of cells of the largest grid of `text`, and its sides in words.
    pub fn largest_grid(&self, text: &str) -> Option<(usize, String)> {
        let size = self.rules.parse_text(text).ok()?.largest_size(&self.rules.format)?;
        Some((board::volume(size), self.spell(size)))
    }

    /// As [`InputRecipe::cells`], for an input that passes [`InputLayout::check`].
    pub fn cells_of(&self, text: &str) -> Option<usize> {
        let size = self.rules.read(text).ok()?.largest_size(&self.rules.format);
        Some(size.map_or(1, board::volume))
    }

    fn spell(&self, [layers, rows, cols]: board::Triple) -> String {
        let has_layers = self.rules.format.sides().any(|(axis, _)| axis == LAYERS);
        if has_layers { format!("{layers}x{rows}x{cols}") } else { format!("{rows}x{cols}") }
    }
}
