//! Makes inputs that keep to a layout, and that find mistakes.

mod draw;
mod fill;
mod generator;
mod plan;
mod recipe;

pub use generator::Generator;
pub use plan::{USUAL_RUN, recipes};
pub use recipe::InputRecipe;
