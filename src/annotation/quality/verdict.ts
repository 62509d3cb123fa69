import { FLAG, type SideJudgments } from '../../domain/judgments.js';
import { EXCLUSIONS, type Exclusion } from '../../domain/labels.js';
import type { Steps } from '../../domain/steps.js';
import { inChunks } from '../in-chunks.js';
import { remembered } from '../remembered.js';

/** An exclusion as its position in `EXCLUSIONS`, with `valid` after them all: of two verdicts, the smaller applies. */
export const VERDICT = {
  rejected: EXCLUSIONS.indexOf('REJECTED'),
  testQuestion: EXCLUSIONS.indexOf('TEST_QUESTION'),
  blocked: EXCLUSIONS.indexOf('ANNOTATOR_BLOCKED'),
  wrongStance: EXCLUSIONS.indexOf('WRONG_STANCE'),
  illegalChoice: EXCLUSIONS.indexOf('ILLEGAL_CHOICE'),
  valid: EXCLUSIONS.length,
} as const;

export function toVerdict(exclusion: Exclusion | null): number {
  return exclusion === null ? VERDICT.valid : EXCLUSIONS.indexOf(exclusion);
}

export function toExclusion(verdict: number): Exclusion | null {
  return verdict === VERDICT.valid ? null : EXCLUSIONS[verdict];
}

/** A judgment that ticks no key point counts as None, whether or not None was ticked. */
export function choosesNone({ tickStart, flags }: SideJudgments, judgment: number): boolean {
  return tickStart[judgment] === tickStart[judgment + 1] && (flags[judgment] & FLAG.tickedWithdrawn) === 0;
}

export function isIllegalChoice(side: SideJudgments, judgment: number): boolean {
  return (side.flags[judgment] & FLAG.none) !== 0 && !choosesNone(side, judgment);
}

/** The verdict on each judgment if its annotator stays. It is the same under every protocol. */
export const ownVerdictsOf = remembered(function* (side: SideJudgments): Steps<Uint8Array> {
  const verdicts = new Uint8Array(side.flags.length);
  yield* inChunks(verdicts.length, 2 * verdicts.length, (from, to) => {
    for (let judgment = from; judgment < to; judgment++) verdicts[judgment] = ownVerdict(side, judgment);
  });
  return verdicts;
});

function ownVerdict(side: SideJudgments, judgment: number): number {
  const flags = side.flags[judgment];
  if (flags & FLAG.rejected) return VERDICT.rejected;
  if (flags & FLAG.testQuestion) return VERDICT.testQuestion;
  if (flags & FLAG.stanceWrong) return VERDICT.wrongStance;
  return isIllegalChoice(side, judgment) ? VERDICT.illegalChoice : VERDICT.valid;
}
