//! How the console draws each puzzle, and the example that it has of each.

use crate::puzzle::Problem;

pub struct DrawingStyle {
    /// For the ends of the route, where they have no symbol of their own.
    pub ends: [u8; 2],
    pub over_ground: u8,
    pub through_obstacle: u8,
    pub legend: &'static str,
    /// Each `#` stands for a number of the answer, and each `~` for an `s` unless that was 1.
    pub caption: &'static str,
    /// Each `|` stands for a line end.
    pub example: &'static str,
}

impl DrawingStyle {
    pub const fn of(problem: Problem) -> &'static Self {
        match problem {
            Problem::Volcano => {
                &const {
                    Self {
                        legend: "S start, F highest ground, * route, V vent, . land",
                        caption: "The route reaches a height of # in # step~.",
                        example: "3 5 2|1 1|1 2 3 4 9|2 0 4 5 6|3 4 5 7 8|1 3 5|1 5 3|",
                        ..USUAL
                    }
                }
            }
            Problem::Swans => {
                &const {
                    Self {
                        legend: "L swan, * route over water, + route over melted ice, . water, X ice",
                        caption: "The swans can meet after # day~.",
                        example: "3 7|L.XXXXX|XXX.XXX|XXXXXXL|",
                        ..USUAL
                    }
                }
            }
            Problem::Forest => {
                &const {
                    Self {
                        through_obstacle: b'#',
                        legend: "S start, F flower, * route, # route through garbage, g garbage, . clear",
                        caption: "The route has # cell~ of garbage and # cell~ beside garbage.",
                        example: "3 5|S.g..|..gF.|.....|",
                        ..USUAL
                    }
                }
            }
            Problem::Maze => {
                &const {
                    Self {
                        legend: "S start, F finish, * route, 1 open, 0 wall",
                        example: "3 5|10111|10101|11101|",
                        ..USUAL
                    }
                }
            }
            Problem::Breach => &const { Self { example: "3 5|01000|01010|00010|", ..USUAL } },
            Problem::Dig => {
                &const {
                    Self {
                        caption: "The route goes through # wall~.",
                        example: "5 3|01110|01011|11110|",
                        ..USUAL
                    }
                }
            }
            Problem::Tomato => {
                &const {
                    Self {
                        legend: "S ripe at first, F ripe last, * route, 1 ripe, 0 unripe, - empty",
                        caption: "All are ripe after # day~.",
                        example: "3 2|1 -1 0|0 0 0|",
                        ..USUAL
                    }
                }
            }
            Problem::Flood => {
                &const {
                    Self {
                        over_ground: b'o',
                        legend: "S start, D den, o route, * water, X rock, . open",
                        caption: "The route reaches the den in # minute~.",
                        example: "3 5|*X..D|.X.X.|..S..|",
                        ..USUAL
                    }
                }
            }
            Problem::Fire => {
                &const {
                    Self {
                        ends: *b"JE",
                        legend: "J start, E exit, * route, F fire, # wall, . open",
                        caption: "The route leaves the map in # minute~.",
                        example: "3 6|######|F.J...|######|",
                        ..USUAL
                    }
                }
            }
        }
    }
}

const USUAL: DrawingStyle = DrawingStyle {
    ends: *b"SF",
    over_ground: b'*',
    through_obstacle: b'+',
    legend: "S start, F finish, * route, + route through a wall, 0 open, 1 wall",
    caption: "The route has # cell~.",
    example: "",
};
