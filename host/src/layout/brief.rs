//! What the user has said of a problem's inputs, and the layout that follows from it.

use super::generate::Generator;
use super::habit::Habit;
use super::like::{self, Guess, SampleInput};
use super::options::LayoutOptions;
use super::problem::InputLayout;
use super::rules::{ANY_SIDES, DEFAULT_SIDES, InputRules};
use crate::plumbing::trouble::Result;

#[derive(Clone, Debug, Default)]
pub struct Brief {
    pub samples: Vec<SampleInput>,
    pub given: LayoutOptions,
    /// Whether another program makes the inputs, so that the layout only checks and shrinks them.
    pub has_generator: bool,
}

impl Brief {
    /// Refuses a layout that is too large, or whose promises cannot all be kept.
    pub fn layout(self) -> Result<InputLayout> {
        let Guess { options, mut habits, doubts } = match self.samples[..] {
            [] => Guess { options: self.given.clone(), ..Guess::default() },
            _ => like::work_out(&self)?,
        };
        let sides = if self.has_generator { [ANY_SIDES; 3] } else { DEFAULT_SIDES };
        let rules = InputRules::parse(&options, sides)?;
        self.check_feasible(&rules)?;
        // Options overrule the habits that cannot be kept together with them.
        let mut alike = rules.clone();
        habits.retain(|habit: &Habit| {
            let mut stricter = alike.clone();
            let fits =
                habit.impose(&mut stricter).is_some() && self.check_feasible(&stricter).is_ok();
            if fits {
                alike = stricter;
            }
            fits
        });
        Ok(InputLayout { brief: self, options, rules, habits, doubts })
    }

    /// Whether the user has promised anything beyond the samples.
    pub fn has_options(&self) -> bool {
        self.given != LayoutOptions::default()
    }

    fn check_feasible(&self, rules: &InputRules) -> Result<()> {
        if self.has_generator { Ok(()) } else { Generator::new(rules)?.any_text().map(drop) }
    }
}
