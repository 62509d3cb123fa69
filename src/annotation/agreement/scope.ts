import { FLAG } from '../../domain/judgments.js';
import type { QualityControl, SideVotes } from '../quality/quality-control.js';
import { VERDICT } from '../quality/verdict.js';
import { voteSplit } from './vote-split.js';

/** Some distinct sides, or one key point of a side. Sides go by their position in `QualityControl.sides`. */
export type Scope = { readonly sides: readonly number[] } | { readonly side: number; readonly keyPoint: number };

/** A whole side, or one key point of it with the judgments that were offered it. */
export interface ScopePart {
  readonly side: SideVotes;
  readonly keyPoint: number | null;
}

export function scopeParts(quality: QualityControl, scope: Scope): ScopePart[] {
  return 'sides' in scope
    ? scope.sides.map((side) => ({ side: quality.sides[side], keyPoint: null }))
    : [{ side: quality.sides[scope.side], keyPoint: scope.keyPoint }];
}

/** Receives what one argument adds to agreement. */
export interface ArgumentReader {
  /** A pair with enough raters. */
  pair?(split: number): void;
  stanceAnswer?(isRight: boolean): void;
  validJudgment?(annotator: number): void;
}

/** An estimate of the work of reading every argument. */
export function readingOperations({ side, keyPoint }: ScopePart): number {
  return 4 * side.verdicts.length + 8 * (keyPoint === null ? side.raters : side.validJudgments).length;
}

export function readArgument({ side, keyPoint }: ScopePart, argument: number, reader: ArgumentReader): void {
  const { judgments, verdicts, votes, raters, minJudgments } = side;
  const { keyPointCount, argumentStart, annotator, flags, offer, offers } = judgments;
  const firstPair = argument * keyPointCount + (keyPoint ?? 0);
  const endPair = firstPair + (keyPoint === null ? keyPointCount : 1);
  for (let pair = firstPair; pair < endPair; pair++) {
    if (raters[pair] >= minJudgments) reader.pair?.(voteSplit(votes[pair], raters[pair]));
  }
  for (let judgment = argumentStart[argument]; judgment < argumentStart[argument + 1]; judgment++) {
    if (verdicts[judgment] <= VERDICT.blocked || (keyPoint !== null && !offers[offer[judgment]][keyPoint])) continue;
    if (flags[judgment] & FLAG.stanceAnswered) reader.stanceAnswer?.((flags[judgment] & FLAG.stanceWrong) === 0);
    if (verdicts[judgment] === VERDICT.valid) reader.validJudgment?.(annotator[judgment]);
  }
}
