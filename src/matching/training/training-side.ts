import { PAIR, type PairLabels } from '../../domain/labels.js';
import type { SideTexts } from '../../domain/matching.js';
import { labeledArguments } from '../../evaluation/labeled-side.js';

export interface TrainingSide {
  readonly texts: SideTexts;
  readonly labels: PairLabels;
  /** Per argument. 0 marks an UNLABELED one, which gives its side context but is not learned from. */
  readonly labeled: Uint8Array;
}

/** The `PAIR` values of one argument, by key point. */
export function labelsOf({ labels: { keyPointCount, pairs } }: TrainingSide, argument: number): Uint8Array {
  return pairs.subarray(argument * keyPointCount, (argument + 1) * keyPointCount);
}

export function countLabels(sides: readonly TrainingSide[]): { matches: number; nonMatches: number } {
  const counts = { matches: 0, nonMatches: 0 };
  for (const side of sides) {
    for (const argument of labeledArguments(side)) {
      for (const label of labelsOf(side, argument)) {
        if (label === PAIR.match) counts.matches++;
        if (label === PAIR.noMatch) counts.nonMatches++;
      }
    }
  }
  return counts;
}
