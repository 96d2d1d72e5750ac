//! How a cell looks: its colour, its symbol, and what the legend says of it.

/// Red, green and blue.
pub type Colour = [u8; 3];

/// The hues are from Okabe and Ito's palette for colour-blind readers, and things that meet differ
/// in lightness too. In the terminal each look also has a symbol, so colour is only a help.
pub mod colour {
    use super::Colour;

    pub const WHITE: Colour = [255, 255, 255];
    pub const BLACK: Colour = [0, 0, 0];
    pub const SNOW: Colour = [232, 238, 242];
    pub const SLATE: Colour = [74, 74, 86];
    pub const YELLOW: Colour = [240, 228, 66];
    pub const BLUE: Colour = [0, 114, 178];
    pub const SKY: Colour = [86, 180, 233];
    pub const FLAME: Colour = [236, 104, 16];
    pub const EMBER: Colour = [140, 24, 8];
}

/// Whether black writing reads better on it than white.
pub fn is_light(colour: Colour) -> bool {
    let [red, green, blue] = colour.map(u32::from);
    3 * red + 6 * green + blue > 1150
}

/// Within one picture, no two looks of the ground have the same colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub colour: Colour,
    pub symbol: char,
    /// What the legend says.
    pub meaning: &'static str,
    /// The route's symbol and meaning on such a cell, if it pays to cross it.
    crossed: Option<(char, &'static str)>,
}

impl Look {
    pub const ROUTE: Self = Self::new('*', "route", colour::YELLOW);
    pub const WAYPOINT: Self = Self::new('o', "waypoint", colour::BLUE);
    pub const VIA: Self = Self::new('V', "via", colour::WHITE);
    pub const ENDS: [Self; 2] = [Self::start('S', "start"), Self::finish('F', "finish")];

    pub const fn new(symbol: char, meaning: &'static str, colour: Colour) -> Self {
        Self { colour, symbol, meaning, crossed: None }
    }

    pub const fn start(symbol: char, meaning: &'static str) -> Self {
        Self::new(symbol, meaning, colour::WHITE)
    }

    pub const fn finish(symbol: char, meaning: &'static str) -> Self {
        Self::new(symbol, meaning, colour::YELLOW)
    }

    pub const fn crossed(self, symbol: char, meaning: &'static str) -> Self {
        Self { crossed: Some((symbol, meaning)), ..self }
    }

    /// The route on a cell of this look.
    pub fn under_route(self) -> Self {
        self.crossed.map_or(Self::ROUTE, |(symbol, meaning)| Self {
            symbol,
            meaning,
            ..Self::ROUTE
        })
    }

    /// As on a walker's map: from green valleys up to pale peaks.
    pub fn land(shade: u8) -> Self {
        let colour = [(66, 20), (122, 13), (84, 15)].map(|(low, step)| low + step * shade);
        Self::new(char::from(b'0' + shade), LAND, colour)
    }

    pub fn is_land(self) -> bool {
        self.meaning == LAND
    }
}

const LAND: &str = "height";

/// Heights are drawn in this many shades.
pub const SHADES: u8 = 10;
