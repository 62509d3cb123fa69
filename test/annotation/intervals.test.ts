import { expect, test } from '@jest/globals';
import { measureAgreement } from '../../src/annotation/agreement/measure-agreement.js';
import { annotatorKappaInterval } from '../../src/annotation/intervals/annotator-kappa-interval.js';
import { coefficientIntervals } from '../../src/annotation/intervals/coefficient-intervals.js';
import { stanceAccuracyInterval } from '../../src/annotation/intervals/stance-accuracy-interval.js';
import { runAtOnce } from '../../src/domain/steps.js';
import { simulate } from './support/simulate.js';
import { control, grid, oneSide } from './support/table.js';

const SIDE = { sides: [0] };
const OPTIONS = { level: 0.95, samples: 1000, seed: 1 };
const KEEP_ALL = {
  minJudgments: 2,
  maxStanceErrorRate: 1,
  minAnnotatorKappa: -1,
  minPartners: 1,
  minSharedJudgments: 1,
};
const noneSince = (reason: RegExp) => ({ lower: null, upper: null, undefinedBecause: expect.stringMatching(reason) });

test('the interval of a share of 400 arguments is the binomial one, however many pairs each has', () => {
  const lines = Array.from({ length: 400 }, (_, index) => (index % 2 ? '1111 1111' : '1111 0000'));
  const quality = control(grid(...lines), KEEP_ALL);
  for (const [level, z] of [
    [0.95, 1.96],
    [0.5, 0.674],
  ]) {
    const { observed } = runAtOnce(coefficientIntervals(quality, SIDE, { ...OPTIONS, level, samples: 4000 }));
    expect(observed.lower).toBeCloseTo(0.5 - z * 0.025, 2);
    expect(observed.upper).toBeCloseTo(0.5 + z * 0.025, 2);
  }
});

test('80% intervals cover the true values in about 80% of simulated studies', () => {
  const truth = runAtOnce(measureAgreement(control(simulate(0, 30_000, 4, 3), KEEP_ALL), SIDE));
  const studies = Array.from({ length: 150 }, (_, index) => {
    const bootstrap = [
      control(simulate(index + 1, 80, 4, 3), KEEP_ALL),
      SIDE,
      { level: 0.8, samples: 100, seed: index },
    ] as const;
    return {
      ...runAtOnce(coefficientIntervals(...bootstrap)),
      stanceAccuracy: runAtOnce(stanceAccuracyInterval(...bootstrap)),
      meanAnnotatorKappa: runAtOnce(annotatorKappaInterval(...bootstrap)),
    };
  });
  for (const name of Object.keys(studies[0]) as (keyof (typeof studies)[0])[]) {
    const value = truth[name].value!;
    const covering = studies.filter((study) => study[name].lower! <= value && value <= study[name].upper!);
    expect(covering.length / studies.length).toBeGreaterThan(0.7);
    expect(covering.length / studies.length).toBeLessThan(0.9);
  }
});

test('the seed decides the resamples', () => {
  const quality = control(simulate(1, 50, 4, 3), KEEP_ALL);
  const [first, again, other] = [7, 7, 8].map((seed) =>
    runAtOnce(coefficientIntervals(quality, SIDE, { ...OPTIONS, seed })),
  );
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

test("a key point's interval reads only its own pairs", () => {
  const quality = control(grid('11 10', '01 00', '10 11', '00 01'), KEEP_ALL);
  const observed = (keyPoint: number) =>
    runAtOnce(coefficientIntervals(quality, { side: 0, keyPoint }, OPTIONS)).observed;
  expect([observed(0), observed(1)]).toMatchObject([
    { lower: 1, upper: 1 },
    { lower: 0, upper: 0 },
  ]);
});

test('there is no interval for an undefined statistic, one argument, or mostly undefined resamples', () => {
  const fleiss = (...lines: string[]) =>
    runAtOnce(coefficientIntervals(control(grid(...lines), KEEP_ALL), SIDE, OPTIONS)).fleissKappa;
  expect(fleiss('0 0', '0 0')).toEqual(noneSince(/Every decision compared is the same/));
  expect(fleiss('10 11')).toEqual(noneSince(/at least two arguments/));
  expect(fleiss('0 0', '0 0', '0 0', '1 0')).toEqual(noneSince(/undefined in \d+ of 1,000 resamples/));
  expect(runAtOnce(stanceAccuracyInterval(control(oneSide(1, [[]])), SIDE, OPTIONS))).toEqual(
    noneSince(/no stance answer/),
  );
});

test('mean annotator-kappa says when its resampling would cost too much', () => {
  const interval = (annotators: number, samples: number) =>
    runAtOnce(annotatorKappaInterval(control(simulate(1, 60, annotators, 3), KEEP_ALL), SIDE, { ...OPTIONS, samples }));
  expect(interval(100, 10_000)).toEqual(noneSince(/allows at most \d+ samples/));
  expect(interval(220, 100)).toEqual(noneSince(/too many to resample/));
});

test.each([{ level: 95 }, { level: 0 }, { samples: 1 }, { samples: 10_001 }])('%j is refused', (options) => {
  const steps = coefficientIntervals(control(grid('1 0')), SIDE, { ...OPTIONS, ...options });
  expect(() => runAtOnce(steps)).toThrow(`${Object.keys(options)[0]} must be`);
});
