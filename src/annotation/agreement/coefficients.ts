import type { Statistic } from '../../domain/labels.js';
import { statistic, undefinedBecause } from '../statistic.js';

/** `items` items, each of which `counts[c]` raters put in category c. A missing rating is in no category. */
export interface RatingPattern {
  readonly counts: readonly number[];
  readonly items: number;
}

export interface Coefficients {
  /** The share of an item's pairs of raters that agree, averaged over the items with at least two raters. */
  readonly observed: Statistic;
  /**
   * (observed - chance) / (1 - chance) with chance = sum of p², where p is the mean over items of a category's share
   * (Fleiss 1971, in Gwet's form for unequal numbers of raters).
   */
  readonly fleissKappa: Statistic;
  /** Nominal: 1 - observed / expected disagreement among the ratings of items with at least two (Krippendorff 2004). */
  readonly krippendorffAlpha: Statistic;
  /** As Fleiss' kappa, with chance = sum of p(1 - p) / (categories - 1) (Gwet 2008). */
  readonly gwetAc1: Statistic;
}

export function undefinedCoefficients(reason: string): Coefficients {
  const none = undefinedBecause(reason);
  return { observed: none, fleissKappa: none, krippendorffAlpha: none, gwetAc1: none };
}

/**
 * Agreement among any number of raters and categories. All four are undefined if no item has two raters, and all but
 * `observed` if only one category is used. An item with one rater enters only the chance terms of kappa and AC1.
 */
export function coefficients(patterns: readonly RatingPattern[]): Coefficients {
  const categories = patterns.at(0)?.counts.length ?? 0;
  const shareSums = new Array<number>(categories).fill(0);
  const pairableRatings = new Array<number>(categories).fill(0);
  let ratedItems = 0;
  let pairableItems = 0;
  let agreement = 0;
  let disagreement = 0;
  for (const { counts, items } of patterns) {
    const raters = sum(counts);
    if (raters === 0) continue;
    ratedItems += items;
    counts.forEach((count, category) => (shareSums[category] += (items * count) / raters));
    if (raters === 1) continue;
    pairableItems += items;
    counts.forEach((count, category) => (pairableRatings[category] += items * count));
    const squares = sumOfSquares(counts);
    agreement += (items * (squares - raters)) / (raters * (raters - 1));
    disagreement += (items * (raters * raters - squares)) / (raters - 1);
  }
  if (pairableItems === 0) return undefinedCoefficients('No pair was decided by more than one annotator.');

  const observed = agreement / pairableItems;
  const sameByChance = sumOfSquares(shareSums) / (ratedItems * ratedItems);
  const beyond = (chance: number): number => (observed - chance) / (1 - chance);
  const ratings = sum(pairableRatings);
  const expectedDisagreement = (ratings * ratings - sumOfSquares(pairableRatings)) / (ratings - 1);
  return {
    observed: statistic(observed),
    fleissKappa: ifVaried(shareSums, beyond(sameByChance)),
    krippendorffAlpha: ifVaried(pairableRatings, 1 - disagreement / expectedDisagreement),
    gwetAc1: ifVaried(shareSums, beyond((1 - sameByChance) / (categories - 1))),
  };
}

function ifVaried(categoryTotals: readonly number[], value: number): Statistic {
  return categoryTotals.filter((total) => total > 0).length > 1
    ? statistic(value)
    : undefinedBecause('Every decision compared is the same, so agreement cannot be told from chance.');
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function sumOfSquares(values: readonly number[]): number {
  return values.reduce((total, value) => total + value * value, 0);
}
