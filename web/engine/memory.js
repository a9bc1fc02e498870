// An instance's memory, as typed arrays and as text.

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const ASCII = 0x80;
/** Up to this many bytes, a loop is quicker than a call to the platform's coders. */
export const SHORT_TEXT = 24;

/** Making a view costs more than most calls, so each is kept until growing the memory empties it. */
export class Memory {
  /** @type {WebAssembly.Memory | undefined} */
  #memory;
  #bytes = new Uint8Array();
  #numbers = new Int32Array();

  /** @param {WebAssembly.Memory} memory */
  attach(memory) {
    this.#memory = memory;
  }

  #renew() {
    const { buffer } = /** @type {WebAssembly.Memory} */ (this.#memory);
    this.#bytes = new Uint8Array(buffer);
    this.#numbers = new Int32Array(buffer);
  }

  get bytes() {
    if (this.#bytes.length === 0) this.#renew();
    return this.#bytes;
  }

  get numbers() {
    if (this.#numbers.length === 0) this.#renew();
    return this.#numbers;
  }

  /** @type {(address: number, size: number) => string} */
  text(address, size) {
    const { bytes } = this;
    let text = "";
    while (size <= SHORT_TEXT && text.length < size && bytes[address + text.length] < ASCII)
      text += String.fromCharCode(bytes[address + text.length]);
    return text.length === size ? text : decoder.decode(bytes.subarray(address, address + size));
  }

  /**
   * Writes a text that is all ASCII. False, with a part written, if it is not.
   * @type {(address: number, text: string) => boolean}
   */
  putAscii(address, text) {
    const { bytes } = this;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code >= ASCII) return false;
      bytes[address + at] = code;
    }
    return true;
  }
}
