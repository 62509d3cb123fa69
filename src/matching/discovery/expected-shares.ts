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
  return shareStated(chances, weights, { power: 1, countsSource: true });
}

/**
 * Of the sample's texts, the share that key points can be expected to match, besides those that they were taken from.
 * `even` is the pull of an even chance.
 */
export function* expectedCoverage(similarities: Similarities, even: number): Steps<Objective> {
  const chances = yield* chancesOf(similarities.pulls, similarities, (pull) => 14 * (pull - even));
  const weights = new Array<number>(similarities.sampleSize).fill(1);
  return shareStated(chances, weights, { power: SHORTFALL_POWER, countsSource: false });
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
  chances: Matrix,
  weights: readonly number[],
  { power, countsSource }: { power: number; countsSource: boolean },
): Objective {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  /** The weight that it adds to what is stated. `raised` receives the new chances. */
  function add({ row, source }: Wording, stated: Float32Array, raised?: Float32Array): number {
    const own = chances[row];
    let gain = 0;
    for (let text = 0; text < own.length; text++) {
      if (own[text] <= stated[text] || (text === source && !countsSource)) continue;
      gain += weights[text] * (own[text] - stated[text]);
      if (raised) raised[text] = own[text];
    }
    return gain;
  }
  return function* (chosen) {
    const stated = new Float32Array(weights.length);
    let left = total;
    for (const wording of chosen) {
      left -= add(wording, stated, stated);
      yield;
    }
    return (added) => (left / total) ** power - ((left - add(added, stated)) / total) ** power;
  };
}
