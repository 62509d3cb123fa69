import type { Bootstrap } from '../../domain/bootstrap.js';
import type { Steps } from '../../domain/steps.js';
import { measureAgreement } from '../agreement/measure-agreement.js';
import type { Scope } from '../agreement/scope.js';
import type { QualityControl } from '../quality/quality-control.js';
import { ArgumentPool } from './argument-pool.js';
import { type Interval, percentileInterval } from '../../domain/interval.js';
import { poolScope } from './pool-scope.js';

const [RIGHT, WRONG] = [0, 1];

/** Resamples the scope's arguments that have a stance answer, each with all its answers. */
export function* stanceAccuracyInterval(quality: QualityControl, scope: Scope, options: Bootstrap): Steps<Interval> {
  const pool = new ArgumentPool(2, options);
  yield* poolScope(quality, scope, pool, { stanceAnswer: (isRight) => pool.count(isRight ? RIGHT : WRONG) });
  const resampled: number[] = [];
  for (const totals of pool.resamples()) {
    if (totals) resampled.push(totals[RIGHT] / (totals[RIGHT] + totals[WRONG]));
    yield;
  }
  return percentileInterval((yield* measureAgreement(quality, scope)).stanceAccuracy, resampled, options.level);
}
