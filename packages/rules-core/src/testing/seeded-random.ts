export interface SeededRandom {
  /** From 0 up to, but not including, 1. */
  fraction(): number;
  between(lowest: number, highest: number): number;
  shuffled<Item>(items: readonly Item[]): Item[];
}

/** The same seed always gives the same draws, on every machine. */
export function seededRandom(seed: number): SeededRandom {
  let state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  const fraction = (): number => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
  return {
    fraction,
    between: (lowest, highest) => lowest + Math.floor(fraction() * (highest - lowest + 1)),
    shuffled: (items) =>
      items
        .map((item) => ({ item, draw: fraction() }))
        .sort((a, b) => a.draw - b.draw)
        .map(({ item }) => item),
  };
}
