// How files begin in the formats that the command does not decode.
const opening = (text) => Buffer.from(text.padEnd(64, "\xfe"), "latin1");

export const OPENINGS = {
  GIF: opening("GIF89a"),
  WebP: opening("RIFF\x38\0\0\0WEBP"),
  BMP: opening("BM\x40\0\0\0\0\0\0\0"),
  TIFF: opening("II*\0"),
  HEIC: opening("\0\0\0\x18ftypheic"),
  AVIF: opening("\0\0\0\x18ftypavif"),
};
