import type { Bootstrap } from '../domain/bootstrap.js';
import { type Interval, percentileInterval } from '../domain/interval.js';
import type { Statistic } from '../domain/labels.js';
import { Resampler } from '../domain/resampler.js';
import { SeededRandom } from '../domain/seeded-random.js';
import { forEachInSteps, type Steps } from '../domain/steps.js';
import { addCounts, type Counts, noCounts, sumCounts, toMetrics } from './argument-counts.js';

export type Measure = 'accuracy' | 'precision' | 'recall' | 'f1';

export interface PairedTest {
  /** The first F1 less the second. */
  difference: number | null;
  interval: Interval;
  pValue: number | null;
}

/** Units with the same counts in each matcher's column. */
interface Group {
  columns: Counts[];
  size: number;
}

/** Percentile intervals from resampling units, which are arguments or topics, each with all its pairs. */
export function* metricIntervals(units: readonly Counts[], bootstrap: Bootstrap): Steps<Record<Measure, Interval>> {
  const estimate = toMetrics(sumCounts(units));
  const resampled = (yield* resampleTotals(yield* groupUnits([units]), bootstrap)).map(([total]) => toMetrics(total));
  const intervalOf = (measure: Measure): Interval =>
    percentileInterval(
      toStatistic(estimate[measure]),
      resampled.map((metrics) => metrics[measure]),
      bootstrap.level,
    );
  return {
    accuracy: intervalOf('accuracy'),
    precision: intervalOf('precision'),
    recall: intervalOf('recall'),
    f1: intervalOf('f1'),
  };
}

/**
 * Two matchers on the same units. The interval is a paired bootstrap. The two-sided p-value is by approximate
 * randomisation (Noreen 1989): how often swapping the matchers' results on random units gives as large a difference.
 */
export function* pairedTest(
  first: readonly Counts[],
  second: readonly Counts[],
  bootstrap: Bootstrap,
): Steps<PairedTest> {
  const difference = f1Difference([sumCounts(first), sumCounts(second)]);
  const groups = yield* groupUnits([first, second]);
  const resampled = (yield* resampleTotals(groups, bootstrap)).map(f1Difference);
  const interval = percentileInterval(toStatistic(difference), resampled, bootstrap.level);
  if (difference === null) return { difference, interval, pValue: null };

  const random = new SeededRandom(bootstrap.seed);
  let asLarge = 0;
  for (let sample = 0; sample < bootstrap.samples; sample++) {
    const totals = [noCounts(), noCounts()];
    for (const { columns, size } of groups) {
      const swapped = random.binomial(size, 0.5);
      columns.forEach((counts, column) => {
        addCounts(totals[column], counts, size - swapped);
        addCounts(totals[1 - column], counts, swapped);
      });
    }
    // Equal differences can round apart.
    if (Math.abs(f1Difference(totals) ?? 0) >= Math.abs(difference) - 1e-12) asLarge++;
    yield;
  }
  return { difference, interval, pValue: (asLarge + 1) / (bootstrap.samples + 1) };
}

function* groupUnits(columns: readonly (readonly Counts[])[]): Steps<Group[]> {
  const groups = new Map<string, Group>();
  yield* forEachInSteps(columns[0], (_, unit) => {
    const own = columns.map((column) => column[unit]);
    const key = own.map(({ pairs, positives, selected, hits }) => `${pairs} ${positives} ${selected} ${hits}`).join();
    const group = groups.get(key);
    if (group) group.size++;
    else groups.set(key, { columns: own, size: 1 });
  });
  return [...groups.values()];
}

/** Draws the same units from each column. One unit cannot be resampled. */
function* resampleTotals(groups: readonly Group[], { samples, seed }: Bootstrap): Steps<Counts[][]> {
  const resampler = new Resampler(
    groups.map(({ size }) => size),
    seed,
  );
  const resampled: Counts[][] = [];
  while (resampler.unitCount > 1 && resampled.length < samples) {
    const drawn = yield* resampler.draw();
    resampled.push(
      groups[0].columns.map((_, column) =>
        groups.reduce((total, { columns }, group) => addCounts(total, columns[column], drawn[group]), noCounts()),
      ),
    );
    yield;
  }
  return resampled;
}

function f1Difference(totals: readonly Counts[]): number | null {
  const [first, second] = totals.map((total) => toMetrics(total).f1);
  return first === null || second === null ? null : first - second;
}

function toStatistic(value: number | null): Statistic {
  return value === null
    ? { value, undefinedBecause: 'The measure has a zero denominator.' }
    : { value, undefinedBecause: null };
}
