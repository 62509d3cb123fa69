import type { Statistic } from '../../domain/labels.js';
import { mapInSteps, type Steps } from '../../domain/steps.js';
import { counted } from '../../domain/counted.js';
import { OrderFreeSums } from '../order-free-sums.js';
import type { QualityControl } from '../quality/quality-control.js';
import { remembered } from '../remembered.js';
import { statistic, undefinedBecause } from '../statistic.js';
import { type Coefficients, coefficients, undefinedCoefficients } from './coefficients.js';
import type { Scope } from './scope.js';
import { type Tally, tallyScope } from './tally-scope.js';
import { toRatingPattern } from './vote-split.js';

export interface AgreementStatistics extends Coefficients {
  /** The mean annotator-kappa, each taken over the whole dataset, of those with a valid judgment in the scope. */
  readonly meanAnnotatorKappa: Statistic;
  /** Over the stance answers that the first step of quality control leaves, whatever later steps exclude. */
  readonly stanceAccuracy: Statistic;
}

export interface Agreement extends AgreementStatistics {
  /** Pairs that at least `minJudgments` valid judgments saw. The four coefficients are over these. */
  readonly pairs: number;
  /** The arguments, decisions and ticks of those pairs. */
  readonly arguments: number;
  readonly decisions: number;
  readonly ticks: number;
  /** Those with a valid judgment in the scope. */
  readonly annotators: number;
  /** Those of them whose annotator-kappa is defined. */
  readonly annotatorsWithKappa: number;
  readonly stanceAnswers: number;
  readonly rightStanceAnswers: number;
}

const measurePairs = remembered(function* ({ splits, splitPairs }: Tally) {
  const patterns = yield* mapInSteps(splits, (split, at) => toRatingPattern(split, splitPairs[at]));
  return {
    coefficients: coefficients(patterns),
    decisions: patterns.reduce((sum, { counts, items }) => sum + items * (counts[0] + counts[1]), 0),
    ticks: patterns.reduce((sum, { counts, items }) => sum + items * counts[0], 0),
  };
});

export function* measureAgreement(quality: QualityControl, scope: Scope): Steps<Agreement> {
  const tally = yield* tallyScope(quality, scope);
  const { pairs, stanceAnswers, rightStanceAnswers } = tally;
  const { minJudgments, minPartners, minSharedJudgments } = quality.protocol;
  const measured = yield* measurePairs(tally);
  const kappas = new OrderFreeSums(1);
  let kappaCount = 0;
  for (const annotator of tally.annotators) {
    const { value } = quality.annotators[annotator].kappa;
    if (value === null) continue;
    kappas.add(0, value);
    kappaCount++;
  }

  const explain = (reason: string): string => (tally.annotators.length === 0 ? 'There is no valid judgment.' : reason);
  const noPairs = (): string =>
    `No pair was seen by at least ${counted(minJudgments, 'valid judgment')} (minJudgments).`;
  const noKappas = (): string =>
    `No annotator who stays has ${counted(Math.max(minPartners, 1), 'partner')} (minPartners) with at least ` +
    `${counted(Math.max(minSharedJudgments, 1), 'shared judgment')} (minSharedJudgments).`;
  const { observed, fleissKappa, krippendorffAlpha, gwetAc1 } =
    pairs > 0 ? measured.coefficients : undefinedCoefficients(explain(noPairs()));
  return {
    observed,
    fleissKappa,
    krippendorffAlpha,
    gwetAc1,
    meanAnnotatorKappa: kappaCount > 0 ? statistic(kappas.sum(0) / kappaCount) : undefinedBecause(explain(noKappas())),
    stanceAccuracy:
      stanceAnswers > 0
        ? statistic(rightStanceAnswers / stanceAnswers)
        : undefinedBecause('There is no stance answer, apart from any in rejected, test or blocked work.'),
    pairs,
    arguments: tally.arguments,
    decisions: measured.decisions,
    ticks: measured.ticks,
    annotators: tally.annotators.length,
    annotatorsWithKappa: kappaCount,
    stanceAnswers,
    rightStanceAnswers,
  };
}
