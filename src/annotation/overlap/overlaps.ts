import { kappaOfSums } from '../agreement/cohen-kappa.js';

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

const { decisions: DECISIONS, firstTicks: FIRST_TICKS, secondTicks: SECOND_TICKS, bothTicked: BOTH_TICKED } = OVERLAP;

/** Cohen's kappa of the row that starts at `at`; NaN where it is undefined. */
export function overlapKappa(overlaps: ArrayLike<number>, at: number): number {
  const decisions = overlaps[at + DECISIONS];
  const first = overlaps[at + FIRST_TICKS];
  const second = overlaps[at + SECOND_TICKS];
  const both = overlaps[at + BOTH_TICKED];
  const agreements = decisions - first - second + 2 * both;
  return kappaOfSums(decisions, agreements, first * second + (decisions - first) * (decisions - second));
}
