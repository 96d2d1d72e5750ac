//! Gets the rows of an image. The usual kinds are decoded a row at a time, and never held whole.

use std::error::Error;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek};

use gridtide_core::Size;
use image::codecs::pnm::{PnmSubtype, SampleEncoding};
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};

use super::netpbm;
use crate::maps::grid::check_size;
use crate::maps::input::MapInput;
use crate::plumbing::room;
use crate::plumbing::trouble::{Result, Trouble};

/// Large enough for few system calls, and small enough to stay in the cache.
const BUFFER_BYTES: usize = 1 << 17;

/// A decoder, a turn and a change of depth may each hold a copy of an image that is read whole.
const COPIES: usize = 3;

const FORMATS: &str = "PGM, PNG, BMP, JPEG or GIF";

pub struct PixelRow<'a> {
    /// A colour counts by its brightness.
    pub greys: &'a [u8],
    /// `None` if all are opaque.
    pub opacities: Option<&'a [u8]>,
}

type TakeRow<'a> = &'a mut dyn FnMut(PixelRow<'_>) -> Result<()>;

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

/// Gives `take` each row, from the top.
pub fn read_as_stored(input: MapInput<'_>, take: TakeRow<'_>) -> Result<()> {
    Unpacker { input, take, is_upright: false, greys: Vec::new(), opacities: Vec::new() }.read()
}

/// The same, once a photograph is turned as its camera has noted.
pub fn read_upright(input: MapInput<'_>, take: TakeRow<'_>) -> Result<()> {
    Unpacker { input, take, is_upright: true, greys: Vec::new(), opacities: Vec::new() }.read()
}

struct Unpacker<'a, 't> {
    input: MapInput<'a>,
    take: TakeRow<'t>,
    is_upright: bool,
    greys: Vec<u8>,
    opacities: Vec<u8>,
}

impl Unpacker<'_, '_> {
    fn read(mut self) -> Result<()> {
        let input = self.input;
        if input.0.as_os_str() == "-" || !input.reading(input.0.metadata())?.is_file() {
            return Err(input.fault("an image must be an ordinary file"));
        }
        let mut file = BufReader::with_capacity(BUFFER_BYTES, input.reading(File::open(input.0))?);
        match image::guess_format(input.reading(file.fill_buf())?) {
            Ok(ImageFormat::Pnm) => self.read_netpbm(file),
            Ok(ImageFormat::Png) => self.read_png(file),
            Ok(ImageFormat::Jpeg) if !input.reading(has_jpeg_end(&mut file))? => {
                Err(input.fault("the image is cut short"))
            }
            Ok(format @ (ImageFormat::Bmp | ImageFormat::Jpeg | ImageFormat::Gif)) => {
                self.read_again(file, format)
            }
            Ok(other) => {
                let name = format!("{other:?}").to_uppercase();
                Err(input.fault(format_args!("it is a {name} image: save it as {FORMATS}")))
            }
            Err(_) => Err(input.fault(format_args!("it is not a {FORMATS} image"))),
        }
    }

    fn read_netpbm(&mut self, file: BufReader<File>) -> Result<()> {
        let input = self.input;
        let decoder = netpbm::decoder(file).map_err(|error| broken(input, &error))?;
        let has_plain_bytes = decoder.subtype() == PnmSubtype::Graymap(SampleEncoding::Binary)
            && decoder.header().maximal_sample() == 255;
        if !has_plain_bytes {
            return self.read_whole(decoder);
        }
        let size = self.size(decoder.dimensions())?;
        let (mut pixels, mut samples) = (decoder.into_inner().0, vec![0; size.cols]);
        (0..size.rows).try_for_each(|_| {
            pixels.read_exact(&mut samples).map_err(|error| broken(input, &error))?;
            self.give(&samples, 1)
        })
    }

    fn read_png(&mut self, mut file: BufReader<File>) -> Result<()> {
        let input = self.input;
        let broken = |error: png::DecodingError| broken(input, &error);
        let mut decoder = png::Decoder::new(&mut file);
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let header = decoder.read_header_info().map_err(broken)?;
        self.size(header.size())?;
        if header.interlaced {
            return self.read_again(file, ImageFormat::Png);
        }
        let mut reader = decoder.read_info().map_err(broken)?;
        let channels = reader.output_color_type().0.samples();
        while let Some(row) = reader.next_row().map_err(broken)? {
            self.give(row.data(), channels)?;
        }
        Ok(())
    }

    /// Reads the whole image, from the start of the file.
    fn read_again(&mut self, mut file: BufReader<File>, format: ImageFormat) -> Result<()> {
        self.input.reading(file.rewind())?;
        let mut reader = ImageReader::with_format(file, format);
        reader.no_limits();
        self.read_whole(reader.into_decoder().map_err(|error| broken(self.input, &error))?)
    }

    fn read_whole(&mut self, mut decoder: impl ImageDecoder) -> Result<()> {
        self.size(decoder.dimensions())?;
        room::ensure((decoder.total_bytes() as usize).saturating_mul(COPIES))?;
        let turn = decoder.orientation().ok().filter(|_| self.is_upright);
        let mut image =
            DynamicImage::from_decoder(decoder).map_err(|error| broken(self.input, &error))?;
        turn.into_iter().for_each(|turn| image.apply_orientation(turn));

        let (colour, cols) = (image.color(), image.width() as usize);
        let channels = usize::from(colour.channel_count());
        let mut rows = image.as_bytes().chunks(cols * usize::from(colour.bytes_per_pixel()));
        rows.try_for_each(|samples| {
            if samples.len() == cols * channels {
                return self.give(samples, channels);
            }
            let high_byte = |&sample: &[u8; 2]| (u16::from_ne_bytes(sample) >> 8) as u8;
            self.give(&Vec::from_iter(samples.as_chunks().0.iter().map(high_byte)), channels)
        })
    }

    /// A pixel has a byte for grey, or for red, green and blue, and then perhaps one for opacity.
    fn give(&mut self, samples: &[u8], channels: usize) -> Result<()> {
        if channels == 1 {
            return (self.take)(PixelRow { greys: samples, opacities: None });
        }
        let pixels = samples.chunks_exact(channels);
        self.greys.clear();
        self.greys.extend(pixels.clone().map(|pixel| match *pixel {
            [red, green, blue, ..] => brightness([red, green, blue]),
            _ => pixel[0],
        }));
        self.opacities.clear();
        if channels.is_multiple_of(2) {
            self.opacities.extend(pixels.map(|pixel| pixel[channels - 1]));
        }
        let is_sheer = self.opacities.iter().any(|&opacity| opacity < u8::MAX);
        (self.take)(PixelRow { greys: &self.greys, opacities: is_sheer.then_some(&self.opacities) })
    }

    fn size(&self, (width, height): (u32, u32)) -> Result<Size> {
        check_size(self.input, Size::new(height as usize, width as usize))
    }
}

/// With the weights of ITU-R BT.601.
fn brightness(colour: [u8; 3]) -> u8 {
    let [red, green, blue] = colour.map(u32::from);
    ((299 * red + 587 * green + 114 * blue + 500) / 1000) as u8
}

/// Whether the file has the marker that ends an image. The decoder would fill in what is
/// missing with grey, which is a wall.
fn has_jpeg_end(file: &mut impl BufRead) -> io::Result<bool> {
    const MARKER: u8 = 0xFF;
    const END_OF_IMAGE: u8 = 0xD9;
    while file.skip_until(MARKER)? > 0 {
        if file.fill_buf()?.first() == Some(&END_OF_IMAGE) {
            return Ok(true);
        }
    }
    Ok(false)
}

fn broken(input: MapInput<'_>, error: &(dyn Error + 'static)) -> Trouble {
    let in_reading = match (error.downcast_ref(), error.downcast_ref()) {
        (Some(ImageError::IoError(cause)), _) | (_, Some(png::DecodingError::IoError(cause))) => {
            Some(cause)
        }
        _ => error.downcast_ref::<io::Error>(),
    };
    if in_reading.is_some_and(|cause| cause.kind() == io::ErrorKind::UnexpectedEof) {
        input.fault("the image is cut short")
    } else {
        input.fault(format_args!("the image is damaged: {}", error.to_string().escape_debug()))
    }
}
