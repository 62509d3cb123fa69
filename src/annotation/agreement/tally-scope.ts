import type { Steps } from '../../domain/steps.js';
import { inChunks } from '../in-chunks.js';
import type { QualityControl, SideVotes } from '../quality/quality-control.js';
import { remembered } from '../remembered.js';
import {
  type ArgumentReader,
  type Scope,
  type ScopePart,
  readArgument,
  readingOperations,
  scopeParts,
} from './scope.js';

/** Whole numbers only, so that tallies add up to the same in any order. */
export class Tally implements ArgumentReader {
  /** Those with a pair that has enough raters. */
  arguments = 0;
  pairs = 0;
  stanceAnswers = 0;
  rightStanceAnswers = 0;
  readonly pairsBySplit = new Map<number, number>();
  /** Those with a valid judgment. */
  readonly annotators = new Set<number>();

  pair(split: number, count = 1): void {
    this.pairs += count;
    this.pairsBySplit.set(split, (this.pairsBySplit.get(split) ?? 0) + count);
  }

  stanceAnswer(isRight: boolean): void {
    this.stanceAnswers++;
    if (isRight) this.rightStanceAnswers++;
  }

  validJudgment(annotator: number): void {
    this.annotators.add(annotator);
  }

  add(other: Tally): void {
    this.arguments += other.arguments;
    this.stanceAnswers += other.stanceAnswers;
    this.rightStanceAnswers += other.rightStanceAnswers;
    other.pairsBySplit.forEach((count, split) => this.pair(split, count));
    other.annotators.forEach((annotator) => this.annotators.add(annotator));
  }
}

export function* tallyScope(quality: QualityControl, scope: Scope): Steps<Tally> {
  const total = new Tally();
  for (const part of scopeParts(quality, scope)) {
    total.add(yield* part.keyPoint === null ? tallySide(part.side) : tallyPart(part));
    yield;
  }
  return total;
}

const tallySide = remembered((side: SideVotes) => tallyPart({ side, keyPoint: null }));

function* tallyPart(part: ScopePart): Steps<Tally> {
  const tally = new Tally();
  yield* inChunks(part.side.judgments.argumentCount, readingOperations(part), (from, to) => {
    for (let argument = from; argument < to; argument++) {
      const pairsBefore = tally.pairs;
      readArgument(part, argument, tally);
      if (tally.pairs > pairsBefore) tally.arguments++;
    }
  });
  return tally;
}
