import { expect, test } from '@jest/globals';
import { compareGroups } from '../../src/annotation/groups/compare-groups.js';
import { fisherTest } from '../../src/annotation/groups/fisher-test.js';
import { holmAdjust } from '../../src/annotation/groups/holm-adjust.js';
import { wilsonInterval } from '../../src/annotation/groups/wilson-interval.js';
import { SeededRandom } from '../../src/domain/seeded-random.js';
import { runAtOnce } from '../../src/domain/steps.js';

// Expected values from SciPy's fisher_exact and binomtest.
test.each([
  [8, 10, 1, 6, 0.034965034965034975],
  [0, 5, 0, 7, 1],
  [3, 3, 0, 4, 0.028571428571428567],
  [120, 1000, 95, 1100, 0.0116586616782299],
  [5, 10, 5, 10, 1],
  [0, 1, 40000, 100000, 1],
  [30100, 100000, 29400, 100000, 0.0006285194403061631],
])("Fisher's test of %d in %d against %d in %d", (hits, size, otherHits, otherSize, expected) => {
  expect(fisherTest({ hits, size }, { hits: otherHits, size: otherSize })).toBeCloseTo(expected, 11);
});

test.each([
  [0, 10, 0, 0.27753279986288926],
  [31, 100, 0.22779697212376043, 0.4062605571948941],
  [7, 7, 0.6456695649333126, 1],
])("Wilson's interval of %d in %d", (hits, size, lower, upper) => {
  expect(wilsonInterval(hits / size, size)).toEqual({
    lower: expect.closeTo(lower, 12),
    upper: expect.closeTo(upper, 12),
  });
});

test("Holm's adjustment keeps the order of the p-values, and stops at 1", () => {
  expect(holmAdjust([0.04, 0.01, 0.6, 0.03, 0.7])).toEqual([0.12, 0.05, 1, 0.12, 1].map((p) => expect.closeTo(p, 12)));
});

test('among weighted groups that do not differ, intervals cover and false findings stay near 5%', () => {
  const random = new SeededRandom(1);
  const [rounds, shares] = [300, [0.4, 0.2, 0.05]];
  let [covered, falseFindings] = [0, 0];
  for (let round = 0; round < rounds; round++) {
    const members = Array.from({ length: 400 }, (_, index) => ({
      group: index % 4,
      weight: 0.3 + 2 * random.next(),
      matches: [...shares.keys()].filter((keyPoint) => random.next() < shares[keyPoint]),
    }));
    const result = runAtOnce(compareGroups(members, { groupCount: 4, comparedGroups: 4, keyPointCount: 3 })).shares;
    covered += result.flatMap((row) =>
      row.filter(({ lower, upper }, keyPoint) => lower! <= shares[keyPoint] && shares[keyPoint] <= upper!),
    ).length;
    falseFindings += Number(result.flat().some(({ adjustedPValue }) => adjustedPValue! < 0.05));
  }
  expect(Math.abs(covered / (rounds * 12) - 0.95)).toBeLessThan(0.015);
  expect(falseFindings / rounds).toBeLessThan(0.07);
});
