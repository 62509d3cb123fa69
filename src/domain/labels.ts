export const CATEGORIES = ['SINGLE', 'MULTIPLE', 'NONE', 'AMBIGUOUS', 'UNMATCHED', 'UNLABELED'] as const;
export type Category = (typeof CATEGORIES)[number];

export const PAIR_LABELS = ['UNDECIDED', 'NO_MATCH', 'MATCH'] as const;
export type PairLabel = (typeof PAIR_LABELS)[number];

/** The entries of `PairLabels.pairs`: positions in `PAIR_LABELS`. */
export const PAIR = { undecided: 0, noMatch: 1, match: 2 } as const;

export const LABEL_SOURCES = ['JUDGMENTS', 'PUBLISHED'] as const;
export type LabelSource = (typeof LABEL_SOURCES)[number];

/** In the order in which they apply, except that ANNOTATOR_BLOCKED belongs to the first step. */
export const EXCLUSIONS = [
  'REJECTED',
  'TEST_QUESTION',
  'ANNOTATOR_BLOCKED',
  'ANNOTATOR_STANCE',
  'ANNOTATOR_KAPPA',
  'WRONG_STANCE',
  'ILLEGAL_CHOICE',
] as const;
export type Exclusion = (typeof EXCLUSIONS)[number];

/** A label for every pair of a side. */
export interface PairLabels {
  readonly argumentCount: number;
  readonly keyPointCount: number;
  /** A `PAIR` value at `argument * keyPointCount + keyPoint`, both by import order. */
  readonly pairs: Uint8Array;
}

/** A value, or the reason why there is none. */
export type Statistic = { value: number; undefinedBecause: null } | { value: null; undefinedBecause: string };
