//! How like the samples an input is, and shrinking that keeps it so.

use super::habit::Habit;
use super::problem::InputLayout;
use super::rules::InputRules;
use super::shrink::{self, Trial};
use crate::plumbing::trouble::Result;

/// Tries the solution on a text.
type Tester<'a> = &'a mut dyn FnMut(&str) -> Result<Trial>;

impl InputLayout {
    /// The habits of the samples that `text` breaks.
    pub fn broken_habits(&self, text: &str) -> Vec<&Habit> {
        let Ok(input) = self.rules.read(text) else { return Vec::new() };
        self.habits.iter().filter(|&it| self.keeping(&[it]).check(&input).is_err()).collect()
    }

    /// Whether shrinking may go from `text` to `other`, as far as habits go.
    pub fn stays_alike(&self, text: &str, other: &str) -> bool {
        self.keeping(&self.binding_habits(text)).read(other).is_ok()
    }

    /// Offers texts to `attempt`, of which the last that fails is the best to report. Each keeps
    /// every promise. Says whether it got to the end.
    ///
    /// A failure that needs no habit to be broken is surely the solution's fault. So habits are
    /// restored where the failure survives that, and then kept while the text gets smaller.
    pub fn shrink(&self, text: &str, attempt: Tester<'_>) -> Result<bool> {
        let mut best = self.restore_habits(text.to_owned(), attempt)?;
        let rules = self.keeping(&self.binding_habits(&best));
        let is_done = shrink::shrink(&rules, &best.clone(), &mut |smaller| {
            let trial = attempt(smaller)?;
            if trial == Trial::Fails {
                smaller.clone_into(&mut best);
            }
            Ok(trial)
        })?;
        if is_done {
            self.restore_habits(best, attempt)?;
        }
        Ok(is_done)
    }

    /// The rules, with some habits as promises.
    pub(super) fn keeping(&self, habits: &[&Habit]) -> InputRules {
        let mut rules = self.rules.clone();
        habits.iter().for_each(|habit| _ = habit.impose(&mut rules));
        rules
    }

    fn kept_habits(&self, text: &str) -> Vec<&Habit> {
        let broken = self.broken_habits(text);
        self.habits.iter().filter(|habit| !broken.contains(habit)).collect()
    }

    fn binding_habits(&self, text: &str) -> Vec<&Habit> {
        self.kept_habits(text).into_iter().filter(|habit| habit.binds_shrinking()).collect()
    }

    fn restore_habits(&self, mut text: String, attempt: Tester<'_>) -> Result<String> {
        for habit in self.broken_habits(&text) {
            let rules = self.keeping(&[self.kept_habits(&text), vec![habit]].concat());
            let Ok(mut input) = self.rules.read(&text) else { break };
            rules.mend(&mut input);
            let mended = rules.text(&input);
            if mended != text && rules.read(&mended).is_ok() && attempt(&mended)? == Trial::Fails {
                text = mended;
            }
        }
        Ok(text)
    }
}
