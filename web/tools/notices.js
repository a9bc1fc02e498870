// The WebAssembly holds code of others, whose licences ask that each copy carries their notices.
import { readFile } from "node:fs/promises";

const text = await readFile("notices/webassembly.txt", "utf8");

// The text holds what would end a block comment, so each line is a comment of its own.
export const NOTICES = { js: text.replace(/^/gm, "//! ") };
