import { forEachInSteps, type Steps } from '../../domain/steps.js';
import { inChunks } from '../in-chunks.js';
import type { QualityControl, SideVotes } from '../quality/quality-control.js';
import {
  type ArgumentReader,
  type Scope,
  type ScopePart,
  readArgument,
  readingOperations,
  scopeParts,
} from './scope.js';

/** Whole numbers only, so that tallies add up to the same in any order. */
export interface Tally {
  /** Those with a pair that has enough raters. */
  readonly arguments: number;
  readonly pairs: number;
  readonly stanceAnswers: number;
  readonly rightStanceAnswers: number;
  /** The vote splits that occur, ascending. */
  readonly splits: readonly number[];
  /** The number of pairs with each of them. */
  readonly splitPairs: readonly number[];
  /** Those with a valid judgment. */
  readonly annotators: readonly number[];
}

/** Counts in arrays, since a map and a set would take most of the time of reading a million judgments. */
class Counter implements ArgumentReader {
  arguments = 0;
  pairs = 0;
  private stanceAnswers = 0;
  private rightStanceAnswers = 0;
  private readonly splits: number[] = [];
  private readonly pairsBySplit: number[] = [];
  private readonly annotators: number[] = [];
  private readonly isListed: Uint8Array;

  constructor(annotatorCount: number) {
    this.isListed = new Uint8Array(annotatorCount);
  }

  pair(split: number, count = 1): void {
    const before = this.pairsBySplit[split] ?? 0;
    if (before === 0) this.splits.push(split);
    this.pairsBySplit[split] = before + count;
    this.pairs += count;
  }

  stanceAnswer(isRight: boolean): void {
    this.stanceAnswers++;
    if (isRight) this.rightStanceAnswers++;
  }

  validJudgment(annotator: number): void {
    if (this.isListed[annotator] === 0) this.annotators.push(annotator);
    this.isListed[annotator] = 1;
  }

  add(other: Tally): void {
    this.arguments += other.arguments;
    this.stanceAnswers += other.stanceAnswers;
    this.rightStanceAnswers += other.rightStanceAnswers;
    const { splits, splitPairs, annotators } = other;
    for (let at = 0; at < splits.length; at++) this.pair(splits[at], splitPairs[at]);
    for (let at = 0; at < annotators.length; at++) this.validJudgment(annotators[at]);
  }

  toTally(): Tally {
    const { pairs, stanceAnswers, rightStanceAnswers, annotators } = this;
    const splits = this.splits.sort((a, b) => a - b);
    const splitPairs = splits.map((split) => this.pairsBySplit[split]);
    return { arguments: this.arguments, pairs, stanceAnswers, rightStanceAnswers, splits, splitPairs, annotators };
  }
}

const sideTallies = new WeakMap<SideVotes, Tally>();
/** The latest sum of each number of sides that begins with a side. After a write, most topics' sums still hold. */
const sums = new WeakMap<SideVotes, Map<number, { tallies: readonly Tally[]; sum: Tally }>>();

/** The same object for as long as the scope's sides keep their `SideVotes`, except for a key point. */
export function* tallyScope(quality: QualityControl, scope: Scope): Steps<Tally> {
  const annotatorCount = quality.annotators.length;
  const parts = scopeParts(quality, scope);
  const tallies: Tally[] = [];
  for (const part of parts) {
    if (part.keyPoint !== null) return yield* tallyPart(part, annotatorCount);
    if (!sideTallies.has(part.side)) sideTallies.set(part.side, yield* tallyPart(part, annotatorCount));
    tallies.push(sideTallies.get(part.side)!);
  }
  if (parts.length < 2) return tallies.at(0) ?? new Counter(0).toTally();

  const known = sums.get(parts[0].side) ?? new Map<number, { tallies: readonly Tally[]; sum: Tally }>();
  const last = known.get(tallies.length);
  if (last?.tallies.every((tally, index) => tally === tallies[index])) return last.sum;
  const total = new Counter(annotatorCount);
  yield* forEachInSteps(tallies, (tally) => total.add(tally));
  const sum = total.toTally();
  sums.set(parts[0].side, known.set(tallies.length, { tallies, sum }));
  return sum;
}

function* tallyPart(part: ScopePart, annotatorCount: number): Steps<Tally> {
  const counter = new Counter(annotatorCount);
  yield* inChunks(part.side.judgments.argumentCount, readingOperations(part), (from, to) => {
    for (let argument = from; argument < to; argument++) {
      const pairsBefore = counter.pairs;
      readArgument(part, argument, counter);
      if (counter.pairs > pairsBefore) counter.arguments++;
    }
  });
  return counter.toTally();
}
