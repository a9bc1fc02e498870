/** The lowest and highest of some values, in each of at most 512 equal shares. */
export function profileOf(values) {
  const shares = Array.from({ length: Math.min(values.length, 512) }, () => []);
  for (const [position, value] of values.entries())
    shares[Math.floor((position * shares.length) / values.length)].push(value);
  return shares.flatMap((share) => [Math.min(...share), Math.max(...share)]);
}
