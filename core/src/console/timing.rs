//! What the timing of the input tells: where a paste ends, and whether it was one.

pub const TICK_MS: u32 = 5;

pub const fn ticks(milliseconds: u32) -> u32 {
    milliseconds / TICK_MS
}

/// No one presses keys this close together, and no USB bridge leaves longer gaps in a paste.
const BURST_TICKS: u32 = ticks(25);
/// A burst of this many characters is a paste.
const PASTE_BYTES: u8 = 5;

/// How long the line has been silent.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Silence {
    #[default]
    Brief,
    /// A paste is over, unless it is being sent slowly.
    Quiet,
    /// What is unfinished may have been left so.
    Stalled,
    /// What comes next has nothing to do with stray lines before it.
    Idle,
}

#[derive(Default)]
pub struct Timing {
    quiet_ticks: u32,
    /// The characters in the current burst.
    burst: u8,
    was_paste: bool,
    pause_before_line: Silence,
}

impl Timing {
    /// Notes that bytes have come, whatever they are.
    #[inline]
    pub fn wake(&mut self) {
        if self.quiet_ticks >= BURST_TICKS {
            self.burst = 0;
            self.was_paste &= self.silence() == Silence::Brief;
        }
        self.quiet_ticks = 0;
    }

    /// Counts characters of text, which escape sequences are not.
    #[inline]
    pub fn count(&mut self, characters: usize) {
        self.burst = self.burst.saturating_add(characters as u8);
        self.was_paste |= self.burst >= PASTE_BYTES;
    }

    /// Notes that whole lines of a paste have come at once.
    #[inline]
    pub const fn note_paste(&mut self) {
        (self.was_paste, self.pause_before_line) = (true, Silence::Brief);
    }

    /// Whether there has been a paste since the last quiet before this one.
    pub const fn was_paste(&self) -> bool {
        self.was_paste
    }

    /// Whether the last so many characters came at once.
    pub fn came_at_once(&self, characters: usize) -> bool {
        characters <= self.burst.into()
    }

    /// The longest silence in the current line, or between it and the last that was not blank.
    pub const fn pause_before_line(&self) -> Silence {
        self.pause_before_line
    }

    /// Notes that a line that was not blank has ended.
    pub const fn forget_pause(&mut self) {
        self.pause_before_line = Silence::Brief;
    }

    /// Lets a tick pass, and says which silence has just begun, if one has.
    pub fn tick(&mut self) -> Option<Silence> {
        let before = self.silence();
        self.quiet_ticks = self.quiet_ticks.saturating_add(1);
        let now = self.silence();
        self.pause_before_line = self.pause_before_line.max(now);
        (now != before).then_some(now)
    }

    pub const fn quiet_ticks(&self) -> u32 {
        self.quiet_ticks
    }

    pub const fn silence(&self) -> Silence {
        match self.quiet_ticks {
            quiet if quiet < ticks(300) => Silence::Brief,
            quiet if quiet < ticks(1000) => Silence::Quiet,
            quiet if quiet < ticks(2000) => Silence::Stalled,
            _ => Silence::Idle,
        }
    }
}
