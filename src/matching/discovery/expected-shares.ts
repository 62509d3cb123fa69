import type { Steps } from '../../domain/steps.js';
import { sigmoid } from '../head/logistic.js';
import type { Similarities } from './compare-texts.js';
import { mapInSteps } from './map-in-steps.js';
import type { Matrix } from './matrix.js';
import type { Objective, Wording } from './objective.js';

/** A text weighs less the more others make its point, and the less surely it makes a point worth listing. */
const RARITY_POWER = 1.2;
const TYPICALITY_POWER = 3.5;
const VAGUENESS_PENALTY = 0.7;
/** So high that coverage leads among diverse comments, and gives way to grouping once most texts are covered. */
const SHORTFALL_POWER = 4;

/**
 * Of the sample's distinct points, the share that key points can be expected to state. `even` is the similarity at
 * which one text is as likely as not to state the point of another.
 */
export function* expectedPoints(
  similarities: Similarities,
  typicality: readonly number[],
  even: number,
): Steps<Objective> {
  const { sampleSize, smoothed } = similarities;
  const chances = yield* chancesOf(smoothed, similarities, (value) => 15 * (value - even));
  const weights = yield* mapInSteps(
    chances.slice(0, sampleSize),
    (row, own) =>
      typicality[own] ** TYPICALITY_POWER / (row.reduce((sum, chance) => sum + chance, 1) - row[own]) ** RARITY_POWER,
  );
  return shareStated(({ row }, text) => chances[row][text], weights, 1);
}

/**
 * Of the sample's texts, the share that key points can be expected to match, besides those that they were taken from.
 * `even` is the pull of an even chance.
 */
export function* expectedCoverage(similarities: Similarities, even: number): Steps<Objective> {
  const chances = yield* chancesOf(similarities.pulls, similarities, (pull) => 14 * (pull - even));
  const weights = new Array<number>(similarities.sampleSize).fill(1);
  return shareStated(({ row, source }, text) => (text === source ? 0 : chances[row][text]), weights, SHORTFALL_POWER);
}

/** That each text states each text of the sample. A vague one is near to all, and so has to be nearer. */
function chancesOf(
  matrix: Matrix,
  { sampleSize, centralities }: Similarities,
  logitOf: (similarity: number) => number,
): Steps<Matrix> {
  return mapInSteps(matrix, (row, own) =>
    row.subarray(0, sampleSize).map((value) => sigmoid(logitOf(value - VAGUENESS_PENALTY * centralities[own]))),
  );
}

/** Each text counts with its best chance. A gain is the fall in a power of the weighted share that is left. */
function shareStated(
  chanceOf: (wording: Wording, text: number) => number,
  weights: readonly number[],
  power: number,
): Objective {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const shortfall = (statedOf: (text: number) => number): number =>
    (weights.reduce((sum, weight, text) => sum + weight * (1 - statedOf(text)), 0) / total) ** power;
  return function* (chosen) {
    const stated = yield* mapInSteps(weights, (_, text) =>
      chosen.reduce((best, wording) => Math.max(best, chanceOf(wording, text)), 0),
    );
    const before = shortfall((text) => stated[text]);
    return (added) => before - shortfall((text) => Math.max(stated[text], chanceOf(added, text)));
  };
}
