//! How each thing in a picture looks.
//!
//! The hues are from Okabe and Ito's palette for colour-blind readers, and things that meet differ
//! in lightness too. In the terminal each also has a symbol of its own, so colour is only a help.

/// Heights are drawn in this many shades.
pub const SHADES: u8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Look {
    Start,
    End,
    Route,
    Outline,
    Lava,
    Vent,
    Dormant,
    Water,
    Melted,
    Ice,
    Clear,
    Beside,
    Garbage,
    Land(u8),
}

impl Look {
    /// Every look, in the order of [`Look::index`].
    pub fn all() -> impl Iterator<Item = Self> {
        use Look::*;
        let plain = [
            Start, End, Route, Outline, Lava, Vent, Dormant, Water, Melted, Ice, Clear, Beside,
            Garbage,
        ];
        plain.into_iter().chain((0..SHADES).map(Land))
    }

    /// Its place in the palette.
    pub const fn index(self) -> u8 {
        match self {
            Self::Start => 0,
            Self::End => 1,
            Self::Route => 2,
            Self::Outline => 3,
            Self::Lava => 4,
            Self::Vent => 5,
            Self::Dormant => 6,
            Self::Water => 7,
            Self::Melted => 8,
            Self::Ice => 9,
            Self::Clear => 10,
            Self::Beside => 11,
            Self::Garbage => 12,
            Self::Land(shade) => 13 + shade,
        }
    }

    pub fn colour(self) -> [u8; 3] {
        match self {
            Self::Start => [255, 255, 255],
            Self::End | Self::Route => [240, 228, 66],
            Self::Outline | Self::Dormant => [0, 0, 0],
            Self::Lava => [213, 94, 0],
            Self::Vent => [96, 28, 0],
            Self::Water => [0, 114, 178],
            Self::Melted => [86, 180, 233],
            Self::Ice | Self::Clear => [238, 243, 246],
            Self::Beside => [170, 210, 236],
            Self::Garbage => [74, 74, 86],
            Self::Land(shade) => {
                [(24, 22), (80, 17), (130, 13)].map(|(low, step)| low + step * shade)
            }
        }
    }

    pub const fn symbol(self) -> char {
        match self {
            Self::Start => 'S',
            Self::End => 'F',
            Self::Route | Self::Outline => '*',
            Self::Lava | Self::Melted => '~',
            Self::Vent => 'V',
            Self::Dormant => 'v',
            Self::Water | Self::Clear => '.',
            Self::Ice => 'X',
            Self::Beside => ':',
            Self::Garbage => 'g',
            Self::Land(shade) => (b'0' + shade) as char,
        }
    }
}
