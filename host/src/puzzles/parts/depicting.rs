//! How the cells of one kind of puzzle look in a picture.

use gridtide_core::Cell;

use crate::draw::Look;
use crate::puzzles::looks::{Looks, Scenery};

pub trait Depicting {
    fn looks(&self) -> &'static Looks;

    /// Two of [`Looks::ground`]: `cell` at first, and once what spreads has come to it.
    fn look(&self, map: &Scenery<'_>, cell: Cell) -> [Look; 2];
}
