import { CATEGORIES, type Category, PAIR_LABELS, type PairLabel } from '../../domain/labels.js';
import type { Steps } from '../../domain/steps.js';
import { inChunks } from '../in-chunks.js';
import { remembered } from '../remembered.js';
import { ratioOrNull } from '../statistic.js';
import { CATEGORY, type SideLabels } from './side-labels.js';

export interface CategoryCount {
  readonly category: Category;
  readonly count: number;
  /** Of the labelled arguments. Null for UNLABELED, and when nothing is labelled. */
  readonly share: number | null;
}

export interface LabelCounts {
  /** One for each of `CATEGORIES`, in that order. */
  readonly categories: CategoryCount[];
  /** Over the pairs of labelled arguments, MATCH first. */
  readonly pairs: { label: PairLabel; count: number }[];
}

type CountedLabels = Pick<SideLabels, 'categories' | 'pairs' | 'keyPointCount'>;

const countSide = remembered(function* ({ categories, pairs, keyPointCount }: CountedLabels) {
  const [byCategory, byLabel] = [CATEGORIES.map(() => 0), PAIR_LABELS.map(() => 0)];
  yield* inChunks(categories.length, categories.length + pairs.length, (from, to) => {
    for (let argument = from; argument < to; argument++) {
      byCategory[categories[argument]]++;
      if (categories[argument] === CATEGORY.unlabeled) continue;
      for (let pair = argument * keyPointCount; pair < (argument + 1) * keyPointCount; pair++) byLabel[pairs[pair]]++;
    }
  });
  return { byCategory, byLabel };
});

export function* countLabels(sides: readonly CountedLabels[]): Steps<LabelCounts> {
  const counts = yield* countSide.each(sides);
  const totals = CATEGORIES.map((_, at) => counts.reduce((sum, { byCategory }) => sum + byCategory[at], 0));
  const labeled = totals.reduce((sum, count) => sum + count, 0) - totals[CATEGORY.unlabeled];
  return {
    categories: totals.map((count, at) => ({
      category: CATEGORIES[at],
      count,
      share: at === CATEGORY.unlabeled ? null : ratioOrNull(count, labeled),
    })),
    pairs: PAIR_LABELS.map((label, at) => ({
      label,
      count: counts.reduce((sum, { byLabel }) => sum + byLabel[at], 0),
    })).reverse(),
  };
}
