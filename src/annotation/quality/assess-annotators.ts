import type { Exclusion, Statistic } from '../../domain/labels.js';
import type { Protocol } from '../../domain/protocol.js';
import type { Steps } from '../../domain/steps.js';
import { counted } from '../../domain/counted.js';
import { inChunks } from '../in-chunks.js';
import { findPartners } from '../overlap/find-partners.js';
import type { Overlaps } from '../overlap/overlaps.js';
import { partnerKappas } from '../overlap/partner-kappas.js';
import { Share } from '../share.js';
import { ratioOrNull, statistic, undefinedBecause } from '../statistic.js';
import type { DatasetProfile } from './dataset-profile.js';
import type { Annotator, AnnotatorQuality } from './quality-control.js';
import { WORK } from './side-profile.js';
import { VERDICT } from './verdict.js';

/** A mean of kappas that equals the minimum passes, on whichever side of it rounding puts it. */
const KAPPA_ROUNDING = 1e-12;

/** Applies the steps that exclude whole annotators. */
export function* assessAnnotators(
  { work, overlaps }: DatasetProfile,
  annotators: readonly Annotator[],
  protocol: Protocol,
): Steps<{ qualities: AnnotatorQuality[]; partnerships: Overlaps }> {
  const maxErrors = new Share(protocol.maxStanceErrorRate);
  const beforeKappa = annotators.map(({ blocked }, index): Exclusion | null => {
    if (blocked) return 'ANNOTATOR_BLOCKED';
    const row = index * WORK.columns;
    const fails = maxErrors.isExceededBy(work[row + VERDICT.wrongStance], work[row + WORK.stanceAnswers]);
    return fails ? 'ANNOTATOR_STANCE' : null;
  });
  const isEligible = new Uint8Array(beforeKappa.map((exclusion) => Number(exclusion === null)));
  const partnerships = yield* findPartners(overlaps, isEligible, protocol.minSharedJudgments);
  const { partners, means } = yield* partnerKappas(partnerships, annotators.length);

  const qualities: AnnotatorQuality[] = [];
  yield* inChunks(annotators.length, 100 * annotators.length, (from, to) => {
    for (let index = from; index < to; index++) {
      const kappa = annotatorKappa(beforeKappa[index], partners[index], means[index], protocol);
      const isLow = kappa.value !== null && kappa.value < protocol.minAnnotatorKappa - KAPPA_ROUNDING;
      const exclusion = isLow ? 'ANNOTATOR_KAPPA' : beforeKappa[index];
      qualities.push(describe(annotators[index], work, index * WORK.columns, kappa, partners[index], exclusion));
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
  work: Uint32Array,
  row: number,
  kappa: Statistic,
  partners: number,
  exclusion: Exclusion | null,
): AnnotatorQuality {
  const ordinary = work[row + VERDICT.wrongStance] + work[row + VERDICT.illegalChoice] + work[row + VERDICT.valid];
  const stanceAnswers = blocked ? 0 : work[row + WORK.stanceAnswers];
  const stanceErrors = blocked ? 0 : work[row + VERDICT.wrongStance];
  return {
    key,
    judgments: ordinary + work[row + VERDICT.rejected] + work[row + VERDICT.testQuestion],
    validJudgments: exclusion === null ? work[row + VERDICT.valid] : 0,
    soundJudgments: work[row + VERDICT.valid],
    stanceAnswers,
    stanceErrors,
    stanceErrorRate: ratioOrNull(stanceErrors, stanceAnswers),
    kappa,
    partners,
    exclusion,
    decisions: work[row + WORK.decisions],
    tickRate: ratioOrNull(work[row + WORK.ticks], work[row + WORK.decisions]),
    noneRate: ratioOrNull(work[row + WORK.nones], ordinary),
    illegalChoiceRate: ratioOrNull(work[row + WORK.illegalChoices], ordinary),
  };
}
