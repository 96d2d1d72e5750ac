//! Micromouse mazes: thin walls between square cells, and the cheapest route when turns take time.
//!
//! North is up, so row 0 is the northern edge. The mouse starts facing north.
//!
//! ```
//! use gridtide_core::maze::{self, Rules};
//! use gridtide_core::Size;
//!
//! const SIZE: Size = Size::new(2, 3);
//! let (mut walls, mut scratch) = ([0; maze::words(SIZE)], [0; maze::search_words(SIZE)]);
//! let text = "\
//! o---o---o---o
//! |         G |
//! o   o---o   o
//! | S         |
//! o---o---o---o";
//! let maze = maze::read(text, &mut walls)?;
//! let route = maze.route(Rules { turn_cost: 15, ..Rules::default() }, &mut scratch)?;
//! let totals = route.totals();
//! assert_eq!((totals.length, totals.turns, totals.cost), (3, 1, 45));
//! # Ok::<(), Box<dyn core::error::Error>>(())
//! ```

mod error;
mod heading;
mod queue;
mod reader;
mod route;
mod turn_search;
mod walk;
mod walls;

pub use error::ReadError;
pub use heading::Heading;
pub use reader::{Reader, is_top_wall, read};
pub use route::Route;
pub use turn_search::{TurnSearch, search_words};
pub use walk::{MAX_TURN_COST, MOVE_COST, Rules, Totals, waypoints};
pub use walls::{MAX_SIDE, Maze, Wall, words};
