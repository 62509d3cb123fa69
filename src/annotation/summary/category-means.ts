import { CATEGORIES } from '../../domain/labels.js';
import type { Steps } from '../../domain/steps.js';
import { inChunks } from '../in-chunks.js';
import { ratioOrNull } from '../statistic.js';
import type { TextSizes } from './measure-texts.js';

/** A side's arguments, as columns in import order. */
export interface CategorizedArguments {
  /** `SideLabels.categories`. */
  readonly categories: Uint8Array;
  /** Null or NaN for an argument without a quality score. */
  readonly quality: ArrayLike<number | null>;
  readonly sizes: TextSizes;
}

export interface CategoryMeans {
  /** Over the arguments that have a score. Like the other means, null when there is nothing to average. */
  readonly meanQuality: number | null;
  readonly meanTokens: number | null;
  readonly meanSentences: number | null;
}

/** One entry for each of `CATEGORIES`, in that order. */
export function* categoryMeans(sides: readonly CategorizedArguments[]): Steps<CategoryMeans[]> {
  const sums = CATEGORIES.map(() => ({ count: 0, scored: 0, quality: 0, tokens: 0, sentences: 0 }));
  for (const { categories, quality, sizes } of sides) {
    yield* inChunks(categories.length, 4 * categories.length, (from, to) => {
      for (let argument = from; argument < to; argument++) {
        const sum = sums[categories[argument]];
        sum.count++;
        sum.tokens += sizes.tokens[argument];
        sum.sentences += sizes.sentences[argument];
        const score = quality[argument] ?? NaN;
        if (Number.isNaN(score)) continue;
        sum.scored++;
        sum.quality += score;
      }
    });
  }
  return sums.map(({ count, scored, quality, tokens, sentences }) => ({
    meanQuality: ratioOrNull(quality, scored),
    meanTokens: ratioOrNull(tokens, count),
    meanSentences: ratioOrNull(sentences, count),
  }));
}
