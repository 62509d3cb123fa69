import type { Statistic } from '../../domain/labels.js';
import type { Steps } from '../../domain/steps.js';
import { byteSize } from '../byte-size.js';
import type { QualityControl } from '../quality/quality-control.js';
import { type SideProfile, sideProfile } from '../quality/side-profile.js';
import { undefinedBecause } from '../statistic.js';
import { OVERLAP, type Overlaps, overlapKappa } from './overlaps.js';
import { poolOverlaps } from './pool-overlaps.js';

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
  readonly byteSize: number;

  private constructor(
    private readonly overlaps: Overlaps,
    private readonly partnerships: Overlaps,
  ) {
    this.count = overlaps.length / OVERLAP.columns;
    this.byteSize = byteSize(overlaps, partnerships);
  }

  static *of(quality: QualityControl): Steps<AnnotatorPairs> {
    const profiles: SideProfile[] = [];
    for (const side of quality.sides) profiles.push(yield* sideProfile(side.judgments));
    return new AnnotatorPairs(yield* poolOverlaps(profiles, quality.annotators.length), quality.partnerships);
  }

  at(index: number): AnnotatorPair {
    const at = index * OVERLAP.columns;
    const first = this.overlaps[at + OVERLAP.first];
    const second = this.overlaps[at + OVERLAP.second];
    return {
      first,
      second,
      sharedJudgments: this.overlaps[at + OVERLAP.judgments],
      sharedDecisions: this.overlaps[at + OVERLAP.decisions],
      arePartners: indexOf(this.partnerships, first, second) !== null,
      kappa: overlapKappa(this.overlaps, at),
    };
  }

  /** The index of the first pair after the given one, which need not be in the list; `count` if there is none. */
  indexAfter(first: number, second: number): number {
    return countUpTo(this.overlaps, first, second);
  }

  /** Any two annotators, in either order. */
  between(one: number, other: number): AnnotatorPair {
    const [first, second] = [Math.min(one, other), Math.max(one, other)];
    const index = indexOf(this.overlaps, first, second);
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
      const index = indexOf(this.overlaps, first, annotator);
      if (index !== null) indexes.push(index);
    }
    const end = this.indexAfter(annotator, Infinity);
    for (let index = this.indexAfter(annotator, annotator); index < end; index++) indexes.push(index);
    return indexes;
  }
}

function countUpTo(overlaps: Overlaps, first: number, second: number): number {
  let [low, high] = [0, overlaps.length / OVERLAP.columns];
  while (low < high) {
    const middle = (low + high) >>> 1;
    const at = middle * OVERLAP.columns;
    if ((overlaps[at + OVERLAP.first] - first || overlaps[at + OVERLAP.second] - second) <= 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

function indexOf(overlaps: Overlaps, first: number, second: number): number | null {
  const index = countUpTo(overlaps, first, second) - 1;
  const at = index * OVERLAP.columns;
  return overlaps[at + OVERLAP.first] === first && overlaps[at + OVERLAP.second] === second ? index : null;
}
