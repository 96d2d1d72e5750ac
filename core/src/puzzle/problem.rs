//! What the list of the puzzles is turned into.

use core::fmt;

use super::Problem;

/// Makes [`Problem`] and its dispatch to each puzzle's file, which has:
///
/// - `DESCRIPTION`;
/// - `solve` and `route`, which take a `PuzzleTask`. Where there is no way, both say
///   [`Error::Unreachable`](crate::Error::Unreachable);
/// - `needs`, the memory that those two need.
///
/// A trait would do, but the memory has to be known in a constant.
macro_rules! problems {
    ($($(#[$doc:meta])* $name:ident in $file:ident,)*) => {
        use $crate::grid::Size;
        use $crate::puzzle::task::{Needs, PuzzleTask};
        use $crate::search::{Detached, Error};

        /// Which puzzle a text holds.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "defmt", derive(defmt::Format))]
        #[non_exhaustive]
        pub enum Problem {
            $($(#[$doc])* $name,)*
        }

        impl Problem {
            /// Every puzzle. A later release may add more at the end.
            pub const ALL: &'static [Self] = &[$(Self::$name),*];

            /// Its names, its format and its contest's limits.
            pub const fn description(self) -> &'static Description {
                match self {
                    $(Self::$name => &$file::DESCRIPTION,)*
                }
            }

            const fn needs(self, size: Size) -> Needs {
                match self {
                    $(Self::$name => $file::needs(size),)*
                }
            }

            fn solve(self, task: PuzzleTask<'_>) -> Result<Answer, Error> {
                match self {
                    $(Self::$name => problem::apart(move || $file::solve(task)),)*
                }
            }

            fn route(self, task: PuzzleTask<'_>) -> Result<(Answer, Detached), Error> {
                match self {
                    $(Self::$name => problem::apart(move || $file::route(task)),)*
                }
            }
        }
    };
}

pub(super) use problems;

/// Gives `solver` a stack frame of its own. Inlined, the largest solver's frame would lie under the
/// deepest solver's calls, and a small board has no room for both.
#[inline(never)]
pub(super) fn apart<T>(solver: impl FnOnce() -> T) -> T {
    solver()
}

impl Problem {
    /// The puzzle with this name, in any letter case, or with this Baekjoon number.
    pub fn named(name_or_number: &str) -> Option<Self> {
        let number = name_or_number.parse().ok();
        Self::ALL.iter().copied().find(|problem| {
            let description = problem.description();
            name_or_number.eq_ignore_ascii_case(description.name)
                || number == Some(description.number)
        })
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.description().name)
    }
}
