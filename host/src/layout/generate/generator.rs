//! Draws inputs until one keeps every promise.

use super::draw;
use super::recipe::{Fill, InputRecipe, NumberLevel, SizeClass};
use crate::grid::Random;
use crate::layout::input::MOST_BYTES;
use crate::layout::rules::InputRules;
use crate::plumbing::trouble::{Result, Trouble};

/// Limits for a repeat that has none. The first that keeps an input small enough is used.
const OPEN_ROUNDS: [u64; 4] = [30, 8, 3, 1];
/// Drawing is cheap for sides that are no more than this above their least, so it is tried often.
const CHEAP: usize = 8;
/// How often a recipe is drawn before another stands in, if it is cheap and if it is not.
const CHEAP_TRIES: usize = 4;
const DEAR_TRIES: usize = 2;
/// How often each cheap size is drawn for a stand-in, and before the promises are given up.
const TRIES_FOR_A_STAND_IN: usize = 2;
const TRIES_FOR_ANY_INPUT: usize = 60;

pub struct Generator<'r> {
    rules: &'r InputRules,
    open_rounds: u64,
}

/// A text, or why the last one that was drawn would not do.
type Drawn = std::result::Result<String, String>;

impl<'r> Generator<'r> {
    pub fn new(rules: &'r InputRules) -> Result<Self> {
        let bytes = |open_rounds| rules.format.most_bytes(rules.alphabet.widest(), open_rounds);
        let open_rounds = OPEN_ROUNDS.into_iter().find(|&rounds| bytes(rounds) <= MOST_BYTES);
        open_rounds.map(|open_rounds| Self { rules, open_rounds }).ok_or_else(|| {
            Trouble::new(format_args!(
                "this layout asks for inputs of more than {} MiB: lower --sides, or the \
                 counts in --format",
                MOST_BYTES >> 20
            ))
        })
    }

    /// Where the recipe cannot keep the promises, such as on too few cells, another input stands
    /// in.
    pub fn text(&self, recipe: &InputRecipe) -> Result<String> {
        let mut random = Random::new(recipe.seed);
        let tries = if matches!(recipe.size, SizeClass::Small(_, ..=CHEAP)) {
            CHEAP_TRIES
        } else {
            DEAR_TRIES
        };
        for _ in 0..tries {
            if let Ok(text) = self.draw(recipe, &mut random)? {
                return Ok(text);
            }
        }
        self.search(recipe.fill, TRIES_FOR_A_STAND_IN, &mut random)?.or_else(|_| self.any_text())
    }

    /// Always the same one, so that a layout that has given it once cannot fail later.
    pub fn any_text(&self) -> Result<String> {
        self.search(Fill::Noise, TRIES_FOR_ANY_INPUT, &mut Random::new(0))?.map_err(|why| {
            let why = why.split_once(": ").map_or(&*why, |(_line, why)| why);
            Trouble::new(format_args!(
                "the promises cannot all be kept. In the last input that was tried, {why}"
            ))
        })
    }

    /// Tries ever larger sides, up to the greatest.
    fn search(&self, fill: Fill, cheap_tries: usize, random: &mut Random) -> Result<Drawn> {
        let spans =
            self.rules.format.sides().map(|(_, side)| side.span.end().abs_diff(*side.span.start()));
        let (most, mut extra, mut drawn) =
            (spans.max().unwrap_or(0) as usize, 0, Err(String::new()));
        loop {
            for attempt in 0..if extra <= CHEAP { cheap_tries } else { 1 } {
                let numbers = [NumberLevel::Mixed, NumberLevel::Least][attempt % 2];
                drawn = self.draw(
                    &InputRecipe::new(SizeClass::Small(extra, extra + 1), fill, numbers),
                    random,
                )?;
                if drawn.is_ok() {
                    return Ok(drawn);
                }
            }
            if extra >= most {
                return Ok(drawn);
            }
            extra = most.min(if extra < CHEAP { extra + 1 } else { extra.saturating_mul(3) });
        }
    }

    fn draw(&self, recipe: &InputRecipe, random: &mut Random) -> Result<Drawn> {
        let mut input = draw::input(self.rules, *recipe, self.open_rounds as i64, random)?;
        self.rules.mend(&mut input);
        let text = self.rules.text(&input);
        drop(input);
        Ok(self.rules.read(&text).map(|_| text))
    }
}
