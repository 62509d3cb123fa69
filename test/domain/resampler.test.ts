import { expect, test } from '@jest/globals';
import { Resampler } from '../../src/domain/resampler.js';
import { SeededRandom } from '../../src/domain/seeded-random.js';
import { runAtOnce } from '../../src/domain/steps.js';

const SAMPLES = 4000;
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Within five standard errors of the binomial's mean and variance. */
function expectBinomial(draws: number[], trials: number, probability: number) {
  const variance = trials * probability * (1 - probability);
  expect(Math.abs(mean(draws) - trials * probability)).toBeLessThan(5 * Math.sqrt(variance / SAMPLES));
  const spread = mean(draws.map((draw) => (draw - trials * probability) ** 2)) / variance;
  expect(Math.abs(spread - 1)).toBeLessThan(5 * Math.sqrt((2 + 1 / variance) / SAMPLES));
}

test.each([[[1, 3, 20]], [[50, 100_000]], [[2, 40, 1, 5000, 33, 32]]])(
  'groups of %j get multinomial counts',
  (sizes) => {
    const resampler = new Resampler(sizes, 1);
    const units = sizes.reduce((sum, size) => sum + size);
    const draws = Array.from({ length: SAMPLES }, () => [...runAtOnce(resampler.draw())]);
    expect(new Set(draws.map((counts) => counts.reduce((sum, count) => sum + count)))).toEqual(new Set([units]));
    sizes.forEach((size, group) =>
      expectBinomial(
        draws.map((counts) => counts[group]),
        units,
        size / units,
      ),
    );
  },
);

test.each([5, 33, 100_000])('%i coins fall as a binomial', (coins) => {
  const random = new SeededRandom(1);
  expectBinomial(
    Array.from({ length: SAMPLES }, () => random.binomial(coins, 0.5)),
    coins,
    0.5,
  );
});
