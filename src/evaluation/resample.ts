import type { Bootstrap } from '../domain/bootstrap.js';
import { type Interval, percentileInterval } from '../domain/interval.js';
import type { Statistic } from '../domain/labels.js';
import { SeededRandom } from '../domain/seeded-random.js';
import type { Steps } from '../domain/steps.js';
import { addCounts, type Counts, noCounts, sumCounts, toMetrics } from './argument-counts.js';

export type Measure = 'accuracy' | 'precision' | 'recall' | 'f1';

export interface PairedTest {
  /** The first F1 less the second. */
  difference: number | null;
  interval: Interval;
  pValue: number | null;
}

/** Percentile intervals from resampling units, which are arguments or topics, each with all its pairs. */
export function* metricIntervals(units: readonly Counts[], bootstrap: Bootstrap): Steps<Record<Measure, Interval>> {
  const estimate = toMetrics(sumCounts(units));
  const resampled = (yield* resampleTotals([units], bootstrap)).map(([total]) => toMetrics(total));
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
  const resampled = (yield* resampleTotals([first, second], bootstrap)).map(f1Difference);
  const interval = percentileInterval(toStatistic(difference), resampled, bootstrap.level);
  if (difference === null) return { difference, interval, pValue: null };

  const random = new SeededRandom(bootstrap.seed);
  let asLarge = 0;
  for (let sample = 0; sample < bootstrap.samples; sample++) {
    const totals = [noCounts(), noCounts()];
    for (let unit = 0; unit < first.length; unit++) {
      const swap = Number(random.next() < 0.5);
      addCounts(totals[swap], first[unit]);
      addCounts(totals[1 - swap], second[unit]);
    }
    // Equal differences can round apart.
    if (Math.abs(f1Difference(totals) ?? 0) >= Math.abs(difference) - 1e-12) asLarge++;
    yield;
  }
  return { difference, interval, pValue: (asLarge + 1) / (bootstrap.samples + 1) };
}

/** Draws the same units from each column. One unit cannot be resampled. */
function* resampleTotals(columns: readonly (readonly Counts[])[], { samples, seed }: Bootstrap): Steps<Counts[][]> {
  const { length } = columns[0];
  const random = new SeededRandom(seed);
  const resampled: Counts[][] = [];
  while (length > 1 && resampled.length < samples) {
    const totals = columns.map(noCounts);
    for (let draw = 0; draw < length; draw++) {
      const unit = Math.floor(random.next() * length);
      for (let column = 0; column < columns.length; column++) addCounts(totals[column], columns[column][unit]);
    }
    resampled.push(totals);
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
