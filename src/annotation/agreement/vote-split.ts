import type { RatingPattern } from './coefficients.js';

/** A pair's votes and raters as one small number, ascending with the raters and then with the votes. */
export function voteSplit(votes: number, raters: number): number {
  return (raters * (raters + 1)) / 2 + votes;
}

/** The pattern of `items` pairs with that split, in the categories ticked and not ticked. */
export function toRatingPattern(split: number, items: number): RatingPattern {
  const raters = Math.floor((Math.sqrt(8 * split + 1) - 1) / 2);
  const votes = split - voteSplit(0, raters);
  return { counts: [votes, raters - votes], items };
}
