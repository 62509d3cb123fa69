import type { Statistic } from '../../domain/labels.js';
import { cohenKappa } from '../agreement/cohen-kappa.js';

/** The columns of what two annotators did on the arguments that both judged, over the key points that both saw. */
export const OVERLAP = {
  first: 0,
  second: 1,
  judgments: 2,
  decisions: 3,
  firstTicks: 4,
  secondTicks: 5,
  bothTicked: 6,
  columns: 7,
} as const;

/** Rows of `OVERLAP`, one after another. Annotators go by their position in the dataset, and `first` < `second`. */
export type Overlaps = Uint32Array;

/** Cohen's kappa of the row that starts at `at`. */
export function overlapKappa(overlaps: ArrayLike<number>, at: number): Statistic {
  const decisions = overlaps[at + OVERLAP.decisions];
  const first = overlaps[at + OVERLAP.firstTicks];
  const second = overlaps[at + OVERLAP.secondTicks];
  const both = overlaps[at + OVERLAP.bothTicked];
  return cohenKappa([
    [both, first - both],
    [second - both, decisions - first - second + both],
  ]);
}
