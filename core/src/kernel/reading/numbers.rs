//! Reads a line's numbers eight bytes at a time.

/// The most digits that a 16-bit number has without leading zeros.
pub const MOST_DIGITS: usize = 5;

const EACH_BYTE: u64 = u64::MAX / 0xFF;

/// How far reading has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Read {
    pub bytes: usize,
    pub numbers: usize,
}

/// Goes on from `read` while the text is 16-bit numbers with spaces or tabs between them.
///
/// It stops after a whole number, and may stop early: whatever it leaves, faults included, is for
/// the parser to take byte by byte.
#[inline(always)]
pub fn read(text: &[u8], numbers: &mut [u16], mut read: Read) -> Read {
    while let Some(slot) = numbers.get_mut(read.numbers) {
        let gap = text[read.bytes..].iter().take_while(|&&byte| is_gap(byte)).count();
        let Some(bytes) = text[read.bytes + gap..].first_chunk::<8>() else { break };
        let word = u64::from_le_bytes(*bytes);
        let digits = leading_digits(word);
        if !(1..=MOST_DIGITS).contains(&digits) || !ends_a_number(bytes[digits]) {
            break;
        }
        let Ok(number) = u16::try_from(value(word, digits)) else { break };
        *slot = number;
        read = Read { bytes: read.bytes + gap + digits, numbers: read.numbers + 1 };
    }
    read
}

pub const fn is_gap(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t')
}

pub const fn ends_a_number(byte: u8) -> bool {
    is_gap(byte) || matches!(byte, b'\r' | b'\n')
}

/// How many digits `word` begins with.
///
/// After the XOR a digit is 0 to 9, the only values whose top bit stays clear when 0x76 is added.
/// A carry leaves only a byte that is no digit, and so spoils only what comes after the first such.
const fn leading_digits(word: u64) -> usize {
    let values = word ^ (EACH_BYTE * b'0' as u64);
    let others = (values.wrapping_add(EACH_BYTE * 0x76) | values) & (EACH_BYTE * 0x80);
    others.trailing_zeros() as usize / 8
}

/// The value of the first `digits` bytes of `word`: 1 to 8 of them.
///
/// The shift pads the number with leading zeros. The halves go separately, since a product of 64
/// bits is a long subroutine on a Cortex-M0.
#[inline]
const fn value(word: u64, digits: usize) -> u32 {
    let padded = word << (64 - 8 * digits);
    10_000 * value_of_four(padded as u32) + value_of_four((padded >> 32) as u32)
}

/// Each product joins neighbours: digits into pairs, and pairs into the whole.
#[inline]
const fn value_of_four(digits: u32) -> u32 {
    let pairs = ((digits & 0x0F0F_0F0F).wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF;
    pairs.wrapping_mul(100 << 16 | 1) >> 16
}
