import { randomBinomial } from 'd3-random';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Up to this many, single draws are quicker than one binomial draw. */
export const FEW_DRAWS = 32;

export class SeededRandom {
  private readonly generator: ReturnType<typeof xoroshiro128plus>;

  private readonly binomialOf = randomBinomial.source(() => this.next());

  constructor(seed: number) {
    this.generator = xoroshiro128plus(seed);
    // The first numbers after a small seed are far from uniform.
    this.generator.jump();
  }

  /** At least 0 and less than 1. */
  next(): number {
    return uniformFloat64(this.generator);
  }

  /** The number of successes in independent trials. */
  binomial(trials: number, probability: number): number {
    if (trials > FEW_DRAWS) return this.binomialOf(trials, probability)();
    let successes = 0;
    for (let trial = 0; trial < trials; trial++) if (this.next() < probability) successes++;
    return successes;
  }

  /** `count` of the items, or all if there are fewer, in random order. */
  sample<T>(items: Iterable<T>, count = Infinity): T[] {
    const pool = [...items];
    const size = Math.min(count, pool.length);
    for (let place = 0; place < size; place++) {
      const drawn = place + Math.floor(this.next() * (pool.length - place));
      [pool[place], pool[drawn]] = [pool[drawn], pool[place]];
    }
    return pool.slice(0, size);
  }
}
