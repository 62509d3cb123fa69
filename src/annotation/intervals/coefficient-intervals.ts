import type { Bootstrap } from '../../domain/bootstrap.js';
import type { Steps } from '../../domain/steps.js';
import { type Coefficients, coefficients } from '../agreement/coefficients.js';
import { measureAgreement } from '../agreement/measure-agreement.js';
import type { Scope } from '../agreement/scope.js';
import { tallyScope } from '../agreement/tally-scope.js';
import { toRatingPattern } from '../agreement/vote-split.js';
import type { QualityControl } from '../quality/quality-control.js';
import { ArgumentPool } from './argument-pool.js';
import { type Interval, percentileInterval } from '../../domain/interval.js';
import { poolScope } from './pool-scope.js';

/** Resamples the scope's arguments that have a pair with enough raters, each with all such pairs. */
export function* coefficientIntervals(
  quality: QualityControl,
  scope: Scope,
  options: Bootstrap,
): Steps<Record<keyof Coefficients, Interval>> {
  const { splits } = yield* tallyScope(quality, scope);
  const columnOf: number[] = [];
  splits.forEach((split, column) => (columnOf[split] = column));
  const pool = new ArgumentPool(splits.length, options);
  yield* poolScope(quality, scope, pool, { pair: (split) => pool.count(columnOf[split]) });
  const resampled: Coefficients[] = [];
  for (const totals of pool.resamples()) {
    if (totals) resampled.push(coefficients(splits.map((split, column) => toRatingPattern(split, totals[column]))));
    yield;
  }

  const estimates = yield* measureAgreement(quality, scope);
  const interval = (name: keyof Coefficients): Interval => {
    const values = resampled.map((sample) => sample[name].value);
    return percentileInterval(estimates[name], values, options.level);
  };
  return {
    observed: interval('observed'),
    fleissKappa: interval('fleissKappa'),
    krippendorffAlpha: interval('krippendorffAlpha'),
    gwetAc1: interval('gwetAc1'),
  };
}
