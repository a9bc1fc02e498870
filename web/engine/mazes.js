// Mazes that are read once and walked many times. Each is a block of bytes that C can work on at
// any address, so one machine holds them all, and a freed one leaves a gap for the next.
import { WayoutError } from "./error.js";

/** @import { Machine } from "./machine.js" */
/** @import { Maze, Place } from "./types.js" */
/** @typedef {{ offset: number, size: number }} Block */

const ALIGNMENT = 16;
const PLACE_BYTES = 2 * Int32Array.BYTES_PER_ELEMENT;
// Without the symbol, as before Node 20.4 and in Safari, compilers' `using` looks for this one.
const DISPOSE = /** @type {any} */ (Symbol).dispose ?? Symbol.for("Symbol.dispose");

/** @type {(place: any, numbers: Int32Array, at: number) => void} */
function putPlace(place, numbers, at) {
  const row = place?.[0];
  const column = place?.[1];
  if (
    place?.length !== 2 ||
    typeof row !== "number" ||
    typeof column !== "number" ||
    (row | 0) !== row ||
    (column | 0) !== column
  )
    throw new WayoutError({
      code: "bad-option",
      message: "Expected a place as [row, column], in whole numbers from 1.",
    });
  numbers[at] = row;
  numbers[at + 1] = column;
}

export class MazeStore {
  #machine;
  /** @type {Block[]} In the order of their offsets. */
  #blocks = [];
  #forgotten = new FinalizationRegistry((/** @type {Block} */ block) => this.#release(block));

  /** @param {Machine} machine */
  constructor(machine) {
    this.#machine = machine.begin("maze");
  }

  get memoryBytes() {
    return this.#machine.memoryBytes;
  }

  /** @param {number} count */
  #endOfBlocks(count) {
    return count > 0 ? this.#blocks[count - 1].offset + this.#blocks[count - 1].size : 0;
  }

  /**
   * Copies a kept maze into the first gap that is large enough.
   * @param {Uint8Array} bytes
   */
  #hold(bytes) {
    const blocks = this.#blocks;
    const size = Math.ceil(bytes.length / ALIGNMENT) * ALIGNMENT;
    let index = 0;
    while (index < blocks.length && blocks[index].offset - this.#endOfBlocks(index) < size) index++;
    const block = { offset: this.#endOfBlocks(index), size };
    const base = this.#machine.reserve(block.offset + size);
    this.#machine.memory.bytes.set(bytes, base + block.offset);
    blocks.splice(index, 0, block);
    return block;
  }

  /** @param {Block} block */
  #release(block) {
    this.#blocks.splice(this.#blocks.indexOf(block), 1);
  }

  /**
   * Calls an export with a maze, and with places that it puts behind the last block.
   * @param {string} name
   * @param {Block | null} block
   * @param {Place} start
   * @param {readonly Place[]} goals
   */
  #walk(name, block, start, goals) {
    if (!block)
      throw new WayoutError({ code: "freed", message: "This maze was freed; read it again." });
    const end = this.#endOfBlocks(this.#blocks.length);
    const base = this.#machine.reserve(end + PLACE_BYTES * (1 + goals.length));
    const { numbers } = this.#machine.memory;
    const first = (base + end) >>> 2;
    putPlace(start, numbers, first);
    for (let i = 0; i < goals.length; i++) putPlace(goals[i], numbers, first + 2 * (i + 1));
    return this.#machine.call(name, [base + block.offset, base + end, 1 + goals.length]);
  }

  /**
   * @param {Uint8Array} bytes A maze as C keeps it.
   * @returns {Maze}
   */
  open(bytes) {
    // The methods share this, so it lives for as long as any of them is in use.
    /** @type {{ block: Block | null }} */
    const held = { block: this.#hold(bytes) };
    this.#forgotten.register(held, /** @type {Block} */ (held.block), held);
    const free = () => {
      if (held.block) this.#release(held.block);
      this.#forgotten.unregister(held);
      held.block = null;
    };
    /** @type {Maze["route"]} */
    const route = (start, goal) => {
      const isList = Array.isArray(goal) && typeof goal[0] !== "number";
      const last = this.#walk(
        "route",
        held.block,
        start,
        /** @type {any} */ (isList ? goal : [goal]),
      );
      const { answer, path } = last ?? {};
      return path ? { steps: path.length - 1, answer, path } : null;
    };
    /** @type {Maze["distances"]} */
    const distances = (start) => this.#walk("distances", held.block, start, []).steps;
    return /** @type {any} */ ({ route, distances, free, [DISPOSE]: free });
  }
}
