//! Gets the rows of an image. The usual kinds are decoded a row at a time, and never held whole.

use std::error::Error;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek};

use gridtide_core::{Size, Word};
use image::codecs::pnm::{PnmDecoder, PnmSubtype, SampleEncoding};
use image::{ImageDecoder, ImageError, ImageFormat, ImageReader};

use crate::maps::grid::Rows;
use crate::maps::source::Source;
use crate::plumbing::memory::Pages;
use crate::plumbing::room;
use crate::plumbing::trouble::{Result, Trouble};

/// Large enough for few system calls, and small enough to stay in the cache.
const BUFFER_BYTES: usize = 1 << 17;

/// A byte for each sample: grey, or red, green and blue, and then perhaps opacity.
pub struct PixelRow<'a> {
    pub samples: &'a [u8],
    pub channels: usize,
}

type Add<'a> = &'a mut dyn FnMut(&mut Rows, PixelRow<'_>) -> Result<()>;

/// Whether a file that begins with `head` is an image, of any format.
pub fn is_image(head: &[u8]) -> bool {
    // Some formats begin with plain letters, as the title of a text may.
    image::guess_format(head).is_ok_and(|format| match format {
        ImageFormat::Pnm => {
            head.get(2).is_some_and(|next| next.is_ascii_whitespace() || *next == b'#')
        }
        _ => head.contains(&0) || !head.is_ascii() && format != ImageFormat::Bmp,
    })
}

/// Has `add` put each row of the image, from the top, into the map.
pub fn read(
    source: Source<'_>,
    mut add: impl FnMut(&mut Rows, PixelRow<'_>) -> Result<()>,
) -> Result<Rows> {
    if source.0.as_os_str() == "-" || !source.reading(source.0.metadata())?.is_file() {
        return Err(source.fault("an image must be an ordinary file"));
    }
    let mut file = BufReader::with_capacity(BUFFER_BYTES, source.reading(File::open(source.0))?);
    let format = match image::guess_format(source.reading(file.fill_buf())?) {
        Ok(format @ (ImageFormat::Pnm | ImageFormat::Png | ImageFormat::Bmp)) => format,
        Ok(other) => {
            let name = format!("{other:?}").to_uppercase();
            return Err(
                source.fault(format_args!("it is a {name} image: save it as PGM, PNG or BMP"))
            );
        }
        Err(_) => return Err(source.fault("it is not a PGM, PNG or BMP image")),
    };
    let streamed = match format {
        ImageFormat::Pnm => stream_pgm(source, &mut file, &mut add)?,
        ImageFormat::Png => stream_png(source, &mut file, &mut add)?,
        _ => None,
    };
    streamed.map_or_else(|| read_whole(source, file, format, &mut add), Ok)
}

/// `None` unless the file has a plain byte for each pixel.
fn stream_pgm(source: Source<'_>, file: &mut impl Read, add: Add<'_>) -> Result<Option<Rows>> {
    let (file, header) =
        PnmDecoder::new(file).map_err(|error| broken(source, &error))?.into_inner();
    if header.subtype() != PnmSubtype::Graymap(SampleEncoding::Binary)
        || header.maximal_sample() != 255
    {
        return Ok(None);
    }
    let size = size((header.width(), header.height()));
    let mut rows = Rows::expecting(source, size)?;
    let mut samples = vec![0; size.cols];
    for _ in 0..size.rows {
        file.read_exact(&mut samples).map_err(|error| broken(source, &error))?;
        add(&mut rows, PixelRow { samples: &samples, channels: 1 })?;
    }
    Ok(Some(rows))
}

/// `None` if the image is interlaced.
fn stream_png(source: Source<'_>, file: impl BufRead + Seek, add: Add<'_>) -> Result<Option<Rows>> {
    let broken = |error: png::DecodingError| broken(source, &error);
    let mut decoder = png::Decoder::new(file);
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let header = decoder.read_header_info().map_err(broken)?;
    let mut rows = Rows::expecting(source, size(header.size()))?;
    if header.interlaced {
        return Ok(None);
    }
    let mut reader = decoder.read_info().map_err(broken)?;
    let channels = reader.output_color_type().0.samples();
    while let Some(row) = reader.next_row().map_err(broken)? {
        add(&mut rows, PixelRow { samples: row.data(), channels })?;
    }
    Ok(Some(rows))
}

fn read_whole(
    source: Source<'_>,
    mut file: BufReader<File>,
    format: ImageFormat,
    add: Add<'_>,
) -> Result<Rows> {
    source.reading(file.rewind())?;
    let broken = |error: ImageError| broken(source, &error);
    let decoder = ImageReader::with_format(file, format).into_decoder().map_err(broken)?;
    let (size, colour) = (size(decoder.dimensions()), decoder.color_type());
    let mut rows = Rows::expecting(source, size)?;
    // These pages cost nothing until pixels come, so a header alone cannot use up the memory.
    let length = decoder.total_bytes() as usize;
    let mut pages = Pages::new(length.div_ceil(size_of::<Word>()));
    let bytes = bytemuck::cast_slice_mut(pages.as_mut()).get_mut(..length);
    let bytes = bytes.ok_or_else(|| room::lacking(length))?;
    decoder.read_image(bytes).map_err(broken)?;

    let channels = usize::from(colour.channel_count());
    if usize::from(colour.bytes_per_pixel()) > channels {
        for at in 0..length / 2 {
            bytes[at] = (u16::from_ne_bytes([bytes[2 * at], bytes[2 * at + 1]]) >> 8) as u8;
        }
    }
    for samples in bytes.chunks(size.cols * channels).take(size.rows) {
        add(&mut rows, PixelRow { samples, channels })?;
    }
    Ok(rows)
}

const fn size((width, height): (u32, u32)) -> Size {
    Size::new(height as usize, width as usize)
}

fn broken(source: Source<'_>, error: &(dyn Error + 'static)) -> Trouble {
    let in_reading = match (error.downcast_ref(), error.downcast_ref()) {
        (Some(ImageError::IoError(cause)), _) | (_, Some(png::DecodingError::IoError(cause))) => {
            Some(cause)
        }
        _ => error.downcast_ref::<io::Error>(),
    };
    if in_reading.is_some_and(|cause| cause.kind() == io::ErrorKind::UnexpectedEof) {
        source.fault("the image is cut short")
    } else {
        source.fault(format_args!("the image is damaged: {}", error.to_string().escape_debug()))
    }
}
