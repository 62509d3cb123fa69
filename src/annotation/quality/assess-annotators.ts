import type { Exclusion, Statistic } from '../../domain/labels.js';
import type { Protocol } from '../../domain/protocol.js';
import type { Steps } from '../../domain/steps.js';
import { counted } from '../../domain/counted.js';
import { inChunks } from '../in-chunks.js';
import { OVERLAP, type Overlaps, overlapKappa } from '../overlap/overlaps.js';
import { partnerKappas } from '../overlap/partner-kappas.js';
import { poolOverlaps } from '../overlap/pool-overlaps.js';
import { Share } from '../share.js';
import { ratioOrNull, statistic, undefinedBecause } from '../statistic.js';
import type { Annotator, AnnotatorQuality } from './quality-control.js';
import { type SideProfile, WORK } from './side-profile.js';
import { VERDICT } from './verdict.js';

/** A mean of kappas that equals the minimum passes, on whichever side of it rounding puts it. */
const KAPPA_ROUNDING = 1e-12;

/** Applies the steps that exclude whole annotators. `work` has a row of `WORK` per annotator. */
export function* assessAnnotators(
  profiles: readonly SideProfile[],
  annotators: readonly Annotator[],
  work: Float64Array,
  protocol: Protocol,
): Steps<{ qualities: AnnotatorQuality[]; partnerships: Overlaps }> {
  const maxErrors = new Share(protocol.maxStanceErrorRate);
  const beforeKappa = annotators.map(({ blocked }, index): Exclusion | null => {
    if (blocked) return 'ANNOTATOR_BLOCKED';
    const row = index * WORK.columns;
    const fails = maxErrors.isExceededBy(work[row + VERDICT.wrongStance], work[row + WORK.stanceAnswers]);
    return fails ? 'ANNOTATOR_STANCE' : null;
  });
  const partnerships = yield* poolOverlaps(
    profiles,
    annotators.length,
    (overlaps, at) =>
      overlaps[at + OVERLAP.judgments] >= protocol.minSharedJudgments &&
      beforeKappa[overlaps[at + OVERLAP.first]] === null &&
      beforeKappa[overlaps[at + OVERLAP.second]] === null &&
      overlapKappa(overlaps, at).value !== null,
  );
  const { partners, means } = yield* partnerKappas(partnerships, annotators.length);

  const qualities: AnnotatorQuality[] = [];
  yield* inChunks(annotators.length, 100 * annotators.length, (from, to) => {
    for (let index = from; index < to; index++) {
      const kappa = annotatorKappa(beforeKappa[index], partners[index], means[index], protocol);
      const isLow = kappa.value !== null && kappa.value < protocol.minAnnotatorKappa - KAPPA_ROUNDING;
      const exclusion = isLow ? 'ANNOTATOR_KAPPA' : beforeKappa[index];
      const row = work.subarray(index * WORK.columns, (index + 1) * WORK.columns);
      qualities.push(describe(annotators[index], row, kappa, partners[index], exclusion));
    }
  });
  return { qualities, partnerships };
}

function annotatorKappa(exclusion: Exclusion | null, partners: number, mean: number, protocol: Protocol): Statistic {
  if (exclusion === 'ANNOTATOR_BLOCKED') return undefinedBecause('The annotator is blocked, and so has no partners.');
  if (exclusion !== null) return undefinedBecause('The annotator failed the stance test, and so has no partners.');
  const needed = Math.max(protocol.minPartners, 1);
  if (partners >= needed) return statistic(mean);
  return undefinedBecause(
    `The annotator has ${counted(partners, 'partner')} and needs ${needed} (minPartners). Partners share at least ` +
      `${counted(Math.max(protocol.minSharedJudgments, 1), 'judgment')} (minSharedJudgments) and have a defined kappa.`,
  );
}

function describe(
  { key, blocked }: Annotator,
  work: Float64Array,
  kappa: Statistic,
  partners: number,
  exclusion: Exclusion | null,
): AnnotatorQuality {
  const ordinary = work[VERDICT.wrongStance] + work[VERDICT.illegalChoice] + work[VERDICT.valid];
  const stanceAnswers = blocked ? 0 : work[WORK.stanceAnswers];
  const stanceErrors = blocked ? 0 : work[VERDICT.wrongStance];
  return {
    key,
    judgments: ordinary + work[VERDICT.rejected] + work[VERDICT.testQuestion],
    validJudgments: exclusion === null ? work[VERDICT.valid] : 0,
    soundJudgments: work[VERDICT.valid],
    stanceAnswers,
    stanceErrors,
    stanceErrorRate: ratioOrNull(stanceErrors, stanceAnswers),
    kappa,
    partners,
    exclusion,
    decisions: work[WORK.decisions],
    tickRate: ratioOrNull(work[WORK.ticks], work[WORK.decisions]),
    noneRate: ratioOrNull(work[WORK.nones], ordinary),
    illegalChoiceRate: ratioOrNull(work[WORK.illegalChoices], ordinary),
  };
}
