import type { Bootstrap } from '../../domain/bootstrap.js';
import type { Steps } from '../../domain/steps.js';
import { measureAgreement } from '../agreement/measure-agreement.js';
import type { Scope } from '../agreement/scope.js';
import { tallyScope } from '../agreement/tally-scope.js';
import { inChunks } from '../in-chunks.js';
import { orderFreeMean } from '../order-free-sums.js';
import { DecisionBits } from '../overlap/decision-bits.js';
import { OVERLAP } from '../overlap/overlaps.js';
import { partnerKappas } from '../overlap/partner-kappas.js';
import type { QualityControl, SideVotes } from '../quality/quality-control.js';
import { ownVerdictsOf, VERDICT } from '../quality/verdict.js';
import { ArgumentPool } from './argument-pool.js';
import { type Interval, noInterval, percentileInterval } from '../../domain/interval.js';

/** Every shared judgment of two partners is held in memory, and is added up again for each resample. */
const MAX_SHARED_JUDGMENTS = 1_000_000;
const MAX_RESAMPLED_JUDGMENTS = 2_000_000_000;

/**
 * Resamples the arguments, anywhere in the dataset, that the scope's annotators share with their partners. Who stays,
 * and who is whose partner, is held fixed.
 */
export function* annotatorKappaInterval(quality: QualityControl, scope: Scope, options: Bootstrap): Steps<Interval> {
  const { annotators } = quality;
  const inScope = (yield* tallyScope(quality, scope)).annotators;
  const averaged = new Set(inScope.filter((annotator) => annotators[annotator].kappa.value !== null));
  const { partnerships, sharedJudgments } = yield* listPartnerships(quality, averaged);
  const pool = new ArgumentPool(partnerships.size * OVERLAP.columns, options);
  if (sharedJudgments > MAX_SHARED_JUDGMENTS) {
    return noInterval(
      `Partners share more than ${MAX_SHARED_JUDGMENTS} judgments, too many to resample. Ask for a topic or a side.`,
    );
  }
  if (sharedJudgments * options.samples > MAX_RESAMPLED_JUDGMENTS) {
    const most = Math.floor(MAX_RESAMPLED_JUDGMENTS / sharedJudgments);
    return noInterval(`Partners share ${sharedJudgments} judgments, which allows at most ${most} samples.`);
  }

  for (const side of quality.sides) yield* poolSide(side, partnerships, annotators.length, pool);
  const resampled: (number | null)[] = [];
  for (const totals of pool.resamples()) {
    yield;
    if (!totals) continue;
    partnerships.forEach((at, pair) => {
      totals[at + OVERLAP.first] = Math.floor(pair / annotators.length);
      totals[at + OVERLAP.second] = pair % annotators.length;
    });
    const { partners, means } = yield* partnerKappas(totals, annotators.length);
    const kappas = [...averaged].filter((annotator) => partners[annotator] > 0).map((annotator) => means[annotator]);
    resampled.push(kappas.length > 0 ? orderFreeMean(kappas) : null);
  }
  return percentileInterval((yield* measureAgreement(quality, scope)).meanAnnotatorKappa, resampled, options.level);
}

/**
 * Maps `one * annotatorCount + other` to the start of the two partners' row of `OVERLAP`. Partners and rows are ordered
 * by the annotators' keys, so that their positions in the dataset do not affect the resamples. Stops at the limit.
 */
function* listPartnerships(
  { annotators, partnerships: overlaps }: QualityControl,
  averaged: ReadonlySet<number>,
): Steps<{ partnerships: Map<number, number>; sharedJudgments: number }> {
  const byKey = (a: number, b: number): number => (annotators[a].key < annotators[b].key ? -1 : 1);
  const laterPartners = annotators.map((): number[] => []);
  let sharedJudgments = 0;
  yield* inChunks(overlaps.length / OVERLAP.columns, 4 * overlaps.length, (from, to) => {
    for (let at = from * OVERLAP.columns; at < to * OVERLAP.columns; at += OVERLAP.columns) {
      const [first, second] = [overlaps[at + OVERLAP.first], overlaps[at + OVERLAP.second]];
      if (sharedJudgments > MAX_SHARED_JUDGMENTS || !(averaged.has(first) || averaged.has(second))) continue;
      sharedJudgments += overlaps[at + OVERLAP.judgments];
      if (byKey(first, second) < 0) laterPartners[first].push(second);
      else laterPartners[second].push(first);
    }
  });
  const partnerships = new Map<number, number>();
  for (const one of [...annotators.keys()].sort(byKey)) {
    for (const other of laterPartners[one].sort(byKey)) {
      partnerships.set(one * annotators.length + other, partnerships.size * OVERLAP.columns);
    }
    yield;
  }
  return { partnerships, sharedJudgments };
}

function* poolSide(
  { judgments }: SideVotes,
  partnerships: ReadonlyMap<number, number>,
  annotatorCount: number,
  pool: ArgumentPool,
): Steps<void> {
  const { argumentCount, argumentStart, annotator } = judgments;
  const ownVerdicts = yield* ownVerdictsOf(judgments);
  const bits = yield* DecisionBits.of(judgments);
  const shared = new Uint32Array(OVERLAP.columns);
  yield* inChunks(argumentCount, (100 * annotator.length ** 2) / argumentCount, (from, to) => {
    for (let argument = from; argument < to; argument++) {
      for (let one = argumentStart[argument]; one < argumentStart[argument + 1]; one++) {
        if (ownVerdicts[one] !== VERDICT.valid) continue;
        for (let other = argumentStart[argument]; other < argumentStart[argument + 1]; other++) {
          const at = partnerships.get(annotator[one] * annotatorCount + annotator[other]);
          if (at === undefined || ownVerdicts[other] !== VERDICT.valid) continue;
          bits.addShared(one, other, shared.fill(0), 0);
          shared.forEach((amount, column) => pool.count(at + column, amount));
        }
      }
      pool.endArgument();
    }
  });
}
