import type { Bootstrap } from '../../domain/bootstrap.js';
import { Resampler } from '../../domain/resampler.js';
import { KpgraphError } from '../../domain/errors.js';
import { LIMITS } from '../../domain/limits.js';
import { inChunks } from '../in-chunks.js';

interface Pattern {
  /** A column and its count, then the next column and its count, and so on. */
  readonly cells: Uint32Array;
  copies: number;
}

/** Patterns are sorted within buckets, so that no single sort is long. */
const BUCKETS = 251;

/**
 * The arguments to resample, each reduced to the whole numbers that it adds to some columns of totals. They are drawn
 * from a list ordered by those numbers alone, so the order in which they were added does not matter.
 */
export class ArgumentPool {
  private readonly buckets = Array.from({ length: BUCKETS }, () => new Map<string, Pattern>());
  private readonly current = new Map<number, number>();
  private argumentCount = 0;

  constructor(
    private readonly columns: number,
    private readonly options: Bootstrap,
  ) {
    checkOptions(options);
  }

  /** Adds to a column of the current argument. */
  count(column: number, amount = 1): void {
    if (amount > 0) this.current.set(column, (this.current.get(column) ?? 0) + amount);
  }

  /** An argument that counted nothing is not resampled. */
  endArgument(): void {
    if (this.current.size === 0) return;
    const cells = new Uint32Array(2 * this.current.size);
    [...this.current]
      .sort(([a], [b]) => a - b)
      .forEach(([column, amount], index) => {
        cells[2 * index] = column;
        cells[2 * index + 1] = amount;
      });
    this.current.clear();
    const bucket = this.buckets[cells.reduce((sum, cell) => sum + cell, 0) % BUCKETS];
    const key = cells.join();
    const pattern = bucket.get(key);
    if (pattern) pattern.copies++;
    else bucket.set(key, { cells, copies: 1 });
    this.argumentCount++;
  }

  /**
   * Gives each resample's totals, in an array that the next one reuses, and nothing at the pauses in between. With
   * fewer than two arguments there are no resamples.
   */
  *resamples(): Generator<Float64Array | void, void, void> {
    if (this.argumentCount < 2) return;
    const patterns: Uint32Array[] = [];
    const sizes: number[] = [];
    let cellCount = 0;
    for (const bucket of this.buckets) {
      for (const [, { cells, copies }] of [...bucket].sort(([a], [b]) => (a < b ? -1 : 1))) {
        sizes.push(copies);
        patterns.push(cells);
        cellCount += cells.length;
      }
      yield;
    }

    const resampler = new Resampler(sizes, this.options.seed);
    const totals = new Float64Array(this.columns);
    const addUp = (weights: Uint32Array, from: number, to: number): void => {
      for (let pattern = from; pattern < to; pattern++) {
        const [cells, weight] = [patterns[pattern], weights[pattern]];
        if (weight === 0) continue;
        for (let cell = 0; cell < cells.length; cell += 2) totals[cells[cell]] += weight * cells[cell + 1];
      }
    };
    for (let sample = 0; sample < this.options.samples; sample++) {
      const weights = yield* resampler.draw();
      totals.fill(0);
      yield* inChunks(patterns.length, cellCount / 2, (from, to) => addUp(weights, from, to));
      yield totals;
    }
  }
}

function checkOptions({ level, samples }: Bootstrap): void {
  if (!(level > 0 && level < 1)) {
    throw new KpgraphError('BAD_USER_INPUT', `level must be above 0 and below 1, but is ${level}.`, ['level']);
  }
  if (!(samples >= 2 && samples <= LIMITS.bootstrapSamples)) {
    const message = `samples must be from 2 to ${LIMITS.bootstrapSamples}, but is ${samples}.`;
    throw new KpgraphError('BAD_USER_INPUT', message, ['samples']);
  }
}
