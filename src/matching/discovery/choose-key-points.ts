import type { Steps } from '../../domain/steps.js';
import type { Similarities } from './compare-texts.js';
import { assign, expectedGrouping } from './expected-grouping.js';
import { expectedCoverage, expectedPoints } from './expected-shares.js';
import type { Settings } from './granularity-settings.js';
import { noveltyTest } from './novelty.js';
import type { Wording } from './objective.js';
import { rateTypicality } from './rate-typicality.js';

/** What these are worth beside grouping. */
const POINTS_WEIGHT = 0.7;
const COVERAGE_WEIGHT = 1.5;
/** What a word too many costs. In a small side, one text more or less is worth more, and so is a word. */
const WORD_COST = { least: 0.001, inTexts: 0.1 };

export interface Option extends Wording {
  /** In words too many. */
  readonly cost: number;
}

export interface Choice<T extends Option> {
  readonly options: readonly T[];
  readonly given: readonly Wording[];
  readonly rejected: readonly Wording[];
}

/**
 * Adds the new option that gains most until there are enough, and then reconsiders each in the light of the others.
 * Those with the most texts come first.
 */
export function* chooseKeyPoints<T extends Option>(
  { options, given, rejected }: Choice<T>,
  similarities: Similarities,
  settings: Settings,
): Steps<T[]> {
  const typicality = yield* rateTypicality(similarities);
  const grouping = yield* expectedGrouping(similarities, typicality, settings.sameGroup);
  const points = yield* expectedPoints(similarities, typicality, settings.samePoint);
  const coverage = yield* expectedCoverage(similarities, settings.match);
  const isNew = yield* noveltyTest(options, [...given, ...rejected], similarities, settings);

  const wordCost = settings.brevity * Math.max(WORD_COST.least, WORD_COST.inTexts / similarities.sampleSize);

  /** Whether there was one to add. */
  function* addBest(chosen: T[]): Steps<boolean> {
    const taken = [...given, ...chosen];
    const gain = { grouping: yield* grouping(taken), points: yield* points(taken), coverage: yield* coverage(taken) };
    let best: { option: T; value: number } | undefined;
    for (const option of options) {
      yield;
      if (!isNew(option, chosen)) continue;
      const value =
        gain.grouping(option) +
        POINTS_WEIGHT * gain.points(option) +
        COVERAGE_WEIGHT * gain.coverage(option) -
        wordCost * option.cost;
      if (!best || value > best.value) best = { option, value };
    }
    if (best) chosen.push(best.option);
    return best !== undefined;
  }

  const chosen: T[] = [];
  while (chosen.length < settings.maxKeyPoints && (yield* addBest(chosen)));
  for (let doubts = chosen.length; doubts > 0; doubts--) {
    chosen.shift();
    yield* addBest(chosen);
  }
  while (chosen.length < settings.maxKeyPoints && (yield* addBest(chosen)));

  const { groups } = assign(similarities, [...given, ...chosen]);
  const sizes = new Map(chosen.map(({ row }) => [row, groups.filter((group) => group === row).length]));
  return chosen.sort((a, b) => sizes.get(b.row)! - sizes.get(a.row)!);
}
