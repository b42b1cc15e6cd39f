/** A source of numbers in [0, 1). */
export type Random = () => number;

/** Scrambles 32 bits so that near inputs give unrelated outputs. */
export function mix32(value: number): number {
  let x = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  x = Math.imul(x ^ (x >>> 15), 0x735a2d97);
  return x ^ (x >>> 15);
}

/** The same sequence for the same seed, on every platform. */
export function seededRandom(seed: number): Random {
  const stream = mix32(seed ^ 0x51ed270b);
  let counter = 0;
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    return (mix32(mix32(counter) ^ stream) >>> 0) / 2 ** 32;
  };
}

/** Draws an item with a chance in proportion to its weight. */
export function drawWeighted<Item>(items: readonly Item[], weights: readonly number[], random: Random): Item {
  let left = random() * weights.reduce((sum, weight) => sum + weight, 0);
  for (const [i, weight] of weights.entries()) {
    left -= weight;
    if (left < 0) return items[i];
  }
  return items[0];
}
