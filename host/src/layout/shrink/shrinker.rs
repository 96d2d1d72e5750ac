//! Keeps the smallest failing input, and decides which others are worth a try.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::layout::format::FormatWord;
use crate::layout::input::ParsedInput;
use crate::layout::rules::InputRules;
use crate::plumbing::trouble::Result;

/// Only a try can say that time is up. So after candidates of this many cells in all, none of which
/// was worth a try, shrinking stops by itself.
const MOST_IDLE_WORK: usize = 200_000_000;

/// How a solution did on a smaller input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trial {
    /// In the same way as before.
    Fails,
    Passes,
    /// There is no time for more.
    Stop,
}

/// The size, the sum of the cells' ranks, and that of the numbers. It only falls, so shrinking
/// ends.
pub type Weight = (usize, u128, u128);

pub struct Shrinker<'a> {
    pub rules: &'a InputRules,
    pub best: ParsedInput,
    pub weight: Weight,
    pub tries: usize,
    pub is_stopped: bool,
    attempt: &'a mut dyn FnMut(&str) -> Result<Trial>,
    /// Hashes of the texts so far.
    seen: HashSet<u64>,
    idle_work: usize,
}

impl<'a> Shrinker<'a> {
    pub fn new(
        rules: &'a InputRules,
        best: ParsedInput,
        attempt: &'a mut dyn FnMut(&str) -> Result<Trial>,
    ) -> Self {
        let weight = weight(rules, &best);
        Self {
            rules,
            best,
            weight,
            tries: 0,
            is_stopped: false,
            attempt,
            seen: HashSet::new(),
            idle_work: 0,
        }
    }

    /// Offers a changed copy of the best input.
    pub fn change(&mut self, edit: impl FnOnce(&mut ParsedInput)) -> Result<bool> {
        if self.is_stopped {
            return Ok(false);
        }
        let mut candidate = self.best.clone();
        edit(&mut candidate);
        self.offer(candidate)
    }

    /// Adopts `candidate` if, once mended, it is lighter, keeps the promises and still fails.
    pub fn offer(&mut self, mut candidate: ParsedInput) -> Result<bool> {
        self.idle_work += candidate.cells() + candidate.tokens.len();
        self.is_stopped |= self.idle_work > MOST_IDLE_WORK;
        if self.is_stopped {
            return Ok(false);
        }
        self.rules.mend(&mut candidate);
        if weight(self.rules, &candidate) >= self.weight {
            return Ok(false);
        }
        let (text, mut hasher) = (self.rules.text(&candidate), DefaultHasher::new());
        drop(candidate);
        text.hash(&mut hasher);
        if !self.seen.insert(hasher.finish()) {
            return Ok(false);
        }
        let read = self.rules.read(&text).ok().map(|input| (weight(self.rules, &input), input));
        let Some((weight, input)) = read.filter(|(weight, _)| *weight < self.weight) else {
            return Ok(false);
        };
        (self.tries, self.idle_work) = (self.tries + 1, 0);
        let trial = (self.attempt)(&text)?;
        match trial {
            Trial::Fails => (self.best, self.weight) = (input, weight),
            Trial::Passes => {}
            Trial::Stop => self.is_stopped = true,
        }
        Ok(trial == Trial::Fails)
    }
}

fn weight(rules: &InputRules, input: &ParsedInput) -> Weight {
    let ranks = input.boards.iter().flat_map(|board| board.ranks()).map(u128::from).sum();
    let values = input.tokens.iter().filter(|it| {
        matches!(rules.format.words[it.word], FormatWord::Number(_) | FormatWord::Choice(_))
    });
    (
        input.tokens.len() + input.cells(),
        ranks,
        values.map(|it| u128::from(it.value.unsigned_abs())).sum(),
    )
}

/// `from`, half of it, and so on down to 1.
pub fn halvings(from: u64) -> impl Iterator<Item = u64> {
    std::iter::successors(Some(from).filter(|&from| from > 0), |&it| {
        (it > 1).then(|| it.div_ceil(2))
    })
}
