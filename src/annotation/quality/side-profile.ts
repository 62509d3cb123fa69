import { FLAG, type SideJudgments } from '../../domain/judgments.js';
import type { Steps } from '../../domain/steps.js';
import { inChunks } from '../in-chunks.js';
import { countOverlaps, type SideOverlaps } from '../overlap/count-overlaps.js';
import { VERDICT, choosesNone, isIllegalChoice, ownVerdictsOf } from './verdict.js';

const VERDICTS = VERDICT.valid + 1;

/**
 * The columns of an annotator's work. The first ones count judgments by their own verdict; those named here count
 * within judgments that are neither rejected nor test questions.
 */
export const WORK = {
  stanceAnswers: VERDICTS,
  decisions: VERDICTS + 1,
  ticks: VERDICTS + 2,
  nones: VERDICTS + 3,
  illegalChoices: VERDICTS + 4,
  columns: VERDICTS + 5,
} as const;

/** What a side's judgments add to the sums that no protocol changes. */
export interface SideProfile {
  /** Those who judged in the side, by their position in the dataset. */
  readonly annotators: Uint32Array;
  /** A row of `WORK` for each of `annotators`. */
  readonly work: Uint32Array;
  readonly overlaps: SideOverlaps;
}

export function* sideProfile(side: SideJudgments): Steps<SideProfile> {
  const count = side.annotator.length;
  const rowByAnnotator = new Map<number, number>();
  const rows = new Uint32Array(count);
  const ownVerdicts = yield* ownVerdictsOf(side);
  yield* inChunks(count, 8 * count, (from, to) => {
    for (let judgment = from; judgment < to; judgment++) {
      let row = rowByAnnotator.get(side.annotator[judgment]);
      if (row === undefined) rowByAnnotator.set(side.annotator[judgment], (row = rowByAnnotator.size));
      rows[judgment] = row;
    }
  });
  const annotators = new Uint32Array(rowByAnnotator.keys());
  const work = yield* countWork(side, rows, annotators.length, ownVerdicts);
  const overlaps = yield* countOverlaps(side, annotators, rows, ownVerdicts);
  return { annotators, work, overlaps };
}

function* countWork(
  side: SideJudgments,
  rows: Uint32Array,
  rowCount: number,
  ownVerdicts: Uint8Array,
): Steps<Uint32Array> {
  const { flags, offer, tickStart } = side;
  const offerSizes: number[] = [];
  const work = new Uint32Array(rowCount * WORK.columns);
  yield* inChunks(rows.length, 8 * rows.length + side.offers.length * side.keyPointCount, (from, to) => {
    for (let judgment = from; judgment < to; judgment++) {
      const row = rows[judgment] * WORK.columns;
      work[row + ownVerdicts[judgment]]++;
      if (ownVerdicts[judgment] <= VERDICT.testQuestion) continue;
      offerSizes[offer[judgment]] ??= side.offers[offer[judgment]].reduce((size, offered) => size + offered, 0);
      work[row + WORK.decisions] += offerSizes[offer[judgment]];
      work[row + WORK.ticks] += tickStart[judgment + 1] - tickStart[judgment];
      if (flags[judgment] & FLAG.stanceAnswered) work[row + WORK.stanceAnswers]++;
      if (choosesNone(side, judgment)) work[row + WORK.nones]++;
      if (isIllegalChoice(side, judgment)) work[row + WORK.illegalChoices]++;
    }
  });
  return work;
}
