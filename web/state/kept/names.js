// Names that tell the rows of My puzzles apart.

/**
 * The name itself or, if that is taken, the name with the first free number.
 * @param {string} wanted
 * @param {Iterable<string>} names
 */
export function freeName(wanted, names) {
  const taken = new Set(names);
  const stem = wanted.replace(/ \(\d+\)$/, "");
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${stem} (${number})`;
  return name;
}
