import { FEW_DRAWS, SeededRandom } from './seeded-random.js';
import type { Steps } from './steps.js';

const DRAWS_PER_STEP = 50_000;

/**
 * Draws, with replacement, as many units as there are, where the units come in groups of equal ones. A large group gets
 * its multinomial count from one binomial draw, so a resample's time grows with the groups and not with the units.
 */
export class Resampler {
  readonly unitCount: number;
  private readonly random: SeededRandom;
  private readonly largeGroups: number[] = [];
  /** The group of each unit that is in no large one. */
  private readonly otherUnits: number[] = [];
  private readonly counts: Uint32Array;

  constructor(
    private readonly groupSizes: readonly number[],
    seed: number,
  ) {
    this.unitCount = groupSizes.reduce((count, size) => count + size, 0);
    this.random = new SeededRandom(seed);
    this.counts = new Uint32Array(groupSizes.length);
    groupSizes.forEach((size, group) => {
      if (size > FEW_DRAWS) this.largeGroups.push(group);
      else for (let unit = 0; unit < size; unit++) this.otherUnits.push(group);
    });
  }

  /** How often each group is drawn, in an array that the next resample reuses. */
  *draw(): Steps<Uint32Array> {
    const { counts, groupSizes } = this;
    counts.fill(0);
    let [drawsLeft, unitsLeft] = [this.unitCount, this.unitCount];
    for (const group of this.largeGroups) {
      counts[group] = this.random.binomial(drawsLeft, groupSizes[group] / unitsLeft);
      drawsLeft -= counts[group];
      unitsLeft -= groupSizes[group];
    }
    for (; drawsLeft > 0; drawsLeft -= DRAWS_PER_STEP) {
      this.drawOthers(Math.min(drawsLeft, DRAWS_PER_STEP));
      yield;
    }
    return counts;
  }

  private drawOthers(draws: number): void {
    const { counts, otherUnits, random } = this;
    for (let draw = 0; draw < draws; draw++) counts[otherUnits[Math.floor(random.next() * otherUnits.length)]]++;
  }
}
