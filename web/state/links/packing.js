// Text as URL-safe base64 of its zlib stream, whose checksum tells a damaged text from a whole one.

// Compression blocks the thread for as long as a piece takes, so long texts go in slices.
const TEXT_SLICE = 1 << 17;
const breathe = () => new Promise((resolve) => setTimeout(resolve));

/** @param {ReadableStream<Uint8Array<ArrayBuffer>>} stream */
const collect = async (stream) => new Uint8Array(await new Response(stream).arrayBuffer());

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {number} size
 */
function sliced(bytes, size) {
  let offset = 0;
  return new ReadableStream({
    async pull(controller) {
      if (offset > 0) await breathe();
      controller.enqueue(bytes.subarray(offset, offset + size));
      offset += size;
      if (offset >= bytes.length) controller.close();
    },
  });
}

/** URL-safe, and without padding. @param {Uint8Array} bytes */
export function toBase64(bytes) {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} text */
export function fromBase64(text) {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

/** @param {string} text */
export async function pack(text) {
  const source = sliced(new TextEncoder().encode(text), TEXT_SLICE);
  return toBase64(await collect(source.pipeThrough(new CompressionStream("deflate"))));
}

export class TooLarge extends Error {}

// Deflate expands at most about 1,000 times, so a piece this small cannot overshoot a limit by much.
const PACKED_SLICE = 1 << 12;

/**
 * Throws TooLarge as soon as the text passes `limit` bytes, and any other error if it is damaged.
 * @param {string} packed
 * @param {number} limit
 */
export async function unpack(packed, limit) {
  const reader = sliced(fromBase64(packed), PACKED_SLICE)
    .pipeThrough(new DecompressionStream("deflate"))
    .getReader();
  const pieces = [];
  let size = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    size += piece.value.length;
    if (size > limit) {
      await reader.cancel();
      throw new TooLarge();
    }
    pieces.push(piece.value);
  }
  return new Blob(pieces).text();
}
