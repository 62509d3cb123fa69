import type { Statistic } from '../../domain/labels.js';
import { describeKappa } from '../agreement/cohen-kappa.js';
import { undefinedBecause } from '../statistic.js';
import { OVERLAP, type Overlaps, overlapKappa } from './overlaps.js';
import type { PooledOverlaps } from './pool-overlaps.js';

export interface AnnotatorPair {
  /** Positions in the dataset's annotators, with `first` < `second`. */
  readonly first: number;
  readonly second: number;
  /** Arguments of which both have a judgment that is valid unless its annotator is excluded. */
  readonly sharedJudgments: number;
  /** Pairs of those arguments that both were offered. */
  readonly sharedDecisions: number;
  readonly arePartners: boolean;
  /** Cohen's. */
  readonly kappa: Statistic;
}

/** Every two annotators who share an argument, excluded ones too, ordered by `first` and then `second`. */
export class AnnotatorPairs {
  readonly count: number;
  /** For each annotator, the index of the first pair in which they are `first`. */
  private readonly starts = [0];

  constructor(
    private readonly overlaps: PooledOverlaps,
    private readonly partnerships: Overlaps,
  ) {
    for (const own of overlaps) this.starts.push(this.starts.at(-1)! + own.length / OVERLAP.columns);
    this.count = this.starts.pop()!;
  }

  at(index: number): AnnotatorPair {
    const first = countWhile(this.starts.length, (annotator) => this.starts[annotator] <= index) - 1;
    const own = this.overlaps[first];
    const at = (index - this.starts[first]) * OVERLAP.columns;
    const second = own[at + OVERLAP.second];
    return {
      first,
      second,
      sharedJudgments: own[at + OVERLAP.judgments],
      sharedDecisions: own[at + OVERLAP.decisions],
      arePartners: rowOf(this.partnerships, first, second) !== null,
      kappa: describeKappa(overlapKappa(own, at), own[at + OVERLAP.decisions]),
    };
  }

  /** Any two annotators, in either order. */
  between(one: number, other: number): AnnotatorPair {
    const [first, second] = [Math.min(one, other), Math.max(one, other)];
    const index = this.indexOf(first, second);
    if (index !== null) return this.at(index);
    const kappa = undefinedBecause(
      first === second
        ? 'Kappa compares two different annotators.'
        : 'The two annotators share no argument, leaving aside judgments that are excluded for a fault of their own.',
    );
    return { first, second, sharedJudgments: 0, sharedDecisions: 0, arePartners: false, kappa };
  }

  /** The indexes of the pairs that include an annotator, ordered by the other annotator. */
  indexesWith(annotator: number): number[] {
    const indexes: number[] = [];
    for (let first = 0; first < annotator; first++) {
      const index = this.indexOf(first, annotator);
      if (index !== null) indexes.push(index);
    }
    const end = this.starts.at(annotator + 1) ?? this.count;
    for (let index = this.starts[annotator]; index < end; index++) indexes.push(index);
    return indexes;
  }

  private indexOf(first: number, second: number): number | null {
    const row = rowOf(this.overlaps[first], first, second);
    return row === null ? null : this.starts[first] + row;
  }
}

/** How many of 0 up to `length` pass a test that, once failed, stays failed. */
function countWhile(length: number, holds: (index: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

function rowOf(overlaps: Overlaps, first: number, second: number): number | null {
  const compare = (row: number): number =>
    overlaps[row * OVERLAP.columns + OVERLAP.first] - first ||
    overlaps[row * OVERLAP.columns + OVERLAP.second] - second;
  const row = countWhile(overlaps.length / OVERLAP.columns, (row) => compare(row) < 0);
  return compare(row) === 0 ? row : null;
}
