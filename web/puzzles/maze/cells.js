// The sides of a maze's cell.

/** The bit that is set when each side is open. @type {(board: { openBits: Int32Array }) => Record<string, number>} */
export const openBitsOf = ({ openBits: [right, down, left, up] }) => ({ right, down, left, up });

/** @type {Record<string, string>} */
export const OPPOSITE = { right: "left", down: "up", left: "right", up: "down" };
