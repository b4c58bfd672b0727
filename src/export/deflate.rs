//! Whole buffers, compressed. The level and the headers are part of the sealed bytes.

use zlib_rs::DeflateConfig;

const LEVEL: i32 = 6;

pub fn zlib(bytes: &[u8]) -> Vec<u8> {
    let mut room = vec![0; zlib_rs::compress_bound(bytes.len())];
    let length = zlib_rs::compress_slice(&mut room, bytes, DeflateConfig::new(LEVEL)).0.len();
    room.truncate(length);
    room
}

/// zlib's own header would name the operating system, so this has one that names none, and no date.
pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    const HEADER: [u8; 10] = [0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff];
    let (wrapped, checksum) = (zlib(bytes), zlib_rs::crc32::crc32(0, bytes));
    [&HEADER, &wrapped[2..wrapped.len() - 4], &checksum.to_le_bytes(), &(bytes.len() as u32).to_le_bytes()].concat()
}
