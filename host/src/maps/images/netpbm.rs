//! Finds the pixels of a PGM or one of its kin, where a strict decoder would miss them.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read, Seek};

use image::ImageResult;
use image::codecs::pnm::{PnmDecoder, PnmHeader, PnmSubtype, SampleEncoding};

/// A decoder of the file, as if its header ended in one byte and no comment followed.
pub fn decoder(mut file: BufReader<File>) -> ImageResult<PnmDecoder<impl Read>> {
    let (_, header) = PnmDecoder::new(&mut file)?.into_inner();
    let mut tidy_header = Vec::new();
    header.write(&mut tidy_header)?;
    let pixels: Box<dyn Read> = match header.subtype().sample_encoding() {
        SampleEncoding::Ascii => Box::new(BufReader::new(Uncommented { file, in_comment: false })),
        SampleEncoding::Binary => {
            skip_rest_of_line(&mut file, &header)?;
            Box::new(file)
        }
    };
    PnmDecoder::new(Cursor::new(tidy_header).chain(pixels))
}

/// By the format, one blank ends the header. A writer that ends its last line with CRLF, or with a
/// space before the line end, leaves more. Those bytes are no pixels if the file has them to spare.
fn skip_rest_of_line(file: &mut BufReader<File>, header: &PnmHeader) -> io::Result<()> {
    let width = u64::from(header.width());
    let sample_bytes = if header.maximal_sample() > 255 { 2 } else { 1 };
    let row_bytes = match header.subtype() {
        PnmSubtype::Bitmap(_) => width.div_ceil(8),
        PnmSubtype::Graymap(_) => width * sample_bytes,
        PnmSubtype::Pixmap(_) => width * sample_bytes * 3,
        PnmSubtype::ArbitraryMap => return Ok(()),
    };
    let rest = file.get_ref().metadata()?.len().saturating_sub(file.stream_position()?);
    let spare = rest.saturating_sub(row_bytes.saturating_mul(header.height().into()));
    // From the blank that ended the header.
    file.seek_relative(-1)?;
    let bytes = file.fill_buf()?;
    let blanks = bytes.iter().take_while(|byte| b" \t\r".contains(byte)).count();
    let ends_line = bytes.get(blanks) == Some(&b'\n') && blanks as u64 <= spare;
    file.seek_relative(1 + if ends_line { blanks as i64 } else { 0 })
}

/// Has spaces in place of each comment.
struct Uncommented {
    file: BufReader<File>,
    in_comment: bool,
}

impl Read for Uncommented {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let length = self.file.read(bytes)?;
        for byte in &mut bytes[..length] {
            self.in_comment = *byte == b'#' || self.in_comment && !b"\r\n".contains(byte);
            if self.in_comment {
                *byte = b' ';
            }
        }
        Ok(length)
    }
}
