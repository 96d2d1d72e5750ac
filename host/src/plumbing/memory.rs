//! Memory for the core, taken from the system in one piece.

use gridtide_core::Word;
use gridtide_core::puzzle::Memory;
use memmap2::MmapMut;

const HUGE_PAGE: usize = 2 << 20;

/// From this size on, huge pages save more in page faults than they add to the memory in use.
const HUGE_PAGES_FROM: usize = 2 * HUGE_PAGE;

/// Anonymous pages. They cost nothing until they are touched, and the core asks for enough for the
/// worst map but touches only what this one needs.
#[derive(Default)]
pub struct Pages(Option<MmapMut>);

impl Pages {
    /// If the system refuses, the pages are empty, and the core reports what it needed.
    pub fn new(words: usize) -> Self {
        let bytes = words.saturating_mul(size_of::<Word>());
        let is_huge = bytes >= HUGE_PAGES_FROM;
        // Linux aligns a mapping to huge pages only if it is a whole number of them.
        let rounded = bytes.checked_next_multiple_of(HUGE_PAGE).filter(|_| is_huge);
        let pages = MmapMut::map_anon(rounded.unwrap_or(bytes)).ok();
        #[cfg(target_os = "linux")]
        if let Some(pages) = &pages {
            // Both are only hints. A job writes most of the first half of its memory, and asking
            // for those pages at once saves a fault for each.
            _ = match is_huge {
                true => pages.advise(memmap2::Advice::HugePage),
                false => pages.advise_range(memmap2::Advice::PopulateWrite, 0, bytes / 2),
            };
        }
        Self(pages)
    }
}

impl AsMut<[Word]> for Pages {
    fn as_mut(&mut self) -> &mut [Word] {
        self.0.as_deref_mut().map_or(&mut [], bytemuck::cast_slice_mut)
    }
}

impl Memory for Pages {
    fn grow(&mut self, words: usize) {
        *self = Self::new(words);
    }
}
