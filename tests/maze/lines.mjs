/** A text from its lines. */
export const lines = (...rows) => `${rows.join("\n")}\n`;
