// One WebAssembly instance: arguments in, events out. The other side is c/hosts/wasm/exports.c.
import { WayoutError } from "./error.js";
import { eventImports } from "./events.js";
import { asCells, asText, isBoard, isPixels, listsCells } from "./input.js";
import { Memory, SHORT_TEXT } from "./memory.js";

/** @import { Grid, Input, Pixels, Result, Text } from "./types.js" */
/** @typedef {Record<string, (event: any) => unknown>} Listeners One returning false stops the call. */
/** @typedef {(...values: number[]) => number} Export */

const LONGEST_CHARACTER_BYTES = 4;
const MOST_STEPS_AT_ONCE = 2 ** 32 - 1;
const encoder = new TextEncoder();

/**
 * Any count that we give out, or Infinity, as a step that C can take.
 * @param {number | bigint} count
 */
const asStep = (count) => Math.min(Math.max(0, Math.floor(Number(count))), Number.MAX_SAFE_INTEGER);

export class Machine {
  /** @type {Record<string, Export>} */
  #exports;
  #memory = new Memory();
  #puzzle = "";
  /** With its walls named, an array is of tiles; otherwise its characters may draw lines. */
  #namesWalls = false;
  /** @type {Listeners | undefined} Of the call that is running. */
  #listeners;
  /** @type {unknown} The last event of that call. */
  #last;
  /** @type {unknown[]} Held until C has returned: unwinding through it would leak its stack. */
  #thrown = [];

  /**
   * @param {WebAssembly.Module} module
   * @param {number} [memoryLimit]
   */
  constructor(module, memoryLimit = Infinity) {
    const env = eventImports(this.#memory, (event) => this.#receive(event));
    const { exports } = new WebAssembly.Instance(module, { env });
    this.#exports = /** @type {Record<string, Export>} */ (exports);
    this.#memory.attach(/** @type {WebAssembly.Memory} */ (exports.memory));
    this.#exports.start(Math.max(0, memoryLimit));
  }

  get memory() {
    return this.#memory;
  }

  get memoryBytes() {
    return this.#memory.bytes.length;
  }

  /** The most bytes of text that C reads. */
  get textLimit() {
    return this.#exports.textLimit();
  }

  /**
   * Forgets all that went before, and starts on a puzzle. Options that it does not take are ignored.
   * @param {string} puzzle
   * @param {Record<string, any> | null} [options]
   */
  begin(puzzle, options) {
    this.#exports.reset();
    this.#puzzle = puzzle;
    this.#namesWalls = puzzle === "maze" && !!options?.wall;
    this.call("choose", this.#put(puzzle));
    for (const name in options) {
      const given = this.#put(name);
      if (this.#exports.takes(given[0], given[1])) this.#setOption(given, options[name]);
    }
    return this;
  }

  /**
   * @param {string} name
   * @param {unknown} value
   */
  set(name, value) {
    if (value !== undefined && value !== null) this.#setOption(this.#put(name), value);
    return this;
  }

  /** @type {(name: number[], value: unknown) => void} */
  #setOption(name, value) {
    if (value === undefined || value === null) return;
    // Turning an array into text the general way takes as long as the rest of this.
    const isPlace = Array.isArray(value) && value.length === 2;
    const text = this.#put(isPlace ? `${value[0]},${value[1]}` : String(value));
    this.call("option", [name[0], name[1], text[0], text[1]]);
  }

  /** @param {Input} input */
  read(input) {
    if (isPixels(input)) this.#readPixels(input);
    else if (isBoard(this.#puzzle, input)) this.#readBoard(input);
    else if (!this.#readCells(input)) {
      const isTiles = this.#namesWalls && listsCells(input);
      this.call(isTiles ? "readRows" : "read", this.#put(asText(input)));
    }
    return this;
  }

  /**
   * A board is read as the text that C writes for it, to which these two options do not apply.
   * @param {Grid & { style?: string, text?: string | null }} board
   */
  #readBoard(board) {
    const text = board.style === "picture" ? board.text : this.compose(board);
    if (!text)
      throw new WayoutError({
        code: "bad-board",
        message: "This picture's board is no square lattice; give the picture itself.",
      });
    this.set("wall", "").set("form", "").call("read", this.#put(text));
  }

  /** @param {Exclude<Input, Pixels>} input */
  #readCells(input) {
    if (this.#puzzle !== "maze" || typeof input === "string") return false;
    const grid = asCells(input, (count) => {
      if (count > this.textLimit) return null;
      const address = this.#extend(0, 0, count * Int16Array.BYTES_PER_ELEMENT);
      return new Int16Array(this.#memory.bytes.buffer, address, count);
    });
    if (grid) this.call("readCells", [grid.cells.byteOffset, grid.rows, grid.columns]);
    return !!grid;
  }

  /** @param {Pixels} pixels */
  #readPixels({ width, height, data }) {
    this.call("admitPixels", [width, height]);
    if (
      !Number.isInteger(width) ||
      !Number.isInteger(height) ||
      data?.length !== 4 * width * height
    )
      throw new WayoutError({
        code: "bad-picture",
        message: `Expected four bytes for each of ${width} by ${height} pixels.`,
      });
    this.call("readPixels", [this.#copy(data), width, height]);
  }

  /**
   * @param {boolean} withAnswer Whether to draw the answer that is open.
   * @returns {string}
   */
  illustrate(withAnswer) {
    return this.call("illustrate", [Number(withAnswer)]).text;
  }

  /** @param {Text} answer */
  open(answer) {
    this.#exports.close();
    this.call("open", this.#put(answer));
    return this;
  }

  /** @param {number | bigint} step */
  seek(step) {
    return this.call("seek", [asStep(step)]);
  }

  /**
   * @param {number | bigint} first
   * @param {number | bigint} count
   * @param {"recite" | "narrate"} [how] In notation, or in words.
   * @returns {string[]}
   */
  recite(first, count, how = "recite") {
    const steps = this.call(how, [asStep(first), Math.min(asStep(count), MOST_STEPS_AT_ONCE)]);
    return steps.text.split("\n", steps.count);
  }

  /**
   * Begins a search in rounds.
   * @param {Listeners} listeners
   */
  beginSearch(listeners) {
    return this.#round("begin", listeners);
  }

  /**
   * @param {Uint8Array[]} outcomes One for each part of the last round.
   * @param {Listeners} listeners
   */
  resumeSearch(outcomes, listeners) {
    for (const [index, outcome] of outcomes.entries())
      this.#exports.deliver(index, this.#copy(outcome), outcome.length);
    return this.#round("resume", listeners);
  }

  /**
   * @param {Uint8Array} part
   * @param {Listeners} listeners
   * @returns {Uint8Array}
   */
  runPart(part, listeners) {
    return this.call("runPart", [this.#copy(part), part.length], listeners).bytes;
  }

  /**
   * @param {string} name
   * @param {Listeners} listeners
   * @returns {{ parts: Uint8Array[], result: Result | null }} A result once no part is left.
   */
  #round(name, listeners) {
    /** @type {Uint8Array[]} */
    const parts = [];
    const last = this.call(name, [], { ...listeners, part: ({ bytes }) => parts.push(bytes) });
    return { parts, result: parts.length > 0 ? null : last };
  }

  /**
   * @param {Grid} board
   * @returns {string}
   */
  compose({ rows, columns, cells, start = [0, 0], goals, goal, markers = [] }) {
    const places = Int32Array.from(goals ?? []);
    return this.call("compose", [
      rows,
      columns,
      ...this.#put(cells),
      ...start,
      ...(goal ?? [places[0] ?? 0, places[1] ?? 0]),
      ...this.#put(new Uint8Array(places.buffer)),
      ...this.#put(markers.join("")),
    ]).text;
  }

  /**
   * Calls an export, and returns the last event that it sent.
   * @param {string} name
   * @param {number[]} [values]
   * @param {Listeners} [listeners]
   * @returns {any}
   */
  call(name, values = [], listeners = undefined) {
    this.#listeners = listeners;
    this.#exports[name](...values);
    const last = this.#last;
    this.#last = undefined;
    if (this.#thrown.length > 0) throw this.#thrown.splice(0)[0];
    return last;
  }

  /** @param {any} event */
  #receive(event) {
    this.#last = event;
    if (event.event === "error") this.#thrown.push(new WayoutError(event));
    try {
      return this.#thrown.length === 0 && this.#listeners?.[event.event]?.(event) !== false;
    } catch (error) {
      this.#thrown.push(error);
      return false;
    }
  }

  /**
   * Frees all but so many bytes at the start of the memory, and returns their address.
   * @param {number} size
   */
  reserve(size) {
    return this.#exports.reserve(size) || this.call("runOutOfMemory");
  }

  /** @type {(address: number, size: number, newSize: number) => number} */
  #extend(address, size, newSize) {
    return this.#exports.extend(address, size, newSize) || this.call("runOutOfMemory");
  }

  /** @param {ArrayLike<number>} bytes */
  #copy(bytes) {
    const address = this.#extend(0, 0, bytes.length);
    this.#memory.bytes.set(bytes, address);
    return address;
  }

  /**
   * Copies text in, and returns its address and size. Of a text past the limit, only as much is
   * copied as C needs to refuse it.
   * @param {Text} text
   */
  #put(text) {
    if (typeof text === "string" && text.length <= SHORT_TEXT) {
      const address = this.#extend(0, 0, text.length);
      if (this.#memory.putAscii(address, text)) return [address, text.length];
    }
    const enough = this.textLimit + 1;
    if (text instanceof Uint8Array) {
      const bytes = text.subarray(0, enough);
      return [this.#copy(bytes), bytes.length];
    }
    if (typeof text !== "string")
      throw new WayoutError({ code: "not-text", message: `Found ${typeof text}; expected text.` });
    let [address, size, room] = [0, 0, 0];
    let rest = text.slice(0, enough);
    do {
      const wanted = size + rest.length + LONGEST_CHARACTER_BYTES;
      address = this.#extend(address, room, wanted);
      room = wanted;
      const free = this.#memory.bytes.subarray(address + size, address + room);
      const { read, written } = encoder.encodeInto(rest, free);
      size += written;
      rest = rest.slice(read);
    } while (rest && size < enough);
    return [address, size];
  }
}
