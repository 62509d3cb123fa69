/** Adding and then subtracting these rounds a small number to a multiple of 2^-26 and of 2^-53. */
const COARSE_ROUNDER = 1.5 * 2 ** 26;
const FINE_ROUNDER = 0.75;

/**
 * Sums whose every bit is the same in any order of their terms. Each term, from -1 to 1, is split into two fixed-point
 * parts that add without rounding for up to 2^27 terms (Demmel and Nguyen's pre-rounding). A term loses at most 2^-54.
 */
export class OrderFreeSums {
  private readonly parts: Float64Array;

  constructor(count: number) {
    this.parts = new Float64Array(2 * count);
  }

  add(index: number, term: number): void {
    const coarse = term + COARSE_ROUNDER - COARSE_ROUNDER;
    this.parts[2 * index] += coarse;
    this.parts[2 * index + 1] += term - coarse + FINE_ROUNDER - FINE_ROUNDER;
  }

  sum(index: number): number {
    return this.parts[2 * index] + this.parts[2 * index + 1];
  }

  /** `whole` minus the sum, which keeps its precision when the two are nearly equal. */
  remainder(index: number, whole: number): number {
    return whole - this.parts[2 * index] - this.parts[2 * index + 1];
  }
}

/** The mean of at least one value from -1 to 1. */
export function orderFreeMean(values: readonly number[]): number {
  const sums = new OrderFreeSums(1);
  for (const value of values) sums.add(0, value);
  return sums.sum(0) / values.length;
}
