import { CATEGORIES, type LabelSource, type PairLabels } from '../../domain/labels.js';
import { byteSize } from '../byte-size.js';

/** The entries of `SideLabels.categories`: positions in `CATEGORIES`. */
export const CATEGORY = {
  single: CATEGORIES.indexOf('SINGLE'),
  multiple: CATEGORIES.indexOf('MULTIPLE'),
  none: CATEGORIES.indexOf('NONE'),
  ambiguous: CATEGORIES.indexOf('AMBIGUOUS'),
  unmatched: CATEGORIES.indexOf('UNMATCHED'),
  unlabeled: CATEGORIES.indexOf('UNLABELED'),
} as const;

export interface SideLabels extends PairLabels {
  /** Null when the side has nothing from the source that it takes. */
  readonly source: LabelSource | null;
  /** A `CATEGORY` per argument. */
  readonly categories: Uint8Array;
  /** Per pair, the probability of a match under Dawid-Skene or MACE: NaN without a valid decision. Otherwise null. */
  readonly posteriors: Float64Array | null;
  readonly byteSize: number;
}

/** The one source of a side's labels: the forced one, or else published labels before judgments. Null without it. */
export function chooseLabelSource(
  forced: LabelSource | null,
  side: { hasPublishedLabels: boolean; hasJudgments: boolean },
): LabelSource | null {
  if (side.hasPublishedLabels && forced !== 'JUDGMENTS') return 'PUBLISHED';
  return side.hasJudgments && forced !== 'PUBLISHED' ? 'JUDGMENTS' : null;
}

/** The labels of a side without a source. */
export function unlabeledSide(argumentCount: number, keyPointCount: number): SideLabels {
  const pairs = new Uint8Array(argumentCount * keyPointCount);
  const categories = new Uint8Array(argumentCount).fill(CATEGORY.unlabeled);
  const bytes = byteSize(pairs, categories);
  return { argumentCount, keyPointCount, source: null, pairs, categories, posteriors: null, byteSize: bytes };
}

/** The category of an argument with at least one match. */
export function matchedCategory(matches: number): number {
  return matches === 1 ? CATEGORY.single : CATEGORY.multiple;
}
