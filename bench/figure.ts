/** One line of the benchmarks' table. */
export interface Figure {
  what: string;
  measured: string;
  target: string;
  met: boolean;
}

export function percentile(samples: readonly number[], fraction: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * fraction) - 1] ?? Number.NaN;
}
