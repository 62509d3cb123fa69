import type { Statistic } from './labels.js';
import { counted } from './counted.js';

/** A confidence interval, or the reason why there is none. */
export type Interval =
  { lower: number; upper: number; undefinedBecause: null } | { lower: null; upper: null; undefinedBecause: string };

/** Beyond this share of undefined resamples, the defined ones no longer stand for the data. */
const MAX_UNDEFINED_SHARE = 0.05;

export function noInterval(reason: string): Interval {
  return { lower: null, upper: null, undefinedBecause: reason };
}

/** The percentile interval (Efron 1979) of an estimate, from its values in the resamples: null where undefined. */
export function percentileInterval(
  estimate: Statistic,
  resampled: readonly (number | null)[],
  level: number,
): Interval {
  if (estimate.value === null) return noInterval(estimate.undefinedBecause);
  if (resampled.length === 0) return noInterval('An interval needs at least two arguments or topics to resample.');
  const sorted = Float64Array.from(resampled.filter((value) => value !== null)).sort();
  const missing = resampled.length - sorted.length;
  if (missing > MAX_UNDEFINED_SHARE * resampled.length) {
    return noInterval(
      `The statistic is undefined in ${missing} of ${counted(resampled.length, 'resample')}, since it rests on too ` +
        'few arguments.',
    );
  }
  const tail = (1 - level) / 2;
  return { lower: quantile(sorted, tail), upper: quantile(sorted, 1 - tail), undefinedBecause: null };
}

/** Interpolates linearly between neighbours, as NumPy and R do by default. */
function quantile(sorted: Float64Array, probability: number): number {
  const position = probability * (sorted.length - 1);
  const below = Math.floor(position);
  return sorted[below] + (position - below) * (sorted[Math.ceil(position)] - sorted[below]);
}
