// Picture files, known by their bytes, since a name may have no extension or the wrong one.
// Browsers show what there is of a file that is cut short, and only some will say that it is.

/** @typedef {{ type: string, opening: RegExp, isEnded?: (bytes: Uint8Array) => boolean }} Format */

const OPENING_BYTES = 512;

/** @type {(bytes: Uint8Array) => DataView} */
const viewOf = ({ buffer }) => new DataView(buffer);

/** @param {Uint8Array} bytes */
function isPngEnded(bytes) {
  const [view, IEND] = [viewOf(bytes), 0x49454e44];
  for (let at = 8; at + 8 <= bytes.length; at += 12 + view.getUint32(at))
    if (view.getUint32(at + 4) === IEND) return true;
  return false;
}

/** Segments are passed over whole, since a thumbnail has an end of its own. @param {Uint8Array} bytes */
function isJpegEnded(bytes) {
  for (let at = 2; at >= 0 && at < bytes.length; at = bytes.indexOf(0xff, at + 1)) {
    const marker = bytes[at + 1];
    if (marker === 0xd9) return true;
    const hasLength = marker >= 0xc0 && marker < 0xff && (marker < 0xd0 || marker > 0xd9);
    if (hasLength) at += 1 + ((bytes[at + 2] << 8) | bytes[at + 3]);
  }
  return false;
}

/** @param {Uint8Array} bytes */
function isGifEnded(bytes) {
  const [EXTENSION, IMAGE] = [0x21, 0x2c];
  const paletteBytes = (/** @type {number} */ flags) => (flags & 0x80 ? 6 << (flags & 7) : 0);
  for (let at = 13 + paletteBytes(bytes[10]); [EXTENSION, IMAGE].includes(bytes[at]); at++) {
    const isImage = bytes[at] === IMAGE;
    at += isImage ? 11 + paletteBytes(bytes[at + 9]) : 2;
    while (bytes[at] > 0) at += bytes[at] + 1;
    // Only the first frame is read.
    if (isImage) return at < bytes.length;
  }
  return false;
}

/** @type {Format[]} In an opening, each byte stands as the character with its code. */
const FORMATS = [
  { type: "image/png", opening: /^\x89PNG/, isEnded: isPngEnded },
  { type: "image/jpeg", opening: /^\xff\xd8\xff/, isEnded: isJpegEnded },
  { type: "image/gif", opening: /^GIF8[79]a/, isEnded: isGifEnded },
  {
    type: "image/webp",
    opening: /^RIFF.{4}WEBP/s,
    isEnded: (bytes) => bytes.length >= 8 + viewOf(bytes).getUint32(4, true),
  },
  {
    type: "image/bmp",
    opening: /^BM.{4}\0{4}/s,
    isEnded: (bytes) => bytes.length >= viewOf(bytes).getUint32(2, true),
  },
  { type: "image/tiff", opening: /^(II\*\0|MM\0\*)/ },
  { type: "image/avif", opening: /^\0.{3}ftypavi[fs]/s },
  { type: "image/heic", opening: /^\0.{3}ftyp(hei|hev|mif1)/s },
  { type: "image/svg+xml", opening: /^(\xef\xbb\xbf)?\s*(<[?!][^>]*>\s*)*<svg\b/ },
];

/** @param {ArrayBuffer} bytes */
function formatOf(bytes) {
  const start = String.fromCharCode(...new Uint8Array(bytes.slice(0, OPENING_BYTES)));
  return FORMATS.find(({ opening }) => opening.test(start));
}

/** The type of picture that a file holds, if it holds one. @param {Blob} file */
export async function pictureTypeOf(file) {
  const format = formatOf(await file.slice(0, OPENING_BYTES).arrayBuffer());
  return format?.type ?? (file.type.startsWith("image/") ? file.type : undefined);
}

/** Whether a file stops before the end that its format gives it. @param {ArrayBuffer} bytes */
export const lacksEnd = (bytes) => formatOf(bytes)?.isEnded?.(new Uint8Array(bytes)) === false;

/** The format's name, which is also its extension. @param {string} type */
const extensionOf = (type) => type.replace(/^image\/(x-)?|\+.*/g, "");

/** @param {string} type */
export const formatNameOf = (type) => extensionOf(type).toUpperCase();

/** Browsers refuse to share a file whose extension is not a picture's. @type {(name: string, type: string) => string} */
export function fileNameOf(name, type) {
  const stem = name.replace(/\.(png|jpe?g|gif|webp|bmp|tiff?|avif|heic|svg)$/i, "");
  return `${stem.replace(/[\\/:*?"<>|]/g, " ").trim() || "maze"}.${extensionOf(type)}`;
}
